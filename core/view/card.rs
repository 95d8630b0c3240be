//! A variant's rules in plain sentences: one Fluent message a key, `rule-KEY`, which sees every key.
//!
//! Its attributes are `label` (the key's short name), `unused` (the value, if any, that means "this variant
//! does not have the rule"), and on the first key of a section `heading` and `lead` (what no key changes).

use super::{Ink, Picture, Style};
use crate::games::keys::{Key, Shape, Value};
use crate::games::{Hook, Rules, Seed};
use crate::play::Match;
use crate::text::{Arg, Lang, Message, Text, msg};

/// What a key's value means under these rules.
pub fn rule_sentence(rules: &Rules, key: &Key) -> Message {
    let mut sentence = Message::new(format!("rule-{}", key.name)).with("family", rules.kind().name());
    for (key, value) in rules.values() {
        let arg = match value {
            Value::Flag(flag) => flag.into(),
            Value::Number(number) => number.into(),
            Value::Word(word) => word.into(),
            Value::List(items) => Arg::any(items.iter().map(Value::to_string)),
        };
        sentence = sentence.with(key.name, arg);
    }
    rules.figures().into_iter().fold(sentence, |sentence, (name, figure)| sentence.with(name, figure))
}

/// A key's name for players.
pub fn key_label(key: &Key, lang: Lang) -> String {
    Message::new(format!("rule-{}", key.name)).attribute("label", lang).unwrap_or_else(|| key.name.to_owned())
}

/// A value for players.
pub fn value_words(key: &Key, value: &Value) -> Arg {
    match value {
        Value::Flag(flag) => msg!("value-flag", flag = *flag).into(),
        Value::Word(word) if key.words.contains(&word.as_str()) => {
            Message::new(format!("value-{word}")).with("key", key.name).into()
        }
        Value::Word(grid) if key.shape == Shape::Grid => grid.replace('/', "\n").into(),
        Value::List(items) => Arg::commas(items.iter().map(Value::to_string)),
        other => other.to_string().into(),
    }
}

/// The key that draws the board as a grid, and that board. There is none in a sowing game, or where chance paves it.
fn grid(rules: &Rules) -> Option<(&'static Key, Picture)> {
    let (key, value) = rules.values().find(|(key, _)| key.shape == Shape::Grid)?;
    if key.words.iter().any(|word| value == Value::word(word)) {
        return None;
    }
    Some((key, Picture::bare(rules.start(&Seed::default).ok()?)))
}

/// What a sentence is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Key(&'static str),
    /// That line, from 0, of that key's `lead`.
    Lead(&'static str, usize),
    Hook(Hook),
    /// An opening other than the one that the keys give.
    Start,
}

pub struct Section {
    pub heading: String,
    pub sentences: Vec<(Subject, String)>,
}

