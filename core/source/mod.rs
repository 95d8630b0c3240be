//! Users' files: finding, decoding and parsing them within limits, and saving without loss.
//!
//! Whatever editors and typists do to a file is undone here, once, for every format.

mod code;
mod file;
mod french;
mod node;
mod save;
mod shelf;
mod tidy;
mod yaml;

pub use code::tidy_code;
pub use file::{MAX_BYTES, Source, decode};
pub use node::{Fields, Node, check_format};
pub use save::{Overwrite, save};
pub use shelf::{Reach, Shelf};
pub use yaml::{Document, to_yaml};
