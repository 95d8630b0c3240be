//! Making a YAML file hold other data, and changing no more of its text than that takes.
//!
//! The lines of a block are cut into its entries or items, which come in the same order as in the parsed data. Those whose
//! data is the same are copied, and the others are patched in their turn or written anew. No comment is ever dropped.

use serde_json::{Map, Value as Json};

use super::node::Data;
use super::yaml::parse;
use super::{Node, Source, to_yaml};
use crate::text::{Lang, Result, fold, msg};

impl Node {
    /// The value as plain data, with its keys as they were typed.
    pub fn to_json(&self) -> Json {
        match &self.data {
            Data::Empty => Json::Null,
            Data::Scalar(text) => scalar(text),
            Data::List(items) => items.iter().map(Node::to_json).collect(),
            Data::Map(entries) => entries
                .iter()
                .map(|(key, value)| (key.scalar().unwrap_or_default(), value.to_json()))
                .collect(),
        }
    }
}

/// A file keeps no difference between `4` and `"4"`, so both are the number.
fn scalar(text: &str) -> Json {
    let is_literal = |value: &Json| (value.is_i64() || value.is_boolean()) && *text == format!("{value}");
    serde_json::from_str(text).ok().filter(is_literal).unwrap_or_else(|| text.into())
}

/// The data as it would be read back.
fn normalised(value: &Json) -> Json {
    match value {
        Json::String(text) => scalar(text),
        Json::Array(items) => items.iter().map(normalised).collect(),
        Json::Object(map) => map.iter().map(|(key, value)| (key, normalised(value))).collect(),
        other => other.clone(),
    }
}

/// A map's values by their keys, however those were spelt.
pub trait Entries {
    /// `None` also for a key that was left blank.
    fn field(&self, name: &str) -> Option<&Json>;

    /// Sets a key. A new one goes after those that `order` lists before it, or last if `order` does not list it.
    fn put(&mut self, name: &str, value: Json, order: &[&str]);

    fn remove_field(&mut self, name: &str) -> Option<Json>;
}

fn spelling(map: &Json, name: &str) -> Option<String> {
    map.as_object()?.keys().find(|key| fold(key) == name).cloned()
}

impl Entries for Json {
    fn field(&self, name: &str) -> Option<&Json> {
        self.get(spelling(self, name)?).filter(|value| !value.is_null())
    }

    fn put(&mut self, name: &str, value: Json, order: &[&str]) {
        let key = spelling(self, name);
        let mut map = if let Json::Object(map) = self.take() { map } else { Map::new() };
        match (key, order.iter().position(|key| *key == name)) {
            (None, Some(rank)) => {
                let last = map.keys().rposition(|key| order[..rank].contains(&fold(key).as_str()));
                map.shift_insert(last.map_or(0, |last| last + 1), name.to_owned(), value)
            }
            (key, _) => map.insert(key.unwrap_or_else(|| name.to_owned()), value),
        };
        *self = Json::Object(map);
    }

    fn remove_field(&mut self, name: &str) -> Option<Json> {
        let key = spelling(self, name)?;
        self.as_object_mut()?.shift_remove(&key)
    }
}

/// A text with other words in one language. If it has the other language too, that is kept.
pub fn reworded(old: Option<&Json>, words: &str, lang: Lang) -> Json {
    match old.filter(|old| Lang::ALL.iter().all(|lang| old.field(lang.code()).is_some())).cloned() {
        Some(mut both) => {
            both.put(lang.code(), words.trim().into(), &[]);
            both
        }
        None => words.trim().into(),
    }
}

