//! A lesson's flow: each step is presented, answered or played out, then left.

use std::sync::Arc;

use super::playing::{computer_move, hint};
use super::{Activity, Opponent, Output, Table, Work};
use crate::class::Id;
use crate::games::{Move, Outcome};
use crate::lesson::{Answer, Attempt, Expected, Lesson, Mistake, Progress, Scene};
use crate::play::{Match, Tree, Turn};
use crate::script::Interpreter;
use crate::search::{LONGEST_GAME, Level};
use crate::text::vocabulary::announced_move;
use crate::text::{Arg, Message, Problem, Result, msg};

pub enum LessonRequest {
    /// From the step of that number, from 1.
    Start(Box<Lesson>, usize),
    /// An answer, or part of one, as it was typed.
    Typed(String),
    Answer(Answer),
    /// The computer plays one move, in a game that is being played out.
    Reply,
    Hint,
    /// Gives the answer away.
    Reveal,
    /// On to the next step, with or without an answer.
    Next,
    Back,
    /// Opens the step's position as a game, until `Return`.
    Explore,
    Return,
    /// The lesson stays as it is, to be resumed.
    Stop,
}

pub enum LessonEvent {
    Began(Arc<Lesson>),
    /// A step is reached. `is_sudden` when the learner has not just seen the position that it starts from.
    Step {
        number: usize,
        count: usize,
        scene: Arc<Scene>,
        is_sudden: bool,
    },
    /// Half of an answer was given; this asks for the rest.
    Partial(Message),
    /// What was given is no answer, and so not a wrong one.
    Unreadable(Problem),
    Wrong(Mistake),
    Right,
    /// The learner has asked for the answer to this step's question.
    Revealed(Arc<Scene>),
    /// At its end, or where the learner stopped.
    Ended(Progress),
}

/// Where a step stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Its question waits for an answer.
    Asking,
    /// `ask: game`: the learner plays against the computer.
    Playing(Opponent<Level>),
    /// There is only to read, then to go on.
    Reading,
    /// The last step is behind.
    Finished,
}

#[derive(Clone)]
pub struct Tutor {
    pub progress: Progress,
    /// The current step, or the last one once the lesson is finished.
    pub scene: Arc<Scene>,
    pub phase: Phase,
    /// The step's game, after the moves played in it.
    pub game: Match,
    /// In a game: the author's hints, which come before the computer's.
    hints_left: usize,
    replies_left: usize,
}

impl Tutor {
    /// At the step that `progress` has reached, whose scene this is.
    pub(super) fn new(progress: Progress, scene: Scene) -> Tutor {
        let (game, hints_left) = (scene.game.clone(), scene.step.hints.len());
        let phase = match scene.question.as_ref().map(|question| &question.expected) {
            Some(&Expected::Game(level)) => Phase::Playing(Opponent::facing(&game, level)),
            Some(_) => Phase::Asking,
            None => Phase::Reading,
        };
        Tutor { progress, scene: Arc::new(scene), phase, game, hints_left, replies_left: LONGEST_GAME }
    }

    pub fn owes_move(&self) -> bool {
        matches!(self.phase, Phase::Playing(opponent) if self.replies_left > 0 && opponent.is_to_move(&self.game))
    }

    /// Whether no move has been played since the step was presented.
    pub fn is_as_posed(&self) -> bool {
        self.game.history() == self.scene.game.history()
    }

    fn step(&self, is_sudden: bool) -> LessonEvent {
        let (number, count) = (self.progress.number(), self.progress.lesson.steps.len());
        LessonEvent::Step { number, count, scene: self.scene.clone(), is_sudden }
    }
}

