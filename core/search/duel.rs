//! A match between two players, who swap sides after each game.

use super::evaluation::Searchable;
use super::level::Level;
use super::limits::{Limits, Progress, Stop};
use super::playout::{Playout, play_series};
use super::stats::Results;
use super::work::{Halt, stop_of};
use crate::games::{Move, MoveOf, Outcome, Position, PositionOf, Seed, Side};
use crate::text::{Problem, Result, Severity};

/// Chooses a move, given the moves since the duel's start and a seed for that one choice.
pub type Chooser<'a> = dyn FnMut(&[Move], Seed) -> Result<Move> + 'a;

pub enum Player<'a> {
    Level(Level),
    /// A duel with such a player runs on the calling thread.
    Custom(Box<Chooser<'a>>),
}

/// The terms of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub games: u64,
    /// The random moves that open each game. Each opening is played twice, once from each side.
    pub opening: usize,
}

/// A move that a [custom](Player::Custom) player chose and that is not legal. It ends the duel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foul {
    /// The moves that came before.
    pub moves: Vec<Move>,
    pub mv: Move,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    /// Wins are by player.
    pub results: Results,
    pub foul: Option<Foul>,
    pub stop: Option<Stop>,
}

/// Plays from the last of `past`. The first player has the first side in the first game.
pub fn duel<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    mut players: [Player; 2],
    terms: Terms,
    seed: Seed,
    limits: &Limits,
) -> Result<Duel> {
    if let [Player::Level(first), Player::Level(second)] = players {
        let (results, halt) =
            play_series((game, past, limits), 0..terms.games, 1, |playout, number, results| {
                play_one_game(playout, &mut [first, second].map(Player::Level), terms, seed, number, results)
                    .map(drop)
            });
        return Ok(Duel { results, foul: None, stop: halt.map_or(Ok(None), Halt::into_stop)? });
    }
    let (mut playout, mut results, mut foul) = (Playout::new(game, past, limits), Results::default(), None);
    let mut play_all = || {
        while results.games() < terms.games && foul.is_none() {
            playout.restart();
            foul = play_one_game(&mut playout, &mut players, terms, seed, results.games(), &mut results)?;
            limits.report(Progress::Games { done: results.games(), total: terms.games });
        }
        Ok(())
    };
    let stop = stop_of(play_all())?;
    Ok(Duel { results, foul, stop })
}

/// Plays the game of that `number`, and adds it to `results` unless there is a foul.
fn play_one_game<G: Searchable>(
    playout: &mut Playout<G>,
    players: &mut [Player; 2],
    terms: Terms,
    seed: Seed,
    number: u64,
    results: &mut Results,
) -> Result<Option<Foul>, Halt> {
    playout.limits.check()?;
    let seat = |side: Side| if number.is_multiple_of(2) { side } else { !side };
    let opening_dice = &mut seed.branch(0).branch(number / 2).dice();
    while playout.goes_on() && playout.moves.len() < terms.opening {
        playout.step(Level::Random, opening_dice)?;
    }
    let seed = seed.branch(1).branch(number);
    let (dice, mut moves) = (&mut seed.dice(), Vec::new());
    while playout.goes_on() {
        match &mut players[seat(playout.position().turn())] {
            Player::Level(level) => playout.step(*level, dice)?,
            Player::Custom(choose) => {
                moves.extend(playout.moves[moves.len()..].iter().map(|&mv| Into::<Move>::into(mv)));
                // A player that was stopped in mid-thought has not failed: the games before this one stand.
                let halt = |problem: Problem| match playout.limits.check() {
                    Err(stop) if problem.severity() == Severity::Limit => Halt::Stopped(stop),
                    _ => Halt::Failed(problem),
                };
                let mv = choose(&moves, seed.branch(moves.len() as u64)).map_err(halt)?;
                let legal = playout.legal()?;
                match MoveOf::<G>::try_from(mv).ok().filter(|mv| legal.contains(mv)) {
                    Some(mv) => playout.play(mv)?,
                    None => return Ok(Some(Foul { moves, mv })),
                }
            }
        }
    }
    results.add(playout.ending().map(|ending| match ending.outcome {
        Outcome::Win(side) => Outcome::Win(seat(side)),
        Outcome::Draw => Outcome::Draw,
    }));
    Ok(None)
}
