//! The session as text, written after each change, so that it outlives a crash or a closed window.
//!
//! It is JSON with a format number. A game in it is a whole record, so it opens even if its variant's file is gone.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::drafts::Drafts;
use super::{Activity, App, HeadStart, Host, Opponent, Output, Phase, Table, Tutor, Work};
use crate::class::Id;
use crate::games::Side;
use crate::lesson::{Grade, Lesson, Progress};
use crate::play::{Match, Setting};
use crate::record::{self, Record};
use crate::script::read_player;
use crate::search::PlayerName;
use crate::source::{FileKind, Source};
use crate::text::{Lang, Message, Problem, Result, Severity, Text, msg};
use crate::variant::Variant;

const FORMAT: u32 = 1;

/// How many of the replaced games are kept with the open one.
const MOST_REPLACED: usize = 2;

/// Where sessions are kept between runs.
pub trait Autosave: Send {
    /// Replaces what this run kept before.
    fn keep(&mut self, text: &str) -> Result<()>;

    /// What runs that have ended left, the latest first: a name, and a text if it can be read.
    fn left_behind(&self) -> Vec<(String, Option<String>)>;

    /// Drops what has been resumed.
    fn forget(&mut self, name: &str);

    /// Stops listing what cannot be read, without destroying it.
    fn set_aside(&mut self, name: &str);
}

pub(super) struct Keeper {
    store: Box<dyn Autosave>,
    /// False when the input is not a person's: sessions are then read, but never changed.
    may_write: bool,
    kept: String,
    has_failed: bool,
}

#[derive(Serialize, Deserialize)]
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

#[derive(Serialize, Deserialize)]
struct SavedGame {
    /// In French and in English.
    title: [String; 2],
    moves: usize,
    is_under_way: bool,
    record: String,
    /// So that a side line that is open does not come back as the main line.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ranks: Vec<usize>,
    /// The variant's shipped name, or its file.
    origin: Option<String>,
    /// The computer's level or the player's file, and whether it has the second side.
    opponent: Option<(String, bool)>,
    /// How many seeds, and whether the second side has them.
    head_start: Option<(u8, bool)>,
}

#[derive(Serialize, Deserialize)]
struct SavedLesson {
    title: [String; 2],
    /// Its shipped name or its file. Exercises have neither.
    origin: Option<String>,
    /// Unless it is shipped: its name and its text, which serve if the file is gone.
    copy: Option<(String, String)>,
    step: usize,
    grades: Vec<Option<Grade>>,
    /// Those of a game that is being played out in this step.
    moves: Vec<String>,
}

impl App {
    pub fn with_autosave(store: Box<dyn Autosave>, may_write: bool) -> App {
        App {
            keeper: Some(Keeper { store, may_write, kept: String::new(), has_failed: false }),
            ..App::default()
        }
    }

    /// For a program that ends whenever its page is reloaded: it goes straight on from what the store holds, and keeps
    /// even a game that has no move yet.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn restored(store: Box<dyn Autosave>, host: &Host) -> App {
        let keeper = Keeper { store, may_write: true, kept: "{}".to_owned(), has_failed: false };
        let mut app = App { keeper: Some(keeper), ..App::default() };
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
        self.keeper.iter_mut().for_each(|keeper| keeper.may_write = true);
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
        let read = |(_, text): (String, Option<String>)| {
            let session: SavedSession = serde_json::from_str(&text?).ok()?;
            serde_json::from_value(session.drafts.filter(|_| session.format == FORMAT)?).ok()
        };
        self.keeper.iter().flat_map(|keeper| keeper.store.left_behind()).filter_map(read).collect()
    }

    fn stopped_lesson(&self) -> Option<&Tutor> {
        self.tutor().filter(|tutor| self.now.is_learning && tutor.phase != Phase::Finished)
    }

    /// The unfinished ones first.
    fn saved_sessions(&mut self, host: &Host) -> Vec<(String, SavedSession)> {
        let mut sessions = Vec::new();
        let Some(keeper) = &mut self.keeper else { return sessions };
        for (name, text) in keeper.store.left_behind() {
            match text.and_then(|text| serde_json::from_str::<SavedSession>(&text).ok()) {
                Some(session) if session.format == FORMAT => sessions.push((name, session)),
                // A later release will want it back.
                Some(_) => {}
                None => (host.warn)(&keeper.pass_over(&name)),
            }
        }
        sessions.sort_by_key(|(_, session)| session.describe().is_none());
        sessions
    }
}

