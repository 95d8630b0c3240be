//! The expert's evaluation where pits are captured by their count, as in Awalé and Songo: a weighted sum of features.
//!
//! `search/tests/fitting.rs` fits such weights by self-play, and plays them against these; see `docs/solver.md`.

use crate::games::Side;
use crate::games::sowing::{Capture, Leftovers, Position, Relay, Rules};
use crate::search::value::POINT;

/// What each feature is worth to a side, in hundredths of a seed in its store.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// A seed in its row, if it gets that seed at the count.
    pub seed_in_row: i32,
    /// A pit that is not empty is one more move, and one target less.
    pub filled_pit: i32,
    /// A pit that sows a whole lap threatens every pit of the other row.
    pub lap_pit: i32,
    /// Each step that a seed can take without leaving its row lets its owner wait.
    pub waiting_step: i32,
    /// A seed that the side can capture now, if it is to move.
    pub threatened_seed: i32,
}

pub const WEIGHTS: Weights =
    Weights { seed_in_row: 5, filled_pit: 60, lap_pit: 110, waiting_step: 9, threatened_seed: 80 };

/// A seed in a side's row when nobody, or the opponent, gets it at the count. The fitter does not give these.
const SEED_UNCOUNTED: i32 = 1;
const SEED_GIVEN: i32 = -3;

/// Whether a handful ends where its size says, and captures there by count. Where a key makes the features less apt,
/// the expert plays less well, but nothing false is said.
#[inline]
pub fn applies(rules: &Rules) -> bool {
    rules.capture == Capture::Count
        && rules.relay == Relay::None
        && !(rules.sow_own_store || rules.leave_one || rules.misere)
}

/// The first side's likely lead.
#[inline]
pub fn estimate(weights: &Weights, rules: &Rules, position: &Position) -> i32 {
    worth(weights, rules, position, Side::First) - worth(weights, rules, position, Side::Second)
}

#[inline]
fn worth(weights: &Weights, rules: &Rules, position: &Position, side: Side) -> i32 {
    let seed_in_row = match rules.leftovers {
        Leftovers::Owner => weights.seed_in_row,
        Leftovers::Uncounted | Leftovers::Starter => SEED_UNCOUNTED,
        Leftovers::Opponent => SEED_GIVEN,
    };
    let (mut worth, mut threat) = (POINT * i32::from(position.stores[side]), 0);
    for (&seeds, room) in position.rows[side].iter().zip((0..rules.pits).rev()) {
        worth += seed_in_row * i32::from(seeds)
            + weights.filled_pit * i32::from(seeds > 0)
            + weights.lap_pit * i32::from(seeds >= 2 * rules.pits)
            + weights.waiting_step * i32::from(seeds <= room) * i32::from(seeds) * i32::from(room);
        if side == position.turn && seeds > room && seeds - room <= rules.pits {
            threat = threat.max(harvest(rules, &position.rows[!side][..usize::from(seeds - room)]));
        }
    }
    worth + weights.threatened_seed * threat
}

/// The seeds captured by dropping one in each of these pits, were none of them protected.
#[inline]
fn harvest(rules: &Rules, sown: &[u8]) -> i32 {
    let reach = if rules.capture_chain { sown.len() } else { 1 };
    let counts = sown.iter().rev().take(reach).map(|seeds| seeds + 1);
    counts.take_while(|&count| rules.capture_counts.has(count)).map(i32::from).sum()
}
