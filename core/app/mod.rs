//! All that a user does between two keystrokes: a [`Request`] goes in, and a [`Response`] comes out.
//!
//! Nothing here knows of a terminal or a socket, and nothing waits for the user. A front end turns keys or taps into
//! requests, and shows the responses. With each request it lends a [`Host`]: the language, the user's files, the
//! seed, and the limits through which long work reports its progress and is cancelled.

pub mod analysis;
pub mod catalogue;
mod check;
mod classroom;
mod copying;
mod documents;
pub mod drafts;
mod exercises;
mod laying;
mod opening;
mod parcel;
mod playing;
mod printing;
mod response;
mod resume;
mod rules;
pub mod saving;
mod scripts;
mod study;
mod table;
#[cfg(test)]
mod tests;
mod tournaments;
mod tutor;
pub mod workbench;

pub use check::{Checked, files_under};
pub use classroom::ClassRequest;
pub use copying::{CopyRequest, Detail, Drawing, GroundPlan, Sketch, Wanted};
pub use documents::{Document, FileRequest, SavedFile};
pub use exercises::Exercises;
pub use laying::LayRequest;
pub use opening::{Adjustments, doubt_file, load_lesson, load_record, open, open_pair, parent};
pub use parcel::ParcelFile;
pub use playing::GameRequest;
pub use printing::{PageOptions, PageSubject, Printout, fresh_name, players};
pub use response::{Output, Response};
pub use resume::Autosave;
#[cfg(not(target_family = "wasm"))]
pub use resume::hold_unsaved_drafts;
pub use rules::RuleRequest;
pub use scripts::ScriptRequest;
pub use study::{Question, Study, Tool, league_players};
pub use table::{HeadStart, Opponent, Table};
pub use tournaments::{TournamentRequest, TournamentSetup};
pub use tutor::{LessonEvent, LessonRequest, Phase, Tutor};

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::games::kulami::Laying;
use crate::play::Match;
use crate::sandbox::catch_panic;
use crate::script::Interpreter;
pub use crate::script::{Host, is_player, read_player};
use crate::text::{Message, Result, msg};
use crate::view::answers::Studied;

pub enum Request {
    Game(GameRequest),
    Rules(RuleRequest),
    Lesson(LessonRequest),
    Class(ClassRequest),
    Copy(CopyRequest),
    Lay(LayRequest),
    /// About the draft of that name.
    Draft(String, drafts::DraftRequest),
    File(FileRequest),
    Script(ScriptRequest),
    Study(Study),
    Analysis(analysis::AnalysisRequest),
    Bench(workbench::BenchRequest),
    /// Checks these files and folders, or else all that is shipped.
    Check(Vec<String>),
    /// Starts a lesson where the children at the screen left it.
    TakeUp(Box<crate::lesson::Lesson>),
    /// Takes in a file from another device, given its name and its content.
    Receive(String, Vec<u8>),
    /// Goes back to a lesson that was stopped, or else to what an earlier run left.
    Resume,
}

macro_rules! request_from {
    ($($variant:ident($type:ty)),+) => {
        $(impl From<$type> for Request {
            fn from(request: $type) -> Request {
                Request::$variant(request)
            }
        })+
    };
}
request_from!(
    Analysis(analysis::AnalysisRequest),
    Bench(workbench::BenchRequest),
    Game(GameRequest),
    Rules(RuleRequest),
    Lesson(LessonRequest),
    Class(ClassRequest),
    Copy(CopyRequest),
    Lay(LayRequest),
    File(FileRequest),
    Script(ScriptRequest),
    Study(Study)
);

/// A game and a lesson, which go on side by side.
#[derive(Default)]
struct Activity {
    table: Option<Table>,
    /// The games that another one replaced, the latest last. `undo` brings them back.
    replaced: Vec<Table>,
    /// The games that `undo` left in doing so. `redo` returns to them.
    left: Vec<Table>,
    tutor: Option<Tutor>,
    /// Whether the lesson was touched more recently than the game.
    is_learning: bool,
}

