//! Levels, statistics, duels, comparison and review.

use std::convert::Infallible;
use std::sync::atomic::{AtomicU32, Ordering};

use proptest::prelude::*;

use super::{AWALE, ArbitraryHook, KALAH, Plain, on_threads, sowing, wander, with_game};
use crate::games::arbitrary::{Scale, config, start};
use crate::games::sowing::Pit;
use crate::games::{
    BoardRef, End, Engine, Finish, Game, Hook, Hooks, Move, Outcome, Position, PositionOf, Rule, Seed, Side,
};
use crate::search::evaluation::{Detail, Searchable};
use crate::search::*;

fn play(game: &Plain, past: &mut Vec<PositionOf<Plain>>, mv: Move) {
    past.push(game.play(&past[past.len() - 1], mv.try_into().unwrap(), past, &mut |_| {}).unwrap());
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn statistics_add_up_and_ignore_the_threads(board in start(Scale::Tiny), hook in 0..8usize, seed: u64) {
        with_game!(board, ArbitraryHook(Hook::ALL.get(hook).copied()), |game, past| {
            let run = || stats(game, &past, [Level::Random, Level::Beginner].map(Mover::Level), Some(6), Seed(seed), &Limits::default());
            let found = on_threads(1, run).unwrap();
            prop_assert_eq!(&found, &on_threads(3, run).unwrap());
            prop_assert_eq!((found.results.games(), found.lengths.iter().sum()), (6, 6));
            prop_assert_eq!(found.endings.values().sum::<u64>() + found.results.unfinished, 6);
        });
    }
}

#[test]
fn statistics_count_the_games_in_which_a_rule_mattered() {
    let (game, past) = sowing(&[AWALE], Some("0,0,0,0,1,1/0,0,0,0,0,0 23-23 S"));
    let found =
        stats(&game, &past, [Level::Random; 2].map(Mover::Level), Some(300), Seed(1), &Limits::default())
            .unwrap();
    assert_eq!((found.rules[&Rule::Feeding], found.rules[&Rule::SkipOrigin]), (300, 0));
    assert!(!found.rules.contains_key(&Rule::Nda));
}

#[test]
fn a_game_that_cannot_end_is_given_up() {
    let (game, past) = sowing(&["pits=2 feeding=any repetition=none"], Some("0,1/0,1 0-0 S"));
    let found =
        stats(&game, &past, [Level::Random; 2].map(Mover::Level), Some(3), Seed(1), &Limits::default())
            .unwrap();
    assert_eq!(
        (found.results.unfinished, found.mean_moves(), found.verdict()),
        (3, 10_000.0, Verdict::Endless)
    );
}

#[test]
fn a_verdict_says_no_more_than_the_games_show() {
    let (game, past) = sowing(&[KALAH], None);
    let none =
        stats(&game, &past, [Level::Random; 2].map(Mover::Level), Some(0), Seed(1), &Limits::default())
            .unwrap();
    let verdict =
        |wins, draws| Stats { results: Results { wins, draws, unfinished: 0 }, ..none.clone() }.verdict();
    assert_eq!(verdict([13, 7], 0), Verdict::Unclear);
    assert_eq!(verdict([10, 10], 0), Verdict::Unclear);
    assert_eq!(verdict([510, 490], 0), Verdict::Balanced);
    assert_eq!(verdict([400, 600], 0), Verdict::SlightAdvantage(Side::Second));
    assert_eq!(verdict([7958, 6970], 5072), Verdict::SlightAdvantage(Side::First));
    assert_eq!(verdict([80, 20], 0), Verdict::ClearAdvantage(Side::First));
    assert_eq!(verdict([20, 10], 70), Verdict::Drawish);
}

#[test]
fn a_balance_report_gives_the_solved_value_when_it_is_cheap() {
    let (game, past) = sowing(&[KALAH, "pits=4 seeds=3"], None);
    let found = balance_report(&game, &past, Some(10), Seed(1), &Limits::default()).unwrap();
    assert_eq!(
        found.verdict,
        Verdict::Solved(Proved { outcome: Outcome::Win(Side::First), margin: Some(6) })
    );
    assert_eq!(found.samples.len(), 2);
}

#[test]
fn the_lower_levels_let_north_play_before_congklak_is_won() {
    let (game, start) = sowing(&[KALAH, "pits=7 seeds=7 relay=true empty_row=passes"], None);
    for (level, seed) in (0..60).flat_map(|seed| [(Level::Beginner, seed), (Level::Club, seed)]) {
        let mut past = start.clone();
        while past[past.len() - 1].turn() == Side::First {
            let analysis =
                analyse(&game, &past, level, Seed(seed).branch(past.len() as u64), &Limits::default());
            play(&game, &mut past, analysis.unwrap().chosen.unwrap());
        }
        assert!(past[past.len() - 1].stores[0] < 49, "{level:?} with seed {seed}");
    }
}

