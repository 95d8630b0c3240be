//! The sowing engine again, tuned for search. A row is one integer with a byte for each pit (the technique known as
//! SWAR, SIMD within a register), so that a sowing is one addition, taken from a table.
//!
//! It serves most keys, where no hook acts in the middle of a move. It reports no events, and leaves the end of a game to the
//! plain engine, to which property tests hold it equal.
//!
//! Here and in search, each function that decides whether a tuned path serves some rules names every key, without
//! `..`. A new key thus does not compile until each of them plays it, or leaves such rules to a slower path.

mod capture;
mod endings;
mod laps;
mod legal;
mod rows;
mod sow;
mod word;

pub use endings::Endings;
pub use laps::{AnyLaps, Laps};
pub use rows::{Marks, Ranks, Rows};
use sow::Handfuls;
pub use sow::Sown;
pub use word::Word;

use super::{
    Capture, CaptureSide, EmptyRow, Feeding, GrandSlam, InPassing, LoneSeed, Move, Pit, Position,
    ProtectedPit, Relay, Rules, Singles, Sowing,
};
use crate::games::family::repeats;
use crate::games::{Family, NoHooks, Rule, RuleSet};

pub struct Packed<W = u64> {
    rules: Rules,
    handfuls: Handfuls<W>,
    pub endings: Endings,
    /// Whether a rule that refuses moves must be looked at in every position.
    always_filters: bool,
}

