//! The prompt: a line is a command, a move or Rhai, with no mode to switch.
//!
//! It never reads for itself. It is given one [`Input`] at a time, turns it into requests to the [`App`], and shows
//! the responses. So the terminal and the page's console are the same prompt.

mod commands;
mod completion;
mod files;
mod invent;
mod lesson_commands;
mod line;
mod menu;
mod moves;
mod pave;
mod printouts;
mod questions;
mod rules;
mod setup;
mod study;
mod teacher;

pub use completion::Completer;

use crate::app::{App, Output, Request, Response};
use crate::commands::Screen;
use crate::play::Match;
use crate::sandbox::catch_panic;
use crate::text::{Problem, Result, Severity, msg};
use crate::view::{self, Ink};

pub enum Input<'a> {
    /// With the line after it, if that has come already, as in a paste.
    Line { text: &'a str, next: Option<&'a str> },
    /// Ctrl-C.
    Interrupted,
    /// Ctrl-D, or the end of a pipe.
    End,
}

/// Where a conversation stands between two lines.
#[derive(Default)]
pub struct Prompt {
    /// The question that the next line answers.
    pending: Option<questions::Pending>,
    /// The open menus. The last one is offered again whenever nothing else is going on.
    menus: Vec<menu::Menu>,
    /// The menus that wait for the end of each exploration of a lesson's position.
    paused_menus: Vec<Vec<menu::Menu>>,
    is_learning: bool,
    /// Rhai that waits for its next line.
    unfinished: String,
    /// False when it only serves one command's questions or lesson, and after `quit`.
    takes_commands: bool,
    page_request: Option<PageRequest>,
}

/// The user wants the page in a browser. The prompt cannot serve it, and leaves this to whoever runs the prompt.
#[derive(Clone, Copy, Default)]
pub struct PageRequest {
    pub port: Option<u16>,
    pub is_unopened: bool,
}

impl Prompt {
    /// Whether no more input is wanted.
    pub fn is_finished(&self) -> bool {
        !self.takes_commands && self.is_idle() && self.menus.is_empty() && self.paused_menus.is_empty()
    }

    pub fn take_page_request(&mut self) -> Option<PageRequest> {
        self.page_request.take()
    }

    /// Whether the next line is a command, rather than an answer.
    pub fn is_idle(&self) -> bool {
        self.pending.is_none() && !self.is_learning
    }
}

/// The prompt at work on one input.
pub struct Dialogue<'a> {
    pub prompt: &'a mut Prompt,
    pub app: &'a mut App,
    pub screen: &'a mut Screen,
}

impl Dialogue<'_> {
    pub fn greet(&mut self) {
        if self.screen.is_interactive {
            self.screen.say_in(Ink::Strong, msg!("welcome-title", version = env!("CARGO_PKG_VERSION")));
            self.screen.say(msg!("welcome"));
        }
    }

    /// From now on, a line that answers no question is a command.
    pub fn take_commands(&mut self) {
        (self.prompt.takes_commands, self.screen.is_at_prompt) = (true, true);
    }

    /// Says what an earlier run left unfinished, if anything.
    pub fn offer_to_resume(&mut self) {
        if self.screen.is_interactive
            && let Some(what) = self.app.unfinished(&self.screen.host)
        {
            self.screen.say_in(Ink::Strong, msg!("resume-offer", what));
        }
    }

    /// An error comes back only if it ends the conversation.
    pub fn feed(&mut self, input: Input) -> Result<()> {
        let text = if let Input::Line { text, .. } = input { Some(text) } else { None };
        // Another front end may have left the exploration or the lesson.
        self.follow_lesson(self.prompt.is_learning);
        let outcome = catch_panic(|| match (self.prompt.pending.take(), input) {
            (Some(pending), _) => (pending.hear)(self, text),
            _ if self.prompt.is_learning => self.hear_learner(text),
            (None, Input::Line { text, next }) => self.answer(text, next),
            (None, Input::Interrupted) => {
                if std::mem::take(&mut self.prompt.unfinished).is_empty() {
                    self.screen.say(msg!("how-to-quit"));
                }
                Ok(())
            }
            (None, Input::End) => self.evaluate("").and(self.quit()),
        });
        self.conclude(outcome)
    }

    /// Shows how some work went, then offers the open menu again if it is its turn.
    pub fn conclude(&mut self, outcome: Result<()>) -> Result<()> {
        if self.prompt.is_finished() && !self.screen.is_at_prompt {
            return outcome;
        }
        self.settle(outcome);
        while self.prompt.is_idle()
            && let Some(&menu) = self.prompt.menus.last()
        {
            let outcome = self.offer(menu).inspect_err(|_| self.prompt.menus.clear());
            self.settle(outcome);
        }
        Ok(())
    }

    /// A refused move is an answer like another; anything else that fails is an error. The game goes on.
    fn settle(&self, outcome: Result<()>) {
        match outcome {
            Ok(()) => {}
            Err(refusal) if is_refusal(&refusal) => {
                self.screen.print(&self.screen.style().problem(&refusal));
            }
            Err(problem) => self.screen.report(&problem),
        }
    }

    fn quit(&mut self) -> Result<()> {
        if self.prompt.paused_menus.is_empty() {
            self.prompt.takes_commands = false;
            return Ok(());
        }
        self.return_to_lesson()
    }

    /// What stands before the cursor.
    pub fn invitation(&self) -> String {
        let style = self.screen.style();
        match (&self.prompt.pending, self.game()) {
            (Some(pending), _) => pending.invitation.clone(),
            _ if self.prompt.is_learning => self.lesson_invitation(),
            _ if !self.prompt.unfinished.is_empty() => "…> ".to_owned(),
            (None, Err(_)) => "semoir> ".to_owned(),
            (None, Ok(game)) => {
                let turn = if game.is_over() {
                    msg!("prompt-over")
                } else {
                    view::side(game.kind(), game.board().turn())
                };
                let changed = if game.label().changed { "*" } else { "" };
                format!("{}{changed}, {}> ", style.words(&game.label().name), style.words(turn))
            }
        }
    }

    fn game(&self) -> Result<&Match> {
        self.app.game()
    }

    /// Makes a request and shows its response; then lets the computer play, if that has made it its turn.
    pub fn send(&mut self, request: impl Into<Request>) -> Result<()> {
        self.send_with(request, Screen::show)?;
        self.let_computer_play()
    }

    /// Makes one request, and shows its outputs with `show`.
    pub fn send_with(
        &mut self,
        request: impl Into<Request>,
        mut show: impl FnMut(&Screen, &Output) -> Result<()>,
    ) -> Result<()> {
        let Response { outputs, outcome } = self.app.handle(request, &self.screen.host);
        outputs.iter().try_for_each(|output| show(self.screen, output)).and(outcome)
    }

    fn let_computer_play(&mut self) -> Result<()> {
        while let Some(reply) = self.app.owed_move() {
            self.send_with(reply, Screen::show)?;
        }
        Ok(())
    }
}

/// Whether the rules said no to what was typed, rather than something failing in a file.
fn is_refusal(problem: &Problem) -> bool {
    problem.severity() == Severity::Refused && problem.location().is_none()
}
