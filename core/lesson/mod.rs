//! Lessons: their files, the questions that the engine answers, their checking, and a learner's progress.

mod answer;
mod answer_key;
mod check;
mod choice;
pub mod editing;
mod feedback;
mod pictured;
mod progress;
mod puzzles;
mod question;
mod read;
mod scene;
mod schema;
mod spoilers;

pub use answer::Answer;
pub use check::{check, check_steps};
pub use progress::{Attempt, Grade, Mistake, Progress};
pub use puzzles::{puzzle_lesson, read_theme};
pub use question::{Expected, Question};
pub use scene::{Scene, Show};
pub use schema::schema;

use std::sync::Arc;

use crate::games::Chance;
use crate::play::Match;
use crate::sandbox;
use crate::search::{self, Level};
use crate::source::{Access, Document, FileKind, Node, Source};
use crate::text::{Problem, Result, Text};
use crate::variant::Change;

pub struct Lesson {
    pub header: Header,
    /// The game before the first step.
    pub start: Match,
    pub steps: Vec<Arc<Step>>,
    /// What was read one way but may have been meant another.
    pub warnings: Vec<Problem>,
    /// The user's files that it was read from; none for a shipped lesson.
    pub files: Vec<std::path::PathBuf>,
    /// If it is a set of fresh exercises: the shipped name or the file of the variant that they are on.
    pub exercised: Option<String>,
    root: Node,
}

/// What a list of lessons shows.
#[derive(Clone, Debug)]
pub struct Header {
    pub name: String,
    pub title: Text,
    pub about: Option<Text>,
    /// The variant's name as written, unless it is spelt out in the lesson.
    pub variant: Option<String>,
    pub age: Option<u32>,
    pub minutes: Option<u32>,
    /// The lesson to take after this one.
    pub next: Option<String>,
}

impl Header {
    /// The title as it is shown where lines may break.
    pub fn heading(&self) -> Text {
        self.title.unbroken()
    }
}

pub struct Step {
    node: Node,
    /// A new game, of another variant.
    variant: Option<Match>,
    rules: Vec<Change>,
    position: Option<Node>,
    pub say: Option<Text>,
    play: Option<Node>,
    mark: Option<Node>,
    pub show: Option<Show>,
    ask: Option<Ask>,
    pub hints: Vec<Text>,
    /// The author's notes on wrong answers.
    wrong: Vec<(Node, Text)>,
    answer: Option<Node>,
    /// Said once the question is answered.
    pub then: Option<Text>,
}

enum Ask {
    /// These three are about a move, which is not played.
    Landing(Node),
    Harvest(Node),
    Board(Node),
    Legal,
    Score,
    Move(Criterion),
    /// The options, and the right one's index.
    Choice(Vec<Text>, usize),
    Game(Level),
}

#[derive(Clone, Debug)]
enum Criterion {
    Legal,
    Searched(search::Goal),
    Script(sandbox::GoalScript),
}

impl Lesson {
    /// Reads a shipped name or a path.
    pub fn load(name: &str, access: &Access) -> Result<Lesson> {
        Lesson::read(FileKind::Lesson.find(name, access)?, access)
    }

    /// What to open to read the lesson again; `None` for one that is in no file.
    pub fn origin(&self) -> Option<String> {
        let shipped = || FileKind::Lesson.find_shipped(&self.header.name).map(|source| source.stem());
        self.files.first().map(|path| path.display().to_string()).or_else(shipped)
    }

    pub fn source(&self) -> &Source {
        self.root.source()
    }

    pub fn read(source: Source, access: &Access) -> Result<Lesson> {
        Lesson::of_document(Document::parse(source)?, access)
    }

    pub fn of_document(document: Document, access: &Access) -> Result<Lesson> {
        read::read(document, access)
    }
}

/// A lesson is the same for everyone: where its variant needs chance, the seed is fixed.
fn fixed_chance() -> Chance {
    Chance::default()
}

/// The shipped lessons, in the order that their `next` keys give.
pub fn course() -> Result<Vec<Header>> {
    let sources =
        FileKind::Lesson.shipped().into_iter().filter_map(|name| FileKind::Lesson.find_shipped(&name));
    let headers = sources.map(|source| read::header(&Document::parse(source)?.root));
    let mut left = headers.collect::<Result<Vec<Header>>>()?;
    let mut ordered: Vec<Header> = Vec::new();
    while !left.is_empty() {
        let announced = left
            .iter()
            .position(|header| ordered.last().is_some_and(|last| last.next.as_ref() == Some(&header.name)));
        let first_of_chain = || {
            left.iter().position(|header| left.iter().all(|other| other.next.as_ref() != Some(&header.name)))
        };
        let index = announced.or_else(first_of_chain).unwrap_or(0);
        ordered.push(left.remove(index));
    }
    Ok(ordered)
}

/// A goal's word in lesson files.
fn goal_name(goal: search::Goal) -> &'static str {
    match goal {
        search::Goal::MostCaptured => "most_captured",
        search::Goal::ExtraTurn => "extra_turn",
        search::Goal::Safest => "safest",
        search::Goal::Best => "best",
        search::Goal::WinIn(_) => "win_in",
    }
}
