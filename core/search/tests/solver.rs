//! The solver and the expert, against plain minimax.

use std::convert::Infallible;
use std::time::Duration;

use proptest::prelude::*;

use super::{AWALE, KALAH, Whim, sowing, wander, with_game};
use crate::games::arbitrary::{Scale, config, start};
use crate::games::{Hook, Move, MoveOf, Outcome, Position, PositionOf, Seed, Side};
use crate::search::insight::{Recurrence, Searchable};
use crate::search::value::sign;
use crate::search::*;

/// Plain minimax over every game from `path`, or `None` if they are too many.
struct Minimax<'a, G: Searchable> {
    game: &'a G,
    path: Vec<PositionOf<G>>,
    root: usize,
    nodes_left: u32,
}

impl<G: Searchable<Error = Infallible>> Minimax<'_, G> {
    fn after(&mut self, mv: MoveOf<G>) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1).filter(|_| self.path.len() < self.root + 150)?;
        let Ok(child) = self.game.play(self.path.last()?, mv, &self.path, &mut |_| {});
        let endless = |position: &&_| self.game.family().recurrence(position) == Recurrence::Endless;
        if self.path[self.root..].iter().rev().take_while(endless).any(|earlier| *earlier == child) {
            return Some(0);
        }
        self.path.push(child);
        let payoff = self.payoff();
        self.path.pop();
        payoff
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

/// The value of each legal move.
fn minimax<G: Searchable<Error = Infallible>>(
    game: &G,
    past: &[PositionOf<G>],
) -> Option<Vec<(Move, Proved)>> {
    let mut minimax = Minimax { game, path: past.to_vec(), root: past.len(), nodes_left: 8000 };
    let value = |mv: MoveOf<G>| Some((mv.into(), Proved::of(minimax.after(mv)?, game.has_margin())));
    game.moves(past.last()?).unwrap().into_iter().map(value).collect()
}

fn check_against_minimax<G: Searchable<Error = Infallible>>(game: &G, mut past: Vec<PositionOf<G>>) {
    let Some(expected) = minimax(game, &past).filter(|moves| !moves.is_empty()) else { return };
    let solution = solve(game, &past, true, &Limits::default()).unwrap();
    let found: Vec<_> = solution.moves.iter().map(|&(mv, bounds)| (mv, bounds.exact().unwrap())).collect();
    assert_eq!((&found, solution.stop), (&expected, None));
    let mover = past[past.len() - 1].turn();
    let best = expected.iter().map(|&(_, value)| value).max_by_key(|&value| Value::Proved(value).rank(mover));
    assert_eq!(solution.value.exact(), best);

    let work = walk::MILLISECOND;
    for rated in
        level::analyse_within(game, &past, Level::Expert, work, Seed(0), &Limits::default()).unwrap().moves
    {
        let truth = expected.iter().find(|&&(mv, _)| mv == rated.mv).unwrap().1;
        if let Value::Proved(Proved { outcome, margin }) = rated.value {
            assert_eq!(Proved { outcome, margin: margin.or(truth.margin) }, truth, "{}", rated.mv);
        }
    }

    for (played, &mv) in solution.line.iter().enumerate() {
        if let Some(values) = (played < 6).then(|| minimax(game, &past)).flatten() {
            assert!(values.contains(&(mv, best.unwrap())), "{mv} is not perfect in {:?}", solution.line);
        }
        let mv = MoveOf::<G>::try_from(mv).ok().unwrap();
        past.push(game.play(&past[past.len() - 1], mv, &past, &mut |_| {}).unwrap());
    }
    let Ok(end) = game.payoff(&past[past.len() - 1]);
    assert_eq!(Some(Proved::of(end.unwrap_or(0), game.has_margin())), best);
}

proptest! {
    #![proptest_config(config(400))]

    /// The values are equal, the line is perfect and reaches that value, and what the expert calls proved is true.
    #[test]
    fn the_solver_equals_minimax(board in start(Scale::Tiny), hook in 0..12usize, moves in 0..25usize, seed: u64) {
        with_game!(board, Whim(Hook::ALL.get(hook).copied()), |game, past| {
            check_against_minimax(game, wander(game, past, moves, Seed(seed)));
        });
    }

    /// Two pits a side and few captures: most of these games go round.
    #[test]
    fn repetitions_are_solved_with_their_history(
        rows in prop::array::uniform4(0..3u8),
        stores in (0..2, 0..2),
        repetition in prop::sample::select(&["2", "3", "none", "2 repetition_waits_for_feeding=true"][..]),
        leftovers in prop::sample::select(&["owner", "opponent"][..]),
        moves in 0..12usize,
        seed: u64,
    ) {
        let keys = format!("pits=2 target=none capture_counts=4 repetition={repetition} leftovers={leftovers}");
        let [a, b, c, d] = rows;
        let (game, past) = sowing(&[AWALE, &keys], Some(&format!("{a},{b}/{c},{d} {}-{} S", stores.0, stores.1)));
        check_against_minimax(&game, wander(&game, past, moves, Seed(seed)));
    }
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
