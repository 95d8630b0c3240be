//! One learner's way through a lesson.

use super::answer::{Given, numbers};
use super::{Expected, Lesson, Scene, course};
use crate::games::Kind;
use crate::games::keys::Value;
use crate::games::sowing::Pit;
use crate::play::{Match, Turn};
use crate::search::Limits;
use crate::text::{Arg, Message, Problem, Result, msg};
use crate::view;

pub struct Progress<'a> {
    lesson: &'a Lesson,
    /// The game before each step reached so far, the current one last.
    entries: Vec<Match>,
    /// By step: how its question went the first time that it was met.
    marks: Vec<Option<Mark>>,
    hints_given: usize,
    pending: Option<Pending>,
}

/// What the next line completes.
enum Pending {
    /// North's row, when `ask: board` waits for South's.
    FirstRow(String),
    /// The pit that the learner was asked whether they meant.
    Offer(Pit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    FirstTry,
    /// Missed so far.
    Trying,
    Later,
    NotFound,
}

/// What a typed line turned out to be.
pub enum Attempt {
    /// Not an answer, and so not a wrong one.
    Unreadable(Problem),
    /// Half of an answer, or the right letter in the wrong case; the message asks for the rest.
    Partial(Message),
    Wrong(Vec<Message>),
    /// With the game that the next step starts from, and the move that led to it, if any.
    Right(Match, Option<Turn>),
}

impl<'a> Progress<'a> {
    /// Starts at the step of that number, from 1, as if the steps before had got their model answers.
    pub fn start(lesson: &'a Lesson, number: usize, limits: &Limits) -> Result<Progress<'a>> {
        let count = lesson.steps.len();
        if !(1..=count).contains(&number) {
            return Err(msg!("lesson-no-step", number, count).into());
        }
        let mut entries = vec![lesson.start.clone()];
        for (index, step) in lesson.steps[..number - 1].iter().enumerate() {
            entries.push(step.scene(&entries[index], limits)?.sequel()?);
        }
        Ok(Progress { lesson, entries, marks: vec![None; count], hints_given: 0, pending: None })
    }

    /// The current step's number, from 1.
    pub fn number(&self) -> usize {
        self.entries.len()
    }

    /// `None` after the last step.
    pub fn scene(&self, limits: &Limits) -> Result<Option<Scene<'a>>> {
        let index = self.number() - 1;
        self.lesson.steps.get(index).map(|step| step.scene(&self.entries[index], limits)).transpose()
    }

    pub fn advance(&mut self, game: Match) {
        self.entries.push(game);
        (self.hints_given, self.pending) = (0, None);
    }

    /// Goes back one step, if there is one before.
    pub fn back(&mut self) -> bool {
        (self.hints_given, self.pending) = (0, None);
        self.number() > 1 && self.entries.pop().is_some()
    }

    /// The next hint; the last one again when they have all been given.
    pub fn hint(&mut self, scene: &Scene) -> Option<Message> {
        let hints = &scene.step.hints;
        self.hints_given = (self.hints_given + 1).min(hints.len());
        let hint = hints.get(self.hints_given.checked_sub(1)?)?;
        Some(msg!("lesson-hint", hint, number = self.hints_given, count = hints.len()))
    }

    /// Notes that the learner asked for the answer, or went on without one.
    pub fn give_up(&mut self) {
        self.mark(|mark| mark.filter(|&mark| mark != Mark::Trying).unwrap_or(Mark::NotFound));
    }

    pub fn attempt(&mut self, scene: &Scene, line: &str) -> Result<Attempt> {
        let Some(question) = &scene.question else { return Ok(Attempt::Right(scene.game.clone(), None)) };
        let is_one_row =
            matches!(&question.expected, Expected::Board([row, _]) if numbers(line).len() == row.len());
        let line = match (&self.pending, Value::word(line.trim_end_matches(['.', '!'])).flag()) {
            (Some(Pending::FirstRow(first)), _) if is_one_row => format!("{first} / {line}"),
            (Some(Pending::Offer(pit)), Some(true)) => pit.to_string(),
            (Some(Pending::Offer(_)), Some(false)) => {
                self.pending = None;
                return Ok(Attempt::Partial(question.prompt()));
            }
            _ if is_one_row => {
                self.pending = Some(Pending::FirstRow(line.to_owned()));
                return Ok(Attempt::Partial(msg!("ask-board-south")));
            }
            _ => line.to_owned(),
        };
        let given = match question.read(&line) {
            Ok(given) => given,
            Err(problem) => return Ok(Attempt::Unreadable(problem)),
        };
        self.pending = None;
        if !question.is_right(&given) {
            let is_noted = |answer: &crate::source::Node| {
                answer.scalar().is_some_and(|text| question.read(text).as_ref() == Ok(&given))
            };
            let noted = scene.step.wrong.iter().filter(|(answer, _)| is_noted(answer));
            let notes: Vec<Message> = noted.map(|(_, note)| Message::verbatim(note)).collect();
            // A note on that very answer shows that the author sees a real mistake in it.
            if let Some(pit) = question.miscased(&given).filter(|_| notes.is_empty()) {
                self.pending = Some(Pending::Offer(pit));
                let side = view::side(Kind::Sowing, pit.side());
                return Ok(Attempt::Partial(msg!("ask-letter-case", pit, side)));
            }
            self.mark(|mark| mark.unwrap_or(Mark::Trying));
            return Ok(Attempt::Wrong([notes, question.feedback(&given)?].concat()));
        }
        self.mark(|mark| match mark {
            None => Mark::FirstTry,
            Some(Mark::Trying) => Mark::Later,
            Some(settled) => settled,
        });
        let mut game = scene.game.clone();
        let turn = if let Given::Move(mv) = given { Some(view::play(&mut game, mv)?) } else { None };
        Ok(Attempt::Right(game, turn))
    }

    fn mark(&mut self, update: impl FnOnce(Option<Mark>) -> Mark) {
        let index = self.number() - 1;
        if let Some(mark) = self.marks.get_mut(index) {
            *mark = Some(update(*mark));
        }
    }

    /// What was found at first try, what to look at again, and what comes next.
    pub fn summary(&self) -> Result<Vec<Message>> {
        let steps = |wanted: &dyn Fn(Mark) -> bool| {
            (1_usize..)
                .zip(&self.marks)
                .filter(|(_, mark)| mark.is_some_and(wanted))
                .map(|(number, _)| number)
                .collect::<Vec<_>>()
        };
        let (found, again) =
            (steps(&|mark| mark == Mark::FirstTry).len(), steps(&|mark| mark != Mark::FirstTry));
        let mut sentences = Vec::from_iter(
            (found + again.len() > 0).then(|| msg!("lesson-found", found, asked = found + again.len())),
        );
        sentences.extend(
            (!again.is_empty()).then(|| msg!("lesson-again", count = again.len(), steps = Arg::all(again))),
        );
        if self.number() <= self.lesson.steps.len() {
            return Ok(sentences);
        }
        if let Some(name) = &self.lesson.header.next {
            let shipped = course()?.into_iter().find(|header| header.name == *name);
            sentences.push(msg!(
                "lesson-next",
                name,
                title = shipped.map_or_else(|| name.into(), |header| Arg::from(&header.title))
            ));
        }
        Ok(sentences)
    }
}
