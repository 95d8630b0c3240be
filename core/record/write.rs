//! A game as a record.

use std::collections::HashMap;

use super::read::OGN_VARIANT;
use super::syntax::{escape_comment, is_result};
use crate::games::{Kind, Outcome, Rules, Side};
use crate::play::{Branch, Match, NodeId, Tree};
use crate::text::{Lang, Result};

/// The main line is the open line, up to the present position. The moves ahead are a variation.
pub fn write(tree: &Tree) -> Result<String> {
    let agreed = tree.agreed_result.as_ref().filter(|(node, _)| *node == tree.here());
    let result = match tree.game().board().ending().map(|ending| ending.outcome) {
        None => agreed.map_or("*", |(_, result)| result),
        Some(Outcome::Win(Side::First)) => "1-0",
        Some(Outcome::Win(Side::Second)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
    };
    let tags = [game_tags(tree.game()), tree.tags.clone(), vec![("Result".to_owned(), result.to_owned())]];
    let escape = |value: &str| value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    let head: String =
        tags.concat().iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escape(value))).collect();
    let mut words = words(tree)?;
    words.push(if is_result(result) { result } else { "*" }.to_owned());
    Ok(format!("{head}\n{}\n", fill(words)))
}

/// All that it takes to set the game up again. Other programs know a record by its first tag.
fn game_tags(game: &Match) -> Vec<(String, String)> {
    let (rules, label) = (game.rules(), game.label());
    let mut tags = vec![("Variant".to_owned(), label.name.clone()), ("Format".to_owned(), "1".to_owned())];
    let mut tag = |name: &str, value: &str| tags.push((name.to_owned(), value.to_owned()));
    let hooks = game.hook_sources();
    for (name, text) in
        [("Title", label.title.as_ref()), ("About", label.about.as_ref().filter(|_| !hooks.is_empty()))]
    {
        let Some(text) = text else { continue };
        tag(name, text.get(Lang::Fr));
        if text.is_translated() {
            tag(&format!("{name}En"), text.get(Lang::En));
        }
    }
    tag("Family", rules.kind().name());
    let changes = rules.differences(&Rules::default_of(rules.kind()));
    tag(
        "Rules",
        &changes.iter().map(|(key, value)| format!("{}={value}", key.name)).collect::<Vec<_>>().join("; "),
    );
    for (hook, source) in hooks {
        let (initial, rest) = hook.name().split_at(1);
        tag(&format!("Hook{}{rest}", initial.to_uppercase()), source);
    }
    let (opening, first) = (game.opening().to_string(), game.board_after(0).to_string());
    // Kulami's paving may have been drawn at random, or have come with a position.
    if rules.kind() == Kind::Kulami || game.has_own_start() {
        tag("Start", &opening);
    }
    if first != opening {
        tag("Position", &first);
        // Other Oware programs read only this tag, and this form.
        if label.name == OGN_VARIANT && first.ends_with(['S', 'N']) && !first.contains('=') {
            tag("FEN", &first.replace([',', '/', ' '], "-"));
        }
    }
    tags
}

/// A move as it is written, but for its annotation.
#[derive(Clone)]
pub struct Entry {
    /// It goes up each time that the first side's turn comes round.
    number: usize,
    opens_round: bool,
    pub mover: Side,
    /// With its capture: `C+3`.
    pub text: String,
}

/// Plays every move of the tree once, to learn who played it and what it took.
pub fn entries(tree: &Tree) -> Result<HashMap<NodeId, Entry>> {
    let (mut game, mut entries) = (tree.game().rewound(0), HashMap::<NodeId, Entry>::new());
    let after =
        |depth, parent| tree.node(parent).branches().iter().map(move |&branch| (depth, parent, branch));
    let mut pending: Vec<_> = after(0, Tree::ROOT).collect();
    while let Some((depth, parent, Branch { mv, node })) = pending.pop() {
        game.rewind(depth);
        let (turn, previous) = (game.play(mv)?, entries.get(&parent));
        let mover = turn.mover();
        let opens_round = previous.is_none_or(|previous| mover == Side::First && previous.mover != mover);
        let number = previous.map_or(0, |previous| previous.number) + usize::from(opens_round);
        let text = match turn.captured() {
            0 => mv.to_string(),
            seeds => format!("{mv}+{seeds}"),
        };
        entries.insert(node, Entry { number, opens_round, mover, text });
        pending.extend(after(depth + 1, node));
    }
    Ok(entries)
}

/// What is left to write.
#[derive(Clone, Copy)]
enum Item {
    Move(NodeId),
    /// A move again, without its annotation.
    Repeat(NodeId),
    /// The end of the main line, or else the same as `Branches`.
    After(NodeId),
    /// The followed move from there, its alternatives, then what comes after it.
    Branches(NodeId),
    Open,
    Close,
}

/// The moves, comments and parentheses, in pieces that no line end may cut.
fn words(tree: &Tree) -> Result<Vec<String>> {
    let entries = entries(tree)?;
    // Away from the end of the main line, a result can only be a comment.
    let agreed = |node| tree.agreed_result.iter().filter(move |(at, _)| *at == node && node != tree.here());
    let comments = |node| {
        let all = tree.node(node).annotation.comments().iter().chain(agreed(node).map(|(_, result)| result));
        all.map(|comment| format!("{{{}}}", escape_comment(comment)))
    };
    let (mut words, mut items) = (Vec::from_iter(comments(Tree::ROOT)), vec![Item::After(Tree::ROOT)]);
    let (mut opening, mut needs_number) = (String::new(), true);
    while let Some(item) = items.pop() {
        match item {
            Item::Move(node) | Item::Repeat(node) => {
                let Entry { number, opens_round, mover, text } = &entries[&node];
                let mut word = std::mem::take(&mut opening);
                if std::mem::take(&mut needs_number) || *opens_round {
                    word += &format!("{number}{} ", [".", "..."][*mover]);
                }
                let is_annotated = matches!(item, Item::Move(_));
                let suffix = if is_annotated { tree.node(node).annotation.suffix() } else { String::new() };
                words.push(format!("{word}{text}{suffix}"));
                words.extend(comments(node).filter(|_| is_annotated));
            }
            // A variation replaces the move before it, so the one that holds the moves ahead plays that move again.
            Item::After(node) if node == tree.here() && tree.node(node).followed().is_some() => {
                items.extend([Item::Close, Item::Branches(node)]);
                items.extend((node != Tree::ROOT).then_some(Item::Repeat(node)));
                items.push(Item::Open);
            }
            Item::After(node) | Item::Branches(node) => {
                let Some(followed) = tree.node(node).followed() else { continue };
                items.push(Item::After(followed.node));
                for other in tree.node(node).alternatives().rev() {
                    items.extend([Item::Close, Item::After(other.node), Item::Move(other.node), Item::Open]);
                }
                items.push(Item::Move(followed.node));
            }
            Item::Open => (opening, needs_number) = ("(".to_owned(), true),
            Item::Close => {
                words.last_mut().into_iter().for_each(|word| word.push(')'));
                needs_number = true;
            }
        }
    }
    Ok(words)
}

fn fill(words: Vec<String>) -> String {
    const WIDTH: usize = 80;
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word),
        }
    }
    lines.join("\n")
}
