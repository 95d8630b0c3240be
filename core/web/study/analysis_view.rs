//! What the analysis board shows: the tree, the value of each move, the curve, and the exercise.

use serde_json::{Value as Json, json};

use crate::app::analysis::{Analyst, Exercise, Solving};
use crate::app::saving::free_name;
use crate::app::{App, Host};
use crate::games::{Move, Side};
use crate::play::{NodeId, Tree};
use crate::search::{Rated, Remark};
use crate::source::FileKind;
use crate::text::{Arg, Lang, Message, Result, msg};
use crate::view::answers::{Valuation, move_is_worth, position_is_worth};
use crate::view::{self, Picture};
use crate::web::protocol::Call;
use crate::web::views::{Aids, BoardView, rematch_name, standing, title, words};
use crate::{record, stage};

/// How much of the play expected after a move is shown.
const SHOWN_LINE: usize = 8;

pub fn view(app: &mut App, host: &Host, call: &Call) -> Result<Json> {
    let (table, analyst) = app.analysis()?;
    let (tree, lang) = (&table.tree, call.lang());
    let (game, exercise) = (tree.game(), analyst.exercise(tree));
    let is_asking = exercise.is_some_and(|exercise| matches!(exercise.solving, Solving::Asked(_)));
    let rating = analyst.rating(tree).filter(|_| !is_asking);
    let picture = Picture::of_or_bare(game);
    let aids = Aids { previews: true, tally: call.tally || game.is_over() };
    let annotation = &tree.node(tree.here()).annotation;
    let value = |rated| move_value(game.board().turn(), rated, lang);
    let collection = analyst.collection.as_ref().map(|it| json!({"number": it.number, "count": it.count}));
    let stem = msg!("analysis-stem").words(lang);
    Ok(json!({
        "serial": analyst.serial,
        "title": title(game, lang),
        "variant": rematch_name(game),
        "board": BoardView::of(game, &picture, aids, call)?,
        "standing": standing(game, None, false, lang)?,
        "tags": tree.tags,
        "nodes": nodes(tree, analyst, lang)?,
        "path": tree.path(),
        "sign": annotation.sign().unwrap_or_default(),
        "comment": annotation.comments().join("\n"),
        "valuesFor": msg!("column-value-for", side = view::side(game.kind(), game.board().turn())).words(lang),
        "values": rating.iter().flat_map(|rating| &rating.moves).map(value).collect::<Json>(),
        "isFinal": rating.is_some_and(|rating| rating.is_final),
        "remark": words(remark(tree, analyst), lang),
        "review": review(tree, analyst, lang),
        "exercise": exercise.map(|exercise| exercise_json(exercise, tree, lang)),
        "thought": analyst.next_job(tree).filter(|_| !is_asking),
        "canGraft": analyst.cutting.is_some(),
        "collection": collection,
        "freeName": free_name(&stem, FileKind::Record.extensions()[0], &[], host.access.files()),
    }))
}

/// Every position of the tree, with the move that leads to it. The first of `next` is the main one.
fn nodes(tree: &Tree, analyst: &Analyst, lang: Lang) -> Result<Json> {
    let (entries, main_line) = (record::entries(tree)?, Vec::from_iter(tree.main_line()));
    let turning: Vec<NodeId> =
        analyst.turning_points(tree).iter().map(|&(index, _)| main_line[index].node).collect();
    let (mut nodes, mut pending) = (Vec::new(), vec![(Tree::ROOT, None::<Move>, 0_usize)]);
    while let Some((id, mv, number)) = pending.pop() {
        let node = tree.node(id);
        let played = entries.get(&id).zip(mv).map(|(entry, mv)| {
            json!({
                "number": number,
                "side": entry.mover as u8,
                "text": entry.text.replacen(&mv.to_string(), &Arg::from(mv).words(lang), 1),
                "marks": node.annotation.suffix(),
                "isTurningPoint": turning.contains(&id),
            })
        });
        let next = Vec::from_iter(node.branches().iter().map(|branch| branch.node));
        nodes.push(json!({"id": id, "move": played, "comments": node.annotation.comments(), "next": next}));
        pending.extend(node.branches().iter().map(|branch| (branch.node, Some(branch.mv), number + 1)));
    }
    Ok(nodes.into())
}

