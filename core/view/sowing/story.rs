//! A sowing move in sentences: whole, or in brief.

use super::teller::{Teller, listed};
use super::{place, side};
use crate::games::sowing::{Event, Pit, Taken, Way};
use crate::games::{Place, Side};
use crate::text::{Arg, Message, msg};

/// A run of more handfuls than this is told by its first two and its last.
const MOST_HANDFULS_TOLD: usize = 5;

/// Whether the event belongs to the handful that is being sown.
fn is_of_handful(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        Drop(_)
            | Toll(_)
            | Skip(_)
            | Nda { .. }
            | NoClaim { .. }
            | Capture { taken: Taken::InPassing, .. }
            | Yield { taken: Taken::InPassing, .. }
    )
}

/// Splits the events into what is told together: a handful, a capture, or a single event.
fn passages(events: &[Event]) -> Vec<&[Event]> {
    let is_taking = |event: &Event| matches!(event, Event::Lift { .. } | Event::Relay { .. });
    let together = |one: &Event, next: &Event| match (one, next) {
        _ if is_of_handful(next) => is_of_handful(one) || is_taking(one),
        (Event::Capture { taken, .. }, Event::Capture { taken: other, .. }) => {
            taken == other || *taken == Taken::LastSeed
        }
        _ => false,
    };
    events.chunk_by(together).collect()
}