/// All that there is to say about a variant, in one language.
pub struct Card {
    pub title: String,
    pub about: Option<String>,
    pub sections: Vec<Section>,
    /// The labels of the rules that the variant does not have.
    pub unused: Vec<String>,
    pub notes: Vec<String>,
    /// What differs from the parent variant, under a heading that names it.
    pub differences: Option<Section>,
    /// The board, where a key draws it.
    grid: Option<(&'static Key, Picture)>,
    /// The parent's board, when it is another.
    parent_grid: Option<Picture>,
}

impl Card {
    pub fn of(game: &Match, lang: Lang) -> Card {
        let (rules, label, hooks) = (game.rules(), game.label(), game.hook_sources());
        let words = |text: &Text| text.get(lang).to_owned();
        let idle = rules.idle_keys();
        let (mut sections, mut unused): (Vec<Section>, _) = (Vec::new(), Vec::new());
        for (key, value) in rules.values() {
            let sentence = rule_sentence(&rules, key);
            if let Some(heading) = sentence.attribute("heading", lang).filter(|heading| !heading.is_empty()) {
                let lead = sentence.attribute("lead", lang).unwrap_or_default();
                let line = |(index, line): (_, &str)| (Subject::Lead(key.name, index), line.to_owned());
                sections.push(Section { heading, sentences: lead.lines().enumerate().map(line).collect() });
            }
            let is_idle = idle.iter().any(|(name, _)| *name == key.name);
            match sections.last_mut() {
                _ if is_idle && hooks.is_empty() => {}
                _ if key.name == "seeds" && game.has_own_start() => {}
                _ if sentence.attribute("unused", lang) == Some(value.to_string()) => {
                    unused.push(key_label(key, lang))
                }
                Some(section) if !is_idle || Rules::default_of(rules.kind()).get(key.name) != Some(value) => {
                    section.sentences.push((Subject::Key(key.name), sentence.words(lang)));
                }
                _ => {}
            }
        }
        sections.retain(|section| !section.sentences.is_empty());

        let mut extras: Vec<_> = hooks
            .iter()
            .map(|&(hook, _)| {
                (
                    Subject::Hook(hook),
                    msg!("card-hook", hook = hook.name(), described = label.about.is_some()),
                )
            })
            .collect();
        if game.has_own_start() {
            extras.push((Subject::Start, msg!("card-start", position = game.opening().to_string())));
        }
        if !extras.is_empty() {
            let sentences = extras.iter().map(|(subject, extra)| (*subject, extra.words(lang))).collect();
            sections.push(Section { heading: msg!("card-extras").words(lang), sentences });
        }

        let parent_grid = label.parent.as_ref().and_then(|parent| {
            let (key, picture) = grid(&parent.rules)?;
            (parent.rules.get(key.name) != rules.get(key.name)).then_some(picture)
        });
        let grid = grid(&rules);
        let differences = label.parent.as_ref().map(|parent| {
            let differs = |(key, _): (&'static Key, _)| {
                // A grid's sentence may well be true of the parent's too.
                let sentence = if key.shape == Shape::Grid && grid.is_some() && parent_grid.is_some() {
                    msg!("card-other-grid", family = rules.kind().name())
                } else {
                    rule_sentence(&rules, key)
                };
                (Subject::Key(key.name), sentence.words(lang))
            };
            let sentences = rules.differences(&parent.rules).into_iter().map(differs).collect();
            Section { heading: msg!("card-differences", parent = &parent.title).words(lang), sentences }
        });
        Card {
            title: msg!("card-title", title = &label.title(), changed = label.changed).words(lang),
            // After a change, `about` may be untrue; but it is all that can be said of a hook.
            about: label.about.as_ref().filter(|_| !label.changed || !hooks.is_empty()).map(words),
            sections,
            unused,
            notes: label.notes.iter().map(|(_, note)| words(note)).collect(),
            differences: differences.filter(|section| !section.sentences.is_empty()),
            grid,
            parent_grid,
        }
    }

    pub fn draw(&self, style: &Style) -> String {
        let list = |heading: Arg, items: Vec<&String>| {
            [style.heading(heading)]
                .into_iter()
                .chain(items.into_iter().map(|item| style.bullet(item)))
                .collect::<Vec<_>>()
                .join("\n")
        };
        let section = |section: &Section| {
            list((&section.heading).into(), section.sentences.iter().map(|(_, words)| words).collect())
        };
        let mut parts = vec![style.heading(&self.title)];
        parts.extend(self.about.iter().map(|about| style.say(about)));
        for one in &self.sections {
            parts.push(section(one));
            let is_here =
                |key: &Key| one.sentences.iter().any(|(subject, _)| *subject == Subject::Key(key.name));
            let grid = self.grid.iter().filter(|(key, _)| is_here(key));
            parts.extend(grid.map(|(_, picture)| picture.draw_with_legend(style)));
        }
        if !self.notes.is_empty() {
            parts.push(list(msg!("card-notes").into(), self.notes.iter().collect()));
        }
        parts.extend(self.differences.iter().map(section));
        if let (Some(before), Some((_, now))) = (&self.parent_grid, &self.grid) {
            let captioned =
                |caption, picture: &Picture| format!("{}\n{}", style.say(caption), picture.draw_board(style));
            parts.push(style.side_by_side(
                &captioned(msg!("card-grid-before"), before),
                &captioned(msg!("card-grid-now"), now),
            ));
        }
        if !self.unused.is_empty() {
            parts.push(
                style.paint(Ink::Faint, &style.say(msg!("card-unused", rules = Arg::commas(&self.unused)))),
            );
        }
        parts.join("\n\n")
    }
}
