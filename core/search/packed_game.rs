//! A random sowing game on packed rows: the same moves as a [`Playout`](super::playout::Playout) would make.

use std::hint::select_unpredictable;

use super::random_game::{LONGEST_GAME, Played};
use super::recent::Recent;
use super::row_engine::{RowEngine, State};
use crate::games::sowing::packed::{self, Endings, Marks, Rows};
use crate::games::sowing::{Position, Sowing};
use crate::games::{Dice, Rule, RuleSet, Side};

/// Plays random games from one position, and keeps its buffers between them.
pub(super) struct PackedGame<'a, E: RowEngine> {
    plain: &'a Sowing,
    engine: &'a E,
    endings: Endings,
    start: Position,
    /// The positions up to the start that can come back.
    past: Vec<(Rows<E::Word>, Side)>,
    recent: Recent<(Rows<E::Word>, Side)>,
}

impl<'a, E: RowEngine> PackedGame<'a, E> {
    /// `None` where that engine cannot play the whole game, or the game is over.
    pub fn new(plain: &'a Sowing, engine: &'a E, past: &[Position]) -> Option<Self> {
        let start = *past.last().filter(|start| start.ending.is_none() && engine.plays_out(plain, start))?;
        let recurs = |earlier: &&Position| {
            plain.may_return_to(earlier, &start)
                && (earlier.unmoved, earlier.round) == (start.unmoved, start.round)
        };
        let past =
            past.iter().rev().take_while(recurs).map(|earlier| (Rows::of(earlier), earlier.turn)).collect();
        Some(PackedGame {
            plain,
            engine,
            endings: Endings::new(plain.rules()),
            start,
            past,
            recent: Recent::new(),
        })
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
        let (plain, engine) = (self.plain, self.engine);
        let (mut state, mut marks) = (State::of(&self.start), Marks::of(&self.start));
        let (mut legal, mut narrowing) = engine.legal(plain, state, marks);
        let mut rules = RuleSet::NONE;
        for moves in 1..=LONGEST_GAME {
            let sown = engine.sow_any(plain, state, &mut marks, legal, dice);
            rules |= narrowing | sown.rules | Rule::ExtraTurn.when(sown.again);
            // There is no hook, so banking a seed is irreversible within a round.
            if REPEATS && (sown.banked + sown.yielded > 0 || state.unmoved.0) {
                self.recent.forget();
            }
            let (store, other_store) = (state.stores.0 + sown.banked, state.stores.1 + sown.yielded);
            state = State {
                rows: sown.next_rows(),
                stores: handed(sown.again, store, other_store),
                unmoved: handed(sown.again, false, state.unmoved.1),
                turn: select_unpredictable(sown.again, state.turn, !state.turn),
            };

            let grown = if sown.yielded > 0 { store.max(other_store) } else { store };
            let (unsettled, may_end) = (state, self.endings.may_end(state.rows, grown));
            if may_end && self.endings.passes(state.rows) {
                state = State::of(&Position { turn: !state.turn, ..state.position(marks) });
            }
            let repeated = REPEATS && self.recent.add((state.rows, state.turn), state.rows.digest()) >= limit;
            (legal, narrowing) = engine.legal(plain, state, marks);
            if may_end || repeated || E::is_empty(legal) {
                let past =
                    if repeated { vec![state.position(marks); limit as usize - 1] } else { Vec::new() };
                let (end, shown) = packed::settle(plain, unsettled.position(marks), &past);
                rules |= shown;
                if end.ending.is_some() {
                    return Played { end, moves, rules };
                }
                if E::HAS_ROUNDS && end.round != marks.round {
                    (state, marks) = (State::of(&end), Marks::of(&end));
                    (legal, narrowing) = engine.legal(plain, state, marks);
                    self.recent.forget();
                    self.recent.add((state.rows, state.turn), state.rows.digest());
                }
            }
        }
        Played { end: state.position(marks), moves: LONGEST_GAME, rules }
    }
}

/// A pair for the next side to move, from the mover's part and the other side's.
#[inline]
fn handed<T: Copy>(again: bool, own: T, other: T) -> (T, T) {
    (select_unpredictable(again, own, other), select_unpredictable(again, other, own))
}
