//! Writing a lesson: a board and a question for each step, whose answer the engine supplies.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::draft_text::DraftText;
use super::{Drafts, Host, Work};
use crate::app::copying::{Sketch, Touch, Touches};
use crate::games::Chance;
use crate::lesson::editing::{Change, Editor};
use crate::lesson::{self, Lesson};
use crate::source::{Document, FileKind, Source, to_yaml};
use crate::text::{Lang, Message, Problem, Result, Severity, msg};
use crate::variant::Variant;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum WriteRequest {
    /// Goes to the step of that index.
    Step(usize),
    Change(Change),
    /// Starts setting the step's board.
    SetBoard,
    Touch(Touch),
    KeepBoard,
    DropBoard,
    Undo,
    Discard,
    /// With whether the user has agreed to replace a file.
    Save(bool),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Writing {
    /// A lesson to change, or the variant of a new one.
    #[serde(skip)]
    name: String,
    #[serde(rename = "manuscript")]
    pub draft_text: DraftText,
    step: usize,
    /// While the step's board is being set.
    touches: Option<Touches>,
}

impl Drafts {
    pub fn writing(&self, name: &str) -> Writing {
        Writing { name: name.to_owned(), ..self.lessons.get(name).cloned().unwrap_or_default() }
    }

    /// The name and the title of each lesson that has unsaved changes.
    pub fn unsaved_lessons(&self, lang: Lang) -> Vec<(&str, String)> {
        DraftText::unsaved(
            self.lessons.iter().map(|(name, it)| (name, &it.draft_text)),
            FileKind::Lesson,
            lang,
        )
    }
}

impl Writing {
    fn original(&self, host: &Host) -> Result<Source> {
        let is_lesson =
            |source: &Source| Document::parse(source.clone()).is_ok_and(|it| it.root.peek("steps").is_some());
        if let Some(source) = FileKind::Lesson.find(&self.name, &host.access).ok().filter(is_lesson) {
            return Ok(source);
        }
        let game = Variant::load(&self.name, &host.access)?.open(&[], None, &Chance::default())?;
        let lesson = json!({
            "format": 1,
            "title": msg!("write-first-title").words(host.style.lang),
            "variant": game.label().reference(),
            "steps": [{"position": game.board().to_string()}],
        });
        Ok(Source::new("", &to_yaml(&lesson)))
    }

    pub fn lesson(&self, host: &Host) -> Result<Lesson> {
        Lesson::read(self.draft_text.source(|| self.original(host))?, &host.access)
    }

    /// The index of the step that is being written.
    pub fn step(&self, lesson: &Lesson) -> usize {
        self.step.min(lesson.steps.len() - 1)
    }

    fn blank(&self, lesson: &Lesson, host: &Host) -> Sketch {
        Sketch::of(&lesson.board_of(self.step(lesson), &host.patient()))
    }

    pub fn sketch(&self, lesson: &Lesson, host: &Host) -> Option<Sketch> {
        Some(self.touches.as_ref()?.sketch(self.blank(lesson, host)))
    }
}

/// What is wrong with a step, for someone who has never seen its file.
pub fn plain_fault(problem: &Problem) -> Message {
    if problem.cause().is("lesson-no-move") { msg!("write-no-move") } else { problem.cause().clone() }
}

impl Work<'_> {
    pub(super) fn write_request(&mut self, name: &str, request: WriteRequest) -> Result<()> {
        let (host, mut writing) = (self.host, self.drafts().writing(name));
        match request {
            WriteRequest::Undo => writing.draft_text.undo(),
            WriteRequest::Discard => writing.draft_text.discard(),
            WriteRequest::DropBoard => writing.touches = None,
            WriteRequest::SetBoard => writing.touches = Some(Touches::default()),
            WriteRequest::Step(index) => (writing.step, writing.touches) = (index, None),
            WriteRequest::Change(change) => self.change_lesson(&mut writing, &change)?,
            WriteRequest::Touch(touch) => {
                let blank = writing.blank(&writing.lesson(host)?, host);
                writing.touches.get_or_insert_default().add(touch, blank)?;
            }
            WriteRequest::KeepBoard => {
                let Some(sketch) = writing.sketch(&writing.lesson(host)?, host) else { return Ok(()) };
                let game = sketch.finish()?;
                if sketch.can_undo {
                    self.change_lesson(&mut writing, &Change::Position(game.board().to_string()))?;
                }
                writing.touches = None;
            }
            WriteRequest::Save(replaces) => return self.save_lesson(writing, replaces),
        }
        self.drafts().lessons.insert(name.to_owned(), writing);
        Ok(())
    }

    fn change_lesson(&mut self, writing: &mut Writing, change: &Change) -> Result<()> {
        let (host, lesson) = (self.host, writing.lesson(self.host)?);
        let (old, index, limits) = (lesson.source().clone(), writing.step(&lesson), host.patient());
        let mut editor = Editor {
            lesson,
            notes: Vec::new(),
            lang: host.style.lang,
            access: &host.access,
            limits: &limits,
        };
        editor.change(index, change)?;
        writing.draft_text.write(&old, &editor.lesson.source().text);
        writing.step = index + usize::from(matches!(change, Change::Add | Change::Postpone));
        editor.notes.dedup();
        self.say_all(editor.notes);
        Ok(())
    }

    /// Only a lesson that passes `check` is saved. Otherwise the step at fault comes up.
    fn save_lesson(&mut self, mut writing: Writing, replaces: bool) -> Result<()> {
        let (host, name) = (self.host, writing.name.clone());
        let lesson = writing.lesson(host)?;
        let fault = match lesson::check_steps(&lesson, &host.patient()) {
            Err(problem) if problem.severity() == Severity::Limit => return Err(problem),
            Err(problem) => Some(problem),
            Ok(report) => report.failures.into_iter().next().map(|failure| failure.problem),
        };
        if let Some(problem) = fault {
            writing.step = lesson.step_at_fault(&problem).unwrap_or(writing.step);
            let refusal =
                msg!("write-step-at-fault", number = writing.step + 1, cause = plain_fault(&problem));
            self.drafts().lessons.insert(name, writing);
            return Err(refusal.into());
        }
        if let Some(file) =
            self.save_draft_text(FileKind::Lesson, lesson.source(), &lesson.files, replaces)?
        {
            let lessons = &mut self.drafts().lessons;
            lessons.remove(&name);
            lessons.insert(file, Writing { step: writing.step, ..Writing::default() });
        }
        Ok(())
    }
}
