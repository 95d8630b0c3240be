//! The sowing games, as players see them.

mod board;
mod ending;
mod frames;
mod story;
mod teller;

pub use board::claim_sign;
pub use teller::Step;
use teller::Teller;

use super::family::Shown;
use super::{Picture, Style};
use crate::games::sowing::{self, Miss, Position, Sowing};
use crate::games::{End, Ending, Event, Kind, Place, Side};
use crate::play::Turn;
use crate::text::{Arg, Message, msg};

pub(super) struct View<'a> {
    pub game: &'a Sowing,
    pub position: &'a Position,
}

fn side(side: Side) -> Message {
    super::side(Kind::Sowing, side)
}

/// A pit's letter, or a store as the mover would call it.
fn place(place: Place, mover: Side) -> Arg {
    match place {
        Place::Store(store) if store == mover => msg!("store").into(),
        Place::Store(store) => msg!("store-of", side = side(store)).into(),
        other => other.to_string().into(),
    }
}

/// The events of a move, but for those that would only puzzle.
fn told_events(turn: &Turn) -> Vec<sowing::Event> {
    use sowing::Event::{Again, NotAgain, Pass, RoundOver};
    let events = turn.sowing_events();
    // Who would have moved next is of no interest once the game, or the round, is over.
    let over_until = match turn.after.ending() {
        Some(ending) if ending.end != End::EmptyRow || ending.counted => events.len(),
        _ => events.iter().rposition(|event| matches!(event, RoundOver { .. })).unwrap_or(0),
    };
    let is_told = |&(at, event): &(usize, sowing::Event)| match event {
        Again(_) | NotAgain | Pass(_) => at >= over_until,
        // The last seed's pit has just been emptied.
        sowing::Event::Miss { seeds: 0, miss: Miss::Count | Miss::NotAlone, .. } => false,
        _ => true,
    };
    events.into_iter().enumerate().filter(is_told).map(|(_, event)| event).collect()
}

/// Each event of a sowing move that is worth telling, with its sentence.
pub fn steps(turn: &Turn) -> Vec<Step> {
    let Some(mut teller) = Teller::of(turn) else { return Vec::new() };
    told_events(turn).into_iter().filter_map(|event| teller.step(event)).collect()
}

impl Shown for View<'_> {
    fn draw(&self, picture: &Picture, style: &Style) -> (String, Vec<Message>) {
        let (position, can_play) = (self.position, !picture.legal.is_empty());
        let claim = |who: Side| {
            let has_one = !(position.claimed & self.game.row(!who)).is_empty();
            has_one.then(|| msg!("legend-claimed", sign = claim_sign(who), side = side(who)))
        };
        let legend = [
            can_play.then(|| msg!("legend-playable-pit")),
            (can_play && self.game.rules().choose_direction).then(|| msg!("legend-both-ways")),
            picture.last.filter(|mv| mv.pit().is_some()).map(|mv| msg!("legend-last-pit", mv)),
            claim(Side::First),
            claim(Side::Second),
            (position.closed != [0; 2]).then(|| msg!("legend-closed-pit")),
        ];
        (self.draw_board(picture, style), legend.into_iter().flatten().collect())
    }

    fn narrate(&self, turn: &Turn) -> Vec<Message> {
        Teller::of(turn).map(|mut teller| teller.story(&told_events(turn))).unwrap_or_default()
    }

    fn summary(&self, turn: &Turn) -> Vec<Message> {
        Teller::of(turn).map(|teller| teller.gist(&told_events(turn))).unwrap_or_default()
    }

    fn steps(&self, turn: &Turn) -> Vec<(Message, Picture)> {
        frames::frames(self.game, turn)
    }

    fn ending(&self, ending: Ending, events: &[Event]) -> Vec<Message> {
        self.tell_ending(ending, &Vec::from_iter(events.iter().filter_map(Event::sowing)))
    }

    fn constraint(&self) -> Vec<Message> {
        let (rounds, position) = (self.game.rules().rounds, self.position);
        let sentences = [
            (rounds > 1).then(|| msg!("constraint-round", round = position.round, rounds)),
            self.game.may_swap(position).then(|| msg!("constraint-swap")),
        ];
        sentences.into_iter().flatten().filter(|_| position.ending.is_none()).collect()
    }
}
