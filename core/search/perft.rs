//! Perft: counting the move sequences of each length, the usual test of a move generator.

use super::context::Context;
use super::evaluation::Searchable;
use super::limits::{Limits, Stop};
use super::random_game::LONGEST_GAME;
use super::work::{Halt, UNLIMITED, stop_of};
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
    let mut context = Context::new(game, past, UNLIMITED, limits);
    let mut counts = Vec::new();
    let stop = stop_of((1..=depth).try_for_each(|length| {
        counts.push(match counts.last() {
            Some(0) => 0,
            _ if length > LONGEST_GAME => return Err(Stop::Memory(limits.memory).into()),
            _ => count(&mut context, length)?,
        });
        Ok(())
    }))?;
    Ok(Perft { counts, stop })
}

fn count<G: Searchable>(context: &mut Context<G>, length: usize) -> Result<u64, Halt> {
    let moves = context.moves()?;
    if length == 1 {
        return Ok(moves.len() as u64);
    }
    let mut sequences = 0;
    for &mv in moves.iter() {
        let child = context.after(mv)?;
        context.path.push(child);
        sequences += count(context, length - 1)?;
        context.path.pop();
    }
    Ok(sequences)
}
