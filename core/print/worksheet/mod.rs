//! A worksheet: a lesson's explanations and exercises with room to answer, then the answers on pages of their own.

mod parts;

use std::collections::BTreeMap;

use minijinja::{Value, context};

use self::parts::{Slot, is_same_board};
use super::caption::{self, paragraph};
use super::exercise::{self, texts};
use super::svg::{self, Diagram, Purpose};
use crate::games::sowing::Event;
use crate::games::{Board, Kind, Side};
use crate::lesson::{Expected, Lesson, Question, Scene, Show};
use crate::search::{Limits, Theme};
use crate::text::{Arg, Lang, Result, msg};
use crate::view::{self, Card};

/// In characters, for the narration of one move.
const LONGEST_STORY: usize = 500;

/// The moves of a longer `play` are listed and not narrated.
const MOST_NARRATED: usize = 2;

pub fn values(lesson: &Lesson, draws: bool, lang: Lang, limits: &Limits) -> Result<Value> {
    let scenes = lesson.scenes(limits)?;
    let slots = parts::slots(&scenes)?;
    let mut steps: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (index, slot) in slots.iter().enumerate() {
        if let Slot::Part(part) = *slot {
            steps.entry(part).or_default().push(index);
        }
    }

    let (mut parts, mut answers, mut asked) = (Vec::new(), Vec::new(), 0_usize);
    let mut drawn_in_answers = Vec::new();
    for (number, indices) in (1_usize..).zip(steps.values()) {
        let (mut blocks, mut drawn) = (Vec::new(), Vec::new());
        for &index in indices {
            let (scene, diagram) = (&scenes[index], diagram(&scenes, indices, index)?);
            asked += usize::from(scene.question.is_some());
            let drawing =
                scene.question.as_ref().filter(|_| draws).and_then(|question| room_to_draw(question, lang));
            blocks.push(
                context! { number => asked, to_draw => drawing, ..block(scene, diagram, &mut drawn, lang)? },
            );
            let comments = scenes.iter().zip(&slots).filter(|(_, slot)| **slot == Slot::AnswerTo(index));
            let comments = comments.map(|(comment, _)| comment);
            answers.extend(answer(scene, asked, comments, &mut drawn_in_answers, lang)?.map(|answer| {
                context! { sown => scene.question.as_ref().filter(|_| draws).and_then(|it| svg::sowing_move(it.turn.as_ref()?, lang)).map(Value::from), ..answer }
            }));
        }
        parts.push(context! {
            heading => (steps.len() > 1).then(|| msg!("print-part", number, count = steps.len()).words(lang)),
            legend => svg::legend(&drawn, lang),
            blocks,
        });
    }
    Ok(context! {
        title => lesson.header.heading().get(lang),
        about => lesson.header.about.as_ref().map(|about| about.get(lang)),
        parts,
        answers,
        answers_legend => svg::legend(&drawn_in_answers, lang),
    })
}

/// The board of the step at `index`, if it needs one among the `neighbours` that share its part.
fn diagram(scenes: &[Scene], neighbours: &[usize], index: usize) -> Result<Option<Diagram>> {
    let scene = &scenes[index];
    let others = || neighbours.iter().filter(|&&other| other != index).map(|&other| &scenes[other]);
    let next = neighbours.iter().find(|&&other| other > index).map(|&next| &scenes[next]);
    // A step that carries on from another page needs its board again.
    let is_parted = index > 0 && neighbours[0] == index;
    if !(scene.shows_board() || is_parted) || next.is_some_and(|next| is_drawn_next(scene, next)) {
        return Ok(None);
    }
    let mut diagram = exercise::diagram(scene)?;
    // The legal moves could answer another question on the same board.
    if others().any(|other| other.question.is_some() && is_same_board(scene, other)) {
        diagram.picture.legal.clear();
    }
    Ok(Some(diagram))
}

/// Whether an explanation can leave its board to the exercise that follows, which is on the same one.
fn is_drawn_next(scene: &Scene, next: &Scene) -> bool {
    let is_plain = scene.question.is_none() && scene.marks.is_empty() && scene.turns.is_empty();
    is_plain && is_same_board(scene, next) && next.question.is_some() && next.shows_board()
}

/// A step as the pupil gets it. Its diagrams are added to those `drawn`, for the legend.
fn block(scene: &Scene, diagram: Option<Diagram>, drawn: &mut Vec<Diagram>, lang: Lang) -> Result<Value> {
    let board = scene.game.board();
    let mut story: Vec<String> = match scene.turns.len() {
        0..=MOST_NARRATED => {
            scene.turns.iter().map(|turn| caption::story(turn, LONGEST_STORY, lang)).collect()
        }
        _ => vec![
            msg!("print-played", moves = Arg::commas(scene.turns.iter().map(|turn| turn.mv))).words(lang),
        ],
    };
    // Beside a question, these would answer it.
    let show = scene.step.show.filter(|show| scene.question.is_none() || *show == Show::Rules);
    match show {
        Some(Show::Score) => story.push(paragraph(caption::tally(&scene.game)?.1, lang)),
        Some(Show::Rules) => {
            let sections = Card::of(&scene.game, lang).sections;
            story.extend(sections.into_iter().flat_map(|section| section.sentences).map(|(_, words)| words));
        }
        _ => {}
    }
    let before = match &scene.turns[..] {
        [turn] if board.kind() == Kind::Sowing && scene.question.is_none() => Some(Diagram::before(turn)),
        _ => None,
    };
    drawn.extend(diagram.iter().flat_map(|diagram| before.iter().chain([diagram])).cloned());
    Ok(context! {
        family => board.kind().name(),
        say => scene.step.say.as_ref().map(|say| say.get(lang)),
        story,
        moves => if show == Some(Show::Moves) { exercise::moves(scene, lang)? } else { Vec::new() },
        before => before.map(|diagram| diagram.draw(lang)),
        drawing => diagram.map(|diagram| diagram.draw(lang)),
        situation => exercise::situation(scene, lang),
        question => scene.question.as_ref().map(|question| room(question, lang)),
    })
}