/// The text of `source`, changed to hold `wanted`.
///
/// Where its lines cannot be patched, as when it is all between braces or an alias depends on what changes, it is written
/// anew under its comments.
pub fn patch(source: &Source, wanted: &Json) -> Result<String> {
    let (root, tidied) = parse(source)?;
    let (old, wanted) = (root.to_json(), normalised(wanted));
    if old == wanted {
        return Ok(source.text.clone());
    }
    let (mut start, mut comments) = (0, tidied.comments.iter().peekable());
    let line = |text: &str| {
        let end = start + text.len();
        let comment =
            comments.next_if(|comment| comment.start < end).map(|comment| &source.text[comment.clone()]);
        start = end;
        Line { text: text.trim_end_matches('\n').to_owned(), comment }
    };
    let lines: Vec<Line> = source.text.split_inclusive('\n').map(line).collect();
    let in_place = block(&lines, &old, &wanted).map(|lines| lines.join("\n") + "\n");
    let anew =
        || comments_of(&lines, "").into_iter().chain([to_yaml(&wanted)]).collect::<Vec<_>>().join("\n");
    let holds_it = |text: &String| {
        parse(&Source::new(&source.name, text)).is_ok_and(|(root, _)| root.to_json() == wanted)
    };
    let patched = in_place.filter(holds_it).or_else(|| Some(anew()).filter(holds_it));
    patched.ok_or_else(|| msg!("draft-unwritable-text").into())
}

#[derive(Clone)]
struct Line<'a> {
    text: String,
    /// The comment that it ends with.
    comment: Option<&'a str>,
}

const DASHES: [char; 3] = ['-', '–', '•'];

impl Line<'_> {
    fn indent(&self) -> &str {
        &self.text[..self.text.len() - self.text.trim_start().len()]
    }

    /// What stands before the comment.
    fn content(&self) -> &str {
        self.text.strip_suffix(self.comment.unwrap_or_default()).unwrap_or(&self.text).trim()
    }

    fn holds_data(&self) -> bool {
        let is_marker = ["---", "...", "%", "```"].iter().any(|marker| self.text.starts_with(marker));
        !self.content().is_empty() && !is_marker
    }
}

/// An entry of a map, or an item of a list.
struct Part<'a> {
    /// The comments and blank lines above it.
    lead: &'a [Line<'a>],
    body: &'a [Line<'a>],
}

/// The parts of a block, and the comments after the last.
fn parts<'a>(lines: &'a [Line<'a>], is_list: bool) -> Option<(Vec<Part<'a>>, &'a [Line<'a>])> {
    let first = lines.iter().find(|line| line.holds_data())?;
    let starts_part = |line: &Line| {
        line.holds_data()
            && line.indent().chars().count() <= first.indent().chars().count()
            && line.content().starts_with(DASHES) == is_list
    };
    if !starts_part(first) || first.content().starts_with(['{', '[']) {
        return None;
    }
    let (mut parts, mut rest) = (Vec::new(), lines);
    while let Some(head) = rest.iter().position(starts_part) {
        let next = rest[head + 1..].iter().position(starts_part).map_or(rest.len(), |at| head + 1 + at);
        let end = rest[..next].iter().rposition(Line::holds_data)? + 1;
        parts.push(Part { lead: &rest[..head], body: &rest[head..end] });
        rest = &rest[end..];
    }
    Some((parts, rest))
}

fn copy(lines: &[Line]) -> Vec<String> {
    lines.iter().map(|line| line.text.clone()).collect()
}

fn comments_of(lines: &[Line], indent: &str) -> Vec<String> {
    lines.iter().filter_map(|line| Some(format!("{indent}{}", line.comment?))).collect()
}

/// The lines that hold `value`, in place of `old` ones. Their comments go above, but for one at the end of the first.
fn rewritten(old: &[Line], value: &Json, indent: &str) -> Vec<String> {
    let mut new: Vec<String> = textwrap::indent(&to_yaml(value), indent).lines().map(str::to_owned).collect();
    match (old, &mut new[..]) {
        ([Line { comment: Some(comment), .. }], [line]) => {
            *line = format!("{line} {comment}");
            new
        }
        _ => [comments_of(old, indent), new].concat(),
    }
}

