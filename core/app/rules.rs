//! Inventing: changing the open game's rules, and saying what that does to it.

use super::opening::warn;
use super::study::JUDGING_SEED;
use super::{App, Output, Table, Work};
use crate::games::keys::{Key, Value};
use crate::play::{Match, Plan};
use crate::text::{Problem, Result, Severity, msg};
use crate::variant::{self, Change, Kept, Variant, change_rules};
use crate::view::answers::Measured;
use crate::view::{key_label, rule_sentence};

pub enum RuleRequest {
    Change(Vec<Change>),
    /// Changes one rule, and those that stand in its way: see [`App::concessions`].
    Insist(&'static Key, Value),
    /// Plays many games under the present rules, to say whether they are fair and how long they last.
    Judge,
    /// Reads the variant's file again, and keeps the position and the rules changed since.
    Reload,
}

impl App {
    /// The other rules that must change for a key to take this value.
    pub fn concessions(&self, key: &'static Key, value: &Value) -> Result<Vec<(&'static Key, Value)>> {
        let mut rules = self.game()?.rules();
        rules.set(key, value)?;
        Ok(rules.concessions_to(key).unwrap_or_default())
    }
}

impl Work<'_> {
    pub(super) fn rule_request(&mut self, request: RuleRequest) -> Result<()> {
        match request {
            RuleRequest::Change(changes) => self.change(&changes),
            RuleRequest::Insist(key, value) => {
                let all = self.app.concessions(key, &value)?.into_iter().chain([(key, value)]);
                self.change(&Vec::from_iter(all.map(|(key, value)| Change::new(key.name, value))))
            }
            RuleRequest::Judge => self.judge(),
            RuleRequest::Reload => self.reload(),
        }
    }

    /// Changes rules of the open game, and says what they now are.
    fn change(&mut self, changes: &[Change]) -> Result<()> {
        let game = self.app.game()?;
        let changed = change_rules(game, changes, &self.host.chance)?;
        let (before, rules, setup) = (game.rules(), changed.0.rules(), changed.0.setup());
        let old_doubts = before.doubts(&game.setup());
        let differences = rules.differences(&before);
        if differences.is_empty() && changed.0.board().to_string() == game.board().to_string() {
            self.emit(msg!("set-unchanged"));
            return Ok(());
        }
        for (key, _) in differences {
            self.emit(msg!("set-done", sentence = rule_sentence(&rules, key)));
            if let Some(idle) = rules.idle_keys(&setup).into_iter().find(|idle| idle.key == key) {
                self.emit(msg!("set-idle", because = key_label(idle.because, self.host.style.lang)));
            }
        }
        for doubt in rules.doubts(&setup).into_iter().filter(|doubt| !old_doubts.contains(doubt)) {
            self.emit(Output::Warning(Problem::new(Severity::Warning, doubt.message)));
        }
        self.adopt(changed)
    }

    /// Goes on with the open game under other rules. If it cannot stay whole, `undo` brings it back as it was.
    fn adopt(&mut self, (game, kept): (Match, Kept)) -> Result<()> {
        let old = self.app.table()?.clone();
        let starts_alike = game.board_after(0).to_string() == old.tree.game().board_after(0).to_string();
        if kept == Kept::Everything && (starts_alike || old.tree.is_blank()) {
            game.state()?;
            match old.tree.under(game) {
                (tree, false) => self.table()?.tree = tree,
                (tree, true) => {
                    self.replace_table(Table { tree, hides_unsaved: true, ..old });
                    self.emit(msg!("set-lines-refused"));
                }
            }
            return self.go_on();
        }
        let had_begun = !old.tree.is_blank();
        self.say_all(had_begun.then(|| msg!("set-kept", position = kept == Kept::Position)));
        self.replace(game)
    }

    fn judge(&mut self) -> Result<()> {
        let game = self.app.game()?.restarted()?;
        let report = game.statistics(&Plan::default(), JUDGING_SEED, &self.host.patient())?;
        report.stop.map_or(Ok(()), Err)?;
        let mut verdict = Measured { kind: game.kind(), report }.plain_verdict().into_iter();
        self.outputs.extend(verdict.next().map(Output::Heading));
        self.say_all(verdict);
        Ok(())
    }

    fn reload(&mut self) -> Result<()> {
        let game = self.app.game()?.clone();
        let label = game.label();
        let variant =
            Variant::load(label.origin.as_ref().ok_or_else(|| msg!("reload-no-file"))?, &self.host.access)?;
        warn(&variant.warnings, self.host);
        let before = label.parent.as_ref().filter(|_| label.changed);
        let changes = before.map(|before| Change::between(&before.rules, &game.rules())).unwrap_or_default();
        let reloaded = variant::transfer(&game, variant.open(&changes, None, &self.host.chance)?)?;
        self.emit(msg!("reloaded", name = &label.name));
        self.adopt(reloaded)
    }
}
