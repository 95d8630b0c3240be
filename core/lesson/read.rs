//! From a lesson's YAML to a [`Lesson`]. What depends on a position is read when its step is reached.

use std::sync::Arc;

use super::{Ask, Criterion, Header, Lesson, Show, Step, choice, fixed_chance};
use crate::games::keys::Setting as _;
use crate::play::Match;
use crate::sandbox::{self, Code};
use crate::search::{self, Level};
use crate::source::{Access, Document, Fields, Node};
use crate::text::{Result, Text, msg};
use crate::variant::{Change, Variant};
use crate::view::answers::read_level;

pub(super) const KEYS: [&str; 9] =
    ["format", "title", "about", "variant", "rules", "age", "minutes", "next", "steps"];

pub(super) const STEP_KEYS: [&str; 16] = [
    "variant", "rules", "position", "say", "play", "mark", "show", "ask", "move", "goal", "options", "level",
    "answer", "hints", "wrong", "then",
];

pub(super) const ASKS: [&str; 8] =
    ["landing", "harvest", "board", "legal", "score", "move", "choice", "game"];

pub(super) const GOALS: [&str; 5] = ["legal", "most_captured", "extra_turn", "safest", "best"];

pub(super) const MAX_WIN_IN: u32 = 10;

pub(super) fn header(root: &Node) -> Result<Header> {
    let (source, fields) = (root.source(), root.top_fields(&KEYS)?);
    let number = |key, most| fields.get(key).map(|node| node.number(1..=most)).transpose();
    Ok(Header {
        name: source.stem(),
        title: fields.text("title")?.unwrap_or_else(|| Text::plain(&source.stem())),
        about: fields.text("about")?,
        variant: fields.get("variant").and_then(Node::scalar).map(str::to_owned),
        age: number("age", 120)?,
        minutes: number("minutes", 1000)?,
        next: fields.get("next").map(Node::string).transpose()?.map(str::to_owned),
    })
}

pub(super) fn read(document: Document, access: &Access) -> Result<Lesson> {
    let Document { root, warnings } = document;
    let (header, fields) = (header(&root)?, root.fields(&KEYS)?);
    let mut reader = Reader {
        warnings,
        files: root.source().path.iter().cloned().collect(),
        variants: Vec::new(),
        access,
    };
    let nodes = fields.require("steps")?.list();
    let steps = nodes.iter().map(|node| reader.step(node).map(Arc::new)).collect::<Result<Vec<_>>>()?;
    let start = match steps
        .first()
        .ok_or_else(|| root.blame(msg!("node-missing-key", key = "steps")))?
        .variant
        .clone()
    {
        Some(game) if fields.get("variant").is_none() => game,
        _ => reader.open(fields.require("variant")?, &Change::read_all(fields.entries("rules")?)?)?,
    };
    Ok(Lesson {
        header,
        start,
        steps,
        warnings: reader.warnings,
        files: reader.files,
        exercised: None,
        root: root.clone(),
    })
}

struct Reader<'a> {
    access: &'a Access,
    warnings: Vec<crate::text::Problem>,
    files: Vec<std::path::PathBuf>,
    /// Those already read, by name.
    variants: Vec<(String, Variant)>,
}

impl Reader<'_> {
    fn open(&mut self, node: &Node, changes: &[Change]) -> Result<Match> {
        if let Some((_, variant)) = self.variants.iter().find(|(name, _)| node.scalar() == Some(name)) {
            return variant.open(changes, None, &fixed_chance());
        }
        let variant = Variant::of_node(node, self.access)?;
        self.warnings.extend_from_slice(&variant.warnings);
        self.files.extend_from_slice(&variant.files);
        self.variants.extend(node.scalar().map(|name| (name.to_owned(), variant.clone())));
        variant.open(changes, None, &fixed_chance())
    }

    fn step(&mut self, node: &Node) -> Result<Step> {
        let fields = node.fields(&STEP_KEYS)?;
        if fields.iter().all(|(_, value)| value.is_empty()) {
            return Err(node.blame(msg!("lesson-empty-step")));
        }
        let mut rules = Change::read_all(fields.entries("rules")?)?;
        let variant =
            fields.get("variant").map(|name| self.open(name, &std::mem::take(&mut rules))).transpose()?;
        let wrong = fields.entries("wrong")?.iter().map(|(answer, note)| Ok((answer.clone(), note.text()?)));
        Ok(Step {
            node: node.clone(),
            variant,
            rules,
            position: fields.get("position").cloned(),
            say: fields.text("say")?,
            play: fields.get("play").cloned(),
            mark: fields.get("mark").cloned(),
            show: fields.get("show").map(|node| node.word(Show::WORDS)).transpose()?.and_then(Show::named),
            ask: ask(&fields)?,
            hints: texts(fields.list("hints"))?,
            wrong: wrong.collect::<Result<_>>()?,
            answer: fields.get("answer").cloned(),
            then: fields.text("then")?,
        })
    }
}