/// A question, and the room to answer it: labelled `boxes`, ruled `lines`, `options` to tick or a `blank` board.
fn room(question: &Question, lang: Lang) -> Value {
    let board = question.game.board();
    let (boxes, lines) = match &question.expected {
        Expected::Landing(_) => (vec![msg!("print-room-landing")], 0),
        Expected::Harvest(_) => (vec![msg!("print-room-harvest")], 0),
        Expected::Move(_) => (vec![msg!("print-room-move")], 0),
        Expected::Score(_) => (Side::BOTH.map(|side| view::side(board.kind(), side)).to_vec(), 0),
        Expected::Game(_) => (vec![msg!("print-room-winner")], 0),
        // The number of lines is a family's, so that it says nothing of the number of moves.
        Expected::Legal(_) => (Vec::new(), if board.kind() == Kind::Sowing { 1 } else { 4 }),
        Expected::Board(_) | Expected::Choice { .. } => (Vec::new(), 0),
    };
    let blank =
        matches!(question.expected, Expected::Board(_)).then(|| Diagram::bare(board, Purpose::FillIn));
    context! {
        prompt => exercise::prompt(question).words(lang),
        boxes => boxes.iter().map(|label| label.words(lang)).collect::<Value>(),
        lines,
        options => texts(exercise::options(question), lang),
        blank => blank.map(|blank| blank.draw(lang)),
    }
}

/// For a question about a sowing: a large board on which its seeds have just been picked up, to draw them where they fall.
/// Where the move picks up more, the board is bare, and all of its seeds are drawn.
fn room_to_draw(question: &Question, lang: Lang) -> Option<Value> {
    let turn = question.turn.as_ref()?;
    let (Board::Sowing(game, mut position), events) = (turn.before.clone(), turn.sowing_events()) else {
        return None;
    };
    let lifts: Vec<&Event> =
        events.iter().filter(|event| matches!(event, Event::Lift { .. } | Event::Relay { .. })).collect();
    let (task, purpose) = match lifts[..] {
        [lift] => {
            lift.apply(&mut position, turn.mover());
            // Whether there is anything to cross out is for the pupil to find.
            let may_capture = !matches!(question.expected, Expected::Landing(_))
                && question.game.ask().themes().contains(&Theme::Harvest);
            (msg!("print-draw-sown", may_capture), Purpose::DrawOn)
        }
        _ => (msg!("print-draw-all"), Purpose::PlayOn),
    };
    Some(context! {
        prompt => msg!("print-draw", plays = caption::announcement(turn), task).words(lang),
        board => Diagram::bare(Board::Sowing(game, position), purpose).draw(lang),
    })
}

/// An exercise as the leader gets it, with the steps that comment on its answer.
fn answer<'a>(
    scene: &Scene,
    number: usize,
    comments: impl Iterator<Item = &'a Scene>,
    drawn: &mut Vec<Diagram>,
    lang: Lang,
) -> Result<Option<Value>> {
    let Some(question) = &scene.question else { return Ok(None) };
    let answer = exercise::answer(scene, lang)?;
    let comment = |scene: &Scene| {
        let diagram = scene.shows_board().then(|| exercise::diagram(scene)).transpose()?;
        block(scene, diagram, drawn, lang)
    };
    let comments = comments.map(comment).collect::<Result<Vec<Value>>>()?;
    let explanation = answer.as_ref().map(|answer| match &answer.turn {
        Some(turn) => caption::story(turn, LONGEST_STORY, lang),
        None => answer.explanation.clone(),
    });
    let is_choice = matches!(question.expected, Expected::Choice { .. });
    let diagram = answer.as_ref().filter(|_| !is_choice).map(|answer| &answer.diagram);
    drawn.extend(diagram.cloned());
    Ok(Some(context! {
        number,
        family => scene.game.kind().name(),
        words => answer.as_ref().map_or_else(|| msg!("print-no-answer").words(lang), |answer| answer.words.clone()),
        explanation,
        concessions => question.concessions()?.iter().map(|sentence| sentence.words(lang)).collect::<Value>(),
        drawing => diagram.map(|diagram| diagram.draw(lang)),
        then => scene.step.then.as_ref().map(|then| then.get(lang)),
        hints => texts(&scene.step.hints, lang),
        comments,
    }))
}
