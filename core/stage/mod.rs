//! The board of the browser page: a position as a drawing in colour, and a move as timed cues.
//!
//! `web/page/board/` shows both and knows no rule. Each family has its file, and `shapes/` has the artwork.

mod film;
mod grid;
mod heaps;
mod hints;
mod kulami;
mod samourai;
mod scene;
mod sowing;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use film::{Film, film};
pub use hints::{Preview, preview, refusal};
pub use kulami::tile;
pub use samourai::swatch;

use crate::games::grid::{Size, Square};
use crate::games::kulami::Laying;
use crate::games::samourai::Terrain;
use crate::games::{Board, Kind, Move, Place, Side};
use crate::text::Lang;
use crate::view::Picture;
use heaps::Heaps;
use scene::Scene;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// In Kulami, show who holds each tile, its points, and the groups and chains of the bonuses.
    pub tally: bool,
}

/// A position, ready to be shown.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Still {
    pub svg: String,
    /// In its family's notation.
    pub position: String,
    /// 0 for the first side and 1 for the second; `None` when the game is over.
    pub turn: Option<u8>,
    pub family: &'static str,
    pub moves: Vec<Taps>,
    /// Where seeds lie, in a sowing game.
    heaps: Option<&'static Heaps>,
}

/// A legal move, and the places to tap for it.
#[derive(Clone, Debug, Serialize)]
pub struct Taps {
    pub text: String,
    pub places: Vec<String>,
}

pub fn still(picture: &Picture, options: &Options, lang: Lang) -> Still {
    let board = &picture.board;
    let taps = |&mv: &Move| Taps { text: mv.to_string(), places: self::taps(mv) };
    Still {
        svg: draw(picture, options, lang).playable(lang),
        position: board.to_string(),
        turn: to_move(board).map(|side| side as u8),
        family: board.kind().name(),
        moves: picture.legal.iter().map(taps).collect(),
        heaps: (board.kind() == Kind::Sowing).then(Heaps::get),
    }
}

/// Kulami's whole grid with the tiles laid so far. Its `position` is their layout.
pub fn laying(laying: &Laying, lang: Lang) -> Still {
    Still {
        svg: kulami::draw_laying(laying, lang).playable(lang),
        position: laying.layout(),
        turn: None,
        family: Kind::Kulami.name(),
        moves: Vec::new(),
        heaps: None,
    }
}

/// The squares of a Samouraï board that is being drawn. Its `position` is their letters.
pub fn ground(size: Size, terrain_at: &dyn Fn(Square) -> Terrain, lang: Lang) -> Still {
    Still {
        svg: samourai::draw_ground(size, terrain_at, lang).playable(lang),
        position: size.write(|square| terrain_at(square).letter()),
        turn: None,
        family: Kind::Samourai.name(),
        moves: Vec::new(),
        heaps: None,
    }
}

/// A small picture of a board, which screen readers skip. No two icons share an id.
pub fn icon(board: &Board, lang: Lang) -> String {
    draw(&Picture::bare(board.clone()), &Options::default(), lang).icon()
}

/// A place's name on the page.
pub fn place_name(place: Place) -> String {
    place.full_name()
}

/// The places to tap for a move; none for one that needs a button.
pub fn taps(mv: Move) -> Vec<String> {
    names(places_of(mv))
}

fn names(places: impl IntoIterator<Item = Place>) -> Vec<String> {
    places.into_iter().map(place_name).collect()
}

fn places_of(mv: Move) -> Vec<Place> {
    match mv {
        Move::Sowing(mv) => Vec::from_iter(mv.pit().map(Place::Pit)),
        Move::Hole(hole) => vec![Place::Square(hole)],
        Move::Samourai(_) => mv.journey().into_iter().flat_map(<[_; 2]>::from).map(Place::Square).collect(),
    }
}

fn to_move(board: &Board) -> Option<Side> {
    board.ending().is_none().then(|| board.turn())
}

fn draw(picture: &Picture, options: &Options, lang: Lang) -> Scene {
    match &picture.board {
        Board::Sowing(game, position) => sowing::draw(game, position, picture, lang),
        Board::Kulami(game, position) => kulami::draw(game, position, picture, options, lang),
        Board::Samourai(game, position) => samourai::draw(game, position, picture, lang),
    }
}
