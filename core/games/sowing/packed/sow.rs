//! Sowing by table, and the capture that follows.

use std::hint::select_unpredictable;

use super::{Packed, Ranks, Rows};
use crate::games::sowing::{
    Capture, CaptureSide, Event, GrandSlam, Pit, Position, ProtectedPit, Relay, Rules, Sowing,
};
use crate::games::{self, NoHooks, Place, Rule, RuleSet, Side};

/// What a last seed can set off, as bit flags: a capture in either row, or a relay.
const OWN_CAPTURE: u8 = 1;
const OTHER_CAPTURE: u8 = 2;
const RELAY: u8 = 4;

const PITS: usize = 2 * Rows::LONGEST as usize;

/// What lifting a pit and sowing it does, wherever the other seeds lie.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Handful {
    /// To add to the rows, wrapping: it also takes away the seeds lifted.
    change: Rows,
    rules: RuleSet,
    banked: u8,
    fed: u8,
    /// The pit of the last seed, and what a seed that ends there can set off: nothing if it ends in the store.
    last: u8,
    sets_off: u8,
    again: bool,
}

/// Every handful, as the plain engine sows it.
pub(super) struct Handfuls {
    /// By seeds, then by pit. Only a relay lifts a pit of the other row.
    all: Box<[[Handful; PITS]; 256]>,
    /// By the seeds in the last pit: what they set off.
    set_off_by: [u8; 256],
}

impl Handfuls {
    pub fn new(rules: &Rules) -> Handfuls {
        let sower = Sowing::under(Rules { relay: Relay::None, capture: Capture::None, ..rules.clone() });
        let mut all = Box::new([[Handful::default(); PITS]; 256]);
        let sides = &Side::BOTH[..if rules.relay == Relay::LastPit { 2 } else { 1 }];
        for pit in sides.iter().flat_map(|&side| sower.row(side).iter()) {
            for seeds in 1..=u8::MAX {
                all[usize::from(seeds)][usize::from(index(pit))] = Handful::sown_by(&sower, pit, seeds);
            }
        }
        let set_off_by = std::array::from_fn(|seeds| {
            let capture = match rules.capture {
                Capture::Opposite if seeds == 1 => OWN_CAPTURE,
                Capture::Count if rules.capture_counts.has(seeds as u8) => match rules.capture_side {
                    CaptureSide::Opponent => OTHER_CAPTURE,
                    CaptureSide::Any => OWN_CAPTURE | OTHER_CAPTURE,
                },
                _ => 0,
            };
            if rules.relay == Relay::LastPit && seeds > 1 { RELAY } else { capture }
        });
        Handfuls { all, set_off_by }
    }
}

/// A pit's place in the [`Rows`] of the first side.
fn index(pit: Pit) -> u8 {
    pit.side() as u8 * Rows::LONGEST + pit.rank()
}

impl Handful {
    fn sown_by(sower: &Sowing, pit: Pit, seeds: u8) -> Handful {
        let mut before = Position::empty(Side::First);
        before[pit] = seeds;
        let mut handful = Handful::default();
        let Ok(sown) = sower.sow(&NoHooks, &before, pit.into(), &mut |event| {
            handful.rules |= RuleSet::of_event(games::Event::Sowing(event));
            (handful.last, handful.sets_off) = match event {
                Event::Drop(Place::Pit(pit)) => {
                    (index(pit), RELAY | [OWN_CAPTURE, OTHER_CAPTURE][pit.side()])
                }
                _ => (0, 0),
            };
        });
        let (before, after, rules) = (Rows::of(&before), Rows::of(&sown.position), sower.rules());
        Handful {
            change: Rows {
                own: after.own.wrapping_sub(before.own),
                other: after.other.wrapping_sub(before.other),
            },
            banked: sown.position.stores[Side::First],
            fed: sown.fed as u8,
            again: (sown.ends_in_store && rules.extra_turn)
                || (sown.captured > 0 && rules.extra_turn_on_capture),
            ..handful
        }
    }
}

/// A move once its seeds are sown and captured.
#[derive(Clone, Copy, Default)]
pub struct Sown {
    /// As the mover sees them.
    pub rows: Rows,
    /// The seeds sown in the mover's store, and those captured.
    pub banked: u32,
    pub again: bool,
    /// The rules that came into play, but for the extra turn.
    pub rules: RuleSet,
    pub(super) fed: u32,
    pub(super) grand_slam: bool,
}

