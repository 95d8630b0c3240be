//! A sowing game whose seeds are dealt at random.

use rand::RngExt;

use super::Match;
use crate::games::{Board, Chance, Family, Side, sowing};
use crate::text::{Result, msg};

/// A deal in which the game is over before its first move is made again, this many times at most.
const MOST_DEALS: usize = 100;

impl Match {
    /// A new game in which each of a row's seeds falls into any of its pits with the same chance. The other row is
    /// the same, in sowing order, so that the deal favours neither side.
    pub(super) fn dealt_at_random(&self, chance: &Chance) -> Result<Match> {
        let Board::Sowing(sowing, opening) = self.opening() else {
            return Err(msg!("deal-family", family = self.kind().name()).into());
        };
        let seeds = opening.in_play();
        if !seeds.is_multiple_of(2) {
            return Err(msg!("deal-odd", seeds).into());
        }
        let (pits, dice) = (usize::from(sowing.rules().pits), &mut chance.deal().dice());
        let mut deal = || {
            let mut row = sowing::Position::empty(Side::First).rows[Side::First];
            (0..seeds / 2).for_each(|_| row[dice.random_range(0..pits as u32) as usize] += 1);
            self.on(sowing.board(&sowing::Position { rows: [row; 2], ..opening }))
        };
        let playable = (1..MOST_DEALS).map(|_| deal()).find(|game| !game.as_ref().is_ok_and(Match::is_over));
        playable.unwrap_or_else(deal)
    }
}
