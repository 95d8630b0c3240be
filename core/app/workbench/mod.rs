//! The workbench: a variant or a script as it is being typed, before it is in any file.
//!
//! The text is parsed each time that it changes. Running its tests, then its random games, takes two further requests,
//! which the next change may interrupt. An error in the user's text does not make a request fail: the [`Bench`] keeps it,
//! and the page shows it at its line.

mod files;
mod script;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use files::{Template, editable_files, editable_kind};
pub use script::Run;

use super::study::SEARCH_TIME;
use super::{App, GameRequest, Host, Output, Work};
use crate::games::{Chance, Move};
use crate::play::Match;
use crate::search::Stop;
use crate::source::{FileKind, Overwrite, Source, as_saved_before};
use crate::text::{Problem, Result, msg};
use crate::variant::{self, Observed, Report, Tested, Variant};

/// How long the hooks may take in all, to set the board up again after a key is pressed.
pub const READING_TIME: Duration = Duration::from_secs(3);

/// How many files keep their trial board. An older one loses only that, since the page holds the texts being edited.
const MOST_BENCHES: usize = 8;

pub struct BenchRequest {
    pub file: String,
    pub task: Task,
}

pub enum Task {
    /// The file's text, as it now is.
    Read(String),
    /// Takes the checks one [`Stage`] further.
    Check,
    /// Plays a move on the trial board. One that is refused is remembered, so that a test can be made of the refusal.
    Play(Move),
    Undo,
    /// Sets the trial board to that position or, if the text is blank, to the variant's start.
    SetUp(String),
    /// Shows the game of the test of that index, or else the random game that failed.
    Show(Option<usize>),
    /// Emits the file's text, with a new test of what the trial board shows.
    AddTest,
    /// Makes the board's game the open one.
    Adopt,
    /// Runs the script, with these arguments.
    Run(Vec<String>),
    Save(PathBuf, Overwrite),
}

/// How far the present text has been checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Read,
    Tested,
    Done,
}

pub struct Bench {
    pub source: Source,
    pub kind: FileKind,
    pub stage: Stage,
    /// Why the text cannot be used, or else what it deserves a warning for.
    faults: Vec<Problem>,
    /// The variant of the last text that had no error. `game` is the trial board, a game of it.
    pub variant: Option<Variant>,
    pub game: Option<Match>,
    /// Whether `variant` comes from the text as it now is.
    pub is_current: bool,
    refused: Option<Move>,
    /// What went wrong with the last thing done on the board.
    mishap: Option<Problem>,
    /// The results of the file's tests. Until this text is [tested](Stage::Tested), they are an earlier text's.
    pub tests: Vec<Tested>,
    /// What `check` found, in random games too.
    pub report: Report,
    pub run: Option<Run>,
}

impl Bench {
    fn new(source: Source, kind: FileKind) -> Bench {
        Bench {
            source,
            kind,
            stage: Stage::Done,
            faults: Vec::new(),
            variant: None,
            game: None,
            is_current: false,
            refused: None,
            mishap: None,
            tests: Vec::new(),
            report: Report::default(),
            run: None,
        }
    }

    /// All that is wrong with the present text, each thing once.
    pub fn problems(&self) -> Vec<&Problem> {
        let tests = self.tests.iter().filter(|_| self.is_current && self.stage > Stage::Read);
        let all = (self.faults.iter().chain(&self.mishap))
            .chain(tests.flat_map(|test| &test.problems))
            .chain(self.report.failures.iter().map(|failure| &failure.problem))
            .chain(self.run.iter().filter(|run| run.is_current).flat_map(|run| &run.problems));
        let mut problems: Vec<&Problem> = Vec::new();
        for problem in all {
            if !problems.iter().any(|told| is_same_fault(told, problem)) {
                problems.push(problem);
            }
        }
        problems
    }

    /// What a new test would be about.
    pub fn observed(&self) -> Observed {
        match (self.refused, &self.game) {
            (Some(mv), _) => Observed::Refusal(mv),
            (None, Some(game)) if !game.history().is_empty() => Observed::LastMove,
            _ => Observed::Position,
        }
    }

    fn read(&mut self, source: Source, host: &Host) {
        self.run.iter_mut().for_each(|run| run.is_current &= source.text == self.source.text);
        (self.source, self.is_current, self.mishap, self.report) = (source, false, None, Report::default());
        let read = match self.kind {
            FileKind::Script => crate::script::compile(self.source.clone(), host.style).map(|()| Vec::new()),
            _ => self.read_variant(host),
        };
        self.faults = read.unwrap_or_else(|problem| vec![problem]);
        self.stage = if self.is_current { Stage::Read } else { Stage::Done };
    }

    /// Returns the warnings. The board keeps its position and its moves, as far as the new rules allow.
    fn read_variant(&mut self, host: &Host) -> Result<Vec<Problem>> {
        let _enforced = host.limits.within(READING_TIME).enforce();
        let variant = Variant::read(self.source.clone(), &host.access)?;
        let start = start_of(&variant)?;
        let warnings = variant.all_warnings(&start);
        let old = self.game.take().filter(|old| old.kind() == start.kind());
        let (game, failure) = old.and_then(|old| replayed(&old, &start)).unwrap_or((start, None));
        self.show(game);
        (self.variant, self.is_current, self.mishap) = (Some(variant), true, self.mishap.take().or(failure));
        Ok(warnings)
    }

    fn show(&mut self, game: Match) {
        (self.refused, self.mishap, self.game) = (None, game.state().err(), Some(game));
    }

