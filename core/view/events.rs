//! Events as data for scripts: a `kind`, and the fields of that kind.

use serde_json::{Value, json};

use crate::games::{Event, Kind, kulami, samourai, sowing};

pub fn event_json(event: Event, kind: Kind) -> Value {
    match event {
        Event::Sowing(event) => sowing_json(event, kind),
        Event::Kulami(kulami::Event::Place { hole, held: [_, holder] }) => {
            json!({"kind": "place", "hole": hole.to_string(), "holder": holder.map(|side| kind.side_name(side))})
        }
        Event::Samourai(samourai::Event::Go { from, to, distance, terrain }) => json!({
            "kind": "move", "from": from.to_string(), "to": to.to_string(), "distance": distance, "square": terrain.name(),
        }),
        Event::Samourai(samourai::Event::Pass) => json!({"kind": "pass"}),
        Event::Ended(ending) => {
            json!({"kind": "end", "end": ending.end.name(), "winner": kind.outcome_name(ending.outcome)})
        }
    }
}

fn sowing_json(event: sowing::Event, kind: Kind) -> Value {
    use sowing::Event::*;
    match event {
        Lift { pit, seeds } => json!({"kind": "lift", "pit": pit.to_string(), "seeds": seeds}),
        Relay { pit, seeds } => json!({"kind": "relay", "pit": pit.to_string(), "seeds": seeds}),
        Nda { rest } => json!({"kind": "nda", "rest": rest}),
        Drop(place) => json!({"kind": "drop", "pit": place.to_string()}),
        Skip(pit) => json!({"kind": "skip", "pit": pit.to_string()}),
        NdaBanked => json!({"kind": "bank", "rule": "nda", "seeds": 1}),
        LoneSeedBanked => json!({"kind": "bank", "rule": "lone_seed", "seeds": 1}),
        Capture { pit, seeds, taken } => {
            json!({"kind": "capture", "pit": pit.to_string(), "seeds": seeds, "rule": taken.name()})
        }
        Miss { pit, seeds, miss } => {
            json!({"kind": "no_capture", "pit": pit.to_string(), "seeds": seeds, "rule": miss.name()})
        }
        Void { pits, seeds, guard } => {
            let pits: Vec<String> = pits.iter().map(|pit| pit.to_string()).collect();
            json!({"kind": "void", "pits": pits, "seeds": seeds, "rule": guard.name()})
        }
        Again(cause) => json!({"kind": "again", "rule": cause.name()}),
        NotAgain => json!({"kind": "not_again"}),
        Pass(side) => json!({"kind": "pass", "side": kind.side_name(side)}),
        Leftovers { row, store, seeds } => {
            json!({"kind": "leftovers", "row": kind.side_name(row), "side": kind.side_name(store), "seeds": seeds})
        }
    }
}
