//! What scripts and hooks can ask of any game. Nothing here changes one.

use rhai::{Array, Dynamic, Engine, INT};

use super::values::strings;
use super::{cache, from_dynamic, thrower, to_dynamic};
use crate::games::keys::Value;
use crate::games::{Place, Side};
use crate::play::Match;
use crate::text::{Result, msg};
use crate::view::{self, Style};

/// One move or several, given as a string, a number or an array.
pub fn moves_text(moves: &Dynamic) -> String {
    match from_dynamic(moves) {
        Value::List(moves) => moves.iter().map(Value::to_string).collect::<Vec<_>>().join(" "),
        one => one.to_string(),
    }
}

fn or_unit(name: Option<&'static str>) -> Dynamic {
    name.map_or(Dynamic::UNIT, Dynamic::from)
}

pub fn register(engine: &mut Engine, style: Style) {
    let throw = thrower(style.lang);
    let style = Style { color: false, ..style };
    engine
        .register_type_with_name::<Match>("game")
        .register_fn("to_string", move |game: &mut Match| view::draw(game, &style).map_err(throw))
        .register_fn("to_debug", |game: &mut Match| format!("game({})", game.board()))
        .register_fn("==", |game: &mut Match, other: Match| game.is_same_as(&other))
        .register_fn("!=", |game: &mut Match, other: Match| !game.is_same_as(&other))
        .register_get("position", |game: &mut Match| game.board().to_string())
        .register_get("over", |game: &mut Match| game.is_over())
        .register_get("turn", |game: &mut Match| or_unit(game.turn_name()))
        .register_get("winner", |game: &mut Match| or_unit(game.winner_name()))
        .register_get("end", |game: &mut Match| or_unit(game.end_name()))
        .register_get("history", |game: &mut Match| strings(game.history()))
        .register_get("moves", move |game: &mut Match| game.moves().map(strings).map_err(throw))
        .register_get("score", move |game: &mut Match| score(game).map_err(throw))
        .register_fn("score_of", move |game: &mut Match, side: &str| score_of(game, side).map_err(throw))
        .register_fn("rule", move |game: &mut Match, key: &str| rule(game, key).map_err(throw))
        .register_fn("at", move |game: &mut Match, position: &str| game.at(position).map_err(throw))
        .register_fn("after", move |game: &mut Match, moves: Dynamic| after(game, &moves).map_err(throw))
        .register_fn("events", move |game: &mut Match, mv: Dynamic| events(game, &mv).map_err(throw))
        .register_fn("why", move |game: &mut Match, mv: Dynamic| {
            let verdict = game.read_move(&moves_text(&mv)).and_then(|mv| view::judge(game, mv));
            verdict.map(|verdict| to_dynamic(&verdict.json(style.lang))).map_err(throw)
        });
}

fn score(game: &Match) -> Result<Dynamic> {
    let board = game.board();
    Side::BOTH.into_iter().for_each(|side| cache::record_read(&board, Place::Store(side)));
    Ok(game.score()?.map_or(Dynamic::UNIT, |score| score.into_iter().map(INT::from).collect()))
}

fn score_of(game: &Match, side: &str) -> Result<Dynamic> {
    let side = game.kind().read_side(side)?;
    cache::record_read(&game.board(), Place::Store(side));
    Ok(game.score()?.map_or(Dynamic::UNIT, |score| INT::from(score[side]).into()))
}

fn rule(game: &Match, key: &str) -> Result<Dynamic> {
    let rules = game.rules();
    Ok(to_dynamic(&rules.get(rules.key(key)?.name)))
}

fn after(game: &Match, moves: &Dynamic) -> Result<Match> {
    let mut game = game.clone();
    game.play_all(&moves_text(moves))?;
    Ok(game)
}

fn events(game: &Match, mv: &Dynamic) -> Result<Array> {
    let turn = game.clone().play(game.read_move(&moves_text(mv))?)?;
    Ok(turn.events.into_iter().map(|event| to_dynamic(&view::event_json(event, game.kind()))).collect())
}

/// The error for a function of one family called on a game of another.
pub(super) fn other_family<T>(function: &'static str, game: &Match) -> Result<T> {
    Err(msg!("rhai-other-family", function, family = game.kind().name()).into())
}
