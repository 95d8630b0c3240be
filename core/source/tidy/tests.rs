//! Outside the documented leniencies, a valid document means what a second parser, yaml-rust2, says that it means.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::{Value as Json, json};
use yaml_rust2::{Yaml, YamlLoader};

use crate::games::{Dice, Seed};
use crate::source::node::Data;
use crate::source::{Document, Node, Source, decode, to_yaml};

fn ours(text: &str) -> Result<Json, String> {
    fn convert(node: &Node) -> Json {
        match &node.data {
            Data::Empty => Json::Null,
            Data::Scalar(text) => json!(text),
            Data::List(items) => items.iter().map(convert).collect(),
            Data::Map(entries) => {
                entries.iter().map(|(key, value)| (key_text(convert(key)), convert(value))).collect()
            }
        }
    }
    let document = Document::parse(Source::new("test", text));
    document.map(|document| convert(&document.root)).map_err(|problem| problem.to_string())
}

/// With numbers and booleans as text, like ours. `None` if the document is not valid.
fn theirs(text: &str) -> Option<Json> {
    fn convert(yaml: &Yaml) -> Option<Json> {
        Some(match yaml {
            Yaml::Null => Json::Null,
            Yaml::String(text) | Yaml::Real(text) => json!(text),
            Yaml::Integer(number) => json!(number.to_string()),
            Yaml::Boolean(flag) => json!(flag.to_string()),
            Yaml::Array(items) => items.iter().map(convert).collect::<Option<_>>()?,
            Yaml::Hash(entries) => entries
                .iter()
                .map(|(key, value)| Some((key_text(convert(key)?), convert(value)?)))
                .collect::<Option<_>>()?,
            Yaml::Alias(_) | Yaml::BadValue => return None,
        })
    }
    convert(YamlLoader::load_from_str(text).ok()?.first()?)
}

fn key_text(key: Json) -> String {
    key.as_str().map_or_else(|| key.to_string(), str::to_owned)
}

/// Words that may start an unquoted text, and those that may only follow.
const FIRST_WORDS: [&str; 12] =
    ["Oui", "l'ami", "10:30", "2024", "null", "~", "true", "4 4 4 / 0 5", "été", "-x", "n°1", "«"];
const LATER_WORDS: [&str; 24] = [
    "a:b",
    "c#d",
    "\"dit\"",
    "'x'",
    "'",
    "\"",
    "‘A’",
    "“Grand”",
    "’",
    "&co",
    "*co",
    "!",
    "|",
    ">",
    "-",
    "–",
    "?",
    "%",
    "\\n",
    "@",
    "```",
    "---",
    "x\u{2028}y",
    "x\u{85}y",
];
/// Those that need quotes or a block, at least between brackets.
const SIGN_WORDS: [&str; 12] =
    ["[", "]", "{", "}", ",", "{ x }", "# c", "#3", " : ", "fr: x", "a\u{a0}!", "\t"];

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// A map with these keys.
    Map(&'static [(&'static str, Shape)]),
    List(&'static Shape),
    Word,
    Sentence,
    /// A sentence, or one for each language.
    Text,
    Code,
}

const STEP: Shape = Shape::Map(&[
    ("say", Shape::Text),
    ("hints", Shape::List(&Shape::Text)),
    ("mark", Shape::List(&Shape::Word)),
    ("goal", Shape::Map(&[("script", Shape::Code)])),
    (
        "wrong",
        Shape::Map(&[
            ("4 4 4 / 0 5 5", Shape::Text),
            ("10:30", Shape::Text),
            ("l'a", Shape::Text),
            ("A", Shape::Text),
        ]),
    ),
]);
const FILE: Shape = Shape::Map(&[
    ("name", Shape::Text),
    ("about", Shape::Text),
    ("extends", Shape::Word),
    ("rules", Shape::Map(&[("seeds", Shape::Word), ("grid", Shape::List(&Shape::List(&Shape::Word)))])),
    ("hooks", Shape::Map(&[("forbid", Shape::Code), ("again", Shape::Code)])),
    ("steps", Shape::List(&STEP)),
]);

/// Writes a random document in a random mix of YAML's styles. Not all are valid, and none uses a leniency.
struct Writer {
    dice: Dice,
    anchors: usize,
}

impl Writer {
    fn one_in(&mut self, count: u32) -> bool {
        self.dice.random_ratio(1, count)
    }

