//! Who plays in a series of games: a level, or code that search knows nothing of.

use super::level::Level;
use crate::games::{Move, Seed};
use crate::text::Result;

/// Chooses a move, given the moves since the start of the series' games and a seed for that one choice.
pub type Chooser<'a> = dyn FnMut(&[Move], Seed) -> Result<Move> + 'a;

pub enum Mover<'a> {
    Level(Level),
    /// With its name. Its games are played one after the other, on the calling thread.
    Custom(String, Box<Chooser<'a>>),
}

/// What is left of a [`Mover`] in the results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerName {
    Level(Level),
    Custom(String),
}

impl Mover<'_> {
    pub fn name(&self) -> PlayerName {
        match self {
            Mover::Level(level) => PlayerName::Level(*level),
            Mover::Custom(name, _) => PlayerName::Custom(name.clone()),
        }
    }
}

impl PlayerName {
    /// The same in any language.
    pub fn as_str(&self) -> &str {
        match self {
            PlayerName::Level(level) => level.name(),
            PlayerName::Custom(name) => name,
        }
    }
}
