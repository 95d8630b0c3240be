//! A random sowing game on packed rows: the same moves as a [`Playout`](super::playout::Playout) would make.

use std::hint::select_unpredictable;

use super::playout::{LONGEST_GAME, Played, below};
use crate::games::sowing::packed::{self, Packed, Rows};
use crate::games::sowing::{Position, Sowing};
use crate::games::{Dice, Rule, RuleSet, Side};

/// Plays random games from one position, and keeps its buffers between them.
pub(super) struct PackedGame<'a> {
    plain: &'a Sowing,
    packed: &'a Packed,
    start: Position,
    /// The positions up to the start that can come back.
    past: Vec<(Rows, Side)>,
    recent: Recent,
}

/// A position in registers. Each pair is the mover's, then the other side's.
#[derive(Clone, Copy)]
struct State {
    rows: Rows,
    stores: (u32, u32),
    unmoved: (bool, bool),
    turn: Side,
}

impl State {
    fn of(position: &Position) -> State {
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

impl<'a> PackedGame<'a> {
    /// `None` where the rows are too long to pack, or the game is over.
    pub fn new(plain: &'a Sowing, past: &[Position]) -> Option<Self> {
        let start = *past.last().filter(|start| start.ending.is_none())?;
        let recurs = |earlier: &&Position| (earlier.stores, earlier.unmoved) == (start.stores, start.unmoved);
        let past =
            past.iter().rev().take_while(recurs).map(|earlier| (Rows::of(earlier), earlier.turn)).collect();
        Some(PackedGame { plain, packed: plain.packed()?, start, past, recent: Recent::new() })
    }

    pub fn play(&mut self, dice: &mut Dice) -> Played<Position> {
        match self.plain.rules().repetition.filter(|_| !self.plain.rules().sow_own_store) {
            Some(limit) => self.play_out::<true>(dice, limit),
            None => self.play_out::<false>(dice, 0),
        }
    }

    /// With `REPEATS`, a position may end the game when it occurs `limit` times.
    fn play_out<const REPEATS: bool>(&mut self, dice: &mut Dice, limit: u32) -> Played<Position> {
        self.recent.forget();
        self.past.iter().for_each(|&(rows, turn)| _ = self.recent.add(rows, turn));
        let (packed, mut state) = (self.packed, State::of(&self.start));
        let (mut legal, mut narrowing) = packed.legal(state.rows, state.unmoved.0);
        let mut rules = RuleSet::NONE;
        for moves in 1..=LONGEST_GAME {
            let sown = packed.sow(state.rows, legal.nth(below(legal.len().into(), dice) as u8));
            rules |= narrowing | sown.rules | Rule::ExtraTurn.when(sown.again);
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
            let repeated = REPEATS && self.recent.add(state.rows, state.turn) >= limit;
            (legal, narrowing) = packed.legal(state.rows, state.unmoved.0);
            if may_end || repeated || legal.is_empty() {
                let past = if repeated { vec![state.position(); limit as usize - 1] } else { Vec::new() };
                let end = packed::settle(self.plain, unsettled.position(), &past);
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

/// The positions since the last move that cannot be undone.
struct Recent {
    positions: Vec<(Rows, Side)>,
    /// By hash: the last `stretch` that had such a position. It spares nearly every search of `positions`.
    stamps: Box<[u32; 1 << Recent::BITS]>,
    stretch: u32,
}

impl Recent {
    const BITS: u32 = 11;

    fn new() -> Recent {
        Recent { positions: Vec::new(), stamps: Box::new([0; _]), stretch: 0 }
    }

    #[inline]
    fn forget(&mut self) {
        self.positions.clear();
        self.stretch = self.stretch.wrapping_add(1);
    }

    /// Tells how many times the position has now occurred.
    #[inline]
    fn add(&mut self, rows: Rows, turn: Side) -> u32 {
        let hash =
            (rows.own ^ rows.other.rotate_left(4)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - Recent::BITS);
        self.positions.push((rows, turn));
        if std::mem::replace(&mut self.stamps[hash as usize], self.stretch) != self.stretch {
            return 1;
        }
        self.positions.iter().filter(|&&earlier| earlier == (rows, turn)).count() as u32
    }
}