#[test]
fn each_lower_level_beats_the_one_below() {
    let (game, past) = sowing(&[AWALE], None);
    for levels in [[Level::Beginner, Level::Random], [Level::Club, Level::Beginner]] {
        let terms = Terms { games: 40, opening: 2 };
        let found = duel(&game, &past, levels.map(Mover::Level), terms, Seed(1), &Limits::default()).unwrap();
        assert!(found.results.first_score().value >= 0.7, "{levels:?}: {found:?}");
    }
}

/// A child plays little better than chance, and must win now and then.
#[test]
fn chance_sometimes_beats_the_beginner() {
    let (game, past) = sowing(&[AWALE], None);
    let (players, terms) =
        ([Level::Random, Level::Beginner].map(Mover::Level), Terms { games: 400, opening: 2 });
    let found = duel(&game, &past, players, terms, Seed(1), &Limits::default()).unwrap();
    assert!(found.results.first_score().value >= 0.05, "{found:?}");
}

#[test]
fn only_the_full_evaluation_sees_a_capture_coming() {
    // South can take five seeds, and North none.
    let worth_of_the_turn = |detail| {
        let [with, without] = ["S", "N"].map(|turn| {
            let (game, past) = sowing(&[AWALE], Some(&format!("4,4,4,4,4,2/1,2,8,5,5,5 0-0 {turn}")));
            game.rate(&past[0], Side::First, detail).unwrap()
        });
        with - without
    };
    assert_eq!([Detail::Basic, Detail::Full].map(worth_of_the_turn), [0, 4 * POINT]);
}

#[test]
fn a_custom_player_sees_the_moves_and_must_play_legally() {
    let (game, past) = sowing(&[AWALE], None);
    let mv = Move::from(Pit::new(Side::First, 0));
    let mut seen = Vec::new();
    let always_the_same = |moves: &[Move], _| {
        seen.push(moves.to_vec());
        Ok(mv)
    };
    let stubborn = Mover::Custom("own".to_owned(), Box::new(always_the_same));
    let (players, terms) = ([stubborn, Mover::Level(Level::Random)], Terms { games: 2, opening: 0 });
    let (player, problem) =
        duel(&game, &past, players, terms, Seed(3), &Limits::default()).unwrap().fault.unwrap();
    assert_eq!((player, problem.to_string().as_str()), (0, "The move A is not legal."));
    assert!(seen.len() > 1 && seen[1..].iter().all(|moves| moves[0] == mv && moves.len() % 2 == 0));
}

fn compare_keys(keys: &[&str], change: &str) -> Comparison {
    let ((first, first_past), (second, second_past)) =
        (sowing(keys, None), sowing(&[keys, &[change]].concat(), None));
    compare((&first, &first_past), (&second, &second_past), Seed(1), &Limits::default()).unwrap()
}

#[test]
fn a_comparison_finds_a_shortest_game() {
    let witness = compare_keys(&[KALAH], "extra_turn=false").witness.unwrap();
    assert_eq!((witness.moves[0].to_string(), witness.moves.len(), witness.shortest), ("C".into(), 1, true));
    assert_eq!(witness.aspects, [Aspect::Position, Aspect::Moves]);
    assert_eq!(compare_keys(&[KALAH], "pits=5").witness.unwrap().moves, []);
    assert!(compare_keys(&[KALAH, "pits=2 seeds=2"], "direction=clockwise").identical);
}

#[test]
fn a_comparison_reaches_a_late_difference_by_playing() {
    let keys = [AWALE, "repetition=2"];
    let witness = compare_keys(&keys, "repetition=3").witness.unwrap();
    let (game, mut past) = sowing(&keys, None);
    witness.moves.iter().for_each(|&mv| play(&game, &mut past, mv));
    assert_eq!(past[past.len() - 1].ending.map(|ending| ending.end), Some(End::Repetition));
    assert!(!witness.shortest && witness.aspects.contains(&Aspect::Result));
}

#[test]
fn a_review_finds_the_move_that_lost() {
    let (game, mut past) = sowing(&[KALAH, "pits=4"], Some("1,1,2,2/1,3,0,0 8-8 N"));
    let [blunder, better] = [0, 1].map(|rank| Move::from(Pit::new(Side::Second, rank)));
    play(&game, &mut past, blunder);
    let remarks = review(&game, &past, &[blunder], Level::Expert, &Limits::default()).unwrap().remarks;
    let best = remarks[0].better.clone().unwrap();
    assert_eq!((best.mv, remarks[0].is_proved, remarks[0].turning_point), (better, true, true));
    assert_eq!(best.value, Value::Proved(Proved { outcome: Outcome::Win(Side::Second), margin: Some(-2) }));
}

