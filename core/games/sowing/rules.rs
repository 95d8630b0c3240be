//! The keys of the sowing games. `docs/sowing.md` gives their meaning.

use super::values::*;
use crate::games::Hook;
use crate::games::keys::{Conflict, UNBOUNDED, keys};
use crate::text::msg;

/// The most seeds that a game or a position may have.
pub const MAX_SEEDS: u32 = 255;

keys! {
    pub struct Rules where |rules, setup| {
        Board {
            pits in 1..=12: u8 = 6, easy 1;
            seeds in 1..=127: u8 = 4, easy 2;
        }
        Sowing {
            direction: Direction = Direction::Counterclockwise, easy 3;
            sow_own_store: bool = false;
            extra_turn: bool = false, easy 5;
            extra_turn_on_capture: bool = false, easy 7,
                needs capture => rules.captures_seeds(setup);
            // An nda takes over from the first handful that would come back to its pit, and skips that pit.
            skip_origin: bool = false,
                needs nda => rules.nda == Nda::None,
                needs seeds => rules.stock(setup) >= rules.lap(),
                plays_as rules.nda != Nda::None;
            relay: Relay = Relay::None, easy 6;
            nda: Nda = Nda::None,
                needs seeds => rules.stock(setup) >= 2 * u32::from(rules.pits);
            leave_one: bool = false, easy 11;
            choose_direction: bool = false, easy 8;
        }
        Capturing {
            capture: Capture = Capture::None,
                value_needs relay => rules.capture != Capture::Count || rules.lands_on_a_count(setup),
                value_needs capture_in_passing => rules.capture != Capture::Count || !rules.passing_comes_first(setup),
                value_needs capture_counts => rules.capture != Capture::Count || rules.captures_by_count(setup),
                value_needs pits => rules.capture != Capture::Opposite || rules.can_land_at_home(setup),
                value_needs capture_in_passing => rules.capture != Capture::Opposite || rules.captures_opposite(setup);
            capture_empty_opposite: bool = false,
                needs capture => rules.captures_opposite(setup),
                needs capture_last_seed => rules.capture_last_seed,
                needs capture_after_lap => !rules.capture_after_lap || rules.can_empty_a_sown_pit(setup),
                needs pits => rules.pits > 1 || rules.can_empty_a_sown_pit(setup);
            capture_after_lap: bool = false,
                needs capture => rules.captures_opposite(setup),
                needs pits => rules.pits > 1 || rules.claim_count.is_some() || setup.has(Hook::Sow);
            capture_last_seed: bool = true, implied true,
                needs capture => rules.captures_opposite(setup);
            capture_counts in 1..=255: Counts = Counts::from_iter([2, 3]), easy 4, implied true,
                needs capture => rules.capture.by_count() || rules.capture_in_passing != InPassing::None,
                value_needs relay => rules.lands_on_a_count(setup) || rules.captures_in_passing(setup),
                value_needs seeds => rules.least_count() <= rules.stock(setup);
            capture_chain: bool = true,
                needs capture => rules.captures_by_count(setup) || rules.capture == Capture::Beyond,
                needs pits => rules.pits > 1 || rules.capture_side == CaptureSide::Any,
                needs capture_counts => rules.capture == Capture::Beyond || rules.stock(setup) >= 2 * rules.least_count(),
                needs capture_in_passing => !rules.passing_breaks_chains(setup),
                plays_as !rules.passing_breaks_chains(setup);
            capture_side: CaptureSide = CaptureSide::Opponent, implied true,
                needs capture => rules.captures_by_count(setup)
                    || rules.capture == Capture::Beyond
                    || rules.captures_in_passing(setup);
            capture_stops_relay: bool = false,
                needs relay => rules.relay != Relay::None,
                needs capture => rules.capture.by_count(),
                needs capture_counts => rules.capture_competes_with_relay(setup);
            capture_in_passing: InPassing = InPassing::None,
                needs capture_counts => rules.least_count() <= rules.stock(setup);
            claim_count in 1..=255: Option<u32> = None,
                needs pits => rules.pits > 1,
                value_needs seeds => rules.claim_count.is_none() || rules.claims(setup);
            protected_pit: ProtectedPit = ProtectedPit::None,
                needs capture => rules.captures_pits(setup),
                value_needs capture_after_lap => rules.can_capture_protected_pit(setup);
            protect_full_row: bool = false,
                needs capture => rules.captures_pits(setup),
                needs protected_pit => rules.pits > 1 || rules.protected_pit == ProtectedPit::None,
                needs capture_chain => rules.capture != Capture::Count || rules.takes_several_pits(setup),
                needs capture => rules.can_capture_full_row(setup);
            grand_slam: GrandSlam = GrandSlam::Allowed,
                needs capture => rules.captures_pits(setup),
                needs pits => rules.pits > 1 || !rules.guards_a_lone_pit(),
                needs capture_after_lap => rules.capture != Capture::Opposite || rules.can_capture_every_seed(setup),
                needs capture_chain => rules.can_capture_every_seed(setup),
                value_needs pits => rules.has_several_moves() || rules.grand_slam != GrandSlam::LastResort,
                value_needs extra_turn_on_capture => rules.grand_slam != GrandSlam::FeedAgain || !rules.extra_turn_on_capture;
        }
        LegalMoves {
            feeding: Feeding = Feeding::None,
                needs empty_row => rules.empty_row != EmptyRow::EndsGame,
                needs pits => rules.can_fail_to_feed(setup);
            last_pit_min in 1..=UNBOUNDED: u32 = 1,
                needs pits => rules.has_several_moves(),
                value_needs lone_seed => rules.last_pit_min != 2 || rules.lone_seed != LoneSeed::Unplayable,
                value_needs singles => rules.last_pit_min != 2 || rules.singles != Singles::Never;
            last_pit_if_capture: bool = false,
                needs last_pit_min => rules.refuses_short_last_pit(),
                needs capture => rules.captures_seeds(setup),
                needs last_pit_min => rules.short_last_pit_can_capture(setup);
            last_pit_first_move: bool = false,
                needs last_pit_min => rules.refuses_short_last_pit();
            lone_seed: LoneSeed = LoneSeed::Sown,
                needs singles => rules.singles != Singles::Never;
            singles: Singles = Singles::Allowed, easy 12,
                value_needs pits => rules.pits > 1 || rules.singles != Singles::LastResort;
            pie: bool = false, easy 13;
        }
        Ending {
            empty_row: EmptyRow = EmptyRow::EndsOnTurn;
            leftovers: Leftovers = Leftovers::Owner,
                needs empty_row => rules.counts_with_seeds_left(setup);
            target in 1..=UNBOUNDED: Target = Target::None,
                needs capture => rules.fills_stores(setup),
                value_needs seeds => rules.target_seeds().is_none_or(|target| target <= rules.stock(setup));
            draw_above in 0..=UNBOUNDED: Option<u32> = None,
                needs empty_row => rules.is_ever_counted(setup),
                needs target => rules.count_can_be_won(setup),
                value_needs seeds => rules.draw_above.is_none_or(|limit| 2 * (limit + 1) < rules.stock(setup)),
                value_needs capture => rules.draw_above.is_none_or(|limit| rules.both_can_exceed(limit, setup));
            tally_below in 0..=UNBOUNDED: Option<u32> = None,
                value_needs empty_row => !rules.ends_before_tally(),
                value_needs capture => rules.tally_below.is_none() || rules.runs_low(setup);
            repetition in 2..=UNBOUNDED: Option<u32> = Some(3),
                needs sow_own_store => rules.can_repeat(setup),
                plays_as None;
            repetition_waits_for_feeding: bool = false,
                needs sow_own_store => rules.can_repeat(setup),
                needs repetition => rules.repetition.is_some(),
                needs empty_row => rules.empty_row != EmptyRow::EndsGame;
            rounds in 1..=99: u8 = 1, easy 10,
                needs empty_row => rules.is_ever_counted(setup);
            misere: bool = false, easy 9;
        }
    }
}

