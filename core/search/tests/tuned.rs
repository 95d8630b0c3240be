//! The tuned paths, against the plain engine.

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{ArbitraryHook, KALAH, on_threads, sowing, wander};
use crate::games::arbitrary::{Scale, config, for_each_start, packed_start, start_of};
use crate::games::sowing::{Nda, Position, Rules, Sowing, Target};
use crate::games::{Board, End, Engine, Game, Hook, Hooks, Kind, NoHooks, PositionOf, Seed};
use crate::search::evaluation::Searchable;
use crate::search::path::Path;
use crate::search::playout::Playout;
use crate::search::random_game::Played;
use crate::search::*;

/// A hook that changes nothing, and keeps a game off the tuned paths.
#[derive(Clone, Copy)]
struct InertHook;

impl Hooks for InertHook {
    type Error = std::convert::Infallible;

    fn has(&self, hook: Hook) -> bool {
        hook == Hook::Capture
    }
}

/// The same game twice, tuned and plain, and some random moves of it.
type Twins = (Engine<Sowing, NoHooks>, Engine<Sowing, InertHook>, Vec<Position>);

fn twins(board: Board, moves: usize, seed: u64) -> Twins {
    let Board::Sowing(family, start) = board else { unreachable!() };
    let tuned = Engine { family: family.clone(), hooks: NoHooks };
    let past = wander(&tuned, vec![tuned.open(start).unwrap()], moves, Seed(seed));
    (tuned, Engine { family, hooks: InertHook }, past)
}

/// The same random game, by the tuned player and by the plain one.
fn random_game_both_ways<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    limits: &Limits,
    seed: Seed,
) -> [Played<PositionOf<G>>; 2] {
    [Playout::new(game, past, limits), Playout::new(game, past, limits).untuned()].map(|mut playout| {
        playout.play_game(&mut [Level::Random; 2].map(Mover::Level), &mut seed.dice()).unwrap()
    })
}

fn any_sowing() -> impl Strategy<Value = Board> {
    prop_oneof![
        packed_start(Scale::Tiny),
        packed_start(Scale::Full),
        start_of(Kind::Sowing, Scale::Tiny),
        start_of(Kind::Sowing, Scale::Full),
    ]
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn packed_moves_equal_plain_ones(board in any_sowing(), seed: u64) {
        let (game, _, past) = twins(board, 150, seed);
        for (played, position) in past.iter().enumerate() {
            prop_assert_eq!(game.legal(position), game.moves(position));
            for mv in game.moves(position).unwrap() {
                let past = &past[..=played];
                prop_assert_eq!(game.after(position, mv, past), game.play(position, mv, past, &mut |_| {}));
            }
        }
    }

    #[test]
    fn the_row_solver_equals_the_plain_one(board in packed_start(Scale::Tiny), moves in 0..6usize, seed: u64) {
        let Board::Sowing(family, start) = board else { unreachable!() };
        let rules = family.rules().clone();
        let rules = Rules { sow_own_store: true, nda: Nda::None, target: Target::None, draw_above: None, ..rules };
        let (tuned, plain, past) = twins(Board::Sowing(Sowing::new(rules).unwrap(), start), moves, seed);
        let limits = &Limits::default();
        let [tuned, plain] = [solve(&tuned, &past, true, limits), solve(&plain, &past, true, limits)].map(Result::unwrap);
        prop_assert_eq!((tuned.value, tuned.moves), (plain.value, plain.moves));
    }

    #[test]
    fn packed_games_equal_plain_ones(board in any_sowing(), moves in 0..10usize, seed: u64) {
        let ((tuned, plain, past), limits) = (twins(board, moves, seed), &Limits::default());
        let (mut tuned, mut plain) = (Playout::new(&tuned, &past, limits), Playout::new(&plain, &past, limits).untuned());
        for seed in (0..3).map(|game| Seed(seed).branch(game)) {
            plain.restart();
            tuned.restart();
            let expected = plain.play_game(&mut [Level::Random; 2].map(Mover::Level), &mut seed.dice()).unwrap();
            prop_assert_eq!(tuned.play_game(&mut [Level::Random; 2].map(Mover::Level), &mut seed.dice()).unwrap(), expected);
        }
    }
}

