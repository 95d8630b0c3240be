//! What follows from the keys: which rules can come into play, and which values are probably not meant.
//!
//! A rule can come into play if it does in some position that has the variant's number of seeds.

use super::{
    Capture, CaptureSide, Counts, EmptyRow, Feeding, GrandSlam, InPassing, KEYS, Leftovers, LoneSeed, Nda,
    ProtectedPit, Relay, Rules, Singles, Target,
};
use crate::games::keys::{Conflict, Key, Keyed, Setup};
use crate::games::{End, FixedRule, Hook};
use crate::text::{Arg, msg};

impl Rules {
    /// The seeds that the variant is played with.
    pub(super) fn stock(&self, setup: &Setup) -> u32 {
        setup.stock.unwrap_or_else(|| self.total())
    }

    /// The smallest handful that comes back to its own pit. In later rounds, only two pits may be open.
    pub(super) fn lap(&self) -> u32 {
        let open = if self.rounds > 1 { 2 } else { 2 * u32::from(self.pits) };
        open + u32::from(self.sow_own_store)
    }

    pub(super) fn can_repeat(&self, setup: &Setup) -> bool {
        self.positions_can_repeat() || setup.has(Hook::Sow)
    }

    pub(super) fn has_several_moves(&self) -> bool {
        self.pits > 1 || self.choose_direction
    }

    /// Whether each move is one handful, sown the usual way, that leaves a seed in every pit that it passes. Much can be
    /// ruled out only then.
    fn sows_plainly(&self, setup: &Setup) -> bool {
        !(self.choose_direction || self.can_empty_a_sown_pit(setup))
    }

    /// Whether a pit that the hand has passed can be empty when the last seed falls.
    pub(super) fn can_empty_a_sown_pit(&self, setup: &Setup) -> bool {
        self.relay != Relay::None || self.can_miss_a_pit(setup) || self.choose_direction
    }

    /// The same, for another cause than a relay or the way round.
    fn can_miss_a_pit(&self, setup: &Setup) -> bool {
        self.captures_in_passing(setup) || self.claims(setup) || self.rounds > 1 || setup.has(Hook::Sow)
    }

    pub(super) fn least_count(&self) -> u32 {
        self.capture_counts.iter().next().map_or(0, u32::from)
    }

    /// Whether the last seed is always alone when the capture is tried, because a relay goes on from any other pit.
    fn ends_alone(&self, setup: &Setup) -> bool {
        self.relay == Relay::LastPit && !self.capture_stops_relay && !setup.has(Hook::Sow)
    }

    pub(super) fn lands_on_a_count(&self, setup: &Setup) -> bool {
        !self.ends_alone(setup) || self.capture_counts.has(1)
    }

    /// Whether a pit that the last seed would capture by count has been captured in passing first.
    pub(super) fn passing_comes_first(&self, setup: &Setup) -> bool {
        let relays_on = self.relay != Relay::None && !self.capture_stops_relay;
        relays_on && self.capture_in_passing != InPassing::None && !setup.has(Hook::Sow)
    }

    /// Whether the pit before the last seed's has always been emptied, if it came to a count.
    pub(super) fn passing_breaks_chains(&self, setup: &Setup) -> bool {
        let leaves_a_count = self.leave_one && self.capture_counts.has(1);
        self.capture.by_count() && self.captures_in_passing(setup) && !leaves_a_count && !setup.has(Hook::Sow)
    }

    /// Whether a last seed can both capture by count and start a relay, or be captured in passing.
    pub(super) fn capture_competes_with_relay(&self, setup: &Setup) -> bool {
        let least = if self.relay == Relay::LastPit && !self.captures_in_passing(setup) { 2 } else { 1 };
        self.capture_counts.iter().any(|count| (least..=self.stock(setup)).contains(&count.into()))
    }

    pub(super) fn captures_by_count(&self, setup: &Setup) -> bool {
        self.capture.by_count()
            && self.least_count() <= self.stock(setup)
            && self.lands_on_a_count(setup)
            && !self.passing_comes_first(setup)
    }

    pub(super) fn captures_in_passing(&self, setup: &Setup) -> bool {
        self.capture_in_passing != InPassing::None && self.least_count() <= self.stock(setup)
    }

    pub(super) fn claims(&self, setup: &Setup) -> bool {
        self.pits > 1 && self.claim_count.is_some_and(|count| count <= self.stock(setup))
    }

