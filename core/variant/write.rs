//! A game's rules as a variant file.

use serde_json::{Map, Value as Json, json};

use super::Variant;
use crate::games::keys::{Shape, Value};
use crate::games::{Hook, Rules, Seed};
use crate::play::{Label, Match};
use crate::source::{Access, FileKind, to_yaml};
use crate::text::{Lang, Text, msg};
use crate::view::rule_sentence;

/// A file that stands alone: it extends the nearest shipped variant, never a file that could move.
pub fn write(game: &Match, title: &str, lang: Lang) -> String {
    let (rules, label) = (game.rules(), game.label());
    let ancestors = [Some(&label.name), label.parent.as_ref().map(|parent| &parent.name)];
    let shipped = ancestors
        .into_iter()
        .flatten()
        .filter_map(|name| Variant::read(FileKind::Variant.find_reserved(name)?, &Access::default()).ok());
    let parent = { shipped }.find(|parent| {
        parent.rules.kind() == rules.kind() && parent.start.is_none() && parent.hooks.shared().is_none()
    });
    let inherited =
        parent.as_ref().map_or_else(|| Rules::default_of(rules.kind()), |parent| parent.rules.clone());

    let mut head = Map::from_iter([("format".to_owned(), json!(1))]);
    head.extend([match parent {
        Some(parent) => ("extends".to_owned(), json!(parent.label.name)),
        None => ("family".to_owned(), json!(rules.kind().name())),
    }]);
    head.insert("name".to_owned(), json!(title));
    let hooks = game.hook_sources();
    // Any other `about` would say what the rules already say, or what they no longer do.
    head.extend(
        label
            .about
            .as_ref()
            .filter(|_| !hooks.is_empty())
            .map(|about| ("about".to_owned(), text_json(about))),
    );
    let mut file = comment(&msg!("variant-saved-header").words(lang), "") + to_yaml(&head).as_str();

    let differences = rules.differences(&inherited);
    if !differences.is_empty() {
        file += "rules:\n";
    }
    for (key, value) in differences {
        let value = match value {
            Value::Word(grid) if key.shape == Shape::Grid && grid.contains('/') => {
                format!("|\n    {}", grid.replace('/', "\n    "))
            }
            other => other.to_string(),
        };
        file.push_str(&comment(&rule_sentence(&rules, key).words(lang), "  "));
        file.push_str(&format!("  {}: {value}\n", key.name));
    }

    let mut tail = Map::new();
    let opening = game.opening().to_string();
    if !is_drawn_by_chance(&rules) && opening_for(&rules, Seed(0)).as_ref() != Some(&opening) {
        tail.insert("start".to_owned(), json!(opening));
    }
    if !hooks.is_empty() {
        let sources =
            hooks.into_iter().map(|(hook, source)| (hook.name().to_owned(), json!(format!("{source}\n"))));
        tail.insert("hooks".to_owned(), Json::Object(sources.collect()));
    }
    // These notes are rules, where the others only weigh sources.
    let is_rule = |subject: &str| {
        subject == Label::UNCHECKED
            || Hook::named(subject).is_some_and(|hook| !game.if_then_of(hook).is_empty())
    };
    let notes = label.notes.iter().filter(|(subject, _)| is_rule(subject));
    let notes: Map<_, _> = notes.map(|(subject, note)| ((*subject).to_owned(), text_json(note))).collect();
    tail.extend((!notes.is_empty()).then(|| ("notes".to_owned(), Json::Object(notes))));
    if tail.is_empty() { file } else { file + to_yaml(&tail).as_str() }
}

/// Whether the rules give another opening each time, as a random paving does.
pub fn is_drawn_by_chance(rules: &Rules) -> bool {
    opening_for(rules, Seed(0)) != opening_for(rules, Seed(1))
}

fn opening_for(rules: &Rules, seed: Seed) -> Option<String> {
    rules.start(&|| seed).map(|board| board.to_string()).ok()
}

/// A text as YAML and JSON write it.
pub fn text_json(text: &Text) -> Json {
    if text.is_translated() {
        json!({"fr": text.get(Lang::Fr), "en": text.get(Lang::En)})
    } else {
        json!(text.get(Lang::Fr))
    }
}

pub(super) fn comment(text: &str, indent: &str) -> String {
    let prefix = format!("{indent}# ");
    textwrap::fill(text, textwrap::Options::new(100).initial_indent(&prefix).subsequent_indent(&prefix))
        + "\n"
}