/// Rules of any kind, and each hook in turn.
#[test]
fn sowing_games_and_tuned_moves_equal_plain_ones_under_any_hook() {
    let limits = &Limits::default();
    for scale in [Scale::Tiny, Scale::Full] {
        for_each_start(Kind::Sowing, scale, 400, |board, dice| {
            let Board::Sowing(family, start) = board else { unreachable!() };
            let game = Engine::new(family, ArbitraryHook(Hook::ALL.get(dice.random_range(0..8)).copied()));
            let past =
                wander(&game, vec![game.open(start).unwrap()], dice.random_range(0..30), Seed(dice.random()));
            for (played, position) in past.iter().enumerate() {
                assert_eq!(game.legal(position), game.moves(position));
                for (mv, past) in game.moves(position).unwrap().into_iter().map(|mv| (mv, &past[..=played])) {
                    assert_eq!(game.after(position, mv, past), game.play(position, mv, past, &mut |_| {}));
                }
            }
            let [tuned, plain] = random_game_both_ways(&game, &past, limits, Seed(dice.random()));
            assert_eq!(tuned, plain, "{:?} with {:?}", game.family, game.hooks.0);
        });
    }
}

#[test]
fn tuned_games_of_kulami_equal_plain_ones() {
    let limits = &Limits::default();
    for scale in [Scale::Tiny, Scale::Full] {
        for_each_start(Kind::Kulami, scale, 200, |board, dice| {
            let Board::Kulami(family, start) = board else { unreachable!() };
            let game = Engine::new(family, NoHooks);
            let past =
                wander(&game, vec![game.open(start).unwrap()], dice.random_range(0..30), Seed(dice.random()));
            let [tuned, plain] = random_game_both_ways(&game, &past, limits, Seed(dice.random()));
            assert_eq!(tuned, plain, "{:?}", game.family);
        });
    }
}

/// Long enough for every table to grow and for the threads to join in.
#[test]
fn a_long_solve_is_right_and_ignores_the_threads() {
    let (game, past) = sowing(&[KALAH, "capture_empty_opposite=true pits=4 seeds=4"], None);
    let run = || solve(&game, &past, true, &Limits::default()).unwrap();
    let solution = on_threads(1, run);
    assert_eq!(solution.value.exact().and_then(|value| value.margin), Some(2));
    assert_eq!(on_threads(3, run), solution);
}

/// Without captures, these games go on for hundreds of moves with no irreversible one.
#[test]
fn a_path_counts_repetitions_as_a_scan_of_the_whole_past_does() {
    let mut long_repetitions = 0;
    for case in 0..120 {
        let keys = ["capture=none", "capture=count capture_counts=7"][case % 2];
        let sizes = format!("pits=3 seeds=3 feeding=any repetition={}", 2 + case % 3);
        let ((game, mut past), dice) = (sowing(&[keys, &sizes], None), &mut Seed(case as u64).dice());
        let game = &game;
        let mut path = Path::new(game, &past);
        while let Some(&mv) = game.moves(&past[past.len() - 1]).unwrap().choose(dice) {
            let Ok(after) = game.play(&past[past.len() - 1], mv, &past, &mut |_| {});
            assert_eq!(path.after(game, mv), Ok(after));
            if past.len().is_multiple_of(50) {
                assert_eq!(Path::new(game, &past).after(game, mv), Ok(after));
            }
            past.push(after);
            path.push(after);
        }
        let is_repetition = past[past.len() - 1].ending.is_some_and(|ending| ending.end == End::Repetition);
        long_repetitions += usize::from(is_repetition && past.len() > 64);
    }
    assert!(long_repetitions >= 10, "{long_repetitions}");
}
