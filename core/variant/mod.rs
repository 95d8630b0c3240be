//! Variant files: reading them through their `extends`, opening them as games, checking and writing them.

mod blueprint;
mod change;
mod check;
#[cfg(test)]
mod claims;
mod random_checks;
mod read;
mod rewrite;
pub mod schema;
mod sweep;
mod test_cases;
mod test_writing;
mod write;

pub use blueprint::{Blueprint, insisting};
pub use change::{Change, Kept, change_rules, transfer};
pub use check::{Report, check, rule_warnings};
pub use rewrite::text_to_save;
pub use sweep::{Method, Sweep, Variation};
pub use test_cases::{Failure, Tested, read_score, run_tests};
pub use test_writing::{Observed, with_test};
pub use write::is_drawn_by_chance;
pub use write::{text_json, write};

use crate::games::keys::Conflict;
use crate::games::{Chance, Hook, Rules};
use crate::play::{Label, Match, Setting};
use crate::sandbox::RhaiHooks;
use crate::source::{Access, Document, FileKind, Node, Source};
use crate::text::{Problem, Result, msg};

/// A variant file, with all that it inherits.
#[derive(Clone)]
pub struct Variant {
    pub label: Label,
    rules: Rules,
    start: Option<Node>,
    hooks: RhaiHooks,
    /// Where each key was set, ancestors first.
    written: Vec<(&'static str, Node)>,
    /// What the file itself adds to its parent.
    own: Own,
    /// What was read one way but may have been meant another.
    pub warnings: Vec<Problem>,
    /// The user's files that it was read from.
    pub files: Vec<std::path::PathBuf>,
}

#[derive(Clone, Default)]
struct Own {
    keys: Vec<&'static str>,
    hooks: Vec<Hook>,
    /// Where each of those is written.
    hook_keys: Vec<(Hook, Node)>,
    has_start: bool,
    tests: Vec<Node>,
}

impl Variant {
    /// Reads a shipped name or a path.
    pub fn load(name: &str, access: &Access) -> Result<Variant> {
        Variant::read(FileKind::Variant.find(name, access)?, access)
    }

    pub fn read(source: Source, access: &Access) -> Result<Variant> {
        Variant::of_document(Document::parse(source)?, access)
    }

    pub fn of_document(document: Document, access: &Access) -> Result<Variant> {
        read::read(document, access, &mut Vec::new())
    }

    /// Reads the variant that a value names, or spells out.
    pub fn of_node(node: &Node, access: &Access) -> Result<Variant> {
        if node.is_map() {
            return read::read_map(node, access, &mut Vec::new());
        }
        let access = access.beside(node.source());
        Variant::read(read::find(node, &access)?, &access)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether the file itself sets this hook, rather than inherits it.
    pub fn has_own_hook(&self, hook: Hook) -> bool {
        self.own.hooks.contains(&hook)
    }

    /// Whether the file itself has a `start`.
    pub fn has_own_start(&self) -> bool {
        self.own.has_start
    }

    /// A new game, with some rules changed, from `from` or else the variant's start.
    pub fn open(&self, changes: &[Change], from: Option<&str>, chance: &Chance) -> Result<Match> {
        let rules = Change::apply(changes, &self.rules)?;
        let board = rules.start(&|| chance.deal()).map_err(|conflict| self.blame(conflict, changes))?;
        let start = self.start.as_ref().map(|start| start.parse(|text| board.read(text)));
        let opening = match start {
            Some(Err(_)) if from.is_some() => board,
            Some(start) => start?,
            None => board,
        };
        let mut label = self.label.clone();
        label.change(&self.rules, &rules);
        let game = Match::new(Setting { label, hooks: self.hooks.shared(), opening })?;
        from.map_or(Ok(game.clone()), |position| game.starting_from(position, chance))
    }

    /// Points at the key that was set last among those that conflict.
    fn blame(&self, conflict: Conflict, changes: &[Change]) -> Problem {
        if let Some(change) = Change::culprit(changes, &conflict) {
            return change.blame(conflict.message.into());
        }
        let mut culprits = self.written.iter().rev().filter(|(key, _)| conflict.keys.contains(key));
        let Some((last, node)) = culprits.next() else { return conflict.message.into() };
        let other = culprits.find(|(key, _)| key != last).map(|(key, node)| (*key, node.location()));
        let note = other.map(|(key, at)| msg!("variant-also-set", key, file = at.file, line = at.line));
        note.into_iter().fold(node.blame(conflict.message), Problem::note)
    }
}
