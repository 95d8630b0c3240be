//! The capture that follows a sowing, on a circuit that may go either way and lack some pits.

use super::circuit::Circuit;
use crate::games::sowing::packed::capture::{opposite, take};
use crate::games::sowing::packed::{Rows, Sown, Word};
use crate::games::sowing::{Capture, CaptureSide, Rules};

#[inline(always)]
pub fn capture<W: Word>(rules: &Rules, circuit: &Circuit<W>, sown: Sown<W>, last: u8) -> Sown<W> {
    let rows = sown.rows;
    let is_within_reach = |pit| (pit >= W::BYTES) | (rules.capture_side == CaptureSide::Any);
    let has_count = |pit| is_within_reach(pit) & rules.capture_counts.has(rows.at(pit));
    let taken = if rules.capture == Capture::Beyond {
        let beyond = |pit| {
            let (gap, pit) = (circuit.after(pit), circuit.after(circuit.after(pit)));
            ((rows.at(gap) == 0) & (rows.at(pit) > 0) & is_within_reach(pit)).then_some(pit)
        };
        beyond(last).map(|first| chain(rules, rows, first, beyond))
    } else if rules.capture.by_count() && has_count(last) {
        Some(chain(rules, rows, last, |pit| Some(circuit.before(pit)).filter(|&pit| has_count(pit))))
    } else if rules.capture.by_opposite() && last < W::BYTES && rows.at(last) == 1 {
        opposite(rules, &sown, last)
    } else {
        None
    };
    let Some(taken) = taken else { return sown };
    take(rules, sown, taken)
}

/// The seeds of the `first` pit and, with `capture_chain`, of each `next` one until they come round.
#[inline(always)]
fn chain<W: Word>(rules: &Rules, rows: Rows<W>, first: u8, next: impl Fn(u8) -> Option<u8>) -> Rows<W> {
    let (mut left, mut pit) = (rows.without(first), first);
    while rules.capture_chain
        && let Some(next) = next(pit).filter(|&next| left.at(next) > 0)
    {
        (left, pit) = (left.without(next), next);
    }
    rows - left
}
