//! Lists and maps between brackets, which YAML calls flow collections.

use super::words::{self, ends_here, quote};
use super::{Content, Role, Tidier};

/// What was read last.
#[derive(Clone, Copy, PartialEq)]
enum Last<'a> {
    Sign,
    /// An unquoted text, and where it starts. It may be a key, or go on over the next line.
    Plain(&'a str, usize),
    /// A string or a collection, after which a colon needs no space.
    Closed(&'a str, usize),
}

impl<'a> Tidier<'a> {
    /// Reads a value between brackets, unless this is a sentence that starts with some.
    pub(super) fn flow_value(&mut self) -> bool {
        let (mark, entries) = (self.cursor.mark(), self.entries.len());
        let line_end = self.cursor.at + self.cursor.line().len();
        self.flow();
        let is_sentence =
            self.content() == Content::Prose && self.cursor.at < line_end && !ends_here(self.cursor.line());
        if is_sentence {
            self.cursor.rewind(mark);
            self.entries.truncate(entries);
        }
        !is_sentence
    }

    /// Reads from an opening bracket to its closing one, or else to the end of the file.
    fn flow(&mut self) {
        let (outside, above, mut last) = (self.parents.len(), self.above(), Last::Sign);
        while !self.cursor.is_at_end() {
            self.cursor.blanks();
            let (text, start) = (self.cursor.line(), self.cursor.at);
            last = match (text.chars().next(), last) {
                (None | Some('#'), _) => {
                    self.end_line();
                    last
                }
                (Some(bracket @ ('[' | '{')), _) => {
                    self.open(if bracket == '[' { Role::Item } else { Role::Braces }, above);
                    self.cursor.copy(1);
                    Last::Sign
                }
                (Some(sign @ (',' | ']' | '}')), _) => {
                    while self.parents.pop_if(|parent| matches!(parent.role, Role::Key(_))).is_some() {}
                    self.cursor.copy(1);
                    if sign != ',' {
                        self.parents.pop();
                        self.extend_entries();
                    }
                    if self.parents.len() == outside {
                        return;
                    }
                    if sign == ',' { Last::Sign } else { Last::Closed("", start) }
                }
                (Some(':'), Last::Closed(key, at)) => self.flow_key(key, at),
                (Some(':'), Last::Plain(key, at)) if is_separator(text) => self.flow_key(key, at),
                (Some(':'), Last::Sign) if is_separator(text) => self.flow_key("", start),
                (_, Last::Plain(..)) => {
                    self.flow_plain(false);
                    last
                }
                _ => self.flow_scalar(),
            };
        }
        self.parents.truncate(outside);
    }

    fn flow_key(&mut self, name: &str, start: usize) -> Last<'a> {
        self.cursor.replace(1, ": ");
        self.open_key(name, start, self.above());
        Last::Sign
    }

    /// Reads the start of a key or a value.
    fn flow_scalar(&mut self) -> Last<'a> {
        let (text, start) = (self.cursor.line(), self.cursor.at);
        let piece = &text[..plain_length(text)];
        let sign = words::after_sign(text, &["?"]).map(|_| 1);
        if let Some(length) = sign.or_else(|| self.flow_property(text, piece)) {
            self.cursor.copy(length);
            return Last::Sign;
        }
        if text.starts_with(['"', '\'']) {
            self.quoted();
            return Last::Closed(self.source.text[start..self.cursor.at].trim_matches(['"', '\'']), start);
        }
        let is_value = self.parents.last().is_some_and(|parent| matches!(parent.role, Role::Key(_)));
        let takes_position = is_value && ["position", "from", "start"].contains(&self.name());
        if let Some((length, inner)) =
            curly_string(text).or_else(|| position(text).filter(|_| takes_position))
        {
            self.cursor.replace(length, &quote(inner));
            self.extend_entries();
            return Last::Closed(inner, start);
        }
        let is_alias = piece.strip_prefix('*').is_some_and(|name| self.anchors.contains(name));
        self.flow_plain(self.content() != Content::Data && piece.starts_with(['&', '*', '!']) && !is_alias);
        Last::Plain(piece, start)
    }

    /// The length of an anchor or a tag. Before a comma or a closing bracket, `&co` is the whole of a text.
    fn flow_property(&self, text: &str, piece: &str) -> Option<usize> {
        let opens = text[piece.len()..].trim_start().starts_with(['[', '{']);
        self.property(if opens || self.content() == Content::Data { text } else { piece })
            .filter(|&length| {
                length < piece.len()
                    || opens
                    || self.content() == Content::Data
                    || text.len() == length
                    || piece.strip_prefix('&').is_none_or(|name| self.anchors.contains(name))
            })
            .map(|length| length.min(piece.len()))
    }

    fn flow_plain(&mut self, needs_quotes: bool) {
        let text = self.cursor.line();
        let piece = &text[..plain_length(text)];
        let tidied = match self.content() {
            _ if needs_quotes => quote(piece),
            Content::Data => words::with_plain_spaces(piece),
            _ => piece.to_owned(),
        };
        self.cursor.replace(piece.len(), &tidied);
        self.extend_entries();
    }
}

/// Whether a text starts with the colon that ends a key.
fn is_separator(text: &str) -> bool {
    let ends_key = |c: char| c.is_whitespace() || ",[]{}".contains(c);
    text.strip_prefix(':').is_some_and(|after| after.chars().next().is_none_or(ends_key))
}

/// The length of an unquoted text, which has one character at least.
fn plain_length(text: &str) -> usize {
    let ends = |&(at, c): &(usize, char)| {
        ",[]{}".contains(c) || is_separator(&text[at..]) || (c == '#' && text[..at].ends_with([' ', '\t']))
    };
    text[..text.char_indices().skip(1).find(ends).map_or(text.len(), |(at, _)| at)].trim_end().len()
}

/// The length and the inside of a key or a value that is wholly between curly quotes.
fn curly_string(text: &str) -> Option<(usize, &str)> {
    let (inner, after) = text.strip_prefix(['“', '”'])?.split_once(['“', '”', '"'])?;
    let is_whole = ends_here(after) || after.trim_start().starts_with([',', ']', '}', ':']);
    is_whole.then_some((text.len() - after.len(), inner))
}

/// The length and the text of an unquoted position, which its commas would split.
fn position(text: &str) -> Option<(usize, &str)> {
    const LONGEST: usize = 1000;
    let near = &text[..text.floor_char_boundary(LONGEST)];
    let end = near.find([':', '}', '#']).unwrap_or(near.len());
    let end = if near[end..].starts_with(':') { near[..end].rfind(',')? } else { end };
    let value = near[..end].trim_end_matches(|c: char| c == ',' || c.is_whitespace());
    let is_split =
        value.starts_with(|c: char| c.is_ascii_digit()) && value.contains(',') && value.contains('/');
    (is_split && !value.contains(['"', '\''])).then_some((value.len(), value))
}
