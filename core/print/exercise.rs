//! What worksheets and slides take from a lesson's scene: its diagram, its question and the answer.

use minijinja::{Value, context};

use super::caption::{self, paragraph};
use super::svg::{Diagram, Purpose};
use crate::games::{Board, Place};
use crate::lesson::{Expected, Question, Scene};
use crate::play::Turn;
use crate::text::{Arg, Lang, Message, Result, Text, msg};
use crate::view::{self, Picture};

/// The board of a scene, which gives no answer away.
pub fn diagram(scene: &Scene) -> Result<Diagram> {
    let mut picture = scene.picture()?;
    // Elsewhere the legal moves are plain to see, or too many to be of help.
    if !matches!(picture.board, Board::Kulami(_, position) if position.last[0].is_some()) {
        picture.legal.clear();
    }
    if let Some(turn) = scene.turns.last().filter(|_| scene.question.is_none() && picture.marks.is_empty()) {
        picture.marks = Diagram::after(turn).picture.marks;
    }
    let asked = scene.question.as_ref().and_then(|question| question.turn.as_ref());
    Ok(Diagram { picture, purpose: asked.map_or(Purpose::Show, |turn| Purpose::Announce(turn.mv)) })
}

/// The words under that board. A question on a finished game may be about its winner, so it has none.
pub fn situation(scene: &Scene, lang: Lang) -> String {
    let would_tell = scene.question.is_some() && scene.game.is_over();
    if would_tell { String::new() } else { paragraph(caption::situation(&scene.game.board()), lang) }
}

/// The question, for a class that has no computer to play against and no keyboard to answer on.
pub fn prompt(question: &Question) -> Message {
    match question.expected {
        Expected::Game(_) => msg!("print-ask-game"),
        Expected::Choice { .. } => msg!("print-ask-choice"),
        _ => question.prompt(),
    }
}

pub fn options(question: &Question) -> &[Text] {
    if let Expected::Choice { options, .. } = &question.expected { options } else { &[] }
}

pub fn texts(texts: &[Text], lang: Lang) -> Value {
    texts.iter().map(|text| text.get(lang)).collect()
}

/// What each legal move would do.
pub fn moves(scene: &Scene, lang: Lang) -> Result<Vec<Value>> {
    let row =
        |turn: &Turn| context! { name => turn.mv.to_string(), effect => view::summary(turn).words(lang) };
    Ok(scene.game.options()?.iter().map(row).collect())
}

pub struct AnswerKey {
    pub words: String,
    /// The move that bears the answer out, if one does.
    pub turn: Option<Turn>,
    /// Otherwise, what does.
    pub explanation: String,
    pub diagram: Diagram,
}

/// `None` when there is no question, or a game to play.
pub fn answer(scene: &Scene, lang: Lang) -> Result<Option<AnswerKey>> {
    let Some(question) = &scene.question else { return Ok(None) };
    let played = scene.model_move().map(|mv| scene.game.clone().play(mv)).transpose()?;
    let turn = played.or_else(|| question.turn.clone());
    let mut diagram = turn.as_ref().map_or_else(|| self::diagram(scene), |turn| Ok(Diagram::after(turn)))?;
    let mut explanation = Vec::new();
    let words: Arg = match &question.expected {
        Expected::Game(_) => return Ok(None),
        Expected::Harvest(_) | Expected::Landing(Place::Store(_)) | Expected::Board(_) => question.in_words(),
        Expected::Legal(_) => {
            diagram = Diagram::of(Picture::of(&scene.game)?);
            question.solution()
        }
        Expected::Score(_) => {
            (diagram, explanation) = caption::tally(&scene.game)?;
            explanation.pop().map_or_else(|| question.solution(), Arg::from)
        }
        _ => question.spelt_out(),
    };
    Ok(Some(AnswerKey { words: words.words(lang), turn, explanation: paragraph(explanation, lang), diagram }))
}
