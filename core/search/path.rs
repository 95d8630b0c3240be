//! The positions of a game and of the line searched from it, and a way to count repetitions in constant time.
//!
//! The engine counts repetitions by scanning the past. So a move is first played with no past at all, and its result is
//! looked up in a chained hash table. Only if it has occurred before is the move played again, with those occurrences.

use std::ops::Deref;

use super::evaluation::{Evaluator, Searchable};
use super::table::GOLDEN_RATIO;
use crate::games::{End, Hook, MoveOf, Position, PositionOf};

/// The table has 2 to this power chains.
const BITS: u32 = 11;

/// Ends a chain.
const NONE: u32 = u32::MAX;

pub(super) struct Path<G: Searchable> {
    positions: Vec<PositionOf<G>>,
    /// For each position: its chain, and the index of the position before it there.
    links: Vec<(u32, u32)>,
    /// For each chain, the index of its last position. There is no table where repetitions do not count.
    heads: Option<Box<[u32; 1 << BITS]>>,
}

impl<G: Searchable> Default for Path<G> {
    fn default() -> Self {
        Path { positions: Vec::new(), links: Vec::new(), heads: None }
    }
}

impl<G: Searchable> Deref for Path<G> {
    type Target = [PositionOf<G>];

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.positions
    }
}

impl<G: Searchable> Path<G> {
    pub fn new(game: &G, past: &[PositionOf<G>]) -> Self {
        let heads = game.family().counts_repetitions().then(|| Box::new([NONE; _]));
        let mut path = Path { heads, ..Path::default() };
        past.iter().for_each(|&position| path.push(position));
        path
    }

    #[inline(always)]
    fn chain(position: &PositionOf<G>) -> usize {
        (G::Family::digest(position).wrapping_mul(GOLDEN_RATIO) >> (64 - BITS)) as usize
    }

    #[inline]
    pub fn push(&mut self, position: PositionOf<G>) {
        if let Some(heads) = &mut self.heads {
            let chain = Self::chain(&position);
            self.links
                .push((chain as u32, std::mem::replace(&mut heads[chain], self.positions.len() as u32)));
        }
        self.positions.push(position);
    }

    #[inline]
    pub fn pop(&mut self) {
        self.positions.pop();
        if let Some(heads) = &mut self.heads
            && let Some((chain, before)) = self.links.pop()
        {
            heads[chain as usize] = before;
        }
    }

    pub fn truncate(&mut self, length: usize) {
        while self.positions.len() > length {
            self.pop();
        }
    }

    /// The position that a legal move leads to from the end of the path.
    #[inline(always)]
    pub fn after(&self, game: &G, mv: MoveOf<G>) -> Result<PositionOf<G>, G::Error> {
        self.play(
            game,
            #[inline(always)]
            |position, past| game.after(position, mv, past),
        )
    }

    /// Makes a move with `play`, which is given the last position and as much of the past as the result depends on.
    /// It may be called a second time, and only that call then counts.
    #[inline(always)]
    pub fn play<E>(
        &self,
        game: &G,
        mut play: impl FnMut(&PositionOf<G>, &[PositionOf<G>]) -> Result<PositionOf<G>, E>,
    ) -> Result<PositionOf<G>, E> {
        let position = &self.positions[self.positions.len() - 1];
        let child = play(position, &[])?;
        match self.heads.as_ref().map(|heads| heads[Self::chain(&child)]) {
            Some(_) if Self::is_cut_short(game, position, &child) => {
                replay(position, &self.positions, &mut play)
            }
            None | Some(NONE) => Ok(child),
            Some(last) => match self.occurrences(&child, last) {
                0 => Ok(child),
                times => replay(position, &vec![child; times], &mut play),
            },
        }
    }

    /// The `finish` hook never saw a game's first position, so it may end a game or a round where a repetition comes first.
    #[inline(always)]
    fn is_cut_short(game: &G, position: &PositionOf<G>, child: &PositionOf<G>) -> bool {
        game.has(Hook::Finish)
            && (child.ending().is_some_and(|ending| ending.end == End::Finish)
                || game.family().may_hide_repetition(position, child))
    }

    /// How many times a position stands in the chain that ends at that index.
    #[inline(never)]
    fn occurrences(&self, position: &PositionOf<G>, mut index: u32) -> usize {
        let mut times = 0;
        while index != NONE {
            times += usize::from(self.positions[index as usize] == *position);
            index = self.links[index as usize].1;
        }
        times
    }
}

/// Keeps the rare second call out of the search's loops.
#[cold]
#[inline(never)]
fn replay<P, R>(position: &P, past: &[P], play: &mut impl FnMut(&P, &[P]) -> R) -> R {
    play(position, past)
}
