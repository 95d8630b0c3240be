//! How long children take over a game on a wooden board. The moves are counted in games that the computer plays against
//! itself; the pace of a move is an assumption.

use rand::seq::IndexedRandom;

use crate::games::sowing::Event;
use crate::games::{Kind, Seed};
use crate::play::Match;
use crate::search::{Level, Limits, Mover};
use crate::text::Result;

const SAMPLE_GAMES: u64 = 40;

/// A round lasts as long as its slower games: it is given the time in which this share of them end.
const SHARE_ENDED: f64 = 0.75;

/// The seeds that a move sows are counted over this many random moves.
const SAMPLE_MOVES: usize = 200;

/// In seconds: choosing a move, dropping one seed, and finding one's board and setting it up.
const CHOOSING_A_PIT: f64 = 8.0;
const CHOOSING_ON_A_GRID: f64 = 15.0;
const DROPPING_A_SEED: f64 = 0.6;
const SETTING_UP: f64 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameLength {
    pub moves: usize,
    pub minutes: usize,
}

impl GameLength {
    /// The same rules always give the same length.
    pub fn of(game: &Match, limits: &Limits) -> Result<GameLength> {
        let stats = game.ask().stats(
            [Level::Beginner; 2].map(Mover::Level),
            Some(SAMPLE_GAMES),
            Seed::default(),
            limits,
        )?;
        stats.stop.map_or(Ok(()), Err)?;
        let (wanted, mut ended) = (SHARE_ENDED * stats.results.games() as f64, 0);
        let is_enough = |games: &u64| {
            ended += games;
            ended as f64 >= wanted
        };
        let moves = stats.lengths.iter().position(is_enough).unwrap_or(0);
        let pace = match game.kind() {
            Kind::Sowing => CHOOSING_A_PIT + DROPPING_A_SEED * seeds_per_move(game)?,
            Kind::Kulami | Kind::Samourai => CHOOSING_ON_A_GRID,
        };
        Ok(GameLength { moves, minutes: ((SETTING_UP + moves as f64 * pace) / 60.0).ceil() as usize })
    }
}

fn seeds_per_move(start: &Match) -> Result<f64> {
    let (mut game, mut dice, mut seeds) = (start.clone(), Seed::default().dice(), 0);
    for _ in 0..SAMPLE_MOVES {
        if game.is_over() {
            game = start.clone();
        }
        let Some(&mv) = game.moves()?.choose(&mut dice) else { break };
        seeds +=
            game.play(mv)?.sowing_events().iter().filter(|event| matches!(event, Event::Drop(_))).count();
    }
    Ok(seeds as f64 / SAMPLE_MOVES as f64)
}
