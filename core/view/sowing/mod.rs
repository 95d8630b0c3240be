//! The sowing games, as players see them.

mod board;
mod frames;
mod story;

use super::family::Shown;
use super::{Picture, Style};
use crate::games::sowing::{self, Position, Sowing};
use crate::games::{Board, End, Ending, Event, Kind, Outcome, Place, Side};
use crate::play::Turn;
use crate::text::{Arg, Message, msg};

pub(super) struct View<'a> {
    pub game: &'a Sowing,
    pub position: &'a Position,
}

fn side(side: Side) -> Message {
    super::side(Kind::Sowing, side)
}

/// A pit's letter, or "store".
fn place(place: Place) -> Arg {
    match place {
        Place::Store(_) => msg!("store").into(),
        other => other.to_string().into(),
    }
}

/// Who would have moved next is of no interest once the game is over.
fn told_events(turn: &Turn) -> Vec<sowing::Event> {
    let mut events = turn.sowing_events();
    if turn.after.ending().is_some_and(|ending| ending.end != End::EmptyRow || ending.counted) {
        events.retain(|event| {
            !matches!(event, sowing::Event::Again(_) | sowing::Event::NotAgain | sowing::Event::Pass(_))
        });
    }
    events
}

/// Each event of a sowing move that is worth telling, with its sentence.
pub fn captions(turn: &Turn) -> Vec<(sowing::Event, Message)> {
    let Board::Sowing(game, position) = &turn.before else { return Vec::new() };
    told_events(turn).into_iter().map(|event| (event, View { game, position }.sentence(event))).collect()
}

impl Shown for View<'_> {
    fn draw(&self, picture: &Picture, style: &Style) -> (String, Vec<Message>) {
        let legend = [
            (!picture.legal.is_empty()).then(|| msg!("legend-playable-pit")),
            picture.last.map(|mv| msg!("legend-last-pit", mv)),
        ];
        (self.draw_board(picture, style), legend.into_iter().flatten().collect())
    }

    fn narrate(&self, turn: &Turn) -> Vec<Message> {
        self.story(&told_events(turn))
    }

    fn summary(&self, turn: &Turn) -> Vec<Message> {
        self.gist(&told_events(turn), turn.captured())
    }

    fn steps(&self, turn: &Turn) -> Vec<(Message, Picture)> {
        self.frames(&turn.sowing_events())
    }

    fn ending(&self, ending: Ending, events: &[Event]) -> Vec<Message> {
        let (rules, position) = (self.game.rules(), self.position);
        let events: Vec<_> = events.iter().filter_map(Event::sowing).collect();
        let gathered = |row| {
            events
                .iter()
                .any(|event| matches!(event, sowing::Event::Leftovers { row: from, .. } if *from == row))
        };
        let was_empty = |row| !gathered(row) && position.row_is_empty(row);
        let (turn, leader) = (
            position.turn,
            if position.stores[0] >= position.stores[1] { Side::First } else { Side::Second },
        );
        let starved = side(if was_empty(turn) { turn } else { !turn });
        let mut sentences = Vec::from_iter(match ending.end {
            End::Target => rules.target_seeds().map(|target| {
                msg!("end-target", target, side = side(leader), seeds = position.stores[leader])
            }),
            End::EmptyRow if !ending.counted => Some(msg!("end-empty-row-loses", side = starved)),
            End::EmptyRow if events.is_empty() => Some(msg!("end-empty-row-read")),
            End::EmptyRow => {
                Some(msg!("end-empty-row", side = starved, both = was_empty(turn) && was_empty(!turn)))
            }
            End::TallyBelow => rules.tally_below.map(|least| msg!("end-tally-below", least)),
            End::Repetition => rules.repetition.map(|times| msg!("end-repetition-count", times)),
            End::NoMove => {
                let starving =
                    rules.feeding != sowing::Feeding::None && !events.is_empty() && was_empty(!turn);
                Some(msg!("end-no-move", side = side(turn), other = side(!turn), starving))
            }
            _ => None,
        });
        for event in &events {
            if let sowing::Event::Leftovers { row, store, seeds } = *event {
                sentences.push(msg!(
                    "sow-leftovers",
                    own = row == store,
                    row = side(row),
                    side = side(store),
                    seeds
                ));
            }
        }
        if ending.counted && position.in_play() > 0 {
            sentences.push(msg!("sow-uncounted", seeds = position.in_play()));
        }
        if ending.counted && ending.outcome == Outcome::Draw && self.game.both_above_draw(position) {
            sentences.extend(rules.draw_above.map(|limit| msg!("end-draw-above", limit)));
        }
        sentences
    }
}
