//! Why a sowing game, or one of its rounds, is over.

use super::teller::leftovers;
use super::{View, side};
use crate::games::sowing::{Event, Feeding, Rules};
use crate::games::{End, Ending, Outcome, Side};
use crate::text::{Message, msg};

/// Why the count is made, with that side to move and those rows `empty`. `None` if no key is the cause.
pub(super) fn cause_of_count(rules: &Rules, end: End, turn: Side, empty: [bool; 2]) -> Option<Message> {
    match end {
        End::EmptyRow => {
            let starved = if empty[turn] { turn } else { !turn };
            Some(msg!("end-empty-row", side = side(starved), both = empty == [true; 2]))
        }
        End::TallyBelow => rules.tally_below.map(|least| msg!("end-tally-below", least)),
        End::Repetition => rules.repetition.map(|times| msg!("end-repetition-count", times)),
        End::NoMove => {
            let starving = rules.feeding != Feeding::None && empty[!turn];
            Some(msg!("end-no-move", side = side(turn), other = side(!turn), starving))
        }
        _ => None,
    }
}

impl View<'_> {
    /// `events` are those of the last move; there are none if the position was read.
    pub(super) fn tell_ending(&self, ending: Ending, events: &[Event]) -> Vec<Message> {
        let (rules, position, is_read) = (self.game.rules(), self.position, events.is_empty());
        let last_round =
            events.rsplit(|event| matches!(event, Event::NewRound(_))).next().unwrap_or_default();
        let gathered = Vec::from_iter(last_round.iter().filter_map(|event| match *event {
            Event::Leftovers { row, store, seeds } => Some((row, store, seeds)),
            _ => None,
        }));
        let was_empty =
            |row| !is_read && position.row_is_empty(row) && gathered.iter().all(|(from, ..)| *from != row);
        let leader = if position.stores[0] >= position.stores[1] { Side::First } else { Side::Second };
        let mut sentences = Vec::from_iter(match ending.end {
            End::Target => rules.target_seeds().map(|target| {
                msg!("end-target", target, side = side(leader), seeds = position.stores[leader])
            }),
            End::EmptyRow if !ending.counted => {
                Some(msg!("end-empty-row-loses", side = side(position.turn), misere = rules.misere))
            }
            End::EmptyRow if is_read => Some(msg!("end-empty-row-read")),
            end => cause_of_count(rules, end, position.turn, Side::BOTH.map(was_empty)),
        });
        // An extra turn goes without saying only when there was nothing left to play it with.
        let has_passed = last_round.iter().any(|event| matches!(event, Event::Pass(_)));
        let could_play = !has_passed && !was_empty(position.turn) && ending.end != End::NoMove;
        if last_round.iter().any(|event| matches!(event, Event::Again(_)))
            && (could_play || ending.end == End::Target)
        {
            sentences.push(msg!("end-no-extra-turn"));
        }
        sentences.extend(gathered.iter().map(|&(row, store, seeds)| leftovers(row, store, seeds)));
        if ending.counted && position.in_play() > 0 {
            sentences.push(msg!("sow-uncounted", seeds = position.in_play()));
        }
        if ending.counted && position.round < rules.rounds {
            sentences.push(msg!("end-cannot-refill", side = side(!leader), seeds = rules.seeds));
        } else if ending.counted && rules.rounds > 1 {
            sentences.push(msg!("end-last-round", rounds = rules.rounds));
        }
        if ending.counted && ending.outcome == Outcome::Draw && self.game.both_above_draw(position) {
            sentences.extend(rules.draw_above.map(|limit| msg!("end-draw-above", limit)));
        }
        if rules.misere && ending.outcome != Outcome::Draw && (ending.counted || ending.end == End::Target) {
            sentences.push(msg!("end-misere"));
        }
        sentences
    }
}