    fn board(&self) -> Result<Match> {
        self.game.clone().ok_or_else(|| msg!("bench-no-board").into())
    }

    fn play(&mut self, mv: Move) -> Result<()> {
        let mut game = self.board()?;
        match game.try_play(mv) {
            Ok(Ok(_)) => self.show(game),
            Ok(Err(_)) => self.refused = Some(mv),
            Err(problem) => (self.refused, self.mishap) = (None, Some(problem)),
        }
        Ok(())
    }

    /// Does the next stage of the checks. A timeout is shown as a fault of the text, and ends them. After an interruption,
    /// the same stage is tried again.
    fn check(&mut self, host: &Host) -> Result<()> {
        let (Some(variant), limits) = (&self.variant, &host.timed(SEARCH_TIME)) else { return Ok(()) };
        let outcome = match self.stage {
            Stage::Read => (start_of(variant).and_then(|start| variant::run_tests(variant, &start, limits)))
                .map(|tests| (self.tests, self.stage) = (tests, Stage::Tested)),
            Stage::Tested => variant::check(variant, limits)
                .map(|report| (self.report, self.stage) = (report, Stage::Done)),
            Stage::Done => Ok(()),
        };
        let Err(problem) = outcome else { return Ok(()) };
        if limits.interrupt.is_raised() {
            return Err(Stop::Interrupted.into());
        }
        if self.stage == Stage::Read {
            self.tests.clear();
        }
        self.faults.push(problem);
        self.stage = Stage::Done;
        Ok(())
    }

    /// The random game that went wrong.
    pub fn failed_game(&self) -> Option<&Match> {
        let is_of_a_test = |problem| {
            self.tests.iter().flat_map(|test| &test.problems).any(|other| is_same_fault(other, problem))
        };
        self.report.failures.last().filter(|failure| !is_of_a_test(&failure.problem))?.game.as_ref()
    }
}

/// With a fixed seed, so that a random paving does not change while the user types, and is the one that `check` has.
fn start_of(variant: &Variant) -> Result<Match> {
    variant.open(&[], None, &Chance::default())
}

/// The moves of `old` in the variant of `start`, up to the first that is refused or that a hook fails on, with that
/// failure. `None` if the position that `old` was set up on does not fit the variant.
fn replayed(old: &Match, start: &Match) -> Option<(Match, Option<Problem>)> {
    let first = old.board_after(0).to_string();
    let mut game = if first == old.opening().to_string() { start.clone() } else { start.at(&first).ok()? };
    for mv in old.history() {
        let Ok(mv) = game.read_exact_move(&mv.to_string()) else { break };
        match game.try_play(mv) {
            Ok(Ok(_)) => {}
            Ok(Err(_)) => break,
            Err(problem) => return Some((game, Some(problem))),
        }
    }
    Some((game, None))
}

fn is_same_fault(one: &Problem, other: &Problem) -> bool {
    one.cause() == other.cause() && one.location() == other.location()
}

impl App {
    pub fn bench(&self, file: &str) -> Result<&Bench> {
        let found = self.benches.iter().find(|bench| Path::new(&bench.source.name) == Path::new(file));
        found.ok_or_else(|| msg!("bench-not-open").into())
    }
}

impl Work<'_> {
    pub(super) fn bench_request(&mut self, BenchRequest { file, task }: BenchRequest) -> Result<()> {
        let benches = &mut self.app.benches;
        let found = benches.iter().position(|bench| Path::new(&bench.source.name) == Path::new(&file));
        let mut bench = match found {
            Some(index) => benches.remove(index),
            None if matches!(task, Task::Read(_)) => {
                Bench::new(Source::new(&file, ""), editable_kind(&file)?)
            }
            None => return Err(msg!("bench-not-open").into()),
        };
        let outcome = self.work_at(&mut bench, task);
        self.app.benches.insert(0, bench);
        self.app.benches.truncate(MOST_BENCHES);
        outcome
    }

    fn work_at(&mut self, bench: &mut Bench, task: Task) -> Result<()> {
        let host = self.host;
        match task {
            Task::Read(text) => {
                bench.read(Source::typed(Path::new(&bench.source.name), &text, host.access.files()), host)
            }
            Task::Check => bench.check(host)?,
            Task::Play(mv) => bench.play(mv)?,
            Task::Undo => {
                let mut game = bench.board()?;
                game.undo();
                bench.show(game);
            }
            Task::SetUp(position) if position.trim().is_empty() => bench.show(bench.board()?.restarted()?),
            Task::SetUp(position) => bench.show(bench.board()?.at_or_start(&position)?),
            Task::Show(index) => {
                let of_test = |index: usize| bench.tests.get(index)?.game.as_ref();
                let game = index.map_or_else(|| bench.failed_game(), of_test).cloned();
                game.filter(|_| bench.stage > Stage::Read).into_iter().for_each(|game| bench.show(game));
            }
            Task::AddTest => {
                let (game, lang) = (bench.board()?, host.style.lang);
                let text = variant::with_test(&bench.source, &game, bench.observed(), lang, &host.access)?;
                self.emit(Output::Text(text));
            }
            Task::Adopt => self.game_request(GameRequest::begin(bench.board()?, None))?,
            Task::Run(arguments) => bench.run = Some(Run::of(&bench.source, &arguments, host)),
            Task::Save(path, overwrite) => {
                let files = host.access.files();
                files.write(&path, &as_saved_before(&bench.source.text, &path, files), overwrite)?;
            }
        }
        Ok(())
    }
}
