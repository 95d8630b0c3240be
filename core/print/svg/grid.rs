//! What Kulami and Samouraï have in common: coordinates, red and black pieces, and the signs put on squares.

use super::Diagram;
use super::canvas::{Area, CELL, Point, Svg};
use crate::games::grid::{Size, Square};
use crate::games::{Kind, Place, Side};
use crate::text::{Lang, msg};

/// The room for the coordinates, above and to the left.
pub const MARGIN: i32 = 64;

/// The room for the thickness of a line, below and to the right.
const EDGE: i32 = 12;

pub const PIECE_RADIUS: i32 = 35;

/// An empty drawing with its column letters and row numbers.
pub fn with_coordinates(size: Size) -> Svg {
    let [width, height] = [size.columns, size.rows].map(|cells| MARGIN + i32::from(cells) * CELL + EDGE);
    let mut svg = Svg::new((width, height));
    for column in 0..size.columns {
        svg.text(
            "coordinate",
            (centre(Square::new(column, 0)).0, MARGIN / 2 - 4),
            Square::column_letter(column),
        );
    }
    for row in 0..size.rows {
        svg.text("coordinate", (MARGIN / 2 - 4, centre(Square::new(0, row)).1), row + 1);
    }
    svg
}

pub fn centre(square: Square) -> Point {
    let along = |cell: u8| MARGIN + i32::from(cell) * CELL + CELL / 2;
    (along(square.column()), along(square.row()))
}

/// The squares of that size from `top_left`.
pub fn block(top_left: Square, size: Size) -> Area {
    let size = (i32::from(size.columns) * CELL, i32::from(size.rows) * CELL);
    Area { size, ..Area::around(centre(top_left), (CELL, CELL)) }
}

/// Red is light and Black is dark, and each bears its initial.
pub fn put_piece(svg: &mut Svg, at: Point, side: Side, lang: Lang) {
    svg.circle(["piece", "piece black"][side], at, PIECE_RADIUS);
    let initial = msg!("side-initial", side = Kind::Kulami.side_name(side));
    svg.text(["initial", "initial inverted"][side], at, initial.words(lang));
}

/// A piece by itself.
pub fn piece(side: Side, lang: Lang) -> Svg {
    let mut svg = Svg::new((CELL, CELL));
    put_piece(&mut svg, (CELL / 2, CELL / 2), side, lang);
    svg
}

pub fn put_marks(svg: &mut Svg, diagram: &Diagram) {
    for mark in &diagram.picture.marks {
        if let Place::Square(square) = *mark {
            svg.shape("mark", centre(square));
        }
    }
}
