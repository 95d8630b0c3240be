//! A game's moves and side lines, as tables.

use super::tables::{header, row};
use super::{Style, side};
use crate::games::Move;
use crate::play::{Annotation, Branch, Tree};
use crate::text::{Arg, Message, Result, msg};

/// A move with its marks: `C!?`.
fn marked(mv: Move, annotation: &Annotation) -> Message {
    msg!("move-marked", mv, marks = annotation.suffix())
}

pub fn comment_words(annotation: &Annotation) -> impl Iterator<Item = Message> {
    annotation.comments().iter().map(|comment| msg!("replay-comment", comment))
}

/// What each move of the open line does, where the game stands on it, and where other lines branch off.
pub fn history_table(tree: &Tree, style: &Style) -> Result<String> {
    let (game, line) = (tree.game(), Vec::from_iter(tree.line_from(Tree::ROOT)));
    let preface = comment_words(&tree.node(Tree::ROOT).annotation).map(|comment| style.say(comment));
    if line.is_empty() {
        return Ok(preface.chain([style.say(msg!("history-none"))]).collect::<Vec<_>>().join("\n"));
    }
    let turns = game.rewound(0).turns(&Vec::from_iter(line.iter().map(|branch| branch.mv)))?;
    let parents = [Tree::ROOT].into_iter().chain(line.iter().map(|branch| branch.node));
    let remarks = |(parent, branch): (_, &Branch)| {
        let others = Vec::from_iter(tree.node(parent).alternatives().map(|other| other.mv));
        let others = (!others.is_empty()).then(|| msg!("history-others", moves = Arg::any(others)));
        Vec::from_iter(comment_words(&tree.node(branch.node).annotation).chain(others))
    };
    let remarks: Vec<Vec<Message>> = parents.zip(&line).map(remarks).collect();
    let has_remarks = remarks.iter().any(|remarks| !remarks.is_empty());
    let rows =
        (1_usize..).zip(&turns).zip(line.iter().zip(remarks)).map(|((number, turn), (branch, remarks))| {
            let number = if number > tree.depth() { format!("({number})").into() } else { number.into() };
            let mut cells = [vec![number, side(game.kind(), turn.mover()).into()], row(turn)].concat();
            cells[2] = marked(turn.mv, &tree.node(branch.node).annotation).into();
            let remarks = remarks.into_iter().map(|remark| style.words(remark)).collect::<Vec<_>>();
            cells.extend(has_remarks.then(|| remarks.join("\n").into()));
            cells
        });
    let mut columns =
        [vec![msg!("column-number").into(), msg!("column-side").into()], header(game)?].concat();
    columns.extend(has_remarks.then(|| msg!("column-remarks").into()));
    let ahead = (line.len() > tree.depth()).then(|| style.say(msg!("history-ahead", played = tree.depth())));
    let branching = line.iter().map(|branch| branch.node).chain([Tree::ROOT]);
    let branches = { branching }.any(|node| tree.node(node).branches().len() > 1);
    let advice = branches.then(|| style.say(msg!("history-branches")));
    Ok(preface.chain([style.table(columns, rows)]).chain(ahead).chain(advice).collect::<Vec<_>>().join("\n"))
}

/// The lines that go on from the present position.
pub fn lines_table(tree: &Tree, style: &Style) -> String {
    const MOST_SHOWN: usize = 8;
    let here = tree.node(tree.here());
    if here.branches().is_empty() {
        return style.say(msg!("lines-none"));
    }
    let row = |(number, &branch): (usize, &Branch)| {
        let line = Vec::from_iter([branch].into_iter().chain(tree.line_from(branch.node)));
        let shown = line
            .iter()
            .take(MOST_SHOWN)
            .map(|next| style.words(marked(next.mv, &tree.node(next.node).annotation)));
        let moves =
            shown.chain((line.len() > MOST_SHOWN).then(|| "…".to_owned())).collect::<Vec<_>>().join(" ");
        let open = (here.followed() == Some(branch)).then(|| msg!("lines-open"));
        let remarks = open.into_iter().chain(comment_words(&tree.node(branch.node).annotation));
        vec![number.into(), moves.into(), Arg::commas(remarks)]
    };
    let columns = [msg!("column-number"), msg!("column-continuation"), msg!("column-remarks")].map(Arg::from);
    format!("{}\n{}", style.table(columns, (1..).zip(here.branches()).map(row)), style.say(msg!("lines-how")))
}
