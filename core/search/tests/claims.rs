//! Whatever search calls proved, the solver confirms.
//!
//! `best` and `hint` show the values of [`analyse`], and `review` and the printed game the remarks of [`review`]. The
//! budgets here are small, so that even in tiny games proofs and estimates are mixed, as they are in real ones.

use std::convert::Infallible;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{ArbitraryHook, with_game};
use crate::games::arbitrary::{Scale, for_each_start};
use crate::games::{Dice, Hook, Kind, Move, PositionOf, Seed};
use crate::search::evaluation::Searchable;
use crate::search::path::Path;
use crate::search::solve::{Wanted, solve_within};
use crate::search::work::{MILLISECOND, Work};
use crate::search::*;

/// The claims that were checked, and the remarks that set a proved value beside an estimate.
#[derive(Debug, Default)]
struct Coverage {
    values: u32,
    better_moves: u32,
    best_moves: u32,
    half_proved: u32,
}

fn check_a_random_game<G: Searchable<Error = Infallible>>(
    game: &G,
    mut past: Vec<PositionOf<G>>,
    dice: &mut Dice,
    coverage: &mut Coverage,
) {
    const LONGEST: usize = 40;
    const LAST_MOVES: usize = 8;
    let (limits, mut moves) = (&Limits::default(), Vec::<Move>::new());
    while let Some(&mv) =
        game.moves(&past[moves.len()]).unwrap().choose(dice).filter(|_| moves.len() < LONGEST)
    {
        past.push(game.play(&past[moves.len()], mv, &past, &mut |_| {}).unwrap());
        moves.push(mv.into());
    }
    let work: Work = game.cost() << dice.random_range(3..10);
    let remarks =
        review::review_within(game, &past, &moves, Level::Expert, work * moves.len() as Work, limits)
            .unwrap()
            .remarks;
    assert_eq!(remarks.len(), moves.len());

    for (index, remark) in remarks.iter().enumerate().rev().take(LAST_MOVES) {
        let (past, wanted) = (&past[..=index], Wanted { each: true, line: false });
        let solution = solve_within(game, past, wanted, 5 * MILLISECOND, limits).unwrap();
        let exact = |&(mv, bounds): &(Move, Bounds)| Some((mv, bounds.exact()?));
        let Some(truths) = solution.moves.iter().map(exact).collect::<Option<Vec<_>>>() else { continue };
        let truth = |mv: Move| truths.iter().find(|(solved, _)| *solved == mv).unwrap().1;
        let rank = |mv: Move| Value::Proved(truth(mv)).rank(remark.side);

        let level = *Level::ALL.choose(dice).unwrap();
        let analysis =
            level::analyse_within(game, &mut Path::new(game, past), level, work, Seed(0), limits).unwrap();
        for rated in analysis.moves.iter().chain([&remark.played]).chain(&remark.better) {
            if let Value::Proved(Proved { outcome, margin }) = rated.value {
                let truth = truth(rated.mv);
                assert_eq!(
                    Proved { outcome, margin: margin.or(truth.margin) },
                    truth,
                    "{rated:?} after {past:?}"
                );
                coverage.values += 1;
            }
        }
        match &remark.better {
            Some(better) if remark.is_proved => {
                assert!(rank(better.mv) > rank(remark.played.mv), "{remark:?} after {past:?}");
                coverage.better_moves += 1;
            }
            None if remark.is_proved => {
                assert!(
                    truths.iter().all(|&(mv, _)| rank(mv) <= rank(remark.played.mv)),
                    "{remark:?} after {past:?}"
                );
                coverage.best_moves += 1;
            }
            Some(better) => {
                coverage.half_proved +=
                    u32::from(better.value.proved().is_some() != remark.played.value.proved().is_some());
            }
            None => {}
        }
    }
}

#[test]
fn every_claim_of_a_proof_is_true() {
    let mut coverage = Coverage::default();
    for (kind, cases) in [(Kind::Sowing, 300), (Kind::Kulami, 60), (Kind::Samourai, 40)] {
        for_each_start(kind, Scale::Tiny, cases, |board, dice| {
            let hook = ArbitraryHook(Hook::ALL.get(dice.random_range(0..12)).copied());
            with_game!(board, hook, |game, past| check_a_random_game(game, past, dice, &mut coverage));
        });
    }
    let Coverage { values, better_moves, best_moves, half_proved } = coverage;
    assert!(values >= 1000 && better_moves >= 30 && best_moves >= 100 && half_proved >= 20, "{coverage:?}");
}
