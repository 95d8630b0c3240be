//! The families, and the names of their sides.

use crate::games::keys::words;
use crate::games::{Outcome, Side};
use crate::text::vocabulary::{BLACK, DRAW, NORTH, RED, SOUTH};
use crate::text::{Message, excerpt, fold, msg};

words! {
    /// A family of games.
    pub enum Kind {
        Sowing = "sowing",
        Kulami = "kulami",
        Samourai = "samourai",
    }
}

impl Kind {
    /// A side's name in files, JSON and scripts.
    pub fn side_name(self, side: Side) -> &'static str {
        match self {
            Kind::Sowing => ["south", "north"][side],
            Kind::Kulami | Kind::Samourai => ["red", "black"][side],
        }
    }

    pub fn outcome_name(self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Win(side) => self.side_name(side),
            Outcome::Draw => "draw",
        }
    }

    /// Reads a side's name or its initial, in either language.
    pub fn read_side(self, word: &str) -> Result<Side, Message> {
        let names = match self {
            Kind::Sowing => [SOUTH, NORTH],
            Kind::Kulami | Kind::Samourai => [RED, BLACK],
        };
        let [first, second] = Side::BOTH.map(|side| self.side_name(side));
        let named = |word: &str| Side::BOTH.into_iter().find(|&side| names[side].has_folded(word));
        let side = named(word).or_else(|| named(&fold(word)));
        side.ok_or_else(|| msg!("side-unknown", word = excerpt(word), first, second))
    }

    /// Reads a side's name or `draw`.
    pub fn read_outcome(self, word: &str) -> Result<Outcome, Message> {
        if DRAW.has(word) { Ok(Outcome::Draw) } else { self.read_side(word).map(Outcome::Win) }
    }
}
