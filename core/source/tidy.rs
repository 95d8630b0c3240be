//! Turns YAML as people type it into YAML as the parser wants it, line for line.
//!
//! Sentences are the difficulty: `say: Attention : ici` is not valid YAML, and `- Attention : ici` is a map.
//! So the values of the keys that hold prose or code are put in quotes, whole.

use std::collections::HashSet;

use super::Source;
use crate::text::{Problem, Result, Severity, fold, msg};

/// What a value is.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Data,
    Prose,
    /// Rhai: like prose, but its line ends matter.
    Code,
}

impl Content {
    fn of_key(name: &str, parent: Option<&str>) -> Content {
        match (name, parent) {
            ("script", _) | (_, Some("hooks")) => Content::Code,
            ("name" | "about" | "title" | "say" | "then" | "fr" | "en" | "hints" | "options", _) => {
                Content::Prose
            }
            (_, Some("wrong" | "notes")) => Content::Prose,
            _ => Content::Data,
        }
    }
}

const QUOTE_PAIRS: [(char, char); 4] = [('“', '”'), ('‘', '’'), ('„', '“'), ('\'', '\'')];

pub struct Tidied {
    pub text: String,
    pub warnings: Vec<Problem>,
}

/// A key whose value is on the lines below.
struct Parent {
    indent: usize,
    name: String,
    content: Content,
}

/// What the lines indented under the last value are.
#[derive(Clone, Copy, PartialEq)]
enum Continuation {
    /// Block scalars, quoted strings and the like, left as they are.
    Verbatim,
    /// More of a list or a map between brackets.
    Flow,
    /// More of a text, or of code, that has been put in quotes.
    Quoted(Content),
}

struct Tidier<'a> {
    source: &'a Source,
    lines: Vec<String>,
    warnings: Vec<Problem>,
    parents: Vec<Parent>,
    /// The open value, and the indentation that its further lines must exceed.
    open: Option<(Continuation, Option<usize>)>,
    /// The last line of the open prose, which holds its closing quote.
    prose_end: usize,
    /// The names that the file has both as `&name` and as `*name`.
    anchors: HashSet<&'a str>,
}

pub fn tidy(source: &Source, tab_width: usize) -> Result<Tidied> {
    let mut tidier = Tidier {
        source,
        lines: Vec::new(),
        warnings: Vec::new(),
        parents: Vec::new(),
        open: None,
        prose_end: 0,
        anchors: anchors(&source.text),
    };
    for line in source.text.lines() {
        let body = line.trim_start();
        let blanks = line[..line.len() - body.len()].chars();
        let indent =
            blanks.fold(0, |at, blank| if blank == '\t' { at + tab_width - at % tab_width } else { at + 1 });
        let tidied = if body.is_empty() {
            String::new()
        } else {
            " ".repeat(indent) + tidier.line(indent, body.trim_end())?.as_str()
        };
        tidier.lines.push(tidied);
    }
    Ok(Tidied { text: tidier.lines.join("\n") + "\n", warnings: tidier.warnings })
}

