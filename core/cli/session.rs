//! The session at the terminal: the only place that waits for a line, and where the page is started from.

use std::sync::Arc;
use std::time::Duration;

use super::threads;
use crate::app::{App, Output};
use crate::autosave::StateFolder;
use crate::commands::Screen;
use crate::console::{Keyboard, Terminal, Typed, open_file};
use crate::repl::{Dialogue, Input, PageRequest, Prompt};
use crate::server::{self, SharedApp};
use crate::text::{Result, msg};
use crate::web::address_of;

pub struct Session {
    terminal: Arc<Terminal>,
    pub screen: Screen,
    keyboard: Keyboard,
    prompt: Prompt,
    app: Arc<SharedApp>,
    /// The page's address, once it is served.
    page: Option<String>,
}

impl Session {
    pub fn new(terminal: Arc<Terminal>, screen: Screen) -> Session {
        let app =
            StateFolder::new().map(|folder| App::with_autosave(Box::new(folder), screen.is_interactive));
        let (keyboard, app) = (Keyboard::new(screen.is_interactive), SharedApp::new(app.unwrap_or_default()));
        Session { terminal, screen, keyboard, prompt: Prompt::default(), app, page: None }
    }

    fn with<T>(&mut self, work: impl FnOnce(&mut Dialogue) -> T) -> T {
        work(&mut Dialogue { prompt: &mut self.prompt, app: &mut self.app.lock(), screen: &mut self.screen })
    }

    /// Does one thing, then reads lines for as long as the prompt wants them.
    pub fn run(&mut self, first: impl FnOnce(&mut Dialogue) -> Result<()>) -> Result<()> {
        self.with(|dialogue| {
            let outcome = first(dialogue);
            dialogue.conclude(outcome)
        })?;
        if let Some(request) = self.prompt.take_page_request() {
            return self.only_serve(request);
        }
        while !self.prompt.is_finished() {
            let (invitation, completer) = self.with(|dialogue| (dialogue.invitation(), dialogue.completer()));
            self.terminal.clear_progress();
            let typed = self.keyboard.read(&self.screen.style().glyphs(&invitation), completer);
            self.terminal.begin_work(&mut self.screen);
            let next = self.keyboard.peek();
            self.feed(match &typed {
                Typed::Line(text) => Input::Line { text, next: next.as_deref() },
                Typed::Interrupted => Input::Interrupted,
                Typed::End => Input::End,
            })?;
            if let Some(request) = self.prompt.take_page_request() {
                match self.serve(request) {
                    Ok(()) => self.screen.say(msg!("web-linked")),
                    Err(problem) => self.screen.report(&problem),
                }
            }
        }
        Ok(())
    }

    /// Answers a line. If it has changed what is being played or learnt, the page is led there.
    fn feed(&mut self, input: Input) -> Result<()> {
        let whereabouts = |app: &App| {
            let step = app.lesson().map(|tutor| (tutor.progress.number(), tutor.phase));
            (address_of(app), app.game().ok().map(|game| game.board().to_string()), step)
        };
        let shared = self.app.clone();
        self.with(|dialogue| {
            let before = whereabouts(dialogue.app);
            let outcome = dialogue.feed(input);
            shared.announce(
                Some(whereabouts(dialogue.app)).filter(|after| *after != before).and_then(|after| after.0),
            );
            outcome
        })
    }

    /// Serves the page, if that is not done yet; says where, and opens it.
    fn serve(&mut self, request: PageRequest) -> Result<()> {
        let address = match self.page.clone() {
            Some(address) => address,
            None => {
                let settings = server::Settings {
                    port: request.port,
                    host: self.screen.host.clone(),
                    echo: self.echo(),
                    open_file,
                    stack_bytes: threads::main_stack_bytes(),
                };
                self.page.insert(server::start(self.app.clone(), settings)?).clone()
            }
        };
        let shown = address_of(&self.app.lock());
        self.app.announce(shown);
        self.screen.print(&address);
        if !request.is_unopened && open::that_detached(&address).is_err() {
            self.screen.say(msg!("web-cannot-open"));
        }
        Ok(())
    }

    /// What shows the page's moves to whoever is at the prompt.
    fn echo(&mut self) -> server::Echo {
        let interjector = self.screen.is_at_prompt.then(|| self.keyboard.interjector()).flatten();
        let screen = interjector.map(|interjector| self.screen.on(Arc::new(interjector)));
        Box::new(move |outputs| {
            for output in outputs {
                if let (Some(screen), Output::Opened(_) | Output::Turn(_) | Output::Board(_)) =
                    (&screen, output)
                {
                    // The page has already said whatever could fail here.
                    let _ = screen.show(output);
                }
            }
        })
    }

    /// `semoir web`: serves the page until Ctrl-C.
    fn only_serve(&mut self, request: PageRequest) -> Result<()> {
        const POLL: Duration = Duration::from_millis(100);
        self.app.lock().start_saving();
        self.serve(request)?;
        self.screen.say(msg!("web-serving"));
        while !self.screen.host.limits.interrupt.is_raised() {
            std::thread::sleep(POLL);
        }
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.terminal.clear_progress();
    }
}
