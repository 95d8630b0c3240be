//! Fits the weights of [`counting`] by self-play, and plays the result against the weights in use:
//!
//! ```text
//! cargo test --lib fit_the_experts_weights -- --ignored --nocapture
//! ```
//!
//! The method is logistic regression on the results of games, which chess programmers know as Texel tuning. The first
//! generation of players sees only the stores, and each later one uses the weights fitted to the games of the one
//! before.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::{AWALE, Plain, sowing};
use crate::games::sowing::{Move, Position};
use crate::games::{Dice, Outcome, Seed, Side};
use crate::search::evaluation::counting::{self, WEIGHTS, Weights};
use crate::search::evaluation::{Searchable, WON};
use crate::search::stats::Results;
use crate::search::value::{POINT, payoff_of, sign};

const SONGO: &str = "pits=7 seeds=5 skip_origin=true nda=single capture=count capture_counts=2,3,4 protected_pit=first \
    protect_full_row=true feeding=fullest last_pit_min=8 last_pit_if_capture=true last_pit_first_move=true \
    lone_seed=unplayable empty_row=loses target=40 draw_above=30 tally_below=10";

const GENERATIONS: u64 = 4;
/// The games of each variant, in a generation and in the final match.
const GAMES: u64 = 1000;
const DEPTH: u8 = 5;
/// Random first moves make the games differ.
const OPENING: usize = 6;
/// A game is called a draw here.
const LONGEST: usize = 400;

/// The lead in the stores, then one feature for each weight.
const FEATURES: usize = 6;
type Vector = [f64; FEATURES];

fn weights(
    [seed_in_row, filled_pit, lap_pit, waiting_step, threatened_seed]: [i32; FEATURES - 1],
) -> Weights {
    Weights { seed_in_row, filled_pit, lap_pit, waiting_step, threatened_seed }
}

/// The estimate is linear in its weights, so a feature is what one unit of its weight adds to it.
fn features(game: &Plain, position: &Position) -> Vector {
    let estimate = |unit: usize| {
        let weights = weights(std::array::from_fn(|at| i32::from(at + 1 == unit)));
        f64::from(counting::estimate(&weights, game.family.rules(), position))
    };
    std::array::from_fn(
        |at| if at == 0 { estimate(0) / f64::from(POINT) } else { estimate(at) - estimate(0) },
    )
}

/// Plain alpha-beta: the value for the side to move, and its best move.
fn search(
    game: &Plain,
    weights: &Weights,
    position: &Position,
    depth: u8,
    window: (i32, i32),
) -> (i32, Option<Move>) {
    let (mut alpha, beta, mut best) = (window.0, window.1, None);
    for pit in game.legal(position).unwrap() {
        let Ok(child) = game.after(position, pit, &[]);
        let value = match child.ending {
            Some(ending) => sign(position.turn) * payoff_of(ending.outcome) * (WON + i32::from(depth)),
            None if depth == 1 => {
                sign(position.turn) * counting::estimate(weights, game.family.rules(), &child)
            }
            // Neither variant has extra turns.
            None => -search(game, weights, &child, depth - 1, (-beta, -alpha)).0,
        };
        if value > alpha {
            (alpha, best) = (value, Some(pit));
        }
        if alpha >= beta {
            break;
        }
    }
    (alpha, best)
}

/// A game between the weights of the two sides: its positions, and its result.
fn play(game: &Plain, start: Position, players: [Weights; 2], dice: &mut Dice) -> (Vec<Position>, Outcome) {
    let (mut past, mut position) = (vec![start], start);
    while position.ending.is_none() && past.len() < LONGEST {
        let pit = if past.len() <= OPENING {
            *game.legal(&position).unwrap().choose(dice).unwrap()
        } else {
            search(game, &players[position.turn], &position, DEPTH, (-2 * WON, 2 * WON)).1.unwrap()
        };
        position = game.after(&position, pit, &past).unwrap();
        past.push(position);
    }
    (past, position.ending.map_or(Outcome::Draw, |ending| ending.outcome))
}

