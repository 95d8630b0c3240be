//! The session as text, written after each change, so that it outlives a crash or a closed window.
//!
//! It is JSON with a format number. A game in it is a whole record, so it opens even if its variant's file is gone.

mod saved;

use serde::{Deserialize, Serialize};

use self::saved::{SavedGame, SavedLesson};
use super::drafts::Drafts;
use super::{Activity, App, Host, Output, Phase, Table, Tutor, Work};
use crate::class::Id;
use crate::text::{Message, Problem, Result, Severity, msg};

const FORMAT: u32 = 1;

/// How many of the replaced games are kept with the open one.
const MOST_REPLACED: usize = 2;

/// Where sessions are kept between runs.
pub trait Autosave: Send {
    /// Replaces what this run kept before.
    fn keep(&mut self, text: &str) -> Result<()>;

    /// What runs that have ended left, the latest first: a name, and a text if it can be read.
    fn left_behind(&self) -> Vec<(String, Option<String>)>;

    /// Drops what has been resumed. A `remainder` is kept in its place, and with its age.
    fn forget(&mut self, name: &str, remainder: Option<&str>);

    /// The same for what cannot be read, which is no longer listed but is not destroyed.
    fn set_aside(&mut self, name: &str, remainder: Option<&str>);
}

/// For each of these sessions, the latest first, whether it holds unsaved games or lessons that a later run in their
/// folder would take up.
#[cfg(not(target_family = "wasm"))]
pub fn hold_unsaved_drafts(sessions: impl Iterator<Item = Option<String>>) -> impl Iterator<Item = bool> {
    let mut folders = std::collections::BTreeSet::new();
    sessions.map(move |text| {
        let drafts = text.as_deref().and_then(drafts_in);
        drafts.is_some_and(|drafts| folders.insert(drafts.folder.clone()) && drafts.has_unsaved())
    })
}

fn drafts_in(session: &str) -> Option<Drafts> {
    serde_json::from_str::<SavedSession>(session).ok().filter(|session| session.format == FORMAT)?.drafts()
}

pub(super) struct Autosaver {
    store: Box<dyn Autosave>,
    /// False when the input is not a person's: sessions are then read, but never changed.
    may_write: bool,
    /// Whether a session in which nothing has been done yet is written too.
    keeps_blank: bool,
    /// The text that was last written.
    kept: Option<String>,
    has_failed: bool,
}

#[derive(Default, Serialize, Deserialize)]
struct SavedSession {
    format: u32,
    /// The open game last, after some that it replaced.
    games: Vec<SavedGame>,
    lesson: Option<SavedLesson>,
    is_learning: bool,
    /// Whether the open game is on the analysis board.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_analysing: bool,
    /// The class's record of that lesson, which says whose it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<Id>,
    /// Read apart, so that drafts that cannot be read do not take the games with them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    drafts: Option<serde_json::Value>,
}

impl App {
    pub fn with_autosave(store: Box<dyn Autosave>, may_write: bool) -> App {
        let autosaver = Autosaver { store, may_write, keeps_blank: false, kept: None, has_failed: false };
        App { autosaver: Some(autosaver), ..App::default() }
    }

