//! What scripts and hooks can ask of any game. Nothing here changes one.

use std::borrow::Cow;

use rhai::{Array, Dynamic, Engine, INT};

use super::values::strings;
use super::{from_dynamic, thrower, to_dynamic};
use crate::games::Board;
use crate::games::keys::Value;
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

/// A value of a script that can be read as a game.
pub(super) trait Viewed: Clone + Send + Sync + 'static {
    fn game(&self) -> Cow<'_, Match>;

    fn board(&self) -> Board;
}

impl Viewed for Match {
    fn game(&self) -> Cow<'_, Match> {
        Cow::Borrowed(self)
    }

    fn board(&self) -> Board {
        Match::board(self)
    }
}

pub(super) fn register<T: Viewed>(engine: &mut Engine, style: Style) {
    let throw = thrower(style.lang);
    let style = Style { color: false, ..style };
    engine
        .register_fn("to_string", move |it: &mut T| view::draw(&it.game(), &style).map_err(throw))
        .register_fn("to_debug", |it: &mut T| format!("game({})", it.board()))
        .register_fn("==", |it: &mut T, other: Match| it.game().is_same_as(&other))
        .register_fn("!=", |it: &mut T, other: Match| !it.game().is_same_as(&other))
        .register_get("position", |it: &mut T| it.board().to_string())
        .register_get("over", |it: &mut T| it.game().is_over())
        .register_get("turn", |it: &mut T| or_unit(it.game().turn_name()))
        .register_get("winner", |it: &mut T| or_unit(it.game().winner_name()))
        .register_get("end", |it: &mut T| or_unit(it.game().end_name()))
        .register_get("history", |it: &mut T| strings(it.game().history()))
        .register_get("moves", move |it: &mut T| it.game().moves().map(strings).map_err(throw))
        .register_get("score", move |it: &mut T| score(&it.game()).map_err(throw))
        .register_fn("score_of", move |it: &mut T, side: &str| score_of(&it.game(), side).map_err(throw))
        .register_fn("rule", move |it: &mut T, key: &str| rule(&it.game(), key).map_err(throw))
        .register_fn("at", move |it: &mut T, position: &str| it.game().at(position).map_err(throw))
        .register_fn("after", move |it: &mut T, moves: Dynamic| after(&it.game(), &moves).map_err(throw))
        .register_fn("events", move |it: &mut T, mv: Dynamic| events(&it.game(), &mv).map_err(throw))
        .register_fn("why", move |it: &mut T, mv: Dynamic| {
            let verdict = it.game().read_move(&moves_text(&mv)).and_then(|mv| view::judge(&it.game(), mv));
            verdict.map(|verdict| to_dynamic(&verdict.json(style.lang))).map_err(throw)
        });
}

fn score(game: &Match) -> Result<Dynamic> {
    Ok(game.score()?.map_or(Dynamic::UNIT, |score| score.into_iter().map(INT::from).collect()))
}

fn score_of(game: &Match, side: &str) -> Result<Dynamic> {
    let side = game.kind().read_side(side)?;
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
    Ok(turn
        .events
        .iter()
        .filter_map(|&event| view::event_json(event, game.kind(), turn.mover()))
        .map(|json| to_dynamic(&json))
        .collect())
}

/// The error for a function of one family called on a game of another.
pub(super) fn other_family<T>(function: &'static str, board: &Board) -> Result<T> {
    Err(msg!("rhai-other-family", function, family = board.kind().name()).into())
}
