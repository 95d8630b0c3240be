//! The places that show what a move would do, or why it is refused.

use serde::Serialize;

use super::{names, place_name, places_of};
use crate::games::grid::{Square, Squares};
use crate::games::{Board, Event, Move, Place, Refusal, kulami, samourai, sowing};
use crate::play::Turn;

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    /// The places that are sown or crossed, each once.
    pub path: Vec<String>,
    /// Where the last seed, the marble or the samurai stops; `None` for a pass.
    pub ends: Option<String>,
    /// The pits that are captured, or the holes of the tile that is won.
    pub takes: Vec<String>,
    /// The pits of a void capture.
    pub spares: Vec<String>,
}

pub fn preview(turn: &Turn) -> Preview {
    let (mut path, mut takes, mut spares) = (Vec::new(), Vec::new(), Vec::new());
    for event in &turn.events {
        match (*event, &turn.before) {
            (Event::Sowing(event), _) if event.drop_place().is_some() => {
                path.extend(event.drop_place().filter(|place| !path.contains(place)));
            }
            (Event::Sowing(sowing::Event::Capture { pit, .. }), _) if !takes.contains(&Place::Pit(pit)) => {
                takes.push(Place::Pit(pit))
            }
            (Event::Sowing(sowing::Event::Void { pits, .. }), _) => {
                spares.extend(pits.iter().map(Place::Pit))
            }
            (Event::Kulami(kulami::Event::Place { hole, held }), Board::Kulami(game, _))
                if held[0] != held[1] && held[1] == Some(turn.mover()) =>
            {
                takes = squares(game.paving().tile_around(hole));
            }
            (Event::Samourai(samourai::Event::Go { from, to, .. }), _) => {
                path.extend(samourai::path(from, to).into_iter().map(Place::Square));
            }
            _ => {}
        }
    }
    let ends = sowing::Event::landing(&turn.sowing_events(), turn.mover()).or(places_of(turn.mv).pop());
    Preview { path: names(path), ends: ends.map(place_name), takes: names(takes), spares: names(spares) }
}

/// First the place that is refused, which the page crosses out; then those that show why.
pub fn refusal(board: &Board, mv: Move, refusal: &Refusal) -> Vec<String> {
    let mut refused = places_of(mv).pop();
    let reasons = match (board, refusal) {
        (Board::Sowing(game, position), Refusal::Sowing(refusal)) => {
            use sowing::Refusal::*;
            let pits = match refusal {
                WrongSide => game.row(position.turn),
                DoesNotFeed | NotFullest { .. } | NotMost { .. } | GrandSlam => game.row(!position.turn),
                EmptyPit | ClosedPit | ClaimedPit | Endless | LoneSeed | Single | Pie | LastPitMin => {
                    sowing::Pits::NONE
                }
            };
            pits.iter().map(Place::Pit).collect()
        }
        (Board::Kulami(game, _), Refusal::Kulami(refusal)) => match *refusal {
            kulami::Refusal::NoHole => return Vec::new(),
            kulami::Refusal::Occupied(_) => Vec::new(),
            kulami::Refusal::Line { last } => squares(game.paving().cross(last)),
            kulami::Refusal::Closed { by, .. } => squares(game.paving().tile_around(by)),
        },
        (Board::Samourai(game, position), Refusal::Samourai(refusal)) => {
            use samourai::Refusal::*;
            let Some((from, to)) = mv.journey() else { return Vec::new() };
            let only = |square: Square| vec![Place::Square(square)];
            match *refusal {
                NoSamurai => {
                    refused = Some(Place::Square(from));
                    squares(position.samurai[position.turn])
                }
                Line => only(from),
                OpeningMax { .. } | Distance { .. } => {
                    squares(samourai::path(from, to).into_iter().collect())
                }
                FirstSquare { first: square, .. } | Occupied { square } => only(square),
                EnemyShiro => squares(game.ground().shiro(!position.turn)),
                ShiroGuard => squares(game.ground().shiro(!position.turn) & position.samurai[!position.turn]),
                NoReplay | AnzenUses => Vec::new(),
            }
        }
        _ => Vec::new(),
    };
    names(refused.into_iter().chain(reasons.into_iter().filter(|&place| Some(place) != refused)))
}

fn squares(squares: Squares) -> Vec<Place> {
    squares.iter().map(Place::Square).collect()
}