    /// For a program that ends whenever its page is reloaded: it goes straight on from what the store holds, and keeps
    /// even a game that has no move yet.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn restored(store: Box<dyn Autosave>, host: &Host) -> App {
        let autosaver =
            Autosaver { store, may_write: true, keeps_blank: true, kept: None, has_failed: false };
        let mut app = App { autosaver: Some(autosaver), ..App::default() };
        let was_analysing = app.saved_sessions(host).first().is_some_and(|(_, session)| session.is_analysing);
        // With nothing that can be resumed, it starts afresh.
        let _ = app.handle(super::Request::Resume, host);
        if was_analysing {
            app.rejoin_analysis();
        }
        app
    }

    /// For a front end that a person uses, whatever the program's input is.
    pub fn start_saving(&mut self) {
        self.autosaver.iter_mut().for_each(|autosaver| autosaver.may_write = true);
    }

    /// What [`Request::Resume`](super::Request::Resume) would go back to, if it is unfinished.
    /// A saved session that cannot be read is passed over, with a warning to the host.
    pub fn unfinished(&mut self, host: &Host) -> Option<Message> {
        match self.stopped_lesson() {
            Some(tutor) => Some(SavedLesson::of(tutor, host).describe()),
            None => self.saved_sessions(host).first()?.1.describe(),
        }
    }

    /// The drafts of the runs that have ended, the latest first.
    pub(super) fn drafts_left_behind(&self) -> Vec<Drafts> {
        let sessions = self.autosaver.iter().flat_map(|autosaver| autosaver.store.left_behind());
        sessions.filter_map(|(_, text)| drafts_in(&text?)).collect()
    }

    fn stopped_lesson(&self) -> Option<&Tutor> {
        self.tutor().filter(|tutor| self.now.is_learning && tutor.phase != Phase::Finished)
    }

    /// The unfinished ones first.
    fn saved_sessions(&mut self, host: &Host) -> Vec<(String, SavedSession)> {
        let mut sessions = Vec::new();
        let Some(autosaver) = &mut self.autosaver else { return sessions };
        for (name, text) in autosaver.store.left_behind() {
            match text.and_then(|text| serde_json::from_str::<SavedSession>(&text).ok()) {
                // A later release will want it back.
                Some(session) if session.format != FORMAT => {}
                // It has nothing for this folder.
                Some(session) if session.is_only_drafts() && session.remainder(host).is_some() => {}
                Some(session) => sessions.push((name, session)),
                None => (host.warn)(&autosaver.pass_over(&name, None)),
            }
        }
        sessions.sort_by_key(|(_, session)| session.describe().is_none());
        sessions
    }
}

impl Autosaver {
    fn pass_over(&mut self, name: &str, remainder: Option<&str>) -> Problem {
        if self.may_write {
            self.store.set_aside(name, remainder);
        }
        Problem::new(Severity::Warning, msg!("resume-damaged", file = name))
    }
}

