//! Where a lesson shows an answer before it asks for it, in its own step or an earlier one.
//!
//! What a later step shows is for the worksheet's layout to keep apart, and needs no warning.

use super::{Criterion, Expected, Question, Scene, Show};
use crate::games::{Board, Move, Place};
use crate::play::Turn;
use crate::search::Goal;
use crate::text::{Lang, Problem, Severity, Text, fold, msg};

/// A warning for each question that is given away. The scenes follow one way through the lesson.
pub(super) fn spoilers(scenes: &[Scene]) -> Vec<Problem> {
    let spoiler = |(index, scene): (usize, &Scene)| {
        let question = scene.question.as_ref()?;
        let shown = |(earlier, number): (&Scene, usize)| Some((number, shown_by(earlier, scene, question)?));
        let (step, key) = (marks_the_answer(scene, question).then_some((index + 1, "mark")))
            .or_else(|| says_the_answer(scene, question).then_some((index + 1, "say")))
            .or_else(|| scenes[..=index].iter().zip(1..).find_map(shown))?;
        let cause = msg!("lesson-spoiler", key, step, own = step == index + 1);
        Some(scene.step.node.peek("ask")?.blame(cause).with_severity(Severity::Warning))
    };
    scenes.iter().enumerate().filter_map(spoiler).collect()
}

impl Question {
    /// Whether seeing this move played answers the question.
    pub fn is_answered_by(&self, turn: &Turn) -> bool {
        let is_the_move = match &self.turn {
            Some(asked) => asked.mv == turn.mv,
            None => self.right_moves().contains(&turn.mv) && !matches!(self.goal, Some(Criterion::Legal)),
        };
        is_the_move && is_same(&turn.before, &self.game.board())
    }
}

fn is_same(one: &Board, other: &Board) -> bool {
    one.to_string() == other.to_string() && one.rules() == other.rules()
}

/// The key by which a scene, perhaps the question's own, shows the answer.
fn shown_by(earlier: &Scene, asking: &Scene, question: &Question) -> Option<&'static str> {
    if earlier.turns.iter().any(|turn| question.is_answered_by(turn)) {
        return Some("play");
    }
    let tells = match (earlier.step.show?, &question.expected) {
        (Show::Moves, Expected::Legal(_) | Expected::Harvest(_)) => true,
        (Show::Moves, _) => {
            matches!(question.goal, Some(Criterion::Searched(Goal::MostCaptured | Goal::ExtraTurn)))
        }
        // Beside a question, the count is never printed.
        (Show::Score, Expected::Score(_)) => earlier.question.is_none(),
        _ => false,
    };
    (tells && is_same(&earlier.game.board(), &asking.game.board())).then_some("show")
}

/// Whether the marks point at the answer and at nothing else.
fn marks_the_answer(scene: &Scene, question: &Question) -> bool {
    let place = |mv: &Move| match *mv {
        Move::Sowing(mv) => mv.pit().map(Place::Pit),
        Move::Hole(hole) => Some(Place::Square(hole)),
        _ => None,
    };
    let played = question.turn.as_ref().and_then(|turn| place(&turn.mv));
    let marks: Vec<Place> = scene.marks.iter().copied().filter(|&mark| Some(mark) != played).collect();
    let are_among = |moves: &[Move]| marks.iter().all(|&mark| moves.iter().any(|mv| place(mv) == Some(mark)));
    match &question.expected {
        _ if marks.is_empty() => false,
        Expected::Landing(landing) => marks == [*landing],
        Expected::Legal(moves) => marks.len() == moves.len() && are_among(moves),
        Expected::Move(moves) => matches!(question.goal, Some(Criterion::Searched(_))) && are_among(moves),
        _ => false,
    }
}

/// Whether the step's text names a right option or a right move, and no wrong one.
fn says_the_answer(scene: &Scene, question: &Question) -> bool {
    let Some(say) = &scene.step.say else { return false };
    let singles_out = |lang: Lang| match &question.expected {
        Expected::Choice { options, right } => {
            // A single word, such as a side's name, is more often part of the question.
            let is_quoted = |option: &Text| words(say, lang).contains(&words(option, lang));
            let mut quoted = (0..options.len()).filter(|&index| is_quoted(&options[index]));
            options[*right].get(lang).split_whitespace().count() > 1
                && quoted.next() == Some(*right)
                && quoted.next().is_none()
        }
        Expected::Move(right) if matches!(question.goal, Some(Criterion::Searched(_))) => {
            let typed: Vec<&str> = say.get(lang).split(|c: char| !c.is_alphanumeric() && c != '-').collect();
            // The pits `A` and `a` are also words, in both languages.
            let is_named = |mv: &&Move| {
                !mv.to_string().eq_ignore_ascii_case("a") && typed.contains(&mv.to_string().as_str())
            };
            let legal = question.game.moves().unwrap_or_default();
            let mut named = legal.iter().filter(is_named).peekable();
            named.peek().is_some() && named.all(|mv| right.contains(mv))
        }
        _ => false,
    };
    // In one language alone, a match may be an elision such as « d'abord ».
    Lang::ALL.into_iter().all(singles_out)
}

/// A text's words, folded, each between spaces.
fn words(text: &Text, lang: Lang) -> String {
    let words = text.get(lang).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold(" ".to_owned(), |all, word| all + fold(word).as_str() + " ")
}
