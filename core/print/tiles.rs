//! Kulami's tiles at true size, to cut out of wood or cardboard and to drill.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use minijinja::{Value, context};

use super::caption;
use super::svg::{CELL, Diagram, Purpose, Svg};
use crate::games::Board;
use crate::games::kulami::{Shape, Tile};
use crate::play::Match;
use crate::text::{Arg, Lang, Result, msg};

const HOLE_MM: RangeInclusive<f64> = 4.0..=30.0;

/// An ordinary marble of 16 mm sits well in it.
const USUAL_HOLE_MM: f64 = 12.0;

/// The wood between two holes. Half of it is left along an edge, so that holes line up from tile to tile.
const WOOD_MM: f64 = 10.0;

/// The largest tile that a page takes: across, and down.
const ROOM_MM: [f64; 2] = [180.0, 260.0];

pub fn values(game: &Match, hole_mm: Option<f64>, lang: Lang) -> Result<Value> {
    let Board::Kulami(kulami, _) = game.board() else {
        return Err(msg!("print-not-kulami", title = &game.label().title()).into());
    };
    let mut shapes: Vec<Shape> = kulami.paving().tiles().iter().map(Tile::shape).collect();
    shapes.sort_by_key(|&Shape(short, long)| Reverse((short, long)));
    let hole = checked(hole_mm, &shapes)?;
    let pitch = hole + WOOD_MM;
    let kind = |same: &[Shape]| {
        let Shape(short, long) = same[0];
        let [width, length] = [short, long].map(|holes| length(f64::from(holes) * pitch));
        msg!("print-tile-kind", count = same.len(), holes = short * long, length, width).words(lang)
    };
    let ruler = ruler();
    Ok(context! {
        title => msg!("print-tiles-title", title = caption::title(game)).words(lang),
        kinds => shapes.chunk_by(PartialEq::eq).map(kind).collect::<Value>(),
        drilling => msg!("print-tiles-drill", hole = length(hole), pitch = length(pitch)).words(lang),
        marbles => msg!("print-tiles-marbles", marbles = kulami.rules().marbles).words(lang),
        paving => Diagram::bare(game.board().reset(), Purpose::Show).draw(lang),
        ruler => ruler.at_true_size(ruler.area(), 10.0),
        tiles => shapes.iter().map(|&shape| template(shape, hole)).collect::<Value>(),
    })
}

/// The diameter asked for, or else the usual one, made smaller if a large tile needs it.
fn checked(hole_mm: Option<f64>, shapes: &[Shape]) -> Result<f64> {
    let widest = |&Shape(short, long): &Shape| {
        (ROOM_MM[0] / f64::from(short)).min(ROOM_MM[1] / f64::from(long)).floor() - WOOD_MM
    };
    let (least, most) = (*HOLE_MM.start(), shapes.iter().map(widest).fold(*HOLE_MM.end(), f64::min));
    match hole_mm {
        None => Ok(USUAL_HOLE_MM.min(most)),
        Some(hole) if (least..=most).contains(&hole) => Ok(hole),
        Some(hole) => {
            Err(msg!("print-hole-size", hole = hole.to_string(), least = length(least), most = length(most))
                .into())
        }
    }
}

fn length(millimetres: f64) -> Arg {
    if millimetres.fract() == 0.0 { (millimetres as u32).into() } else { Arg::tenths(millimetres) }
}

/// A tile lies on its long side unless it is too long for the page.
fn template(Shape(short, long): Shape, hole_mm: f64) -> Value {
    let pitch = hole_mm + WOOD_MM;
    let lying = f64::from(long) * pitch <= ROOM_MM[0];
    let [columns, rows] = (if lying { [long, short] } else { [short, long] }).map(i32::from);
    let mut svg = Svg::new((columns * CELL, rows * CELL));
    svg.rect("cut", svg.area(), 0);
    for (column, row) in (0..columns).flat_map(|column| (0..rows).map(move |row| (column, row))) {
        let centre = (column * CELL + CELL / 2, row * CELL + CELL / 2);
        svg.circle("drill", centre, f64::from(CELL) * hole_mm / pitch / 2.0);
        svg.shape("centre", centre);
    }
    svg.at_true_size(svg.area(), pitch)
}

/// Ten centimetres, a cell each.
fn ruler() -> Svg {
    const CENTIMETRES: i32 = 10;
    let mut svg = Svg::new((CENTIMETRES * CELL, CELL));
    svg.line("drill", (0, 0), (CENTIMETRES * CELL, 0));
    for millimetre in 0..=10 * CENTIMETRES {
        let x = millimetre * CELL / 10;
        let length = match millimetre % 10 {
            0 => 45,
            5 => 32,
            _ => 20,
        };
        svg.line("drill", (x, 0), (x, length));
    }
    for centimetre in 0..=CENTIMETRES {
        svg.text("graduation", (centimetre * CELL, 72), centimetre);
    }
    svg
}
