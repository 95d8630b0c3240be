//! Recognising the small pieces of a line: signs, keys, quotes and comments.

use std::collections::HashSet;

use super::Content;
use crate::text::fold;

/// What follows one of `signs`, if the text starts with it and a blank or the end comes next.
pub fn after_sign<'a>(text: &'a str, signs: &[&str]) -> Option<&'a str> {
    let rest = signs.iter().find_map(|sign| text.strip_prefix(sign))?;
    rest.chars().next().is_none_or(char::is_whitespace).then_some(rest)
}

/// Whether nothing but a comment is left of a line.
pub fn ends_here(rest: &str) -> bool {
    rest.trim_start().chars().next().is_none_or(|c| c == '#')
}

/// Where the comment starts in a line of unquoted text. `#{` starts a map in Rhai.
pub fn comment_start(line: &str) -> Option<usize> {
    let starts =
        |&at: &usize| (at == 0 || line[..at].ends_with([' ', '\t'])) && !line[at..].starts_with("#{");
    line.match_indices('#').map(|(at, _)| at).find(starts)
}

pub fn is_null(word: &str) -> bool {
    ["null", "Null", "NULL", "~"].contains(&word)
}

pub fn is_standard_tag(word: &str) -> bool {
    ["!!str", "!!int", "!!float", "!!bool", "!!null", "!!seq", "!!map"].contains(&word)
        || word.starts_with("!<tag:")
}

pub fn is_language(word: &str) -> bool {
    ["fr", "en"].contains(&fold(word.trim().trim_matches(['"', '\''])).as_str())
}

/// An anchor is of no use without an alias, so a lone `&co` or `*co` can only be the start of a sentence.
pub fn anchors(text: &str) -> HashSet<&str> {
    fn name(text: &str) -> Option<&str> {
        text.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).next().filter(|name| !name.is_empty())
    }
    let aliases: HashSet<&str> = text.split('*').skip(1).filter_map(name).collect();
    text.split('&').skip(1).filter_map(name).filter(|name| aliases.contains(name)).collect()
}

/// A key at the start of a line.
pub struct Key<'a> {
    /// Without its quotes.
    pub name: &'a str,
    /// As the parser wants it.
    pub spelling: String,
    /// The bytes typed, up to and including the colon.
    pub length: usize,
}

/// The key that a line starts with. Among prose only a language is one, and in code nothing is.
pub fn key(line: &str, among: Content, is_answer: bool) -> Option<Key<'_>> {
    let colon = match quoted_length(line) {
        Some(length) => Some(line.len() - line[length..].trim_start().len()),
        None if line.starts_with(['[', '{', '|', '>', '#', '"', '\'']) => None,
        None => plain_key_end(line, is_answer),
    }?;
    let sign = line[colon..].chars().next().filter(|c| [':', '：'].contains(c))?;
    let typed = line[..colon].trim_end();
    let (name, spelling) = match unquote(typed, true) {
        _ if typed.starts_with(['"', '\'']) => (&typed[1..typed.len() - 1], typed.to_owned()),
        Some(name) => (name, quote(name)),
        // An alias needs a space before its colon.
        None if typed.starts_with('*') => (typed, format!("{typed} ")),
        None => (typed, with_plain_spaces(typed)),
    };
    // Any other language is let through, to be reported as unknown.
    let is_like_a_language = name.len() == 2 && typed.len() == colon && name.chars().all(char::is_alphabetic);
    let is_key = match among {
        Content::Data => true,
        Content::Prose => is_language(name) || is_like_a_language,
        Content::Code => false,
    };
    is_key.then(|| Key { name, spelling, length: colon + sign.len_utf8() })
}

/// The colon after an unquoted key. YAML wants a blank after it, which a key that is a word can do without.
fn plain_key_end(line: &str, is_answer: bool) -> Option<usize> {
    let line = &line[..comment_start(line).unwrap_or(line.len())];
    let mut colons = line.match_indices(':').map(|(at, _)| at);
    let strict = colons.find(|&at| after_sign(&line[at..], &[":"]).is_some());
    let (word, after) = line.split_once([':', '：'])?;
    let bare = word.trim_end().trim_matches(['“', '”']);
    let is_made_of =
        |signs: &str| !bare.is_empty() && bare.chars().all(|c| c.is_alphanumeric() || signs.contains(c));
    // Neither `10:30` nor `C:\` starts with a key, but a wrong answer may be a number or several moves.
    let is_word = bare.starts_with(char::is_alphabetic) && is_made_of("_-");
    let is_lenient =
        !after.starts_with(['/', '\\']) && (is_word || (is_answer && strict.is_none() && is_made_of("_-, ")));
    if is_lenient { Some(word.len()) } else { strict }
}

/// A line such as `mark: [F]` under a text is a key indented too far, not more of the text.
pub fn is_misplaced_key(body: &str) -> bool {
    body.split_once(": ")
        .is_some_and(|(key, _)| key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_'))
}

/// The length of the string in straight quotes that `text` starts with, if it is closed.
pub fn quoted_length(text: &str) -> Option<usize> {
    let mut bytes = text.bytes().enumerate().peekable();
    let (_, mark) = bytes.next().filter(|(_, byte)| b"\"'".contains(byte))?;
    loop {
        match (mark, bytes.next()?) {
            (b'"', (_, b'\\')) => drop(bytes.next()),
            (b'\'', (_, b'\'')) if bytes.next_if(|&(_, byte)| byte == b'\'').is_some() => {}
            (_, (at, byte)) if byte == mark => return Some(at + 1),
            _ => {}
        }
    }
}

/// The inside of a value between a word processor's quotes, or between straight ones that hold a lone apostrophe.
/// A sentence keeps its guillemets, and so does one that only starts and ends with a quotation.
pub fn unquote(value: &str, is_data: bool) -> Option<&str> {
    const ANYWHERE: [(char, char); 4] = [('“', '”'), ('‘', '’'), ('„', '“'), ('\'', '\'')];
    const IN_DATA: [(char, char); 4] = [('«', '»'), ('”', '”'), ('“', '“'), ('“', '"')];
    ANYWHERE.into_iter().chain(IN_DATA.into_iter().filter(|_| is_data)).find_map(|(open, close)| {
        let inner = value.strip_prefix(open)?.strip_suffix(close)?;
        let reopened = if open == '\'' { inner.find(" '") } else { inner.find(open) };
        let is_two_quotations = reopened.is_some_and(|at| inner[..at].contains(close));
        (!is_two_quotations).then(|| inner.trim())
    })
}

pub fn quote(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

pub fn with_plain_spaces(text: &str) -> String {
    text.replace(['\u{a0}', '\u{202f}', '\t'], " ")
}

/// Whether a flow list starts a sentence with a capital, and goes on with it after a comma.
pub fn splits_a_sentence(value: &str) -> bool {
    let goes_on = |piece: &str| piece.trim_start().starts_with(char::is_lowercase);
    let list =
        value.strip_prefix('[').filter(|list| list.starts_with(char::is_uppercase) && list.ends_with(']'));
    list.is_some_and(|list| !list.contains('"') && list.split(',').skip(1).any(goes_on))
}