impl Work<'_> {
    fn tutor(&mut self) -> Result<&mut Tutor> {
        self.app.now.tutor.as_mut().ok_or_else(|| msg!("no-lesson").into())
    }

    pub(super) fn lesson_request(&mut self, request: LessonRequest) -> Result<()> {
        self.app.now.is_learning = true;
        let phase = self.app.tutor().map(|tutor| tutor.phase);
        match (request, phase) {
            (LessonRequest::Start(lesson, number), _) => {
                let progress = Progress::start(Arc::from(lesson), number, &self.host.patient())?;
                self.emit(LessonEvent::Began(progress.lesson.clone()));
                self.app.lesson_interpreter = Interpreter::default();
                let is_sudden = number > 1 || progress.lesson.steps.len() == 1;
                self.enter(progress, is_sudden)?;
                self.follow_lesson(Id::fresh(), &[]);
            }
            (LessonRequest::Return, _) => {
                self.app.now = self.app.paused.pop().ok_or_else(|| msg!("no-lesson"))?
            }
            (_, None) => return Err(msg!("no-lesson").into()),
            (LessonRequest::Reply, _) => self.lesson_reply()?,
            (LessonRequest::Explore, _) => {
                let table = Some(Table::new(Tree::of(self.tutor()?.game.clone()), None));
                let lesson = std::mem::replace(&mut self.app.now, Activity { table, ..Activity::default() });
                self.app.paused.push(lesson);
            }
            (LessonRequest::Stop, _) | (LessonRequest::Next, Some(Phase::Finished)) => {
                let tutor = self.tutor()?;
                tutor.replies_left = 0;
                let ended = LessonEvent::Ended(tutor.progress.clone());
                self.emit(ended);
            }
            (LessonRequest::Back, _) => {
                let mut progress = self.tutor()?.progress.clone();
                if progress.back() {
                    self.enter(progress, true)?
                } else {
                    self.emit(msg!("lesson-first-step"))
                }
            }
            (LessonRequest::Next, Some(phase)) => {
                let Tutor { mut progress, scene, game, .. } = self.tutor()?.clone();
                if phase == Phase::Asking {
                    progress.give_up();
                }
                progress.advance(if phase == Phase::Asking { scene.sequel()? } else { game });
                self.enter(progress, false)?;
            }
            (request, Some(Phase::Asking)) => self.quiz(request)?,
            (request, Some(Phase::Playing(opponent))) => self.play_out(request, opponent)?,
            (_, Some(Phase::Reading | Phase::Finished)) => self.emit(msg!("lesson-no-question")),
        }
        Ok(())
    }

    /// Presents the current step again. A game that was being played out goes on; a question is asked afresh.
    pub(super) fn take_up_lesson(&mut self) -> Result<()> {
        let mut tutor = self.tutor()?.clone();
        self.emit(LessonEvent::Began(tutor.progress.lesson.clone()));
        if !matches!(tutor.phase, Phase::Playing(_)) {
            return self.enter(tutor.progress, true);
        }
        tutor.replies_left = LONGEST_GAME;
        self.emit(tutor.step(true));
        self.outputs.extend((!tutor.is_as_posed()).then(|| Output::Board(tutor.game.clone())));
        self.app.now.tutor = Some(tutor);
        Ok(())
    }

    /// Presents the step that `progress` has reached, or ends the lesson.
    fn enter(&mut self, progress: Progress, is_sudden: bool) -> Result<()> {
        let Some(scene) = progress.scene(&self.host.patient())? else {
            self.emit(LessonEvent::Ended(progress.clone()));
            let tutor = self.tutor()?;
            (tutor.progress, tutor.phase) = (progress, Phase::Finished);
            return Ok(());
        };
        let tutor = Tutor::new(progress, scene);
        self.emit(tutor.step(is_sudden));
        self.app.now.tutor = Some(tutor);
        Ok(())
    }

    fn quiz(&mut self, request: LessonRequest) -> Result<()> {
        let Tutor { progress, scene, .. } = self.tutor()?;
        let scene = scene.clone();
        let attempt = match (request, &scene.question) {
            (LessonRequest::Typed(line), _) => progress.attempt(&scene, &line)?,
            (LessonRequest::Answer(answer), _) => progress.submit(&scene, &answer)?,
            (LessonRequest::Reveal, Some(_)) => {
                progress.give_up();
                self.emit(LessonEvent::Revealed(scene.clone()));
                let mut game = scene.game.clone();
                let turn = scene.model_move().map(|mv| game.play(mv)).transpose()?;
                return self.confirm(&scene, game, turn);
            }
            _ => {
                let hint = progress.hint(&scene).unwrap_or_else(|| msg!("lesson-no-hint"));
                self.emit(Output::Hint(None, vec![hint]));
                return Ok(());
            }
        };
        match attempt {
            Attempt::Partial(question) => self.emit(LessonEvent::Partial(question)),
            Attempt::Unreadable(problem) => self.emit(LessonEvent::Unreadable(problem)),
            Attempt::Wrong(mistake) => self.emit(LessonEvent::Wrong(mistake)),
            Attempt::Right(game, turn) => {
                self.emit(LessonEvent::Right);
                self.confirm(&scene, game, turn)?;
            }
        }
        Ok(())
    }

    /// Bears the right answer out, with the move that it is if it is one.
    fn confirm(&mut self, scene: &Scene, game: Match, turn: Option<Turn>) -> Result<()> {
        const MOST_NAMED: usize = 4;
        let Some(question) = &scene.question else { return self.conclude(game) };
        self.say_all(question.confirmation()?);
        if let Some(turn) = turn {
            let others: Vec<Move> =
                question.right_moves().iter().copied().filter(|&mv| mv != turn.mv).collect();
            self.emit(turn);
            self.emit(Output::Board(game.clone()));
            let is_worth_saying = (1..=MOST_NAMED).contains(&others.len());
            self.say_all(is_worth_saying.then(|| msg!("lesson-also", moves = Arg::any(others))));
        }
        self.conclude(game)
    }

    fn conclude(&mut self, game: Match) -> Result<()> {
        let tutor = self.tutor()?;
        (tutor.game, tutor.phase) = (game, Phase::Reading);
        let then = tutor.scene.step.then.as_ref().map(Message::verbatim);
        self.say_all(then);
        Ok(())
    }

    fn play_out(&mut self, request: LessonRequest, opponent: Opponent<Level>) -> Result<()> {
        let (host, tutor) = (self.host, self.tutor()?);
        let mv = match request {
            LessonRequest::Typed(line) => tutor.game.read_move(announced_move(&line).unwrap_or(&line)),
            LessonRequest::Answer(Answer::Move(mv)) => Ok(mv),
            LessonRequest::Answer(_) => Err(msg!("move-not-one", text = "").into()),
            LessonRequest::Hint if tutor.hints_left > 0 => {
                tutor.hints_left -= 1;
                let hint = Vec::from_iter(tutor.progress.hint(&tutor.scene));
                self.emit(Output::Hint(None, hint));
                return Ok(());
            }
            _ => {
                let hint = hint(&tutor.game, host)?;
                self.emit(hint);
                return Ok(());
            }
        };
        tutor.replies_left = LONGEST_GAME;
        match mv {
            // The computer was stopped in its turn: it takes it up again.
            Ok(_) if opponent.is_to_move(&tutor.game) => Ok(()),
            Ok(mv) => self.play_in_lesson(mv, opponent),
            Err(problem) => {
                self.emit(LessonEvent::Unreadable(problem));
                Ok(())
            }
        }
    }

    fn lesson_reply(&mut self) -> Result<()> {
        let (host, tutor) = (self.host, self.tutor()?);
        let (Phase::Playing(opponent), true) = (tutor.phase, tutor.owes_move()) else { return Ok(()) };
        let replies_left = std::mem::take(&mut tutor.replies_left);
        let mv = computer_move(&tutor.game, &opponent.player.into(), host)?;
        tutor.replies_left = replies_left - 1;
        self.play_in_lesson(mv, opponent)
            .inspect_err(|_| self.tutor().into_iter().for_each(|tutor| tutor.replies_left = 0))
    }

    fn play_in_lesson(&mut self, mv: Move, opponent: Opponent<Level>) -> Result<()> {
        let tutor = self.tutor()?;
        let turn = tutor.game.play(mv)?;
        let (game, goes_on) = (tutor.game.clone(), tutor.owes_move());
        self.emit(turn);
        self.outputs.extend((!goes_on).then(|| Output::Board(game.clone())));
        let Some(ending) = game.board().ending() else { return Ok(()) };
        let result = match ending.outcome {
            Outcome::Win(side) if side == opponent.side => "lost",
            Outcome::Win(_) => "won",
            Outcome::Draw => "drawn",
        };
        self.emit(Output::Heading(msg!("lesson-game-result", result)));
        self.conclude(game)
    }
}