    /// A row of one pit gets a last seed only from a handful that comes back to it.
    pub(super) fn can_land_at_home(&self, setup: &Setup) -> bool {
        let skips_origin = self.skip_origin || self.nda != Nda::None;
        self.pits > 1 || self.relay != Relay::None || !skips_origin || setup.has(Hook::Sow)
    }

    pub(super) fn captures_opposite(&self, setup: &Setup) -> bool {
        let counts_lone_seeds = self.capture_side == CaptureSide::Any && self.capture_counts.has(1);
        let is_taken_by_count =
            self.capture.by_count() || (self.capture_in_passing != InPassing::None && !setup.has(Hook::Sow));
        self.capture.by_opposite()
            && self.can_land_at_home(setup)
            && !(counts_lone_seeds && is_taken_by_count)
    }

    /// Whether a sowing can capture pits, which the guards then judge.
    pub(super) fn captures_pits(&self, setup: &Setup) -> bool {
        self.captures_opposite(setup)
            || self.captures_by_count(setup)
            || self.capture == Capture::Beyond
            || setup.has(Hook::Capture)
    }

    /// Whether a move can capture for the mover. An nda's last seed is a capture too.
    pub(super) fn captures_seeds(&self, setup: &Setup) -> bool {
        let passes_to_mover =
            self.capture_in_passing == InPassing::Sower || self.capture_side == CaptureSide::Any;
        self.captures_pits(setup)
            || self.nda != Nda::None
            || self.claims(setup)
            || (self.captures_in_passing(setup) && passes_to_mover)
            || setup.has(Hook::Sow)
    }

    pub(super) fn fills_stores(&self, setup: &Setup) -> bool {
        self.sow_own_store
            || (self.lone_seed == LoneSeed::Banked && self.singles != Singles::Never)
            || self.captures_seeds(setup)
            || self.captures_in_passing(setup)
            || self.rounds > 1
    }

    /// Whether a capture by count can take as many pits as a row has.
    pub(super) fn takes_several_pits(&self, setup: &Setup) -> bool {
        (self.capture_chain && !self.passing_breaks_chains(setup))
            || self.pits == 1
            || setup.has(Hook::Capture)
    }

    pub(super) fn can_capture_full_row(&self, setup: &Setup) -> bool {
        let has_enough_seeds = self.stock(setup) >= u32::from(self.pits) * self.least_count();
        self.pits == 1
            || setup.has(Hook::Capture)
            || (self.captures_by_count(setup) && self.takes_several_pits(setup) && has_enough_seeds)
    }

    /// Whether an earlier guard voids every capture from a row of one pit.
    pub(super) fn guards_a_lone_pit(&self) -> bool {
        self.protect_full_row || self.protected_pit != ProtectedPit::None
    }

    /// Whether a capture can take every opposing seed and not be void already. When it takes a single opposing pit, the
    /// sowing must have left all the others empty.
    pub(super) fn can_capture_every_seed(&self, setup: &Setup) -> bool {
        // A relay lifts no two pits running, so it leaves seeds in two pits of a longer row.
        let can_clear_row = self.pits == 1 || (self.relay == Relay::LastPit && self.pits <= 3);
        let can_clear_row = can_clear_row || self.relay == Relay::NextPit || self.can_miss_a_pit(setup);
        let takes_only_lone_seeds =
            self.ends_alone(setup) || self.capture_counts.iter().all(|count| count == 1);
        match self.capture {
            _ if can_clear_row || setup.has(Hook::Capture) => true,
            // A lap leaves a seed in every opposing pit.
            Capture::Opposite => !self.capture_after_lap,
            Capture::Beyond | Capture::CountOrOpposite => true,
            Capture::Count if self.capture_chain => true,
            // That row would have been empty before the move.
            Capture::Count if takes_only_lone_seeds && self.empty_row == EmptyRow::EndsGame => false,
            // The only pit that is reached without sowing another is the first.
            Capture::Count => self.protected_pit != ProtectedPit::First || self.choose_direction,
            Capture::None => false,
        }
    }

    /// The opponent's first pit faces the mover's last. After a lap, that one is empty only if the handful came from it
    /// and is sown in it again.
    pub(super) fn can_capture_protected_pit(&self, setup: &Setup) -> bool {
        let needs_the_origin =
            self.capture == Capture::Opposite && self.capture_after_lap && self.sows_plainly(setup);
        let skips_origin = self.skip_origin || self.nda != Nda::None;
        !(self.protected_pit == ProtectedPit::First && needs_the_origin && skips_origin)
            || setup.has(Hook::Capture)
    }

