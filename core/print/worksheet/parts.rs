//! Shares a lesson's steps between the parts of a worksheet, so that no page shows the answer to one of its own
//! questions. A step that carries on from a question starts a new part, which is handed out later.

use std::collections::HashMap;

use crate::lesson::{Expected, Question, Scene};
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
    let mut slots = Vec::new();
    // The part reached, and its last question if the board has not been set up anew since.
    let (mut part, mut asked): (usize, Option<usize>) = (0, None);
    for (index, scene) in scenes.iter().enumerate() {
        asked = asked.filter(|_| !scene.step.resets());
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
        slots.push(Slot::Part(part));

        if let Some(question) = &scene.question {
            asked = Some(index);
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

/// Whether a scene could give away the answer to an earlier one: by its board, or by its author's words.
fn may_tell(scene: &Scene, asked: &Scene) -> bool {
    let (Some(question), Some(earlier)) = (&scene.question, &asked.question) else { return true };
    let has_moved = !is_same_board(scene, asked);
    let points_out = !scene.marks.is_empty() || scene.step.show.is_some();
    let names_a_move = question.turn.is_some() && matches!(earlier.expected, Expected::Legal(_));

    let names_the_answer =
        scene.step.say.iter().chain(options(question)).any(|text| names_answer(text, earlier));
    (scene.shows_board() && has_moved) || points_out || names_a_move || names_the_answer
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
