//! `set`: changing a rule by its key, its name in the player's language, or its number in the list.

use super::Session;
use crate::games::keys::{Key, Shape, Value};
use crate::games::{Rules, Seed};
use crate::play::{Match, Plan};
use crate::tasks;
use crate::text::{Arg, Lang, Problem, Result, Severity, excerpt, fold, is_called, msg, spellings};
use crate::variant::{Change, Kept, change_rules};
use crate::view::answers::Measured;
use crate::view::{key_label, key_names, rule_sentence, value_words};

impl Session<'_> {
    /// `set`, `set RULE` or `set RULE VALUE`, with or without `=` or `:`.
    pub(super) fn set(&mut self, text: &str) -> Result<()> {
        let (before, is_interactive) = (self.game()?.rules(), self.console.is_interactive());
        let judged = text.is_empty() && is_interactive;
        if !judged {
            self.set_as_typed(text)?;
        } else if let Some(key) = self.choose_rule(&before) {
            self.change_and_judge(key)?;
        }
        if is_interactive && self.game()?.rules() != before {
            self.console.aside(msg!("set-next", judged));
        }
        Ok(())
    }

    /// Asks for a rule's new value, and says at once whether the game is fair with it.
    pub(super) fn change_and_judge(&mut self, key: &'static Key) -> Result<()> {
        let before = self.game()?.rules();
        self.choose_value(key)?;
        if self.game()?.rules() == before {
            return Ok(());
        }
        let (game, host) = (self.game()?.restarted()?, &self.console.host);
        self.console.say(msg!("menu-judging"));
        let report = game.statistics(Plan::default(), Seed::default(), &host.patient())?;
        if let Some(stop) = report.stop {
            self.console.report(&stop.into());
            return Ok(());
        }
        self.console.say_all(Measured { kind: game.kind(), report }.plain_verdict());
        Ok(())
    }

    fn set_as_typed(&mut self, text: &str) -> Result<()> {
        let rules = self.game()?.rules();
        if text.is_empty() {
            self.list_rules(&rules);
            self.console.say(msg!("set-how"));
            return Ok(());
        }
        if let Some(changes) = several(text) {
            return self.change(&changes?);
        }
        match read_key(&rules, text, self.console.lang())? {
            (key, "") if self.console.is_interactive() => self.choose_value(key),
            (key, "") => {
                self.console
                    .say_all([rule_sentence(&rules, key), msg!("set-allowed", allowed = key.allowed())]);
                Ok(())
            }
            (key, value) if self.console.is_interactive() => {
                self.change_with_consent(key, read_value(key, value))
            }
            (key, value) => self.change(&[Change::new(key.name, read_value(key, value))]),
        }
    }

    fn list_rules(&self, rules: &Rules) {
        let style = self.console.style();
        let row = |(index, (key, value)): (usize, (&Key, Value))| {
            vec![
                (index + 1).into(),
                key_label(key, style.lang).into(),
                value_words(key, &value),
                key.name.into(),
            ]
        };
        let header = [msg!("column-number"), msg!("column-rule"), msg!("column-value"), msg!("column-key")];
        self.console.print(&style.table(header.map(Arg::from), rules.values().enumerate().map(row)));
    }

    fn choose_rule(&mut self, rules: &Rules) -> Option<&'static Key> {
        let lang = self.console.lang();
        self.list_rules(rules);
        let read = |line: &str| {
            if ["", "0"].contains(&line) {
                Ok(None)
            } else {
                read_key(rules, line, lang).map(|(key, _)| Some(key))
            }
        };
        self.console.ask(msg!("set-which"), read).flatten()
    }

    fn choose_value(&mut self, key: &'static Key) -> Result<()> {
        let (rules, label) = (self.game()?.rules(), key_label(key, self.console.lang()));
        let values: Vec<Value> = match key.shape {
            Shape::Flag => vec![Value::Flag(true), Value::Flag(false)],
            Shape::Word => key.words.iter().map(|word| Value::word(word)).collect(),
            Shape::Number | Shape::Numbers | Shape::Grid => Vec::new(),
        };
        let value = if values.is_empty() {
            self.console.say(rule_sentence(&rules, key));
            let read = |line: &str| {
                let value = read_value(key, line);
                if line.is_empty() { Ok(None) } else { rules.clone().set(key, &value).map(|()| Some(value)) }
            };
            self.console.ask(msg!("set-ask-value", allowed = key.allowed()), read).flatten()
        } else {
            let choice = |value: &Value| {
                let mut changed = rules.clone();
                changed.set(key, value)?;
                let (sentence, current) = (rule_sentence(&changed, key), changed == rules);
                Ok(msg!("set-choice", value = value_words(key, value), sentence, current).into())
            };
            let choices = values.iter().map(choice).collect::<Result<Vec<Arg>>>()?;
            let named = |line: &str| {
                let mut changed = rules.clone();
                changed.set(key, &read_value(key, line)).ok()?;
                values.iter().position(|value| changed.get(key.name).as_ref() == Some(value))
            };
            self.console.choose_or_name(label, &choices, named).map(|index| values[index].clone())
        };
        value.map_or(Ok(()), |value| self.change_with_consent(key, value))
    }

    /// Changes a rule and, if the player agrees, the others that stand in its way.
    fn change_with_consent(&mut self, key: &'static Key, value: Value) -> Result<()> {
        let mut rules = self.game()?.rules();
        rules.set(key, &value)?;
        let others = rules.concessions_to(key).unwrap_or_default();
        if !others.is_empty() {
            let lang = self.console.lang();
            let needed = others.iter().map(|(other, value)| {
                msg!("set-needed", label = key_label(other, lang), value = value_words(other, value))
            });
            if !self.console.confirm(msg!("set-also", rules = Arg::all(needed))) {
                self.console.say(msg!("set-declined"));
                return Ok(());
            }
        }
        let changes =
            others.into_iter().chain([(key, value)]).map(|(key, value)| Change::new(key.name, value));
        self.change(&changes.collect::<Vec<_>>())
    }

    /// Changes rules of the open game, and says what they now are.
    fn change(&mut self, changes: &[Change]) -> Result<()> {
        let game = self.game()?;
        let changed = change_rules(game, changes, &self.console.host.chance)?;
        let (before, rules) = (game.rules(), changed.0.rules());
        let differences = rules.differences(&before);
        if differences.is_empty() && changed.0.board().to_string() == game.board().to_string() {
            self.console.say(msg!("set-unchanged"));
            return Ok(());
        }
        let (setup, old_doubts) = (changed.0.setup(), before.doubts(&game.setup()));
        for (key, _) in differences {
            self.console.say(msg!("set-done", sentence = rule_sentence(&rules, key)));
            if let Some(idle) = rules.idle_keys(&setup).into_iter().find(|idle| idle.key == key) {
                self.console.say(msg!("set-idle", because = key_label(idle.because, self.console.lang())));
            }
        }
        for doubt in rules.doubts(&setup).into_iter().filter(|doubt| !old_doubts.contains(doubt)) {
            self.console.report(&Problem::new(Severity::Warning, doubt.message));
        }
        self.adopt(changed)
    }

    /// Goes on with the open game under other rules.
    pub(super) fn adopt(&mut self, (game, kept): (Match, Kept)) -> Result<()> {
        let had_begun = !self.game()?.history().is_empty();
        if kept != Kept::Everything {
            if had_begun {
                self.console.say(msg!("set-kept", position = kept == Kept::Position));
            }
            return self.replace(game);
        }
        self.console.print(&tasks::show(&game, self.console.style())?);
        self.game = Some(game);
        self.undone.clear();
        self.let_computer_play()
    }
}