    /// From a row of one pit every seed crosses over, unless it goes to the store.
    pub(super) fn can_fail_to_feed(&self, setup: &Setup) -> bool {
        self.pits > 1
            || setup.has(Hook::Sow)
            || self.choose_direction
            || self.sow_own_store
            || self.lone_seed == LoneSeed::Banked
    }

    fn refuses_a_lone_seed(&self) -> bool {
        self.lone_seed == LoneSeed::Unplayable || self.singles == Singles::Never
    }

    pub(super) fn refuses_short_last_pit(&self) -> bool {
        let fewest_playable = if self.refuses_a_lone_seed() { 2 } else { 1 };
        self.has_several_moves() && self.last_pit_min > fewest_playable
    }

    /// Whether the smallest handful that captures from the last pit is under `last_pit_min`.
    pub(super) fn short_last_pit_can_capture(&self, setup: &Setup) -> bool {
        let (pits, store) = (u32::from(self.pits), u32::from(self.sow_own_store));
        let to_other_row = if self.sow_own_store || self.lone_seed != LoneSeed::Sown { 2 } else { 1 };
        let smallest = if setup.has(Hook::Sow) {
            1
        } else if setup.has(Hook::Capture)
            || self.captures_by_count(setup)
            || self.capture == Capture::Beyond
            || self.can_miss_a_pit(setup)
        {
            to_other_row
        } else if self.captures_opposite(setup) {
            // It comes round to the mover's first pit, or to the second if the first faces the protected one.
            let round = store + pits + 1 + u32::from(self.protected_pit == ProtectedPit::Last);
            if self.relay == Relay::None { round + u32::from(self.leave_one) } else { to_other_row }
        } else {
            2 * pits
        };
        smallest < self.last_pit_min && smallest < self.stock(setup)
    }

    /// Whether `tally_below` is so low that the game has always ended on an empty row before.
    pub(super) fn ends_before_tally(&self) -> bool {
        let fewest_in_play = if self.empty_row == EmptyRow::EndsGame { 2 } else { 1 };
        self.tally_below.is_some_and(|least| least <= fewest_in_play)
    }

    /// Whether the game can end by `tally_below`.
    pub(super) fn runs_low(&self, setup: &Setup) -> bool {
        let is_reached = |least| self.fills_stores(setup) || self.stock(setup) < least;
        self.tally_below.is_some_and(is_reached) && !self.ends_before_tally()
    }

    /// Whether the game can go on with so few seeds that none of them reaches an empty opposing row.
    fn can_starve(&self, setup: &Setup) -> bool {
        let (pits, store) = (u32::from(self.pits), u32::from(self.sow_own_store));
        let banked = u32::from(!self.sow_own_store && self.lone_seed == LoneSeed::Banked);
        let most_that_stay = match self.claims(setup) || setup.has(Hook::Sow) {
            true => u32::MAX,
            false => pits * (pits - 1) / 2 + pits * (store + u32::from(self.leave_one)) + banked,
        };
        let fewest_in_play =
            if self.fills_stores(setup) { self.tally_below.unwrap_or(0) } else { self.stock(setup) };
        self.feeding != Feeding::None
            && self.empty_row != EmptyRow::EndsGame
            && fewest_in_play.max(1) <= most_that_stay
    }

    /// Whether a side that has seeds can be left without a legal move.
    fn can_be_stuck(&self, setup: &Setup) -> bool {
        let slams = self.grand_slam == GrandSlam::Forbidden
            && self.captures_pits(setup)
            && self.can_capture_every_seed(setup)
            && (self.pits > 1 || !self.guards_a_lone_pit());
        let has_only_a_lone_seed = self.lone_seed == LoneSeed::Unplayable && !self.choose_direction;
        self.can_starve(setup)
            || slams
            || has_only_a_lone_seed
            || self.singles == Singles::Never
            || self.relays_can_be_endless()
    }

    /// Whether the game can be counted while a row has seeds.
    pub(super) fn counts_with_seeds_left(&self, setup: &Setup) -> bool {
        matches!(self.empty_row, EmptyRow::EndsOnTurn | EmptyRow::EndsGame)
            || self.can_be_stuck(setup)
            || self.runs_low(setup)
            || (self.repetition.is_some() && self.can_repeat(setup))
            || setup.has(Hook::Finish)
    }

