//! Values of any family, for the code that does not care which game is played.

mod board;
mod board_ref;
mod kind;
mod moves;
mod report;
mod rules;

pub use board::Board;
pub use board_ref::BoardRef;
pub use kind::Kind;
pub use moves::{Move, Place};
pub use report::{Event, Reason, Refusal};
pub use rules::Rules;