/// `None` if the lines are not a block that can be patched.
fn block(lines: &[Line], old: &Json, new: &Json) -> Option<Vec<String>> {
    let (parts, tail) = parts(lines, old.is_array())?;
    let patched = match (old, new) {
        (Json::Object(old), Json::Object(new)) if old.len() == parts.len() && !new.is_empty() => {
            map(&parts, old, new)
        }
        (Json::Array(old), Json::Array(new)) if old.len() == parts.len() && !new.is_empty() => {
            list(&parts, old, new)
        }
        _ => return None,
    };
    Some([patched, copy(tail)].concat())
}

fn map(parts: &[Part], old: &Map<String, Json>, new: &Map<String, Json>) -> Vec<String> {
    let indent = parts[0].body[0].indent();
    let old: Vec<(&String, &Json)> = old.iter().collect();
    // What heads the block stays there, whichever key comes first.
    let mut lines = copy(parts[0].lead);
    let lead = |index: usize| if index == 0 { &[] } else { parts[index].lead };
    let mut removed = (0..old.len()).filter(|&index| !new.contains_key(old[index].0)).peekable();
    let remains =
        |index: usize| [comments_of(lead(index), indent), comments_of(parts[index].body, indent)].concat();
    for (key, value) in new {
        let entry = Json::from_iter([(key, value.clone())]);
        let Some(index) = old.iter().position(|(old, _)| *old == key) else {
            lines.extend(rewritten(&[], &entry, indent));
            continue;
        };
        lines.extend(std::iter::from_fn(|| removed.next_if(|&gone| gone < index)).flat_map(remains));
        lines.extend(copy(lead(index)));
        let (body, before) = (parts[index].body, old[index].1);
        let below = || {
            let (head, rest) = body.split_first().filter(|(head, _)| head.content().ends_with(':'))?;
            Some([vec![head.text.clone()], block(rest, before, value)?].concat())
        };
        lines.extend(if before == value {
            copy(body)
        } else {
            below().unwrap_or_else(|| rewritten(body, &entry, indent))
        });
    }
    lines.extend(removed.flat_map(remains));
    lines
}

/// For each new item, the old one that it comes from: an equal one, or else the next of those that are gone.
fn origins(old: &[Json], new: &[Json]) -> Vec<Option<usize>> {
    let stays = |index: usize| old.get(index).is_some() && old.get(index) == new.get(index);
    let mut free: Vec<usize> = (0..old.len()).filter(|&index| !stays(index)).collect();
    let equal = |(index, item): (usize, &Json)| match stays(index) {
        true => Some(index),
        false => free.iter().position(|&index| old[index] == *item).map(|at| free.remove(at)),
    };
    let equals: Vec<Option<usize>> = new.iter().enumerate().map(equal).collect();
    let mut free = free.into_iter();
    equals.into_iter().map(|origin| origin.or_else(|| free.next())).collect()
}

fn list(parts: &[Part], old: &[Json], new: &[Json]) -> Vec<String> {
    let (indent, origins) = (parts[0].body[0].indent(), origins(old, new));
    let is_blank = |line: &&Line| line.text.trim().is_empty();
    let is_spaced = parts[1..].iter().any(|part| part.lead.iter().any(|line| is_blank(&line)));
    let remains = |index: usize| match origins.contains(&Some(index)) {
        true => Vec::new(),
        false => {
            parts.get(index).map_or(Vec::new(), |part| comments_of(&[part.lead, part.body].concat(), indent))
        }
    };
    let mut lines = Vec::new();
    for (index, (value, &origin)) in new.iter().zip(&origins).enumerate() {
        let alone = Json::from_iter([value.clone()]);
        if is_spaced && index > 0 && origin.is_none_or(|origin| origin == 0) {
            lines.push(String::new());
        }
        lines.extend(remains(index));
        let Some(origin) = origin else {
            lines.extend(rewritten(&[], &alone, indent));
            continue;
        };
        let Part { lead, body } = parts[origin];
        let gap = if index == 0 && origin > 0 { lead.iter().take_while(is_blank).count() } else { 0 };
        lines.extend(copy(&lead[gap..]));
        lines.extend(match old[origin] == *value {
            true => copy(body),
            false => item(body, &old[origin], value).unwrap_or_else(|| rewritten(body, &alone, indent)),
        });
    }
    lines.extend((new.len()..old.len()).flat_map(remains));
    lines
}

