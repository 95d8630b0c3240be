//! The solver and the expert, against plain minimax.

use std::convert::Infallible;
use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{AWALE, ArbitraryHook, KALAH, sowing, wander, with_game};
use crate::games::arbitrary::{Scale, for_each_start};
use crate::games::{End, Hook, Kind, Move, MoveOf, Outcome, Position, PositionOf, Seed, Side};
use crate::search::evaluation::Searchable;
use crate::search::path::Path;
use crate::search::value::sign;
use crate::search::*;

/// Plain minimax over every game from `path`, or `None` if they are too many. It knows only what the engine plays.
struct Minimax<'a, G: Searchable> {
    game: &'a G,
    path: Vec<PositionOf<G>>,
    root: usize,
    /// The move that led to each position of the path from `root` on.
    moves: Vec<MoveOf<G>>,
    nodes_left: u32,
    met_a_cycle: bool,
}

impl<G: Searchable<Error = Infallible>> Minimax<'_, G> {
    fn after(&mut self, mv: MoveOf<G>) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1).filter(|_| self.path.len() < self.root + 150)?;
        let Ok(child) = self.game.play(self.path.last()?, mv, &self.path, &mut |_| {});
        let earlier = self.path[self.root..].iter().rposition(|earlier| *earlier == child);
        self.met_a_cycle |=
            earlier.is_some() || child.ending().is_some_and(|ending| ending.end == End::Repetition);
        self.path.push(child);
        self.moves.push(mv);
        let payoff = if earlier.is_some_and(|at| self.never_ends(at + 1)) { Some(0) } else { self.payoff() };
        self.path.pop();
        self.moves.pop();
        payoff
    }

    /// Whether the engine lets the moves from that index on, which form a cycle, be played more often than any limit on
    /// repetitions that these tests set. Endless play is a draw.
    fn never_ends(&self, first: usize) -> bool {
        const LAPS: usize = 4;
        let (cycle, mut path) = (&self.moves[first..], self.path.clone());
        cycle.iter().cycle().take(LAPS * cycle.len()).all(|&mv| {
            let Ok(after) = self.game.play(&path[path.len() - 1], mv, &path, &mut |_| {});
            // A repetition may end the game, or only the round.
            let goes_round = after == path[path.len() - cycle.len()];
            path.push(after);
            goes_round
        })
    }

    fn payoff(&mut self) -> Option<i32> {
        let position = *self.path.last()?;
        if let Ok(Some(payoff)) = self.game.payoff(&position) {
            return Some(payoff);
        }
        let (sign, mut best) = (sign(position.turn()), i32::MIN);
        for mv in self.game.moves(&position).unwrap() {
            best = best.max(sign * self.after(mv)?);
            if best == 1 && !self.game.has_margin() {
                break;
            }
        }
        Some(sign * best)
    }
}

/// The value of each legal move, and whether some line came back to a position.
fn minimax<G: Searchable<Error = Infallible>>(
    game: &G,
    past: &[PositionOf<G>],
) -> Option<(Vec<(Move, Proved)>, bool)> {
    let (path, moves) = (past.to_vec(), Vec::new());
    let mut minimax = Minimax { game, path, root: past.len(), moves, nodes_left: 8000, met_a_cycle: false };
    let value = |mv: MoveOf<G>| Some((mv.into(), Proved::of(minimax.after(mv)?, game.has_margin())));
    let values = game.moves(past.last()?).unwrap().into_iter().map(value).collect::<Option<_>>()?;
    Some((values, minimax.met_a_cycle))
}

/// How many cases were small enough for minimax, and how many of those had a cycle.
#[derive(Debug, Default)]
struct Coverage {
    compared: u32,
    with_a_cycle: u32,
}