fn texts(nodes: &[Node]) -> Result<Vec<Text>> {
    nodes.iter().map(Node::text).collect()
}

fn ask(fields: &Fields) -> Result<Option<Ask>> {
    let kind = fields.get("ask").map(|node| node.word(&ASKS)).transpose()?;
    let belongs = |key: &str| match (key, kind) {
        ("move", Some(kind)) => ["landing", "harvest", "board"].contains(&kind),
        ("goal", Some(kind)) => kind == "move",
        ("options", Some(kind)) => kind == "choice",
        ("level", Some(kind)) => kind == "game",
        ("answer" | "wrong", Some(kind)) => kind != "game",
        ("move" | "goal" | "options" | "level" | "answer" | "wrong" | "hints" | "then", None) => false,
        _ => true,
    };
    if let Some((key, node)) = fields.iter().find(|(key, _)| !belongs(key)) {
        return Err(fields.key(key).unwrap_or(node).blame(msg!(
            "lesson-stray-key",
            key,
            ask = kind.unwrap_or("none")
        )));
    }
    let Some(kind) = kind else { return Ok(None) };
    Ok(Some(match kind {
        "landing" => Ask::Landing(fields.require("move")?.clone()),
        "harvest" => Ask::Harvest(fields.require("move")?.clone()),
        "board" => Ask::Board(fields.require("move")?.clone()),
        "legal" => Ask::Legal,
        "score" => Ask::Score,
        "move" => Ask::Move(fields.get("goal").map_or(Ok(Criterion::Legal), goal)?),
        "choice" => {
            let list = fields.require("options")?;
            let options = texts(list.list())?;
            if options.len() < 2 {
                return Err(list.blame(msg!("lesson-few-options")));
            }
            let right = right_option(fields.require("answer")?, &options)?;
            Ask::Choice(options, right)
        }
        _ => Ask::Game(fields.get("level").map_or(Ok(Level::Beginner), |level| level.parse(read_level))?),
    }))
}

/// The index of the option whose rank `answer` gives.
fn right_option(answer: &Node, options: &[Text]) -> Result<usize> {
    let rank = answer.number(1..=options.len() as u32).map_err(|_| {
        let problem = answer.blame(msg!("lesson-answer-rank", count = options.len()));
        match answer.scalar().and_then(|words| choice::named(options, words)) {
            Some(index) => problem.note(msg!("did-you-mean", word = format!("answer: {}", index + 1))),
            None => problem,
        }
    })?;
    Ok(rank as usize - 1)
}

fn goal(node: &Node) -> Result<Criterion> {
    if node.is_map() {
        let fields = node.fields(&["win_in", "script"])?;
        return match (fields.get("win_in"), fields.get("script")) {
            (Some(moves), None) => {
                Ok(Criterion::Searched(search::Goal::WinIn(moves.number(1..=MAX_WIN_IN)?)))
            }
            (None, Some(script)) => {
                sandbox::GoalScript::compile(Code::of_node(script)?).map(Criterion::Script)
            }
            _ => Err(node.blame(msg!("lesson-one-goal"))),
        };
    }
    let word = node.word(&GOALS)?;
    let searched =
        [search::Goal::MostCaptured, search::Goal::ExtraTurn, search::Goal::Safest, search::Goal::Best];
    Ok(searched
        .into_iter()
        .find(|&goal| super::goal_name(goal) == word)
        .map_or(Criterion::Legal, Criterion::Searched))
}
