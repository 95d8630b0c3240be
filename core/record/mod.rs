//! Records: games saved as text, with all that they need to be replayed. OGN files open too.

mod read;
mod syntax;
mod write;

pub use write::write;

use crate::play::Match;
use crate::source::{Access, FileKind, Source};
use crate::text::{Problem, Result};

pub struct Record {
    /// After its last move.
    pub game: Match,
    /// Each with the number of moves that come before it.
    pub comments: Vec<(usize, String)>,
    pub warnings: Vec<Problem>,
}

impl Record {
    pub fn load(path: &str, access: &Access) -> Result<Record> {
        Record::read(&FileKind::Record.find(path, access)?)
    }

    pub fn read(source: &Source) -> Result<Record> {
        read::read(source)
    }

    /// Whether a file whose name does not tell starts like a record rather than like YAML.
    pub fn is_likely(source: &Source) -> bool {
        source.text.trim_start().starts_with(|c: char| "[{;%".contains(c) || c.is_ascii_digit())
    }
}
