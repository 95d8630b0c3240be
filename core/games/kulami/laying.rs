//! The game's first phase: laying the tiles of the box, one by one or at random.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::paving::widened;
use super::{GRID, Paving, STANDARD_SET, Shape, Tile};
use crate::games::Dice;
use crate::games::grid::{Size, Square, Squares};
use crate::text::{Arg, Message, msg};

/// A standard paving on its way: the tiles laid so far hang together.
#[derive(Clone, Debug, Default)]
pub struct Laying {
    laid: Vec<Tile>,
}

impl Laying {
    /// The shapes still in the box, with how many of each.
    pub fn left(&self) -> Vec<(Shape, usize)> {
        let left =
            |(shape, count)| (shape, count - self.laid.iter().filter(|tile| tile.shape() == shape).count());
        STANDARD_SET.into_iter().map(left).filter(|&(_, count)| count > 0).collect()
    }

    /// Lays the tile that has these opposite corners.
    pub fn lay(&mut self, one: Square, other: Square) -> Result<(), Message> {
        let tile = Tile::between(self.next_letter(), one, other);
        let (shape, covered) = (tile.shape(), self.covered());
        let left = self.left();
        if !left.iter().any(|&(left, _)| left == shape) {
            return Err(msg!(
                "laying-no-such-tile",
                shape,
                left = Arg::any(left.into_iter().map(|(shape, _)| shape))
            ));
        }
        if let Some(square) = (tile.holes & covered).first() {
            return Err(msg!("laying-overlap", square));
        }
        if !covered.is_empty() && (widened(tile.holes) & covered).is_empty() {
            return Err(msg!("laying-apart"));
        }
        self.laid.push(tile);
        Ok(())
    }

    /// Takes back the last tile, if there is one.
    pub fn undo(&mut self) -> bool {
        self.laid.pop().is_some()
    }

    /// The tiles laid so far, on the whole grid.
    pub fn sketch(&self) -> Paving {
        Paving::new(GRID, self.laid.clone())
    }

    /// The tiles laid so far, as a layout. They keep their coordinates; only the empty right and bottom go.
    pub fn layout(&self) -> String {
        Paving::new(self.extent(), self.laid.clone()).to_string()
    }

    fn extent(&self) -> Size {
        let beyond = |coordinate: fn(Square) -> u8| {
            self.covered().iter().map(coordinate).max().map_or(0, |last| last + 1)
        };
        Size { columns: beyond(Square::column), rows: beyond(Square::row) }
    }

    /// Lays the rest of the tiles at random. When they do not fit, nothing changes and the answer is false.
    pub fn complete(&mut self, dice: &mut Dice) -> bool {
        /// Enough that tiles which fit at all are very likely to be laid, and few enough to answer at once.
        const ATTEMPTS: usize = 200;
        // The tiles laid by hand may leave no way round a dead end, and any paving is then better than none.
        let mut done = None;
        for laying in (0..ATTEMPTS).filter_map(|_| self.clone().attempt(dice)) {
            if !done.insert(laying).has_dead_end() {
                break;
            }
        }
        done.map(|done| *self = done).is_some()
    }

    fn has_dead_end(&self) -> bool {
        !self.sketch().dead_ends(true).is_empty()
    }

    /// A whole standard paving on which no first move ends the game, pushed into the grid's top left corner.
    pub fn random(dice: &mut Dice) -> Paving {
        let laying = loop {
            if let Some(laying) = Laying::default().attempt(dice).filter(|laying| !laying.has_dead_end()) {
                break laying;
            }
        };
        let least = |coordinate: fn(Square) -> u8| laying.covered().iter().map(coordinate).min().unwrap_or(0);
        let (left, top, extent) = (least(Square::column), least(Square::row), laying.extent());
        let size = Size { columns: extent.columns - left, rows: extent.rows - top };
        let moved = |at: Square| Square::new(at.column() - left, at.row() - top);
        let mut tiles = laying.laid.clone();
        tiles.sort_by_key(|tile| (tile.top_left.row(), tile.top_left.column()));
        let lettered = tiles
            .iter()
            .zip('a'..)
            .map(|(t, letter)| Tile::between(letter, moved(t.top_left), moved(t.bottom_right)));
        Paving::new(size, lettered.collect())
    }

    fn attempt(mut self, dice: &mut Dice) -> Option<Laying> {
        let mut shapes: Vec<Shape> =
            self.left().into_iter().flat_map(|(shape, count)| vec![shape; count]).collect();
        shapes.shuffle(dice);
        // How strongly a tile prefers a snug place: low gives ragged pavings with gaps, high gives compact ones.
        let snugness = dice.random_range(2..=7);
        for shape in shapes {
            let covered = self.covered();
            let rim = widened(covered);
            let weight = |tile: &Tile| match covered {
                Squares::NONE => 1,
                _ if (tile.holes & rim).is_empty() => 0,
                _ => u64::from((widened(tile.holes) & covered).len()).pow(snugness),
            };
            let places: Vec<Tile> =
                places(self.next_letter(), shape).filter(|tile| (tile.holes & covered).is_empty()).collect();
            self.laid.push(*places.choose_weighted(dice, weight).ok()?);
        }
        Some(self)
    }

    fn covered(&self) -> Squares {
        self.laid.iter().fold(Squares::NONE, |covered, tile| covered | tile.holes)
    }

    fn next_letter(&self) -> char {
        char::from(b'a' + self.laid.len() as u8)
    }
}

/// Every place of a shape on the grid, either way up.
fn places(letter: char, Shape(short, long): Shape) -> impl Iterator<Item = Tile> {
    [(short, long), (long, short)].into_iter().flat_map(move |(columns, rows)| {
        let corners = Size { columns: GRID.columns - columns + 1, rows: GRID.rows - rows + 1 };
        let opposite =
            move |corner: Square| Square::new(corner.column() + columns - 1, corner.row() + rows - 1);
        corners.squares().map(move |corner| Tile::between(letter, corner, opposite(corner)))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::Seed;
    use crate::games::kulami::Tiles;

    #[test]
    fn ten_thousand_random_pavings_are_valid_and_varied() {
        let (mut outlines, mut sizes) = (HashSet::new(), HashSet::new());
        for seed in 0..10_000 {
            let drawn = Laying::random(&mut Seed(seed).dice());
            let read = Paving::read(&drawn.to_string()).unwrap();
            assert_eq!(read.check_set(Tiles::Standard), Ok(()), "{drawn}");
            assert_eq!((read.tiles().len(), read.holes().len()), (17, 64));
            assert!(read.dead_ends(true).is_empty(), "{drawn}");
            outlines.insert(read.holes());
            sizes.insert((read.size().columns, read.size().rows));
        }
        assert!(
            outlines.len() > 9_500 && sizes.len() >= 8,
            "{} outlines, {} sizes",
            outlines.len(),
            sizes.len()
        );
    }
}
