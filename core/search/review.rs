//! Where a game was won and lost.
//!
//! Only the best move and the one played are rated, and a run of moves is gone through backwards with one transposition
//! table: what was found about a position then serves the move that led to it.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::alphabeta::{Memory, Rates};
use super::evaluation::{Evaluator, Searchable};
use super::level::{Analysis, Effort, Level, Rated, analyse_remembering};
use super::limits::{Limits, Progress, Stop};
use super::path::Path;
use super::value::Value;
use super::work::{Halt, MILLISECOND, Work, stop_of};
use crate::games::{Move, Outcome, Position, PositionOf, Seed, Side};
use crate::text::Result;

/// The work of a whole review, and the most that one move gets of it.
const REVIEW_WORK: Work = 1400 * MILLISECOND;
const MOVE_WORK: Work = 60 * MILLISECOND;

/// Where the move played has a proved value, all the others are rated too, with this many times the work.
const PROOF_EFFORT: Work = 4;

/// The work of a review that must come at once.
const QUICK_REVIEW_WORK: Work = 200 * MILLISECOND;

pub const MOST_TURNING_POINTS: usize = 5;

/// The threads share out a game in this many runs of moves at most. Each run copies the game's past once.
const MOST_RUNS: usize = 128;
const SHORTEST_RUN: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub side: Side,
    pub played: Rated,
    /// The best rated move, unless the one played is as good.
    pub better: Option<Rated>,
    /// Whether it is proved that `better` is better, or else that no move is.
    pub is_proved: bool,
    /// One of the few moves that did most to decide the game.
    pub turning_point: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// One for each move, in order; when stopped, for the first moves only.
    pub remarks: Vec<Remark>,
    pub stop: Option<Stop>,
}

/// A position of a reviewed game, on its evaluation curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CurvePoint {
    pub value: Value,
    /// From 0, a proved win for the second side, to 1, one for the first. It is not a measured probability.
    pub height: f64,
    /// Whether the move that led here is a turning point.
    pub is_turning_point: bool,
}

impl Review {
    /// The first position with the value of its best move, then each other with that of the move that led to it.
    pub fn curve(&self) -> Vec<CurvePoint> {
        let point = |value, is_turning_point| CurvePoint {
            value,
            height: f64::from(value.chances(Side::First)) / 1000.0,
            is_turning_point,
        };
        let first = self.remarks.first().map(|remark| remark.better.as_ref().unwrap_or(&remark.played));
        let later = self.remarks.iter().map(|remark| point(remark.played.value, remark.turning_point));
        first.map(|best| point(best.value, false)).into_iter().chain(later).collect()
    }
}

/// Reviews a game as a level sees it. `past` holds all its positions, and `moves` the moves between them.
pub fn review<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    moves: &[Move],
    level: Level,
    limits: &Limits,
) -> Result<Review> {
    review_within(game, past, moves, level, REVIEW_WORK, limits)
}

/// A quicker and shallower [`review`].
pub fn quick_review<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    moves: &[Move],
    limits: &Limits,
) -> Result<Review> {
    review_within(game, past, moves, Level::Expert, QUICK_REVIEW_WORK, limits)
}

