//! Elo ratings from the results of a round robin, with their margins of error.
//!
//! They are the maximum-likelihood strengths of the Bradley–Terry model, found by Newton's method. A game without a
//! winner is half a win for each. The margins come from the inverse of the Fisher information.

use super::stats::{Results, Share, Z_95};

/// The mean of the ratings. Only their differences mean anything.
pub const MEAN_RATING: f64 = 1500.0;

/// A lead of 400 points is odds of ten to one.
const ELO_PER_LOG_ODDS: f64 = 400.0 / std::f64::consts::LN_10;

/// Each player is credited with this many drawn games, shared among the others. Without them, a player who has won
/// every game would have no finite rating.
const PRIOR_GAMES: f64 = 1.0;

/// Newton's method ends when no strength moves by more than this, and none moves by more than 1 in a step.
const PRECISION: f64 = 1e-9;
const MOST_STEPS: usize = 200;

/// The games between two players, who are given by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub players: [usize; 2],
    /// Wins are by player.
    pub results: Results,
}

/// Each player's rating, and its margin as a distance from the mean. One who has not played has none.
pub fn ratings(players: usize, meetings: &[Meeting]) -> Vec<Option<Share>> {
    let played = || meetings.iter().filter(|meeting| meeting.results.games() > 0);
    let rated: Vec<usize> =
        (0..players).filter(|player| played().any(|meeting| meeting.players.contains(player))).collect();
    let points_against = |one: usize, other: usize| {
        let points = |meeting: &Meeting| {
            let seat = [[one, other], [other, one]].iter().position(|pair| *pair == meeting.players)?;
            let Results { wins, draws, unfinished } = meeting.results;
            Some(wins[seat] as f64 + (draws + unfinished) as f64 / 2.0)
        };
        played().filter_map(points).sum::<f64>() + PRIOR_GAMES / 2.0 / (rated.len() - 1) as f64
    };
    let points: Matrix =
        rated.iter().map(|&one| rated.iter().map(|&other| points_against(one, other)).collect()).collect();
    let mut ratings = vec![None; players];
    for (&player, (strength, variance)) in rated.iter().zip(fit(&points)) {
        let (value, error) = (ELO_PER_LOG_ODDS * strength, Z_95 * ELO_PER_LOG_ODDS * variance.sqrt());
        ratings[player] = Some(Share { value: MEAN_RATING + value, error });
    }
    ratings
}

type Matrix = Vec<Vec<f64>>;

/// The strengths, in log odds and with a mean of zero, that best explain each player's `points` against each other;
/// and their variances.
fn fit(points: &Matrix) -> Vec<(f64, f64)> {
    let count = points.len();
    let (mut strengths, mut covariance) = (vec![0.0_f64; count], Matrix::new());
    // Adding the same to every strength changes nothing, so the information has no inverse. With this added to each of
    // its entries it has one, whose entries exceed those of the pseudo-inverse by as much.
    let shift = 1.0 / count as f64;
    for _ in 0..MOST_STEPS {
        let (mut gradient, mut information) = (vec![0.0; count], vec![vec![shift; count]; count]);
        for (one, other) in (0..count).flat_map(|one| (0..count).map(move |other| (one, other))) {
            let games = if one == other { continue } else { points[one][other] + points[other][one] };
            let expected = 1.0 / (1.0 + (strengths[other] - strengths[one]).exp());
            gradient[one] += points[one][other] - games * expected;
            information[one][one] += games * expected * (1.0 - expected);
            information[one][other] -= games * expected * (1.0 - expected);
        }
        covariance = inverse(information);
        let steps: Vec<f64> =
            covariance.iter().map(|row| row.iter().zip(&gradient).map(|(a, b)| a * b).sum()).collect();
        let longest = steps.iter().fold(0.0, |longest: f64, step| longest.max(step.abs()));
        strengths.iter_mut().zip(steps).for_each(|(strength, step)| *strength += step / longest.max(1.0));
        if longest < PRECISION {
            break;
        }
    }
    (0..count).map(|player| (strengths[player], covariance[player][player] - shift)).collect()
}

/// Gauss–Jordan elimination in place. A positive definite matrix needs no exchange of rows.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let divisor = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        matrix[pivot].iter_mut().for_each(|entry| *entry /= divisor);
        let pivot_row = matrix[pivot].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|&(index, _)| index != pivot) {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&pivot_row).for_each(|(entry, above)| *entry -= factor * above);
        }
    }
    matrix
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::games::Seed;

    fn meeting(players: [usize; 2], wins: [u64; 2]) -> Meeting {
        Meeting { players, results: Results { wins, ..Results::default() } }
    }

    #[test]
    fn odds_of_ten_to_one_are_400_points() {
        let found = ratings(3, &[meeting([2, 0], [100_000, 10_000]), meeting([0, 1], [0, 0])]);
        let rounded = found.iter().map(|rating| rating.map(|rating| rating.value.round()));
        assert_eq!(rounded.collect::<Vec<_>>(), [Some(1300.0), None, Some(1700.0)]);
    }

    #[test]
    fn a_player_who_wins_every_game_has_a_finite_rating_and_a_wide_margin() {
        for games in [1, 100, 1_000_000_000] {
            let meetings = [[0, 1], [0, 2], [1, 2]].map(|pair| meeting(pair, [games, 0]));
            let found: Vec<Share> = ratings(3, &meetings).into_iter().flatten().collect();
            assert!(found.is_sorted_by(|one, other| one.value > other.value), "{found:?}");
            assert!(found.iter().all(|rating| (100.0..1000.0).contains(&rating.error)), "{found:?}");
        }
    }

    #[test]
    fn the_true_rating_is_within_the_margin_19_times_in_20() {
        const TRUTH: [f64; 4] = [1300.0, 1450.0, 1550.0, 1700.0];
        let (dice, mut inside) = (&mut Seed(1).dice(), 0);
        for _ in 0..500 {
            let meetings = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]].map(|[one, other]| {
                let expected = 1.0 / (1.0 + 10f64.powf((TRUTH[other] - TRUTH[one]) / 400.0));
                let wins = (0..50).filter(|_| dice.random_bool(expected)).count() as u64;
                meeting([one, other], [wins, 50 - wins])
            });
            let found = ratings(4, &meetings).into_iter().flatten().zip(TRUTH);
            inside += found.filter(|(rating, truth)| (rating.value - truth).abs() <= rating.error).count();
        }
        assert!((1860..=1940).contains(&inside), "{inside} in 2000");
    }
}
