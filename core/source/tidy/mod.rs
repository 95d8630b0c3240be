//! Turns YAML as people type it into YAML as the parser wants it, line for line.
//!
//! This is a scanner that follows YAML's own lexical rules and copies what it reads. It departs from them only for the
//! leniencies that `docs/variants.md` lists, and `tests.rs` holds it to a second parser on everything else.
//!
//! Sentences are the difficulty: `say: Attention : ici` is not valid YAML, and `- Attention : ici` is a map.
//! So the unquoted values of the keys that hold prose or code are put in quotes, whole.

mod cursor;
mod flow;
mod scalar;
#[cfg(test)]
mod tests;
mod words;

use std::collections::HashSet;
use std::ops::Range;

use self::cursor::Cursor;
use super::Source;
use crate::text::{Problem, Result, Severity, fold, msg};

/// What a value is.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Content {
    Data,
    Prose,
    /// Rhai: like prose, but its line ends matter.
    Code,
}

impl Content {
    fn of_key(name: &str, parent: &str) -> Content {
        match (name, parent) {
            ("script", _) | (_, "hooks") => Content::Code,
            ("name" | "about" | "title" | "say" | "then" | "fr" | "en" | "hints" | "options", _) => {
                Content::Prose
            }
            // These are no keys, but the error that gives their English names comes only once the file is parsed.
            ("nom" | "titre" | "description" | "texte" | "dire", _) => Content::Prose,
            (_, "wrong" | "notes") => Content::Prose,
            _ => Content::Data,
        }
    }
}

pub struct Tidied {
    pub text: String,
    pub warnings: Vec<Problem>,
    /// The keys of the file's top map, and of the maps directly under them.
    pub entries: Vec<Entry>,
    /// As bytes of the typed text.
    pub comments: Vec<Range<usize>>,
}

/// Where a key and its value were typed, in bytes.
pub struct Entry {
    /// The top key that it is under.
    pub section: Option<String>,
    /// Folded, like `section`.
    pub name: String,
    pub key: usize,
    /// From just after the colon.
    pub value: Range<usize>,
    pub is_in_braces: bool,
}

/// What the scanner is inside of.
struct Parent {
    role: Role,
    /// The column of a key or a dash. Between brackets, it is that of the block around them.
    indent: Option<usize>,
    /// The nearest key, folded, and what its value is.
    name: String,
    content: Content,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// With the index of its [`Entry`], if it has one.
    Key(Option<usize>),
    /// A dash, or square brackets.
    Item,
    Braces,
}

struct Tidier<'a> {
    source: &'a Source,
    cursor: Cursor<'a>,
    parents: Vec<Parent>,
    /// The names that the file has both as `&name` and as `*name`.
    anchors: HashSet<&'a str>,
    /// What followed the last `?`, whose value comes after a `:` on a later line.
    explicit_key: &'a str,
    warnings: Vec<Problem>,
    entries: Vec<Entry>,
    comments: Vec<Range<usize>>,
}

pub fn tidy(source: &Source, tab_width: usize) -> Result<Tidied> {
    let mut tidier = Tidier {
        source,
        cursor: Cursor::new(&source.text, tab_width),
        parents: Vec::new(),
        anchors: words::anchors(&source.text),
        explicit_key: "",
        warnings: Vec::new(),
        entries: Vec::new(),
        comments: Vec::new(),
    };
    while !tidier.cursor.is_at_end() {
        tidier.block_line()?;
        tidier.end_line();
    }
    let Tidier { cursor, warnings, entries, comments, .. } = tidier;
    Ok(Tidied { text: cursor.out, warnings, entries, comments })
}

