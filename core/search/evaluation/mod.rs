//! What search knows of each family beyond its rules: who seems ahead, what is already sure, what can recur.

pub(super) mod counting;
mod evaluator;
mod kulami;
mod samourai;
mod searchable;
mod sowing;

pub use evaluator::{Evaluator, Recurrence};
pub use searchable::{Detail, LONGEST_LEAD, Searchable, WON};
