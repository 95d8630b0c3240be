//! A parsed YAML value that knows where it came from, and the ways to read it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::yaml::Parsed;
use super::{Source, french};
use crate::text::{Arg, Lang, Location, Message, Problem, Result, Text, excerpt, fold, msg};

/// The format of variants, lessons and records that this version reads and writes.
const FORMAT: u32 = 1;

#[derive(Clone, Debug)]
pub struct Node {
    pub(super) file: Arc<Parsed>,
    pub(super) number: usize,
    pub(super) data: Data,
}

/// Numbers and booleans are kept as text, so that quoting one changes nothing.
#[derive(Clone, Debug)]
pub(super) enum Data {
    Empty,
    Scalar(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

impl Node {
    /// The file that it was read from.
    pub fn source(&self) -> &Source {
        &self.file.source
    }

    /// Parses the file again, so it is for errors rather than for every value.
    pub fn location(&self) -> Location {
        self.file.locate(self.number)
    }

    /// Places a problem here, unless it has a place already.
    pub fn blame(&self, problem: impl Into<Problem>) -> Problem {
        let problem = problem.into();
        if problem.location().is_some() { problem } else { problem.at(self.location()) }
    }

    /// The place in the file of a line and column of this text, which may be a block of several lines.
    pub fn location_within(&self, line: usize, column: usize) -> Location {
        let start = self.location();
        let is_block = start.quote.chars().nth(start.column - 1).is_some_and(|c| c == '|' || c == '>');
        let mut location = self.file.source.location(start.line + line - usize::from(!is_block), 1);
        let wanted = self.scalar().and_then(|text| text.lines().nth(line - 1)).unwrap_or_default();
        let indent = wanted.chars().take_while(|c| c.is_whitespace()).count();
        let before = location.quote.rfind(wanted.trim()).map(|at| location.quote[..at].chars().count());
        location.column =
            before.map_or(start.column, |before| (before + column).saturating_sub(indent).max(1));
        location
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.data, Data::Empty)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.data, Data::Map(_))
    }

    pub fn scalar(&self) -> Option<&str> {
        if let Data::Scalar(text) = &self.data { Some(text) } else { None }
    }

    pub fn string(&self) -> Result<&str> {
        self.scalar().ok_or_else(|| self.blame(msg!("node-not-text")))
    }

    /// Reads a scalar with `read`, whose error is placed here.
    pub fn parse<T, E: Into<Problem>>(&self, read: impl FnOnce(&str) -> Result<T, E>) -> Result<T> {
        read(self.string()?).map_err(|problem| self.blame(problem))
    }

    pub fn number(&self, range: RangeInclusive<u32>) -> Result<u32> {
        let number =
            self.scalar().and_then(|text| text.trim().parse().ok()).filter(|number| range.contains(number));
        number.ok_or_else(|| self.blame(msg!("node-not-number", min = *range.start(), max = *range.end())))
    }

