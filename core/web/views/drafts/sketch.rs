//! A board that is being set by tapping.

use serde_json::{Value as Json, json};

use crate::app::{Drawing, GroundPlan, Sketch};
use crate::games::samourai::Terrain;
use crate::games::sowing::Sowing;
use crate::games::{Board, Place, Side};
use crate::stage::{self, Options};
use crate::text::{Lang, msg};
use crate::view;
use crate::web::views::game::laying_json;
use crate::web::views::words;

pub fn sketch(sketch: &Sketch, lang: Lang) -> Json {
    let (stage, mut json) = match &sketch.drawing {
        Some(Drawing::Tiles(laying)) => ("tiles", laying_json(laying, lang)),
        Some(Drawing::Ground(plan)) => ("ground", ground(plan, lang)),
        None => (sketch.board.kind().name(), pieces(sketch, lang)),
    };
    json["stage"] = json!(stage);
    json["canUndo"] = json!(sketch.can_undo);
    json
}

fn pieces(sketch: &Sketch, lang: Lang) -> Json {
    let (board, picture) = (&sketch.board, sketch.picture());
    let mut json = json!({
        "still": stage::still(&picture, &Options::default(), lang),
        "sides": Side::BOTH.map(|side| view::side(board.kind(), side).words(lang)),
        "doubt": sketch.doubt().map(|doubt| doubt.words(lang)),
        "constraint": words(picture.constraint(), lang),
    });
    match board {
        Board::Sowing(game, position) => {
            let rules = game.rules();
            let legend = |side| msg!("sketch-closed", side = view::side(board.kind(), side)).words(lang);
            json["order"] = reading_order(game).map(stage::place_name).collect();
            json["canClaim"] = json!(rules.claim_count.is_some());
            json["round"] = json!({"most": rules.rounds, "number": position.round});
            json["closed"] =
                json!({"most": rules.pits - 1, "counts": position.closed, "legends": Side::BOTH.map(legend)});
        }
        Board::Kulami(..) => {}
        Board::Samourai(game, position) => {
            let most = game.anzen_stops();
            let legend = |side| msg!("sketch-anzen", side = view::side(board.kind(), side)).words(lang);
            json["anzen"] = json!({"most": most, "uses": position.anzen, "legends": Side::BOTH.map(legend)});
            json["hasLastMove"] = json!(position.last.is_some());
        }
    }
    json
}

/// The top row, the bottom row, then the stores, each from left to right.
fn reading_order(game: &Sowing) -> impl Iterator<Item = Place> {
    let pits = [Side::Second, Side::First].into_iter().flat_map(|side| game.as_seen(side));
    pits.map(Place::Pit).chain(game.stores_as_seen().map(Place::Store))
}

fn ground(plan: &GroundPlan, lang: Lang) -> Json {
    let brush = |terrain: Terrain| {
        let label = msg!("terrain", terrain = terrain.name()).words(lang);
        json!({"name": terrain.name(), "label": label, "svg": stage::swatch(terrain), "count": plan.count(terrain)})
    };
    json!({
        "still": stage::ground(plan.size(), &|square| plan.at(square), lang),
        "brushes": GroundPlan::terrains().map(brush).collect::<Json>(),
        "size": [plan.size().columns, plan.size().rows],
        "doubt": plan.ground().err().map(|cause| cause.words(lang)),
    })
}
