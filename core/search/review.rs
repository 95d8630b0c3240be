//! Where a game was won and lost.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::insight::{POINT, Searchable};
use super::level::{Level, Rated, analyse_within};
use super::value::{Value, sign};
use super::walk::{MILLISECOND, Work};
use super::{Limits, Progress, Stop};
use crate::games::{Move, Position, PositionOf, Seed, Side};
use crate::text::Result;

/// The work of a whole review, and the most that one move gets of it.
const REVIEW_WORK: Work = 6000 * MILLISECOND;
const MOVE_WORK: Work = 250 * MILLISECOND;

/// The work of a review that must come at once.
const SKIM_WORK: Work = 500 * MILLISECOND;

const MOST_TURNING_POINTS: usize = 5;

/// What a move gave away, against the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// A proved win or draw was let go, or a proved loss let in. See the two values for which.
    Outcome,
    /// Both margins are proved, with the same winner: this many points.
    Points(i32),
    /// An estimate, in hundredths of a point.
    Estimate(i32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub side: Side,
    pub played: Rated,
    /// The best move and what it would have saved, unless the one played is as good.
    pub better: Option<(Rated, Loss)>,
    /// One of the few moves that did most to decide the game.
    pub turning_point: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// One for each move, in order; when stopped, for the first moves only.
    pub remarks: Vec<Remark>,
    pub stop: Option<Stop>,
}

/// Reviews a game. `past` holds all its positions, and `moves` the moves between them.
pub fn review<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    moves: &[Move],
    limits: &Limits,
) -> Result<Review> {
    review_within(game, past, moves, REVIEW_WORK, limits)
}

/// A quicker and shallower [`review`].
pub fn skim<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    moves: &[Move],
    limits: &Limits,
) -> Result<Review> {
    review_within(game, past, moves, SKIM_WORK, limits)
}

fn review_within<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    moves: &[Move],
    work: Work,
    limits: &Limits,
) -> Result<Review> {
    let (done, total) = (AtomicU64::new(0), moves.len() as u64);
    let work = MOVE_WORK.min(work / total.max(1));
    let quiet = limits.quiet();
    let analyses: Vec<_> = (1..past.len().min(moves.len() + 1))
        .into_par_iter()
        .map(|length| {
            let analysis =
                analyse_within(game, &past[..length], Level::Expert, work, Seed::default(), &quiet);
            limits.report(Progress::Moves { done: done.fetch_add(1, Ordering::Relaxed) + 1, total });
            analysis
        })
        .collect();

    let mut review = Review { remarks: Vec::new(), stop: None };
    for ((analysis, &mv), position) in analyses.into_iter().zip(moves).zip(past) {
        let (analysis, side) = (analysis?, position.turn());
        review.stop = analysis.stop;
        let played = analysis.moves.iter().find(|rated| rated.mv == mv).filter(|_| review.stop.is_none());
        let Some(played) = played.cloned() else { break };
        let best = &analysis.moves[0];
        let better = loss(best.value, played.value, side).map(|loss| (best.clone(), loss));
        review.remarks.push(Remark { side, played, better, turning_point: false });
    }
    let mut graves: Vec<_> =
        review.remarks.iter_mut().filter_map(|remark| Some((remark.gravity()?, remark))).collect();
    graves.sort_by_key(|&(gravity, _)| Reverse(gravity));
    graves.into_iter().take(MOST_TURNING_POINTS).for_each(|(_, remark)| remark.turning_point = true);
    Ok(review)
}

fn loss(best: Value, played: Value, side: Side) -> Option<Loss> {
    let ((best_outcome, best_lead), (outcome, lead)) = (best.rank(side), played.rank(side));
    if best_outcome != outcome {
        return Some(Loss::Outcome);
    }
    let margin = |value: Value| value.proved()?.margin;
    match margin(best).zip(margin(played)) {
        Some((best, played)) => (best != played).then(|| Loss::Points(sign(side) * (best - played))),
        None => (outcome == 0 && best_lead > lead).then(|| Loss::Estimate(best_lead - lead)),
    }
}

impl Remark {
    /// How much of the mover's chances the move threw away, in thousandths, if that is enough to mention.
    fn gravity(&self) -> Option<i32> {
        const NOTABLE: i32 = 100;
        // A lead of this much is taken to win three games in four.
        const TELLING_LEAD: i64 = 4 * POINT as i64;
        let chances = |value: Value| match value.rank(self.side) {
            (0, lead) => 500 + (500 * i64::from(lead) / (i64::from(lead).abs() + TELLING_LEAD)) as i32,
            (outcome, _) => 500 + 500 * outcome,
        };
        let (best, _) = self.better.as_ref()?;
        Some(chances(best.value) - chances(self.played.value)).filter(|&lost| lost >= NOTABLE)
    }
}
