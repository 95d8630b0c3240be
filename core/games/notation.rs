//! What the notations of all families share.

use super::sowing::{self, Pit, Way};
use super::{End, Ending, Move, Outcome, Position, Side};
use crate::text::{Message, excerpt, msg};

/// A move as it was typed. Which pit it is may depend on who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Exact(Move),
    /// The mover's pit of that rank, from 0, sown that way.
    OwnPit(u8, Way),
    /// A pit whose side does not rest on a letter's case.
    Named(Pit),
}

impl Written {
    pub fn by(self, mover: Side) -> Move {
        match self {
            Written::Exact(mv) => mv,
            Written::Named(pit) => pit.into(),
            Written::OwnPit(rank, way) => sowing::Move::new(Pit::new(mover, rank), way).into(),
        }
    }

    /// Applies the rule that a list of pits all in one letter case means the mover's pits.
    pub fn loosen(mut list: Vec<Written>) -> Vec<Written> {
        let pit = |written: &Written| match written {
            Written::Exact(Move::Sowing(mv)) => Some((mv.pit()?, mv.way())),
            _ => None,
        };
        let named = |side| list.iter().filter_map(pit).any(|(pit, _)| pit.side() == side);
        if !(named(Side::First) && named(Side::Second)) {
            for written in &mut list {
                *written = pit(written).map_or(*written, |(pit, way)| Written::OwnPit(pit.rank(), way));
            }
        }
        list
    }
}

/// The words of a list of moves or places.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// A list of moves without the numbers that a record puts among them: `1.`, `12...`, `3…`.
pub(super) fn without_move_numbers(text: &str) -> String {
    fn bare(word: &str) -> &str {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let mv = rest.trim_start_matches(['.', '…']);
        // `1.5` is a number with a decimal, and no move.
        let is_numbered = mv.len() < rest.len() && !mv.starts_with(|c: char| c.is_ascii_digit());
        if is_numbered && (rest.len() < word.len() || mv.is_empty()) { mv } else { word }
    }
    text.split_whitespace().map(bare).collect::<Vec<_>>().join(" ")
}

/// The words of a position. People put spaces around its commas, slashes and hyphens; those do not count.
pub(super) fn fields(text: &str) -> Vec<String> {
    let mut fields: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match fields.last_mut() {
            Some(last) if last.ends_with([',', '/', '-']) || word.starts_with([',', '/', '-']) => {
                last.push_str(word)
            }
            _ => fields.push(word.to_owned()),
        }
    }
    fields
}

/// The letters of the two sides in a family's positions.
#[derive(Clone, Copy)]
pub(super) struct Initials(pub [char; 2]);

impl Initials {
    /// `N` is North, and also Noir, as French boards write Black.
    pub fn side(self, letter: char) -> Option<Side> {
        let letter = if letter.eq_ignore_ascii_case(&'N') { self.0[1] } else { letter };
        Side::BOTH.into_iter().find(|&side| self.0[side].eq_ignore_ascii_case(&letter))
    }

    /// Reads a position's TURN, and checks that nothing follows it in a finished game.
    pub fn read_turn(self, word: &str, rest: &[String]) -> Result<(Side, Option<Ending>), Message> {
        let letters: Vec<char> = word.chars().collect();
        let read = match letters[..] {
            ['='] => Some((Side::First, Some(Outcome::Draw))),
            [letter] => self.side(letter).map(|side| (side, None)),
            [letter, '+'] => self.side(letter).map(|side| (!side, Some(Outcome::Win(side)))),
            _ => None,
        };
        let (turn, outcome) = read.ok_or_else(|| {
            msg!("position-turn", word = excerpt(word), first = self.0[0], second = self.0[1])
        })?;
        match (outcome, rest.first()) {
            (Some(_), Some(extra)) => Err(msg!("position-after-end", word = excerpt(extra))),
            _ => Ok((turn, outcome.map(|outcome| Ending::outright(outcome, End::Recorded)))),
        }
    }

    pub fn write_turn(self, position: &impl Position) -> String {
        match position.ending().map(|ending| ending.outcome) {
            None => self.0[position.turn()].to_string(),
            Some(Outcome::Win(side)) => format!("{}+", self.0[side]),
            Some(Outcome::Draw) => "=".to_owned(),
        }
    }
}

/// Reads the `name=value` words after TURN: the value of each of `names`, empty for a bare name.
pub(super) fn options<'a, const N: usize>(
    words: &'a [String],
    names: [&str; N],
) -> Result<[Option<&'a str>; N], Message> {
    let mut values = [None; N];
    for word in words {
        let (name, value) = word.split_once('=').unwrap_or((word, ""));
        let slot = names.iter().position(|known| known.eq_ignore_ascii_case(name));
        if slot.is_none_or(|slot| values[slot].replace(value).is_some()) {
            return Err(msg!("position-extra", word = excerpt(word), known = names.join(", ")));
        }
    }
    Ok(values)
}