pub(super) fn review_within<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    moves: &[Move],
    level: Level,
    work: Work,
    limits: &Limits,
) -> Result<Review> {
    let (done, total) = (AtomicU64::new(0), moves.len() as u64);
    let work = MOVE_WORK.min(level.budget(true)).min(work / total.max(1));
    let (quiet, count) = (limits.quiet(), moves.len().min(past.len() - 1));
    let run_length = count.div_ceil(MOST_RUNS).max(SHORTEST_RUN);
    let review_run = |first: usize| {
        limits.check()?;
        // An error is told from a stop while the limits are in force.
        let _enforced = limits.enforce();
        let (end, mut remarks) = (count.min(first + run_length), Vec::new());
        let (mut path, mut memories) =
            (Path::new(game, &past[..end]), Side::BOTH.map(|_| Memory::new(limits)));
        for index in (first..end).rev() {
            limits.check()?;
            path.truncate(index + 1);
            let (mv, side) = (moves[index], past[index].turn());
            let memory = &mut memories[if G::Family::RATES_ALIKE_FOR_BOTH { Side::First } else { side }];
            let mut remark = |budget, rates| {
                // The lower levels misjudge differently at each move.
                if level != Level::Expert {
                    *memory = Memory::new(limits);
                }
                let effort = Effort { level, budget, rates };
                let analysis = analyse_remembering(game, &mut path, effort, memory, Seed::default(), &quiet)
                    .map_err(Halt::failed)?;
                analysis.stop.map_or(Ok(()), Err)?;
                Ok::<_, Halt>(Remark::on(mv, side, &analysis, game.has_margin()))
            };
            remarks.extend(match remark(work, Rates::BestAnd(mv))? {
                Some(found) if found.played.value.proved().is_some() && !found.is_proved => {
                    remark(PROOF_EFFORT * work, Rates::All)?
                }
                found => found,
            });
            limits.report(Progress::Moves { done: done.fetch_add(1, Ordering::Relaxed) + 1, total });
        }
        remarks.reverse();
        Ok(remarks)
    };
    let runs: Vec<Result<Vec<Remark>, Halt>> =
        (0..count).into_par_iter().step_by(run_length).map(review_run).collect();

    let mut review = Review { remarks: Vec::new(), stop: None };
    for run in runs {
        review.stop = stop_of(run.map(|remarks| review.remarks.extend(remarks)))?;
        if review.stop.is_some() {
            break;
        }
    }
    // Of equal mistakes, the later ones count for more: the last was never made up for.
    let mut mistakes: Vec<_> =
        review.remarks.iter_mut().rev().filter_map(|remark| Some((remark.lost_chances()?, remark))).collect();
    mistakes.sort_by_key(|&(lost, _)| Reverse(lost));
    mistakes.into_iter().take(MOST_TURNING_POINTS).for_each(|(_, remark)| remark.turning_point = true);
    Ok(review)
}

/// How two values compare for `side`, if that is proved. An estimate proves nothing, and neither do two wins by margins
/// that are not both known.
fn proved_order(one: Value, other: Value, side: Side, has_margin: bool) -> Option<std::cmp::Ordering> {
    let (first, second) = (one.proved()?, other.proved()?);
    let is_known = first.outcome != second.outcome
        || first.outcome == Outcome::Draw
        || !has_margin
        || first.margin.and(second.margin).is_some();
    is_known.then(|| one.rank(side).cmp(&other.rank(side)))
}

impl Remark {
    /// `None` if `mv` is not among the moves analysed.
    fn on(mv: Move, side: Side, analysis: &Analysis, has_margin: bool) -> Option<Remark> {
        let (best, played) = (analysis.moves.first()?, analysis.moves.iter().find(|rated| rated.mv == mv)?);
        let order = |rated: &Rated| proved_order(rated.value, played.value, side, has_margin);
        let ((best_outcome, best_lead), (outcome, lead)) = (best.value.rank(side), played.value.rank(side));
        let seems_better = best_outcome != outcome || (outcome == 0 && best_lead > lead);
        let better = order(best).map_or(seems_better, |order| order.is_gt()).then(|| best.clone());
        let is_proved = match &better {
            Some(better) => order(better).is_some(),
            None if outcome > 0 && !has_margin => true,
            None => analysis.moves.iter().all(|rated| order(rated).is_some_and(|order| order.is_le())),
        };
        Some(Remark { side, played: played.clone(), better, is_proved, turning_point: false })
    }

    /// How much of the mover's chances the move threw away, in thousandths, if that is enough to mention.
    fn lost_chances(&self) -> Option<i32> {
        /// A tenth of the game.
        const NOTABLE: i32 = 100;
        let best = self.better.as_ref()?;
        Some(best.value.chances(self.side) - self.played.value.chances(self.side))
            .filter(|&lost| lost >= NOTABLE)
    }
}
