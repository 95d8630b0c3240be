//! A sowing move in sentences: whole, or in brief.

use super::{View, place, side};
use crate::games::Place;
use crate::games::sowing::{Event, Pit, Taken};
use crate::text::{Arg, Message, msg};

impl View<'_> {
    pub(super) fn story(&self, events: &[Event]) -> Vec<Message> {
        let mut sentences = Vec::new();
        let mut rest = events;
        while let [event, later @ ..] = rest {
            match *event {
                Event::Lift { pit, seeds } | Event::Relay { pit, seeds } => {
                    sentences.extend(self.handful(pit, seeds, matches!(event, Event::Relay { .. }), later));
                }
                Event::Capture { .. } => {
                    let captures =
                        rest.iter().take_while(|event| matches!(event, Event::Capture { .. })).count();
                    sentences.extend(self.harvest(&rest[..captures]));
                    rest = &rest[captures..];
                    continue;
                }
                // Told with their handful, or with the ending.
                Event::Drop(_) | Event::Skip(_) | Event::Nda { .. } | Event::Leftovers { .. } => {}
                other => sentences.push(self.sentence(other)),
            }
            rest = later;
        }
        sentences
    }

    /// Where the seeds lifted from `pit` fall. `later` are the events after the lifting.
    fn handful(&self, pit: Pit, seeds: u8, relay: bool, later: &[Event]) -> Vec<Message> {
        let sowing = || {
            later
                .iter()
                .take_while(|event| matches!(event, Event::Drop(_) | Event::Skip(_) | Event::Nda { .. }))
        };
        let drops: Vec<Place> = sowing()
            .filter_map(|event| if let Event::Drop(place) = event { Some(*place) } else { None })
            .collect();
        let side = side(self.position.turn);
        let mut sentences = match later.first() {
            Some(Event::LoneSeedBanked) => Vec::new(),
            Some(&Event::Nda { rest }) => {
                let lap = usize::from(seeds - rest);
                let rest = drops.get(lap..).filter(|rest| !rest.is_empty());
                let rest = rest.map(|rest| msg!("sow-nda-rest", seeds = rest.len(), places = places(rest)));
                [msg!("sow-nda", side, pit, seeds, lap)].into_iter().chain(rest).collect()
            }
            _ if relay => vec![msg!("sow-relay", side, pit, seeds, places = places(&drops))],
            _ => vec![msg!("sow-lift", side, pit, seeds, places = places(&drops))],
        };
        sentences
            .extend(sowing().find(|event| matches!(event, Event::Skip(_))).map(|&skip| self.sentence(skip)));
        sentences
    }

    fn harvest(&self, captures: &[Event]) -> Vec<Message> {
        let pits: Vec<(Pit, u8, Taken)> = captures
            .iter()
            .filter_map(|event| {
                if let Event::Capture { pit, seeds, taken } = *event {
                    Some((pit, seeds, taken))
                } else {
                    None
                }
            })
            .collect();
        let side = side(self.position.turn);
        let total: u8 = pits.iter().map(|&(_, seeds, _)| seeds).sum();
        let listed = |pits: &[(Pit, u8, Taken)]| {
            Arg::all(pits.iter().map(|(pit, seeds, _)| format!("{pit}\u{a0}({seeds})")))
        };
        match pits[..] {
            [(pit, _, Taken::LastSeed), (facing, seeds, _)] => {
                vec![msg!("sow-capture-opposite", side, pit, facing, seeds, total)]
            }
            [(pit, _, Taken::LastSeed)] => vec![msg!("sow-capture-alone", side, pit)],
            [(pit, seeds, Taken::Count), ref chain @ ..] => {
                let first =
                    msg!("sow-capture-count", side = side.clone(), pit, seeds, counts = self.counts());
                let chain =
                    (!chain.is_empty()).then(|| msg!("sow-capture-chain", side, pits = listed(chain), total));
                [first].into_iter().chain(chain).collect()
            }
            _ => vec![msg!("sow-capture-hook", side, pits = listed(&pits), total)],
        }
    }

    fn counts(&self) -> Arg {
        Arg::any(self.game.rules().capture_counts.iter())
    }

    /// One event by itself.
    pub(super) fn sentence(&self, event: Event) -> Message {
        let mover = self.position.turn;
        let (other, side) = (side(!mover), side(mover));
        match event {
            Event::Lift { pit, seeds } => msg!("slow-lift", side, pit, seeds),
            Event::Relay { pit, seeds } => msg!("slow-relay", side, pit, seeds),
            Event::Nda { rest } => msg!("slow-nda", rest, banks = self.game.nda_banks(rest)),
            Event::Drop(Place::Pit(pit)) => msg!("slow-drop", pit),
            Event::Drop(_) => msg!("slow-store", side),
            Event::Skip(pit) => msg!("sow-skip", pit),
            Event::NdaBanked => msg!("sow-nda-banked", side),
            Event::LoneSeedBanked => msg!("sow-lone-banked", side, pit = self.game.last_pit(mover)),
            Event::Capture { pit, seeds, .. } => msg!("slow-capture", side, pit, seeds),
            Event::Miss { pit, seeds, miss } => {
                msg!(
                    "sow-miss",
                    miss = miss.name(),
                    side,
                    other,
                    pit,
                    seeds,
                    facing = self.game.opposite(pit),
                    counts = self.counts()
                )
            }
            Event::Void { pits, seeds, guard } => {
                msg!("sow-void", guard = guard.name(), side, other, seeds, pits = Arg::all(pits.iter()))
            }
            Event::Again(cause) => msg!("sow-again", cause = cause.name(), side),
            Event::NotAgain => msg!("sow-not-again", side),
            Event::Pass(starved) => msg!("sow-pass", side = super::side(starved)),
            Event::Leftovers { row, store, seeds } => {
                msg!(
                    "sow-leftovers",
                    own = row == store,
                    row = super::side(row),
                    side = super::side(store),
                    seeds
                )
            }
        }
    }

    pub(super) fn gist(&self, events: &[Event], captured: u32) -> Vec<Message> {
        let relays = events.iter().filter(|event| matches!(event, Event::Relay { .. })).count();
        let mut parts = Vec::new();
        parts.extend(events.iter().any(|event| matches!(event, Event::Nda { .. })).then(|| msg!("gist-nda")));
        parts.extend((relays > 0).then(|| msg!("gist-relays", relays)));
        parts.extend(Event::landing(events, self.position.turn).map(|landing| match landing {
            Place::Pit(pit) => msg!("gist-lands", pit),
            _ => msg!("gist-lands-in-store"),
        }));
        parts.extend((captured > 0).then(|| msg!("gist-captures", seeds = captured)));
        parts.extend(events.iter().filter_map(|event| match event {
            Event::Void { .. } => Some(msg!("gist-void")),
            Event::Again(_) => Some(msg!("gist-again")),
            _ => None,
        }));
        parts
    }
}

/// The places sown, with the middle left out when they are too many to read.
fn places(drops: &[Place]) -> Arg {
    const MOST: usize = 26;
    let all: Vec<Arg> = drops.iter().copied().map(place).collect();
    if all.len() <= MOST {
        Arg::commas(all)
    } else {
        Arg::commas([&all[..6], &["…".into()], &all[all.len() - 3..]].concat())
    }
}
