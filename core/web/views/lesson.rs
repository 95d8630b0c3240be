//! The screen of a lesson: its step, its question as something to tap, and its end.

use serde_json::{Value as Json, json};

use super::board::{Aids, BoardView, MOST_SHOWN, Shot};
use super::game::standing;
use super::{lesson_address, words};
use crate::app::{App, Host, Phase, Tutor};
use crate::games::{Board, Side};
use crate::lesson::{Expected, Question, Show};
use crate::text::{Lang, Message, Result, msg};
use crate::view::{self, Picture};
use crate::web::desk;
use crate::web::protocol::Call;

/// Up to here, a number has its own button. A larger one is entered digit by digit.
const MOST_BUTTONS: u32 = 12;

pub fn lesson(app: &mut App, host: &Host, call: &Call) -> Result<Json> {
    let learners = desk::learners(app, host).filter(|_| app.is_lesson_theirs());
    let (tutor, lang) = (app.lesson().ok_or_else(|| msg!("no-lesson"))?, call.lang());
    let Tutor { progress, scene, phase, .. } = tutor;
    let (lesson, question) = (&progress.lesson, scene.question.as_ref());
    let explored = app.game().ok().filter(|_| app.explorations() > 0);
    let game = explored.unwrap_or(&tutor.game);
    let is_playing = matches!(phase, Phase::Playing(_));
    let picture = match question.and_then(|question| question.turn.as_ref()) {
        _ if explored.is_some() || !tutor.is_as_posed() => Picture::of(game)?,
        Some(turn) if *phase != Phase::Asking => Picture::after(turn),
        _ => scene.picture()?,
    };
    let computer = if let Phase::Playing(opponent) = phase { Some(opponent.side) } else { None };
    let is_game = question.is_some_and(|question| matches!(question.expected, Expected::Game(_)));
    let intro = scene.turns.iter().skip(scene.turns.len().saturating_sub(MOST_SHOWN));
    let count = lesson.steps.len();
    let shows_score = scene.step.show == Some(Show::Score);
    let aids = Aids {
        previews: is_playing || explored.is_some(),
        tally: shows_score || (game.is_over() && *phase != Phase::Asking),
    };
    Ok(json!({
        "address": lesson_address(lesson),
        "name": lesson.origin(),
        "title": lesson.header.heading().get(lang),
        "learners": learners,
        "isPictured": lesson.is_pictured(),
        "task": lesson.is_pictured().then(|| scene.task()),
        "number": progress.number().min(count),
        "count": count,
        "step": msg!("lesson-step", number = progress.number().min(count), count).words(lang),
        "phase": match phase {
            Phase::Asking => "asking",
            Phase::Playing(_) => "playing",
            Phase::Reading => "reading",
            Phase::Finished => "finished",
        },
        "say": scene.step.say.as_ref().map(|text| text.get(lang)),
        "intro": intro.map(|turn| Shot::of(turn, lang)).collect::<Vec<_>>(),
        "facts": words(facts(tutor)?, lang),
        "hasHint": is_playing || !scene.step.hints.is_empty(),
        "showsRules": scene.step.show == Some(Show::Rules),
        "question": question.map(|question| question_json(question, lang)),
        "then": scene.step.then.as_ref().filter(|_| *phase == Phase::Reading).map(|text| text.get(lang)),
        "board": BoardView::of(game, &picture, aids, call)?,
        "standing": is_game.then(|| standing(game, computer, tutor.owes_move(), lang)).transpose()?,
        "ending": (*phase == Phase::Finished).then(|| ending(tutor, lang)).transpose()?,
    }))
}

/// What the engine adds to a step's text: its moves told, then what it asks to `show`.
fn facts(tutor: &Tutor) -> Result<Vec<Message>> {
    let (scene, game) = (&tutor.scene, &tutor.scene.game);
    let told = scene.turns.iter().flat_map(view::narrate);
    let shown = match scene.step.show {
        Some(Show::Score) => view::score_story(game)?,
        Some(Show::Moves) => game
            .options()?
            .iter()
            .map(|turn| msg!("wrong-move", mv = turn.mv, effect = view::summary(turn)))
            .collect(),
        _ if scene.question.is_none() && game.is_over() => view::status(game)?,
        _ => Vec::new(),
    };
    Ok(told.chain(shown).collect())
}

/// How it is answered. Nothing here depends on the answer, but for the size of the keypad that it needs.
fn question_json(question: &Question, lang: Lang) -> Json {
    let (board, prompt) = (question.game.board(), question.prompt());
    let mut json = match &question.expected {
        Expected::Landing(_) => json!({"kind": "place"}),
        Expected::Harvest(seeds) if *seeds <= MOST_BUTTONS => json!({"kind": "number", "most": MOST_BUTTONS}),
        Expected::Harvest(_) => {
            json!({"kind": "digits", "fields": [msg!("web-seeds").words(lang)], "isSigned": false})
        }
        Expected::Score(_) => json!({
            "kind": "digits",
            "fields": Side::BOTH.map(|side| view::side(board.kind(), side).words(lang)),
            "isSigned": !question.game.hook_sources().is_empty(),
        }),
        Expected::Board(_) => json!({"kind": "counts", "counts": counts(&board)}),
        Expected::Legal(_) => json!({"kind": "moves"}),
        Expected::Move(_) | Expected::Game(_) => json!({"kind": "move"}),
        Expected::Choice { options, .. } => {
            json!({"kind": "choice", "options": options.iter().map(|option| option.get(lang)).collect::<Json>()})
        }
    };
    // The prompt of a choice only says how to type it.
    json["prompt"] =
        json!((!matches!(question.expected, Expected::Choice { .. })).then(|| prompt.words(lang)));
    json
}

/// The seeds in each pit.
fn counts(board: &Board) -> Json {
    let Board::Sowing(game, position) = board else { return Json::Null };
    Side::BOTH
        .into_iter()
        .flat_map(|side| game.row(side).iter())
        .map(|pit| (pit.to_string(), position[pit]))
        .collect()
}

fn ending(tutor: &Tutor, lang: Lang) -> Result<Json> {
    let progress = &tutor.progress;
    let next = progress.sequel()?.map(|(name, title)| json!({"name": name, "title": title.words(lang)}));
    Ok(json!({
        "heading": msg!("lesson-end").words(lang),
        "summary": words(progress.summary(), lang),
        "stars": progress.stars(),
        "next": next,
    }))
}
