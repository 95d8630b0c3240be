//! Counting the move sequences of each length.

use super::insight::Searchable;
use super::playout::LONGEST_GAME;
use super::walk::{Halt, UNLIMITED, Walk, stop_of};
use super::{Limits, Stop};
use crate::games::PositionOf;
use crate::text::Result;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Perft {
    /// For each length from 1 that was counted in full.
    pub counts: Vec<u64>,
    pub stop: Option<Stop>,
}

/// Counts from the last of `past`, the game's positions so far.
pub fn perft<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    depth: usize,
    limits: &Limits,
) -> Result<Perft> {
    let mut walk = Walk::new(game, past, UNLIMITED, limits);
    let mut counts = Vec::new();
    let stop = stop_of((1..=depth).try_for_each(|length| {
        counts.push(match counts.last() {
            Some(0) => 0,
            _ if length > LONGEST_GAME => return Err(Stop::Memory(limits.memory).into()),
            _ => count(&mut walk, length)?,
        });
        Ok(())
    }))?;
    Ok(Perft { counts, stop })
}

fn count<G: Searchable>(walk: &mut Walk<G>, length: usize) -> Result<u64, Halt> {
    let moves = walk.moves()?;
    if length == 1 {
        return Ok(moves.len() as u64);
    }
    let mut sequences = 0;
    for &mv in moves.iter() {
        let child = walk.after(mv)?;
        walk.path.push(child);
        sequences += count(walk, length - 1)?;
        walk.path.pop();
    }
    Ok(sequences)
}