    fn pick(&mut self, words: &[&'static str]) -> &'static str {
        words.choose(&mut self.dice).unwrap()
    }

    fn document(&mut self) -> String {
        let start = self.pick(&["", "", "---", "%YAML 1.2\n---", "# c: \"d\n--- # e"]);
        let body = if self.one_in(5) { format!("\n{}", self.flow(FILE, 0)) } else { self.block(FILE, 0) };
        format!("{start}{body}\n{}", self.pick(&["", "", "...\n", "# l'a\n"]))
    }

    /// A line end, with what may come before the next line.
    fn line_break(&mut self, indent: usize) -> String {
        format!("{}\n{:indent$}", self.pick(&["", "", "", "", " ", "\n", " # it's [c", "\n# say: \""]), "")
    }

    /// A collection on the lines below.
    fn block(&mut self, shape: Shape, indent: usize) -> String {
        let mut text = String::new();
        for (key, inner) in self.children(shape) {
            text += &format!("\n{:indent$}", "");
            text += &match key {
                None => "-".to_owned(),
                Some(key) if self.one_in(20) => format!("? {key}\n{:indent$}:", ""),
                Some(key) => format!("{}{}:", self.key(key), self.pick(&["", "", " "])),
            };
            text += &self.value(inner, indent, key.is_some());
            text += self.pick(&["", "", "", "\n", "\n# say: \""]);
        }
        text
    }

    fn children(&mut self, shape: Shape) -> Vec<(Option<&'static str>, Shape)> {
        let mut children: Vec<_> = match shape {
            Shape::Map(keys) => keys.iter().map(|&(key, inner)| (Some(key), inner)).collect(),
            Shape::List(&inner) => vec![(None, inner); 2],
            _ => vec![(Some("fr"), Shape::Sentence), (Some("en"), Shape::Sentence)],
        };
        children.shuffle(&mut self.dice);
        children.truncate(self.dice.random_range(1..=3));
        children
    }

    fn key(&mut self, key: &str) -> String {
        match self.dice.random_range(0..6) {
            0 => format!("\"{key}\""),
            1 => format!("'{}'", key.replace('\'', "''")),
            _ => key.to_owned(),
        }
    }

    fn is_scalar(&mut self, shape: Shape) -> bool {
        matches!(shape, Shape::Word | Shape::Sentence | Shape::Code)
            || (shape == Shape::Text && !self.one_in(3))
    }

    /// An anchor. Its alias stands at least in a comment at the end of the document.
    fn anchor(&mut self) -> String {
        if !self.one_in(10) {
            return String::new();
        }
        self.anchors += 1;
        format!(" &a{}", self.anchors)
    }

    /// What follows a colon or a dash that stands at `indent`.
    fn value(&mut self, shape: Shape, indent: usize, is_under_key: bool) -> String {
        if self.anchors > 0 && self.one_in(30) {
            return " *a1".to_owned();
        }
        let (anchor, step) = (self.anchor(), self.dice.random_range(1..=4));
        let gap = if self.one_in(6) { self.line_break(indent + step) } else { " ".to_owned() };
        if self.is_scalar(shape) {
            let tag = self.pick(&["", "", "", "", "", "", " !!str"]);
            return match self.dice.random_range(0..4) {
                0 => format!("{anchor}{tag} {}", self.block_scalar(shape, indent, step)),
                _ => format!(
                    "{anchor}{tag}{gap}{}{}",
                    self.scalar(shape, indent + step, false),
                    self.pick(&["", "", " # l'a"])
                ),
            };
        }
        match self.dice.random_range(0..3) {
            0 => format!("{anchor}{gap}{}", self.flow(shape, indent + step)),
            1 if is_under_key && matches!(shape, Shape::List(_)) => {
                anchor + self.block(shape, indent).as_str()
            }
            1 if !is_under_key && anchor.is_empty() => {
                format!(" {}", self.block(shape, indent + 2).trim_start())
            }
            _ => anchor + self.block(shape, indent + step).as_str(),
        }
    }

    fn flow(&mut self, shape: Shape, indent: usize) -> String {
        let mut items = Vec::new();
        for (key, inner) in self.children(shape) {
            let before =
                if self.one_in(3) { self.line_break(indent) } else { self.pick(&["", " "]).to_owned() };
            let key = key.map(|key| format!("{}:", self.key(key))).unwrap_or_default();
            let anchor = self.anchor();
            let value = if self.is_scalar(inner) {
                self.scalar(inner, indent, true)
            } else {
                self.flow(inner, indent)
            };
            items.push(format!("{before}{key}{anchor} {value}"));
        }
        let (items, end) = (items.join(","), self.pick(&["", "", " ", ","]));
        if matches!(shape, Shape::List(_)) { format!("[{items}{end}]") } else { format!("{{{items}{end}}}") }
    }

    fn words(&mut self, lists: &[&[&'static str]]) -> String {
        let (all, count) = (lists.concat(), self.dice.random_range(0..4));
        (0..count).map(|_| format!(" {}", self.pick(&all))).collect()
    }

    fn scalar(&mut self, shape: Shape, indent: usize, is_in_flow: bool) -> String {
        let style = self.dice.random_range(0..3);
        // An unquoted hook keeps its lines, which is a leniency.
        let most_lines = if style == 0 && shape == Shape::Code && !is_in_flow { 1 } else { 3 };
        let mut lines = Vec::new();
        for _ in 0..self.dice.random_range(1..=most_lines) {
            lines.push(match style {
                0 if lines.is_empty() => {
                    self.pick(&FIRST_WORDS).to_owned() + self.words(&[&LATER_WORDS]).as_str()
                }
                0 => {
                    self.pick(&LATER_WORDS[..14]).to_owned()
                        + self.words(&[&FIRST_WORDS, &LATER_WORDS]).as_str()
                }
                1 => self.words(&[&FIRST_WORDS, &LATER_WORDS, &SIGN_WORDS]).replace('\'', "''"),
                _ => {
                    self.words(&[&FIRST_WORDS, &LATER_WORDS, &SIGN_WORDS]).replace('"', "\\\"")
                        + self.pick(&["", " ", "\\ ", "\\u00e9"])
                }
            });
        }
        let line_break = format!("{}\n{:indent$}", self.pick(&["", "", "\n"]), "");
        let mark = ["", "'", "\""][style];
        format!("{mark}{}{mark}", lines.join(&line_break))
    }

    fn block_scalar(&mut self, shape: Shape, indent: usize, step: usize) -> String {
        // A hook after `>` keeps its lines, which is a leniency.
        let sign = if shape == Shape::Code { "|" } else { self.pick(&["|", ">"]) };
        let chomping = self.pick(&["", "-", "+"]);
        let (mut text, is_stated) = match self.dice.random_range(0..4) {
            0 => (format!("{sign}{step}{chomping}"), true),
            1 => (format!("{sign}{chomping}{step}"), true),
            _ => (format!("{sign}{chomping}"), false),
        };
        text += self.pick(&["", "", " # c"]);
        for line in 0..self.dice.random_range(1..=3) {
            let more = if line > 0 || is_stated { self.pick(&["", "", "  ", "\t", "\u{a0}"]) } else { "" };
            let first = self.pick(&[&FIRST_WORDS[..], &LATER_WORDS, &SIGN_WORDS[..8]].concat());
            // Dropping trailing blanks is a leniency.
            let rest = self.words(&[&FIRST_WORDS, &LATER_WORDS, &SIGN_WORDS]).trim_end().to_owned();
            text += &format!("{}\n{:2$}{more}{first}{rest}", self.pick(&["", "", "\n"]), "", indent + step);
        }
        text
    }
}

#[test]
fn a_valid_document_means_what_another_parser_says() {
    const DOCUMENTS: u64 = 10_000;
    let mut valid = 0;
    for seed in 0..DOCUMENTS {
        let mut writer = Writer { dice: Seed(seed).dice(), anchors: 0 };
        let mut text = writer.document();
        text.extend((1..=writer.anchors).map(|anchor| format!("# *a{anchor}\n")));
        let Some(meaning) = theirs(&text) else { continue };
        assert_eq!(ours(&text), Ok(meaning), "seed {seed}:\n{text}");
        valid += 1;
    }
    assert!(valid > DOCUMENTS * 3 / 4, "only {valid} valid documents");
}

#[test]
fn valid_yaml_that_looks_like_a_leniency_keeps_its_meaning() {
    for (text, meaning) in [
        ("\"about\": \"at\n  10:30 sharp\"", json!({"about": "at 10:30 sharp"})),
        ("about: |2-\n    a\n  b\n", json!({"about": "  a\nb"})),
        ("name: null\nabout: ~\ntitle: !!str 2024", json!({"name": null, "about": null, "title": "2024"})),
        ("about: ‘A’ beats ‘B’", json!({"about": "‘A’ beats ‘B’"})),
        ("name: {fr: “Grand” jeu, en: x}", json!({"name": {"fr": "“Grand” jeu", "en": "x"}})),
        ("hooks: {forbid: \"if a {\n  b:c\n  }\"}", json!({"hooks": {"forbid": "if a { b:c }"}})),
        ("wrong:\n  4 4 4 / 0 5 5: |\n    say : a\n", json!({"wrong": {"4 4 4 / 0 5 5": "say : a\n"}})),
        ("hints: #c\n- a\nsay: &a |\n  b\n", json!({"hints": ["a"], "say": "b\n"})),
        ("say:\n  – Oui\nhints:\n- – Non", json!({"say": "– Oui", "hints": ["– Non"]})),
    ] {
        assert_eq!(theirs(text).as_ref(), Some(&meaning), "{text}");
        assert_eq!(ours(text), Ok(meaning), "{text}");
    }
}

#[test]
fn what_is_written_reads_back_from_a_file() {
    let odd = [
        "\n", "\n\n", " ", "\u{feff}", "\u{200b}", "e\u{301}", "\r", "\u{7f}", "\u{2029}", "1.50", "😀",
        "\u{fdd0}",
    ];
    let all = [&FIRST_WORDS[..], &LATER_WORDS, &SIGN_WORDS, &odd].concat();
    for seed in 0..2000 {
        let mut writer = Writer { dice: Seed(seed).dice(), anchors: 0 };
        let text: String = (0..seed % 5).map(|_| writer.pick(&all)).collect();
        let value = json!({"name": text, "start": text, "hooks": {"forbid": text}, "steps": [{"hints": [text, {"fr": text}]}]});
        let file = to_yaml(&value);
        assert_eq!(ours(&decode(file.as_bytes())).as_ref(), Ok(&value), "{file}");
        assert_eq!(theirs(&file), Some(value), "{file}");
    }
}
