//! What makes a printed game a souvenir: its players' names, and the best move of each.

use minijinja::{Value, context};

use super::caption::{self, paragraph};
use super::svg::Diagram;
use crate::games::{Kind, Outcome, Seed, Side};
use crate::play::{Match, Tree, Turn};
use crate::search::{Level, Limits, Review};
use crate::text::{Arg, Lang, Result, fold, msg};
use crate::view;

/// In characters, for the narration of a best move.
const LONGEST_STORY: usize = 300;

/// The name that a record's tags give to the player of a side: `[South "Léa"]`.
pub fn player(tree: &Tree, side: Side) -> Option<&str> {
    let tag = tree.tags.iter().find(|(tag, _)| fold(tag) == tree.game().kind().side_name(side));
    tag.map(|(_, name)| name.trim()).filter(|name| !["", "?"].contains(name))
}

/// Gives the players these names. A blank one takes the name away.
pub fn name_players(tree: &mut Tree, names: [&str; 2]) {
    let tags = Side::BOTH.map(|side| tree.game().kind().side_name(side));
    tree.tags.retain(|(tag, _)| !tags.contains(&&*fold(tag)));
    tree.tags.extend(tags.into_iter().zip(names).map(|(tag, name)| (tag.to_owned(), name.to_owned())));
}

pub fn values(tree: &Tree, turns: &[Turn], review: &Review, lang: Lang, limits: &Limits) -> Result<Value> {
    let (game, kind) = (tree.game(), tree.game().kind());
    let name = |side| player(tree, side).map_or_else(|| view::side(kind, side).into(), Arg::from);
    let seat = |side| {
        player(tree, side).map_or_else(
            || name(side),
            |name| msg!("print-souvenir-seat", name, side = view::side(kind, side)).into(),
        )
    };
    let is_named = Side::BOTH.into_iter().any(|side| player(tree, side).is_some());
    let winner = game.board().ending().and_then(|ending| match ending.outcome {
        Outcome::Win(side) if player(tree, side).is_some() => {
            Some(msg!("print-souvenir-winner", name = name(side)))
        }
        _ => None,
    });
    let mut highlights = Vec::new();
    for side in Side::BOTH.into_iter().filter(|_| game.is_over()) {
        let Some(index) = best_move(game, turns, review, side, limits)? else { continue };
        let turn = &turns[index];
        let diagrams = [Some(Diagram::before(turn)), (kind == Kind::Sowing).then(|| Diagram::after(turn))];
        let praise = msg!(
            "print-souvenir-praise",
            number = index + 1,
            is_best = review.remarks[index].better.is_none()
        );
        highlights.push(context! {
            heading => msg!("print-souvenir-best", name = name(side)).words(lang),
            drawings => diagrams.iter().flatten().map(|diagram| diagram.draw(lang)).collect::<Value>(),
            story => caption::story(turn, LONGEST_STORY, lang),
            praise => praise.words(lang),
        });
    }
    let versus = msg!("print-souvenir-players", first = seat(Side::First), second = seat(Side::Second));
    Ok(
        context! { players => is_named.then(|| versus.words(lang)), winner => paragraph(winner, lang), highlights },
    )
}

/// The index of a side's best move. Of those for which the review finds nothing better, if there are any, it is the one
/// that a short search puts furthest above the others that could be played, on average; and then the one that takes most.
fn best_move(
    game: &Match,
    turns: &[Turn],
    review: &Review,
    side: Side,
    limits: &Limits,
) -> Result<Option<usize>> {
    let mut ranked = Vec::new();
    for (index, remark) in review.remarks.iter().enumerate().filter(|(_, remark)| remark.side == side) {
        let analysis = game.rewound(index).ask().analyse(Level::Beginner, Seed::default(), limits)?;
        let (played, others): (Vec<_>, Vec<_>) =
            analysis.moves.iter().partition(|rated| rated.mv == remark.played.mv);
        let Some(played) = played.first() else { continue };
        let margins = others.iter().map(|other| played.value.chances(side) - other.value.chances(side));
        // A forced move has no margin, and comes last.
        let margin = margins.sum::<i32>().checked_div(others.len() as i32);
        ranked.push(((margin.is_some(), remark.better.is_none(), margin, turns[index].captured()), index));
    }
    Ok(ranked.into_iter().max().map(|(_, index)| index))
}