impl Tidier<'_> {
    fn line(&mut self, mut indent: usize, mut body: &str) -> Result<String> {
        match self.open.filter(|&(_, above)| Some(indent) > above) {
            Some((Continuation::Verbatim, _)) => return Ok(body.to_owned()),
            Some((Continuation::Flow, _)) => return Ok(self.quote_ampersands(body)),
            Some((Continuation::Quoted(content), _))
                if !body.starts_with("# ") && !is_misplaced_key(body) =>
            {
                let last = &mut self.lines[self.prose_end];
                last.pop();
                last.push_str(if content == Content::Code { "\\n\\" } else { "" });
                return Ok(self.prose(body, content)?[1..].to_owned());
            }
            // What is left of copying an example from a web page.
            _ if body.starts_with("```") => return Ok(String::new()),
            _ if body.starts_with('#') || body == "---" => return Ok(body.to_owned()),
            _ => self.open = None,
        }

        let mut tidied = String::new();
        // A list may be as far left as its key.
        let is_item = item(body).is_some();
        self.parents.retain(|parent| parent.indent < indent || (is_item && parent.indent == indent));
        let mut above = self.parents.last().map(|parent| parent.indent);
        while let Some((width, rest)) = item(body) {
            tidied += &format!("{:width$}", "-");
            (above, indent, body) = (Some(indent), indent + width, rest);
        }

        let parent = self.parents.last();
        let mut content = parent.map_or(Content::Data, |parent| parent.content);
        if let Some((key, value)) = entry(body, content != Content::Data) {
            let name = fold(key);
            content = Content::of_key(&name, parent.map(|parent| parent.name.as_str()));
            tidied += &format!("{}: ", straighten(key));
            (above, body) = (Some(indent), value);
            if value.is_empty()
                || (value.starts_with('#') && content == Content::Data)
                || value.starts_with("# ")
            {
                self.parents.push(Parent { indent, name, content });
                return Ok(tidied + value);
            }
            if content == Content::Prose && splits_a_sentence(value) {
                self.warn(msg!("yaml-comma-splits").into(), value);
            }
        }
        if body.is_empty() {
            return Ok(tidied);
        }
        Ok(tidied + self.value(body, content, above)?.as_str())
    }

    fn value(&mut self, value: &str, content: Content, above: Option<usize>) -> Result<String> {
        let is_data = content == Content::Data;
        let goes_on = !is_data || value.starts_with(['|', '>']) || is_unclosed(value);
        let continuation =
            if value.starts_with(['[', '{']) { Continuation::Flow } else { Continuation::Verbatim };
        self.open = goes_on.then_some((continuation, above));
        if let Some(inner) = unquote(value, !is_data) {
            return Ok(quote(inner));
        }
        // `[pit]` and `{ … }` are Rhai as well as YAML, and only one of the two is a hook.
        let is_bracketed_code = content == Content::Code && value.starts_with(['[', '{']);
        if !is_data && (is_bracketed_code || !(is_yaml_syntax(value) || self.is_anchor_or_alias(value))) {
            self.open = Some((Continuation::Quoted(content), above));
            return self.prose(value, content);
        }
        Ok(match value.chars().next() {
            // Folded into one line, code would end at its first `//`.
            Some('>') if content == Content::Code => value.replacen('>', "|", 1),
            Some('"' | '\'') => value.to_owned(),
            Some('{') => self.quote_ampersands(&quote_positions(&straighten(value))),
            Some('[') => self.quote_ampersands(&straighten(value)),
            _ => straighten(value),
        })
    }

    fn is_anchor_or_alias(&self, value: &str) -> bool {
        let (name, rest) = split_name(value.strip_prefix(['&', '*']).unwrap_or_default());
        self.anchors.contains(name) && (value.starts_with('&') || ends_here(rest))
    }

    /// Quotes the texts between brackets that start like an anchor, and would lose their first word.
    fn quote_ampersands(&self, mut flow: &str) -> String {
        let mut quoted = String::new();
        while !flow.is_empty() {
            let (piece, rest) = flow.split_at(flow_piece(flow));
            let text = piece.trim();
            let is_text = text.strip_prefix('&').map(split_name).is_some_and(|(name, words)| {
                let names_a_value =
                    words.trim_start().starts_with(['"', '\'']) || rest.starts_with(['[', '{']);
                !self.anchors.contains(name) && !names_a_value
            });
            quoted.push_str(&if is_text { piece.replacen(text, &quote(text), 1) } else { piece.to_owned() });
            let (sign, rest) = rest.split_at(rest.len().min(1));
            quoted.push_str(sign);
            flow = rest;
        }
        quoted
    }

    /// Quotes a line of prose. YAML would end it at ` #`, which may or may not be what its author meant.
    fn prose(&mut self, mut text: &str, content: Content) -> Result<String> {
        let is_cut =
            |at: usize| (at == 0 || text[..at].ends_with([' ', '\t'])) && !text[at..].starts_with("#{");
        if let Some(cut) = text.match_indices('#').map(|(at, _)| at).find(|&at| is_cut(at)) {
            let (kept, comment) = text.split_at(cut);
            let problem = Problem::from(msg!("yaml-cut-text", comment = crate::text::excerpt(comment)));
            if !comment.starts_with("# ") {
                return Err(self.place(problem, comment));
            }
            self.warn(problem, comment);
            text = kept.trim_end();
        }
        self.prose_end = self.lines.len();
        Ok(if content == Content::Code {
            format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
        } else {
            quote(text)
        })
    }

    fn warn(&mut self, problem: Problem, tail: &str) {
        const MOST: usize = 20;
        if self.warnings.len() < MOST {
            self.warnings.push(self.place(problem, tail).with_severity(Severity::Warning));
        }
    }

    /// Places a problem on the current line, where its `tail` begins.
    fn place(&self, problem: Problem, tail: &str) -> Problem {
        let mut location = self.source.location(self.lines.len() + 1, 1);
        location.column += location.quote.trim_end().chars().count().saturating_sub(tail.chars().count());
        problem.at(location)
    }
}

