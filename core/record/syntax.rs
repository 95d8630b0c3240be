//! A record's text cut into games, and each game into tags and tokens.

use crate::play::Mark;
use crate::source::Source;
use crate::text::{Location, Message, Problem, Result, fold, msg};

pub struct Tag {
    pub written_name: String,
    /// Folded.
    pub name: String,
    pub value: String,
    pub at: usize,
}

/// What follows the tags. Each `at` is the byte at which something starts.
pub enum Token<'a> {
    /// One move or several, without their number.
    Moves {
        text: &'a str,
        at: usize,
    },
    Mark(Mark),
    Comment(String),
    /// The start of a variation, with the index of its `Close` and all its text.
    Open {
        close: usize,
        text: &'a str,
        at: usize,
    },
    Close,
}

#[derive(Default)]
pub struct Parsed<'a> {
    pub tags: Vec<Tag>,
    pub tokens: Vec<Token<'a>>,
    /// The result that follows the moves.
    pub result: Option<&'a str>,
    /// Where the next game of the file starts.
    pub next: Option<usize>,
}

impl Parsed<'_> {
    pub fn has_moves(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token, Token::Moves { .. }))
    }
}

pub fn location(source: &Source, at: usize) -> Location {
    let before = &source.text[..at];
    let line = before.rsplit('\n').next().unwrap_or_default();
    source.location(before.matches('\n').count() + 1, line.chars().count() + 1)
}

/// A comment ends at the first `}`, so one that holds this sign is written with HTML's escape for it.
pub fn escape_comment(comment: &str) -> String {
    comment.replace("&#", "&#38;#").replace('}', "&#125;")
}

fn unescape_comment(written: &str) -> String {
    written.replace("&#125;", "}").replace("&#38;#", "&#")
}

/// The game that starts at that byte.
pub fn parse(source: &Source, start: usize) -> Result<Parsed<'_>> {
    let (text, mut parsed) = (source.text.as_str(), Parsed::default());
    let fail = |message: Message, at| Problem::from(message).at(location(source, at));
    // The token and the byte at which each variation that is still open began.
    let mut variations: Vec<(usize, usize)> = Vec::new();
    let mut first_move = None;
    // A move's number or a result tells a game's moves from text that strayed among its tags.
    let mut is_numbered = false;
    let mut rest = text[start..].trim_start();
    while let Some(first) = rest.chars().next() {
        let at = text.len() - rest.len();
        let length = match first {
            '[' if first_move.is_some() || parsed.result.is_some() => {
                let is_new = |(tag, _): (Tag, _)| parsed.tags.iter().all(|known| known.name != tag.name);
                if let Some(stray) = first_move.filter(|_| !is_numbered && tag(rest, at).is_some_and(is_new))
                {
                    return Err(fail(msg!("record-stray-text"), stray));
                }
                parsed.next = Some(at);
                break;
            }
            '[' => {
                let (tag, length) = tag(rest, at).ok_or_else(|| fail(msg!("record-bad-tag"), at))?;
                parsed.tags.push(tag);
                if let Some(index) = start_of_second_game(&parsed.tags, text) {
                    parsed.next = Some(parsed.tags[index].at);
                    parsed.tags.truncate(index);
                    break;
                }
                length
            }
            '{' => {
                let end = rest.find('}').ok_or_else(|| fail(msg!("record-unclosed", mark = first), at))?;
                parsed.tokens.push(Token::Comment(unescape_comment(&rest[1..end])));
                end + 1
            }
            ';' | '%' | '#' => {
                let end = rest.find('\n').unwrap_or(rest.len());
                // In PGN, a line that starts with `%` is for programs, not for readers.
                parsed.tokens.extend((first != '%').then(|| Token::Comment(rest[1..end].to_owned())));
                end
            }
            '(' => {
                variations.push((parsed.tokens.len(), at));
                // It is replaced when the variation ends.
                parsed.tokens.push(Token::Close);
                1
            }
            ')' => {
                let (open, began) = variations.pop().ok_or_else(|| fail(msg!("record-unopened"), at))?;
                parsed.tokens[open] =
                    Token::Open { close: parsed.tokens.len(), text: &text[began..=at], at: began };
                parsed.tokens.push(Token::Close);
                1
            }
            '1' if rest.starts_with("1.") && parsed.result.is_some() && variations.is_empty() => {
                parsed.next = Some(at);
                break;
            }
            _ => {
                let length =
                    rest.find(|c: char| c.is_whitespace() || "{();".contains(c)).unwrap_or(rest.len());
                let word = without_number(&rest[..length]);
                is_numbered |= rest.starts_with("1.") || ["*", "1-0", "0-1"].contains(&word);
                if is_result(word) {
                    parsed.result = Some(word).filter(|_| variations.is_empty()).or(parsed.result);
                } else {
                    let (moves, marks) =
                        word.split_at(word.find(['+', '!', '?', '$', '*']).unwrap_or(word.len()));
                    let at = at + length - word.len();
                    first_move = first_move.or((!moves.is_empty() && variations.is_empty()).then_some(at));
                    parsed.tokens.extend((!moves.is_empty()).then_some(Token::Moves { text: moves, at }));
                    parsed.tokens.extend(read_marks(marks).map(Token::Mark));
                }
                length
            }
        };
        rest = rest[length..].trim_start();
    }
    variations.pop().map_or(Ok(parsed), |(_, at)| Err(fail(msg!("record-unclosed", mark = '('), at)))
}

