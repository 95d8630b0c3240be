//! Kulami: marbles placed in line with the last one, to hold the majority on wooden tiles.

mod laying;
mod notation;
mod paving;
mod rules;
mod score;

use std::sync::Arc;

use arrayvec::ArrayVec;
pub use laying::Laying;
pub(super) use notation::read_moves;
pub use paving::{GRID, Paving, STANDARD_SET, Shape, Tile};
pub use rules::{KEYS, Layout, Rules, Tiles};

use super::grid::{Square, Squares};
use super::keys::Conflict;
use super::{BoardRef, End, Ending, Family, Hooks, Reason, Score, Seed, Side};
use crate::games;
use crate::text::Message;

/// The Kulami engine, on one paving.
#[derive(Clone, Debug)]
pub struct Kulami(Arc<(Rules, Arc<Paving>)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub marbles: [Squares; 2],
    /// The last move, then the one before.
    pub last: [Option<Square>; 2],
    pub turn: Side,
    pub ending: Option<Ending>,
}

games::family::position!(Position);

impl Position {
    #[inline]
    pub fn occupied(&self) -> Squares {
        self.marbles[0] | self.marbles[1]
    }

    pub fn marble(&self, hole: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.marbles[side].has(hole))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A marble is placed, on a tile that `held` tells the holder of, before and after.
    Place { hole: Square, held: [Option<Side>; 2] },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoHole,
    Occupied(Side),
    /// The hole is not in line with the `last` marble.
    Line {
        last: Square,
    },
    /// The marble in `by` closes the tile; it is the last one, or the one before.
    Closed {
        by: Square,
        is_last: bool,
    },
}

impl Refusal {
    pub fn reason(self) -> Reason {
        match self {
            Refusal::NoHole => Reason::NoHole,
            Refusal::Occupied(_) => Reason::Occupied,
            Refusal::Line { .. } => Reason::Line,
            Refusal::Closed { .. } => Reason::BlockedTiles,
        }
    }
}

impl Kulami {
    pub fn new(rules: Rules, seed: &dyn Fn() -> Seed) -> Result<Kulami, Conflict> {
        let paving = match &rules.layout {
            Layout::Fixed(paving) => paving.clone(),
            Layout::Random => Arc::new(Laying::random(&mut seed().dice())),
        };
        paving
            .check_set(rules.tiles)
            .map_err(|message| Conflict::new(&[KEYS.layout, KEYS.tiles], message))?;
        Ok(Kulami(Arc::new((rules, paving))))
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.0.0
    }

    #[inline]
    pub fn paving(&self) -> &Paving {
        &self.0.1
    }

    /// The marbles that close their tiles, the last one first.
    #[inline]
    fn closers(&self, position: &Position) -> impl Iterator<Item = Square> {
        position.last.into_iter().take(self.rules().blocked_tiles.into()).flatten()
    }

    /// The holes of the closed tiles.
    #[inline]
    pub fn closed(&self, position: &Position) -> Squares {
        self.closers(position)
            .fold(Squares::NONE, |closed, marble| closed | self.paving().tile_around(marble))
    }

    #[inline]
    fn in_line(&self, position: &Position) -> Squares {
        position.last[0].map_or(self.paving().holes(), |last| self.paving().cross(last))
    }

    /// The holes that the keys let the side to move play.
    #[inline]
    pub fn playable(&self, position: &Position) -> Squares {
        self.in_line(position) & !(position.occupied() | self.closed(position))
    }
}

impl Family for Kulami {
    type Position = Position;
    type Move = Square;
    type Moves = ArrayVec<Square, { (GRID.columns * GRID.rows) as usize }>;

    fn start(&self) -> Position {
        Position { marbles: [Squares::NONE; 2], last: [None; 2], turn: Side::First, ending: None }
    }

    #[inline]
    fn moves<H: Hooks>(&self, _hooks: &H, position: &Position) -> Result<Self::Moves, H::Error> {
        Ok(self.playable(position).iter().collect())
    }

    fn refusal<H: Hooks>(
        &self,
        _hooks: &H,
        position: &Position,
        hole: Square,
    ) -> Result<Option<games::Refusal>, H::Error> {
        let refusal = if !self.paving().holes().has(hole) {
            Some(Refusal::NoHole)
        } else if let Some(side) = position.marble(hole) {
            Some(Refusal::Occupied(side))
        } else if !self.in_line(position).has(hole) {
            position.last[0].map(|last| Refusal::Line { last })
        } else {
            let closer = self.closers(position).find(|&marble| self.paving().tile_around(marble).has(hole));
            closer.map(|by| Refusal::Closed { by, is_last: Some(by) == position.last[0] })
        };
        Ok(refusal.map(games::Refusal::Kulami))
    }

    #[inline(always)]
    fn advance<H: Hooks>(
        &self,
        _hooks: &H,
        before: &Position,
        hole: Square,
        observe: &mut impl FnMut(games::Event),
    ) -> Result<Position, H::Error> {
        // Writing both sides' marbles, and not one by its index, keeps the position in registers.
        let placed = |side| if side == before.turn { Squares::only(hole) } else { Squares::NONE };
        let marbles = Side::BOTH.map(|side| before.marbles[side] | placed(side));
        let after = Position { marbles, last: [Some(hole), before.last[0]], turn: !before.turn, ..*before };
        let tile = self.paving().tile_around(hole);
        observe(games::Event::Kulami(Event::Place { hole, held: [before.holder(tile), after.holder(tile)] }));
        Ok(after)
    }

    #[inline(always)]
    fn settle<H: Hooks>(
        &self,
        _hooks: &H,
        position: Position,
        _past: &[Position],
        observe: &mut impl FnMut(games::Event),
    ) -> Result<Position, H::Error> {
        let [red, black] = position.marbles;
        let placed = if position.turn == Side::First { red } else { black };
        Ok(if placed.len() >= self.rules().marbles.into() {
            self.count(position, End::Marbles, observe)
        } else if self.playable(&position).is_empty() {
            self.count(position, End::Blocked, observe)
        } else {
            position
        })
    }

    #[inline]
    fn score(&self, position: &Position) -> Option<Score> {
        Some(self.points(position))
    }

    fn read(&self, text: &str) -> Result<(Kulami, Position), Message> {
        let (paving, position) = notation::read_position(text)?;
        Ok((Kulami(Arc::new((self.rules().clone(), Arc::new(paving)))), position))
    }

    fn write(&self, position: &Position) -> String {
        notation::write_position(self.paving(), position)
    }

    #[inline]
    fn view<'a>(&'a self, position: &'a Position) -> BoardRef<'a> {
        BoardRef::Kulami(self, position)
    }
}
