//! Samouraï: each move sets the distance and the first square of the next, until a side cannot move.

mod ground;
mod legal;
mod notation;
mod rays;
mod rules;

use std::sync::Arc;

use arrayvec::ArrayVec;
pub use ground::{Ground, MAX_SAMURAI, MIN_SIDE, Symbol, Terrain, shiro_owner};
pub use legal::{Hindrance, Refusal};
pub use rays::{distance, path};
pub use rules::{KEYS, Rules};

use super::family::repeats;
use super::grid::{Square, Squares};
use super::{BoardRef, End, Ending, Family, Hooks, Outcome, Position as _, Score, Side};
use crate::games;
use crate::text::Message;

/// A samurai in the middle of the largest board sees 40 squares, and `pass` is one move more.
const MAX_MOVES: usize = MAX_SAMURAI as usize * 40 + 1;

/// The Samouraï engine.
#[derive(Clone, Debug)]
pub struct Samourai {
    rules: Arc<Rules>,
}

/// Moves sort as they are listed: by start square, by end square, and `pass` last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Go { from: Square, to: Square },
    Pass,
}

/// What the last move imposes on the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Constraint {
    pub distance: u8,
    /// The symbol that the first square entered must bear.
    pub symbol: Option<Symbol>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub samurai: [Squares; 2],
    /// `None` at the opening.
    pub last: Option<Constraint>,
    /// How many times each side has stopped on Anzen.
    pub anzen: [u8; 2],
    /// The side to move has just stopped on Anzen.
    pub replay: bool,
    pub turn: Side,
    pub ending: Option<Ending>,
}

games::family::position!(Position);

impl Position {
    #[inline]
    pub fn occupied(&self) -> Squares {
        self.samurai[0] | self.samurai[1]
    }

    pub fn samurai_on(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.samurai[side].has(square))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A samurai moves and stops on `terrain`. After Anzen the same side moves again.
    Go { from: Square, to: Square, distance: u8, terrain: Terrain },
    /// The mover gives up the move that Anzen offered.
    Pass,
}

impl Samourai {
    pub fn new(rules: Rules) -> Samourai {
        Samourai { rules: Arc::new(rules) }
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    pub fn ground(&self) -> &Ground {
        &self.rules.board
    }

    /// How many times each side may stop on Anzen: never, on a board that has none.
    pub fn anzen_stops(&self) -> u8 {
        if self.ground().anzen().is_empty() { 0 } else { self.rules.anzen_uses }
    }

    /// Whether the side that has just stopped on this square may move again.
    pub fn grants_replay(&self, square: Square) -> bool {
        self.anzen_stops() > 0 && self.ground().anzen().has(square)
    }

    /// How many of a side's samurai stand on its own Shiro.
    #[inline]
    pub fn at_home(&self, position: &Position, side: Side) -> u32 {
        (position.samurai[side] & self.ground().shiro(side)).len()
    }

    #[inline]
    pub fn is_guarded(&self, position: &Position, side: Side) -> bool {
        self.rules.shiro_guard.is_some_and(|least| self.at_home(position, side) >= least)
    }

    #[inline]
    fn moved(&self, before: &Position, mv: Move) -> (Position, Event) {
        let mover = before.turn;
        let mut after = Position { turn: !mover, replay: false, ..*before };
        let Move::Go { from, to } = mv else { return (after, Event::Pass) };
        let (distance, terrain) = (rays::distance(from, to), self.ground().at(to));
        after.samurai[mover] = before.samurai[mover] & !Squares::only(from) | Squares::only(to);
        after.last = Some(Constraint { distance, symbol: terrain.symbol() });
        if terrain == Terrain::Anzen {
            after.anzen[mover] += 1;
            (after.turn, after.replay) = (mover, true);
        }
        (after, Event::Go { from, to, distance, terrain })
    }
}

impl Family for Samourai {
    type Position = Position;
    type Move = Move;
    type Moves = ArrayVec<Move, MAX_MOVES>;

    fn start(&self) -> Position {
        let samurai = Side::BOTH.map(|side| self.ground().shiro(side));
        Position { samurai, last: None, anzen: [0; 2], replay: false, turn: Side::First, ending: None }
    }

    #[inline]
    fn moves<H: Hooks>(&self, _hooks: &H, position: &Position) -> Result<Self::Moves, H::Error> {
        Ok(self.legal(position))
    }

    fn refusal<H: Hooks>(
        &self,
        _hooks: &H,
        position: &Position,
        mv: Move,
    ) -> Result<Option<games::Refusal>, H::Error> {
        Ok(self.judge(position, mv).err().map(games::Refusal::Samourai))
    }

    #[inline]
    fn advance<H: Hooks>(
        &self,
        _hooks: &H,
        position: &Position,
        mv: Move,
        observe: &mut impl FnMut(games::Event),
    ) -> Result<Position, H::Error> {
        let (after, event) = self.moved(position, mv);
        observe(games::Event::Samourai(event));
        Ok(after)
    }

    #[inline]
    fn settle<H: Hooks>(
        &self,
        _hooks: &H,
        position: Position,
        past: &[Position],
        _observe: &mut impl FnMut(games::Event),
    ) -> Result<Position, H::Error> {
        let repeated = |limit| repeats(&position, past, limit, |earlier| earlier.anzen == position.anzen);
        let (outcome, end) = match self.is_stuck(&position) {
            true if self.is_guarded(&position, position.turn) => (Outcome::Draw, End::ShiroGuard),
            true => (Outcome::Win(!position.turn), End::IkiZumari),
            false if self.rules.repetition.is_some_and(repeated) => (Outcome::Draw, End::Repetition),
            false => return Ok(position),
        };
        Ok(position.ended(Ending::outright(outcome, end)))
    }

    fn score(&self, _position: &Position) -> Option<Score> {
        None
    }

    fn read(&self, text: &str) -> Result<(Samourai, Position), Message> {
        Ok((self.clone(), self.read_position(text)?))
    }

    fn write(&self, position: &Position) -> String {
        notation::write_position(position)
    }

    #[inline]
    fn view<'a>(&'a self, position: &'a Position) -> BoardRef<'a> {
        BoardRef::Samourai(self, position)
    }
}
