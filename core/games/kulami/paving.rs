//! A paving: rectangular tiles that hang together within a 10 × 10 grid.

use std::fmt;

use super::Tiles;
use crate::games::grid::{self, SIDE, Size, Square, Squares};
use crate::text::{Arg, Message, msg};

/// The grid that every paving fits in.
pub const GRID: Size = Size { columns: 10, rows: 10 };

/// The tiles in the box: each shape, and how many there are of it.
pub const STANDARD_SET: [(Shape, usize); 4] =
    [(Shape(2, 3), 4), (Shape(2, 2), 5), (Shape(1, 3), 4), (Shape(1, 2), 4)];

/// A tile's short side and long side, in holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(pub u8, pub u8);

impl From<Shape> for Arg {
    fn from(shape: Shape) -> Arg {
        msg!("tile-shape", short = shape.0, long = shape.1).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub letter: char,
    pub holes: Squares,
    pub top_left: Square,
    pub bottom_right: Square,
}

impl Tile {
    /// The rectangle that has these two opposite corners.
    pub fn between(letter: char, one: Square, other: Square) -> Tile {
        let top_left = Square::new(one.column().min(other.column()), one.row().min(other.row()));
        let bottom_right = Square::new(one.column().max(other.column()), one.row().max(other.row()));
        let column = (1 << (bottom_right.row() + 1)) - (1 << top_left.row());
        let holes =
            (top_left.column()..=bottom_right.column()).fold(0, |holes, at| holes | column << (at * SIDE));
        Tile { letter, holes: Squares(holes), top_left, bottom_right }
    }

    pub fn size(&self) -> Size {
        let (from, to) = (self.top_left, self.bottom_right);
        Size { columns: to.column() - from.column() + 1, rows: to.row() - from.row() + 1 }
    }

