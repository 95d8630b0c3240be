//! What a [`PackedGame`](super::packed_game::PackedGame) asks of the two tuned sowing engines.

use super::random_game::below;
use crate::games::sowing::packed::{Laps, Marks, Packed, Ranks, Rows, Sown, Word};
use crate::games::sowing::{Feeding, GrandSlam, LoneSeed, Moves, Position, Rules, Singles, Sowing};
use crate::games::{Dice, NoHooks, Rule, RuleSet, Side};

/// A position in registers, but for its [`Marks`]. Each pair is the mover's, then the other side's.
#[derive(Clone, Copy)]
pub(super) struct State<W> {
    pub rows: Rows<W>,
    pub stores: (u32, u32),
    pub unmoved: (bool, bool),
    pub turn: Side,
}

impl<W: Word> State<W> {
    pub fn of(position: &Position) -> Self {
        let Position { stores, unmoved, turn, .. } = *position;
        let (stores, unmoved) =
            ((stores[turn].into(), stores[!turn].into()), (unmoved[turn], unmoved[!turn]));
        State { rows: Rows::of(position), stores, unmoved, turn }
    }

    pub fn position(self, Marks { claimed, closed, round }: Marks) -> Position {
        let (turn, mut position) =
            (self.turn, Position { claimed, closed, round, ..Position::empty(self.turn) });
        self.rows.lay(&mut position);
        (position.stores[turn], position.stores[!turn]) = (self.stores.0 as u8, self.stores.1 as u8);
        (position.unmoved[turn], position.unmoved[!turn]) = self.unmoved;
        position
    }
}

pub(super) trait RowEngine {
    type Word: Word;
    type Moves: Copy;
    const HAS_ROUNDS: bool;

    /// Whether it plays every game from that position to its end.
    fn plays_out(&self, plain: &Sowing, start: &Position) -> bool;

    /// The legal moves, and the rules that narrowed the choice.
    fn legal(&self, plain: &Sowing, state: State<Self::Word>, marks: Marks) -> (Self::Moves, RuleSet);

    fn is_empty(moves: Self::Moves) -> bool;

    /// Sows one of those moves, at random.
    fn sow_any(
        &self,
        plain: &Sowing,
        state: State<Self::Word>,
        marks: &mut Marks,
        moves: Self::Moves,
        dice: &mut Dice,
    ) -> Sown<Self::Word>;
}

impl<W: Word> RowEngine for Packed<W> {
    type Word = W;
    type Moves = Ranks;
    const HAS_ROUNDS: bool = false;

    fn plays_out(&self, plain: &Sowing, start: &Position) -> bool {
        plain.rules().rounds == 1 && self.serves(start)
    }

    #[inline(always)]
    fn legal(&self, _: &Sowing, state: State<W>, _: Marks) -> (Ranks, RuleSet) {
        Packed::legal(self, state.rows, state.unmoved.0)
    }

    #[inline(always)]
    fn is_empty(moves: Ranks) -> bool {
        moves.is_empty()
    }

    #[inline(always)]
    fn sow_any(&self, _: &Sowing, state: State<W>, _: &mut Marks, moves: Ranks, dice: &mut Dice) -> Sown<W> {
        self.sow(state.rows, W::choose(moves, |count| below(count.into(), dice) as u8))
    }
}

impl<W: Word> RowEngine for Laps<W> {
    type Word = W;
    type Moves = Moves;
    const HAS_ROUNDS: bool = true;

    fn plays_out(&self, plain: &Sowing, _: &Position) -> bool {
        #[rustfmt::skip]
        let Rules {
            // `Laps` sows neither the swap nor a banked seed.
            pie, lone_seed,
            // `Laps` plays these, and they need nothing that a `State` and its `Marks` lack.
            pits: _, seeds: _, direction: _, sow_own_store: _, extra_turn: _, extra_turn_on_capture: _, skip_origin: _,
            relay: _, nda: _, capture: _, capture_empty_opposite: _, capture_after_lap: _, capture_counts: _,
            capture_chain: _, capture_side: _, protected_pit: _, protect_full_row: _, leave_one: _,
            capture_stops_relay: _, capture_last_seed: _, choose_direction: _, capture_in_passing: _, claim_count: _,
            // `legal` asks the plain engine wherever these may refuse a move.
            grand_slam: _, feeding: _, last_pit_min: _, last_pit_if_capture: _, singles: _,
            // `PackedGame` follows these itself.
            last_pit_first_move: _, empty_row: _, repetition: _, rounds: _,
            // The plain engine applies these, and either ends the round or leaves the position as it is.
            leftovers: _, target: _, draw_above: _, tally_below: _, repetition_waits_for_feeding: _, misere: _,
        } = *plain.rules();
        !pie && lone_seed != LoneSeed::Banked
    }

    #[inline(always)]
    fn legal(&self, plain: &Sowing, state: State<W>, marks: Marks) -> (Moves, RuleSet) {
        let rules = plain.rules();
        if (state.rows.other == W::EMPTY && rules.feeding != Feeding::None)
            || matches!(rules.grand_slam, GrandSlam::Forbidden | GrandSlam::LastResort)
            || (rules.last_pit_min, rules.lone_seed, rules.singles) != (1, LoneSeed::Sown, Singles::Allowed)
        {
            return plainly_legal(plain, &state.position(marks));
        }
        let filled = plain.moves_of(state.rows.own.filled().pits(state.turn));
        if !rules.relays_can_be_endless() {
            return (filled, RuleSet::NONE);
        }
        let endless = self.endless(plain, state.rows, marks, state.turn, filled);
        (filled - endless, Rule::Endless.when(!endless.is_empty()))
    }

    #[inline(always)]
    fn is_empty(moves: Moves) -> bool {
        moves.is_empty()
    }

    #[inline(always)]
    fn sow_any(
        &self,
        plain: &Sowing,
        state: State<W>,
        marks: &mut Marks,
        moves: Moves,
        dice: &mut Dice,
    ) -> Sown<W> {
        self.sow(plain, state.rows, marks, moves.choose(|count| below(count, dice)))
    }
}

#[inline(never)]
fn plainly_legal(plain: &Sowing, position: &Position) -> (Moves, RuleSet) {
    let Ok(legal) = plain.narrowed_moves(&NoHooks, position);
    legal
}