impl<W: Word> Packed<W> {
    pub(super) fn new(rules: &Rules) -> Option<Self> {
        #[rustfmt::skip]
        let Rules {
            pits,
            // The table has one handful for a pit, while a relay would lift another.
            leave_one,
            // These have no bearing on a move.
            seeds: _, direction: _,
            // The plain engine applies these, when it fills the table of handfuls or ends the game.
            sow_own_store: _, extra_turn: _, skip_origin: _, nda: _, leftovers: _, draw_above: _,
            repetition_waits_for_feeding: _, misere: _,
            // `serves` leaves the swap and closed pits to the slower paths.
            pie: _, rounds: _,
            // These are left to `Laps`.
            choose_direction: false, capture_in_passing: InPassing::None, claim_count: None,
            // `sow.rs` and `capture.rs` play these again.
            relay: Relay::None | Relay::LastPit,
            extra_turn_on_capture: _, capture_empty_opposite: _, capture_after_lap: _, capture_counts: _,
            capture_chain: _, protect_full_row: _, capture_stops_relay: _, capture_last_seed: _,
            capture: Capture::None | Capture::Opposite | Capture::Count | Capture::CountOrOpposite,
            capture_side: CaptureSide::Opponent | CaptureSide::Any,
            protected_pit: ProtectedPit::None | ProtectedPit::First | ProtectedPit::Last,
            // `legal.rs` plays these again.
            last_pit_min: _, last_pit_if_capture: _, last_pit_first_move: _,
            grand_slam: GrandSlam::Allowed | GrandSlam::NoCapture | GrandSlam::Forbidden | GrandSlam::LastResort
                | GrandSlam::FeedAgain,
            singles: Singles::Allowed | Singles::LastResort | Singles::Never,
            feeding: Feeding::None | Feeding::Any | Feeding::Fullest | Feeding::Most,
            lone_seed: LoneSeed::Sown | LoneSeed::Unplayable | LoneSeed::Banked,
            // `may_end` and `play` look out for these endings.
            target: _, tally_below: _, repetition: _,
            empty_row: EmptyRow::EndsOnTurn | EmptyRow::EndsGame | EmptyRow::Passes | EmptyRow::Loses,
        } = *rules else { return None };
        (pits <= W::BYTES && (!leave_one || rules.relay == Relay::None)).then(|| Packed {
            rules: rules.clone(),
            handfuls: Handfuls::new(rules),
            endings: Endings::new(rules),
            always_filters: legal::refuses_slams(rules)
                || rules.relays_can_be_endless()
                || rules.singles != Singles::Allowed,
        })
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether it plays this position, and every later one of the same round.
    #[inline]
    pub fn serves(&self, position: &Position) -> bool {
        position.closed == [0; 2] && (!self.rules.pie || position.unmoved == [false; 2])
    }

    /// The legal moves of an unfinished game.
    #[inline]
    pub fn moves(&self, position: &Position) -> <Sowing as Family>::Moves {
        let (ranks, _) = self.legal(Rows::of(position), position.unmoved[position.turn]);
        ranks.iter().map(|rank| Move::from(Pit::new(position.turn, rank))).collect()
    }

    /// The seeds that a legal move captures.
    #[inline]
    pub fn captured(&self, before: &Position, mv: Move) -> u32 {
        self.sow(Rows::of(before), mv.sown_pit().rank()).captured
    }

    /// Plays a legal move on `after`, a copy of `before`, as `plain` does, which has the same rules. Gives the seeds
    /// captured, and the rules that came into play.
    #[inline(always)]
    pub fn play(
        &self,
        plain: &Sowing,
        before: &Position,
        mv: Move,
        past: &[Position],
        after: &mut Position,
    ) -> (u32, RuleSet) {
        let (mover, sown) = (before.turn, self.sow(Rows::of(before), mv.sown_pit().rank()));
        sown.rows.lay(after);
        after.stores[mover] += sown.banked as u8;
        after.unmoved[mover] = false;
        after.turn = std::hint::select_unpredictable(sown.again, mover, !mover);

        let (rows, mut rules) = (sown.next_rows(), sown.rules | Rule::ExtraTurn.when(sown.again));
        let limit = || plain.repetition_limit().filter(|_| sown.banked == 0);
        let may_return = |earlier: &Position| plain.may_return_to(earlier, before);
        if self.endings.may_end(rows, u32::from(before.stores[mover]) + sown.banked)
            || self.is_stuck(rows, after.unmoved[after.turn])
            || (!past.is_empty() && limit().is_some_and(|limit| repeats(&*after, past, limit, may_return)))
        {
            let (settled, shown) = settle(plain, *after, past);
            (*after, rules) = (settled, rules | shown);
        }
        (sown.captured, rules)
    }
}

impl Packed {
    /// Whether, while both rows hold seeds, the game goes on, any filled pit may be played, and the other row bears on
    /// a move only through the pit that faces its last seed, in a capture that ends the turn.
    pub fn is_simple(&self) -> bool {
        #[rustfmt::skip]
        let Rules {
            relay, extra_turn_on_capture, capture, protected_pit, protect_full_row, grand_slam, last_pit_min, lone_seed,
            tally_below,
            // These shape the mover's handful, whatever the other row holds.
            pits: _, seeds: _, direction: _, sow_own_store: _, extra_turn: _, skip_origin: _, nda: _,
            // These look no further than the facing pit.
            capture_empty_opposite: _, capture_after_lap: _,
            // These do nothing once the keys above are simple.
            capture_counts: _, capture_chain: _, capture_side: _, last_pit_if_capture: _, last_pit_first_move: _,
            // These act only when a row is empty.
            feeding: _, empty_row: _, leftovers: _,
            // The only caller has ruled these out.
            target: _, draw_above: _, repetition: _, repetition_waits_for_feeding: _, rounds: _, misere: _,
            // The caller, `new` or `serves` has ruled these out.
            leave_one: _, choose_direction: _, capture_stops_relay: _, capture_last_seed: _, capture_in_passing: _,
            claim_count: _, singles: _, pie: _,
        } = self.rules;
        !(relay != Relay::None || extra_turn_on_capture || protect_full_row)
            && matches!(capture, Capture::None | Capture::Opposite)
            && protected_pit == ProtectedPit::None
            && grand_slam == GrandSlam::Allowed
            && last_pit_min <= 1
            && matches!(lone_seed, LoneSeed::Sown | LoneSeed::Banked)
            && tally_below.is_none()
    }
}

/// Lets the plain engine make the pass and end the game, if they are due. Tells too which rules that brought into play.
#[inline(never)]
pub fn settle(plain: &Sowing, position: Position, past: &[Position]) -> (Position, RuleSet) {
    let mut rules = RuleSet::NONE;
    let Ok(settled) = plain.settle(&NoHooks, position, past, &mut |event| rules |= RuleSet::of_event(event));
    (settled, rules)
}
