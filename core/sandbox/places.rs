//! What scripts and hooks can ask about the places of each family's board.

use rhai::{Array, Dynamic, Engine, INT};

use super::game::other_family;
use super::values::strings;
use super::{cache, thrower};
use crate::games::kulami::GRID;
use crate::games::sowing::{Pit, Sowing};
use crate::games::{Board, Kind, Place};
use crate::play::Match;
use crate::text::{Lang, Result};

/// Each function takes a game and the name of a place or a side.
const FUNCTIONS: [&str; 10] =
    ["seeds", "row", "owner", "next", "previous", "opposite", "marble", "tile", "square", "samurai"];

pub fn register(engine: &mut Engine, lang: Lang) {
    let throw = thrower(lang);
    for function in FUNCTIONS {
        engine.register_fn(function, move |game: &mut Match, name: &str| {
            ask(game, function, name).map_err(throw)
        });
    }
    engine.register_get("tiles", move |game: &mut Match| match game.board() {
        Board::Kulami(kulami, _) => Ok(kulami
            .paving()
            .tiles()
            .iter()
            .map(|tile| strings(tile.holes.iter()).into())
            .collect::<Array>()),
        _ => other_family("tiles", game).map_err(throw),
    });
}

fn ask(game: &Match, function: &'static str, name: &str) -> Result<Dynamic> {
    let board = game.board();
    let neighbour = |game: &Sowing, step: fn(&Sowing, Pit) -> Pit| {
        Ok(step(game, game.read_pit(name)?).to_string().into())
    };
    match (function, &board) {
        ("seeds", Board::Sowing(game, position)) => {
            let place = board.read_place(name)?;
            cache::record_read(&board, place);
            Ok(Dynamic::from_int(INT::from(match place {
                Place::Store(side) => position.stores[side],
                _ => position[game.read_pit(name)?],
            })))
        }
        ("row", Board::Sowing(game, position)) => {
            Ok(game.row(Kind::Sowing.read_side(name)?).iter().map(|pit| INT::from(position[pit])).collect())
        }
        ("owner", Board::Sowing(game, _)) => Ok(Kind::Sowing.side_name(game.read_pit(name)?.side()).into()),
        ("next", Board::Sowing(game, _)) => neighbour(game, Sowing::next),
        ("previous", Board::Sowing(game, _)) => neighbour(game, Sowing::previous),
        ("opposite", Board::Sowing(game, _)) => neighbour(game, Sowing::opposite),
        ("marble", Board::Kulami(_, position)) => Ok(position
            .marble(GRID.read(name)?)
            .map_or(Dynamic::UNIT, |side| Kind::Kulami.side_name(side).into())),
        ("tile", Board::Kulami(game, _)) => {
            Ok(strings(game.paving().tile_around(GRID.read(name)?).iter()).into())
        }
        ("square", Board::Samourai(game, _)) => {
            Ok(game.ground().at(game.ground().size().read(name)?).name().into())
        }
        ("samurai", Board::Samourai(_, position)) => {
            Ok(strings(position.samurai[Kind::Samourai.read_side(name)?].iter()).into())
        }
        _ => other_family(function, game),
    }
}
