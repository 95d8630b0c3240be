//! The positions of a game and of the line searched from it, and a way to count repetitions in constant time.
//!
//! The engine counts repetitions by scanning the past back to the last irreversible move. That is quickest in most
//! games, but where thousands of moves go by without a capture it would take nearly all the time. So the older part of
//! a long reversible run is kept in a hash table, and the engine is shown only the recent part.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;
use std::ops::Deref;

use super::evaluation::{Evaluator, Searchable};
use super::table::FastHasher;
use crate::games::{End, MoveOf, Position, PositionOf};

/// A run of this many positions costs about as much to scan as a hash table costs to keep and to consult.
const LONG_RUN: usize = 32;

pub(super) struct Path<G: Searchable> {
    positions: Vec<PositionOf<G>>,
    /// Each position before this index either cannot come back or is counted in `older`.
    recent: usize,
    older: HashMap<PositionOf<G>, usize, BuildHasherDefault<FastHasher>>,
}

impl<G: Searchable> Default for Path<G> {
    fn default() -> Self {
        Path { positions: Vec::new(), recent: 0, older: HashMap::default() }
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
        let mut path = Path { positions: past.to_vec(), ..Path::default() };
        path.index(game);
        path
    }

    /// Adds a position of the line being searched, which [`pop`](Path::pop) takes back.
    #[inline]
    pub fn push(&mut self, position: PositionOf<G>) {
        self.positions.push(position);
    }

    #[inline]
    pub fn pop(&mut self) {
        self.positions.pop();
        debug_assert!(self.recent < self.positions.len());
    }

    /// Adds a position that was really played. Only [`truncate`](Path::truncate) takes it back.
    #[inline]
    pub fn record(&mut self, game: &G, position: PositionOf<G>) {
        self.positions.push(position);
        self.index(game);
    }

    pub fn truncate(&mut self, game: &G, length: usize) {
        self.positions.truncate(length);
        if self.recent >= length {
            self.recent = 0;
            self.older.clear();
            self.index(game);
        }
    }

    /// Moves a long run of recent positions to the hash table, and forgets those that cannot come back.
    #[inline]
    fn index(&mut self, game: &G) {
        let (family, last) = (game.family(), self.positions.len() - 1);
        if last - self.recent < LONG_RUN || !family.counts_repetitions() {
            return;
        }
        let now = family.irreversible_progress(&self.positions[last]);
        let from = self.recent.saturating_sub(1);
        let is_gone = |position| family.irreversible_progress(position) != now;
        if let Some(gone) = self.positions[from..].iter().rposition(is_gone) {
            self.older.clear();
            self.recent = from + gone + 1;
        }
        if last - self.recent >= LONG_RUN {
            for &position in &self.positions[self.recent..last] {
                *self.older.entry(position).or_default() += 1;
            }
            self.recent = last;
        }
    }

    /// The position that a legal move leads to from the end of the path.
    #[inline]
    pub fn after(&self, game: &G, mv: MoveOf<G>) -> Result<PositionOf<G>, G::Error> {
        self.play(|position, past| game.after(position, mv, past))
    }

    /// Makes a move with `play`, which is given the last position and as much of the past as the result depends on.
    /// It is called a second time if the result turns out to be an older position, and only that call counts.
    #[inline]
    pub fn play<E>(
        &self,
        mut play: impl FnMut(&PositionOf<G>, &[PositionOf<G>]) -> Result<PositionOf<G>, E>,
    ) -> Result<PositionOf<G>, E> {
        let position = &self.positions[self.positions.len() - 1];
        let child = play(position, &self.positions[self.recent..])?;
        if self.older.is_empty() { Ok(child) } else { self.replay_if_older(child, &mut play) }
    }

    #[inline(never)]
    fn replay_if_older<E>(
        &self,
        child: PositionOf<G>,
        play: &mut impl FnMut(&PositionOf<G>, &[PositionOf<G>]) -> Result<PositionOf<G>, E>,
    ) -> Result<PositionOf<G>, E> {
        let position = &self.positions[self.positions.len() - 1];
        // The `finish` hook never saw a game's first position, so it may end the game where a repetition comes first.
        if child.ending().is_some_and(|ending| ending.end == End::Finish) {
            return play(position, &self.positions);
        }
        match self.older.get(&child) {
            Some(&times) => play(position, &[&vec![child; times], &self.positions[self.recent..]].concat()),
            None => Ok(child),
        }
    }
}
