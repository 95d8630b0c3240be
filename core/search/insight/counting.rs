//! The keen estimate where pits are captured by their count, as in Awalé and Songo. The weights, in hundredths of a
//! seed, were fitted by self-play.

use super::POINT;
use crate::games::Side;
use crate::games::sowing::{Capture, Leftovers, Position, Rules};

/// A pit that is not empty is one more move, and one target less.
const FILLED_PIT: i32 = 60;
/// A pit that sows a whole lap threatens every pit of the other row.
const LAP_PIT: i32 = 110;
/// Each step that a seed can take without leaving its row lets its owner wait.
const WAITING_STEP: i32 = 9;
/// A seed that the side to move can capture now.
const THREATENED_SEED: i32 = 80;

/// Whether a handful ends where its size says, and captures there by count.
#[inline]
pub(super) fn applies(rules: &Rules) -> bool {
    rules.capture == Capture::Count && !rules.relay && !rules.sow_own_store
}

/// The first side's likely lead.
#[inline]
pub(super) fn estimate(rules: &Rules, position: &Position) -> i32 {
    worth(rules, position, Side::First) - worth(rules, position, Side::Second)
}

#[inline]
fn worth(rules: &Rules, position: &Position, side: Side) -> i32 {
    let seed_in_row = match rules.leftovers {
        Leftovers::Owner => 5,
        Leftovers::Uncounted => 1,
        Leftovers::Opponent => -3,
    };
    let (mut worth, mut threat) = (POINT * i32::from(position.stores[side]), 0);
    for (&seeds, room) in position.rows[side].iter().zip((0..rules.pits).rev()) {
        worth += seed_in_row * i32::from(seeds)
            + FILLED_PIT * i32::from(seeds > 0)
            + LAP_PIT * i32::from(seeds >= 2 * rules.pits)
            + WAITING_STEP * i32::from(seeds <= room) * i32::from(seeds) * i32::from(room);
        if side == position.turn && seeds > room && seeds - room <= rules.pits {
            threat = threat.max(harvest(rules, &position.rows[!side][..usize::from(seeds - room)]));
        }
    }
    worth + THREATENED_SEED * threat
}

/// The seeds captured by dropping one in each of these pits, were none of them protected.
#[inline]
fn harvest(rules: &Rules, sown: &[u8]) -> i32 {
    let reach = if rules.capture_chain { sown.len() } else { 1 };
    let counts = sown.iter().rev().take(reach).map(|seeds| seeds + 1);
    counts.take_while(|&count| rules.capture_counts.has(count)).map(i32::from).sum()
}
