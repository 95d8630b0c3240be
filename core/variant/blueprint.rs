//! Changing a variant's file one detail at a time. The rest of the file stays as it was typed.

use serde_json::{Value as Json, json};

use super::read::KEYS;
use super::rewrite::{language_of_sentences, with_true_sentences};
use super::write::is_drawn_by_chance;
use super::{Variant, text_json};
use crate::games::keys::{Key, Shape, Value};
use crate::games::sowing::{self, Target};
use crate::games::{Board, Chance, Hook, Kind, Rules, Seed};
use crate::play::if_then::{IfThen, hook_source};
use crate::play::{Label, Match};
use crate::source::{Access, Document, Entries, Source, patch, reworded};
use crate::text::{Lang, Message, Result, msg};
use crate::view::rule_sentence;

/// A variant's file, with the game that it gives. It always gives one.
#[derive(Clone)]
pub struct Blueprint {
    pub source: Source,
    pub variant: Variant,
    /// At its start, with the same paving each time.
    pub game: Match,
    access: Access,
}

/// The rules with that value, and with the other changes that it needs.
pub fn insisting(rules: &Rules, key: &Key, value: &Value) -> Result<Rules> {
    let mut rules = rules.clone();
    rules.set(key, value)?;
    for (key, value) in rules.concessions_to(key).ok_or_else(|| msg!("invent-impossible"))? {
        rules.set(key, &value)?;
    }
    Ok(rules)
}

/// Sets or removes an entry of a section, which is itself removed once it is empty.
fn put_in(data: &mut Json, section: &str, name: &str, value: Option<Json>) {
    let mut entries = data.field(section).cloned().unwrap_or_else(|| json!({}));
    match value {
        Some(value) => entries.put(name, value, &[]),
        None => drop(entries.remove_field(name)),
    }
    if entries == json!({}) { drop(data.remove_field(section)) } else { data.put(section, entries, &KEYS) }
}

impl Blueprint {
    pub fn read(source: Source, access: &Access) -> Result<Blueprint> {
        let variant = Variant::read(source.clone(), access)?;
        let game = variant.open(&[], None, &Chance::default())?;
        Ok(Blueprint { source, variant, game, access: access.clone() })
    }

    fn patched(&self, mut source: Source, change: impl FnOnce(&mut Json)) -> Result<Source> {
        let mut data = Document::parse(source.clone())?.root.to_json();
        change(&mut data);
        source.text = patch(&source, &data)?;
        Ok(source)
    }

    fn rewrite(&mut self, change: impl FnOnce(&mut Json)) -> Result<()> {
        *self = Blueprint::read(self.patched(self.source.clone(), change)?, &self.access)?;
        Ok(())
    }

    /// The rules that the file changes.
    pub fn inherited(&self) -> Rules {
        let parent = self.variant.label.parent.as_ref();
        parent.map_or_else(|| Rules::default_of(self.game.kind()), |parent| parent.rules.clone())
    }

    pub fn set_name(&mut self, words: &str, lang: Lang) -> Result<()> {
        self.rewrite(|data| match words.trim() {
            "" => drop(data.remove_field("name")),
            _ => data.put("name", reworded(data.field("name"), words, lang), &KEYS),
        })
    }

    /// Changes a rule and those that stand in its way, and says what else has changed.
    pub fn set_rule(&mut self, key: &'static Key, value: &Value) -> Result<Vec<Message>> {
        let old = self.game.rules();
        let new = insisting(&old, key, value)?;
        let others = new.differences(&old).into_iter().filter(|(other, _)| *other != key);
        let mut notes: Vec<Message> = others
            .map(|(other, _)| msg!("invent-concession", sentence = rule_sentence(&new, other)))
            .collect();
        let resizes = key.shape == Shape::Grid || [sowing::KEYS.pits, sowing::KEYS.seeds].contains(&key);
        let loses_start = resizes && new != old && self.variant.start.is_some();
        notes.extend((loses_start && self.game.has_own_start()).then(|| msg!("invent-start-dropped")));
        let mut new = new;
        if loses_start {
            keep_majority(&mut new, &old, self.game.board().stock(), None);
        }
        // The start stays, but as the new rules write it: who has yet to move matters only under some of them.
        let fresh = new.start(&Seed::default).map_err(|conflict| conflict.message)?;
        let start = match (self.game.board(), fresh) {
            _ if loses_start || self.variant.start.is_none() => None,
            (Board::Sowing(_, now), Board::Sowing(game, by_keys)) => {
                let mut start =
                    sowing::Position { rows: now.rows, stores: now.stores, turn: now.turn, ..by_keys };
                if game.rules().claim_count.is_some() {
                    start.claimed = now.claimed;
                }
                if now.round > 1 && now.round <= game.rules().rounds {
                    (start.round, start.closed) = (now.round, now.closed);
                }
                Some(Board::Sowing(game, start))
            }
            (board, _) => Some(board),
        };
        self.write(&new, start.as_ref())?;
        Ok(notes)
    }

    /// Makes games start on that board, whose tiles or squares may be new; or, with `None`, as the keys have it.
    pub fn set_start(&mut self, start: Option<&Match>) -> Result<()> {
        if start.is_some_and(Match::is_over) {
            return Err(msg!("invent-start-over").into());
        }
        let (old, board) = (self.game.rules(), start.map(Match::board));
        let mut rules = start.map_or(old.clone(), Match::rules);
        let by_keys = rules.start(&Seed::default).map_err(|conflict| conflict.message)?;
        let board = board.filter(|board| board.to_string() != by_keys.to_string());
        keep_majority(&mut rules, &old, self.game.board().stock(), board.as_ref().and_then(Board::stock));
        self.write(&rules, board.as_ref())
    }

