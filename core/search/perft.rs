//! Counting the move sequences of each length.

use super::{Progress, Stop, Watch};
use crate::games::{Game, PositionOf};
use crate::text::Result;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Perft {
    /// For each length from 1 that was counted in full.
    pub counts: Vec<u64>,
    pub stop: Option<Stop>,
}

/// Counts from the last of `past`, the game's positions so far.
pub fn perft<G: Game>(game: &G, past: &[PositionOf<G>], depth: usize, watch: &Watch) -> Result<Perft> {
    let mut counter = Counter { game, past: past.to_vec(), watch, visited: 0, stop: None };
    let mut counts = Vec::new();
    for length in 1..=depth {
        let count = if counts.last() == Some(&0) { 0 } else { counter.count(length).map_err(Into::into)? };
        if counter.stop.is_some() {
            break;
        }
        counts.push(count);
    }
    Ok(Perft { counts, stop: counter.stop })
}

struct Counter<'a, G: Game> {
    game: &'a G,
    past: Vec<PositionOf<G>>,
    watch: &'a Watch,
    visited: u64,
    stop: Option<Stop>,
}

impl<G: Game> Counter<'_, G> {
    fn count(&mut self, length: usize) -> Result<u64, G::Error> {
        self.visited += 1;
        if self.visited.is_multiple_of(1024) {
            self.stop = self.watch.check().err();
            self.watch.report(Progress::Positions(self.visited));
        }
        let Some(&position) = self.past.last().filter(|_| self.stop.is_none()) else { return Ok(0) };
        let moves = self.game.moves(&position)?;
        if length == 1 {
            return Ok(moves.len() as u64);
        }
        let mut count = 0;
        for mv in moves {
            self.past.push(self.game.play(&position, mv, &self.past, &mut |_| {})?);
            count += self.count(length - 1)?;
            self.past.pop();
        }
        Ok(count)
    }
}