impl<'a> Tidier<'a> {
    /// Reads a line outside any brackets, and the further lines of the value that starts on it.
    fn block_line(&mut self) -> Result<()> {
        let mut column = self.cursor.indentation();
        let body = self.cursor.line();
        let is_map_literal =
            body.starts_with("#{") && self.content() == Content::Code && Some(column) > self.above();
        let is_directive =
            column == 0 && (body.starts_with('%') || words::after_sign(body, &["..."]).is_some());
        if body.starts_with("```") {
            // What is left of copying an example from a web page.
            self.cursor.replace(body.len(), "");
            return Ok(());
        } else if body.is_empty() || (body.starts_with('#') && !is_map_literal) || is_directive {
            return Ok(());
        } else if column == 0 && words::after_sign(body, &["---"]).is_some() {
            self.parents.clear();
            self.cursor.copy(3);
            return self.value();
        }

        // A list may be as far left as its key.
        let is_item = words::after_sign(body, &["-", "–", "•"]).is_some();
        let has_ended = |parent: &mut Parent| {
            parent.indent > Some(column)
                || (parent.indent == Some(column) && (!is_item || parent.role == Role::Item))
        };
        while self.parents.pop_if(has_ended).is_some() {}
        let line_indent = column;
        while let Some((typed, sign)) = self.indicator(column == line_indent) {
            let start = self.cursor.at;
            self.cursor.replace(typed, sign);
            if sign == ":" {
                self.open_key(self.explicit_key, start, Some(column));
            } else {
                self.open(Role::Item, Some(column));
            }
            if sign == "?" {
                self.explicit_key = self.cursor.line().trim().trim_matches(['"', '\'']);
            }
            column += 1 + self.cursor.blanks();
        }
        self.properties();
        let is_answer = self.name() == "wrong" && column == line_indent;
        if let Some(key) = words::key(self.cursor.line(), self.content(), is_answer) {
            let start = self.cursor.at;
            self.cursor.replace(key.length, &format!("{}:", key.spelling));
            self.open_key(key.name, start, Some(column));
            if !self.cursor.line().starts_with(char::is_whitespace) {
                self.cursor.out.push(' ');
            }
            let value = self.cursor.line().trim_start();
            if self.content() == Content::Prose && words::splits_a_sentence(value) {
                self.warn(msg!("yaml-comma-splits").into(), value);
            }
        }
        self.value()
    }

    /// The length of a list's dash, or of the `?` or `:` of an explicit key, and how YAML writes it.
    fn indicator(&self, starts_line: bool) -> Option<(usize, &'static str)> {
        let line = self.cursor.line();
        let starts = |signs| words::after_sign(line, signs).map(|rest| line.len() - rest.len());
        let is_in_item = self.parents.last().is_some_and(|parent| parent.role == Role::Item);
        let takes_list = self.content() == Content::Data || ["hints", "options"].contains(&self.name());
        let takes_key = self.content() == Content::Data || line.get(1..).is_some_and(words::is_language);
        let dashes: &[&str] = if takes_list && !is_in_item { &["-", "–", "•"] } else { &["-"] };
        (starts(dashes).map(|length| (length, "-")))
            .or_else(|| starts(&["?"]).filter(|_| takes_key).map(|length| (length, "?")))
            .or_else(|| starts(&[":"]).filter(|_| starts_line).map(|length| (length, ":")))
    }

    /// Copies the anchors and tags before a value.
    fn properties(&mut self) {
        self.cursor.blanks();
        while let Some(length) = self.property(self.cursor.line()) {
            self.cursor.copy(length);
            self.extend_entries();
            self.cursor.blanks();
        }
    }

    /// The length of the anchor or tag that `text` starts with. A sentence or some code may start like one.
    fn property(&self, text: &str) -> Option<usize> {
        let after_sign = text.strip_prefix(['&', '!'])?;
        let length = 1 + after_sign
            .find(|c: char| c.is_whitespace() || "[]{}".contains(c))
            .unwrap_or(after_sign.len());
        let (word, rest) = (text[..length].trim_end_matches(','), text[length..].trim_start());
        let is_property = match word.strip_prefix('&') {
            _ if self.content() == Content::Data => true,
            Some(name) if rest.is_empty() || rest.starts_with("# ") => {
                self.anchors.contains(name) || self.is_continued_below()
            }
            Some(name) => {
                self.anchors.contains(name) || rest.starts_with(['"', '\'', '[', '{', '|', '>', '!'])
            }
            None => words::is_standard_tag(word),
        };
        is_property.then_some(word.len())
    }

