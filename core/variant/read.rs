//! From a variant's YAML, and that of its ancestors, to a [`Variant`].

use super::{Change, Own, Variant};
use crate::games::keys::Setting as _;
use crate::games::{Hook, Hooks as _, Kind, Rules};
use crate::play::Label;
use crate::sandbox::{Code, RhaiHooks};
use crate::source::{Access, Document, Fields, FileKind, Node, Source};
use crate::text::{Arg, Problem, Result, Text, fold, msg};

pub(super) const KEYS: [&str; 11] =
    ["format", "extends", "family", "name", "home", "about", "notes", "rules", "start", "hooks", "tests"];

/// `children` are the files that led here, each extending the next.
pub(super) fn read(document: Document, access: &Access, children: &mut Vec<Source>) -> Result<Variant> {
    let source = document.root.source();
    let mut variant = read_map(&document.root, access, children)?;
    variant.label.origin = Some(if source.path.is_some() { source.name.clone() } else { source.stem() });
    variant.warnings.extend(document.warnings);
    variant.files.extend(source.path.clone());
    Ok(variant)
}

/// Reads a variant that is the whole of a file, or a part of it.
pub(super) fn read_map(root: &Node, access: &Access, children: &mut Vec<Source>) -> Result<Variant> {
    let fields = root.top_fields(&KEYS).map_err(|problem| misplaced(problem, root))?;
    let mut variant = inherit(&fields, root, access, children)?;
    let inherited = variant.rules.clone();

    let changes = Change::read_all(fields.entries("rules")?)?;
    variant.rules = Change::apply(&changes, &inherited)?;
    for (key, _) in fields.entries("rules")? {
        let name = inherited.key(key.string()?)?.name;
        variant.written.push((name, key.clone()));
        variant.own.keys.push(name);
    }
    variant.own.has_start = fields.get("start").is_some();
    variant.start = fields.get("start").cloned().or(variant.start);
    if let Some(hooks) = fields.get("hooks") {
        read_hooks(&mut variant, hooks)?;
    }
    variant.own.tests = fields.list("tests").to_vec();

    let notes = read_notes(&variant, &fields, &inherited)?;
    variant.label = Label {
        name: root.source().stem(),
        title: fields.text("name")?,
        home: fields.text("home")?,
        about: fields.text("about")?,
        notes,
        parent: fields.get("extends").map(|_| variant.label.as_parent(inherited)),
        ..Label::default()
    };
    Ok(variant)
}

/// The parent, or the family's defaults, with nothing of its own.
fn inherit(fields: &Fields, root: &Node, access: &Access, children: &mut Vec<Source>) -> Result<Variant> {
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
    let source = root.source();
    let access = access.beside(source);
    let mut parent = find(extends, &access)?;
    // A file that has the name of a shipped variant can extend that one.
    if parent.path.is_some() && parent.path == source.path {
        parent = extends.scalar().and_then(|name| FileKind::Variant.find_shipped(name)).unwrap_or(parent);
    }
    children.push(source.clone());
    parent.check_follows(children, "extends").map_err(|problem| extends.blame(problem))?;
    let is_first = children.len() == 1;
    let parent =
        Document::parse(parent).and_then(|parent| read(parent, &access, children)).map_err(|problem| {
            if is_first { problem.note(msg!("variant-reached-from", file = &source.name)) } else { problem }
        })?;
    match fields.get("family").filter(|_| family != Some(parent.rules.kind())) {
        Some(node) => Err(node.blame(msg!("variant-other-family", family = parent.rules.kind().name()))),
        None => Ok(Variant { own: Own::default(), ..parent }),
    }
}

/// The variant that a file names. It must be YAML: an error would otherwise quote a line of any file at all.
pub(super) fn find(name: &Node, access: &Access) -> Result<Source> {
    let source = name.parse(|name| FileKind::Variant.find(name, access))?;
    match &source.path {
        Some(path) if !FileKind::Variant.has_extension(path) => {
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
                variant.own.hook_keys.push((hook, key.clone()));
            }
            None => variant.hooks.remove(hook),
        }
    }
    Ok(())
}

/// The inherited notes whose key or hook the file leaves alone, then its own.
fn read_notes(variant: &Variant, fields: &Fields, inherited: &Rules) -> Result<Vec<(&'static str, Text)>> {
    let is_rewritten = |hook| fields.get("hooks").is_some_and(|hooks| hooks.peek(hook).is_some());
    let subject = |name: &str| match (inherited.key(name), Hook::named(name)) {
        (Err(_), Some(hook)) if variant.hooks.has(hook) => Ok(hook.name()),
        (Err(_), Some(hook)) => Err(msg!("variant-note-no-hook", hook = hook.name()).into()),
        (Err(_), None) if fold(name) == Label::UNCHECKED => Ok(Label::UNCHECKED),
        (key, _) => key.map(|key| key.name),
    };
    let mut notes = variant.label.notes.clone();
    notes.retain(|(name, _)| inherited.get(name) == variant.rules.get(name) && !is_rewritten(*name));
    for (name, note) in fields.entries("notes")? {
        let name = name.parse(subject)?;
        notes.retain(|(noted, _)| *noted != name);
        notes.push((name, note.text()?));
    }
    Ok(notes)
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