    pub fn shape(&self) -> Shape {
        let Size { columns, rows } = self.size();
        Shape(columns.min(rows), columns.max(rows))
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Paving {
    size: Size,
    holes: Squares,
    /// In reading order.
    tiles: Vec<Tile>,
    tile_around: [Squares; Square::COUNT],
    cross: [Squares; Square::COUNT],
}

impl Paving {
    /// `tiles` do not overlap and lie within `size`.
    pub(super) fn new(size: Size, mut tiles: Vec<Tile>) -> Paving {
        tiles.sort_by_key(|tile| (tile.top_left.row(), tile.top_left.column()));
        let holes = tiles.iter().fold(Squares::NONE, |holes, tile| holes | tile.holes);
        let (mut tile_around, mut cross) = ([Squares::NONE; Square::COUNT], [Squares::NONE; Square::COUNT]);
        for tile in &tiles {
            for hole in tile.holes.iter() {
                let lines =
                    (0..SIDE).flat_map(|at| [Square::new(hole.column(), at), Square::new(at, hole.row())]);
                tile_around[hole.index()] = tile.holes;
                cross[hole.index()] = holes & lines.collect();
            }
        }
        Paving { size, holes, tiles, tile_around, cross }
    }

    /// Reads a layout, and checks its geometry. Which tiles it uses is for [`Paving::check_set`] to judge.
    pub fn read(text: &str) -> Result<Paving, Message> {
        let rows = grid::rows(text);
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        if columns > GRID.columns.into() || rows.len() > GRID.rows.into() {
            return Err(msg!("layout-too-large", columns, rows = rows.len()));
        }
        let size = Size { columns: columns as u8, rows: rows.len() as u8 };
        let letter_at =
            |at: Square| rows[usize::from(at.row())].get(usize::from(at.column())).copied().unwrap_or('.');

        let mut tiles: Vec<Tile> = Vec::new();
        for first in size.squares() {
            let letter = letter_at(first);
            if letter == '.' || tiles.iter().any(|tile| tile.letter == letter) {
                continue;
            }
            if !letter.is_alphabetic() {
                return Err(msg!("layout-character", letter, square = first));
            }
            let holes: Squares = size.squares().filter(|&at| letter_at(at) == letter).collect();
            let tile = Tile::between(letter, first, holes.last().unwrap_or(first));
            if tile.holes != holes {
                return Err(msg!("layout-not-rectangle", letter, holes = Arg::commas(holes.iter())));
            }
            tiles.push(tile);
        }
        let paving = Paving::new(size, tiles);
        paving.check_joined()?;
        Ok(paving)
    }

    fn check_joined(&self) -> Result<(), Message> {
        if self.tiles.len() < 2 {
            return Err(msg!("layout-too-few"));
        }
        let main = largest_group(self.holes);
        match self.tiles.iter().find(|tile| !main.has(tile.top_left)) {
            Some(tile) => Err(msg!("layout-apart", letter = tile.letter, square = tile.top_left)),
            None => Ok(()),
        }
    }

    pub(super) fn check_set(&self, tiles: Tiles) -> Result<(), Message> {
        if tiles == Tiles::Any {
            return Ok(());
        }
        let is_standard = |tile: &&Tile| STANDARD_SET.iter().any(|(shape, _)| *shape == tile.shape());
        if let Some(tile) = self.tiles.iter().find(|tile| !is_standard(tile)) {
            return Err(msg!(
                "layout-odd-tile",
                letter = tile.letter,
                square = tile.top_left,
                shape = tile.shape()
            ));
        }
        let miscounts: Vec<Message> = STANDARD_SET
            .into_iter()
            .filter_map(|(shape, wanted)| {
                let letters: Vec<char> =
                    self.tiles.iter().filter(|t| t.shape() == shape).map(|t| t.letter).collect();
                let found = letters.len();
                (found != wanted)
                    .then(|| msg!("layout-miscount", shape, wanted, found, letters = Arg::commas(letters)))
            })
            .collect();
        if miscounts.is_empty() {
            Ok(())
        } else {
            Err(msg!("layout-wrong-set", miscounts = Arg::all(miscounts)))
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn holes(&self) -> Squares {
        self.holes
    }

    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn tile_at(&self, hole: Square) -> Option<&Tile> {
        self.tiles.iter().find(|tile| tile.holes.has(hole))
    }

    /// The holes of the tile that `hole` is on.
    #[inline]
    pub fn tile_around(&self, hole: Square) -> Squares {
        self.tile_around[hole.index()]
    }

    /// The holes in the row and the column of `hole`.
    #[inline]
    pub fn cross(&self, hole: Square) -> Squares {
        self.cross[hole.index()]
    }

    /// The holes in which a first marble leaves no legal reply, and so ends the game.
    pub fn dead_ends(&self, closes_its_tile: bool) -> Squares {
        let barred = |hole| if closes_its_tile { self.tile_around(hole) } else { Squares::only(hole) };
        self.holes().iter().filter(|&hole| (self.cross(hole) & !barred(hole)).is_empty()).collect()
    }
}

/// The layout, with `/` between its rows.
impl fmt::Display for Paving {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.size.write(|at| self.tile_at(at).map_or('.', |tile| tile.letter)))
    }
}

impl fmt::Debug for Paving {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// `holes` and their edge neighbours. The grid's unused eleventh row keeps a column from touching the next.
#[inline]
pub(super) fn widened(holes: Squares) -> Squares {
    holes | Squares(holes.0 << 1 | holes.0 >> 1 | holes.0 << SIDE | holes.0 >> SIDE)
}

/// The largest part of `holes` that is joined edge to edge.
pub(super) fn largest_group(mut holes: Squares) -> Squares {
    let mut largest = Squares::NONE;
    while let Some(start) = holes.first().filter(|_| holes.len() > largest.len()) {
        let (mut group, mut grown) = (Squares::NONE, Squares::only(start));
        while grown != group {
            (group, grown) = (grown, widened(grown) & holes);
        }
        if group.len() > largest.len() {
            largest = group;
        }
        holes = holes & !group;
    }
    largest
}
