//! The capture that follows a sowing, and the keys that void it.

use super::{Packed, Rows, Sown, Word};
use crate::games::Rule;
use crate::games::sowing::{Capture, CaptureSide, GrandSlam, ProtectedPit, Rules};

impl<W: Word> Packed<W> {
    /// Makes the capture of a last seed whose pit holds the right count.
    #[inline(always)]
    pub(super) fn capture(&self, sown: Sown<W>, last: u8) -> Sown<W> {
        let (rules, rows) = (&self.rules, sown.rows);
        let by_count = || {
            last >= W::BYTES
                || (rules.capture_side == CaptureSide::Any && rules.capture_counts.has(rows.at(last)))
        };
        let taken =
            if rules.capture == Capture::Count || (rules.capture == Capture::CountOrOpposite && by_count()) {
                self.chain(rows, last)
            } else {
                let Some(taken) = opposite(rules, &sown, last) else { return sown };
                taken
            };
        take(rules, sown, taken)
    }

    /// The seeds of `last` and, with `capture_chain`, of the pits before it that hold a capturing count.
    #[inline]
    fn chain(&self, rows: Rows<W>, last: u8) -> Rows<W> {
        let (rules, mut left, mut pit) = (&self.rules, rows, last);
        loop {
            left = left.without(pit);
            let is_first = pit.is_multiple_of(W::BYTES);
            pit = if is_first { (pit ^ W::BYTES) + rules.pits - 1 } else { pit - 1 };
            let within_reach = !is_first || rules.capture_side == CaptureSide::Any;
            if !(rules.capture_chain && within_reach && rules.capture_counts.has(left.at(pit))) {
                return rows - left;
            }
        }
    }
}

/// The seeds that a last seed takes, when it is alone in a pit of the mover's row.
#[inline(always)]
pub(super) fn opposite<W: Word>(rules: &Rules, sown: &Sown<W>, last: u8) -> Option<Rows<W>> {
    let facing = sown.rows.other & W::mask(rules.pits - 1 - last);
    if (!(rules.capture_empty_opposite && rules.capture_last_seed) && facing == W::EMPTY)
        || (rules.capture_after_lap && sown.fed == 0)
    {
        return None;
    }
    Some(Rows {
        own: if rules.capture_last_seed { sown.rows.own & W::mask(last) } else { W::EMPTY },
        other: facing,
    })
}

/// Banks those seeds, unless a key voids the capture.
#[inline(always)]
pub(super) fn take<W: Word>(rules: &Rules, sown: Sown<W>, taken: Rows<W>) -> Sown<W> {
    let rows = sown.rows;
    let grand_slam = taken.other == rows.other && taken.other != W::EMPTY;
    if let Some(guard) = guard(rules, taken.other, grand_slam) {
        return Sown { rules: sown.rules | guard.into(), ..sown };
    }
    let feeds_again = grand_slam && rules.grand_slam == GrandSlam::FeedAgain && !rules.extra_turn_on_capture;
    Sown {
        rows: rows - taken,
        banked: sown.banked + taken.seeds(),
        captured: sown.captured + taken.seeds(),
        again: rules.extra_turn_on_capture || feeds_again,
        rules: sown.rules | Rule::Capture.into() | Rule::GrandSlam.when(feeds_again),
        grand_slam,
        ..sown
    }
}

/// The key that voids a capture of those opposing seeds.
#[inline]
fn guard<W: Word>(rules: &Rules, haul: W, grand_slam: bool) -> Option<Rule> {
    let is_alone = |rank| haul != W::EMPTY && haul & !W::mask(rank) == W::EMPTY;
    let protected = match rules.protected_pit {
        ProtectedPit::None => false,
        ProtectedPit::First => is_alone(0),
        ProtectedPit::Last => is_alone(rules.pits - 1),
    };
    if protected {
        Some(Rule::ProtectedPit)
    } else if rules.protect_full_row && haul.filled().iter().count() == usize::from(rules.pits) {
        Some(Rule::ProtectFullRow)
    } else {
        (rules.grand_slam == GrandSlam::NoCapture && grand_slam).then_some(Rule::GrandSlam)
    }
}
