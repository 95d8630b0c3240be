//! The one error type: a cause, where it lies, and what to do about it.

use std::convert::Infallible;
use std::fmt;

use super::{Lang, Message, closest, msg};

/// The result of anything that a user's input can make fail.
pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// What kind of failure a [`Problem`] is. The command line's exit status follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Valid, but probably not meant.
    Warning,
    /// A move was refused, or a check or an assertion failed.
    Refused,
    /// The input could not be used.
    Unusable,
    /// A limit of time or memory, or Ctrl-C, stopped the work.
    Limit,
}

/// A place in a user's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub file: String,
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The text of that line.
    pub quote: String,
}

impl Location {
    /// The place at `line` and `column` of `text`, brought back inside it if need be.
    pub fn new(file: &str, text: &str, line: usize, column: usize) -> Location {
        let line = line.clamp(1, text.lines().count().max(1));
        let quote = text.lines().nth(line - 1).unwrap_or_default().to_owned();
        Location { file: file.to_owned(), line, column: column.max(1), quote }
    }
}

/// An error that can be told in French or in English. `Display` tells it in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug, PartialEq)]
struct Details {
    severity: Severity,
    cause: Message,
    location: Option<Location>,
    notes: Vec<Message>,
}

impl Problem {
    pub(crate) fn new(severity: Severity, cause: Message) -> Problem {
        Problem(Box::new(Details { severity, cause, location: None, notes: Vec::new() }))
    }

    /// Gives the place, unless a more precise one is already known.
    pub(crate) fn at(mut self, location: Location) -> Problem {
        self.0.location.get_or_insert(location);
        self
    }

    pub(crate) fn note(mut self, note: Message) -> Problem {
        self.0.notes.push(note);
        self
    }

    /// Adds "did you mean…?" when one of `known` is close to what was typed.
    pub(crate) fn suggest<T: AsRef<str>>(self, typed: &str, known: impl IntoIterator<Item = T>) -> Problem {
        match closest(typed, known) {
            Some(word) => self.note(msg!("did-you-mean", word = word.as_ref())),
            None => self,
        }
    }

    pub(crate) fn with_severity(mut self, severity: Severity) -> Problem {
        self.0.severity = severity;
        self
    }

    pub(crate) fn severity(&self) -> Severity {
        self.0.severity
    }

    pub(crate) fn cause(&self) -> &Message {
        &self.0.cause
    }

    pub(crate) fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// The notes, then the remedy that the cause's message carries.
    pub(crate) fn advice(&self, lang: Lang) -> Vec<String> {
        let notes = self.0.notes.iter().map(|note| note.words(lang));
        notes.chain(self.0.cause.attribute("remedy", lang)).collect()
    }

    /// The place, the cause and the remedy, as plain text.
    pub fn words(&self, lang: Lang) -> String {
        let cause = match self.location() {
            Some(at) => msg!("problem-at", file = &at.file, line = at.line, cause = self.cause().clone()),
            None => self.cause().clone(),
        };
        [vec![cause.words(lang)], self.advice(lang)].concat().join("\n")
    }
}

impl From<Message> for Problem {
    fn from(cause: Message) -> Problem {
        Problem::new(Severity::Unusable, cause)
    }
}

impl From<Infallible> for Problem {
    fn from(never: Infallible) -> Problem {
        match never {}
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words(Lang::En))
    }
}

impl std::error::Error for Problem {}
