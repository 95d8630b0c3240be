//! Changing one value in a YAML file as it was typed, and leaving every other byte alone.

use std::ops::Range;

use super::Source;
use super::tidy::{Entry, Tidied};
use super::yaml::parse;

/// A new value for a key.
pub struct Edit<'a> {
    /// The top key that it is under, if any. Both are folded.
    pub section: Option<&'a str>,
    pub key: &'a str,
    /// YAML that may stand between brackets.
    pub value: String,
    /// The same value as lines, for where the old one is a `|` block.
    pub rows: Option<Vec<String>>,
    /// Comment lines to put above the key, if it is new.
    pub comment: String,
    /// A new top key goes after the last of these that the file has.
    pub after: &'a [&'a str],
}

impl Edit<'_> {
    /// `None` if the file does not parse, or has no place for the key. The caller checks what the result means.
    pub fn apply(&self, source: &Source) -> Option<Source> {
        let (_, tidied) = parse(source).ok()?;
        let mut edited = source.clone();
        let text = &mut edited.text;
        let under = |section| tidied.entries.iter().filter(move |entry| entry.section.as_deref() == section);
        let find = |section, name| under(section).find(|entry| entry.name == name);
        let (pair, last_top) = (format!("{}: {}", self.key, self.value), || {
            under(None).rfind(|entry| self.after.contains(&entry.name.as_str()))
        });
        let lines = format!("{}{pair}", self.comment);
        let nested = textwrap::indent(&lines, "  ");
        match (find(self.section, self.key), self.section) {
            (Some(entry), _) => self.replace(text, entry, &tidied),
            (None, None) => insert_after(text, last_top()?, &pair, &lines),
            (None, Some(name)) => match (under(self.section).next_back(), find(None, name)) {
                (Some(last), _) => insert_after(text, last, &pair, &lines),
                (None, Some(empty)) if empty.is_in_braces || !empty.value.is_empty() => {
                    set_value(text, empty, &format!("{{{pair}}}"), &tidied.comments)
                }
                (None, Some(empty)) => insert_after(text, empty, &pair, &nested),
                (None, None) => insert_after(
                    text,
                    last_top()?,
                    &format!("{name}: {{{pair}}}"),
                    &format!("{name}:\n{nested}"),
                ),
            },
        }
        Some(edited)
    }

    fn replace(&self, text: &mut String, entry: &Entry, tidied: &Tidied) {
        let old = text[entry.value.clone()].trim_start();
        let value = match (&self.rows, old.lines().skip(1).find(|row| !row.trim().is_empty())) {
            (Some(rows), Some(row)) if old.starts_with('|') => {
                format!("|\n{}", textwrap::indent(&rows.join("\n"), leading_blanks(row)))
            }
            _ => self.value.clone(),
        };
        set_value(text, entry, &value, &tidied.comments);
    }
}

/// Replaces a value. The comments inside it move to just above its key.
fn set_value(text: &mut String, entry: &Entry, value: &str, comments: &[Range<usize>]) {
    let line = line_start(text, entry.key);
    let inside = comments.iter().filter(|comment| entry.value.contains(&comment.start));
    let moved: String = inside
        .map(|comment| format!("{}{}\n", leading_blanks(&text[line..]), &text[comment.clone()]))
        .collect();
    let gap =
        Some(leading_blanks(&text[entry.value.clone()])).filter(|gap| !gap.is_empty() && !gap.contains('\n'));
    let value = format!("{}{value}", gap.unwrap_or(" "));
    text.replace_range(entry.value.clone(), &value);
    text.insert_str(line, &moved);
}

/// Adds a neighbour to an entry: `pair` between braces, and otherwise `lines` below it.
fn insert_after(text: &mut String, entry: &Entry, pair: &str, lines: &str) {
    let end = entry.value.end;
    if entry.is_in_braces {
        return text.insert_str(end, &format!(", {pair}"));
    }
    let lines = textwrap::indent(lines, leading_blanks(&text[line_start(text, entry.key)..]));
    let line_end = text[end..].find('\n').map_or(text.len(), |length| end + length);
    text.insert_str(line_end, &format!("\n{lines}"));
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

fn leading_blanks(text: &str) -> &str {
    &text[..text.len() - text.trim_start().len()]
}