impl Keeper {
    fn pass_over(&mut self, name: &str) -> Problem {
        if self.may_write {
            self.store.set_aside(name);
        }
        Problem::new(Severity::Warning, msg!("resume-damaged", file = name))
    }
}

impl Work<'_> {
    pub(super) fn autosave(&mut self) {
        let (run, is_analysing) = (self.app.run(), self.app.is_analysing());
        let Some(keeper) = self.app.keeper.as_mut().filter(|keeper| keeper.may_write) else { return };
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
        if text == keeper.kept || (keeper.kept.is_empty() && is_blank) {
            return;
        }
        match keeper.store.keep(&text) {
            Ok(()) => (keeper.kept, keeper.has_failed) = (text, false),
            Err(_) if std::mem::replace(&mut keeper.has_failed, true) => {}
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
        // That session is about to be forgotten, so its drafts pass to this one.
        if session.drafts.is_some() {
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
        tables.into_iter().flatten().for_each(|table| self.seat(table));
        if let Some(Ok(tutor)) = tutor {
            self.app.now.tutor = Some(tutor);
            self.rejoin(session.run);
        }
        self.app.now.is_learning = is_learning && failure.is_none();
        self.autosave();
        let Some(keeper) = &mut self.app.keeper else { return Ok(()) };
        if let Some(problem) = failure {
            return Err(keeper.pass_over(&name).note(problem.cause().clone()));
        }
        if keeper.may_write && !keeper.has_failed {
            keeper.store.forget(&name);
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

    fn resumes_lesson(&self) -> bool {
        self.lesson.is_some() && (self.is_learning || self.games.last().is_none_or(|game| !game.is_under_way))
    }

    /// `None` when nothing in it is under way.
    fn describe(&self) -> Option<Message> {
        if self.resumes_lesson() {
            return self.lesson.as_ref().map(SavedLesson::describe);
        }
        let SavedGame { title: [fr, en], moves, .. } = self.games.last().filter(|game| game.is_under_way)?;
        Some(msg!("resume-game", title = &Text::both(fr, en), moves = *moves))
    }
}

fn in_both_languages(text: &Text) -> [String; 2] {
    [Lang::Fr, Lang::En].map(|lang| text.get(lang).to_owned())
}

/// A name that leads to the same file from any folder.
fn lasting_name(kind: FileKind, name: &str, host: &Host) -> String {
    let path = host.access.files().real_path(Path::new(name)).filter(|_| kind.find_reserved(name).is_none());
    path.map_or_else(|| name.to_owned(), |path| path.display().to_string())
}

fn side(is_second: bool) -> Side {
    if is_second { Side::Second } else { Side::First }
}

impl SavedGame {
    fn of(table: &Table, host: &Host) -> Result<SavedGame> {
        let label = table.tree.game().label();
        Ok(SavedGame {
            title: in_both_languages(&label.title()),
            moves: table.tree.depth(),
            is_under_way: table.is_under_way(),
            record: record::write(&table.tree)?,
            ranks: table.tree.ranks(),
            origin: label.origin.as_ref().map(|origin| lasting_name(FileKind::Variant, origin, host)),
            opponent: table.opponent.as_ref().map(|it| {
                let name = match it.player.name() {
                    PlayerName::Level(level) => level.name().to_owned(),
                    PlayerName::Custom(file) => lasting_name(FileKind::Script, &file, host),
                };
                (name, it.side == Side::Second)
            }),
            head_start: table.head_start.map(|it| (it.seeds, it.side == Side::Second)),
        })
    }

    fn restore(self, host: &Host) -> Result<Table> {
        let mut tree = Record::read(&Source::new("", &self.record))?.tree;
        if let Some(game) = self.origin.and_then(|origin| relabelled(tree.game(), &origin, host)) {
            tree = tree.under(game).0;
        }
        tree.restore_ranks(&self.ranks);
        let opponent = |(name, is_second): (String, _)| {
            // The game is worth more than a player whose file is gone.
            let lost = |problem: Problem| (host.warn)(&problem.with_severity(Severity::Warning));
            Some(Opponent { player: read_player(&name, host).map_err(lost).ok()?, side: side(is_second) })
        };
        Ok(Table {
            head_start: self.head_start.map(|(seeds, is_second)| HeadStart { seeds, side: side(is_second) }),
            is_unsaved: !tree.is_blank(),
            ..Table::new(tree, self.opponent.and_then(opponent))
        })
    }
}

/// A record holds a variant's rules but not its notes, its parent or its file. They come from that file, if it still opens.
fn relabelled(game: &Match, origin: &str, host: &Host) -> Option<Match> {
    let variant =
        Variant::load(origin, &host.access).ok().filter(|variant| variant.rules().kind() == game.kind())?;
    let mut label = variant.label.clone();
    label.change(variant.rules(), &game.rules());
    let mut same = Match::new(Setting { label, ..game.setting() }).ok()?.on(game.board_after(0)).ok()?;
    game.history().iter().all(|&mv| same.play(mv).is_ok()).then_some(same)
}

impl SavedLesson {
    fn of(tutor: &Tutor, host: &Host) -> SavedLesson {
        let (lesson, origin) = (&tutor.progress.lesson, tutor.progress.lesson.origin());
        let is_shipped = origin.is_some() && lesson.source().path.is_none();
        let played = tutor.game.history().iter().skip(tutor.scene.game.history().len());
        SavedLesson {
            title: in_both_languages(&lesson.header.heading()),
            copy: (!is_shipped).then(|| (lesson.source().name.clone(), lesson.source().text.clone())),
            origin: origin.map(|name| lasting_name(FileKind::Lesson, &name, host)),
            step: tutor.progress.number(),
            grades: tutor.progress.grades.clone(),
            moves: played
                .filter(|_| matches!(tutor.phase, Phase::Playing(_)))
                .map(ToString::to_string)
                .collect(),
        }
    }

    fn describe(&self) -> Message {
        msg!("resume-lesson", title = &Text::both(&self.title[0], &self.title[1]), number = self.step)
    }

    fn restore(self, host: &Host) -> Result<Tutor> {
        let reread = self.origin.as_ref().map(|origin| Lesson::load(origin, &host.access));
        let lesson = match (reread, &self.copy) {
            (None | Some(Err(_)), Some((name, text))) => Lesson::read(Source::new(name, text), &host.access)?,
            (reread, _) => reread.ok_or_else(|| msg!("no-lesson"))??,
        };
        // Its author may have shortened it since.
        let step = self.step.clamp(1, lesson.steps.len());
        let mut progress = Progress::start(Arc::new(lesson), step, &host.patient())?;
        progress.grades.iter_mut().zip(self.grades).for_each(|(grade, saved)| *grade = saved);
        let scene = progress.scene(&host.patient())?.ok_or_else(|| msg!("no-lesson"))?;
        let (mut game, mut tutor) = (scene.game.clone(), Tutor::new(progress, scene));
        if game.play_all(&self.moves.join(" ")).is_ok() && !game.is_over() {
            tutor.game = game;
        }
        Ok(tutor)
    }
}
