//! A Kulami board for a terminal, with the outline of each tile.

use super::View;
use crate::games::grid::{Square, Squares};
use crate::games::kulami::Paving;
use crate::games::{Kind, Move, Place, Side};
use crate::text::{Message, msg};
use crate::view::picture::column_letters;
use crate::view::{Ink, Picture, Style};

/// The width of the row numbers.
const MARGIN: usize = 3;

/// By the lines that meet there: 1 up, 2 down, 4 left, 8 right.
const CORNERS: [&str; 16] = [" ", "│", "│", "│", "─", "┘", "┐", "┤", "─", "└", "┌", "├", "─", "┴", "┬", "┼"];

/// What a hole shows, between two brackets or spaces.
type Cell = (char, String, char, Ink);

impl View<'_> {
    pub(super) fn draw_board(&self, picture: &Picture, style: &Style) -> (String, Vec<Message>) {
        let position = self.position;
        let playing = position.ending.is_none();
        // Showing the closed tiles would give away the answer when the legal holes are asked for.
        let closed = if picture.legal.is_empty() { Squares::NONE } else { self.game.closed(position) };
        let initial = |side: Side| style.words(msg!("side-initial", side = Kind::Kulami.side_name(side)));
        let cell = |hole: Square| {
            let (sign, ink) = match position.marble(hole) {
                Some(side) => (initial(side), Ink::Piece(side)),
                None if picture.legal.contains(&Move::Hole(hole)) => ("o".to_owned(), Ink::Good),
                None if closed.has(hole) => ("×".to_owned(), Ink::Faint),
                None => ("·".to_owned(), Ink::Plain),
            };
            match position.last.iter().position(|&last| last == Some(hole) && playing) {
                _ if picture.marks.contains(&Place::Square(hole)) => ('>', sign, '<', Ink::Marked),
                Some(0) => ('[', sign, ']', ink),
                Some(_) => ('(', sign, ')', ink),
                None => (' ', sign, ' ', ink),
            }
        };
        let last = |index: usize, id| position.last[index].filter(|_| playing).map(|hole| msg!(id, hole));
        let legend = [
            Some(msg!("legend-marbles")),
            last(0, "legend-last-marble"),
            last(1, "legend-marble-before"),
            (!picture.legal.is_empty()).then(|| msg!("legend-playable-hole")),
            (!closed.is_empty()).then(|| msg!("legend-closed")),
        ];
        (outline(self.game.paving(), style, cell, ' '), legend.into_iter().flatten().collect())
    }
}

/// Tiles without marbles, on a grid whose free squares show.
pub fn draw_paving(paving: &Paving, style: &Style) -> String {
    outline(paving, style, |_| (' ', "o".to_owned(), ' ', Ink::Plain), '·')
}

fn outline(paving: &Paving, style: &Style, cell: impl Fn(Square) -> Cell, gap: char) -> String {
    let size = paving.size();
    let (columns, rows) = (i16::from(size.columns), i16::from(size.rows));
    let wide = MARGIN + 4 * usize::from(size.columns) < style.width;
    let inner = if wide { 3 } else { 2 };
    let square = |column: i16, row: i16| {
        ((0..columns).contains(&column) && (0..rows).contains(&row))
            .then(|| Square::new(column as u8, row as u8))
    };
    let tile = |column, row| square(column, row).map_or(Squares::NONE, |hole| paving.tile_around(hole));
    let wall_left = |column, row| tile(column - 1, row) != tile(column, row);
    let wall_above = |column, row| tile(column, row - 1) != tile(column, row);

    let mut lines = vec![column_letters(size, MARGIN + 1, inner + 1)];
    for row in 0..=rows {
        let (mut edge, mut holes) = (String::new(), String::new());
        for column in 0..=columns {
            let meeting = [
                wall_left(column, row - 1),
                wall_left(column, row),
                wall_above(column - 1, row),
                wall_above(column, row),
            ];
            edge += CORNERS[meeting.iter().rev().fold(0, |index, &line| 2 * index + usize::from(line))];
            edge += &(if wall_above(column, row) { "─" } else { " " }).repeat(inner);
            holes += &if wall_left(column, row) { style.paint(Ink::Wood, "│") } else { " ".to_owned() };
            let (open, sign, close, ink) = match square(column, row) {
                Some(hole) if paving.holes().has(hole) => cell(hole),
                Some(_) => (' ', gap.to_string(), ' ', Ink::Plain),
                None => continue,
            };
            holes += &style
                .paint(ink, &if wide { format!("{open}{sign}{close}") } else { format!("{open}{sign}") });
        }
        lines.push(format!("{}{}", " ".repeat(MARGIN), style.paint(Ink::Wood, edge.trim_end())));
        if row < rows {
            lines.push(format!("{:>2} {holes}", row + 1));
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