#[test]
fn a_game_that_ends_only_after_hundreds_of_moves_is_endless() {
    let (game, past) = sowing(&[AWALE, "capture_counts=4"], None);
    let found = stats(&game, &past, [Level::Club; 2].map(Mover::Level), Some(3), Seed(1), &Limits::default())
        .unwrap();
    assert_eq!((found.results.unfinished, found.verdict()), (0, Verdict::Endless));
}

#[test]
fn a_duel_that_is_stopped_while_a_custom_player_thinks_keeps_its_finished_games() {
    let ((game, past), limits, mut begun) = (sowing(&[AWALE], None), Limits::default(), 0);
    let first_legal = |moves: &[Move], _| {
        begun += usize::from(moves.len() < 2);
        if begun > 3 {
            limits.interrupt.raise();
            return Err(Stop::Interrupted.into());
        }
        let mut past = past.clone();
        moves.iter().for_each(|&mv| play(&game, &mut past, mv));
        Ok(game.moves(&past[past.len() - 1]).unwrap()[0].into())
    };
    let players = [Mover::Custom("own".to_owned(), Box::new(first_legal)), Mover::Level(Level::Random)];
    let found = duel(&game, &past, players, Terms { games: 10, opening: 0 }, Seed(1), &limits).unwrap();
    assert_eq!((found.results.games(), found.stop), (3, Some(Stop::Interrupted)));
}

/// A hook that raises the interrupt at its hundredth call, and counts its calls.
struct Interrupting<'a>(&'a Limits, AtomicU32);

impl Hooks for Interrupting<'_> {
    type Error = Infallible;

    fn has(&self, hook: Hook) -> bool {
        hook == Hook::Finish
    }

    fn finish(&self, _game: BoardRef) -> Result<Option<Finish>, Infallible> {
        if self.1.fetch_add(1, Ordering::Relaxed) + 1 == 100 {
            self.0.interrupt.raise();
        }
        Ok(None)
    }
}

/// However slow a hook is, a stop then costs only the moves of one position.
#[test]
fn with_a_hook_every_question_stops_within_a_few_moves() {
    let (plain, start) = sowing(&[AWALE], None);
    let past = wander(&plain, start, 10, Seed(1));
    let leads_to = |pair: &[PositionOf<Plain>]| {
        let mut legal = plain.moves(&pair[0]).unwrap().into_iter();
        Move::from(legal.find(|&mv| plain.after(&pair[0], mv, &[]) == Ok(pair[1])).unwrap())
    };
    let moves: Vec<Move> = past.windows(2).map(leads_to).collect();
    for question in 0..9 {
        let (limits, seed) = (&Limits::default(), Seed(1));
        let game = &Engine { family: plain.family.clone(), hooks: Interrupting(limits, AtomicU32::new(0)) };
        let (players, terms) = ([Level::Random, Level::Club], Terms { games: 50, opening: 2 });
        let stop = on_threads(1, || match question {
            0 => perft(game, &past, 9, limits).unwrap().stop,
            1 => analyse(game, &past, Level::Expert, seed, limits).unwrap().stop,
            2 => solve(game, &past, true, limits).unwrap().stop,
            3 => {
                stats(game, &past, [Level::Random; 2].map(Mover::Level), Some(50), seed, limits).unwrap().stop
            }
            4 => duel(game, &past, players.map(Mover::Level), terms, seed, limits).unwrap().stop,
            5 => review(game, &past, &moves, Level::Expert, limits).unwrap().stop,
            6 => judge_moves(game, &past, Goal::WinIn(5), limits).unwrap().stop,
            7 => puzzles(game, &past, &themes(game), 5, seed, limits).unwrap().stop,
            _ => compare((game, &past), (&plain, &past), seed, limits).unwrap().stop,
        });
        let calls = game.hooks.1.load(Ordering::Relaxed);
        assert!(stop == Some(Stop::Interrupted) && calls <= 112, "question {question}: {calls} calls");
    }
}

/// Samples of a known score, each looked at as often as `stats` does.
#[test]
fn stopping_early_keeps_the_stated_confidence() {
    const SAMPLES: usize = 2000;
    let dice = &mut Seed(5).dice();
    for truth in [0.5, 0.56, 0.62, 0.75] {
        let (mut covered, mut early) = (0, 0);
        for _ in 0..SAMPLES {
            let mut results = Results::default();
            for size in [200, 500, 1000] {
                while results.games() < size {
                    results.wins[usize::from(!rand::RngExt::random_bool(dice, truth))] += 1;
                }
                if size < 1000 && results.is_settled() {
                    early += 1;
                    break;
                }
            }
            let score = results.first_score();
            covered += usize::from((score.value - truth).abs() <= score.error);
        }
        assert!(covered * 100 >= SAMPLES * 93, "{covered} at {truth}");
        assert_eq!(early * 2 > SAMPLES, truth == 0.5 || truth == 0.75, "{early} at {truth}");
    }
}
