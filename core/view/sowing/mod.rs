//! The sowing games, as players see them.

mod board;
mod story;

use super::family::Shown;
use super::{Picture, Style};
use crate::games::sowing::{self, Position, Sowing};
use crate::games::{End, Ending, Event, Kind, Move, Outcome, Place, Refusal, Side};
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

fn sowing_events(events: &[Event]) -> Vec<sowing::Event> {
    events.iter().filter_map(Event::sowing).collect()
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
        self.story(&sowing_events(&turn.events))
    }

    fn summary(&self, turn: &Turn) -> Vec<Message> {
        self.gist(&sowing_events(&turn.events), turn.captured())
    }

    fn steps(&self, turn: &Turn) -> Vec<(Message, Picture)> {
        self.frames(&sowing_events(&turn.events))
    }

    fn ending(&self, ending: Ending, events: &[Event]) -> Vec<Message> {
        let (rules, position) = (self.game.rules(), self.position);
        let events = sowing_events(events);
        let gathered = |row| {
            events
                .iter()
                .any(|event| matches!(event, sowing::Event::Leftovers { row: from, .. } if *from == row))
        };
        let starved = if gathered(position.turn) || !position.row_is_empty(position.turn) {
            !position.turn
        } else {
            position.turn
        };
        let mut sentences = Vec::from_iter(match ending.end {
            End::Target => Some(msg!(
                "end-target",
                target = rules.target_seeds().unwrap_or(0),
                seeds = position.stores[0].max(position.stores[1])
            )),
            End::EmptyRow if !ending.counted => Some(msg!("end-empty-row-loses", side = side(starved))),
            End::EmptyRow if events.is_empty() => Some(msg!("end-empty-row-read")),
            End::EmptyRow => Some(msg!("end-empty-row", side = side(starved))),
            End::TallyBelow => rules.tally_below.map(|least| msg!("end-tally-below", least)),
            End::Repetition => rules.repetition.map(|times| msg!("end-repetition-count", times)),
            End::NoMove => Some(msg!("end-no-move", side = side(position.turn))),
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

    fn refusal(&self, mv: Move, refusal: &Refusal) -> Option<Message> {
        let (Move::Pit(pit), Refusal::Sowing(refusal)) = (mv, refusal) else { return None };
        let (rules, mover, seeds) = (self.game.rules(), self.position.turn, self.position[pit]);
        let other = side(!mover);
        Some(match *refusal {
            sowing::Refusal::WrongSide => msg!("refusal-wrong-side", pit, other, side = side(mover)),
            sowing::Refusal::EmptyPit => msg!("refusal-empty-pit", pit),
            sowing::Refusal::DoesNotFeed => {
                msg!("refusal-does-not-feed", pit, seeds, other, needed = self.game.seeds_to_feed(pit))
            }
            sowing::Refusal::LoneSeed => msg!("refusal-lone-seed", pit),
            sowing::Refusal::GrandSlam => {
                msg!("refusal-grand-slam", pit, other, rule = rules.grand_slam.name())
            }
            sowing::Refusal::LastPitMin => {
                msg!(
                    "refusal-last-pit-min",
                    pit,
                    seeds,
                    needed = rules.last_pit_min,
                    capture = rules.last_pit_if_capture
                )
            }
            sowing::Refusal::NotFullest { best } => msg!("refusal-not-fullest", pit, seeds, other, best),
            sowing::Refusal::NotMost { fed, best } => msg!("refusal-not-most", pit, other, fed, best),
        })
    }
}
