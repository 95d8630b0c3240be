//! Changing rules: from a file's `rules:`, from `--set`, from a script, or in the middle of a game.

use crate::games::keys::{Conflict, Key, Shape, Value};
use crate::games::{Board, Chance, Rules, Seed};
use crate::play::{Match, Setting};
use crate::source::{Document, Node, Source};
use crate::text::{Lang, Problem, Result, closest, excerpt, fold, msg};
use crate::view::key_label;

/// A value for a key, not yet checked against any family.
#[derive(Clone, Debug)]
pub struct Change {
    key: String,
    value: Value,
    /// The key and the value in a file.
    written: Option<(Node, Node)>,
}

impl Change {
    pub fn new(key: &str, value: Value) -> Change {
        Change { key: key.to_owned(), value, written: None }
    }

    /// Those that turn one set of rules into another.
    pub fn between(old: &Rules, new: &Rules) -> Vec<Change> {
        new.differences(old).into_iter().map(|(key, value)| Change::new(key.name, value)).collect()
    }

    /// Reads `KEY=VALUE`.
    pub fn parse(text: &str) -> Result<Change> {
        let (key, value) =
            text.split_once('=').ok_or_else(|| msg!("change-malformed", text = excerpt(text)))?;
        Ok(Change::new(key, Change::parse_value(value)))
    }

    /// Reads a typed value as YAML; what is not YAML is left for the key to judge.
    pub fn parse_value(text: &str) -> Value {
        let document =
            (!text.contains('\n')).then(|| Document::parse(Source::new("", &format!("value: {text}"))).ok());
        let value = document.flatten().and_then(|document| value_of(document.root.peek("value")?).ok());
        value.filter(|value| *value != Value::word("")).unwrap_or_else(|| Value::word(text.trim()))
    }

    /// Reads the entries of a `rules:` map.
    pub fn read_all(entries: &[(Node, Node)]) -> Result<Vec<Change>> {
        let mut changes: Vec<Change> = Vec::new();
        for (key, value) in entries {
            let name = key.string()?;
            // A family has few keys, so a long list fails on an unknown one; this must not take long first.
            if changes.iter().take(64).any(|change| change.concerns(&fold(name))) {
                return Err(key.blame(msg!("yaml-duplicate", key = name)));
            }
            changes.push(Change {
                key: name.to_owned(),
                value: value_of(value)?,
                written: Some((key.clone(), value.clone())),
            });
        }
        Ok(changes)
    }

    /// The rules with each change made. Whether they go together is not judged here.
    pub fn apply(changes: &[Change], rules: &Rules) -> Result<Rules> {
        let mut rules = rules.clone();
        for change in changes {
            let key = find_key(&rules, &change.key).map_err(|problem| change.blame(problem))?;
            rules.set(key, &change.value).map_err(|problem| match &change.written {
                Some((_, value)) => value.blame(problem),
                None => problem,
            })?;
        }
        Ok(rules)
    }

    /// The last of `changes` that has a part in a conflict.
    pub(super) fn culprit<'a>(changes: &'a [Change], conflict: &Conflict) -> Option<&'a Change> {
        changes.iter().rev().find(|change| conflict.keys.iter().any(|key| change.concerns(key)))
    }

    fn concerns(&self, key: &str) -> bool {
        fold(&self.key) == key
    }

    pub(super) fn blame(&self, problem: Problem) -> Problem {
        match &self.written {
            Some((key, _)) => key.blame(problem),
            None => problem,
        }
    }
}

/// The key of that name. The error for a rule's French name gives its key.
pub(super) fn find_key(rules: &Rules, name: &str) -> Result<&'static Key> {
    rules.key(name).map_err(|problem| {
        let labelled = |label: String| rules.keys().iter().find(|key| key_label(key, Lang::Fr) == label);
        let is_misspelt_key = closest(name, rules.keys().iter().map(|key| key.name)).is_some();
        match closest(name, rules.keys().iter().map(|key| key_label(key, Lang::Fr))).and_then(labelled) {
            Some(key) if !is_misspelt_key => Problem::from(msg!("key-unknown", key = excerpt(name)))
                .note(msg!("key-in-french", key = key.name, label = key_label(key, Lang::Fr))),
            _ => problem,
        }
    })
}

fn value_of(node: &Node) -> Result<Value> {
    match node.scalar() {
        Some(word) => Ok(Value::word(word)),
        None if node.is_empty() => Ok(Value::word("")),
        None => node
            .list()
            .iter()
            .map(|item| item.string().map(Value::word))
            .collect::<Result<_>>()
            .map(Value::List),
    }
}

/// What is left of a game after a change of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    /// The position, and the moves that led to it.
    Everything,
    /// The position only: under the new rules, the same moves lead elsewhere.
    Position,
    /// The board itself changed, so the game starts again.
    Nothing,
}

/// The game under changed rules, in the same position if that can be.
pub fn change_rules(game: &Match, changes: &[Change], chance: &Chance) -> Result<(Match, Kept)> {
    let old = game.rules();
    let rules = Change::apply(changes, &old)?;
    let new_grid = rules
        .keys()
        .iter()
        .any(|key| key.shape == Shape::Grid && changes.iter().any(|change| change.concerns(key.name)));
    // Only a new grid needs a new draw; otherwise the game keeps its paving, and this one is thrown away.
    let fresh =
        rules.start(&|| if new_grid { chance.deal() } else { Seed::default() }).map_err(|conflict| {
            let culprit = Change::culprit(changes, &conflict);
            culprit.into_iter().fold(conflict.message.into(), |problem, change| change.blame(problem))
        })?;

    let Setting { mut label, hooks, opening } = game.setting();
    label.change(&old, &rules);
    let opening_text = opening.to_string();
    let follows_keys = old.start(&Seed::default).is_ok_and(|by_keys| by_keys.to_string() == opening_text);
    let opening = fresh.read(&opening_text).ok().filter(|_| !follows_keys && !new_grid).unwrap_or(fresh);
    let restarted = Match::new(Setting { label, hooks, opening })?;

    if new_grid { Ok((restarted, Kept::Nothing)) } else { transfer(game, restarted) }
}

/// Brings a game's position, and its moves if they still lead there, to a new game of another variant.
pub fn transfer(game: &Match, restarted: Match) -> Result<(Match, Kept)> {
    let is_untouched =
        game.history().is_empty() && game.board().to_string() == game.on(game.opening())?.board().to_string();
    if is_untouched {
        return Ok((restarted, Kept::Everything));
    }
    let carried = |board: Board| restarted.board().read(&board.to_string()).ok();
    let Some((first, now)) = carried(game.board_after(0)).zip(carried(game.board())) else {
        return Ok((restarted, Kept::Nothing));
    };
    let mut replayed = restarted.on(first)?;
    let all_legal = game.history().iter().all(|&mv| matches!(replayed.try_play(mv), Ok(Ok(_))));
    if all_legal && (game.history().is_empty() || replayed.board().to_string() == now.to_string()) {
        return Ok((replayed, Kept::Everything));
    }
    Ok((restarted.on(now)?, Kept::Position))
}
