//! Questions to an engine, for any [`Searchable`](evaluation::Searchable) game. Nothing here knows of files or
//! languages.
//!
//! | question | function |
//! |---|---|
//! | What should I play? | [`analyse`] |
//! | Who wins? | [`solve`] |
//! | Is this rule fair? | [`balance_report`], or [`stats`] between given levels |
//! | Which player is stronger? | [`duel`], and [`ratings`] from several |
//! | What does this rule change? | [`compare`] |
//! | Where did I lose? | [`review`], or [`quick_review`] in a hurry |
//! | Which moves meet a lesson's goal? | [`judge_moves`] |
//! | What makes a good exercise? | [`puzzles`], on some of the game's [`themes`] |
//! | How many games are there? | [`perft`] |
//!
//! Each takes the game's `past`: its positions so far, the current one last, so never empty. Only a hook
//! makes one fail. When its [`Limits`] stop it, it returns what it has, with a [`Stop`]. Otherwise
//! its result depends on its arguments alone, whatever the machine and the number of threads.
//!
//! `docs/solver.md` explains the algorithms.

mod alphabeta;
mod balance;
mod compare;
mod context;
mod duel;
mod enforced;
mod evaluation;
mod goal;
mod kulami_game;
mod level;
mod limits;
mod mover;
mod packed_game;
mod path;
mod perft;
mod playout;
mod puzzle;
mod random_game;
mod rating;
mod recent;
mod review;
mod row_engine;
mod row_solver;
mod solve;
mod sorting;
mod sowing_game;
mod stats;
mod table;
#[cfg(test)]
mod tests;
mod tuned_solver;
mod value;
mod work;

pub use balance::{BalanceReport, TOO_LONG, Verdict, balance_report, glance};
pub use compare::{Aspect, Comparison, Witness, compare};
pub use duel::{Duel, Terms, duel};
pub use enforced::check_enforced;
pub use evaluation::Evaluator;
pub use goal::{Figure, Finding, Findings, Goal, judge_moves};
pub use level::{Analysis, Level, Rated, analyse};
pub use limits::{Interrupt, Limits, Progress, Stop};
pub use mover::{Mover, PlayerName};
pub use perft::{Perft, perft};
pub use puzzle::{Puzzle, Puzzles, Question, Theme, puzzles, themes};
pub use random_game::LONGEST_GAME;
pub use rating::{MEAN_RATING, Meeting, ratings};
pub use review::{CurvePoint, MOST_TURNING_POINTS, Remark, Review, quick_review, review};
pub use solve::{Bounds, Solution, solve};
pub use stats::{Measure, Results, Share, Stats, stats};
pub use value::{POINT, Proved, Value};
