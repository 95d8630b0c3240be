//! Kulami's score: the tiles, then the two bonuses.

use std::cmp::Ordering;

use super::paving::largest_group;
use super::{Kulami, Position, Tile};
use crate::games::grid::{SIDE, Squares};
use crate::games::{Score, Side};

/// The bit distance from a hole to the next in a column, a row and the two diagonals.
const STEPS: [u8; 4] = [1, SIDE, SIDE + 1, SIDE - 1];

impl Position {
    /// Each side's marbles on a tile.
    #[inline]
    pub fn marbles_on(&self, tile: Squares) -> [u32; 2] {
        // `array::map` would keep the compiler from dropping this where nobody watches.
        [(self.marbles[0] & tile).len(), (self.marbles[1] & tile).len()]
    }

    /// The side with more marbles on a tile.
    #[inline]
    pub fn holder(&self, tile: Squares) -> Option<Side> {
        lead(self.marbles_on(tile)).map(|(side, _)| side)
    }

    /// A side's largest group of marbles joined edge to edge.
    pub fn area(&self, side: Side) -> Squares {
        largest_group(self.marbles[side])
    }
}

impl Kulami {
    pub(super) fn points(&self, position: &Position) -> Score {
        let tiles =
            self.paving().tiles().iter().map(|tile| Some((position.holder(tile.holes)?, tile.holes.len())));
        let mut score = [0; 2];
        for (side, points) in tiles.chain([self.area_bonus(position), self.chain_bonus(position)]).flatten() {
            score[side] += points as i32;
        }
        score
    }

    /// The tiles on which a side has more marbles.
    pub fn held_tiles(&self, position: &Position, side: Side) -> impl Iterator<Item = &Tile> {
        self.paving().tiles().iter().filter(move |tile| position.holder(tile.holes) == Some(side))
    }

    /// Who gets the area bonus, and how much.
    pub fn area_bonus(&self, position: &Position) -> Option<(Side, u32)> {
        self.rules().area_bonus.then(|| lead(Side::BOTH.map(|side| position.area(side).len())))?
    }

    /// Who gets the chain bonus, and how much.
    pub fn chain_bonus(&self, position: &Position) -> Option<(Side, u32)> {
        let total = |side| self.chains(position, side).map(Squares::len).sum();
        self.rules().chain_bonus.then(|| lead(Side::BOTH.map(total)))?
    }

    /// A side's unbroken straight runs of `chain_length` marbles or more.
    pub fn chains(&self, position: &Position, side: Side) -> impl Iterator<Item = Squares> {
        let (marbles, length) = (position.marbles[side].0, self.rules().chain_length);
        STEPS.into_iter().flat_map(move |step| {
            let starts =
                (1..length).fold(marbles & !(marbles << step), |starts, n| starts & marbles >> (n * step));
            Squares(starts).iter().map(move |start| {
                let run = std::iter::successors(Some(Squares::only(start).0), |hole| Some(hole << step));
                Squares(run.take_while(|hole| hole & marbles != 0).sum())
            })
        })
    }
}

/// The side with more, and by how much.
#[inline]
fn lead([red, black]: [u32; 2]) -> Option<(Side, u32)> {
    match red.cmp(&black) {
        Ordering::Greater => Some((Side::First, red - black)),
        Ordering::Less => Some((Side::Second, black - red)),
        Ordering::Equal => None,
    }
}
