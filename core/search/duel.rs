//! A match between two players, who swap sides after each game.

use super::evaluation::Searchable;
use super::level::Level;
use super::limits::{Limits, Stop};
use super::mover::Mover;
use super::playout::{Playout, Series};
use super::stats::Results;
use super::work::Halt;
use crate::games::{Outcome, Position, PositionOf, Seed, Side};
use crate::text::{Problem, Result};

/// The terms of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub games: u64,
    /// The random moves that open each game. Each opening is played twice, once from each side.
    pub opening: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    /// Wins are by player.
    pub results: Results,
    /// The index of the [custom](Mover::Custom) player who ended the duel by giving no legal move, and why.
    pub fault: Option<(usize, Problem)>,
    pub stop: Option<Stop>,
}

/// Plays from the last of `past`. The first player has the first side in the first game.
pub fn duel<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    mut players: [Mover; 2],
    terms: Terms,
    seed: Seed,
    limits: &Limits,
) -> Result<Duel> {
    let play = |playout: &mut Playout<G>, players: &mut [Mover; 2], number, results: &mut Results| {
        play_one_game(playout, players, terms.opening, seed, number).map(|outcome| results.add(outcome))
    };
    let (results, halt) = Series { game, past, limits }.play(&mut players, 0..terms.games, play);
    if let Some(Halt::Fault(side, problem)) = halt {
        // Such games are played in order, so the one at fault comes after those that are counted.
        return Ok(Duel {
            results,
            fault: Some((seat(side, results.games()) as usize, problem)),
            stop: None,
        });
    }
    Ok(Duel { results, fault: None, stop: halt.map_or(Ok(None), Halt::into_stop)? })
}

/// The player who has a side in the game of that number.
fn seat(side: Side, number: u64) -> Side {
    if number.is_multiple_of(2) { side } else { !side }
}

/// The outcome by player, unless the game is given up.
fn play_one_game<G: Searchable>(
    playout: &mut Playout<G>,
    players: &mut [Mover; 2],
    opening: usize,
    seed: Seed,
    number: u64,
) -> Result<Option<Outcome>, Halt> {
    playout.limits.check()?;
    let opening_dice = &mut seed.branch(0).branch(number / 2).dice();
    while playout.goes_on() && playout.moves.len() < opening {
        playout.step(Level::Random, opening_dice)?;
    }
    let dice = &mut seed.branch(1).branch(number).dice();
    while playout.goes_on() {
        let player = &mut players[seat(playout.position().turn(), number)];
        let mv = playout.ask_mover(player, &mut playout.legal()?, dice)?;
        playout.play(mv)?;
    }
    Ok(playout.ending().map(|ending| match ending.outcome {
        Outcome::Win(side) => Outcome::Win(seat(side, number)),
        Outcome::Draw => Outcome::Draw,
    }))
}