/// One user's session.
#[derive(Default)]
pub struct App {
    now: Activity,
    /// What waits while a lesson's position is explored.
    paused: Vec<Activity>,
    classroom: classroom::Classroom,
    copying: Option<copying::Copying>,
    laying: Option<Laying>,
    /// `None` until they are first needed.
    drafts: Option<drafts::Drafts>,
    interpreter: Interpreter,
    /// What is defined while a lesson is explored stays apart from the user's own variables.
    lesson_interpreter: Interpreter,
    analyst: analysis::Analyst,
    benches: Vec<workbench::Bench>,
    studies: BTreeMap<Tool, Arc<Studied>>,
    autosaver: Option<resume::Autosaver>,
}

impl App {
    pub fn handle(&mut self, request: impl Into<Request>, host: &Host) -> Response {
        let request = request.into();
        let only_asks = matches!(request, Request::Study(_) | Request::Check(_));
        let mut work = Work { app: self, host, outputs: Vec::new() };
        let _enforced = host.limits.enforce();
        let outcome = catch_panic(|| match request {
            Request::Game(request) => work.game_request(request).inspect(|()| work.note_game()),
            Request::Rules(request) => work.rule_request(request),
            Request::Lesson(request) => work.lesson_request(request),
            Request::Class(request) => work.class_request(request),
            Request::Copy(request) => work.copy_request(request),
            Request::Lay(request) => work.lay_request(request),
            Request::Draft(name, request) => work.draft_request(&name, request),
            Request::File(request) => work.file_request(request),
            Request::Script(request) => work.script_request(request),
            Request::Study(study) => work.study(study),
            Request::Analysis(request) => work.analysis_request(request),
            Request::Bench(request) => work.bench_request(request),
            Request::Check(paths) => work.check(&paths),
            Request::TakeUp(lesson) => work.take_up(lesson),
            Request::Receive(name, bytes) => work.receive(&name, &bytes),
            Request::Resume => work.resume(),
        });
        if !only_asks {
            work.note_lesson();
            work.autosave();
        }
        Response { outputs: work.outputs, outcome }
    }

    pub fn table(&self) -> Result<&Table> {
        self.now.table.as_ref().ok_or_else(|| msg!("no-game").into())
    }

    pub fn game(&self) -> Result<&Match> {
        Ok(self.table()?.tree.game())
    }

    pub fn tutor(&self) -> Option<&Tutor> {
        self.now.tutor.as_ref()
    }

    /// The lesson, even while its position is being explored.
    pub fn lesson(&self) -> Option<&Tutor> {
        self.tutor().or_else(|| self.paused.last()?.tutor.as_ref())
    }

    /// Whether the lesson was touched more recently than the game.
    pub fn is_learning(&self) -> bool {
        self.now.is_learning || !self.paused.is_empty()
    }

    /// How many lessons wait while their position is explored.
    pub fn explorations(&self) -> usize {
        self.paused.len()
    }

    /// The request that makes the computer play, if it is waiting to. Its move is a request of its own, so that the
    /// player's move can be shown first.
    pub fn owed_move(&self) -> Option<Request> {
        if self.now.is_learning {
            return self.tutor()?.owes_move().then_some(LessonRequest::Reply.into());
        }
        self.table().ok()?.owes_move().then_some(GameRequest::Reply.into())
    }
}

/// One request being served.
struct Work<'a> {
    app: &'a mut App,
    host: &'a Host,
    outputs: Vec<Output>,
}

impl Work<'_> {
    fn emit(&mut self, output: impl Into<Output>) {
        self.outputs.push(output.into());
    }

    fn say_all(&mut self, messages: impl IntoIterator<Item = Message>) {
        self.outputs.extend(messages.into_iter().map(Output::Say));
    }

    fn table(&mut self) -> Result<&mut Table> {
        self.app.now.table.as_mut().ok_or_else(|| msg!("no-game").into())
    }
}
