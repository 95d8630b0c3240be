//! A sowing move seed by seed: a sentence and a board for each event.

use super::{Step, steps};
use crate::games::sowing::{Event, Sowing};
use crate::games::{Family, Place};
use crate::play::Turn;
use crate::text::Message;
use crate::view::Picture;

pub(super) fn frames(game: &Sowing, turn: &Turn) -> Vec<(Message, Picture)> {
    let frame = |Step { event, sentence, position, .. }| {
        let marks = match event {
            Event::Lift { pit, .. }
            | Event::Relay { pit, .. }
            | Event::Skip(pit)
            | Event::Capture { pit, .. }
            | Event::Yield { pit, .. } => vec![Place::Pit(pit)],
            Event::Drop(place) => vec![place],
            Event::Toll(pit) => vec![Place::Pit(pit), Place::Store(!pit.side())],
            Event::Void { pits, .. } | Event::Refill { pits, .. } => pits.iter().map(Place::Pit).collect(),
            Event::NdaBanked | Event::LoneSeedBanked => vec![Place::Store(turn.mover())],
            Event::Leftovers { store, .. } | Event::Withdraw { store, .. } => vec![Place::Store(store)],
            Event::Nda { .. } | Event::Swap | Event::RoundOver { .. } => Vec::new(),
            // What moves no seed is left to the narration that follows.
            Event::Miss { .. }
            | Event::NoClaim { .. }
            | Event::Again(_)
            | Event::NotAgain
            | Event::Pass(_)
            | Event::Scripted
            | Event::ScriptedEnd(_)
            | Event::NewRound(_) => return None,
        };
        Some((sentence, Picture { marks, ..Picture::bare(game.board(&position)) }))
    };
    steps(turn).into_iter().filter_map(frame).collect()
}
