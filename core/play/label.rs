//! What a variant says about itself. It travels with a game and plays no part in it.

use crate::games::Rules;
use crate::text::{Lang, Text};

#[derive(Clone, Debug, Default)]
pub struct Label {
    /// The shipped name, or the file's without its extension.
    pub name: String,
    pub title: Option<Text>,
    /// Where the game comes from.
    pub home: Option<Text>,
    pub about: Option<Text>,
    /// House rules and sources, by the key that they concern.
    pub notes: Vec<(&'static str, Text)>,
    /// The variant that this one is told apart from: the one that it extends, or itself before a rule was changed.
    pub parent: Option<Parent>,
    /// Whether a rule was changed after the file was read.
    pub changed: bool,
    /// What to open to read the variant again; `None` when it came whole from a record.
    pub origin: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Parent {
    pub name: String,
    pub title: Text,
    pub rules: Rules,
}

impl Label {
    /// What a note is about when it holds rules that only the players apply, one a line.
    pub const UNCHECKED: &'static str = "unchecked";

    pub fn unchecked(&self, lang: Lang) -> Vec<String> {
        let notes = self.notes.iter().filter(|(subject, _)| *subject == Label::UNCHECKED);
        let lines = notes.flat_map(|(_, note)| note.get(lang).lines());
        lines.filter(|line| !line.trim().is_empty()).map(str::to_owned).collect()
    }

    pub fn title(&self) -> Text {
        self.title.clone().unwrap_or_else(|| Text::plain(&self.name))
    }

    /// What it is opened by: its shipped name or its file; or, if it came whole from a record, its name.
    pub fn reference(&self) -> &str {
        self.origin.as_ref().unwrap_or(&self.name)
    }

    /// This variant, which has those `rules`, as the parent of another.
    pub fn as_parent(&self, rules: Rules) -> Parent {
        Parent { name: self.name.clone(), title: self.title(), rules }
    }

    /// Records that the rules go from `old` to `new`. A note on a key holds only while that key keeps its value.
    pub fn change(&mut self, old: &Rules, new: &Rules) {
        if old != new && !self.changed {
            (self.parent, self.changed) = (Some(self.as_parent(old.clone())), true);
        }
        self.notes.retain(|(key, _)| old.get(key) == new.get(key));
    }
}
