//! Reading and writing positions and moves: `C7,E11,G11,I11/C1,E1,G1,I1 B last=4S`, `C11-C7`.

use std::fmt;

use super::{Constraint, MAX_SAMURAI, Move, Position, Samourai, Symbol};
use crate::games::grid::{SIDE, Square, Squares, join_squares};
use crate::games::notation::{Initials, fields, items, options};
use crate::games::{Family, Side, Written};
use crate::text::vocabulary::{FROM_TO, PASS};
use crate::text::{Message, excerpt, msg};

const INITIALS: Initials = Initials(['R', 'B']);

/// The greatest value of `anzen_uses`.
const MAX_ANZEN_USES: u8 = 3;

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Go { from, to } => write!(f, "{from}-{to}"),
            Move::Pass => f.write_str("pass"),
        }
    }
}

impl Samourai {
    pub(super) fn read_position(&self, text: &str) -> Result<Position, Message> {
        let fields = fields(text);
        let malformed =
            || msg!("position-samourai", text = excerpt(text), example = self.write(&self.start()));
        let [samurai, turn, rest @ ..] = &fields[..] else { return Err(malformed()) };
        let (red, black) = samurai.split_once('/').ok_or_else(malformed)?;
        let (turn, ending) = INITIALS.read_turn(turn, rest)?;
        let [last, anzen, replay] = options(rest, ["last", "anzen", "replay"])?;
        let last = last.map(read_constraint).transpose()?;
        let mut position = Position {
            samurai: [Squares::NONE; 2],
            last,
            anzen: [0; 2],
            replay: replay.is_some(),
            turn,
            ending,
        };

        for (side, squares) in Side::BOTH.into_iter().zip([red, black]) {
            for word in items(squares) {
                let square = self.ground().size().read(word)?;
                if position.occupied().has(square) {
                    return Err(msg!("position-shared-square", square));
                }
                position.samurai[side] |= Squares::only(square);
            }
            if !(1..=MAX_SAMURAI).contains(&position.samurai[side].len()) {
                return Err(msg!("position-samurai-count", found = position.samurai[side].len()));
            }
        }
        for letter in anzen.unwrap_or_default().chars() {
            let side = INITIALS.side(letter).filter(|&side| position.anzen[side] < MAX_ANZEN_USES);
            position.anzen[side.ok_or_else(|| msg!("position-anzen"))?] += 1;
        }
        let on_anzen = !(position.samurai[turn] & self.ground().anzen()).is_empty();
        if position.replay
            && !(replay == Some("") && on_anzen && last.is_some_and(|last| last.symbol.is_none()))
        {
            return Err(msg!("position-replay"));
        }
        Ok(position)
    }

    pub(in crate::games) fn read_moves(&self, text: &str) -> Result<Vec<Written>, Message> {
        let text = text.replace(['–', '—', '→'], "-").replace("->", "-").replace(',', " ");
        let mut words = fields(&join_squares(&text));
        // As in « de C1 à C4 ». Alone, such a word is a mistake like another.
        if words.iter().any(|word| word.contains(|c: char| c.is_ascii_digit())) {
            words.retain(|word| !FROM_TO.has(word));
        }
        let (mut words, mut moves) = (words.into_iter().peekable(), Vec::new());
        let is_square = |word: &String| self.ground().size().read(word).is_ok();
        while let Some(word) = words.next() {
            let end = words.next_if(|next| is_square(&word) && is_square(next)).unwrap_or_default();
            moves.push(Written::Exact(self.read_move(&(word + end.as_str()))?.into()));
        }
        Ok(moves)
    }

    fn read_move(&self, word: &str) -> Result<Move, Message> {
        if PASS.has(word) {
            return Ok(Move::Pass);
        }
        let second_letter = word.char_indices().skip(1).find(|(_, c)| c.is_ascii_alphabetic());
        let squares = word.split_once('-').or(second_letter.map(|(at, _)| word.split_at(at)));
        let is_square = |part: &str| part.ends_with(|c: char| c.is_ascii_digit());
        let (from, to) = squares
            .filter(|(from, to)| is_square(from) && is_square(to))
            .ok_or_else(|| msg!("move-samourai", word = excerpt(word)))?;
        let size = self.ground().size();
        Ok(Move::Go { from: size.read(from)?, to: size.read(to)? })
    }
}

fn read_constraint(word: &str) -> Result<Constraint, Message> {
    let symbol = word.chars().next_back().and_then(Symbol::lettered);
    let digits = &word[..word.len() - usize::from(symbol.is_some())];
    let distance = digits.parse().ok().filter(|distance| (1..SIDE).contains(distance));
    distance
        .map(|distance| Constraint { distance, symbol })
        .ok_or_else(|| msg!("position-last-move", word = excerpt(word)))
}

pub fn write_position(position: &Position) -> String {
    let [red, black] = position
        .samurai
        .map(|squares| squares.iter().map(|s: Square| s.to_string()).collect::<Vec<_>>().join(","));
    let mut text = format!("{red}/{black} {}", INITIALS.write_turn(position));
    if position.ending.is_some() {
        return text;
    }
    if let Some(Constraint { distance, symbol }) = position.last {
        text += &format!(" last={distance}");
        text.extend(symbol.map(Symbol::letter));
    }
    if position.anzen != [0; 2] {
        text += " anzen=";
        text.extend(
            Side::BOTH.into_iter().flat_map(|side| vec![INITIALS.0[side]; position.anzen[side].into()]),
        );
    }
    if position.replay {
        text += " replay";
    }
    text
}