/// The values are equal, the line is perfect and reaches that value, and what the expert calls proved is true.
fn check_against_minimax<G: Searchable<Error = Infallible>>(
    game: &G,
    mut past: Vec<PositionOf<G>>,
    coverage: &mut Coverage,
) {
    let Some((expected, has_cycle)) = minimax(game, &past).filter(|(moves, _)| !moves.is_empty()) else {
        return;
    };
    coverage.compared += 1;
    coverage.with_a_cycle += u32::from(has_cycle);
    let solution = solve(game, &past, true, &Limits::default()).unwrap();
    let found: Vec<_> = solution.moves.iter().map(|&(mv, bounds)| (mv, bounds.exact().unwrap())).collect();
    assert_eq!((&found, solution.stop), (&expected, None));
    let mover = past[past.len() - 1].turn();
    let best = expected.iter().map(|&(_, value)| value).max_by_key(|&value| Value::Proved(value).rank(mover));
    assert_eq!(solution.value.exact(), best);

    let work = work::MILLISECOND;
    for rated in level::analyse_within(
        game,
        &mut Path::new(game, &past),
        Level::Expert,
        work,
        Seed(0),
        &Limits::default(),
    )
    .unwrap()
    .moves
    {
        let truth = expected.iter().find(|&&(mv, _)| mv == rated.mv).unwrap().1;
        if let Value::Proved(Proved { outcome, margin }) = rated.value {
            assert_eq!(Proved { outcome, margin: margin.or(truth.margin) }, truth, "{}", rated.mv);
        }
    }

    for (played, &mv) in solution.line.iter().enumerate() {
        if let Some((values, _)) = (played < 6).then(|| minimax(game, &past)).flatten() {
            assert!(values.contains(&(mv, best.unwrap())), "{mv} is not perfect in {:?}", solution.line);
        }
        let mv = MoveOf::<G>::try_from(mv).ok().unwrap();
        past.push(game.play(&past[past.len() - 1], mv, &past, &mut |_| {}).unwrap());
    }
    let Ok(end) = game.payoff(&past[past.len() - 1]);
    assert_eq!(Some(Proved::of(end.unwrap_or(0), game.has_margin())), best);
}

#[test]
fn the_solver_equals_minimax() {
    for (kind, cases, fewest) in [(Kind::Sowing, 340, 200), (Kind::Kulami, 80, 60), (Kind::Samourai, 60, 40)]
    {
        let mut coverage = Coverage::default();
        for_each_start(kind, Scale::Tiny, cases, |board, dice| {
            let hook = ArbitraryHook(Hook::ALL.get(dice.random_range(0..12)).copied());
            let (moves, seed) = (dice.random_range(0..25), Seed(dice.random()));
            with_game!(board, hook, |game, past| check_against_minimax(
                game,
                wander(game, past, moves, seed),
                &mut coverage
            ));
        });
        assert!(coverage.compared >= fewest, "{kind:?}: {coverage:?} of {cases}");
    }
}

/// Two pits a side and few captures: many of these games have cycles, under each way to treat a repetition.
#[test]
fn repetitions_are_solved_with_their_history() {
    for repetition in ["2", "3", "none", "2 repetition_waits_for_feeding=true"] {
        let mut coverage = Coverage::default();
        for case in 0..100 {
            let dice = &mut Seed(case).dice();
            let leftovers = ["owner", "opponent"].choose(dice).unwrap();
            let keys =
                format!("pits=2 target=none capture_counts=4 repetition={repetition} leftovers={leftovers}");
            let [a, b, c, d, south, north] = [3, 3, 3, 3, 2, 2].map(|bound| dice.random_range(0..bound));
            let (game, past) = sowing(&[AWALE, &keys], Some(&format!("{a},{b}/{c},{d} {south}-{north} S")));
            check_against_minimax(
                &game,
                wander(&game, past, dice.random_range(0..12), Seed(case)),
                &mut coverage,
            );
        }
        assert!(
            coverage.compared >= 50 && coverage.with_a_cycle >= 40,
            "repetition={repetition}: {coverage:?}"
        );
    }
}

#[test]
fn a_hard_move_does_not_starve_an_easy_one() {
    let (game, past) = sowing(&[AWALE], Some("1,0,1,0,0,15/0,1,0,1,1,1 7-20 S"));
    let wanted = solve::Wanted { each: true, line: false };
    let solution =
        solve::solve_within(&game, &past, wanted, 300 * work::MILLISECOND, &Limits::default()).unwrap();
    let (mv, bounds) = solution.moves[2];
    assert_eq!(mv.to_string(), "F");
    assert_eq!(bounds.exact().map(|proved| proved.outcome), Some(Outcome::Win(Side::Second)));
}

#[test]
fn small_kalahs_have_their_published_values() {
    for (keys, margin) in [("pits=4 seeds=2", 6), ("pits=4 seeds=3", 8), ("pits=6 seeds=1", 2)] {
        let (game, past) = sowing(&[KALAH, "capture_empty_opposite=true", keys], None);
        let value = solve(&game, &past, false, &Limits::default()).unwrap().value.exact();
        assert_eq!(
            value,
            Some(Proved { outcome: Outcome::Win(Side::First), margin: Some(margin) }),
            "{keys}"
        );
    }
}

#[test]
fn a_stopped_solver_gives_bounds_and_no_value() {
    let (game, past) = sowing(&[KALAH, "seeds=6"], None);
    let solution = solve(&game, &past, true, &Limits::default().within(Duration::ZERO)).unwrap();
    assert_eq!(solution.stop, Some(Stop::Time(Duration::ZERO)));
    assert_eq!((solution.value.least.margin, solution.value.most.margin), (Some(-72), Some(72)));
    assert_eq!((solution.moves.len(), solution.line.len()), (6, 0));
}
