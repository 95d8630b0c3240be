//! Slides: a step a screen. A slide's board is a list of frames, which `templates/slides.js` shows in turn.

use minijinja::{Value, context};

use super::caption::{self, paragraph};
use super::exercise::{self, texts};
use super::svg::{self, Diagram, Purpose};
use crate::games::Kind;
use crate::lesson::{Lesson, Scene, Show};
use crate::play::Turn;
use crate::search::Limits;
use crate::text::{Lang, Result, Text};
use crate::view::{self, Card};

/// In characters: more could not be read from the back of a room.
const LONGEST_CAPTION: usize = 150;

/// Moves that together take more frames than this are shown whole, one after another.
const MOST_FRAMES: usize = 400;

/// The lines of text that fit above a sowing board, and their length. More go beside it.
const LINES_ABOVE: usize = 6;
const LINE_LENGTH: usize = 70;

const RULES_A_SLIDE: usize = 3;
const MOST_MOVES_LISTED: usize = 12;

/// A board, and the words under it.
type Frame = (Diagram, String);

pub fn values(lesson: &Lesson, lang: Lang, limits: &Limits) -> Result<Value> {
    let scenes = lesson.scenes(limits)?;
    let start = Diagram::bare(lesson.start.board(), Purpose::Show);
    let mut slides = Vec::new();
    for (index, scene) in scenes.iter().enumerate() {
        slides.push(slide(scene, &scenes[index + 1..], lang)?);
        if scene.step.show == Some(Show::Rules) {
            slides.extend(rule_slides(scene, lang));
        }
    }
    Ok(context! {
        title => lesson.header.heading().get(lang),
        about => lesson.header.about.as_ref().map(|about| about.get(lang)),
        legend => svg::legend([&start], lang),
        start => start.draw(lang),
        slides,
    })
}

fn slide(scene: &Scene, later: &[Scene], lang: Lang) -> Result<Value> {
    let (step, question) = (&scene.step, scene.question.as_ref());
    let mut frames = animate(&scene.turns, lang);
    // The scene's own diagram takes the place of the last frame, and keeps its words if there is room.
    let told = frames.pop().map(|(_, words)| words).unwrap_or_default();
    let situation = exercise::situation(scene, lang);
    frames.push(match step.show {
        Some(Show::Score) if question.is_none() => {
            let (diagram, sentences) = caption::tally(&scene.game)?;
            (diagram, paragraph(sentences, lang))
        }
        _ => (exercise::diagram(scene)?, format!("{told} {situation}")),
    });

    let answer = exercise::answer(scene, lang)?;
    let answer_frames = answer.as_ref().map_or_else(Vec::new, |answer| match &answer.turn {
        Some(turn) if scene.model_move().is_none() && answers_any(turn, later) => Vec::new(),
        Some(turn) => animate(std::slice::from_ref(turn), lang),
        None => vec![(answer.diagram.clone(), answer.explanation.clone())],
    });
    let mut moves = if step.show == Some(Show::Moves) { exercise::moves(scene, lang)? } else { Vec::new() };
    let has_more_moves = moves.len() > MOST_MOVES_LISTED;
    moves.truncate(MOST_MOVES_LISTED);
    let drawn = |frames: &[Frame]| -> Value {
        frames.iter().map(|(diagram, words)| context! { drawing => diagram.draw(lang), words }).collect()
    };
    let diagrams = frames.iter().chain(&answer_frames).map(|(diagram, _)| diagram);
    Ok(context! {
        family => scene.game.kind().name(),
        // The board that an earlier step left may have nothing to do with a choice that asks for none.
        has_board => question.is_none() || scene.shows_board(),
        is_stacked => scene.game.kind() == Kind::Sowing && moves.len() / 2 + lines(scene, lang) <= LINES_ABOVE,
        say => step.say.as_ref().map(|say| say.get(lang)),
        moves,
        has_more_moves,
        prompt => question.map(|question| exercise::prompt(question).words(lang)),
        options => question.map(|question| texts(exercise::options(question), lang)),
        hints => texts(&step.hints, lang),
        answer => answer.map(|answer| answer.words),
        then => step.then.as_ref().map(|then| then.get(lang)),
        frames => drawn(&frames),
        answer_frames => drawn(&answer_frames),
        legend => (scene.game.kind() != Kind::Sowing).then(|| svg::legend(diagrams, lang)),
    })
}

/// Whether playing the move that a question is about would answer a question still to come.
fn answers_any(turn: &Turn, later: &[Scene]) -> bool {
    later.iter().filter_map(|scene| scene.question.as_ref()).any(|question| question.is_answered_by(turn))
}

/// About how many lines a scene's words take at most. The answer takes the place of the hints.
fn lines(scene: &Scene, lang: Lang) -> usize {
    let count = |texts: &[Text]| -> usize {
        texts.iter().map(|text| textwrap::wrap(text.get(lang), LINE_LENGTH).len()).sum()
    };
    let step = &scene.step;
    let asked =
        scene.question.as_ref().map_or(0, |question| 1 + count(exercise::options(question)).div_ceil(2));
    count(step.say.as_slice()) + asked + count(&step.hints).max(2 * count(step.then.as_slice()))
}

/// Each move: announced, then seed by seed where there are seeds, then told.
fn animate(turns: &[Turn], lang: Lang) -> Vec<Frame> {
    let mut steps: Vec<_> = turns.iter().map(view::narrate_slowly).collect();
    if steps.iter().map(Vec::len).sum::<usize>() > MOST_FRAMES && turns.len() > 1 {
        steps.fill(Vec::new());
    }
    let mut frames = Vec::new();
    for (turn, steps) in turns.iter().zip(steps) {
        frames.push((Diagram::before(turn), caption::announcement(turn).words(lang)));
        frames.extend(steps.into_iter().map(|(words, picture)| (Diagram::of(picture), words.words(lang))));
        frames.push((Diagram::after(turn), caption::story(turn, LONGEST_CAPTION, lang)));
    }
    frames
}

fn rule_slides(scene: &Scene, lang: Lang) -> Vec<Value> {
    let slides = |section: &view::Section| {
        let slide = |rules: &[(_, String)]| {
            context! { heading => &section.heading, rules => rules.iter().map(|(_, words)| words).collect::<Value>() }
        };
        section.sentences.chunks(RULES_A_SLIDE).map(slide).collect::<Vec<_>>()
    };
    Card::of(&scene.game, lang).sections.iter().flat_map(slides).collect()
}