    /// Whether the next line belongs to the current key or item.
    fn is_continued_below(&self) -> bool {
        let is_under_key = self.parents.last().is_some_and(|parent| parent.role != Role::Item);
        self.cursor.lines_below().find(|line| !line.body.starts_with('#')).is_some_and(|line| {
            let is_item = is_under_key && words::after_sign(line.body, &["-"]).is_some();
            Some(line.indent + usize::from(is_item)) > self.above()
        })
    }

    /// Reads the value that starts on this line, if one does.
    fn value(&mut self) -> Result<()> {
        self.properties();
        let (value, content) = (self.cursor.line(), self.content());
        let is_comment = value.starts_with('#')
            && (content == Content::Data
                || words::after_sign(value, &["#"]).is_some()
                || (!value.starts_with("#{") && self.is_continued_below()));
        if value.is_empty() || is_comment {
            return Ok(());
        }
        let is_read = match value.chars().next() {
            Some('|' | '>') => self.block_scalar(),
            // `[pit]` and `{ … }` are Rhai as well as YAML, and only one of the two is a hook.
            Some('[' | '{') => content != Content::Code && self.flow_value(),
            Some('"' | '\'') => self.quoted_value() || self.curly_quoted(),
            _ => self.curly_quoted(),
        };
        if !is_read {
            self.plain()?;
        }
        Ok(())
    }

    /// Copies what is left of the line, which is a comment in a valid file, and goes to the next.
    fn end_line(&mut self) {
        self.cursor.blanks();
        let rest = self.cursor.line();
        if rest.starts_with('#') {
            self.comments.push(self.cursor.at..self.cursor.at + rest.len());
        }
        self.cursor.copy(rest.len());
        self.cursor.next_line();
    }

    fn content(&self) -> Content {
        self.parents.last().map_or(Content::Data, |parent| parent.content)
    }

    fn name(&self) -> &str {
        self.parents.last().map_or("", |parent| &parent.name)
    }

    /// The indentation that the further lines of the current value must exceed.
    fn above(&self) -> Option<usize> {
        self.parents.last()?.indent
    }

    fn open(&mut self, role: Role, indent: Option<usize>) {
        self.parents.push(Parent { role, indent, name: self.name().to_owned(), content: self.content() });
    }

    /// Enters the value of a key that starts at `key`, and whose colon has just been read.
    fn open_key(&mut self, name: &str, key: usize, indent: Option<usize>) {
        // No key that means anything is this long, and each bracket under it would copy it.
        const LONGEST_NAME: usize = 100;
        let name: String = fold(name).chars().take(LONGEST_NAME).collect();
        let mut outer = self.parents.iter().filter(|parent| parent.role != Role::Braces);
        let section = match (outer.next(), outer.next()) {
            (None, _) => Some(None),
            (Some(Parent { role: Role::Key(_), name, .. }), None) => Some(Some(name.clone())),
            _ => None,
        };
        let entry = section.map(|section| {
            let is_in_braces = self.parents.last().is_some_and(|parent| parent.role == Role::Braces);
            let value = self.cursor.at..self.cursor.at;
            self.entries.push(Entry { section, name: name.clone(), key, value, is_in_braces });
            self.entries.len() - 1
        });
        let content = Content::of_key(&name, self.name());
        self.parents.push(Parent { role: Role::Key(entry), indent, name, content });
        self.extend_entries();
    }

    /// Makes the values that are being read reach up to here.
    fn extend_entries(&mut self) {
        // Two keys, each perhaps in braces.
        for parent in self.parents.iter().take(4) {
            if let Role::Key(Some(entry)) = parent.role {
                self.entries[entry].value.end = self.cursor.at;
            }
        }
    }

    fn warn(&mut self, problem: Problem, tail: &str) {
        const MOST: usize = 20;
        if self.warnings.len() < MOST {
            self.warnings.push(self.place(problem, tail).with_severity(Severity::Warning));
        }
    }

    /// Places a problem on the current line, where its `tail` begins.
    fn place(&self, problem: Problem, tail: &str) -> Problem {
        let line = self.source.text[..self.cursor.at].matches('\n').count() + 1;
        let mut location = self.source.location(line, 1);
        location.column += location.quote.trim_end().chars().count().saturating_sub(tail.chars().count());
        problem.at(location)
    }
}
