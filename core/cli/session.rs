//! The prompt at the terminal: the only place that waits for a line.

use std::sync::Arc;

use crate::app::App;
use crate::autosave::StateFolder;
use crate::commands::Screen;
use crate::console::{Keyboard, Terminal, Typed};
use crate::repl::{Dialogue, Input, Prompt};
use crate::text::Result;

pub struct Session {
    terminal: Arc<Terminal>,
    pub screen: Screen,
    prompt: Prompt,
    app: App,
}

impl Session {
    pub fn new(terminal: Arc<Terminal>, screen: Screen) -> Session {
        let app =
            StateFolder::new().map(|folder| App::with_autosave(Box::new(folder), screen.is_interactive));
        Session { terminal, screen, prompt: Prompt::default(), app: app.unwrap_or_default() }
    }

    fn with<T>(&mut self, work: impl FnOnce(&mut Dialogue) -> T) -> T {
        work(&mut Dialogue { prompt: &mut self.prompt, app: &mut self.app, screen: &mut self.screen })
    }

    /// Does one thing, then reads lines for as long as the prompt wants them.
    pub fn run(&mut self, first: impl FnOnce(&mut Dialogue) -> Result<()>) -> Result<()> {
        self.with(|dialogue| {
            let outcome = first(dialogue);
            dialogue.conclude(outcome)
        })?;
        let mut keyboard = Keyboard::new(self.screen.is_interactive);
        while !self.prompt.is_finished() {
            let (invitation, completer) = self.with(|dialogue| (dialogue.invitation(), dialogue.completer()));
            self.terminal.clear_progress();
            let typed = keyboard.read(&self.screen.style().glyphs(&invitation), completer);
            self.terminal.begin_work(&mut self.screen);
            let next = keyboard.peek();
            let input = match &typed {
                Typed::Line(text) => Input::Line { text, next: next.as_deref() },
                Typed::Interrupted => Input::Interrupted,
                Typed::End => Input::End,
            };
            self.with(|dialogue| dialogue.feed(input))?;
        }
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.terminal.clear_progress();
    }
}