/// A line such as `mark: [F]` under a text is a key indented too far, not more of the text.
fn is_misplaced_key(body: &str) -> bool {
    body.split_once(": ")
        .is_some_and(|(key, _)| key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_'))
}

/// Quotes the positions in a flow map, which their commas would split.
fn quote_positions(map: &str) -> String {
    let found = ["position: ", "from: "].into_iter().filter_map(|key| Some(map.find(key)? + key.len())).min();
    let Some((head, rest)) = found.filter(|_| map.len() < 1000).map(|at| map.split_at(at)) else {
        return map.to_owned();
    };
    let next_key = rest.find(':').and_then(|colon| rest[..colon].rfind(','));
    let (value, tail) = rest.split_at(next_key.into_iter().chain(rest.find('}')).min().unwrap_or(0));
    let is_split = value.contains(',') && value.contains('/') && !value.contains(['"', '\'']);
    format!("{head}{}{}", if is_split { quote(value) } else { value.to_owned() }, quote_positions(tail))
}

/// The length of the key or the value that `flow` starts with: up to the next sign of YAML outside its quotes.
fn flow_piece(flow: &str) -> usize {
    let opening = flow.trim_start().chars().next().filter(|c| "\"'".contains(*c));
    let (mut in_string, mut escaped) = (false, false);
    let ends = |&(at, c): &(usize, char)| {
        in_string ^= Some(c) == opening && !escaped;
        escaped = opening == Some('"') && c == '\\' && !escaped;
        !in_string && ("[]{},".contains(c) || flow[at..].starts_with(": "))
    };
    flow.char_indices().find(ends).map_or(flow.len(), |(at, _)| at)
}

/// The width of a list item's dash with its spaces, and what follows.
fn item(body: &str) -> Option<(usize, &str)> {
    let rest = body
        .strip_prefix(['-', '–', '•'])
        .filter(|rest| rest.chars().next().is_none_or(char::is_whitespace))?;
    let text = rest.trim_start();
    Some((1 + rest.chars().count() - text.chars().count(), text))
}

/// Splits `key : value`. Among prose, only a language is a key.
fn entry(body: &str, among_prose: bool) -> Option<(&str, &str)> {
    let (key, value) = body.split_once([':', '：'])?;
    let key = key.trim_end();
    let bare = key.trim_matches(['"', '\'', '“', '”']);
    let is_word = !bare.is_empty() && bare.chars().all(|c| c.is_alphanumeric() || "_-, ".contains(c));
    let is_language = ["fr", "en"].contains(&fold(bare).as_str())
        || (bare.len() == 2 && body[key.len()..].starts_with(':'));
    let quotes_match = body.starts_with(bare) == key.ends_with(bare);
    (is_word && quotes_match && (!among_prose || is_language)).then(|| (key, value.trim_start()))
}

/// Whether a value opens a flow collection that goes on over the next lines.
fn is_unclosed(value: &str) -> bool {
    value.starts_with(['[', '{']) && value.matches(['[', '{']).count() > value.matches([']', '}']).count()
}

/// An anchor is of no use without an alias, so a lone `&co` or `*co` can only be the start of a sentence.
fn anchors(text: &str) -> HashSet<&str> {
    let after =
        |sign| text.split(sign).skip(1).map(|rest| split_name(rest).0).filter(|name| !name.is_empty());
    let aliases: HashSet<&str> = after('*').collect();
    after('&').filter(|name| aliases.contains(name)).collect()
}

/// The name of an anchor that `text` starts with, and the rest.
fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).unwrap_or(text.len()))
}

/// Whether nothing but a comment is left of a line.
fn ends_here(rest: &str) -> bool {
    rest.is_empty() || rest.trim_start().starts_with('#')
}

/// Whether a value is written with YAML's own means, rather than being a sentence that starts like them.
fn is_yaml_syntax(value: &str) -> bool {
    let mut chars = value.chars();
    let (first, rest) = (chars.next(), chars.as_str());
    match first {
        Some('|' | '>') => {
            ends_here(rest.trim_start_matches(['+', '-']).trim_start_matches(|c: char| c.is_ascii_digit()))
        }
        Some('[') => rest.rfind(']').is_none_or(|end| ends_here(&rest[end + 1..])),
        Some('{') => rest.rfind('}').is_none_or(|end| ends_here(&rest[end + 1..])),
        Some('"') => rest
            .replace("\\\\", "")
            .replace("\\\"", "")
            .split_once('"')
            .is_none_or(|(_, rest)| ends_here(rest)),
        Some('\'') => rest.replace("''", "").split_once('\'').is_none_or(|(_, rest)| ends_here(rest)),
        _ => false,
    }
}

/// The inside of a value between quotes that YAML does not know, or that hold a lone apostrophe.
fn unquote(value: &str, is_prose: bool) -> Option<&str> {
    let guillemets = (!is_prose).then_some(('«', '»'));
    let inside = |(open, close)| value.strip_prefix(open)?.strip_suffix(close);
    let inner = QUOTE_PAIRS.into_iter().chain(guillemets).find_map(inside)?;
    let two_quotations = inner.contains('”') && inner.find('”') < inner.find('“');
    (!is_yaml_syntax(value) && !two_quotations).then(|| inner.trim())
}

fn quote(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

/// Plain spaces and straight quotes, outside the strings of a key or a flow collection.
fn straighten(text: &str) -> String {
    let mut in_string = false;
    let straight = |c| {
        in_string ^= c == '"';
        match c {
            '“' | '”' if !in_string => '"',
            '\u{a0}' | '\u{202f}' | '\t' if !in_string => ' ',
            c => c,
        }
    };
    text.chars().map(straight).collect()
}

/// Whether a flow list starts a sentence with a capital, and goes on with it after a comma.
fn splits_a_sentence(value: &str) -> bool {
    let goes_on = |piece: &str| piece.trim_start().starts_with(char::is_lowercase);
    let list =
        value.strip_prefix('[').filter(|list| list.starts_with(char::is_uppercase) && list.ends_with(']'));
    list.is_some_and(|list| !list.contains('"') && list.split(',').skip(1).any(goes_on))
}
