//! A lesson at the prompt: a line is one of the learner's commands, or else an answer.

use super::lesson_commands::{LessonCommand, advice};
use super::{Dialogue, is_refusal};
use crate::app::{LessonEvent, LessonRequest, Output, Phase, Request};
use crate::lesson::Lesson;
use crate::text::{Result, msg};
use crate::view::Picture;

impl Dialogue<'_> {
    /// Starts a lesson at the step of that number.
    pub fn learn(&mut self, lesson: Lesson, step: usize) -> Result<()> {
        self.teach(LessonRequest::Start(Box::new(lesson), step), "")
    }

    /// Goes back to a lesson that was stopped, or to what an earlier run left.
    pub fn resume(&mut self) -> Result<()> {
        self.teach(Request::Resume, "")?;
        if !self.prompt.is_learning {
            self.prompt.menus.clear();
        }
        Ok(())
    }

    /// Says whether lines are about the lesson, which another front end may have started, left or come back to.
    pub fn follow_lesson(&mut self, is_learning: bool) {
        self.prompt.paused_menus.resize(self.app.explorations(), Vec::new());
        self.prompt.is_learning = is_learning && self.app.tutor().is_some();
    }

    fn phase(&self) -> Option<Phase> {
        Some(self.app.tutor()?.phase)
    }

    pub(super) fn lesson_invitation(&self) -> String {
        match self.phase() {
            Some(Phase::Asking | Phase::Playing(_)) => {
                format!("{}> ", self.screen.style().words(msg!("lesson-prompt")))
            }
            _ => format!("{} ", self.screen.style().words(msg!("lesson-continue"))),
        }
    }

    /// Makes a request about the lesson, which `typed` led to. Where nobody watches, steps without a question do not wait.
    fn teach(&mut self, request: impl Into<Request>, typed: &str) -> Result<()> {
        let mut request = request.into();
        loop {
            let (is_quiz, mut is_learning) = (self.phase() == Some(Phase::Asking), self.prompt.is_learning);
            let outcome = self.send_with(request, |screen, output| {
                match output {
                    Output::Lesson(LessonEvent::Step { .. }) => is_learning = true,
                    Output::Lesson(LessonEvent::Ended(_)) => is_learning = false,
                    Output::Lesson(LessonEvent::Unreadable(_)) => {
                        screen.say_all(is_quiz.then(|| msg!("lesson-unreadable")));
                        if let Some(advice) = advice(typed, screen.lang()) {
                            screen.say(advice);
                            return Ok(());
                        }
                    }
                    _ => {}
                }
                screen.show(output)
            });
            self.prompt.is_learning = is_learning;
            match outcome.and_then(|()| self.let_computer_play()) {
                Err(refusal) if is_refusal(&refusal) && is_learning => {
                    self.screen.say(refusal.words(self.screen.lang()));
                }
                outcome => outcome.inspect_err(|_| self.prompt.is_learning = false)?,
            }
            if self.screen.is_interactive || !is_learning || self.phase() != Some(Phase::Reading) {
                return Ok(());
            }
            request = LessonRequest::Next.into();
        }
    }

    /// `None` is Ctrl-C, or the end of the input.
    pub(super) fn hear_learner(&mut self, line: Option<&str>) -> Result<()> {
        let Some(line) = line else { return self.teach(LessonRequest::Stop, "") };
        let request = match LessonCommand::read(line) {
            Some(LessonCommand::Hint) => LessonRequest::Hint,
            Some(LessonCommand::Answer) => LessonRequest::Reveal,
            Some(LessonCommand::Next) => LessonRequest::Next,
            Some(LessonCommand::Back) => LessonRequest::Back,
            Some(LessonCommand::Quit) => LessonRequest::Stop,
            Some(LessonCommand::Board) => return self.show_step(),
            Some(LessonCommand::Explore) => return self.explore(),
            Some(LessonCommand::Help) => {
                self.screen.say(msg!("lesson-help"));
                return Ok(());
            }
            None if matches!(self.phase(), Some(Phase::Reading | Phase::Finished)) => LessonRequest::Next,
            None if line.trim().is_empty() => return Ok(()),
            None => LessonRequest::Typed(line.to_owned()),
        };
        self.teach(request, line)
    }

    fn explore(&mut self) -> Result<()> {
        self.screen.say(msg!("lesson-explore"));
        self.send(LessonRequest::Explore)?;
        self.prompt.paused_menus.push(std::mem::take(&mut self.prompt.menus));
        self.prompt.is_learning = false;
        Ok(())
    }

    pub(super) fn return_to_lesson(&mut self) -> Result<()> {
        self.prompt.menus = self.prompt.paused_menus.pop().unwrap_or_default();
        self.send(LessonRequest::Return)?;
        self.prompt.is_learning = true;
        self.show_step()
    }

    /// The board again, and the question if it still stands on it.
    fn show_step(&self) -> Result<()> {
        let Some(tutor) = self.app.tutor() else { return Ok(()) };
        let picture = if tutor.is_as_posed() { tutor.scene.picture()? } else { Picture::of(&tutor.game)? };
        self.screen.print(&picture.draw(self.screen.style()));
        tutor
            .scene
            .question
            .iter()
            .filter(|_| tutor.is_as_posed())
            .for_each(|question| self.screen.put(question));
        Ok(())
    }
}