impl Rules {
    /// The seeds on the board at the start.
    pub fn total(&self) -> u32 {
        2 * u32::from(self.pits) * u32::from(self.seeds)
    }

    /// The store that wins at once.
    #[inline]
    pub fn target_seeds(&self) -> Option<u32> {
        match self.target {
            Target::None => None,
            Target::Majority => Some(self.total() / 2 + 1),
            Target::Seeds(seeds) => Some(seeds),
        }
    }

    /// Whether the keys let a position occur twice in a game. A sown store rules that out if there is one way round:
    /// seeds only move forwards along a row, and a handful cannot leave the row without dropping a seed in the store.
    #[inline]
    pub fn positions_can_repeat(&self) -> bool {
        !self.sow_own_store || self.choose_direction
    }

    /// Whether positions tell who has not moved yet.
    #[inline]
    pub fn minds_first_moves(&self) -> bool {
        self.last_pit_first_move || self.pie
    }

    /// Whether seeds can be captured before the last one falls.
    pub fn captures_while_sowing(&self) -> bool {
        self.capture_in_passing != InPassing::None || self.claim_count.is_some() || self.nda != Nda::None
    }

    /// Whether the keys let a move capture anything.
    pub fn captures(&self) -> bool {
        self.capture != Capture::None || self.captures_while_sowing()
    }

    /// Whether a relay can go on for ever.
    #[inline]
    pub fn relays_can_be_endless(&self) -> bool {
        self.relay != Relay::None && !self.sow_own_store
    }

    pub(super) fn check(&self) -> Result<(), Conflict> {
        if self.total() > MAX_SEEDS {
            let message =
                msg!("rules-too-many-seeds", pits = self.pits, seeds = self.seeds, total = self.total());
            return Err(Conflict::new(&[KEYS.seeds, KEYS.pits], message));
        }
        if self.extra_turn && !self.sow_own_store {
            return Err(Conflict::new(&[KEYS.extra_turn, KEYS.sow_own_store], msg!("rules-needs-store")));
        }
        let (nda, store) = ((KEYS.nda, self.nda != Nda::None), (KEYS.sow_own_store, self.sow_own_store));
        let rounds = (KEYS.rounds, self.rounds > 1);
        let exclusions = [
            [nda, store],
            [nda, (KEYS.relay, self.relay != Relay::None)],
            [nda, (KEYS.leave_one, self.leave_one)],
            [nda, (KEYS.choose_direction, self.choose_direction)],
            [nda, (KEYS.capture_in_passing, self.capture_in_passing != InPassing::None)],
            [nda, (KEYS.claim_count, self.claim_count.is_some())],
            [nda, rounds],
            [(KEYS.relay, self.relay == Relay::NextPit), store],
            [(KEYS.capture, self.capture == Capture::Beyond), store],
            [(KEYS.leftovers, self.leftovers == Leftovers::Uncounted), rounds],
        ];
        match exclusions.into_iter().find(|[(_, one), (_, other)]| *one && *other) {
            Some([(key, _), (other, _)]) => {
                Err(Conflict::new(&[key, other], msg!("rules-exclusive", key = key.name, other = other.name)))
            }
            None => Ok(()),
        }
    }
}
