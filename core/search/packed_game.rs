//! A random sowing game on packed rows: the same moves as a [`Playout`](super::playout::Playout) would make.

use std::hint::select_unpredictable;

use super::random_game::{LONGEST_GAME, Played, below};
use super::recent::Recent;
use crate::games::sowing::packed::{self, Packed, Rows, Word};
use crate::games::sowing::{Position, Rules, Sowing};
use crate::games::{Dice, Rule, RuleSet, Side};

/// Plays random games from one position, and keeps its buffers between them.
pub(super) struct PackedGame<'a, W> {
    plain: &'a Sowing,
    packed: &'a Packed<W>,
    start: Position,
    /// The positions up to the start that can come back.
    past: Vec<(Rows<W>, Side)>,
    recent: Recent<(Rows<W>, Side)>,
}

/// A position in registers. Each pair is the mover's, then the other side's.
#[derive(Clone, Copy)]
struct State<W> {
    rows: Rows<W>,
    stores: (u32, u32),
    unmoved: (bool, bool),
    turn: Side,
}

impl<W: Word> State<W> {
    fn of(position: &Position) -> Self {
        let Position { stores, unmoved, turn, .. } = *position;
        let (stores, unmoved) =
            ((stores[turn].into(), stores[!turn].into()), (unmoved[turn], unmoved[!turn]));
        State { rows: Rows::of(position), stores, unmoved, turn }
    }

    fn position(self) -> Position {
        let (turn, mut position) = (self.turn, Position::empty(self.turn));
        self.rows.lay(&mut position);
        (position.stores[turn], position.stores[!turn]) = (self.stores.0 as u8, self.stores.1 as u8);
        (position.unmoved[turn], position.unmoved[!turn]) = self.unmoved;
        position
    }
}

impl<'a, W: Word> PackedGame<'a, W> {
    /// `None` where the rules are left to the plain engine, or the game is over.
    pub fn new(plain: &'a Sowing, packed: &'a Packed<W>, past: &[Position]) -> Option<Self> {
        #[rustfmt::skip]
        let Rules {
            // `Packed` plays these, and they need nothing that a `State` lacks.
            pits: _, seeds: _, direction: _, sow_own_store: _, extra_turn: _, extra_turn_on_capture: _, skip_origin: _,
            relay: _, nda: _, capture: _, capture_empty_opposite: _, capture_after_lap: _, capture_counts: _,
            capture_chain: _, capture_side: _, protected_pit: _, protect_full_row: _, grand_slam: _, feeding: _,
            last_pit_min: _, last_pit_if_capture: _, lone_seed: _, leave_one: _, capture_stops_relay: _,
            capture_last_seed: _, singles: _,
            // `play_out` follows these itself.
            last_pit_first_move: _, empty_row: _, repetition: _,
            // The plain engine applies these, and either ends the game or leaves the position as it is.
            leftovers: _, target: _, draw_above: _, tally_below: _, repetition_waits_for_feeding: _, misere: _,
            // `Packed` serves only their defaults, and no position before the swap.
            choose_direction: _, capture_in_passing: _, claim_count: _, pie: _,
            // A `State` has no round.
            rounds: 1,
        } = plain.rules() else { return None };
        let start = *past.last().filter(|start| start.ending.is_none() && packed.serves(start))?;
        let recurs =
            |earlier: &&Position| plain.may_return_to(earlier, &start) && earlier.unmoved == start.unmoved;
        let past =
            past.iter().rev().take_while(recurs).map(|earlier| (Rows::of(earlier), earlier.turn)).collect();
        Some(PackedGame { plain, packed, start, past, recent: Recent::new() })
    }

    pub fn play(&mut self, dice: &mut Dice) -> Played<Position> {
        match self.plain.repetition_limit() {
            Some(limit) => self.play_out::<true>(dice, limit),
            None => self.play_out::<false>(dice, 0),
        }
    }

    /// With `REPEATS`, a position may end the game when it occurs `limit` times.
    fn play_out<const REPEATS: bool>(&mut self, dice: &mut Dice, limit: u32) -> Played<Position> {
        self.recent.begin_game();
        self.past.iter().for_each(|&(rows, turn)| _ = self.recent.add((rows, turn), rows.digest()));
        let (packed, mut state) = (self.packed, State::of(&self.start));
        let (mut legal, mut narrowing) = packed.legal(state.rows, state.unmoved.0);
        let mut rules = RuleSet::NONE;
        for moves in 1..=LONGEST_GAME {
            let sown = packed.sow(state.rows, W::choose(legal, |count| below(count.into(), dice) as u8));
            rules |= narrowing | sown.rules | Rule::ExtraTurn.when(sown.again);
            // There is one round and no hook, so banking a seed is irreversible.
            if REPEATS && (sown.banked > 0 || state.unmoved.0) {
                self.recent.forget();
            }
            let store = state.stores.0 + sown.banked;
            state = State {
                rows: sown.next_rows(),
                stores: handed(sown.again, store, state.stores.1),
                unmoved: handed(sown.again, false, state.unmoved.1),
                turn: select_unpredictable(sown.again, state.turn, !state.turn),
            };

            let (unsettled, may_end) = (state, packed.may_end(state.rows, store));
            if may_end && packed.passes(state.rows) {
                rules |= Rule::Pass.into();
                state = State::of(&Position { turn: !state.turn, ..state.position() });
            }
            let repeated = REPEATS && self.recent.add((state.rows, state.turn), state.rows.digest()) >= limit;
            (legal, narrowing) = packed.legal(state.rows, state.unmoved.0);
            if may_end || repeated || legal.is_empty() {
                let past = if repeated { vec![state.position(); limit as usize - 1] } else { Vec::new() };
                let (end, _) = packed::settle(self.plain, unsettled.position(), &past);
                if end.ending.is_some() {
                    return Played { end, moves, rules };
                }
            }
        }
        Played { end: state.position(), moves: LONGEST_GAME, rules }
    }
}

/// A pair for the next side to move, from the mover's part and the other side's.
#[inline]
fn handed<T: Copy>(again: bool, own: T, other: T) -> (T, T) {
    (select_unpredictable(again, own, other), select_unpredictable(again, other, own))
}
