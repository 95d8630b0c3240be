//! A move as a list of timed cues, made from the engine's events.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Options, Still, names, place_name, places_of, still};
use crate::games::sowing::{self, Sowing};
use crate::games::{Board, Event, Family, Place, Side, kulami, samourai};
use crate::play::Turn;
use crate::text::{Lang, Message, msg};
use crate::view::{self, Picture, SowingStep};

/// The longest that a move lasts at normal speed, and the most of it that goes to what follows the sowing.
pub const LONGEST_MS: u32 = 12_000;
const LONGEST_AFTERMATH_MS: u32 = 6_000;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Film {
    /// Where the move starts, so that it can be seen again at any time.
    pub before: Still,
    /// 0 for the first side and 1 for the second.
    pub mover: u8,
    pub cues: Vec<Cue>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cue {
    pub act: Act,
    /// How long it lasts at normal speed.
    pub ms: u32,
    /// Where it happens.
    pub places: Vec<String>,
    /// Where the seeds or the samurai of `places` go.
    pub to: Option<String>,
    /// The seeds that it leaves in each place that it changes, and in the hand.
    pub counts: BTreeMap<String, u8>,
    pub hand: u8,
    /// What is written on the board meanwhile.
    pub text: Option<String>,
    pub caption: Option<String>,
    /// The board to draw once it is over, if it changes more than the seeds.
    pub then: Option<Still>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Act {
    Lift,
    Relay,
    Nda,
    Drop,
    /// A seed falls in a claimed pit, and goes on to a store.
    Toll,
    Skip,
    /// A seed goes from the hand to a store that is not on its way.
    Bank,
    Capture,
    Miss,
    Void,
    Again,
    /// A side misses a turn, loses an extra one, or gives it up.
    Pass,
    Leftovers,
    /// The pits are filled from the store that `to` names.
    Refill,
    /// The first half of the places exchange their seeds with the second, in order.
    Swap,
    /// Nothing moves while the caption is read.
    Announce,
    Marble,
    /// A samurai walks one square.
    Step,
    /// A samurai announces its move.
    Call,
}

impl Act {
    fn normal_ms(self) -> u32 {
        match self {
            Act::Step => 240,
            Act::Drop => 330,
            Act::Lift | Act::Marble | Act::Miss => 500,
            Act::Skip | Act::Relay | Act::Toll => 650,
            Act::Bank | Act::Capture => 900,
            Act::Again | Act::Pass | Act::Call => 1000,
            Act::Nda | Act::Leftovers | Act::Announce => 1200,
            Act::Void | Act::Refill | Act::Swap => 1700,
        }
    }

    fn is_sowing(self) -> bool {
        matches!(self, Act::Lift | Act::Relay | Act::Drop | Act::Toll | Act::Skip)
    }
}

impl Cue {
    fn new(act: Act, places: impl IntoIterator<Item = Place>) -> Cue {
        let (ms, places, counts) = (act.normal_ms(), names(places), BTreeMap::new());
        Cue { act, ms, places, to: None, counts, hand: 0, text: None, caption: None, then: None }
    }

    fn towards(self, place: Place) -> Cue {
        Cue { to: Some(place_name(place)), ..self }
    }

    fn saying(self, text: impl ToString) -> Cue {
        Cue { text: Some(text.to_string()), ..self }
    }

    fn captioned(self, caption: Option<&Message>, lang: Lang) -> Cue {
        Cue { caption: caption.map(|caption| caption.words(lang)), ..self }
    }
}

pub fn film(turn: &Turn, lang: Lang) -> Film {
    let cues = match &turn.before {
        Board::Sowing(game, position) => sowing_cues(game, *position, turn, lang),
        Board::Kulami(..) | Board::Samourai(..) => piece_cues(turn, lang),
    };
    let before = still(&Picture::bare(turn.before.clone()), &Options::default(), lang);
    Film { before, mover: turn.mover() as u8, cues }
}

fn sowing_cues(game: &Sowing, mut before: sowing::Position, turn: &Turn, lang: Lang) -> Vec<Cue> {
    use sowing::Event::*;
    let mover = turn.mover();
    let (store, row) = (Place::Store(mover), |side| game.row(side).iter().map(Place::Pit));
    let gain = |act, pit, side, seeds| {
        Cue::new(act, [Place::Pit(pit)]).towards(Place::Store(side)).saying(format!("+{seeds}"))
    };
    let cue = |SowingStep { event, sentence, position, hand }| {
        let cue = match event {
            Lift { pit, .. } => Cue::new(Act::Lift, [Place::Pit(pit)]),
            Withdraw { store, .. } => Cue::new(Act::Relay, [Place::Store(store)]),
            Relay { pit, .. } => Cue::new(Act::Relay, [Place::Pit(pit)]),
            Nda { .. } => Cue::new(Act::Nda, places_of(turn.mv)).saying(msg!("stage-nda").words(lang)),
            Drop(place) => Cue::new(Act::Drop, [place]),
            Toll(pit) => gain(Act::Toll, pit, !pit.side(), 1),
            Skip(pit) => Cue::new(Act::Skip, [Place::Pit(pit)]),
            NdaBanked | LoneSeedBanked => Cue::new(Act::Bank, [store]),
            Capture { pit, seeds, .. } => gain(Act::Capture, pit, mover, seeds),
            Yield { pit, seeds, .. } => gain(Act::Capture, pit, !mover, seeds),
            Miss { pit, .. } | NoClaim { pit, .. } => Cue::new(Act::Miss, [Place::Pit(pit)]),
            Void { pits, .. } => Cue::new(Act::Void, pits.iter().map(Place::Pit)).towards(store),
            Again(_) => Cue::new(Act::Again, row(mover)),
            NotAgain => Cue::new(Act::Pass, row(mover)),
            Pass(side) => Cue::new(Act::Pass, row(side)),
            Leftovers { row, store, seeds } => {
                let filled = before.filled(game.row(row)).iter().map(Place::Pit);
                Cue::new(Act::Leftovers, filled).towards(Place::Store(store)).saying(format!("+{seeds}"))
            }
            Swap => Cue::new(Act::Swap, contents(game, &position).map(|(place, _)| place)),
            Refill { side, pits, .. } => {
                Cue::new(Act::Refill, pits.iter().map(Place::Pit)).towards(Place::Store(side))
            }
            RoundOver { .. } | NewRound(_) | Scripted | ScriptedEnd(_) => Cue::new(Act::Announce, []),
        };
        let changed =
            contents(game, &position).zip(contents(game, &before)).filter(|(now, then)| now != then);
        let counts = changed.map(|((place, seeds), _)| (place_name(place), seeds)).collect();
        // Claiming or closing a pit changes more than the seeds.
        let is_redrawn = (position.claimed, position.closed) != (before.claimed, before.closed);
        let then =
            is_redrawn.then(|| still(&Picture::bare(game.board(&position)), &Options::default(), lang));
        before = position;
        Cue { counts, hand, then, ..cue.captioned(Some(&sentence), lang) }
    };
    let mut cues: Vec<Cue> = view::sowing_steps(turn).into_iter().map(cue).collect();
    let aftermath = hurry(cues.iter_mut().filter(|cue| !cue.act.is_sowing()).collect(), LONGEST_AFTERMATH_MS);
    hurry(cues.iter_mut().filter(|cue| cue.act.is_sowing()).collect(), LONGEST_MS - aftermath);
    cues
}

/// Every pit and store, with its seeds.
pub fn contents(game: &Sowing, position: &sowing::Position) -> impl Iterator<Item = (Place, u8)> {
    Side::BOTH.into_iter().flat_map(move |side| {
        let pits = game.row(side).iter().map(move |pit| (Place::Pit(pit), position[pit]));
        pits.chain([(Place::Store(side), position.stores[side])])
    })
}

/// Shortens the cues in proportion until they fit in `most_ms`, and returns how long they then last.
fn hurry(cues: Vec<&mut Cue>, most_ms: u32) -> u32 {
    let total: u64 = cues.iter().map(|cue| u64::from(cue.ms)).sum();
    let allowed = total.min(most_ms.into());
    // Rounding the running total, not each cue, keeps the sum exact.
    let mut elapsed = 0;
    for cue in cues {
        let start = elapsed * allowed / total;
        elapsed += u64::from(cue.ms);
        cue.ms = (elapsed * allowed / total - start) as u32;
    }
    allowed as u32
}

fn piece_cues(turn: &Turn, lang: Lang) -> Vec<Cue> {
    let story = view::narrate(turn);
    match turn.events.first() {
        Some(&Event::Kulami(kulami::Event::Place { hole, .. })) => {
            vec![Cue::new(Act::Marble, [Place::Square(hole)]).captioned(story.first(), lang)]
        }
        Some(&Event::Samourai(samourai::Event::Go { from, to, distance, terrain })) => {
            let path: Vec<Place> =
                [from].into_iter().chain(samourai::path(from, to)).map(Place::Square).collect();
            let step =
                |(pair, count): (&[Place], u8)| Cue::new(Act::Step, [pair[0]]).towards(pair[1]).saying(count);
            let call = Cue::new(Act::Call, [Place::Square(to)])
                .saying(view::announcement(distance, terrain).words(lang));
            let plays_again = turn.after.turn() == turn.mover() && turn.after.ending().is_none();
            let again =
                plays_again.then(|| Cue::new(Act::Again, [Place::Square(to)]).captioned(story.get(1), lang));
            path.windows(2)
                .zip(1..)
                .map(step)
                .chain([call.captioned(story.first(), lang)])
                .chain(again)
                .collect()
        }
        _ => {
            let Board::Samourai(game, _) = &turn.before else { return Vec::new() };
            vec![
                Cue::new(Act::Pass, game.ground().anzen().iter().map(Place::Square))
                    .captioned(story.first(), lang),
            ]
        }
    }
}