/// `KEY=VALUE KEY=VALUE…`, for rules that can only change together.
fn several(text: &str) -> Option<Result<Vec<Change>>> {
    let words: Vec<&str> = text.split_whitespace().collect();
    (words.len() > 1
        && words.iter().all(|word| word.find('=').is_some_and(|at| at > 0 && at + 1 < word.len())))
    .then(|| words.into_iter().map(Change::parse).collect())
}

/// The rule that `text` starts with, and the rest of the text.
fn read_key<'a>(rules: &Rules, text: &'a str, lang: Lang) -> Result<(&'static Key, &'a str)> {
    let is_separator = |c: char| c.is_whitespace() || c == '=' || c == ':';
    let called = |name: &str| {
        rules
            .keys()
            .iter()
            .find(|key| is_called(name, |lang| [vec![key.name.to_owned()], key_names(key, lang)].concat()))
    };
    let ends = || text.match_indices(is_separator).map(|(at, _)| at).chain([text.len()]).take(10);
    let first_word = &text[..ends().next().unwrap_or(0)];
    let numbered =
        first_word.parse::<usize>().ok().and_then(|number| rules.keys().get(number.checked_sub(1)?));
    let named = || ends().filter_map(|end| Some((called(&text[..end])?, end))).last();
    let (key, end) = match numbered.map(|key| (key, first_word.len())).or_else(named) {
        Some(found) => found,
        None => (abbreviated(rules, first_word, lang)?, first_word.len()),
    };
    Ok((key, text[end..].trim_start_matches(is_separator)))
}

/// One word is enough when it starts the name of a single rule (`sens`), or of a number that comes first (`graines`).
fn abbreviated(rules: &Rules, word: &str, lang: Lang) -> Result<&'static Key> {
    let start = format!("{}_", fold(word));
    let starts = |key: &Key| spellings(|lang| key_names(key, lang)).any(|label| label.starts_with(&start));
    let found: Vec<(usize, &'static Key)> = (1..).zip(rules.keys()).filter(|(_, key)| starts(key)).collect();
    match found[..] {
        [(_, key), ref others @ ..] if others.is_empty() || key.shape == Shape::Number => Ok(key),
        [] => {
            let names = rules.keys().iter().flat_map(|key| [key.name.to_owned(), key_label(key, lang)]);
            Err(Problem::from(msg!("set-unknown", word = excerpt(word))).suggest(word, names))
        }
        _ => {
            let numbered =
                found.iter().map(|&(number, key)| msg!("set-numbered", label = key_label(key, lang), number));
            Err(msg!("set-ambiguous", word, rules = Arg::all(numbered)).into())
        }
    }
}

/// A value as YAML writes it, or as the list of rules shows it in either language.
fn read_value(key: &Key, text: &str) -> Value {
    let is_typed = |value: &Value| value_words(key, value).is_spelt(text);
    key.words.iter().map(|word| Value::word(word)).find(is_typed).unwrap_or_else(|| Change::parse_value(text))
}
