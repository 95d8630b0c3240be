//! One learner's way through a lesson.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::answer::{Answer, numbers};
use super::{Expected, Lesson, Question, Scene, course};
use crate::games::sowing::Pit;
use crate::games::{Kind, Move, Outcome, Place, Score};
use crate::play::{Match, Turn};
use crate::search::Limits;
use crate::text::vocabulary::{NOBODY, words_of, yes_or_no};
use crate::text::{Arg, Message, Problem, Result, msg};
use crate::view;

#[derive(Clone)]
pub struct Progress {
    pub lesson: Arc<Lesson>,
    /// The game before each step reached so far, the current one last.
    entries: Vec<Match>,
    /// By step: how its question went the first time that it was met.
    pub grades: Vec<Option<Grade>>,
    hints_given: usize,
    pending: Option<Pending>,
}

/// What the next typed line completes.
#[derive(Clone)]
enum Pending {
    /// North's row, when `ask: board` waits for South's.
    FirstRow(Vec<u32>),
    /// The pit that the learner was asked whether they meant.
    Offer(Pit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    FirstTry,
    /// Missed so far.
    Trying,
    Later,
    NotFound,
}

/// What an answer turned out to be.
pub enum Attempt {
    /// Not an answer, and so not a wrong one.
    Unreadable(Problem),
    /// Half of an answer, or the right letter in the wrong case; the message asks for the rest.
    Partial(Message),
    Wrong(Mistake),
    /// With the game that the next step starts from, and the move that led to it, if any.
    Right(Match, Option<Turn>),
}

pub struct Mistake {
    pub reasons: Vec<Message>,
    /// The moves that show what really happens, from the step's position.
    pub consequence: Vec<Turn>,
    /// The moves of the answer that the rules refuse.
    pub refused: Vec<Move>,
}

impl Progress {
    /// Starts at the step of that number, from 1, as if the steps before had got their model answers.
    pub fn start(lesson: Arc<Lesson>, number: usize, limits: &Limits) -> Result<Progress> {
        let count = lesson.steps.len();
        if !(1..=count).contains(&number) {
            return Err(msg!("lesson-no-step", number, count).into());
        }
        let mut entries = vec![lesson.start.clone()];
        for (index, step) in lesson.steps[..number - 1].iter().enumerate() {
            entries.push(step.scene(&entries[index], limits)?.sequel()?);
        }
        Ok(Progress { lesson, entries, grades: vec![None; count], hints_given: 0, pending: None })
    }

    /// The current step's number, from 1.
    pub fn number(&self) -> usize {
        self.entries.len()
    }

    /// `None` after the last step.
    pub fn scene(&self, limits: &Limits) -> Result<Option<Scene>> {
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
        self.grade(|grade| grade.filter(|&grade| grade != Grade::Trying).unwrap_or(Grade::NotFound));
    }

    /// Reads a typed line, which may be all of an answer or a part of it, and judges it.
    pub fn attempt(&mut self, scene: &Scene, line: &str) -> Result<Attempt> {
        let Some(question) = &scene.question else { return Ok(Attempt::Right(scene.game.clone(), None)) };
        let answer = match self.complete(question, line) {
            Ok(answer) => answer,
            Err(attempt) => return Ok(*attempt),
        };
        let Some(pit) = question.miscased(&answer) else { return self.submit(scene, &answer) };
        let side = view::side(Kind::Sowing, pit.side());
        // A note on that very answer shows that the author sees a real mistake in it.
        if notes(scene, question, &answer).is_empty() {
            self.pending = Some(Pending::Offer(pit));
            return Ok(Attempt::Partial(msg!("ask-letter-case", pit, side)));
        }
        let mut attempt = self.submit(scene, &answer)?;
        if let (Attempt::Wrong(mistake), Answer::Place(Place::Pit(pit))) = (&mut attempt, &answer) {
            let warning = msg!("wrong-letter-case", pit = *pit, side = view::side(Kind::Sowing, pit.side()));
            mistake.reasons.insert(notes(scene, question, &answer).len(), warning);
        }
        Ok(attempt)
    }

