//! Which pits may be played, and why the others may not.

use super::{Feeding, GrandSlam, LoneSeed, Pit, Pits, Position, Sowing};
use crate::games::{Hooks, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    WrongSide,
    EmptyPit,
    /// The opposing row is empty, and this move drops no seed in it.
    DoesNotFeed,
    LoneSeed,
    /// The move would capture every opposing seed.
    GrandSlam,
    /// The last pit is under `last_pit_min`, no exception applies, and another move is left.
    LastPitMin,
    /// The move feeds, but another pit that does holds `best` seeds.
    NotFullest {
        best: u32,
    },
    /// The move feeds `fed` seeds, but another feeds `best`.
    NotMost {
        fed: u32,
        best: u32,
    },
}

impl Refusal {
    pub fn reason(self) -> Reason {
        match self {
            Refusal::WrongSide => Reason::WrongSide,
            Refusal::EmptyPit => Reason::EmptyPit,
            Refusal::DoesNotFeed | Refusal::NotFullest { .. } | Refusal::NotMost { .. } => Reason::Feeding,
            Refusal::LoneSeed => Reason::LoneSeed,
            Refusal::GrandSlam => Reason::GrandSlam,
            Refusal::LastPitMin => Reason::LastPitMin,
        }
    }
}

impl Sowing {
    /// The smallest handful that reaches the opposing row from `pit`.
    pub fn seeds_to_feed(&self, pit: Pit) -> u8 {
        let rules = self.rules();
        let banks = rules.lone_seed == LoneSeed::Banked && pit == self.last_pit(pit.side());
        rules.pits - pit.rank() + u8::from(rules.sow_own_store || banks)
    }

    /// The legal moves. Each step removes pits from what the steps before left, and tells `removed` why.
    #[inline]
    pub(super) fn filter_moves<H: Hooks>(
        &self,
        hooks: &H,
        position: &Position,
        mut removed: impl FnMut(Pit, Refusal),
    ) -> Result<Pits, H::Error> {
        let (rules, mover) = (self.rules(), position.turn);
        let last = self.last_pit(mover);
        let trial = |pit| self.sow(hooks, position, pit, &mut |_| {});
        let mut remove = |left: Pits, pits: Pits, refusal| {
            (left & pits).iter().for_each(|pit| removed(pit, refusal));
            left - pits
        };

        let row = self.row(mover);
        let mut left = remove(row, row - position.filled(row), Refusal::EmptyPit);

        let must_feed = rules.feeding != Feeding::None && position.row_is_empty(!mover);
        if must_feed {
            left = remove(left, those(left, |pit| Ok(trial(pit)?.fed == 0))?, Refusal::DoesNotFeed);
        }

        if rules.lone_seed == LoneSeed::Unplayable && position[last] == 1 {
            left = remove(left, Pits::only(last), Refusal::LoneSeed);
        }

        if matches!(rules.grand_slam, GrandSlam::Forbidden | GrandSlam::LastResort) {
            let slams = those(left, |pit| Ok(trial(pit)?.grand_slam))?;
            if rules.grand_slam == GrandSlam::Forbidden || slams != left {
                left = remove(left, slams, Refusal::GrandSlam);
            }
        }

        let too_few = left.has(last) && u32::from(position[last]) < rules.last_pit_min;
        if too_few && left != Pits::only(last) && !position.unmoved[mover] {
            let captures = rules.last_pit_if_capture && trial(last)?.captured > 0;
            if !captures {
                left = remove(left, Pits::only(last), Refusal::LastPitMin);
            }
        }

        if must_feed && rules.feeding != Feeding::Any {
            let fullest = rules.feeding == Feeding::Fullest;
            let merit =
                |pit| Ok(if fullest { position[pit].into() } else { trial(pit)?.fed.min(rules.pits.into()) });
            let best = left.iter().try_fold(0, |best, pit| Ok(merit(pit)?.max(best)))?;
            for pit in left.iter() {
                let fed = merit(pit)?;
                if fed < best {
                    let refusal =
                        if fullest { Refusal::NotFullest { best } } else { Refusal::NotMost { fed, best } };
                    left = remove(left, Pits::only(pit), refusal);
                }
            }
        }
        Ok(left)
    }
}

fn those<E>(pits: Pits, test: impl Fn(Pit) -> Result<bool, E>) -> Result<Pits, E> {
    pits.iter()
        .try_fold(Pits::NONE, |found, pit| Ok(if test(pit)? { found | Pits::only(pit) } else { found }))
}