    fn write(&mut self, rules: &Rules, start: Option<&Board>) -> Result<()> {
        let (old, inherited) = (self.game.rules(), self.inherited());
        // A key that stands under its sentence stays, or the sentence would stand alone.
        let keeps_keys = language_of_sentences(&self.source).is_some();
        let source = self.patched(with_true_sentences(&self.source, &old, rules), |data| {
            for (key, value) in rules.differences(&old) {
                let is_needed = keeps_keys || inherited.get(key.name).as_ref() != Some(&value);
                let written = match value {
                    Value::Word(grid) if key.shape == Shape::Grid && grid.contains('/') => {
                        json!(grid.replace('/', "\n") + "\n")
                    }
                    other => json!(other),
                };
                put_in(data, "rules", key.name, is_needed.then_some(written));
            }
            match start {
                Some(board) => data.put("start", json!(board.to_string()), &KEYS),
                None => drop(data.remove_field("start")),
            }
        })?;
        // A start that is inherited can only be overruled.
        let inherits_start = start.is_none() && Variant::read(source.clone(), &self.access)?.start.is_some();
        let by_keys =
            rules.start(&Seed::default).ok().filter(|_| inherits_start && !is_drawn_by_chance(rules));
        let source = self.patched(source, |data| {
            by_keys.into_iter().for_each(|board| data.put("start", json!(board.to_string()), &KEYS));
        })?;
        self.turn_into(Blueprint::read(source, &self.access)?)
    }

    /// Refuses a change that would bring onto the card an if-then rule that can never apply.
    fn turn_into(&mut self, changed: Blueprint) -> Result<()> {
        let were_dead: Vec<IfThen> = self.game.dead_if_then().iter().map(|dead| dead.rule).collect();
        match changed.game.dead_if_then().into_iter().find(|dead| !were_dead.contains(&dead.rule)) {
            Some(dead) if self.game.if_then().contains(&dead.rule) => {
                Err(msg!("invent-rule-would-die", rule = dead.rule.sentence(), reason = dead.reason()).into())
            }
            Some(dead) => Err(dead.sentence().into()),
            None => {
                *self = changed;
                Ok(())
            }
        }
    }

    /// Why the game cannot have if-then rules, if it cannot. They rely on the keys to say where a seed falls.
    pub fn bar_to_if_then(&self) -> Option<Message> {
        let is_by_hand = |&(hook, _): &(Hook, &str)| {
            (IfThen::HOOKS.contains(&hook) || hook == Hook::Capture) && self.game.if_then_of(hook).is_empty()
        };
        if self.game.kind() != Kind::Sowing {
            return Some(msg!("invent-only-sowing"));
        }
        self.game.hook_sources().iter().any(is_by_hand).then(|| msg!("invent-hook-by-hand"))
    }

    /// Writes the hooks that play these rules, each with their sentences as its note.
    pub fn set_if_then(&mut self, rules: &[IfThen], lang: Lang) -> Result<()> {
        self.bar_to_if_then().map_or(Ok(()), Err)?;
        let mut changed = self.clone();
        for hook in IfThen::HOOKS {
            let own: Vec<IfThen> = rules.iter().copied().filter(|rule| rule.effect.hook() == hook).collect();
            if own == changed.game.if_then_of(hook) {
                continue;
            }
            changed.rewrite(|data| {
                let is_used = !own.is_empty();
                put_in(data, "hooks", hook.name(), is_used.then(|| json!(hook_source(hook, &own, lang))));
                put_in(data, "notes", hook.name(), is_used.then(|| text_json(&IfThen::note(&own))));
            })?;
            if own.is_empty() && changed.game.setup().has(hook) {
                changed.rewrite(|data| put_in(data, "hooks", hook.name(), Some(json!("none"))))?;
            }
        }
        self.turn_into(changed)
    }

    /// The rules in the team's own words, which nothing plays.
    pub fn set_unchecked(&mut self, rules: &[String], lang: Lang) -> Result<()> {
        let lines = rules.iter().map(|rule| rule.split_whitespace().collect::<Vec<_>>().join(" "));
        let text = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
        self.rewrite(|data| {
            let old = data.field("notes").and_then(|notes| notes.field(Label::UNCHECKED));
            let note = (!text.is_empty()).then(|| reworded(old, &text, lang));
            put_in(data, "notes", Label::UNCHECKED, note);
        })
    }
}

/// Where more than half of the seeds win, that still holds when the start has another number of them. `None` is the
/// number that the keys give.
fn keep_majority(rules: &mut Rules, old: &Rules, old_stock: Option<u32>, stock: Option<u32>) {
    if let (Rules::Sowing(rules), Rules::Sowing(old)) = (rules, old)
        && old.target_seeds().is_some_and(|target| Some(target) == old_stock.map(|stock| stock / 2 + 1))
        && stock != old_stock
    {
        let own = stock.filter(|&stock| stock / 2 != rules.total() / 2);
        rules.target = own.map_or(Target::Majority, |stock| Target::Seeds(stock / 2 + 1));
    }
}
