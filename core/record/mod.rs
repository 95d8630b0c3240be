//! Records: games saved as text, with all that they need to be replayed. OGN files open too.

mod moves;
mod read;
mod syntax;
#[cfg(test)]
mod tests;
mod write;

pub use moves::read_annotated;
pub use read::count_games;
pub use write::{entries, write};

use crate::play::{Match, Tree};
use crate::source::{Access, FileKind, Source};
use crate::text::{Problem, Result};

pub struct Record {
    /// At the end of the main line.
    pub tree: Tree,
    pub warnings: Vec<Problem>,
}

impl Record {
    /// `number` chooses among the games of the file, from 1.
    pub fn load(path: &str, number: Option<usize>, access: &Access) -> Result<Record> {
        Record::whole(Record::read_under(&FileKind::Record.find(path, access)?, number, Ok)?)
    }

    pub fn read(source: &Source) -> Result<Record> {
        Record::whole(Record::read_under(source, None, Ok)?)
    }

    /// Plays a record's moves in what `prepare` makes of its game, as far as they go.
    /// With it comes the refusal that stopped them, if one did.
    pub fn read_under(
        source: &Source,
        number: Option<usize>,
        prepare: impl FnOnce(Match) -> Result<Match>,
    ) -> Result<(Record, Option<Problem>)> {
        read::read(source, number, prepare)
    }

    fn whole((record, refusal): (Record, Option<Problem>)) -> Result<Record> {
        refusal.map_or(Ok(record), Err)
    }

    /// The main line.
    pub fn game(&self) -> Match {
        self.tree.game().clone()
    }

    /// Whether a file whose name does not tell starts like a record rather than like YAML.
    pub fn is_likely(source: &Source) -> bool {
        source.text.trim_start().starts_with(|c: char| "[{;%".contains(c) || c.is_ascii_digit())
    }
}