    /// Whether a count can leave both sides with more than `limit` seeds. With no seed in the stores, that takes an
    /// ending at which both rows are well filled.
    pub(super) fn both_can_exceed(&self, limit: u32, setup: &Setup) -> bool {
        let is_stuck_on_enough = self.lone_seed == LoneSeed::Unplayable && limit == 0
            || self.singles == Singles::Never
            || self.relays_can_be_endless();
        let ends_on_two_rows = self.repetition.is_some()
            || self.runs_low(setup)
            || setup.has(Hook::Finish)
            || is_stuck_on_enough;
        self.fills_stores(setup) || (ends_on_two_rows && self.leftovers != Leftovers::Uncounted)
    }

    /// Whether a count can have a winner. Once every seed is in the stores, the side that is ahead has a majority.
    pub(super) fn count_can_be_won(&self, setup: &Setup) -> bool {
        let majority_wins = self.target_seeds().is_some_and(|target| target <= self.stock(setup) / 2 + 1);
        !majority_wins || self.counts_with_seeds_left(setup) || setup.has(Hook::Bonus)
    }

    pub(super) fn is_ever_counted(&self, setup: &Setup) -> bool {
        self.empty_row == EmptyRow::Passes || self.counts_with_seeds_left(setup)
    }

    /// The endings that can fall on the same move and that give different results, the one that holds first.
    pub fn rival_endings(&self, setup: &Setup) -> Vec<End> {
        let has_target =
            self.target != Target::None && self.idle_keys(setup).iter().all(|idle| idle.key != KEYS.target);
        let endings = [
            (End::Target, has_target),
            (End::EmptyRow, self.empty_row == EmptyRow::Loses),
            (End::TallyBelow, self.runs_low(setup)),
        ];
        endings.into_iter().filter_map(|(end, occurs)| occurs.then_some(end)).collect()
    }

    pub(in crate::games) fn fixed_rules(&self, setup: &Setup) -> Vec<FixedRule> {
        let rules = [
            (FixedRule::Sow, true),
            (FixedRule::Endless, self.relays_can_be_endless()),
            (FixedRule::NoMove, self.can_be_stuck(setup)),
            (FixedRule::LargerStore, self.is_ever_counted(setup)),
            (FixedRule::EndingOrder, self.rival_endings(setup).len() > 1),
        ];
        rules.into_iter().filter_map(|(rule, applies)| applies.then_some(rule)).collect()
    }

    pub(in crate::games) fn figures(&self) -> Vec<(&'static str, Arg)> {
        // After a relay the last seed is alone, and the other counts serve only to go on with a chain.
        let is_alone = self.ends_alone(&Setup::default()) && self.capture_counts.has(1);
        let landing = if is_alone { Counts::from_iter([1]) } else { self.capture_counts };
        vec![
            ("total", self.total().into()),
            ("lap", (2 * self.pits).into()),
            ("goal", self.target_seeds().unwrap_or(0).into()),
            ("landing_counts", landing.words()),
            ("counts", self.capture_counts.words()),
        ]
    }

    /// Only the drawing depends on `direction`.
    pub(in crate::games) fn is_untestable(key: &Key) -> bool {
        key == KEYS.direction
    }

    pub(in crate::games) fn doubts(&self, setup: &Setup) -> Vec<Conflict> {
        /// Rows this short can be empty in every position of a loop.
        const TINY_ROW: u8 = 2;
        let mut doubts = Vec::new();
        let total = self.stock(setup);
        let (majority, own_start) = (total / 2 + 1, total != self.total());
        let mut doubt = |keys: &[&Key], message| doubts.push(Conflict::new(keys, message));
        let sizes = [KEYS.target, KEYS.seeds, KEYS.pits];
        match self.target_seeds() {
            Some(target) if target < majority => {
                doubt(&sizes, msg!("doubt-low-target", target, total, majority, own_start))
            }
            Some(target) if target > total || (self.target == Target::Majority && target > majority) => {
                let is_beyond = target > total;
                doubt(&sizes, msg!("doubt-high-target", target, total, majority, own_start, is_beyond))
            }
            _ => {}
        }
        if self.positions_can_repeat() && self.repetition.is_none() {
            doubt(&[KEYS.repetition, KEYS.choose_direction, KEYS.sow_own_store], msg!("doubt-endless"));
        } else if self.positions_can_repeat() && self.repetition_waits_for_feeding && self.pits <= TINY_ROW {
            doubt(&[KEYS.repetition_waits_for_feeding, KEYS.pits], msg!("doubt-endless-feeding"));
        }
        doubts
    }
}
