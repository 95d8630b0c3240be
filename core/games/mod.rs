//! The rules of the three families of games. Nothing here knows of files, languages or Rhai.
//!
//! A [`Family`] plays by its keys. An [`Engine`] adds a variant's [`Hooks`] to it and is a [`Game`],
//! which is all that search needs. [`Rules`], [`Board`] and [`Move`] hold a value of any family.

mod any;
#[cfg(test)]
pub mod arbitrary;
mod chance;
mod engine;
mod family;
pub mod grid;
mod hooks;
pub mod keys;
pub mod kulami;
mod notation;
mod outcome;
#[cfg(test)]
mod properties;
mod rule;
pub mod samourai;
mod section;
pub mod sowing;

pub use any::{Board, BoardRef, Event, Kind, Move, Place, Reason, Refusal, Rules};
pub use chance::{Chance, Dice, Seed};
pub use engine::{Engine, Game, MoveOf, MovesOf, PositionOf, Preview};
pub use family::{Family, Position};
pub use hooks::{Attempt, Finish, Foresight, Hook, Hooks, NoHooks, Transition};
pub use notation::Written;
pub use outcome::{End, Ending, Outcome, Score, Side};
pub use rule::{Rule, RuleSet};
pub use section::{FixedRule, Section};
