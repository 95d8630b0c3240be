//! Shares a lesson's steps between the parts of a worksheet, so that no page shows the answer to one of its own
//! questions. A step that carries on from a question starts a new part, which is handed out later.

use std::collections::HashMap;

use crate::lesson::{Expected, Question, Scene, Show};
use crate::print::exercise::options;
use crate::text::{Arg, Lang, Result, Text};

/// Where a step is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// In that part, from 0.
    Part(usize),
    /// It comments on the lesson's last question, asked at that step, so it goes with the answer.
    AnswerTo(usize),
}

/// A slot for each scene.
pub fn slots(scenes: &[Scene]) -> Result<Vec<Slot>> {
    // The positions that answer a question, each with the first part that may show it.
    let mut telling: HashMap<String, usize> = HashMap::new();
    // The choices that are about a board, each with the first part that may play on from it.
    let mut choices: Vec<(&Scene, usize)> = Vec::new();
    let mut slots = Vec::new();
    // The part reached, and its last question unless another board has been set up since.
    let (mut part, mut asked): (usize, Option<usize>) = (0, None);
    for (index, scene) in scenes.iter().enumerate() {
        // Setting a question's position up again carries on from it, unless that is only a new game.
        let returns_to = |earlier: &Scene| {
            starts_from(scene, earlier)
                && earlier.game.board().to_string() != earlier.game.opening().to_string()
        };
        asked = asked.filter(|&question| !scene.step.resets() || returns_to(&scenes[question]));
        if let Some(question) = asked {
            if scenes[index..].iter().all(|later| later.question.is_none()) {
                slots.push(Slot::AnswerTo(question));
                continue;
            }
            if may_tell(scene, &scenes[question]) {
                (part, asked) = (part + 1, None);
            }
        }
        let own = scene.shows_board().then(|| scene.game.board());
        let shown = scene.turns.iter().map(|turn| turn.after.clone()).chain(own);
        part = shown.filter_map(|board| telling.get(&board.to_string()).copied()).fold(part, usize::max);
        part = choices
            .iter()
            .filter(|(choice, _)| goes_on_from(scene, choice))
            .fold(part, |part, (_, first)| part.max(*first));
        slots.push(Slot::Part(part));

        if let Some(question) = &scene.question {
            asked = Some(index);
            choices.extend(is_choice_on_a_board(scene).then_some((scene, part + 1)));
            let right = question.right_moves().iter().map(|&mv| scene.game.turns(&[mv]));
            for turn in right.collect::<Result<Vec<_>>>()?.iter().flatten().chain(&question.turn) {
                telling.insert(turn.after.to_string(), part + 1);
            }
        }
    }
    Ok(slots)
}

pub fn is_same_board(one: &Scene, other: &Scene) -> bool {
    one.game.board().to_string() == other.game.board().to_string()
}

/// Whether a scene plays on from the board of an earlier one, or tells what its moves or its count would give.
fn goes_on_from(scene: &Scene, earlier: &Scene) -> bool {
    (!scene.turns.is_empty() || matches!(scene.step.show, Some(Show::Moves | Show::Score)))
        && starts_from(scene, earlier)
}

/// Whether a scene sets up the very board of an earlier one, before any moves that it plays.
fn starts_from(scene: &Scene, earlier: &Scene) -> bool {
    let start = scene.turns.first().map_or_else(|| scene.game.board(), |turn| turn.before.clone());
    start.to_string() == earlier.game.board().to_string()
}

fn is_choice_on_a_board(scene: &Scene) -> bool {
    scene.shows_board() && scene.question.as_ref().is_some_and(|question| !options(question).is_empty())
}

/// Whether a scene could give away the answer to an earlier one: by its board, or by its author's words.
fn may_tell(scene: &Scene, asked: &Scene) -> bool {
    let (Some(question), Some(earlier)) = (&scene.question, &asked.question) else { return true };
    let has_moved = !is_same_board(scene, asked);
    let points_out = !scene.marks.is_empty() || scene.step.show.is_some();
    let names_a_move = question.turn.is_some() && matches!(earlier.expected, Expected::Legal(_));

    let names_the_answer =
        scene.step.say.iter().chain(options(question)).any(|text| names_answer(text, earlier));
    // Only its author knows what a choice is about, so anything more on its board may answer it.
    (scene.shows_board() && has_moved)
        || is_choice_on_a_board(asked)
        || points_out
        || names_a_move
        || names_the_answer
}

/// Whether a text has a word of a question's answer: a pit, a square, a number or "store".
fn names_answer(text: &Text, question: &Question) -> bool {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
    }
    Lang::ALL.into_iter().any(|lang| {
        let answer = match question.right_moves() {
            [] => question.solution(),
            moves => Arg::commas(moves.iter().copied()),
        };
        words(&answer.words(lang)).any(|telling| words(text.get(lang)).any(|word| word == telling))
    })
}
