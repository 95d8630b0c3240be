//! Turning what has been seen on a board into one of a variant file's tests.

use serde_json::{Map, Value as Json, json};

use super::{Variant, test_cases};
use crate::games::{Chance, Move};
use crate::play::Match;
use crate::source::{Access, Document, Entries, Node, Source, patch};
use crate::text::{Lang, Result, msg};
use crate::view;

/// What a test is to hold true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Observed {
    /// What the last move did.
    LastMove,
    /// The rule that refuses this move.
    Refusal(Move),
    /// The legal moves.
    Position,
}

/// The text of `source`, the variant of `game`, with one more test. That test passes.
pub fn with_test(
    source: &Source,
    game: &Match,
    observed: Observed,
    lang: Lang,
    access: &Access,
) -> Result<String> {
    let root = Document::parse(source.clone())?.root;
    let earlier = Vec::from_iter(root.peek("tests").into_iter().flat_map(Node::list).map(Node::to_json));
    let count = earlier.len();
    let passes = |text: &str| {
        let mut edited = source.clone();
        text.clone_into(&mut edited.text);
        let variant = Variant::read(edited, access)?;
        let start = variant.open(&[], None, &Chance::default())?;
        Result::<bool>::Ok(match &variant.own.tests[count.min(variant.own.tests.len())..] {
            [test] => test_cases::run(test, &start)?.is_empty(),
            _ => false,
        })
    };
    // A position's text has no past, so an ending by repetition needs all the moves.
    let latest = game.history().len().saturating_sub(usize::from(observed == Observed::LastMove));
    for skipped in [latest, 0] {
        let (mut data, added) = (root.to_json(), test(game, skipped, observed, lang)?);
        data.put("tests", earlier.iter().cloned().chain([added]).collect(), &[]);
        let text = patch(source, &data)?;
        if passes(&text)? {
            return Ok(text);
        }
    }
    Err(msg!("bench-test-impossible").into())
}

/// A test that starts after that many of the game's moves.
fn test(game: &Match, skipped: usize, observed: Observed, lang: Lang) -> Result<Json> {
    let state = game.state()?;
    let (name, (key, claim)) = match (observed, game.last_turn()?) {
        (Observed::Refusal(mv), _) => {
            let reason = game.refusal(mv)?.map(|refusal| refusal.reason().name());
            (msg!("bench-test-refused", mv), ("refused", json!({mv.to_string(): reason})))
        }
        (Observed::LastMove, Some(turn)) => {
            let mut expect = Map::from_iter([("position".to_owned(), json!(state.position))]);
            expect.extend(
                state.score.map(|[first, second]| ("score".to_owned(), json!(format!("{first}, {second}")))),
            );
            expect.extend(state.winner.map(|winner| ("winner".to_owned(), json!(winner))));
            expect.extend(state.end.map(|end| ("end".to_owned(), json!(end))));
            (msg!("bench-test-move", mv = turn.mv, effect = view::summary(&turn)), ("expect", expect.into()))
        }
        _ => (msg!("bench-test-position"), ("expect", json!({"moves": state.moves.join(" ")}))),
    };
    let mut test = json!({"name": name.words(lang), "from": game.board_after(skipped).to_string()});
    let moves: Vec<String> = game.history()[skipped..].iter().map(Move::to_string).collect();
    if !moves.is_empty() {
        test["play"] = json!(moves.join(" "));
    }
    test[key] = claim;
    Ok(test)
}
