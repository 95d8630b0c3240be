//! The class: who is at the screen, noting what they do, and the leader's changes.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::tournaments::{TournamentRequest, TournamentSetup};
use super::{App, Host, Output, Phase, Work};
use crate::class::tournament::{Format, GameLength, Verdict};
use crate::class::{Answered, Class, ClassFile, Id, Idea, Played, Run, Stamp, Subject, Title};
use crate::lesson::Lesson;
use crate::play::Match;
use crate::text::{Problem, Result, Severity, msg};

/// A child, or a pair.
const MOST_SEATED: usize = 2;

#[derive(Clone, Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum ClassRequest {
    /// Adds the children of a typed or pasted list.
    Enrol {
        list: String,
    },
    Describe {
        child: Id,
        name: String,
        age: Option<u8>,
    },
    Remove {
        child: Id,
    },
    /// Says who is at the screen. With nobody, nothing is noted.
    Seat {
        children: Vec<Id>,
    },
    /// Starts a tournament, and draws its first round.
    #[serde(rename = "found")]
    StartTournament {
        setup: TournamentSetup,
        format: Format,
    },
    Tournament {
        id: Id,
        request: TournamentRequest,
    },
}

#[derive(Default)]
pub(super) struct Classroom {
    file: ClassFile,
    seated: Vec<Id>,
    following: Option<Following>,
    /// The record of the open game, once it has ended. If it ends again after an `undo`, it still counts once.
    played: Option<Id>,
    /// Whether the failure to note something has been told.
    has_failed: bool,
    /// The game that a tournament was last planned for.
    pub(super) timed: Option<(Match, GameLength)>,
}

/// A lesson whose progress is being noted.
struct Following {
    run: Id,
    lesson: Arc<Lesson>,
    /// What the questions met so far are about, by step number.
    ideas: BTreeMap<usize, Idea>,
    noted: Option<Run>,
}

impl App {
    pub fn class(&mut self, host: &Host) -> Result<&Class> {
        self.classroom.file.read(host.access.files(), &*host.warn)
    }

    /// The children at the screen. In a game, the first has the first side.
    pub fn seated(&self) -> &[Id] {
        &self.classroom.seated
    }

    /// The tournament that the open game is part of, while its two players are at the screen.
    pub fn fixture(&self) -> Option<Id> {
        let (tournament, players) = self.table().ok().filter(|table| table.opponent.is_none())?.fixture?;
        (players == self.seated()).then_some(tournament)
    }

    /// The run that the open lesson is noted in.
    pub(super) fn run(&self) -> Option<Id> {
        let (following, tutor) = self.classroom.following.as_ref().zip(self.lesson())?;
        Arc::ptr_eq(&following.lesson, &tutor.progress.lesson).then_some(following.run)
    }

    /// False when children have sat down since somebody with no name began the open lesson.
    pub fn is_lesson_theirs(&self) -> bool {
        self.seated().is_empty() || self.run().is_some()
    }
}

