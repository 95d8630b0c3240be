//! The screens on which a game is played, and on which Kulami's tiles are laid.

use serde_json::{Value as Json, json};

use super::board::{Aids, BoardView};
use super::{game_address, rematch_name, title, words};
use crate::app::{App, Table};
use crate::games::kulami::Laying;
use crate::games::{Outcome, Side};
use crate::play::Match;
use crate::stage;
use crate::text::{Lang, Message, Result, msg};
use crate::view::{self, Picture};
use crate::web::protocol::Call;

pub fn play(table: &Table, call: &Call) -> Result<Json> {
    let (game, lang) = (table.tree.game(), call.lang());
    let picture = Picture::of_or_bare(game);
    Ok(json!({
        "address": game_address(game),
        "variant": rematch_name(game),
        "title": title(game, lang),
        "board": BoardView::of(game, &picture, Aids { previews: !table.is_computers_turn(), tally: call.tally || game.is_over() }, call)?,
        "standing": standing(game, table.opponent.as_ref().map(|opponent| opponent.side), table.owes_move(), lang)?,
        "comments": words(view::comment_words(&table.tree.node(table.tree.here()).annotation), lang),
        "canUndo": table.has_own_move(),
    }))
}

/// The players, whose turn it is, and the count.
pub fn standing(game: &Match, computer: Option<Side>, is_due: bool, lang: Lang) -> Result<Json> {
    let (board, score) = (game.board(), game.score()?);
    let name = |side| view::side(board.kind(), side);
    let player = |side: Side| {
        json!({
            "name": name(side).words(lang),
            "isComputer": computer == Some(side),
            "score": score.map(|score| score[side]),
        })
    };
    // Against the computer, the page speaks to its one player.
    let who =
        |side: Side| computer.map_or("side", |computer| if computer == side { "computer" } else { "you" });
    let outcome = board.ending().map(|ending| ending.outcome);
    let status: Message = match outcome {
        None => msg!("web-turn", who = who(board.turn()), side = name(board.turn())),
        Some(Outcome::Win(side)) => msg!("web-won", who = who(side), side = name(side)),
        Some(Outcome::Draw) => msg!("web-drawn"),
    };
    // A game that was opened at its end has no last move to tell why it ended.
    let unnarrated =
        if game.history().is_empty() && game.is_over() { view::status(game)? } else { Vec::new() };
    Ok(json!({
        "players": Side::BOTH.map(player),
        "status": status.words(lang),
        "isOver": outcome.is_some(),
        "winner": if let Some(Outcome::Win(side)) = outcome { Some(side as u8) } else { None },
        "count": words([unnarrated, view::score_story(game)?].concat(), lang),
        "isComputersTurn": !game.is_over() && computer == Some(board.turn()),
        "isDue": is_due,
    }))
}

/// `null` once the paving is whole.
pub fn pave(app: &App, lang: Lang) -> Json {
    let Some(laying) = app.laying() else { return Json::Null };
    laying_json(laying, lang)
}

/// The tiles that are laid, and those left in the box.
pub fn laying_json(laying: &Laying, lang: Lang) -> Json {
    let stock = |(shape, count)| json!({"svg": stage::tile(shape), "count": count, "label": msg!("pave-stock", shape, count).words(lang)});
    json!({"still": stage::laying(laying, lang), "stock": laying.left().into_iter().map(stock).collect::<Json>()})
}