impl Sown {
    /// The rows as the side whose turn comes sees them.
    #[inline]
    pub fn next_rows(&self) -> Rows {
        let Rows { own, other } = self.rows;
        Rows {
            own: select_unpredictable(self.again, own, other),
            other: select_unpredictable(self.again, other, own),
        }
    }
}

/// All the bits of a pit, in its row.
#[inline]
fn pit_mask(rank: u8) -> u64 {
    0xff << (rank % Rows::LONGEST * 8)
}

impl Packed {
    /// Sows the mover's filled pit of that rank.
    #[inline(always)]
    pub fn sow(&self, rows: Rows, rank: u8) -> Sown {
        let mut sown = Sown { rows, ..Sown::default() };
        let (mut pit, mut seeds) = (rank, (rows.own >> (rank % Rows::LONGEST * 8)) as u8);
        loop {
            let handful = &self.handfuls.all[usize::from(seeds)][usize::from(pit) % PITS];
            sown.rows.own = sown.rows.own.wrapping_add(handful.change.own);
            sown.rows.other = sown.rows.other.wrapping_add(handful.change.other);
            sown.banked += u32::from(handful.banked);
            sown.fed += u32::from(handful.fed);
            sown.rules |= handful.rules;
            sown.again = handful.again;
            (pit, seeds) = (handful.last, sown.rows.at(handful.last));
            match self.handfuls.set_off_by[usize::from(seeds)] & handful.sets_off {
                0 => return sown,
                RELAY => sown.rules |= Rule::Relay.into(),
                _ => return self.capture(sown, pit),
            }
        }
    }

    /// Makes the capture of a last seed whose pit holds the right count.
    #[inline(always)]
    fn capture(&self, sown: Sown, last: u8) -> Sown {
        let (rules, rows) = (&self.rules, sown.rows);
        let taken = match rules.capture {
            Capture::Opposite => {
                let facing = rows.other & pit_mask(rules.pits - 1 - last);
                if (!rules.capture_empty_opposite && facing == 0)
                    || (rules.capture_after_lap && sown.fed == 0)
                {
                    return sown;
                }
                Rows { own: rows.own & pit_mask(last), other: facing }
            }
            _ => self.chain(rows, last),
        };
        let grand_slam = taken.other == rows.other && taken.other != 0;
        if let Some(guard) = self.guard(taken.other, grand_slam) {
            return Sown { rules: sown.rules | guard.into(), ..sown };
        }
        Sown {
            rows: Rows { own: rows.own - taken.own, other: rows.other - taken.other },
            banked: sown.banked + taken.seeds(),
            again: rules.extra_turn_on_capture,
            rules: sown.rules | Rule::Capture.into(),
            grand_slam,
            ..sown
        }
    }

    /// The seeds of `last` and, with `capture_chain`, of the pits before it that hold a capturing count.
    #[inline]
    fn chain(&self, rows: Rows, last: u8) -> Rows {
        let (rules, mut left, mut pit) = (&self.rules, rows, last);
        loop {
            *(if pit < Rows::LONGEST { &mut left.own } else { &mut left.other }) &= !pit_mask(pit);
            let is_first = pit.is_multiple_of(Rows::LONGEST);
            pit = if is_first { (pit ^ Rows::LONGEST) + rules.pits - 1 } else { pit - 1 };
            let within_reach = !is_first || rules.capture_side == CaptureSide::Any;
            if !(rules.capture_chain && within_reach && rules.capture_counts.has(left.at(pit))) {
                return Rows { own: rows.own - left.own, other: rows.other - left.other };
            }
        }
    }

    /// The key that voids a capture of those opposing seeds.
    #[inline]
    fn guard(&self, haul: u64, grand_slam: bool) -> Option<Rule> {
        let rules = &self.rules;
        let is_alone = |rank| haul != 0 && haul & !pit_mask(rank) == 0;
        let protected = match rules.protected_pit {
            ProtectedPit::None => false,
            ProtectedPit::First => is_alone(0),
            ProtectedPit::Last => is_alone(rules.pits - 1),
        };
        if protected {
            Some(Rule::ProtectedPit)
        } else if rules.protect_full_row && Ranks::filled(haul).len() == rules.pits {
            Some(Rule::ProtectFullRow)
        } else {
            (rules.grand_slam == GrandSlam::NoCapture && grand_slam).then_some(Rule::GrandSlam)
        }
    }
}
