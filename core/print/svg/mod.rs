//! Boards in black and white. Each family has its file, and this one alone chooses between them.
//!
//! `stage` draws in colour with the same canvas, grid, heaps of seeds and symbols.

mod arrows;
mod canvas;
pub mod grid;
mod kulami;
mod legend;
mod samourai;
pub mod seeds;
mod sowing;

pub use arrows::sowing_move;
pub use canvas::{Area, Attribute, CELL, Point, Svg, millimetres};
pub use grid::{MARGIN as GRID_MARGIN, piece};
pub use legend::legend;
pub use seeds::{garland, seed};
pub use sowing::{MARGIN as SOWING_MARGIN, claim_marker, lid};

use crate::games::sowing::Event;
use crate::games::{Board, Move, Place};
use crate::play::Turn;
use crate::text::Lang;
use crate::view::Picture;

/// The shapes of Samouraï's terrains, each with the terrain's name as its id.
pub const SYMBOLS: &str = include_str!("../templates/symbols.html");

/// A picture, and what it is drawn for.
#[derive(Clone, Debug)]
pub struct Diagram {
    pub picture: Picture,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Show,
    /// This move is about to be played.
    Announce(Move),
    /// This move is not allowed.
    Refuse(Move),
    /// Kulami's tiles take the shade of the side that holds them.
    Tally,
    /// All but the marked marbles fade.
    Spotlight,
    /// The pits are left blank, for a pupil to write in.
    FillIn,
    /// The seeds have no numbers, for a pupil to draw more.
    DrawOn,
    /// The board without its pieces, to play on.
    PlayOn,
}

impl Diagram {
    pub fn of(picture: Picture) -> Diagram {
        Diagram { picture, purpose: Purpose::Show }
    }

    pub fn bare(board: Board, purpose: Purpose) -> Diagram {
        Diagram { picture: Picture::bare(board), purpose }
    }

    pub fn before(turn: &Turn) -> Diagram {
        Diagram::bare(turn.before.clone(), Purpose::Announce(turn.mv))
    }

    /// What a move leaves, with where its last seed fell and the pits that it took or had to leave.
    pub fn after(turn: &Turn) -> Diagram {
        let events = turn.sowing_events();
        let concerned = events.iter().flat_map(|event| match *event {
            Event::Capture { pit, .. } => vec![pit],
            Event::Void { pits, .. } => pits.iter().collect(),
            _ => Vec::new(),
        });
        let marks = concerned.map(Place::Pit).chain(Event::landing(&events, turn.mover())).collect();
        Diagram::of(Picture { marks, ..Picture::after(turn) })
    }

    pub fn draw(&self, lang: Lang) -> Svg {
        match &self.picture.board {
            Board::Sowing(game, position) => sowing::draw(game, position, self, lang),
            Board::Kulami(game, position) => kulami::draw(game, position, self, lang),
            Board::Samourai(game, position) => samourai::draw(game, position, self, lang),
        }
    }

    fn is_marked(&self, place: Place) -> bool {
        self.picture.marks.contains(&place)
    }
}
