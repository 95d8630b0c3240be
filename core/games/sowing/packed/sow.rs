//! Sowing by table.

use std::hint::select_unpredictable;

use super::{Packed, Rows, Word};
use crate::games::sowing::{Capture, CaptureSide, Event, MAX_HANDFULS, Pit, Position, Relay, Rules, Sowing};
use crate::games::{self, NoHooks, Place, Rule, RuleSet, Side};

/// What a last seed can set off, as bit flags: a capture in either row, or a relay.
const OWN_CAPTURE: u8 = 1;
const OTHER_CAPTURE: u8 = 2;
const RELAY: u8 = 4;

/// Enough for the widest rows. With a fixed size, no index needs checking.
const SLOTS: usize = 256 * 2 * u128::BYTES as usize;

/// What lifting a pit and sowing it does, wherever the other seeds lie.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Handful<W> {
    /// To add to the rows, wrapping: it also takes away the seeds lifted.
    change: Rows<W>,
    rules: RuleSet,
    banked: u8,
    captured: u8,
    fed: u8,
    /// The pit of the last seed, and what a seed that ends there can set off: nothing if it ends in the store.
    last: u8,
    sets_off: u8,
    again: bool,
}

/// Every handful, as the plain engine sows it.
pub(super) struct Handfuls<W> {
    /// By seeds, then by pit. Only a relay lifts a pit of the other row.
    all: Box<[Handful<W>; SLOTS]>,
    /// By the seeds in the last pit: what they set off.
    set_off_by: [u8; 256],
}

impl<W: Word> Handfuls<W> {
    #[inline]
    fn slot(seeds: u8, pit: u8) -> usize {
        usize::from(seeds) * usize::from(2 * W::BYTES) + usize::from(pit % (2 * W::BYTES))
    }

    pub fn new(rules: &Rules) -> Self {
        let sower = Sowing::under(Rules { relay: Relay::None, capture: Capture::None, ..rules.clone() });
        // It is too large to be made on the stack.
        let Ok(mut all) = Box::<[_; SLOTS]>::try_from(vec![Handful::default(); SLOTS]) else {
            unreachable!()
        };
        let sides = &Side::BOTH[..if rules.relay == Relay::LastPit { 2 } else { 1 }];
        for pit in sides.iter().flat_map(|&side| sower.row(side).iter()) {
            for seeds in 1..=u8::MAX {
                all[Self::slot(seeds, Rows::<W>::index(pit, Side::First))] =
                    Handful::sown_by(&sower, pit, seeds);
            }
        }
        let set_off_by = std::array::from_fn(|seeds| {
            let by_count = match rules.capture_side {
                _ if !(rules.capture.by_count() && rules.capture_counts.has(seeds as u8)) => 0,
                CaptureSide::Opponent => OTHER_CAPTURE,
                CaptureSide::Any => OWN_CAPTURE | OTHER_CAPTURE,
            };
            match seeds {
                1 if rules.capture.by_opposite() => by_count | OWN_CAPTURE,
                2.. if rules.relay == Relay::LastPit && rules.capture_stops_relay => by_count | RELAY,
                2.. if rules.relay == Relay::LastPit => RELAY,
                _ => by_count,
            }
        });
        Handfuls { all, set_off_by }
    }
}

impl<W: Word> Handful<W> {
    fn sown_by(sower: &Sowing, pit: Pit, seeds: u8) -> Self {
        let mut before = Position::empty(Side::First);
        before[pit] = seeds;
        let mut handful = Handful::default();
        let Ok(sown) = sower.sow(&NoHooks, &before, pit.into(), &mut |event| {
            handful.rules |= RuleSet::of_event(games::Event::Sowing(event));
            (handful.last, handful.sets_off) = match event {
                Event::Drop(Place::Pit(pit)) => {
                    (Rows::<W>::index(pit, Side::First), RELAY | [OWN_CAPTURE, OTHER_CAPTURE][pit.side()])
                }
                _ => (0, 0),
            };
        });
        let (before, after, rules) = (Rows::<W>::of(&before), Rows::<W>::of(&sown.position), sower.rules());
        Handful {
            change: Rows {
                own: after.own.wrapping_sub(before.own),
                other: after.other.wrapping_sub(before.other),
            },
            banked: sown.position.stores[Side::First],
            captured: sown.captured as u8,
            fed: sown.fed as u8,
            again: (sown.ends_in_store && rules.extra_turn)
                || (sown.captured > 0 && rules.extra_turn_on_capture),
            ..handful
        }
    }
}

/// A move once its seeds are sown and captured.
#[derive(Clone, Copy, Default)]
pub struct Sown<W = u64> {
    /// As the mover sees them.
    pub rows: Rows<W>,
    /// The seeds sown in the mover's store, and those captured.
    pub banked: u32,
    pub captured: u32,
    /// The seeds that go to the other store. Only [`Laps`](super::Laps) gives any.
    pub yielded: u32,
    pub again: bool,
    /// The rules that came into play, but for the extra turn.
    pub rules: RuleSet,
    pub(super) fed: u32,
    pub(super) grand_slam: bool,
}

impl<W: Word> Sown<W> {
    /// The rows as the side whose turn comes sees them.
    #[inline]
    pub fn next_rows(&self) -> Rows<W> {
        let Rows { own, other } = self.rows;
        Rows {
            own: select_unpredictable(self.again, own, other),
            other: select_unpredictable(self.again, other, own),
        }
    }
}

impl<W: Word> Packed<W> {
    /// Sows the mover's filled pit of that rank.
    #[inline(always)]
    pub fn sow(&self, rows: Rows<W>, rank: u8) -> Sown<W> {
        let mut sown = Sown { rows, ..Sown::default() };
        let (mut pit, mut seeds) = (rank, rows.own.at(rank));
        let mut handfuls = 1;
        loop {
            let handful = &self.handfuls.all[Handfuls::<W>::slot(seeds, pit)];
            sown.rows.own = sown.rows.own.wrapping_add(handful.change.own);
            sown.rows.other = sown.rows.other.wrapping_add(handful.change.other);
            sown.banked += u32::from(handful.banked);
            sown.captured += u32::from(handful.captured);
            sown.fed += u32::from(handful.fed);
            sown.rules |= handful.rules;
            sown.again = handful.again;
            (pit, seeds) = (handful.last, sown.rows.at(handful.last));
            match self.handfuls.set_off_by[usize::from(seeds)] & handful.sets_off {
                0 => return sown,
                RELAY if handfuls == MAX_HANDFULS && !self.rules.sow_own_store => {
                    return Sown { rules: Rule::Endless.into(), ..sown };
                }
                RELAY => (sown.rules, handfuls) = (sown.rules | Rule::Relay.into(), handfuls + 1),
                _ => return self.capture(sown, pit),
            }
        }
    }
}
