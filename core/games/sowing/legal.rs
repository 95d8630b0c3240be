//! Which moves may be played, and why the others may not.

use super::{Feeding, GrandSlam, LoneSeed, Move, Moves, Pit, Pits, Position, Singles, Sowing, Way};
use crate::games::{Hooks, Reason, Rule, RuleSet, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    WrongSide,
    EmptyPit,
    /// These two are empty as well, and stay so.
    ClosedPit,
    ClaimedPit,
    /// The relay takes more than [`MAX_HANDFULS`](super::MAX_HANDFULS).
    Endless,
    /// The opposing row is empty, and this move drops no seed in it.
    DoesNotFeed,
    LoneSeed,
    /// The pit holds one seed.
    Single,
    /// `swap`, when it is not in place of North's first move.
    Pie,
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
    #[inline]
    pub fn reason(self) -> Reason {
        match self {
            Refusal::WrongSide => Reason::WrongSide,
            Refusal::EmptyPit | Refusal::ClosedPit | Refusal::ClaimedPit => Reason::EmptyPit,
            Refusal::DoesNotFeed | Refusal::NotFullest { .. } | Refusal::NotMost { .. } => Reason::Feeding,
            Refusal::Endless => Reason::Endless,
            Refusal::LoneSeed => Reason::LoneSeed,
            Refusal::Single => Reason::Singles,
            Refusal::Pie => Reason::Pie,
            Refusal::GrandSlam => Reason::GrandSlam,
            Refusal::LastPitMin => Reason::LastPitMin,
        }
    }
}

impl Sowing {
    /// The fewest seeds that `pit` needs for its first handful to feed the opposing row. `None` where no number can be
    /// given: a hook sows, or every open pit of that row is claimed.
    pub fn seeds_to_feed(&self, position: &Position, origin: Pit, way: Way) -> Option<u8> {
        let (rules, mut pit, mut drops) = (self.rules(), origin, 0);
        while pit.side() == origin.side() || position.claimed.has(pit) {
            let next = Some(self.following(position, pit, way)).filter(|&next| next != origin)?;
            drops += 1 + u8::from(self.has_store_between(position, pit, next, way));
            pit = next;
        }
        let banks = rules.lone_seed == LoneSeed::Banked
            && Move::new(origin, way) == self.last_pit(origin.side()).into();
        let needed = if drops > 1 { drops + u8::from(rules.leave_one) } else { 1 + u8::from(banks) };
        (!self.is_scripted).then_some(needed)
    }

    /// Every move of these pits that can be written.
    #[inline]
    pub fn moves_of(&self, pits: Pits) -> Moves {
        Moves::of(pits, self.rules().choose_direction)
    }

    /// Whether `swap` is legal in an unfinished game.
    #[inline]
    pub fn may_swap(&self, position: &Position) -> bool {
        self.rules().pie && position.turn == Side::Second && position.unmoved == [false, true]
    }

    /// Whether a row that is not empty has a legal move, `swap` aside. Most keys never refuse the last one.
    #[inline]
    pub(super) fn has_move<H: Hooks>(&self, hooks: &H, position: &Position) -> Result<bool, H::Error> {
        let rules = self.rules();
        if self.must_feed(position)
            || rules.lone_seed == LoneSeed::Unplayable
            || rules.singles == Singles::Never
            || rules.grand_slam == GrandSlam::Forbidden
        {
            return Ok(!self.filter_moves(hooks, position, |_, _| {})?.is_empty());
        }
        if rules.relays_can_be_endless() {
            for mv in self.moves_of(position.filled_in_row(position.turn)).iter() {
                if self.endless(hooks, position, Moves::only(mv))?.is_empty() {
                    return Ok(true);
                }
            }
        }
        Ok(!rules.relays_can_be_endless())
    }

    #[inline]
    pub fn must_feed(&self, position: &Position) -> bool {
        self.rules().feeding != Feeding::None && position.row_is_empty(!position.turn)
    }

    /// The legal moves, and the rules that narrowed the choice.
    #[inline]
    pub fn narrowed_moves<H: Hooks>(
        &self,
        hooks: &H,
        position: &Position,
    ) -> Result<(Moves, RuleSet), H::Error> {
        let mut rules = Rule::Feeding.when(self.must_feed(position));
        let moves = self.filter_moves(hooks, position, |moves, refusal| {
            let rule = Rule::of_refusal(refusal.reason());
            rules |= rule.map_or(RuleSet::NONE, |rule| rule.when(!moves.is_empty()));
        })?;
        Ok((moves.with_swap_if(self.may_swap(position)), rules))
    }

    /// The legal moves, `swap` aside. Each step removes moves from what the steps before left, and tells `removed` why.
    #[inline]
    pub(super) fn filter_moves<H: Hooks>(
        &self,
        hooks: &H,
        position: &Position,
        mut removed: impl FnMut(Moves, Refusal),
    ) -> Result<Moves, H::Error> {
        let (rules, mover) = (self.rules(), position.turn);
        let last = Move::from(self.last_pit(mover));
        let seeds = |mv: Move| position[mv.sown_pit()];
        let trial = |mv| self.trial(hooks, position, mv);
        let mut remove = |left: Moves, moves: Moves, refusal| {
            removed(left - (left - moves), refusal);
            left - moves
        };

        let mut left = self.moves_of(self.row(mover));
        left = remove(left, left - self.moves_of(position.filled_in_row(mover)), Refusal::EmptyPit);

        if rules.relays_can_be_endless() {
            left = remove(left, self.endless(hooks, position, left)?, Refusal::Endless);
        }

        let must_feed = self.must_feed(position);
        if must_feed {
            left = remove(left, left.those(|mv| Ok(trial(mv)?.fed == 0))?, Refusal::DoesNotFeed);
        }

        if rules.lone_seed == LoneSeed::Unplayable && seeds(last) == 1 {
            left = remove(left, Moves::only(last), Refusal::LoneSeed);
        }

        if rules.singles != Singles::Allowed {
            let singles = left.those(|mv| Ok(seeds(mv) == 1))?;
            if rules.singles == Singles::Never || singles != left {
                left = remove(left, singles, Refusal::Single);
            }
        }

        if matches!(rules.grand_slam, GrandSlam::Forbidden | GrandSlam::LastResort) {
            let slams = left.those(|mv| Ok(trial(mv)?.grand_slam))?;
            if rules.grand_slam == GrandSlam::Forbidden || slams != left {
                left = remove(left, slams, Refusal::GrandSlam);
            }
        }

        let too_few = left.has(last) && u32::from(seeds(last)) < rules.last_pit_min;
        if too_few && left != Moves::only(last) && !(rules.last_pit_first_move && position.unmoved[mover]) {
            let captures = rules.last_pit_if_capture && trial(last)?.captured > 0;
            if !captures {
                left = remove(left, Moves::only(last), Refusal::LastPitMin);
            }
        }

        if must_feed && rules.feeding != Feeding::Any {
            let fullest = rules.feeding == Feeding::Fullest;
            let merit =
                |mv| Ok(if fullest { seeds(mv).into() } else { trial(mv)?.fed.min(rules.pits.into()) });
            let best = left.iter().try_fold(0, |best, mv| Ok(merit(mv)?.max(best)))?;
            for mv in left.iter() {
                let fed = merit(mv)?;
                if fed < best {
                    let refusal =
                        if fullest { Refusal::NotFullest { best } } else { Refusal::NotMost { fed, best } };
                    left = remove(left, Moves::only(mv), refusal);
                }
            }
        }
        Ok(left)
    }
}
