//! A sowing move seed by seed: a sentence and a board for each event.

use super::View;
use crate::games::sowing::Event;
use crate::games::{Family, Place};
use crate::text::{Message, msg};
use crate::view::Picture;

impl View<'_> {
    pub(super) fn frames(&self, events: &[Event]) -> Vec<(Message, Picture)> {
        let (mover, mut position, mut hand) = (self.position.turn, *self.position, 0);
        let frame = |&event: &Event| {
            event.apply(&mut position, mover);
            let mut sentence = self.sentence(event);
            let marks = match event {
                Event::Lift { pit, seeds } | Event::Relay { pit, seeds } => {
                    hand = seeds;
                    vec![Place::Pit(pit)]
                }
                Event::Drop(place) => {
                    hand -= 1;
                    sentence = msg!("slow-hand", sentence, hand);
                    vec![place]
                }
                Event::Skip(pit) | Event::Capture { pit, .. } | Event::Miss { pit, .. } => {
                    vec![Place::Pit(pit)]
                }
                Event::Void { pits, .. } => pits.iter().map(Place::Pit).collect(),
                Event::NdaBanked | Event::LoneSeedBanked => vec![Place::Store(mover)],
                Event::Leftovers { store, .. } => vec![Place::Store(store)],
                Event::Nda { .. } | Event::Again(_) | Event::NotAgain | Event::Pass(_) => Vec::new(),
            };
            (sentence, Picture { marks, ..Picture::bare(self.game.board(&position)) })
        };
        // What moves no seed is left to the narration that follows.
        let is_shown = |event: &&Event| {
            !matches!(event, Event::Miss { .. } | Event::Again(_) | Event::NotAgain | Event::Pass(_))
        };
        events.iter().filter(is_shown).map(frame).collect()
    }
}
