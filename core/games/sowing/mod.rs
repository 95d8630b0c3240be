//! The sowing games: Kalah, Awalé, Congklak and Songo are four sets of values for the same keys.

mod capture;
mod effects;
mod ending;
mod event;
mod legal;
mod notation;
pub mod packed;
mod pit;
mod position;
mod rules;
mod sow;

use std::fmt;
use std::sync::{Arc, OnceLock};

use arrayvec::ArrayVec;
pub use event::{Again, Event, Guard, Miss, Taken};
pub use legal::Refusal;
use packed::Packed;
pub use pit::{MAX_PITS, Pit, Pits};
pub use position::Position;
pub use rules::*;

use super::keys::Conflict;
use super::{Board, Family, Hook, Hooks, NoHooks, Outcome, Score, Side, Transition};
use crate::games;
use crate::text::Message;

/// The sowing engine, under rules that go together.
#[derive(Clone)]
pub struct Sowing(Arc<(Rules, OnceLock<Option<Packed>>)>);

impl fmt::Debug for Sowing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.rules().fmt(f)
    }
}

impl Sowing {
    pub fn new(rules: Rules) -> Result<Sowing, Conflict> {
        rules.check()?;
        Ok(Sowing::under(rules))
    }

    fn under(rules: Rules) -> Sowing {
        Sowing(Arc::new((rules, OnceLock::new())))
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.0.0
    }

    /// The tuned engine for these rules, if there is one. Its tables are made at first use.
    #[inline]
    pub fn packed(&self) -> Option<&Packed> {
        self.0.1.get_or_init(|| Packed::new(self.rules())).as_ref()
    }

    /// A side's pits, in sowing order.
    #[inline]
    pub fn row(&self, side: Side) -> Pits {
        Pits::row(side, self.rules().pits)
    }

    #[inline]
    pub fn last_pit(&self, side: Side) -> Pit {
        Pit::new(side, self.rules().pits - 1)
    }

    /// A side's pits from left to right, as South sees the board.
    pub fn as_seen(&self, side: Side) -> Vec<Pit> {
        let mut pits: Vec<Pit> = self.row(side).iter().collect();
        if self.stores_as_seen()[0] == side {
            pits.reverse();
        }
        pits
    }

    /// Whose store is on South's left, and whose on the right. A side sows towards its store.
    pub fn stores_as_seen(&self) -> [Side; 2] {
        match self.rules().direction {
            Direction::Counterclockwise => [Side::Second, Side::First],
            Direction::Clockwise => [Side::First, Side::Second],
        }
    }

    /// The next pit in sowing order, stores aside.
    #[inline]
    pub fn next(&self, pit: Pit) -> Pit {
        if pit == self.last_pit(pit.side()) {
            Pit::new(!pit.side(), 0)
        } else {
            Pit::new(pit.side(), pit.rank() + 1)
        }
    }

    #[inline]
    pub fn previous(&self, pit: Pit) -> Pit {
        pit.rank().checked_sub(1).map_or(self.last_pit(!pit.side()), |rank| Pit::new(pit.side(), rank))
    }

    #[inline]
    pub fn opposite(&self, pit: Pit) -> Pit {
        Pit::new(!pit.side(), self.rules().pits - 1 - pit.rank())
    }
}

impl Family for Sowing {
    type Position = Position;
    type Move = Pit;
    type Moves = ArrayVec<Pit, { MAX_PITS as usize }>;

    fn start(&self) -> Position {
        let mut position = Position::empty(Side::First);
        for pit in (self.row(Side::First) | self.row(Side::Second)).iter() {
            position[pit] = self.rules().seeds;
        }
        position.unmoved = [self.rules().last_pit_first_move; 2];
        position
    }

    #[inline]
    fn moves<H: Hooks>(&self, hooks: &H, position: &Position) -> Result<Self::Moves, H::Error> {
        Ok(self.filter_moves(hooks, position, |_, _| {})?.iter().collect())
    }

    fn refusal<H: Hooks>(
        &self,
        hooks: &H,
        position: &Position,
        pit: Pit,
    ) -> Result<Option<games::Refusal>, H::Error> {
        let mut found = (pit.side() != position.turn).then_some(Refusal::WrongSide);
        self.filter_moves(hooks, position, |removed, refusal| {
            if removed == pit {
                found = Some(refusal);
            }
        })?;
        Ok(found.map(games::Refusal::Sowing))
    }

    #[inline]
    fn advance<H: Hooks>(
        &self,
        hooks: &H,
        before: &Position,
        pit: Pit,
        observe: &mut impl FnMut(games::Event),
    ) -> Result<Position, H::Error> {
        let observe = &mut |event| observe(games::Event::Sowing(event));
        let mover = before.turn;
        let sown = self.sow(hooks, before, pit, observe)?;
        let mut again = match sown {
            _ if sown.ends_in_store && self.rules().extra_turn => Some(Again::Store),
            _ if sown.captured > 0 && self.rules().extra_turn_on_capture => Some(Again::Capture),
            _ => None,
        };
        let handed = |again: Option<Again>| {
            let mut position = sown.position;
            position.unmoved[mover] = false;
            position.turn = if again.is_some() { mover } else { !mover };
            position
        };
        if hooks.has(Hook::Again) {
            let Ok(after) = self.settle(&NoHooks, handed(again), &[], &mut |_| {});
            let (before, after) = (self.board(before), self.board(&after));
            match hooks.again(Transition { before, mv: pit.into(), after, captured: sown.captured.into() })? {
                Some(true) => again = again.or(Some(Again::Hook)),
                Some(false) if again.take().is_some() => observe(Event::NotAgain),
                _ => {}
            }
        }
        if let Some(cause) = again {
            observe(Event::Again(cause));
        }
        Ok(handed(again))
    }

    #[inline]
    fn settle<H: Hooks>(
        &self,
        hooks: &H,
        position: Position,
        past: &[Position],
        observe: &mut impl FnMut(games::Event),
    ) -> Result<Position, H::Error> {
        self.conclude(hooks, position, past, observe)
    }

    #[inline]
    fn score(&self, position: &Position) -> Option<Score> {
        Some(position.stores.map(i32::from))
    }

    fn gather(&self, position: Position, observe: &mut impl FnMut(games::Event)) -> Position {
        self.gather_leftovers(position, observe)
    }

    fn decide(&self, position: &Position, score: Score) -> Outcome {
        if self.both_above_draw(position) { Outcome::Draw } else { Outcome::of(score) }
    }

    fn read(&self, text: &str) -> Result<(Sowing, Position), Message> {
        Ok((self.clone(), self.read_position(text)?))
    }

    fn write(&self, position: &Position) -> String {
        self.write_position(position)
    }

    fn board(&self, position: &Position) -> Board {
        Board::Sowing(self.clone(), *position)
    }
}