fn move_value(mover: Side, rated: &Rated, lang: Lang) -> Json {
    let Valuation { tag, words } = Valuation::of(mover, rated.value);
    let line = rated.line.iter().skip(1).take(SHOWN_LINE).map(|&mv| Arg::from(mv).words(lang));
    json!({
        "text": rated.mv.to_string(),
        "name": Arg::from(rated.mv).words(lang),
        "places": stage::taps(rated.mv),
        "tag": tag.words(lang),
        "words": words.words(lang),
        "isProved": rated.value.proved().is_some(),
        "line": line.collect::<Vec<_>>().join(" "),
    })
}

/// What the review says of the last move, if that is a turning point.
fn remark(tree: &Tree, analyst: &Analyst) -> Vec<Message> {
    let is_here =
        |&(index, _): &(usize, _)| tree.main_line().nth(index).is_some_and(|it| it.node == tree.here());
    let Some((_, remark)) = analyst.turning_points(tree).into_iter().find(is_here) else { return Vec::new() };
    let compared = [&remark.played].into_iter().chain(&remark.better);
    let certainty = msg!("review-certainty", proved = remark.is_proved);
    compared.map(|rated| move_is_worth(tree.game().kind(), rated)).chain([certainty]).collect()
}

fn review(tree: &Tree, analyst: &Analyst, lang: Lang) -> Option<Json> {
    let (line, shared) = analyst.review(tree).filter(|&(_, shared)| shared > 0)?;
    let (kind, remarks) = (tree.game().kind(), &line.review.remarks[..shared]);
    let nodes: Vec<NodeId> = [Tree::ROOT].into_iter().chain(tree.main_line().map(|it| it.node)).collect();
    let first = remarks[0].better.as_ref().unwrap_or(&remarks[0].played).value;
    let values = [first].into_iter().chain(remarks.iter().map(|remark| remark.played.value));
    let point = |(moves, value): (usize, crate::search::Value)| {
        json!({
            "node": nodes[moves],
            "height": f64::from(value.chances(Side::First)) / 1000.0,
            "isProved": value.proved().is_some(),
            "words": position_is_worth(kind, moves, value).words(lang),
        })
    };
    let turning_point = |&(index, remark): &(usize, &Remark)| {
        let (number, side) = (index + 1, view::side(kind, remark.side));
        let heading = msg!("review-heading", number, side, mv = remark.played.mv);
        let name = format!("{number}. {}", Arg::from(remark.played.mv).words(lang));
        json!({"node": nodes[index + 1], "side": remark.side as u8, "heading": heading.words(lang), "name": name})
    };
    let turning_points = analyst.turning_points(tree);
    Some(json!({
        "points": values.enumerate().map(point).collect::<Json>(),
        "length": nodes.len() - 1,
        "turningPoints": turning_points.iter().map(turning_point).collect::<Json>(),
        "summary": view::answers::review_summary(shared, turning_points.len()).words(lang),
        "isThorough": line.is_thorough && shared == nodes.len() - 1,
    }))
}

fn exercise_json(exercise: &Exercise, tree: &Tree, lang: Lang) -> Json {
    let (kind, Exercise { played, best, .. }) = (tree.game().kind(), exercise);
    let worth = |rated| move_is_worth(kind, rated);
    let (tone, heading, sentences) = match &exercise.solving {
        Solving::Asked(None) => ("hint", None, Vec::new()),
        Solving::Asked(Some(tried)) if tried.mv == played.mv => {
            ("wrong", Some(msg!("better-same")), vec![worth(tried)])
        }
        Solving::Asked(Some(tried)) => ("wrong", Some(msg!("better-wrong")), vec![worth(tried)]),
        Solving::Found(found) => {
            let other = (found.value != best.value).then(|| worth(best));
            (
                "right",
                Some(msg!("lesson-right")),
                [worth(found)].into_iter().chain(other).chain([worth(played)]).collect(),
            )
        }
        Solving::Revealed => {
            ("plain", Some(msg!("better-answer", mv = best.mv)), vec![worth(best), worth(played)])
        }
    };
    let (number, side) = (exercise.index + 1, view::side(kind, exercise.side));
    json!({
        "question": msg!("better-question", number, side, mv = played.mv).words(lang),
        "played": stage::taps(played.mv),
        "isAsking": matches!(exercise.solving, Solving::Asked(_)),
        "hasNext": exercise.has_next,
        "tone": tone,
        "heading": heading.map(|heading| heading.words(lang)),
        "sentences": words(sentences, lang),
    })
}
