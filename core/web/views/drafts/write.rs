//! The screen on which a lesson is written.

use serde_json::{Value as Json, json};

use super::{clash, games, sketch, unsaved};
use crate::app::drafts::plain_fault;
use crate::app::{App, Host, catalogue};
use crate::lesson::editing::Task;
use crate::lesson::{Expected, Lesson, Question, course};
use crate::stage::{self, Options};
use crate::text::{Lang, Result, Text, msg};
use crate::view::{self, Picture};
use crate::web::views::words;

pub fn write(app: &mut App, host: &Host, name: &str) -> Result<Json> {
    let (lang, drafts) = (host.style.lang, app.drafts(host));
    if name.is_empty() {
        let entry = |name: String, title: &Text| json!({"name": name, "title": title.get(lang)});
        let own = catalogue::own_lessons(&host.access);
        let mut json = games(host)?;
        json["unsaved"] = unsaved(drafts.unsaved_lessons(lang));
        json["ownLessons"] =
            own.iter().filter_map(|it| Some(entry(it.origin()?, &it.header.heading()))).collect();
        json["lessons"] =
            course()?.into_iter().map(|header| entry(header.name.clone(), &header.heading())).collect();
        return Ok(json);
    }
    let writing = drafts.writing(name);
    let lesson = writing.lesson(host)?;
    let (index, draft_text) = (writing.step(&lesson), &writing.draft_text);
    let sketch = writing.sketch(&lesson, host);
    Ok(json!({
        "title": lesson.header.title.get(lang),
        "index": index,
        "steps": (1..=lesson.steps.len()).map(|number| msg!("write-step", number).words(lang)).collect::<Json>(),
        "step": sketch.is_none().then(|| step(&lesson, index, host)),
        "sketch": sketch.map(|sketch| sketch::sketch(&sketch, lang)),
        "isSaved": lesson.source().path.is_some() && !draft_text.is_changed(),
        "isChanged": draft_text.is_changed(),
        "canUndo": draft_text.can_undo(),
        "clash": clash(drafts, lang),
    }))
}

fn step(lesson: &Lesson, index: usize, host: &Host) -> Json {
    let (lang, limits, step) = (host.style.lang, host.patient(), &lesson.steps[index]);
    let (game, scene, task) =
        (lesson.board_of(index, &limits), lesson.scene_of(index, &limits), Task::of(step));
    let question = scene.as_ref().ok().and_then(|scene| scene.question.as_ref());
    let picture = scene.as_ref().ok().and_then(|scene| scene.picture().ok());
    let offered = Task::ALL.iter().filter(|&&other| other.suits(&game) || Some(other) == task).map(|task| {
        json!({"name": task.name(), "label": msg!("write-task", task = task.name(), family = game.kind().name()).words(lang)})
    });
    let text = |text: &Option<Text>| text.as_ref().map_or("", |text| text.get(lang)).to_owned();
    let is_trivial = question.is_some_and(Question::is_trivial).then(|| msg!("lesson-trivial"));
    json!({
        "still": stage::still(&picture.unwrap_or_else(|| Picture::bare(game.board())), &Options::default(), lang),
        "tasks": offered.collect::<Json>(),
        "task": task.map(Task::name),
        "isAboutAMove": task.is_some_and(Task::is_about_a_move),
        "say": text(&step.say),
        "then": text(&step.then),
        "hints": step.hints.iter().map(|hint| hint.get(lang)).collect::<Json>(),
        "question": question.map(|question| question_json(question, lang)),
        "doubt": scene.as_ref().err().map(plain_fault).or(is_trivial).map(|doubt| doubt.words(lang)),
        "hasHandwork": step.has_handwork() || task.is_none(),
    })
}

/// The question as the engine words it, and its answer.
fn question_json(question: &Question, lang: Lang) -> Json {
    let answer = || msg!("write-answer", answer = question.in_words()).words(lang);
    match &question.expected {
        Expected::Choice { options, right } => {
            json!({"options": options.iter().map(|option| option.get(lang)).collect::<Json>(), "right": right})
        }
        Expected::Game(_) => json!({"prompt": question.prompt().words(lang)}),
        _ => json!({
            "prompt": question.prompt().words(lang),
            "answer": answer(),
            "story": words(question.turn.iter().flat_map(view::narrate), lang),
        }),
    }
}
