//! The only calls to serde_yaml: parsing within limits, and finding a value's place again.
//!
//! serde_yaml keeps no positions, but it gives one to an error. So values are numbered as they are read,
//! and a value is located by parsing again and failing on its number.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::node::{Data, Node};
use super::tidy::{Tidied, tidy};
use super::{MAX_BYTES, Source};
use crate::text::{Location, Message, Problem, Result, excerpt, msg};

const MAX_DEPTH: usize = 32;
const MAX_NODES: usize = 100_000;

/// serde_yaml ends a line at these characters, which YAML 1.2 and editors do not. Each is hidden from it behind one of
/// the noncharacters that Unicode sets aside for such uses.
const FALSE_LINE_ENDS: [(char, &str); 3] =
    [('\u{85}', "\u{fdd0}"), ('\u{2028}', "\u{fdd1}"), ('\u{2029}', "\u{fdd2}")];

/// A parsed file.
pub struct Document {
    pub root: Node,
    /// What was read one way but may have been meant another.
    pub warnings: Vec<Problem>,
}

/// A file as it was typed and as it was parsed.
#[derive(Debug)]
pub(super) struct Parsed {
    pub source: Source,
    tidied: String,
    /// Those of the [`FALSE_LINE_ENDS`] that the file has.
    hidden: Vec<(char, &'static str)>,
}

impl Document {
    pub fn parse(source: Source) -> Result<Document> {
        parse(&source).map(|(root, tidied)| Document { root, warnings: tidied.warnings })
    }
}

pub(super) fn parse(source: &Source) -> Result<(Node, Tidied)> {
    // How wide a tab was on the author's screen shows only in whether the file makes sense.
    let other_widths: &[usize] = if source.text.contains('\t') { &[4, 8] } else { &[] };
    let attempt = |tab_width| {
        let tidied = tidy(source, tab_width)?;
        Ok((read(source.clone(), &tidied.text)?, tidied))
    };
    attempt(2).or_else(|problem| other_widths.iter().find_map(|&width| attempt(width).ok()).ok_or(problem))
}

/// Whether a text without quotes is not taken for a number, a boolean or `null`.
pub(super) fn is_read_as_text(text: &str) -> bool {
    serde_yaml::to_string(text).is_ok_and(|written| written.trim_end() == text)
}

fn read(source: Source, tidied: &str) -> Result<Node> {
    if let Some(line) = [false, true].into_iter().find_map(|mind_quotes| bracket_run(tidied, mind_quotes)) {
        return Err(Problem::from(msg!("yaml-too-deep", limit = MAX_DEPTH)).at(source.location(line, 1)));
    }
    let hidden = FALSE_LINE_ENDS.into_iter().filter(|&(real, _)| tidied.contains(real)).collect::<Vec<_>>();
    let hide = |text: String, &(real, stand_in): &(char, &str)| text.replace(real, stand_in);
    Arc::new(Parsed { source, tidied: hidden.iter().fold(tidied.to_owned(), hide), hidden }).read(None)
}

/// The line on which brackets nest absurdly deep. The parser's time grows with the square of that depth,
/// so this comes first; it is loose, since brackets in texts and code count too.
fn bracket_run(text: &str, mind_quotes: bool) -> Option<usize> {
    let (mut depth, mut quote, mut previous) = (0_usize, None, ' ');
    for (number, line) in text.lines().enumerate() {
        for c in line.chars().filter(|c| !c.is_whitespace()) {
            match c {
                _ if quote.is_some() => quote = quote.filter(|&open| open != c || previous == '\\'),
                '"' | '\'' if mind_quotes && depth > 0 && "[{,:".contains(previous) => quote = Some(c),
                '#' if mind_quotes && depth > 0 => break,
                '[' | '{' => depth += 1,
                ']' | '}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > 8 * MAX_DEPTH {
                return Some(number + 1);
            }
            previous = c;
        }
    }
    None
}

impl Parsed {
    fn read(self: &Arc<Parsed>, stop_at: Option<usize>) -> Result<Node> {
        let reading = Reading {
            file: self,
            stop_at,
            nodes: Cell::new(0),
            bytes: Cell::new(0),
            fault: RefCell::new(None),
        };
        let seed = Seed { reading: &reading, depth: 0, taken_keys: None };
        seed.deserialize(serde_yaml::Deserializer::from_str(&self.tidied)).map_err(|error| {
            let (line, column) = error.location().map_or((1, 1), |at| (at.line(), at.column()));
            let text = error.to_string();
            let (line, column) = opening(&text).unwrap_or((line, column));
            Problem::from(reading.fault.take().unwrap_or_else(|| syntax(&text)))
                .at(self.typed_location(line, column))
        })
    }

    /// The place of the value of that number.
    pub fn locate(self: &Arc<Parsed>, number: usize) -> Location {
        let found = self.read(Some(number)).err().and_then(|problem| problem.location().cloned());
        found.unwrap_or_else(|| self.source.location(1, 1))
    }

