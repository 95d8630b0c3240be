//! Reading and writing positions and moves: `aab/aac/ddc r.b/.../... R last=A1,C1`.

use super::{GRID, Paving, Position};
use crate::games::grid::{self, Square, Squares};
use crate::games::notation::{Initials, fields, items, options};
use crate::games::{Side, Written};
use crate::text::{Message, excerpt, msg};

const INITIALS: Initials = Initials(['R', 'B']);

pub fn read_position(text: &str) -> Result<(Paving, Position), Message> {
    let fields = fields(text);
    let [layout, marbles, turn, rest @ ..] = &fields[..] else {
        return Err(msg!("position-kulami", text = excerpt(text)));
    };
    let paving = Paving::read(layout)?;
    let (turn, ending) = INITIALS.read_turn(turn, rest)?;
    let mut position = Position { marbles: read_marbles(&paving, marbles)?, last: [None; 2], turn, ending };

    let [last] = options(rest, ["last"])?;
    for word in items(last.unwrap_or_default()) {
        let hole = GRID.read(word)?;
        if !position.occupied().has(hole) {
            return Err(msg!("position-last-empty", hole));
        }
        if position.last[1].is_some() || position.last[0] == Some(hole) {
            return Err(msg!("position-last-count"));
        }
        position.last = [Some(hole), position.last[0]];
    }
    Ok((paving, position))
}

fn read_marbles(paving: &Paving, text: &str) -> Result<[Squares; 2], Message> {
    let (rows, size) = (grid::rows(text), paving.size());
    if rows.len() != usize::from(size.rows) || rows.iter().any(|row| row.len() > size.columns.into()) {
        return Err(msg!("position-marbles-shape", columns = size.columns, rows = size.rows));
    }
    let mut marbles = [Squares::NONE; 2];
    for (row, letters) in (0..).zip(rows) {
        for (column, letter) in (0..).zip(letters).filter(|&(_, letter)| letter != '.') {
            let hole = Square::new(column, row);
            let side = INITIALS.side(letter).ok_or_else(|| msg!("position-marble-letter", letter, hole))?;
            if !paving.holes().has(hole) {
                return Err(msg!("position-marble-no-hole", hole));
            }
            marbles[side] |= Squares::only(hole);
        }
    }
    Ok(marbles)
}

pub fn write_position(paving: &Paving, position: &Position) -> String {
    let letter = |side: Side| INITIALS.0[side].to_ascii_lowercase();
    let marbles = paving.size().write(|hole| position.marble(hole).map_or('.', letter));
    let mut text = format!("{paving} {marbles} {}", INITIALS.write_turn(position));
    let last: Vec<String> = position.last.iter().rev().flatten().map(Square::to_string).collect();
    if position.ending.is_none() && !last.is_empty() {
        text += &format!(" last={}", last.join(","));
    }
    text
}

pub fn read_moves(text: &str) -> Result<Vec<Written>, Message> {
    items(&grid::join_squares(text)).map(|item| Ok(Written::Exact(GRID.read(item)?.into()))).collect()
}
