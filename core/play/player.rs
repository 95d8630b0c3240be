//! A player: one of the computer's levels, or one that the user wrote.

use std::sync::Arc;

use super::Match;
use crate::games::{Move, Seed};
use crate::platform::Instant;
use crate::search::{Analysis, Level, Limits, Mover, PlayerName, Stop};
use crate::text::{Location, Problem, Result, Severity, msg};

/// A way to choose moves that the user wrote.
pub trait Strategy: Send + Sync {
    fn name(&self) -> &str;

    /// Where it is written, if that is in a file.
    fn location(&self) -> Option<Location>;

    /// The text of a move, in a game that is not over. Whatever it leaves to chance follows from `seed`.
    fn choose(&self, game: &Match, seed: Seed, limits: &Limits) -> Result<String>;
}

/// A function of a running script is a player only as long as the script runs, hence the lifetime.
#[derive(Clone)]
pub enum Player<'a> {
    Level(Level),
    Own(Arc<dyn Strategy + 'a>),
}

impl From<Level> for Player<'_> {
    fn from(level: Level) -> Self {
        Player::Level(level)
    }
}

impl Player<'_> {
    pub fn name(&self) -> PlayerName {
        match self {
            Player::Level(level) => PlayerName::Level(*level),
            Player::Own(strategy) => PlayerName::Custom(strategy.name().to_owned()),
        }
    }

    /// The level whose search gives each move a value. The user's player only chooses, so the expert's does.
    pub fn judge(&self) -> Level {
        if let Player::Level(level) = self { *level } else { Level::Expert }
    }

    /// Its move; `None` when the game is over.
    pub fn choose(&self, game: &Match, seed: Seed, limits: &Limits) -> Result<Option<Move>> {
        match self {
            Player::Level(level) => game.best(*level, seed, limits),
            Player::Own(_) if game.is_over() => Ok(None),
            Player::Own(strategy) => legal_choice(&**strategy, game, seed, limits).map(Some),
        }
    }

    /// Its move, and the value that its [judge](Player::judge) gives each.
    pub fn analyse(&self, game: &Match, seed: Seed, limits: &Limits) -> Result<Analysis> {
        if let Player::Level(level) = self {
            return game.ask().analyse(*level, seed, limits);
        }
        let chosen = self.choose(game, seed, limits)?;
        Ok(Analysis { chosen, ..game.ask().analyse(self.judge(), seed, limits)? })
    }

    /// This player in a series of games from `start`.
    pub(super) fn mover<'a>(&'a self, start: &Match, limits: &'a Limits) -> Mover<'a> {
        let strategy = match self {
            Player::Level(level) => return Mover::Level(*level),
            Player::Own(strategy) => &**strategy,
        };
        // A copy of the game, kept in step with the one that search plays.
        let (mut game, before) = (start.clone(), start.history().len());
        let choose = move |moves: &[Move], seed| {
            let common = game.history()[before..].iter().zip(moves).take_while(|(a, b)| a == b).count();
            game.rewind(before + common);
            moves[common..].iter().try_for_each(|&mv| game.play(mv).map(drop))?;
            legal_choice(strategy, &game, seed, &limits.quiet())
        };
        Mover::Custom(strategy.name().to_owned(), Box::new(choose))
    }
}

/// A fault is told with its place in the player's file, and the position that it happened in.
fn legal_choice(strategy: &dyn Strategy, game: &Match, seed: Seed, limits: &Limits) -> Result<Move> {
    let choose = || {
        let mv = game.read_move(&strategy.choose(game, seed, limits)?)?;
        match game.refusal(mv)? {
            None => Ok(mv),
            Some(_) => game.clone().play(mv).map(|turn| turn.mv),
        }
    };
    let start = Instant::now();
    choose().map_err(|problem| match limits.check().err().filter(|_| problem.severity() == Severity::Limit) {
        // The time of the whole work runs out during somebody's move: only one that took much of it is to blame.
        Some(stop @ Stop::Time(allowed)) if start.elapsed() < allowed / 4 => stop.into(),
        Some(stop @ Stop::Interrupted) => stop.into(),
        _ => {
            let note = msg!("player-fault", name = strategy.name(), position = game.board().to_string());
            strategy.location().into_iter().fold(problem, Problem::at).note(note)
        }
    })
}
