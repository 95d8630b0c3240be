//! What a request gives back. It is data: no output has a width, a colour or, but for `Text`, a language.

use std::sync::Arc;

use super::{Checked, LessonEvent, SavedFile};
use crate::games::kulami::Laying;
use crate::games::{Board, Move};
use crate::play::{Match, Turn};
use crate::text::{Message, Problem, Result};
use crate::view::answers::{SearchResult, Studied};
use crate::view::report::Report;

#[must_use]
pub struct Response {
    /// In the order in which to show them. Those that came before a failure still hold.
    pub outputs: Vec<Output>,
    pub outcome: Result<()>,
}

pub enum Output {
    Say(Message),
    /// A conclusion, which stands out.
    Heading(Message),
    Warning(Problem),
    /// A game that has just been opened.
    Opened(Match),
    /// The game as it now stands.
    Board(Match),
    /// A move that was played.
    Turn(Box<Turn>),
    /// A good move, if the game is not over, and its reason.
    Hint(Option<Move>, Vec<Message>),
    /// What a search found.
    Finding(Box<dyn SearchResult>),
    /// The same, where it can also be a page with charts or a spreadsheet.
    Studied(Arc<Studied>),
    /// All that a script has printed.
    Report(Report),
    Checked(Checked),
    Saved(SavedFile),
    /// A script's value, or a file that was asked for without a name.
    Text(String),
    /// A board that is being copied.
    Draft(Box<Board>),
    /// Kulami's tiles, as far as they are laid.
    Laying(Laying),
    Lesson(LessonEvent),
}

impl From<Message> for Output {
    fn from(message: Message) -> Output {
        Output::Say(message)
    }
}

impl From<Turn> for Output {
    fn from(turn: Turn) -> Output {
        Output::Turn(Box::new(turn))
    }
}

impl From<LessonEvent> for Output {
    fn from(event: LessonEvent) -> Output {
        Output::Lesson(event)
    }
}
