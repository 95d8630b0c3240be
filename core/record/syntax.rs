//! A record's text cut into tags, moves and comments.

use crate::source::Source;
use crate::text::{Location, Message, Problem, Result, Severity, fold, msg};

/// A piece of the file, and the byte at which it starts.
pub struct Piece<'a> {
    pub text: &'a str,
    pub at: usize,
}

pub struct Tag {
    /// Folded.
    pub name: String,
    pub value: String,
    pub at: usize,
}

#[derive(Default)]
pub struct Parsed<'a> {
    pub tags: Vec<Tag>,
    pub moves: Vec<Piece<'a>>,
    /// Each with the number of pieces of `moves` before it.
    pub comments: Vec<(usize, &'a str)>,
    pub warnings: Vec<Problem>,
}

pub fn location(source: &Source, at: usize) -> Location {
    let before = &source.text[..at];
    let line = before.rsplit('\n').next().unwrap_or_default();
    source.location(before.matches('\n').count() + 1, line.chars().count() + 1)
}

pub fn parse(source: &Source) -> Result<Parsed<'_>> {
    let (text, mut parsed) = (source.text.as_str(), Parsed::default());
    let fail = |message: Message, at| Problem::from(message).at(location(source, at));
    // Where each variation that is still open began.
    let mut variations = Vec::new();
    // A move's number or a result tells a game's moves from text that strayed among its tags.
    let mut is_numbered = false;
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let at = text.len() - rest.len();
        let length = match first {
            '[' if !parsed.moves.is_empty() => {
                let is_again = |(name, ..): (String, _, _)| parsed.tags.iter().any(|tag| tag.name == name);
                if !is_numbered && tag(rest).is_some_and(|tag| !is_again(tag)) {
                    return Err(fail(msg!("record-stray-text"), parsed.moves[0].at));
                }
                parsed.warnings.push(fail(msg!("record-more-games"), at).with_severity(Severity::Warning));
                break;
            }
            '[' => {
                let (name, value, length) = tag(rest).ok_or_else(|| fail(msg!("record-bad-tag"), at))?;
                parsed.tags.push(Tag { name, value, at });
                length
            }
            '{' => {
                let end = rest.find('}').ok_or_else(|| fail(msg!("record-unclosed", mark = first), at))?;
                parsed
                    .comments
                    .extend(variations.is_empty().then(|| (parsed.moves.len(), rest[1..end].trim())));
                end + 1
            }
            ';' | '%' | '#' => rest.find('\n').unwrap_or(rest.len()),
            '(' => {
                variations.push(at);
                1
            }
            ')' if variations.pop().is_some() => 1,
            ')' => return Err(fail(msg!("record-unopened"), at)),
            _ => {
                let length =
                    rest.find(|c: char| c.is_whitespace() || "{();".contains(c)).unwrap_or(rest.len());
                is_numbered |= rest.starts_with("1.") || ["*", "1-0", "0-1"].contains(&&rest[..length]);
                let mv = bare_move(&rest[..length]).filter(|_| variations.is_empty());
                parsed.moves.extend(mv.map(|text| Piece { text, at: at + rest.find(text).unwrap_or(0) }));
                length
            }
        };
        rest = rest[length..].trim_start();
    }
    variations.pop().map_or(Ok(parsed), |at| Err(fail(msg!("record-unclosed", mark = '('), at)))
}

/// The name, the value and the length of the `[Name "value"]` that `text` starts with.
fn tag(text: &str) -> Option<(String, String, usize)> {
    const QUOTES: [char; 5] = ['"', '“', '”', '«', '»'];
    let open = text.find(|c| QUOTES.contains(&c) || c == '\n').filter(|&at| !text[at..].starts_with('\n'))?;
    let mut chars = text[open..].char_indices();
    let is_straight = chars.next()?.1 == '"';
    let mut value = String::new();
    while let Some((at, c)) = chars.next() {
        let after = text[open + at + c.len_utf8()..].trim_start_matches([' ', '\t', '\u{a0}']);
        match c {
            '\n' => return None,
            '\\' => match chars.next()?.1 {
                'n' => value.push('\n'),
                escaped @ ('"' | '\\') => value.push(escaped),
                other => value.extend(['\\', other]),
            },
            c if (c == '"' || (!is_straight && QUOTES.contains(&c))) && after.starts_with(']') => {
                let name = fold(&text[1..open]).replace("variante", "variant");
                return Some((name, value, text.len() - after.len() + 1));
            }
            c => value.push(c),
        }
    }
    None
}

/// The move in a word, without its number, its capture (`+3`) and its remarks (`!?`); `None` for a result.
fn bare_move(word: &str) -> Option<&str> {
    let numbered = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let word =
        if numbered.starts_with(['.', '…']) { numbered.trim_start_matches(['.', '…']) } else { word };
    let is_result =
        word.contains(['-', '–']) && word.chars().all(|c| c.is_ascii_digit() || "-–/½".contains(c));
    let mv = word.split(['+', '!', '?', '$', '*']).next()?;
    (!is_result && !mv.is_empty()).then_some(mv)
}
