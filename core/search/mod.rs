//! Questions to an engine, for any [`Searchable`](insight::Searchable) game. Nothing here knows of files or languages.
//!
//! | question | function |
//! |---|---|
//! | What should I play? | [`analyse`] |
//! | Who wins? | [`solve`] |
//! | Is this rule fair? | [`balance_report`], or [`stats`] between given levels |
//! | Which player is stronger? | [`duel`] |
//! | What does this rule change? | [`compare`] |
//! | Where did I lose? | [`review`], or [`skim`] in a hurry |
//! | Which moves meet a lesson's goal? | [`answers`] |
//! | What makes a good exercise? | [`puzzles`], on some of the game's [`themes`] |
//! | How many games are there? | [`perft`] |
//!
//! Each takes the game's `past`: its positions so far, the current one last, so never empty. Only a hook or
//! a custom player makes one fail. When its [`Limits`] stop it, it returns what it has, with a [`Stop`]. Otherwise
//! its result depends on its arguments alone, whatever the machine and the number of threads.

mod alphabeta;
mod balance;
mod compare;
mod duel;
mod enforced;
mod goal;
mod insight;
mod level;
mod limits;
mod packed_game;
mod perft;
mod playout;
mod puzzle;
mod review;
mod solve;
mod stats;
mod table;
#[cfg(test)]
mod tests;
mod value;
mod walk;

pub use balance::{BalanceReport, Verdict, balance_report};
pub use compare::{Aspect, Comparison, Witness, compare};
pub use duel::{Duel, Player, Terms, duel};
pub use enforced::check_enforced;
pub use goal::{Figure, Finding, Findings, Goal, answers};
pub use insight::{Evaluator, POINT};
pub use level::{Analysis, Level, Rated, analyse};
pub use limits::{Limits, Progress, Stop};
pub use perft::{Perft, perft};
pub use playout::LONGEST_GAME;
pub use puzzle::{Puzzle, Puzzles, Question, Theme, puzzles, themes};
pub use review::{Loss, Remark, Review, review, skim};
pub use solve::{Bounds, Solution, solve};
pub use stats::{Results, Stats, stats};
pub use value::{Proved, Value};