    /// One of `known`, in any letter case.
    pub fn word(&self, known: &[&'static str]) -> Result<&'static str> {
        let typed = self.string()?;
        known.iter().copied().find(|word| *word == fold(typed)).ok_or_else(|| {
            let problem = Problem::from(msg!(
                "node-bad-word",
                word = excerpt(typed),
                known = Arg::any(known.iter().copied())
            ));
            self.blame(problem.suggest(typed, known))
        })
    }

    /// The items of a list. A lone value is a list of one, and nothing a list of none.
    pub fn list(&self) -> &[Node] {
        match &self.data {
            Data::List(items) => items,
            Data::Empty => &[],
            _ => std::slice::from_ref(self),
        }
    }

    /// A scalar, or the scalars of a list with spaces between them.
    pub fn joined(&self) -> Result<String> {
        Ok(self.list().iter().map(Node::string).collect::<Result<Vec<_>>>()?.join(" "))
    }

    /// The keys and values of a map, as they are written.
    pub fn entries(&self) -> Result<&[(Node, Node)]> {
        match &self.data {
            Data::Map(entries) => Ok(entries),
            Data::Empty => Ok(&[]),
            _ => Err(self.blame(msg!("node-not-map"))),
        }
    }

    /// A map whose keys are among `known`, in any letter case.
    pub fn fields(&self, known: &[&'static str]) -> Result<Fields<'_>> {
        let mut fields = Fields { map: self, entries: Vec::new() };
        for (key, value) in self.entries()? {
            let typed = key.string()?;
            let Some(name) = known.iter().find(|name| **name == fold(typed)) else {
                let unknown = msg!(
                    "node-unknown-key",
                    key = excerpt(typed),
                    known = Arg::commas(known.iter().copied())
                );
                let problem = match self.translations(known) {
                    Some(note) if french::key_for(typed, known).is_some() => {
                        Problem::from(unknown).note(note)
                    }
                    _ => Problem::from(unknown).suggest(typed, known),
                };
                let split_by_comma = value.is_empty() && key.location().quote.contains('{');
                return Err(key.blame(if split_by_comma {
                    problem.note(msg!("yaml-comma-splits"))
                } else {
                    problem
                }));
            };
            if fields.key(name).is_some() {
                return Err(key.blame(msg!("yaml-duplicate", key = *name)));
            }
            fields.entries.push((name, key, value));
        }
        Ok(fields)
    }

    /// How to write each key of this map that is French for one of `known`, if any is.
    fn translations(&self, known: &[&'static str]) -> Option<Message> {
        let translation = |(key, _): &(Node, Node)| {
            let typed = key.scalar()?;
            Some(msg!("node-translation", typed, key = french::key_for(typed, known)?))
        };
        let keys: Vec<Message> =
            self.entries().ok()?.iter().filter_map(translation).take(known.len()).collect();
        (!keys.is_empty()).then(|| msg!("node-french-keys", keys = Arg::all(keys)))
    }

    /// The value of one key of a map, whatever its other keys.
    pub fn peek(&self, name: &str) -> Option<&Node> {
        let Data::Map(entries) = &self.data else { return None };
        entries
            .iter()
            .find(|(key, _)| key.scalar().is_some_and(|key| fold(key) == name))
            .map(|(_, value)| value)
    }

    /// A file's top map. Its `format` is judged first, since a later format may have other keys.
    pub fn top_fields(&self, known: &[&'static str]) -> Result<Fields<'_>> {
        if let Some(node) = self.peek("format") {
            node.parse(check_format)?;
        }
        self.fields(known)
    }

    /// A string, or a map with `fr`, `en` or both.
    pub fn text(&self) -> Result<Text> {
        if !self.is_map() {
            return self.string().map(Text::plain);
        }
        let fields = self.fields(&Lang::ALL.map(Lang::code))?;
        match Lang::ALL.map(|lang| fields.get(lang.code())) {
            [Some(fr), Some(en)] => Ok(Text::both(fr.string()?, en.string()?)),
            [Some(only), None] | [None, Some(only)] => only.string().map(Text::plain),
            [None, None] => Err(self.blame(msg!("node-not-text"))),
        }
    }
}

/// Refuses a file of a format later than ours.
pub fn check_format(text: &str) -> Result<()> {
    match text.trim().parse::<u32>() {
        Ok(FORMAT) => Ok(()),
        Ok(found) if found > FORMAT => Err(msg!("format-later", found, known = FORMAT).into()),
        _ => Err(msg!("format-invalid", known = FORMAT).into()),
    }
}

/// A map with known keys.
pub struct Fields<'a> {
    map: &'a Node,
    entries: Vec<(&'static str, &'a Node, &'a Node)>,
}

impl<'a> Fields<'a> {
    /// The value of a key, unless it is absent or left blank.
    pub fn get(&self, name: &str) -> Option<&'a Node> {
        self.iter().find(|(key, value)| *key == name && !value.is_empty()).map(|(_, value)| value)
    }

    /// The key itself, to point at.
    pub fn key(&self, name: &str) -> Option<&'a Node> {
        self.entries.iter().find(|(key, ..)| *key == name).map(|&(_, key, _)| key)
    }

    pub fn require(&self, name: &'static str) -> Result<&'a Node> {
        self.get(name)
            .ok_or_else(|| self.key(name).unwrap_or(self.map).blame(msg!("node-missing-key", key = name)))
    }

    pub fn text(&self, name: &str) -> Result<Option<Text>> {
        self.get(name).map(Node::text).transpose()
    }

    pub fn list(&self, name: &str) -> &'a [Node] {
        self.get(name).map_or(&[], Node::list)
    }

    pub fn entries(&self, name: &str) -> Result<&'a [(Node, Node)]> {
        self.get(name).map_or(Ok(&[]), Node::entries)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &'a Node)> {
        self.entries.iter().map(|&(name, _, value)| (name, value))
    }
}
