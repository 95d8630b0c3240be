//! Lending the open game to Rhai.

use super::{App, Host, Output, Table, Work};
use crate::play::{Match, Tree};
use crate::script::Interpreter;
use crate::source::Source;
use crate::text::Result;

pub enum ScriptRequest {
    /// Code that was typed.
    Evaluate(String),
    /// A script and its arguments. Its variables and functions stay.
    Run(Source, Vec<String>),
    /// The same, which also gives what it printed as an [`Output::Report`], unless that is nothing and it failed.
    Report(Source, Vec<String>),
}

impl App {
    /// The variables and functions that the user has defined.
    pub fn script_names(&self) -> Vec<String> {
        if self.paused.is_empty() { &self.interpreter } else { &self.lesson_interpreter }.names()
    }

    fn interpreter(&mut self) -> &mut Interpreter {
        if self.paused.is_empty() { &mut self.interpreter } else { &mut self.lesson_interpreter }
    }
}

impl Work<'_> {
    pub(super) fn script_request(&mut self, request: ScriptRequest) -> Result<()> {
        match request {
            ScriptRequest::Run(script, arguments) => {
                self.lend(|interpreter, game, host| interpreter.run(script, &arguments, game, host))
            }
            ScriptRequest::Report(script, arguments) => {
                let (report, outcome) = self
                    .lend(|interpreter, game, host| Ok(interpreter.report(script, &arguments, game, host)))?;
                self.outputs
                    .extend((outcome.is_ok() || !report.blocks.is_empty()).then_some(Output::Report(report)));
                outcome
            }
            ScriptRequest::Evaluate(code) => {
                let before = self.app.game().ok().cloned();
                let value = self.lend(|interpreter, game, host| interpreter.eval(&code, game, host))?;
                self.outputs.extend(value.map(Output::Text));
                before.map_or(Ok(()), |before| self.show_change(&before))
            }
        }
    }

    /// Runs Rhai on the open game, and takes what that has become, even after an error.
    fn lend<T>(
        &mut self,
        run: impl FnOnce(&mut Interpreter, &mut Option<Match>, &Host) -> Result<T>,
    ) -> Result<T> {
        let mut game = self.app.game().ok().cloned();
        let outcome = run(self.app.interpreter(), &mut game, self.host);
        match (game, self.table().ok()) {
            (Some(game), Some(table)) if table.tree.game().shares_start_with(&game) => {
                if game.history() != table.tree.game().history() {
                    table.tree.catch_up(game);
                    (table.is_unsaved, table.hides_unsaved, table.replies_left) = (true, false, 0);
                }
            }
            (Some(game), table) => {
                let opponent = table.and_then(|table| table.opponent.clone());
                self.replace_table(Table {
                    is_unsaved: !game.history().is_empty(),
                    ..Table::new(Tree::of(game), opponent)
                });
            }
            (None, _) => {}
        }
        outcome
    }

    /// Shows the game if moves were played in it or taken back, and tells the new ones if they are few.
    fn show_change(&mut self, before: &Match) -> Result<()> {
        const MOST_TOLD: usize = 4;
        let game = self.app.game()?.clone();
        if !game.shares_start_with(before) || game.history() == before.history() {
            return Ok(());
        }
        let added = game.history().strip_prefix(before.history());
        let turns = before.turns(added.filter(|added| added.len() <= MOST_TOLD).unwrap_or_default())?;
        turns.into_iter().for_each(|turn| self.emit(turn));
        self.emit(Output::Board(game));
        Ok(())
    }
}