impl Teller<'_> {
    pub(super) fn story(&mut self, events: &[Event]) -> Vec<Message> {
        // The last count is told with the ending.
        let last_round = events.iter().rposition(|event| matches!(event, Event::NewRound(_))).unwrap_or(0);
        let is_last_count =
            |&(at, event): &(usize, &Event)| at > last_round && matches!(event, Event::Leftovers { .. });
        let told = events.iter().enumerate().find(is_last_count).map_or(events.len(), |(at, _)| at);
        let is_handful =
            |passage: &[Event]| matches!(passage, [Event::Lift { .. } | Event::Relay { .. }, _, ..]);
        let mut sentences = Vec::new();
        for run in passages(&events[..told]).chunk_by(|one, next| is_handful(one) && is_handful(next)) {
            match run {
                [first, second, middle @ .., last] if run.len() > MOST_HANDFULS_TOLD => {
                    sentences.extend([first, second].into_iter().flat_map(|passage| self.passage(passage)));
                    sentences.extend(self.skip_relays(middle));
                    sentences.extend(self.passage(last));
                }
                _ => sentences.extend(run.iter().flat_map(|passage| self.passage(passage))),
            }
        }
        sentences
    }

    fn skip_relays(&mut self, relays: &[&[Event]]) -> Vec<Message> {
        let before = self.position.stores;
        relays.iter().copied().flatten().for_each(|&event| self.apply(event));
        let gain = |who: Side| {
            let seeds = self.position.stores[who] - before[who];
            (seeds > 0).then(|| msg!("sow-relays-gain", side = side(who), seeds))
        };
        let gains = [self.mover, !self.mover].into_iter().filter_map(gain);
        [msg!("sow-relays-skipped", count = relays.len())].into_iter().chain(gains).collect()
    }

    fn passage(&mut self, events: &[Event]) -> Vec<Message> {
        let sentences = match events {
            [Event::Lift { .. } | Event::Relay { .. }, ..] => self.handful(events),
            [first, ..] if is_of_handful(first) => self.handful(events),
            [Event::Capture { .. }, ..] => self.harvest(events),
            _ => events.iter().filter_map(|&event| self.sentence(event)).collect(),
        };
        events.iter().for_each(|&event| self.apply(event));
        sentences
    }

    /// Where the seeds in hand fall, and what they set off on the way.
    fn handful(&self, events: &[Event]) -> Vec<Message> {
        let drops: Vec<Place> = events.iter().filter_map(|event| event.drop_place()).collect();
        let (side, places) = (side(self.mover), |drops: &[Place]| places(drops, self.mover));
        let reversed = self.way == Way::Reversed && !self.is_scripted;
        let mut sentences = match *events {
            [Event::Lift { pit, seeds }, Event::Nda { rest }, ..] => {
                let lap = usize::from(seeds - rest);
                let rest = drops.get(lap..).filter(|rest| !rest.is_empty());
                let rest = rest.map(|rest| msg!("sow-nda-rest", seeds = rest.len(), places = places(rest)));
                [msg!("sow-nda", side, pit, seeds, lap)].into_iter().chain(rest).collect()
            }
            // A banked lone seed has its own sentence.
            [Event::Lift { .. }] if !self.is_scripted => Vec::new(),
            [Event::Relay { pit, seeds }, ..] => {
                vec![msg!(
                    "sow-relay",
                    side,
                    pit,
                    seeds,
                    next = self.relays_from_next(),
                    places = places(&drops)
                )]
            }
            [Event::Lift { pit, seeds }, ..] if drops.len() == usize::from(seeds) => {
                let left = self.position[pit] - seeds;
                vec![msg!("sow-lift", side, pit, seeds, left, reversed, places = places(&drops))]
            }
            _ => {
                let lift = events.first().filter(|event| matches!(event, Event::Lift { .. }));
                let sown = match drops[..] {
                    [store @ Place::Store(owner), ..] if drops.iter().all(|&place| place == store) => {
                        msg!(
                            "sow-stores",
                            side,
                            seeds = drops.len(),
                            own = owner == self.mover,
                            other = super::side(owner)
                        )
                    }
                    _ => msg!("sow-drops", side, seeds = drops.len(), places = places(&drops)),
                };
                let lift = lift.and_then(|&lift| self.sentence(lift));
                lift.into_iter().chain((!drops.is_empty()).then_some(sown)).collect()
            }
        };
        let mut told = Vec::new();
        for &event in events {
            if matches!(event, Event::Skip(_) | Event::Toll(_) | Event::NoClaim { .. })
                && !told.contains(&event)
            {
                told.push(event);
            }
        }
        sentences.extend(told.into_iter().filter_map(|event| self.sentence(event)));
        sentences
            .extend([self.mover, !self.mover].into_iter().filter_map(|who| self.in_passing(events, who)));
        sentences
    }

    /// What one side gets from a handful's captures in passing.
    fn in_passing(&self, events: &[Event], who: Side) -> Option<Message> {
        let pits: Vec<(Pit, u8)> = Vec::from_iter(events.iter().filter_map(|event| match *event {
            Event::Capture { pit, seeds, .. } if who == self.mover => Some((pit, seeds)),
            Event::Yield { pit, seeds, .. } if who != self.mover => Some((pit, seeds)),
            _ => None,
        }));
        (!pits.is_empty()).then(|| {
            msg!(
                "sow-in-passing",
                side = side(who),
                count = pits.len(),
                pits = listed(&pits),
                counts = self.counts()
            )
        })
    }

    fn harvest(&self, captures: &[Event]) -> Vec<Message> {
        let Some(&Event::Capture { taken, .. }) = captures.first() else { return Vec::new() };
        let pits: Vec<(Pit, u8)> = Vec::from_iter(captures.iter().filter_map(|event| match *event {
            Event::Capture { pit, seeds, .. } => Some((pit, seeds)),
            _ => None,
        }));
        let (side, total) = (side(self.mover), pits.iter().map(|&(_, seeds)| seeds).sum::<u8>());
        match (taken, &pits[..]) {
            (Taken::LastSeed, &[(pit, _), (facing, seeds)]) => {
                vec![msg!("sow-capture-opposite", side, pit, facing, seeds, total)]
            }
            (Taken::LastSeed, &[(pit, _)]) => vec![msg!("sow-capture-alone", side, pit)],
            (Taken::Opposite, &[(facing, seeds)]) => {
                vec![msg!("sow-capture-facing", side, pit = self.game.opposite(facing), facing, seeds)]
            }
            (Taken::Count | Taken::Beyond, &[(pit, seeds), ref chain @ ..]) => {
                let (beyond, gap) =
                    (taken == Taken::Beyond, self.game.following(&self.position, pit, self.way.back()));
                let first = match beyond {
                    true => msg!("sow-capture-beyond", side = side.clone(), gap, pit, seeds),
                    false => {
                        msg!("sow-capture-count", side = side.clone(), pit, seeds, counts = self.counts())
                    }
                };
                let rest = msg!("sow-capture-chain", side, beyond, pits = listed(chain), total);
                [first].into_iter().chain((!chain.is_empty()).then_some(rest)).collect()
            }
            (Taken::Claim, _) => captures.iter().filter_map(|&event| self.sentence(event)).collect(),
            _ => vec![msg!("sow-capture-hook", side, pits = listed(&pits), total)],
        }
    }

    pub(super) fn gist(&self, events: &[Event]) -> Vec<Message> {
        let sum =
            |amount: fn(&Event) -> u32| Some(events.iter().map(amount).sum::<u32>()).filter(|&sum| sum > 0);
        let mut parts = Vec::new();
        parts.extend(sum(|event| matches!(event, Event::Nda { .. }).into()).map(|_| msg!("gist-nda")));
        let relays = sum(|event| matches!(event, Event::Relay { .. }).into());
        parts.extend(relays.map(|relays| msg!("gist-relays", relays)));
        parts.extend(Event::landing(events, self.mover).map(|landing| match landing {
            Place::Pit(pit) => msg!("gist-lands", pit),
            store => msg!("gist-lands-in-store", own = store == Place::Store(self.mover)),
        }));
        parts.extend(sum(|event| event.captured()).map(|seeds| msg!("gist-captures", seeds)));
        let yielded = sum(|event| if let Event::Yield { seeds, .. } = *event { seeds.into() } else { 0 });
        parts.extend(yielded.map(|seeds| msg!("gist-yields", seeds, other = side(!self.mover))));
        parts.extend(events.iter().filter_map(|event| match *event {
            Event::Capture { pit, taken: Taken::Claim, .. } => Some(msg!("gist-claims", pit)),
            Event::Withdraw { store, seeds } if store != self.mover => {
                Some(msg!("gist-steals", seeds, other = side(store)))
            }
            Event::Void { .. } => Some(msg!("gist-void")),
            Event::Again(_) => Some(msg!("gist-again")),
            Event::Swap => Some(msg!("gist-swap")),
            _ => None,
        }));
        parts.extend(sum(|event| matches!(event, Event::NewRound(_)).into()).map(|_| msg!("gist-round")));
        if parts.is_empty() {
            parts.push(msg!("gist-nothing"));
        }
        parts
    }
}

/// The places sown, with the middle left out when they are too many to read.
fn places(drops: &[Place], mover: Side) -> Arg {
    const MOST: usize = 26;
    let all: Vec<Arg> = drops.iter().map(|&at| place(at, mover)).collect();
    if all.len() <= MOST {
        Arg::commas(all)
    } else {
        Arg::commas([&all[..6], &["…".into()], &all[all.len() - 3..]].concat())
    }
}