/// The coefficients under which the logistic of the features best predicts the score, by Newton's method.
fn logistic_regression(samples: &[(Vector, f64)]) -> Vector {
    const ITERATIONS: usize = 10;
    let mut coefficients = [0.0; FEATURES];
    for _ in 0..ITERATIONS {
        let (mut gradient, mut hessian) = ([0.0; FEATURES], [[0.0; FEATURES]; FEATURES]);
        for (x, score) in samples {
            let expected = 1.0 / (1.0 + (-x.iter().zip(coefficients).map(|(x, c)| x * c).sum::<f64>()).exp());
            for (row, (slope, curvatures)) in gradient.iter_mut().zip(&mut hessian).enumerate() {
                *slope += (score - expected) * x[row];
                curvatures
                    .iter_mut()
                    .zip(x)
                    .for_each(|(sum, other)| *sum += expected * (1.0 - expected) * x[row] * other);
            }
        }
        coefficients.iter_mut().zip(solve_linear(hessian, gradient)).for_each(|(c, change)| *c += change);
    }
    coefficients
}

/// Gauss–Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve_linear(mut matrix: [Vector; FEATURES], mut right: Vector) -> Vector {
    for pivot in 0..FEATURES {
        let pivot_row = matrix[pivot];
        for row in (0..FEATURES).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            matrix[row].iter_mut().zip(pivot_row).for_each(|(cell, above)| *cell -= factor * above);
            right[row] -= factor * right[pivot];
        }
    }
    std::array::from_fn(|at| right[at] / matrix[at][at])
}

/// Each opening is played from both sides. The wins are those of `players`, in their order.
fn play_match(game: &Plain, start: Position, players: [Weights; 2]) -> Results {
    let outcome = |number: u64| {
        let seat = |side: Side| if number.is_multiple_of(2) { side } else { !side };
        match play(game, start, Side::BOTH.map(|side| players[seat(side)]), &mut Seed(number / 2).dice()).1 {
            Outcome::Win(side) => Outcome::Win(seat(side)),
            Outcome::Draw => Outcome::Draw,
        }
    };
    let mut results = Results::default();
    let outcomes: Vec<Outcome> = (0..GAMES).into_par_iter().map(outcome).collect();
    outcomes.into_iter().for_each(|outcome| results.add(Some(outcome)));
    results
}

#[test]
#[ignore = "a tool, which plays thousands of games"]
fn fit_the_experts_weights() {
    let variants = [("awale", AWALE), ("songo", SONGO)].map(|(name, keys)| (name, sowing(&[keys], None)));
    let stores_only = weights([0; FEATURES - 1]);
    let mut fitted = stores_only;
    for generation in 1..=GENERATIONS {
        let samples_of = |number: u64| {
            let ((_, (game, start)), dice) =
                (&variants[number as usize % 2], &mut Seed(generation).branch(number).dice());
            let (past, outcome) = play(game, start[0], [fitted; 2], dice);
            let score = f64::from(payoff_of(outcome) + 1) / 2.0;
            // Neighbouring positions say much the same, so a quarter of them is enough.
            let unfinished = past.iter().skip(OPENING).filter(|position| position.ending.is_none());
            let kept = unfinished.filter(|_| dice.random_ratio(1, 4));
            kept.map(|position| (features(game, position), score)).collect::<Vec<_>>()
        };
        let samples: Vec<_> = (0..2 * GAMES).into_par_iter().flat_map(samples_of).collect();
        let [store, others @ ..] = logistic_regression(&samples);
        fitted = weights(others.map(|coefficient| (f64::from(POINT) * coefficient / store).round() as i32));
        println!("generation {generation}, {} positions: {fitted:?}", samples.len());
    }
    println!("in use: {WEIGHTS:?}");
    for (name, (game, start)) in &variants {
        let [against_used, against_stores] =
            [WEIGHTS, stores_only].map(|other| play_match(game, start[0], [fitted, other]).first_score());
        let percent = |share: crate::search::stats::Share| {
            format!("{:.0}% ± {:.0}", 100.0 * share.value, 100.0 * share.error)
        };
        println!(
            "{name}: {} against the weights in use, {} against the stores alone",
            percent(against_used),
            percent(against_stores)
        );
        assert!(against_stores.value - against_stores.error > 0.5, "the fitter has learnt nothing");
    }
}
