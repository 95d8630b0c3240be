//! Follows a sowing move event by event, and puts each one into words.

use super::ending::cause_of_count;
use super::side;
use crate::games::sowing::{Event, Pit, Position, Relay, Sowing, Taken, Way};
use crate::games::{Board, Move, Place, Side};
use crate::play::Turn;
use crate::text::{Arg, Message, msg};

pub(super) struct Teller<'a> {
    pub game: &'a Sowing,
    pub mover: Side,
    pub way: Way,
    /// The board, and the seeds in hand, after the events so far.
    pub position: Position,
    pub hand: u8,
    /// Whether the `sow` hook has taken over.
    pub is_scripted: bool,
}

/// An event of a sowing move that can be shown.
pub struct Step {
    pub event: Event,
    pub sentence: Message,
    /// The board, and the seeds in hand, that it leaves.
    pub position: Position,
    pub hand: u8,
}

/// Pits with their seeds: "b (2) and a (3)".
pub(super) fn listed(pits: &[(Pit, u8)]) -> Arg {
    Arg::all(pits.iter().map(|(pit, seeds)| format!("{pit}\u{a0}({seeds})")))
}

impl<'a> Teller<'a> {
    /// `None` in another family.
    pub fn of(turn: &'a Turn) -> Option<Teller<'a>> {
        let (Board::Sowing(game, position), Move::Sowing(mv)) = (&turn.before, turn.mv) else { return None };
        Some(Teller {
            game,
            mover: position.turn,
            way: mv.way(),
            position: *position,
            hand: 0,
            is_scripted: false,
        })
    }

    pub fn apply(&mut self, event: Event) {
        event.apply(&mut self.position, self.mover);
        self.hand = event.hand_after(self.hand);
        self.is_scripted |= event == Event::Scripted;
    }

    pub fn step(&mut self, event: Event) -> Option<Step> {
        let sentence = self.sentence(event);
        self.apply(event);
        let Teller { position, hand, .. } = *self;
        let sentence = if event.drop_place().is_some() {
            msg!("slow-hand", sentence = sentence?, hand)
        } else {
            sentence?
        };
        Some(Step { event, sentence, position, hand })
    }

    pub fn counts(&self) -> Arg {
        self.game.rules().capture_counts.words()
    }

    pub fn relays_from_next(&self) -> bool {
        self.game.rules().relay == Relay::NextPit
    }

    /// The next event by itself, if there is anything to say of it.
    pub fn sentence(&self, event: Event) -> Option<Message> {
        let (game, rules, position, mover) = (self.game, self.game.rules(), &self.position, self.mover);
        let (other, name, side) = (side(!mover), side, side(mover));
        Some(match event {
            Event::Lift { pit, seeds } => msg!("slow-lift", side, pit, seeds, left = position[pit] - seeds),
            Event::Relay { pit, seeds } => {
                msg!("slow-relay", side, pit, seeds, next = self.relays_from_next())
            }
            Event::Withdraw { store, seeds } => {
                msg!("sow-withdraw", side, seeds, own = store == mover, other = name(store))
            }
            Event::Nda { rest } => msg!("slow-nda", rest, banks = game.nda_banks(rest)),
            Event::Drop(Place::Pit(pit)) => msg!("slow-drop", pit),
            Event::Drop(Place::Store(store)) => msg!("slow-store", side = name(store)),
            Event::Toll(pit) => msg!("sow-toll", pit, side = name(!pit.side())),
            Event::Skip(pit) => msg!("sow-skip", pit),
            Event::NdaBanked => msg!("sow-nda-banked", side),
            Event::LoneSeedBanked => msg!("sow-lone-banked", side, pit = game.last_pit(mover)),
            Event::Capture { pit, seeds, taken: Taken::Claim } => msg!("sow-claim", side, pit, seeds),
            Event::Capture { pit, seeds, taken: Taken::InPassing } => {
                msg!("slow-in-passing", side, pit, seeds)
            }
            Event::Yield { pit, seeds, taken: Taken::InPassing } => {
                msg!("slow-in-passing", side = other, pit, seeds)
            }
            Event::Capture { pit, seeds, .. } => msg!("slow-capture", side, pit, seeds),
            Event::Yield { pit, seeds, .. } => msg!("slow-capture", side = other, pit, seeds),
            Event::NoClaim { pit, seeds, bar } => {
                msg!(
                    "sow-no-claim",
                    bar = bar.name(),
                    side,
                    other,
                    pit,
                    seeds,
                    twin = Pit::new(mover, pit.rank())
                )
            }
            Event::Miss { pit, seeds, miss } => {
                let (facing, gap) = (game.opposite(pit), game.following(position, pit, self.way));
                let (beyond, counts) = (game.following(position, gap, self.way), self.counts());
                msg!("sow-miss", miss = miss.name(), side, other, pit, seeds, facing, gap, beyond, counts)
            }
            Event::Void { pits, seeds, guard } => {
                msg!("sow-void", guard = guard.name(), side, other, seeds, pits = Arg::all(pits.iter()))
            }
            Event::Again(cause) => msg!("sow-again", cause = cause.name(), side, other),
            Event::NotAgain => msg!("sow-not-again", side),
            Event::Pass(starved) => msg!("sow-pass", side = name(starved)),
            Event::Leftovers { row, store, seeds } => leftovers(row, store, seeds),
            Event::Scripted => msg!("sow-scripted"),
            Event::Swap => msg!("sow-swap", side, other),
            Event::RoundOver { end, turn } => {
                let empty = Side::BOTH.map(|row| position.row_is_empty(row));
                let cause =
                    cause_of_count(rules, end, turn, empty).unwrap_or_else(|| msg!("end-finish-round"));
                msg!("sow-round-over", cause, round = position.round, rounds = rules.rounds)
            }
            Event::NewRound(round) => {
                let [south, north] = position.stores;
                msg!("sow-new-round", round, south, north, side = name(Sowing::starter(round)))
            }
            Event::Refill { side, pits, each } => {
                let (closed, kept) = (game.row(side) - pits, position.stores[side] - pits.len() * each);
                let (count, shut, closed) = (pits.len(), closed.len(), Arg::all(closed.iter()));
                msg!("sow-refill", side = name(side), count, kept, shut, closed)
            }
            Event::Drop(Place::Square(_)) | Event::ScriptedEnd(_) => return None,
        })
    }
}

pub(super) fn leftovers(row: Side, store: Side, seeds: u8) -> Message {
    msg!("sow-leftovers", own = row == store, row = side(row), side = side(store), seeds)
}
