//! `set`: changing a rule by its key, its name in the player's language, or its number in the list.

use super::Dialogue;
use crate::app::RuleRequest;
use crate::commands::{Command, Venue};
use crate::games::Rules;
use crate::games::keys::{Key, Shape, Value};
use crate::text::{Arg, Lang, Problem, Result, excerpt, fold, is_called, msg, spellings};
use crate::variant::Change;
use crate::view::{key_label, key_names, rule_sentence, value_words};

/// The keys that the first release lacked, from the oldest. They are listed last, so that no rule changes its number.
const ADDED: [&str; 10] = [
    "leave_one",
    "choose_direction",
    "capture_last_seed",
    "capture_stops_relay",
    "capture_in_passing",
    "claim_count",
    "singles",
    "pie",
    "rounds",
    "misere",
];

/// What comes after a rule has been changed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FollowUp {
    /// How to keep the new game.
    Advice,
    /// Whether it is fair; a menu offers the rest.
    Verdict,
    Both,
}

impl Dialogue<'_> {
    /// `set`, `set RULE` or `set RULE VALUE`, with or without `=` or `:`.
    pub(super) fn set(&mut self, text: &str) -> Result<()> {
        let (rules, lang, is_interactive) =
            (self.game()?.rules(), self.screen.lang(), self.screen.is_interactive);
        if text.is_empty() {
            self.list_rules(&rules);
            if !is_interactive {
                self.screen.say(msg!("set-how"));
                return Ok(());
            }
            let read = move |line: &str| {
                // The player may not have seen that this is a question, and type the whole command.
                let is_set = |word| Command::find(word, Venue::Prompt) == Some(Command::Set);
                let line = line
                    .split_once(' ')
                    .filter(|(word, _)| is_set(word))
                    .map_or(line, |(_, rest)| rest.trim());
                if ["", "0"].contains(&line) {
                    return Ok(None);
                }
                let (key, value) =
                    read_key(&rules, line, lang).map_err(|problem| problem.note(msg!("set-leave")))?;
                Ok(Some((key, (!value.is_empty()).then(|| read_value(key, value)))))
            };
            return self.ask(msg!("set-which"), read, |this, answer| match answer {
                Some((key, Some(value))) => this.change_with_consent(key, value, FollowUp::Both),
                Some((key, None)) => this.choose_value(key, FollowUp::Both),
                None => Ok(()),
            });
        }
        if let Some(changes) = several(text) {
            return self.change(RuleRequest::Change(changes?), FollowUp::Advice);
        }
        match read_key(&rules, text, lang)? {
            (key, "") if is_interactive => self.choose_value(key, FollowUp::Advice),
            (key, "") => {
                self.screen
                    .say_all([rule_sentence(&rules, key), msg!("set-allowed", allowed = key.allowed())]);
                Ok(())
            }
            (key, value) if is_interactive => {
                self.change_with_consent(key, read_value(key, value), FollowUp::Advice)
            }
            (key, value) => {
                self.send(RuleRequest::Change(vec![Change::new(key.name, read_value(key, value))]))
            }
        }
    }

    /// Asks for a rule's new value, and says at once whether the game is fair with it.
    pub(super) fn change_and_judge(&mut self, key: &'static Key) -> Result<()> {
        self.choose_value(key, FollowUp::Verdict)
    }

    fn change(&mut self, request: RuleRequest, follow_up: FollowUp) -> Result<()> {
        let before = self.game()?.rules();
        self.send(request)?;
        if self.game()?.rules() == before {
            return Ok(());
        }
        if follow_up != FollowUp::Advice {
            self.screen.say(msg!("menu-judging"));
            self.send(RuleRequest::Judge)?;
        }
        if follow_up != FollowUp::Verdict && self.screen.is_interactive {
            self.screen.aside(msg!("set-next", judged = follow_up == FollowUp::Both));
        }
        Ok(())
    }

    fn list_rules(&self, rules: &Rules) {
        let style = self.screen.style();
        let row = |(number, key): (usize, &Key)| {
            let value = value_words(key, &rules.get(key.name)?);
            Some(vec![number.into(), key_label(key, style.lang).into(), value, key.name.into()])
        };
        let header = [msg!("column-number"), msg!("column-rule"), msg!("column-value"), msg!("column-key")];
        self.screen.print(&style.table(header.map(Arg::from), numbered(rules).filter_map(row)));
    }

    fn choose_value(&mut self, key: &'static Key, follow_up: FollowUp) -> Result<()> {
        let rules = self.game()?.rules();
        let Some(values) = key.choices() else { return self.ask_value(key, follow_up) };
        let with = move |rules: &Rules, value: &Value| {
            let mut changed = rules.clone();
            changed.set(key, value).map(|()| changed)
        };
        let choice = |value: &Value| {
            let changed = with(&rules, value)?;
            let (sentence, current) = (rule_sentence(&changed, key), changed == rules);
            Ok((msg!("set-choice", value = value_words(key, value), sentence, current).into(), value.clone()))
        };
        let choices = values.iter().map(choice).collect::<Result<Vec<(Arg, Value)>>>()?;
        let named = move |line: &str| {
            let meant = with(&rules, &read_value(key, line)).ok()?.get(key.name)?;
            values.iter().position(|value| *value == meant)
        };
        self.choose_or_not(key_label(key, self.screen.lang()), choices, named, move |this, value| {
            value.map_or(Ok(()), |value| this.change_with_consent(key, value, follow_up))
        })
    }

    /// An empty line goes back, and so does 0, as in the menus, unless it is one of the rule's values.
    fn ask_value(&mut self, key: &'static Key, follow_up: FollowUp) -> Result<()> {
        let rules = self.game()?.rules();
        self.screen.say(rule_sentence(&rules, key));
        let words = key
            .words
            .iter()
            .map(|word| Arg::from(msg!("set-quoted", word = value_words(key, &Value::word(word)))));
        let others = match key.shape {
            Shape::Numbers => msg!("set-some-numbers").into(),
            _ => Key { words: &[], ..*key }.allowed(),
        };
        let allowed = Arg::any(words.chain([others]));
        let question = msg!("set-ask-value", allowed = allowed.clone());
        let read = move |line: &str| {
            let value = read_value(key, line);
            match rules.clone().set(key, &value) {
                _ if line.is_empty() => Ok(None),
                Ok(()) => Ok(Some(value)),
                Err(_) if line == "0" => Ok(None),
                Err(problem) if key.shape == Shape::Grid => Err(problem),
                Err(_) => Err(msg!("set-bad-value", allowed = allowed.clone()).into()),
            }
        };
        self.ask(question, read, move |this, value| {
            value.map_or(Ok(()), |value| this.change_with_consent(key, value, follow_up))
        })
    }

    /// Changes a rule and, if the player agrees, the others that stand in its way.
    fn change_with_consent(&mut self, key: &'static Key, value: Value, follow_up: FollowUp) -> Result<()> {
        let (others, lang) = (self.app.concessions(key, &value)?, self.screen.lang());
        if others.is_empty() {
            return self.change(RuleRequest::Insist(key, value), follow_up);
        }
        let needed = others.iter().map(|(other, value)| {
            msg!("set-needed", label = key_label(other, lang), value = value_words(other, value))
        });
        self.confirm(msg!("set-also", rules = Arg::all(needed)), move |this, agreed| {
            if agreed {
                return this.change(RuleRequest::Insist(key, value), follow_up);
            }
            this.screen.say(msg!("set-declined"));
            Ok(())
        })
    }
}