/// An item that is a map is patched as one, with a blank in place of its dash.
fn item(body: &[Line], old: &Json, new: &Json) -> Option<Vec<String>> {
    let mut lines = body.to_vec();
    lines[0].text = lines[0].text.replacen(DASHES, " ", 1);
    let (indent, is_dash_alone) = (lines[0].indent().to_owned(), !lines[0].holds_data());
    let mut patched = block(&lines, old, new).filter(|_| old.is_object())?;
    if is_dash_alone {
        patched[0].clone_from(&body[0].text);
    } else {
        let first =
            patched.iter_mut().find(|line| !line.trim_start().starts_with('#') && !line.trim().is_empty())?;
        let dash: String = body[0].text.chars().take(indent.chars().count()).collect();
        *first = format!("{dash}{}", first.trim_start());
    }
    Some(patched)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn patched(text: &str, change: impl Fn(&mut Json)) -> String {
        let source = Source::new("file.yaml", text);
        let mut data = parse(&source).unwrap().0.to_json();
        change(&mut data);
        patch(&source, &data).unwrap()
    }

    const LESSON: &str = "# Head\nTitle :  Un : deux\nsteps:\n  # First\n  - position: start # here\n    say:\n      fr: |\n        # pas un commentaire\n      en: One\n\n  # Second\n  - {ask: legal}\n# End\n";

    #[test]
    fn only_what_changed_changes() {
        let differs = |change: fn(&mut Json), old: &str, new: &str| {
            assert!(LESSON.contains(old));
            assert_eq!(patched(LESSON, change), LESSON.replace(old, new));
        };
        differs(|data| data["steps"][0]["say"]["en"] = json!("Two: #2"), "en: One", "en: 'Two: #2'");
        differs(|data| data["steps"][0]["position"] = json!("x"), "start # here", "x # here");
        differs(|data| data.put("format", json!(1), &["format"]), "# Head\n", "# Head\nformat: 1\n");
        differs(|data| data["steps"][1]["ask"] = json!("score"), "{ask: legal}", "ask: score");
        differs(
            |data| drop(data["steps"][0].remove_field("position")),
            "  - position: start # here\n    say:",
            "    # here\n  - say:",
        );
        differs(
            |data| data["steps"].as_array_mut().unwrap().insert(1, json!({"say": "3"})),
            "en: One\n",
            "en: One\n\n  - say: 3\n",
        );
        differs(
            |data| drop(data["steps"].as_array_mut().unwrap().pop()),
            "\n  # Second\n  - {ask: legal}\n",
            "  # Second\n",
        );
    }

    #[test]
    fn an_item_moves_with_its_comments() {
        let swapped = patched("steps:\n# A\n- a: 1\n\n# B\n- b: 2\n", |data| {
            data["steps"].as_array_mut().unwrap().reverse()
        });
        assert_eq!(swapped, "steps:\n# B\n- b: 2\n\n# A\n- a: 1\n");
    }

    #[test]
    fn what_cannot_be_patched_is_written_anew_under_its_comments() {
        let change = |data: &mut Json| data["a"] = json!(3);
        assert_eq!(patched("{a: 1, # one\n b: [x]}", change), "# one\na: 3\nb:\n- x\n");
        assert_eq!(patched("a: &n 1 # one\nb: *n\n", change), "# one\na: 3\nb: 1\n");
    }
}
