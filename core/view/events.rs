//! Events as data for scripts: a `kind`, and the fields of that kind.

use serde_json::{Value, json};

use crate::games::{Event, Kind, Place, Side, kulami, samourai, sowing};

/// `None` for an event that only guides the narration.
pub fn event_json(event: Event, kind: Kind, mover: Side) -> Option<Value> {
    Some(match event {
        Event::Sowing(event) => sowing_json(event, kind, mover)?,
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
    })
}

fn sowing_json(event: sowing::Event, kind: Kind, mover: Side) -> Option<Value> {
    use sowing::Event::*;
    let names = |pits: sowing::Pits| pits.iter().map(|pit| pit.to_string()).collect::<Vec<_>>();
    Some(match event {
        Lift { pit, seeds } => json!({"kind": "lift", "pit": pit.to_string(), "seeds": seeds}),
        Relay { pit, seeds } => json!({"kind": "relay", "pit": pit.to_string(), "seeds": seeds}),
        Nda { rest } => json!({"kind": "nda", "rest": rest}),
        Withdraw { store, seeds } => {
            json!({"kind": "lift", "pit": "store", "side": kind.side_name(store), "seeds": seeds})
        }
        Drop(Place::Store(side)) if side != mover => {
            json!({"kind": "drop", "pit": "store", "side": kind.side_name(side)})
        }
        Toll(pit) => json!({"kind": "drop", "pit": pit.to_string(), "side": kind.side_name(!pit.side())}),
        Drop(place) => json!({"kind": "drop", "pit": place.to_string()}),
        Skip(pit) => json!({"kind": "skip", "pit": pit.to_string()}),
        NdaBanked => json!({"kind": "bank", "rule": "nda", "seeds": 1}),
        LoneSeedBanked => json!({"kind": "bank", "rule": "lone_seed", "seeds": 1}),
        Capture { pit, seeds, taken } => {
            json!({"kind": "capture", "pit": pit.to_string(), "seeds": seeds, "rule": taken.name()})
        }
        Yield { pit, seeds, taken } => {
            let side = kind.side_name(!mover);
            json!({"kind": "yield", "pit": pit.to_string(), "seeds": seeds, "rule": taken.name(), "side": side})
        }
        NoClaim { pit, seeds, bar } => {
            json!({"kind": "no_claim", "pit": pit.to_string(), "seeds": seeds, "rule": bar.name()})
        }
        Miss { pit, seeds, miss } => {
            json!({"kind": "no_capture", "pit": pit.to_string(), "seeds": seeds, "rule": miss.name()})
        }
        Void { pits, seeds, guard } => {
            json!({"kind": "void", "pits": names(pits), "seeds": seeds, "rule": guard.name()})
        }
        Again(cause) => json!({"kind": "again", "rule": cause.name()}),
        NotAgain => json!({"kind": "not_again"}),
        Pass(side) => json!({"kind": "pass", "side": kind.side_name(side)}),
        Leftovers { row, store, seeds } => {
            json!({"kind": "leftovers", "row": kind.side_name(row), "side": kind.side_name(store), "seeds": seeds})
        }
        Swap => json!({"kind": "swap"}),
        RoundOver { end, .. } => json!({"kind": "round_over", "end": end.name()}),
        NewRound(round) => json!({"kind": "new_round", "round": round}),
        Refill { side, pits, each } => {
            json!({"kind": "refill", "side": kind.side_name(side), "pits": names(pits), "seeds": pits.len() * each})
        }
        Scripted | ScriptedEnd(_) => return None,
    })
}