impl Work<'_> {
    pub(super) fn change_class<T>(&mut self, change: impl FnOnce(&mut Class) -> Result<T>) -> Result<T> {
        self.app.classroom.file.change(self.host.access.files(), &*self.host.warn, change)
    }

    pub(super) fn class_request(&mut self, request: ClassRequest) -> Result<()> {
        match request {
            ClassRequest::Enrol { list } => {
                let enrolment = self.change_class(|class| class.enrol(&list))?;
                self.emit(msg!("class-added", count = enrolment.added.len()));
                self.say_all(
                    (enrolment.known > 0).then(|| msg!("class-already-there", count = enrolment.known)),
                );
                Ok(())
            }
            ClassRequest::Describe { child, name, age } => {
                self.change_class(|class| class.describe(child, &name, age))
            }
            ClassRequest::Remove { child } => {
                self.change_class(|class| {
                    class.remove_child(child);
                    Ok(())
                })?;
                self.seat_children(
                    self.app.seated().iter().copied().filter(|&other| other != child).collect(),
                )
            }
            ClassRequest::Seat { children } => self.seat_children(children),
            ClassRequest::StartTournament { setup, format } => self.start_tournament(&setup, format),
            ClassRequest::Tournament { id, request } => self.tournament_request(id, request),
        }
    }

    pub(super) fn seat_children(&mut self, mut children: Vec<Id>) -> Result<()> {
        children.truncate(MOST_SEATED);
        children.dedup();
        for &child in &children {
            self.app.class(self.host)?.child(child)?;
        }
        if children == self.app.classroom.seated {
            return Ok(());
        }
        // The lesson of those who leave waits for them in the class.
        if self.app.run().is_some() {
            if let Some(activity) = std::mem::take(&mut self.app.paused).into_iter().next() {
                self.app.now = activity;
            }
            (self.app.now.tutor, self.app.now.is_learning) = (None, false);
        }
        let classroom = &mut self.app.classroom;
        (classroom.seated, classroom.following) = (children, None);
        Ok(())
    }

    pub(super) fn take_up(&mut self, lesson: Box<Lesson>) -> Result<()> {
        let (seated, name) = (self.app.seated().to_vec(), lesson.origin().unwrap_or_default());
        // A class that cannot be read keeps nobody from learning. Noting the first answer will tell of it.
        let bookmark = self
            .app
            .class(self.host)
            .ok()
            .and_then(|class| class.bookmark(&seated, &name, lesson.steps.len()));
        let (run, step, answers) = bookmark.unwrap_or((Id::fresh(), 1, Vec::new()));
        self.lesson_request(super::LessonRequest::Start(lesson, step))?;
        let grades = self.app.now.tutor.iter_mut().flat_map(|tutor| &mut tutor.progress.grades);
        for (number, grade) in (1..).zip(grades) {
            *grade = answers.iter().find(|answered| answered.0 == number).map(|answered| answered.2);
        }
        self.follow_lesson(run, &answers);
        Ok(())
    }

    /// From now on, the open lesson is noted in that run for those at the screen, if there are any.
    pub(super) fn follow_lesson(&mut self, run: Id, answers: &[Answered]) {
        let lesson = self
            .app
            .tutor()
            .filter(|_| !self.app.seated().is_empty())
            .map(|tutor| tutor.progress.lesson.clone());
        let ideas = answers.iter().map(|&Answered(step, idea, _)| (step, idea)).collect();
        self.app.classroom.following = lesson.map(|lesson| Following { run, lesson, ideas, noted: None });
    }

    /// After a restart: the lesson that was resumed goes on in the names that it had, or else in nobody's.
    pub(super) fn rejoin(&mut self, run: Option<Id>) {
        let found = run.and_then(|id| Some((id, self.app.class(self.host).ok()?.runs.get(&id)?.clone())));
        self.app.classroom.seated = found.as_ref().map(|(_, run)| run.by.clone()).unwrap_or_default();
        if let Some((id, run)) = found {
            self.follow_lesson(id, &run.answers);
        }
    }

    /// Notes in the class how far the lesson has come.
    pub(super) fn note_lesson(&mut self) {
        let Some(id) = self.app.run() else { return };
        let (Some(tutor), Classroom { following: Some(following), seated, .. }) =
            (self.app.now.tutor.as_ref(), &mut self.app.classroom)
        else {
            return;
        };
        let (progress, lesson) = (&tutor.progress, &tutor.progress.lesson);
        if let Some(question) = tutor.scene.question.as_ref().filter(|_| tutor.phase != Phase::Finished) {
            following.ideas.extend(Idea::of(question).map(|idea| (progress.number(), idea)));
        }
        let answered = |(&step, &idea): (&usize, &Idea)| {
            Some(Answered(step, idea, (*progress.grades.get(step.checked_sub(1)?)?)?))
        };
        let origin = lesson.origin();
        let mut game = Subject::of(&lesson.start);
        if let Some(name) = &lesson.exercised {
            game.name.clone_from(name);
        }
        let run = Run {
            by: seated.clone(),
            lesson: origin.map(|name| Subject { name, title: Title::of(&lesson.header.heading()) }),
            game,
            step: progress.number().min(lesson.steps.len()),
            steps: lesson.steps.len(),
            stars: progress
                .is_finished()
                .then(|| progress.stars())
                .or(following.noted.as_ref().and_then(|run| run.stars)),
            answers: following.ideas.iter().filter_map(answered).collect(),
            stamp: Stamp::default(),
        };
        // Merely opening a lesson is not worth a record.
        let is_blank =
            following.noted.is_none() && run.step == 1 && run.answers.is_empty() && run.stars.is_none();
        if is_blank || following.noted.as_ref() == Some(&run) {
            return;
        }
        let is_noted = self.note(|class, by| {
            let stamp = class.tick();
            class.runs.insert(id, Run { by, stamp, ..run.clone() });
        });
        if let Some(following) = self.app.classroom.following.as_mut().filter(|_| is_noted) {
            following.noted = Some(run);
        }
    }

    /// Notes in the class a game that the last request played to its end, and in its tournament the result.
    pub(super) fn note_game(&mut self) {
        let has = |test: fn(&Output) -> bool| self.outputs.iter().any(test);
        let Ok(game) = self.app.game() else { return };
        let ending = game.board().ending().filter(|_| has(|output| matches!(output, Output::Turn(_))));
        let ended = ending.map(|ending| (Subject::of(game), Verdict::from(ending.outcome)));
        if game.history().is_empty() || has(|output| matches!(output, Output::Opened(_))) {
            self.app.classroom.played = None;
        }
        let is_theirs = !self.app.seated().is_empty() && self.app.explorations() == 0;
        let Some((game, verdict)) = ended.filter(|_| is_theirs) else { return };
        let (id, fixture) = (*self.app.classroom.played.get_or_insert_with(Id::fresh), self.app.fixture());
        self.note(|class, by| {
            let stamp = class.tick();
            let tournament = fixture.and_then(|id| class.tournaments.get_mut(&id));
            if let (Some(tournament), &[first, second]) = (tournament, &by[..]) {
                // If one of them has left the tournament since, it no longer has this game.
                let _ = tournament.record([first, second], Some(verdict), stamp);
            }
            class.games.insert(id, Played { by, game, stamp });
        });
    }

    /// Writes something down for those at the screen. A failure stops nothing, and is told once.
    fn note(&mut self, write: impl FnOnce(&mut Class, Vec<Id>)) -> bool {
        let mut by = self.app.seated().to_vec();
        let outcome = self.change_class(|class| {
            by.retain(|child| class.children.contains_key(child));
            if !by.is_empty() {
                write(class, by);
            }
            Ok(())
        });
        let had_failed = std::mem::replace(&mut self.app.classroom.has_failed, outcome.is_err());
        if let (Err(problem), false) = (&outcome, had_failed) {
            let cause = msg!("class-not-noted", cause = problem.cause().clone());
            self.emit(Output::Warning(Problem::new(Severity::Warning, cause)));
        }
        outcome.is_ok()
    }
}
