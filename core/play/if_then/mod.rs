//! If-then rules, which a child builds from two lists: « Quand ma dernière graine fait 4 dans une case, alors je rejoue ».
//!
//! They are played by ordinary hooks, which `code` writes and recognises. Here they are worded, and found in a move.

mod code;
mod dead;

use std::fmt;

pub use code::{hook_source, rules_in};
pub use dead::DeadRule;

use super::{Match, Turn};
use crate::games::keys::words;
use crate::games::sowing::{self, Event, Landing, MAX_PITS, Pit, Taken};
use crate::games::{Board, Hook, Move, Place, Side};
use crate::text::{Lang, Message, Text, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IfThen {
    pub condition: Condition,
    pub effect: Effect,
}

/// All but the last are about the last seed. Ranks start from 0, in sowing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// It brings a pit of either row to this count.
    Makes(u8),
    EmptyPit,
    Pit(Pit),
    OwnPit(u8),
    OpposingPit(u8),
    Store,
    /// The move captures this many seeds, or more.
    Captures(u8),
}

words! {
    pub enum Effect {
        Again = "again",
        /// The pit of the last seed if the condition is about one, and otherwise the pit that faces the one played.
        Capture = "capture",
        /// One seed of the mover's fullest pit.
        Bank = "bank",
        /// One seed of the other store.
        Steal = "steal",
        Forbid = "forbid",
    }
}

impl Condition {
    /// The largest count that is offered.
    const MOST_SEEDS: u8 = 20;

    /// All that can be chosen on a board with that many pits a row, a list for each kind.
    pub fn offered(pits: u8) -> [Vec<Condition>; 7] {
        let places = Side::BOTH.into_iter().flat_map(|side| (0..pits).map(move |rank| Pit::new(side, rank)));
        [
            (2..=Condition::MOST_SEEDS).map(Condition::Makes).collect(),
            vec![Condition::EmptyPit],
            (0..pits).map(Condition::OwnPit).collect(),
            (0..pits).map(Condition::OpposingPit).collect(),
            places.map(Condition::Pit).collect(),
            vec![Condition::Store],
            (1..=Condition::MOST_SEEDS).map(Condition::Captures).collect(),
        ]
    }

    pub fn is_about_a_pit(self) -> bool {
        !matches!(self, Condition::Store | Condition::Captures(_))
    }

    pub fn kind(self) -> &'static str {
        match self {
            Condition::Makes(_) => "makes",
            Condition::EmptyPit => "empty_pit",
            Condition::Pit(_) => "pit",
            Condition::OwnPit(_) => "own_pit",
            Condition::OpposingPit(_) => "opposing_pit",
            Condition::Store => "store",
            Condition::Captures(_) => "captures",
        }
    }

    /// What tells it from the others of its kind: a count, a pit's rank from 1, or its letter.
    pub fn detail(self) -> Option<String> {
        match self {
            Condition::Makes(seeds) | Condition::Captures(seeds) => Some(seeds.to_string()),
            Condition::OwnPit(rank) | Condition::OpposingPit(rank) => Some((rank + 1).to_string()),
            Condition::Pit(pit) => Some(pit.to_string()),
            Condition::EmptyPit | Condition::Store => None,
        }
    }

    pub fn words(self) -> Message {
        let (number, pit) = match self {
            Condition::Makes(seeds) | Condition::Captures(seeds) => (seeds, Pit::new(Side::First, 0)),
            Condition::OwnPit(rank) | Condition::OpposingPit(rank) => (rank + 1, Pit::new(Side::First, rank)),
            Condition::Pit(pit) => (0, pit),
            Condition::EmptyPit | Condition::Store => (0, Pit::new(Side::First, 0)),
        };
        msg!("if-then-condition", kind = self.kind(), number, pit, twin = Pit::new(!pit.side(), pit.rank()))
    }

    fn holds(self, landing: Landing, mover: Side, captured: u32) -> bool {
        let is_in = |pit| landing.place == Place::Pit(pit);
        match self {
            Condition::Makes(seeds) => landing.seeds == seeds,
            Condition::EmptyPit => landing.seeds == 1,
            Condition::Pit(pit) => is_in(pit),
            Condition::OwnPit(rank) => is_in(Pit::new(mover, rank)),
            Condition::OpposingPit(rank) => is_in(Pit::new(!mover, rank)),
            Condition::Store => landing.place == Place::Store(mover),
            Condition::Captures(seeds) => captured >= seeds.into(),
        }
    }
}