impl Work<'_> {
    pub(super) fn autosave(&mut self) {
        let (run, is_analysing) = (self.app.run(), self.app.is_analysing());
        let Some(autosaver) = self.app.autosaver.as_mut().filter(|autosaver| autosaver.may_write) else {
            return;
        };
        // A game is replayed to be written, and Ctrl-C may just have stopped its hooks.
        if self.host.limits.interrupt.is_raised() {
            return;
        }
        let mut session = SavedSession::of(self.app.paused.first().unwrap_or(&self.app.now), run, self.host);
        session.is_analysing = is_analysing;
        session.drafts = self.app.drafts.as_ref().and_then(|drafts| serde_json::to_value(drafts).ok());
        let text = serde_json::to_string_pretty(&session).unwrap_or_default();
        let is_blank = session.drafts.is_none()
            && session.describe().is_none()
            && session.games.iter().all(|game| game.moves == 0);
        if autosaver.kept.as_ref().map_or(is_blank && !autosaver.keeps_blank, |kept| *kept == text) {
            return;
        }
        match autosaver.store.keep(&text) {
            Ok(()) => (autosaver.kept, autosaver.has_failed) = (Some(text), false),
            Err(_) if std::mem::replace(&mut autosaver.has_failed, true) => {}
            Err(problem) => {
                let cause = msg!("resume-unwritable", cause = problem.cause().clone());
                self.emit(Output::Warning(Problem::new(Severity::Warning, cause)));
            }
        }
    }

    pub(super) fn resume(&mut self) -> Result<()> {
        if self.app.stopped_lesson().is_some() {
            return self.show_resumed();
        }
        let (name, session) =
            self.app.saved_sessions(self.host).into_iter().next().ok_or_else(|| msg!("resume-nothing"))?;
        // That session is about to be forgotten, so its drafts pass to this one, unless they are another folder's.
        let remainder = session.remainder(self.host);
        if session.drafts.is_some() && remainder.is_none() {
            self.app.drafts(self.host);
        }
        let is_learning = session.resumes_lesson();
        let tables: Vec<Result<Table>> =
            session.games.into_iter().map(|game| game.restore(self.host)).collect();
        let tutor = session.lesson.map(|lesson| lesson.restore(self.host));
        let failure = if is_learning {
            tutor.as_ref().and_then(|tutor| tutor.as_ref().err())
        } else {
            tables.last().and_then(|table| table.as_ref().err())
        };
        let failure = failure.cloned();
        if failure.as_ref().is_some_and(|problem| problem.severity() == Severity::Limit) {
            return failure.map_or(Ok(()), Err);
        }
        tables.into_iter().flatten().for_each(|table| self.replace_table(table));
        if let Some(Ok(tutor)) = tutor {
            self.app.now.tutor = Some(tutor);
            self.rejoin(session.run);
        }
        self.app.now.is_learning = is_learning && failure.is_none();
        self.autosave();
        let Some(autosaver) = &mut self.app.autosaver else { return Ok(()) };
        if let Some(problem) = failure {
            return Err(autosaver.pass_over(&name, remainder.as_deref()).note(problem.cause().clone()));
        }
        if autosaver.may_write && !autosaver.has_failed {
            autosaver.store.forget(&name, remainder.as_deref());
        }
        self.show_resumed()
    }

    fn show_resumed(&mut self) -> Result<()> {
        if self.app.stopped_lesson().is_some() {
            return self.take_up_lesson();
        }
        let table = self.table()?;
        table.let_computer_play();
        let game = table.tree.game().clone();
        self.emit(Output::Opened(game));
        Ok(())
    }
}

impl SavedSession {
    fn of(activity: &Activity, run: Option<Id>, host: &Host) -> SavedSession {
        let replaced = activity.replaced.iter().rev().filter(|table| table.is_unsaved).take(MOST_REPLACED);
        let mut games: Vec<SavedGame> = activity
            .table
            .iter()
            .chain(replaced)
            .filter_map(|table| SavedGame::of(table, host).ok())
            .collect();
        games.reverse();
        let tutor = activity.tutor.as_ref().filter(|tutor| tutor.phase != Phase::Finished);
        let lesson = tutor.map(|tutor| SavedLesson::of(tutor, host));
        SavedSession {
            format: FORMAT,
            games,
            lesson,
            is_learning: activity.is_learning,
            is_analysing: false,
            run,
            drafts: None,
        }
    }

    fn drafts(&self) -> Option<Drafts> {
        Drafts::deserialize(self.drafts.as_ref()?).ok()
    }

    fn is_only_drafts(&self) -> bool {
        self.games.is_empty() && self.lesson.is_none()
    }

    /// If its drafts belong to another folder than the host's: the text of a session that has nothing else.
    fn remainder(&self, host: &Host) -> Option<String> {
        self.drafts().filter(|drafts| drafts.folder != Drafts::folder_of(host))?;
        let remainder =
            SavedSession { format: FORMAT, drafts: self.drafts.clone(), ..SavedSession::default() };
        serde_json::to_string_pretty(&remainder).ok()
    }

    fn resumes_lesson(&self) -> bool {
        self.lesson.is_some() && (self.is_learning || self.games.last().is_none_or(|game| !game.is_under_way))
    }

    /// `None` when nothing in it is under way.
    fn describe(&self) -> Option<Message> {
        if self.resumes_lesson() {
            return self.lesson.as_ref().map(SavedLesson::describe);
        }
        self.games.last().filter(|game| game.is_under_way).map(SavedGame::describe)
    }
}