    /// The whole answer that a line gives or completes; or else what to say to that line.
    fn complete(&mut self, question: &Question, line: &str) -> Result<Answer, Box<Attempt>> {
        let partial = |message| Err(Box::new(Attempt::Partial(message)));
        match (&question.expected, self.pending.clone(), numbers(line)) {
            (Expected::Board(right), pending, row) if row.len() == right[0].len() => match pending {
                // North's right row, after a row that is not, starts the answer afresh.
                Some(Pending::FirstRow(first)) if row != right[0] || [&first, &row] == right.each_ref() => {
                    Ok(Answer::Rows([first, row]))
                }
                _ => {
                    self.pending = Some(Pending::FirstRow(row));
                    partial(msg!("ask-board-south"))
                }
            },
            (_, Some(Pending::Offer(pit)), _) if yes_or_no(line) == Some(true) => {
                Ok(Answer::Place(Place::Pit(pit)))
            }
            (_, Some(Pending::Offer(_)), _) if yes_or_no(line) == Some(false) => {
                self.pending = None;
                partial(question.prompt())
            }
            (expected, ..) => question.read(line).map_err(|problem| {
                let leader =
                    if let Expected::Score(score) = expected { leader(question, *score, line) } else { None };
                Box::new(leader.map_or(Attempt::Unreadable(problem), Attempt::Partial))
            }),
        }
    }

    /// Judges a whole answer, however it was given.
    pub fn submit(&mut self, scene: &Scene, answer: &Answer) -> Result<Attempt> {
        let Some(question) = &scene.question else { return Ok(Attempt::Right(scene.game.clone(), None)) };
        if !question.takes(answer) {
            return Ok(Attempt::Unreadable(question.prompt().into()));
        }
        self.pending = None;
        if !question.is_right(answer) {
            self.grade(|grade| grade.unwrap_or(Grade::Trying));
            return Ok(Attempt::Wrong(Mistake {
                reasons: [notes(scene, question, answer), question.feedback(answer)?].concat(),
                consequence: question.consequence(answer)?,
                refused: question.refused(answer)?,
            }));
        }
        self.grade(|grade| match grade {
            None => Grade::FirstTry,
            Some(Grade::Trying) => Grade::Later,
            Some(settled) => settled,
        });
        let mut game = scene.game.clone();
        let turn = if let Answer::Move(mv) = *answer { Some(game.play(mv)?) } else { None };
        Ok(Attempt::Right(game, turn))
    }

    fn grade(&mut self, update: impl FnOnce(Option<Grade>) -> Grade) {
        let index = self.number() - 1;
        if let Some(grade) = self.grades.get_mut(index) {
            *grade = Some(update(*grade));
        }
    }

    /// Whether the current question has had a wrong answer, now or when it was first met.
    pub fn has_missed(&self) -> bool {
        self.grades
            .get(self.number() - 1)
            .is_some_and(|grade| grade.is_some_and(|grade| grade != Grade::FirstTry))
    }

    pub fn is_finished(&self) -> bool {
        self.number() > self.lesson.steps.len()
    }

    /// One for going to the end, two for half of the answers at first try, three for all of them.
    pub fn stars(&self) -> u8 {
        let asked = self.lesson.steps.iter().filter(|step| step.has_answer()).count();
        let found = self.grades.iter().filter(|&&grade| grade == Some(Grade::FirstTry)).count();
        1 + u8::from(2 * found >= asked) + u8::from(found == asked)
    }

    /// What was found at first try, and what to look at again.
    pub fn summary(&self) -> Vec<Message> {
        let asked = (1_usize..).zip(&self.grades).filter_map(|(number, grade)| Some((number, (*grade)?)));
        let (found, again): (Vec<_>, Vec<_>) = asked.partition(|&(_, grade)| grade == Grade::FirstTry);
        let (found, asked, count) = (found.len(), found.len() + again.len(), again.len());
        let steps = Arg::all(again.into_iter().map(|(number, _)| number));
        [
            (asked > 0).then(|| msg!("lesson-found", found, asked)),
            (count > 0).then(|| msg!("lesson-again", count, steps)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// The name and the title of the lesson to take after this one.
    pub fn sequel(&self) -> Result<Option<(String, Arg)>> {
        let Some(name) = &self.lesson.header.next else { return Ok(None) };
        let shipped = course()?.into_iter().find(|header| header.name == *name);
        Ok(Some((name.clone(), shipped.map_or_else(|| name.into(), |header| Arg::from(&header.heading())))))
    }
}

/// What the author wrote about that very answer.
fn notes(scene: &Scene, question: &Question, answer: &Answer) -> Vec<Message> {
    let noted = scene.step.wrong.iter().filter(|(written, _)| {
        written.scalar().is_some_and(|text| question.read(text).as_ref() == Ok(answer))
    });
    noted.map(|(_, note)| Message::verbatim(note)).collect()
}

/// The reply to a line that says who is ahead, where the score was asked for.
fn leader(question: &Question, score: Score, line: &str) -> Option<Message> {
    let kind = question.game.kind();
    let read = |word: &String| kind.read_outcome(word).ok().or(NOBODY.has(word).then_some(Outcome::Draw));
    // A lone initial is too easily another word: « n'importe ».
    let named = words_of(line).iter().filter(|word| word.len() > 1).find_map(read)?;
    Some(msg!("ask-score-leader", right = named == Outcome::of(score), question = question.prompt()))
}
