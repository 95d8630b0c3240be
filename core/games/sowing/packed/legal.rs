//! The legal moves, as a set of bits.

use super::{Packed, Ranks, Rows, Word};
use crate::games::sowing::{Feeding, GrandSlam, LoneSeed, Rules, Singles};
use crate::games::{Rule, RuleSet};

impl<W: Word> Packed<W> {
    /// The pits that may be played, and the rules that narrowed the choice. `unmoved` is the mover's.
    #[inline(always)]
    pub fn legal(&self, rows: Rows<W>, unmoved: bool) -> (Ranks, RuleSet) {
        let filled = rows.own.filled();
        if self.needs_trials(rows) {
            self.filter_moves(rows, unmoved)
        } else if self.rules.last_pit_min > 1 || self.rules.lone_seed == LoneSeed::Unplayable {
            let (left, lone) = self.without_lone_seed(rows, filled);
            let (left, short) = self.without_short_last_pit(rows, left, unmoved);
            (left, lone | short)
        } else {
            (filled, RuleSet::NONE)
        }
    }

    /// Whether a row that is not empty has no legal move.
    #[inline]
    pub fn is_stuck(&self, rows: Rows<W>, unmoved: bool) -> bool {
        let may_be = self.needs_trials(rows) || rows.own == W::from(1) << (8 * (self.rules.pits - 1));
        may_be && self.filter_moves(rows, unmoved).0.is_empty()
    }

    #[inline]
    fn must_feed(&self, rows: Rows<W>) -> bool {
        rows.other == W::EMPTY && self.rules.feeding != Feeding::None
    }

    /// Whether the legal moves depend on what a sowing does.
    #[inline]
    pub fn sows_to_tell_legal_moves(&self, rows: Rows<W>) -> bool {
        self.needs_trials(rows) || self.rules.last_pit_if_capture
    }

    /// Whether each move must be looked at in turn, and perhaps sown, to tell if it is legal.
    #[inline]
    fn needs_trials(&self, rows: Rows<W>) -> bool {
        self.must_feed(rows) || self.always_filters
    }

    /// Every step, in the plain engine's order.
    #[inline(never)]
    fn filter_moves(&self, rows: Rows<W>, unmoved: bool) -> (Ranks, RuleSet) {
        let (rules, must_feed) = (&self.rules, self.must_feed(rows));
        let filled = rows.own.filled();
        let ends = |rank| !self.sow(rows, rank).rules.has(Rule::Endless);
        let left = if rules.relays_can_be_endless() { filled.those(ends) } else { filled };
        let endless = Rule::Endless.when(left != filled);
        let left = left.those(|rank| !must_feed || self.sow(rows, rank).fed > 0);
        let (left, lone) = self.without_lone_seed(rows, left);

        let singles = left.those(|rank| rules.singles != Singles::Allowed && rows.at(rank) == 1);
        let single = !singles.is_empty() && (rules.singles == Singles::Never || singles != left);
        let left = if single { left - singles } else { left };

        let gentle = left.those(|rank| !(refuses_slams(rules) && self.sow(rows, rank).grand_slam));
        let slam = gentle != left && (rules.grand_slam == GrandSlam::Forbidden || !gentle.is_empty());
        let (mut left, short) = self.without_short_last_pit(rows, if slam { gentle } else { left }, unmoved);

        if must_feed && rules.feeding != Feeding::Any {
            let merit = |rank| match rules.feeding {
                Feeding::Fullest => rows.at(rank).into(),
                _ => self.sow(rows, rank).fed.min(rules.pits.into()),
            };
            let best = left.iter().map(merit).max();
            left = left.those(|rank| Some(merit(rank)) == best);
        }
        (
            left,
            endless
                | Rule::Feeding.when(must_feed)
                | lone
                | Rule::Singles.when(single)
                | Rule::GrandSlam.when(slam)
                | short,
        )
    }

    #[inline]
    fn without_lone_seed(&self, rows: Rows<W>, left: Ranks) -> (Ranks, RuleSet) {
        let last = self.rules.pits - 1;
        let refused = (self.rules.lone_seed == LoneSeed::Unplayable) & (rows.at(last) == 1) & left.has(last);
        (left - Ranks::only_if(last, refused), Rule::LoneSeed.when(refused))
    }

    #[inline(never)]
    fn captures(&self, rows: Rows<W>, rank: u8) -> bool {
        self.sow(rows, rank).rules.has(Rule::Capture)
    }

    /// The conditions are joined without branches, which random play would mispredict.
    #[inline(always)]
    fn without_short_last_pit(&self, rows: Rows<W>, left: Ranks, unmoved: bool) -> (Ranks, RuleSet) {
        let (rules, last) = (&self.rules, self.rules.pits - 1);
        let excused = rules.last_pit_if_capture && self.captures(rows, last);
        let is_short = left.has(last) & (u32::from(rows.at(last)) < rules.last_pit_min);
        let refused = is_short & (left != Ranks::only_if(last, true)) & !unmoved & !excused;
        (left - Ranks::only_if(last, refused), Rule::LastPitMin.when(refused))
    }
}

#[inline]
pub(super) fn refuses_slams(rules: &Rules) -> bool {
    matches!(rules.grand_slam, GrandSlam::Forbidden | GrandSlam::LastResort)
}