/// As a hook's comment has it: `makes 4`.
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind())?;
        self.detail().map_or(Ok(()), |detail| write!(f, " {detail}"))
    }
}

impl Effect {
    pub fn hook(self) -> Hook {
        match self {
            Effect::Again => Hook::Again,
            Effect::Forbid => Hook::Forbid,
            Effect::Capture | Effect::Bank | Effect::Steal => Hook::Sow,
        }
    }
}

impl IfThen {
    /// The hooks that play if-then rules, in the order in which a move meets them.
    pub const HOOKS: [Hook; 3] = [Hook::Forbid, Hook::Sow, Hook::Again];

    /// Reads a condition as it is displayed, and an effect's name.
    pub fn read(condition: &str, effect: &str) -> Option<IfThen> {
        let of_kind = |all: &Vec<Condition>| condition.split(' ').next() == Some(all[0].kind());
        let kin = Condition::offered(MAX_PITS).into_iter().find(of_kind)?;
        let condition = kin.into_iter().find(|known| known.to_string() == condition)?;
        Some(IfThen { condition, effect: Effect::named(effect)? })
    }

    pub fn effect_words(self) -> Message {
        msg!("if-then-effect", effect = self.effect.name(), here = self.condition.is_about_a_pit())
    }

    pub fn sentence(self) -> Message {
        msg!("if-then", condition = self.condition.words(), effect = self.effect_words())
    }

    /// The note of a hook that plays these rules: their sentences, one a line.
    pub fn note(rules: &[IfThen]) -> Text {
        let lines =
            |lang| rules.iter().map(|rule| rule.sentence().words(lang)).collect::<Vec<_>>().join("\n");
        Text::both(&lines(Lang::Fr), &lines(Lang::En))
    }
}

impl Match {
    /// The if-then rules that a hook plays. There are none if it was written or changed by hand.
    pub fn if_then_of(&self, hook: Hook) -> Vec<IfThen> {
        self.hooks()
            .and_then(|hooks| hooks.source(hook))
            .map_or_else(Vec::new, |source| rules_in(hook, source))
    }

    pub fn if_then(&self) -> Vec<IfThen> {
        IfThen::HOOKS.into_iter().flat_map(|hook| self.if_then_of(hook)).collect()
    }

    /// The if-then rules that did something in a move.
    pub(super) fn if_then_in(&self, turn: &Turn) -> Vec<IfThen> {
        let (rules, mover) = ([Hook::Sow, Hook::Again].map(|hook| self.if_then_of(hook)), turn.mover());
        let (Board::Sowing(game, position), Move::Sowing(mv), false) =
            (&turn.before, turn.mv, rules.iter().all(Vec::is_empty))
        else {
            return Vec::new();
        };
        let (Some(landing), Some(played)) = (game.landing(position, mv), mv.pit()) else { return Vec::new() };
        let events = turn.sowing_events();
        let (by_keys, by_hook) =
            events.split_at(events.iter().take_while(|&&it| it != Event::Scripted).count());
        let mut captured: u32 = by_keys.iter().map(|event| event.captured()).sum();
        // Each effect that finds seeds starts with one of these, in the order of the rules.
        let is_deed = |event: &&Event| {
            matches!(event, Event::Capture { .. } | Event::Lift { .. } | Event::Withdraw { .. })
        };
        let mut deeds = by_hook.iter().filter(is_deed).peekable();
        let [sown, again] = rules;
        let mut acted = Vec::new();
        for rule in sown {
            let target = if rule.condition.is_about_a_pit() {
                landing.place
            } else {
                Place::Pit(game.opposite(played))
            };
            let is_its_own = |deed: &&Event| match (rule.effect, **deed) {
                (Effect::Capture, Event::Capture { pit, taken: Taken::Hand, .. }) => {
                    Place::Pit(pit) == target
                }
                (Effect::Bank, Event::Lift { .. }) | (Effect::Steal, Event::Withdraw { .. }) => true,
                _ => false,
            };
            if rule.condition.holds(landing, mover, captured)
                && let Some(deed) = deeds.next_if(is_its_own)
            {
                captured += deed.captured();
                acted.push(rule);
            }
        }
        let plays_again = events.contains(&Event::Again(sowing::Again::Hook));
        acted.extend(
            again.into_iter().find(|rule| plays_again && rule.condition.holds(landing, mover, captured)),
        );
        acted
    }
}
