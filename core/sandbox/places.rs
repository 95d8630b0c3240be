//! What scripts and hooks can ask about the places of each family's board.

use rhai::{Array, Dynamic, Engine, INT};

use super::game::{Viewed, other_family};
use super::thrower;
use super::values::strings;
use crate::games::kulami::GRID;
use crate::games::sowing::{Position, Sowing, Way};
use crate::games::{Board, Kind, Move};
use crate::text::{Lang, Result, excerpt, msg};

/// Each function takes a game and the name of a place, a side or a move.
const FUNCTIONS: [&str; 12] = [
    "seeds",
    "row",
    "owner",
    "next",
    "previous",
    "opposite",
    "landing",
    "landing_seeds",
    "marble",
    "tile",
    "square",
    "samurai",
];

pub(super) fn register<T: Viewed>(engine: &mut Engine, lang: Lang) {
    let throw = thrower(lang);
    for function in FUNCTIONS {
        engine.register_fn(function, move |game: &mut T, name: &str| {
            ask(game.board(), function, name).map_err(throw)
        });
    }
    engine.register_get("tiles", move |game: &mut T| match game.board() {
        Board::Kulami(kulami, _) => Ok(kulami
            .paving()
            .tiles()
            .iter()
            .map(|tile| strings(tile.holes.iter()).into())
            .collect::<Array>()),
        board => other_family("tiles", &board).map_err(throw),
    });
    type Property = fn(&Position) -> Dynamic;
    let properties: [(&str, Property); 3] = [
        ("round", |position| INT::from(position.round).into()),
        ("claimed", |position| strings(position.claimed.iter()).into()),
        ("closed", |position| strings(position.closed_pits().iter()).into()),
    ];
    for (name, property) in properties {
        engine.register_get(name, move |game: &mut T| match game.board() {
            Board::Sowing(_, position) => Ok(property(&position)),
            board => other_family(name, &board).map_err(throw),
        });
    }
}

fn ask(board: Board, function: &'static str, name: &str) -> Result<Dynamic> {
    let neighbour = |game: &Sowing, position: &Position, way| {
        let pit = game.neighbour(position, board.read_place(name)?, way);
        Ok(pit.map_or(Dynamic::UNIT, |pit| pit.to_string().into()))
    };
    match (function, &board) {
        ("seeds", Board::Sowing(_, position)) => {
            Ok(Dynamic::from_int(position.seeds_in(board.read_place(name)?).into()))
        }
        ("row", Board::Sowing(game, position)) => {
            Ok(game.row(Kind::Sowing.read_side(name)?).iter().map(|pit| INT::from(position[pit])).collect())
        }
        ("owner", Board::Sowing(game, _)) => Ok(Kind::Sowing.side_name(game.read_pit(name)?.side()).into()),
        ("next", Board::Sowing(game, position)) => neighbour(game, position, Way::Usual),
        ("previous", Board::Sowing(game, position)) => neighbour(game, position, Way::Reversed),
        ("opposite", Board::Sowing(game, _)) => Ok(game.opposite(game.read_pit(name)?).to_string().into()),
        ("landing" | "landing_seeds", Board::Sowing(game, position)) => {
            let landing = match board.read_moves(name)?[..] {
                [written] => match written.by(position.turn) {
                    Move::Sowing(mv) => game.landing(position, mv),
                    _ => None,
                },
                _ => return Err(msg!("move-not-one", text = excerpt(name)).into()),
            };
            Ok(match function {
                "landing" => landing.map_or(Dynamic::UNIT, |landing| landing.place.to_string().into()),
                _ => Dynamic::from_int(landing.map_or(0, |landing| landing.seeds.into())),
            })
        }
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
        _ => other_family(function, &board),
    }
}