/// The keys in the order of the list, each with its number.
fn numbered(rules: &Rules) -> impl Iterator<Item = (usize, &'static Key)> {
    let mut keys: Vec<_> = rules.keys().iter().collect();
    keys.sort_by_key(|key| ADDED.iter().position(|name| *name == key.name));
    (1..).zip(keys)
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
    let by_number = numbered(rules).find(|&(number, _)| first_word.parse() == Ok(number));
    let named = || ends().filter_map(|end| Some((called(&text[..end])?, end))).last();
    let (key, end) = match by_number.map(|(_, key)| (key, first_word.len())).or_else(named) {
        Some(found) => found,
        None => (abbreviated(rules, first_word, lang)?, first_word.len()),
    };
    Ok((key, text[end..].trim_start_matches(is_separator)))
}

/// One word is enough when it starts the name of a single rule (`sens`), or of a number that comes first (`graines`).
/// An added key takes no word away from an older one.
fn abbreviated(rules: &Rules, word: &str, lang: Lang) -> Result<&'static Key> {
    let start = format!("{}_", fold(word));
    let starts = |key: &Key| spellings(|lang| key_names(key, lang)).any(|label| label.starts_with(&start));
    let found: Vec<(usize, &'static Key)> = numbered(rules).filter(|(_, key)| starts(key)).collect();
    let are_added = |others: &[(usize, &Key)]| others.iter().all(|(_, key)| ADDED.contains(&key.name));
    match found[..] {
        [(_, key), ref others @ ..] if others.is_empty() || key.shape == Shape::Number => Ok(key),
        [(_, key), ref others @ ..] if !ADDED.contains(&key.name) && are_added(others) => Ok(key),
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
