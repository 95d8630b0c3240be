//! The prompt: a line is a command, a move or Rhai, with no mode to switch.

mod commands;
mod files;
mod invent;
mod line;
mod menu;
mod moves;
mod orders;
mod pave;
mod printouts;
mod rules;
mod setup;
mod teacher;
mod vocabulary;

pub use teacher::teach;

use crate::console::{Console, Line};
use crate::games::{Move, Side};
use crate::play::Match;
use crate::script::Interpreter;
use crate::search::Level;
use crate::text::{Problem, Result, Severity, msg};
use crate::{tasks, view};

pub struct Session<'a> {
    console: &'a mut Console,
    game: Option<Match>,
    /// The moves taken back, the next one to play again last.
    undone: Vec<Move>,
    /// The games that a new position or a new rule replaced, which `undo` brings back.
    replaced: Vec<Match>,
    /// The computer's level and side.
    opponent: Option<(Level, Side)>,
    interpreter: Interpreter,
    /// Rhai that waits for its next line.
    unfinished: String,
    /// Whether this is a lesson's `explore`, which `back` leaves.
    is_exploring: bool,
    is_done: bool,
}

impl<'a> Session<'a> {
    pub fn new(console: &'a mut Console) -> Session<'a> {
        Session {
            console,
            game: None,
            undone: Vec::new(),
            replaced: Vec::new(),
            opponent: None,
            interpreter: Interpreter::default(),
            unfinished: String::new(),
            is_exploring: false,
            is_done: false,
        }
    }

    /// Greets, then reads and answers lines.
    pub fn converse(&mut self) {
        if self.console.is_interactive() {
            self.console.print(
                &self.console.style().heading(msg!("welcome-title", version = env!("CARGO_PKG_VERSION"))),
            );
            self.console.say(msg!("welcome"));
        }
        self.read_lines();
    }

    /// Does one thing, then reads and answers lines.
    pub fn start_with(&mut self, first: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.console.is_at_prompt = true;
        let outcome = first(self);
        self.settle(outcome);
        self.read_lines();
        Ok(())
    }

    fn read_lines(&mut self) {
        let was_at_prompt = std::mem::replace(&mut self.console.is_at_prompt, true);
        while !self.is_done {
            let outcome = match self.console.read_line(&self.prompt(), self.vocabulary()) {
                Line::Text(line) => self.answer(&line),
                Line::Interrupted if self.unfinished.is_empty() => {
                    self.console.say(msg!("how-to-quit"));
                    Ok(())
                }
                Line::Interrupted => {
                    self.unfinished.clear();
                    Ok(())
                }
                Line::End => {
                    self.is_done = true;
                    self.evaluate("")
                }
            };
            self.settle(outcome);
        }
        self.console.is_at_prompt = was_at_prompt;
    }

    /// A refused move is an answer like another; anything else that fails is an error. The game goes on.
    fn settle(&self, outcome: Result<()>) {
        match outcome {
            Ok(()) => {}
            Err(refusal) if refusal.severity() == Severity::Refused && refusal.location().is_none() => {
                self.console.print(&self.console.style().problem(&refusal));
            }
            Err(problem) => self.console.report(&problem),
        }
    }

    fn prompt(&self) -> String {
        let style = self.console.style();
        match &self.game {
            _ if !self.unfinished.is_empty() => "…> ".to_owned(),
            None => "semoir> ".to_owned(),
            Some(game) => {
                let turn = if game.is_over() {
                    msg!("prompt-over")
                } else {
                    view::side(game.kind(), game.board().turn())
                };
                format!(
                    "{}{}, {}> ",
                    style.words(&game.label().name),
                    if game.label().changed { "*" } else { "" },
                    style.words(turn)
                )
            }
        }
    }

    fn game(&self) -> Result<&Match> {
        self.game.as_ref().ok_or_else(|| Problem::from(msg!("no-game")))
    }

    fn show(&self) -> Result<()> {
        self.console.print(&tasks::show(self.game()?, self.console.style())?);
        Ok(())
    }

    /// Opens a game, against the computer if a level is given.
    pub fn begin(&mut self, game: Match, level: Option<Level>) -> Result<()> {
        let (style, label) = (self.console.style(), game.label());
        let picture = tasks::show(&game, style)?;
        self.console.print(&style.heading(&label.title()));
        label.about.iter().filter(|_| !label.changed).for_each(|about| self.console.say(about));
        self.console.print(&picture);
        if let Some(mv) = game.moves()?.first().filter(|_| self.console.is_interactive()) {
            self.console.aside(msg!("how-to-play", mv = *mv));
        }
        self.opponent = level.map(|level| (level, !game.board().turn()));
        (self.game, self.undone, self.replaced) = (Some(game), Vec::new(), Vec::new());
        Ok(())
    }

    /// Puts another game in the place of the open one, which `undo` can bring back.
    fn replace(&mut self, game: Match) -> Result<()> {
        self.console.print(&tasks::show(&game, self.console.style())?);
        self.replace_quietly(game);
        self.let_computer_play()
    }

    fn replace_quietly(&mut self, game: Match) {
        const MOST_KEPT: usize = 100;
        self.replaced.extend(self.game.replace(game));
        self.replaced.drain(..self.replaced.len().saturating_sub(MOST_KEPT));
        self.undone.clear();
    }
}
