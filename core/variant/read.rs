//! From a variant's YAML, and that of its ancestors, to a [`Variant`].

use super::{Change, Own, Variant};
use crate::games::keys::Setting as _;
use crate::games::{Hook, Kind, Rules};
use crate::play::Label;
use crate::sandbox::{Code, RhaiHooks};
use crate::source::{Document, Fields, Node, Reach, Shelf, Source};
use crate::text::{Arg, Problem, Result, fold, msg};

pub(super) const KEYS: [&str; 10] =
    ["format", "extends", "family", "name", "about", "notes", "rules", "start", "hooks", "tests"];

const MAX_EXTENDS: usize = 16;

/// `children` are the files that led here, each extending the next.
pub(super) fn read(source: Source, reach: &Reach, children: &mut Vec<Source>) -> Result<Variant> {
    let document = Document::parse(source.clone())?;
    let mut variant = read_map(&document.root, &source, reach, children)?;
    variant.label.origin = Some(if source.path.is_some() { source.name.clone() } else { source.stem() });
    variant.warnings.extend(document.warnings);
    variant.files.extend(source.path);
    Ok(variant)
}

/// Reads a variant that is the whole of `source`, or a part of it.
pub(super) fn read_map(
    root: &Node,
    source: &Source,
    reach: &Reach,
    children: &mut Vec<Source>,
) -> Result<Variant> {
    let fields = root.top_fields(&KEYS).map_err(|problem| misplaced(problem, root))?;
    let mut variant = inherit(source, &fields, root, reach, children)?;
    let inherited = variant.rules.clone();

    let changes = Change::read_all(fields.entries("rules")?)?;
    variant.rules = Change::apply(&changes, &inherited)?;
    for (key, _) in fields.entries("rules")? {
        let name = inherited.key(key.string()?)?.name;
        variant.written.push((name, key.clone()));
        variant.own.keys.push(name);
    }
    variant.start = fields.get("start").cloned().or(variant.start);
    if let Some(hooks) = fields.get("hooks") {
        read_hooks(&mut variant, hooks)?;
    }
    variant.own.tests = fields.list("tests").to_vec();

    let mut notes = variant.label.notes;
    notes.retain(|(key, _)| inherited.get(key) == variant.rules.get(key));
    for (key, note) in fields.entries("notes")? {
        let key = key.parse(|name| inherited.key(name))?.name;
        notes.retain(|(noted, _)| *noted != key);
        notes.push((key, note.text()?));
    }
    variant.label = Label {
        name: source.stem(),
        title: fields.text("name")?,
        about: fields.text("about")?,
        notes,
        parent: fields.get("extends").map(|_| (variant.label.name, inherited)),
        ..Label::default()
    };
    Ok(variant)
}

/// The parent, or the family's defaults, with nothing of its own.
fn inherit(
    source: &Source,
    fields: &Fields,
    root: &Node,
    reach: &Reach,
    children: &mut Vec<Source>,
) -> Result<Variant> {
    let family = fields.get("family").map(|node| node.word(Kind::WORDS)).transpose()?.and_then(Kind::named);
    let Some(extends) = fields.get("extends") else {
        return Ok(Variant {
            label: Label::default(),
            rules: Rules::default_of(family.ok_or_else(|| root.blame(msg!("variant-no-parent")))?),
            start: None,
            hooks: RhaiHooks::default(),
            written: Vec::new(),
            own: Own::default(),
            warnings: Vec::new(),
            files: Vec::new(),
        });
    };
    let reach = reach.beside(source);
    let parent = find(extends, &reach)?;
    children.push(source.clone());
    if children.iter().any(|child| child.is_same_file(&parent)) {
        let chain =
            children.iter().chain([&parent]).map(|file| file.name.as_str()).collect::<Vec<_>>().join(" → ");
        return Err(extends.blame(msg!("chain-cycle", chain)));
    }
    if children.len() > MAX_EXTENDS {
        return Err(extends.blame(msg!("chain-too-deep", word = "extends", limit = MAX_EXTENDS)));
    }
    let is_first = children.len() == 1;
    let parent = read(parent, &reach, children).map_err(|problem| {
        if is_first { problem.note(msg!("variant-reached-from", file = &source.name)) } else { problem }
    })?;
    match fields.get("family").filter(|_| family != Some(parent.rules.kind())) {
        Some(node) => Err(node.blame(msg!("variant-other-family", family = parent.rules.kind().name()))),
        None => Ok(Variant { own: Own::default(), ..parent }),
    }
}

/// The variant that a file names. It must be YAML: an error would otherwise quote a line of any file at all.
pub(super) fn find(name: &Node, reach: &Reach) -> Result<Source> {
    let source = name.parse(|name| Shelf::Variant.find(name, reach))?;
    match &source.path {
        Some(path) if !Shelf::Variant.has_extension(path) => {
            Err(name.blame(msg!("variant-not-yaml", file = &source.name)))
        }
        _ => Ok(source),
    }
}

fn read_hooks(variant: &mut Variant, hooks: &Node) -> Result<()> {
    let fields = hooks.fields(Hook::WORDS)?;
    for &hook in Hook::ALL {
        let Some(key) = fields.key(hook.name()) else { continue };
        match fields.get(hook.name()).filter(|node| node.scalar().is_none_or(|code| code != "none")) {
            Some(node) => {
                variant
                    .hooks
                    .set(hook, Code::of_node(node)?, variant.rules.kind())
                    .map_err(|problem| key.blame(problem))?;
                variant.own.hooks.push(hook);
            }
            None => variant.hooks.remove(hook),
        }
    }
    Ok(())
}

/// Adds to an unknown-key error the commonest causes: a rule outside `rules:`, or a lesson taken for a variant.
fn misplaced(problem: Problem, root: &Node) -> Problem {
    let is_rule =
        |name: &&str| Kind::ALL.iter().any(|&kind| Rules::default_of(kind).get(&fold(name)).is_some());
    let rules: Vec<&str> = root
        .entries()
        .unwrap_or_default()
        .iter()
        .filter_map(|(key, _)| key.scalar())
        .filter(is_rule)
        .collect();
    match root.peek("steps") {
        Some(_) => problem.note(msg!("variant-is-lesson")),
        None if rules.is_empty() => problem,
        None => problem.note(msg!("variant-rule-outside", keys = Arg::all(rules))),
    }
}