    /// From a place in the tidied text to the same place as it was typed.
    fn typed_location(&self, line: usize, column: usize) -> Location {
        let mut location = self.source.location(line, column);
        let tidied = self.tidied.lines().nth(location.line - 1).unwrap_or_default();
        let marks = tidied.chars().take(column.saturating_sub(1)).filter(|c| !c.is_whitespace()).count();
        let typed = location.quote.chars().enumerate().filter(|(_, c)| !c.is_whitespace()).nth(marks);
        location.column = typed.map_or(column, |(at, _)| at + 1);
        location
    }
}

/// Where the quote or bracket that was never closed begins, which says more than where the parser gave up.
fn opening(error: &str) -> Option<(usize, usize)> {
    let (_, context) = error.split_once(", while ")?;
    let (what, place) = context.split_once(" at line ")?;
    let (line, column) = place.split_once(" column ")?;
    let telling = ["quoted scalar", "flow", "simple key"].iter().any(|kind| what.contains(kind));
    line.parse().ok().zip(column.parse().ok()).filter(|_| telling)
}

/// serde_yaml's errors are English sentences; this tells them apart.
fn syntax(error: &str) -> Message {
    let says = |words| error.contains(words);
    if says("repetition limit") {
        msg!("yaml-too-many", limit = MAX_NODES)
    } else if says("recursion limit") {
        msg!("yaml-too-deep", limit = MAX_DEPTH)
    } else if says("more than one document") {
        msg!("yaml-several-documents")
    } else if says("control characters") {
        msg!("yaml-control-character")
    } else if says("quoted scalar") {
        msg!("yaml-open-quote")
    } else if says("flow") {
        msg!("yaml-open-bracket")
    } else if says("expected ':'") {
        msg!("yaml-no-colon")
    } else if says("mapping values") || says("block") {
        msg!("yaml-indentation")
    } else {
        msg!("yaml-syntax")
    }
}

struct Reading<'a> {
    file: &'a Arc<Parsed>,
    stop_at: Option<usize>,
    nodes: Cell<usize>,
    bytes: Cell<usize>,
    /// The cause of an error raised here, which serde can only carry as a string.
    fault: RefCell<Option<Message>>,
}

#[derive(Clone, Copy)]
struct Seed<'a> {
    reading: &'a Reading<'a>,
    depth: usize,
    /// When a key is read: those that its map already has.
    taken_keys: Option<&'a RefCell<HashSet<String>>>,
}

impl Seed<'_> {
    fn fail<E: de::Error>(self, cause: Message) -> E {
        self.reading.fault.replace(Some(cause));
        E::custom("")
    }

    fn node<E: de::Error>(self, data: impl FnOnce(Seed) -> Result<Data, E>) -> Result<Node, E> {
        let reading = self.reading;
        let number = reading.nodes.replace(reading.nodes.get() + 1);
        if reading.stop_at == Some(number) {
            return Err(E::custom(""));
        }
        if number >= MAX_NODES || reading.bytes.get() > 8 * MAX_BYTES {
            return Err(self.fail(msg!("yaml-too-many", limit = MAX_NODES)));
        }
        if self.depth > MAX_DEPTH {
            return Err(self.fail(msg!("yaml-too-deep", limit = MAX_DEPTH)));
        }
        let data = data(Seed { depth: self.depth + 1, taken_keys: None, ..self })?;
        Ok(Node { file: reading.file.clone(), number, data })
    }

    fn scalar<E: de::Error>(self, text: impl ToString) -> Result<Node, E> {
        let reveal =
            |text: String, &(real, stand_in): &(char, &str)| text.replace(stand_in, &real.to_string());
        let text = self.reading.file.hidden.iter().fold(text.to_string(), reveal);
        self.reading.bytes.set(self.reading.bytes.get() + text.len());
        if self.taken_keys.is_some_and(|taken| !taken.borrow_mut().insert(text.clone())) {
            return Err(self.fail(msg!("yaml-duplicate", key = excerpt(&text))));
        }
        self.node(|_| Ok(Data::Scalar(text)))
    }
}

impl<'de> DeserializeSeed<'de> for Seed<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident: $type:ty),+) => {
        $(fn $method<E: de::Error>(self, value: $type) -> Result<Node, E> {
            self.scalar(value)
        })+
    };
}

impl<'de> Visitor<'de> for Seed<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value without a tag")
    }

    visit_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128);
    visit_scalars!(visit_f64: f64, visit_str: &str);

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        self.node(|_| Ok(Data::Empty))
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        self.node(|inner| {
            std::iter::from_fn(|| items.next_element_seed(inner).transpose())
                .collect::<Result<_, _>>()
                .map(Data::List)
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        self.node(|inner| {
            let (taken, mut entries) = (RefCell::default(), Vec::new());
            while let Some(key) = map.next_key_seed(Seed { taken_keys: Some(&taken), ..inner })? {
                entries.push((key, map.next_value_seed(inner)?));
            }
            Ok(Data::Map(entries))
        })
    }
}
