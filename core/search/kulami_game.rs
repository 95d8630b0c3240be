//! A random game of Kulami with no hook: the same moves as a [`Playout`](super::playout::Playout) would make, drawn
//! straight from the set of playable holes.

use super::evaluation::Evaluator;
use super::random_game::{Played, below};
use crate::games::grid::Square;
use crate::games::kulami::{Kulami, Position};
use crate::games::{Dice, Family, NoHooks, RuleSet};

/// Each move fills a hole, so the game is soon over and needs no look at the limits.
pub(super) fn play(game: &Kulami, mut position: Position, dice: &mut Dice) -> Played<Position> {
    let (mut moves, mut rules) = (0, RuleSet::NONE);
    while position.ending.is_none() {
        let holes = game.playable(&position);
        let Some(hole) = holes.iter().nth(below(holes.len() as usize, dice)) else { break };
        rules |= game.unrefused_restrictions(&position);
        (position, moves) = (after(game, &position, hole), moves + 1);
    }
    Played { end: position, moves, rules }
}

/// The position that a legal move leads to, by the keys.
#[inline(always)]
pub(super) fn after(game: &Kulami, position: &Position, hole: Square) -> Position {
    let Ok(placed) = game.advance(&NoHooks, position, hole, &mut |_| {});
    let Ok(settled) = game.settle(&NoHooks, placed, &[], &mut |_| {});
    settled
}