/// After a game that has neither moves nor a result, only a repeated tag shows that another has begun: at the last
/// blank line, or at another `Event`. Returns the index of its first tag.
fn start_of_second_game(tags: &[Tag], text: &str) -> Option<usize> {
    /// No game has this many, and looking further would take long in a file that holds nothing but tags.
    const MOST_TAGS: usize = 200;
    let (last, earlier) = tags.split_last().filter(|_| tags.len() < MOST_TAGS)?;
    let first_use = earlier.iter().position(|tag| tag.name == last.name)?;
    let follows_blank = |&index: &usize| text[tags[index - 1].at..tags[index].at].matches('\n').count() > 1;
    (first_use + 1..tags.len())
        .rfind(follows_blank)
        .or((last.name == "event" && last.value != tags[first_use].value).then_some(earlier.len()))
}

/// The `[Name "value"]` that `text` starts with, and its length.
fn tag(text: &str, at: usize) -> Option<(Tag, usize)> {
    const QUOTES: [char; 5] = ['"', '“', '”', '«', '»'];
    let open = text.find(|c| QUOTES.contains(&c) || c == '\n').filter(|&at| !text[at..].starts_with('\n'))?;
    let mut chars = text[open..].char_indices();
    let is_straight = chars.next()?.1 == '"';
    let mut value = String::new();
    while let Some((offset, c)) = chars.next() {
        let after = text[open + offset + c.len_utf8()..].trim_start_matches([' ', '\t', '\u{a0}']);
        match c {
            '\n' => return None,
            '\\' => match chars.next()?.1 {
                'n' => value.push('\n'),
                escaped @ ('"' | '\\') => value.push(escaped),
                other => value.extend(['\\', other]),
            },
            c if (c == '"' || (!is_straight && QUOTES.contains(&c))) && after.starts_with(']') => {
                let written_name = text[1..open].trim().to_owned();
                let name = fold(&written_name).replace("variante", "variant");
                return Some((Tag { written_name, name, value, at }, text.len() - after.len() + 1));
            }
            c => value.push(c),
        }
    }
    None
}

/// A word without the `12.` or `12...` that it starts with.
fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(['.', '…']) { rest.trim_start_matches(['.', '…']) } else { word }
}

/// `*`, `1-0`, `1/2-1/2`, or a score such as `25-23`.
pub fn is_result(word: &str) -> bool {
    word == "*"
        // `3-` is a move.
        || (word.trim_end_matches(['-', '–']).contains(['-', '–']) && word.chars().all(|c| c.is_ascii_digit() || "-–/½".contains(c)))
}

/// The marks in what follows a move, such as `+3!?$14`.
fn read_marks(suffix: &str) -> impl Iterator<Item = Mark> {
    let signs: String = suffix.chars().filter(|c| "!?".contains(*c)).take(2).collect();
    let numbered = suffix.split('$').skip(1).filter_map(|number| number.parse().ok().map(Mark));
    Mark::read(&signs).into_iter().chain(numbered)
}
