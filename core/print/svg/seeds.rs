//! Heaps of seeds: few enough to count at a glance, or shrunk until they all fit.

use std::f64::consts::{PI, TAU};

use super::canvas::{Area, CELL, Point, Svg};

/// The most room that a seed takes, from its centre to its neighbour's.
const ROOM: f64 = 21.0;

/// The angle between a sunflower's seeds.
pub const GOLDEN_ANGLE: f64 = 2.399_963;

pub fn in_pit(svg: &mut Svg, (x, y): Point, seeds: u8) {
    let (room, places) = pit_layout(seeds);
    scatter(svg, room, places.map(|(dx, dy)| (f64::from(x) + dx, f64::from(y) + dy)));
}

/// Seeds in a round pit: a ring, a ring with a heart, or a sunflower. Gives the room that each seed has, and
/// where each lies from the pit's centre.
pub fn pit_layout(seeds: u8) -> (f64, impl Iterator<Item = (f64, f64)>) {
    const REACH: f64 = 36.0;
    const SUNFLOWER_SPACING: f64 = 1.6;
    let count = f64::from(seeds);
    let room = ROOM.min(SUNFLOWER_SPACING * REACH / count.sqrt());
    let polar = move |index: f64| match seeds {
        1 => (0.0, 0.0),
        2..=6 => (8.0 + 2.6 * count, TAU * (index + 0.5) / count + PI / 2.0),
        7..=9 if index == 0.0 => (0.0, 0.0),
        7..=9 => (26.0, TAU * index / (count - 1.0)),
        _ => (REACH * ((index + 0.5) / (count + 1.0)).sqrt(), index * GOLDEN_ANGLE),
    };
    let places = (0..seeds).map(move |index| polar(index.into()));
    (room, places.map(|(radius, angle)| (radius * angle.cos(), radius * angle.sin())))
}

/// Seeds in a store, in rows from its bottom.
pub fn in_store(svg: &mut Svg, area: Area, seeds: u8) {
    let [x, y, width, height] = [area.corner.0, area.corner.1, area.size.0, area.size.1].map(f64::from);
    let count = f64::from(seeds);
    let mut columns = (width / ROOM).ceil();
    while (count / columns).ceil() * width / columns > height {
        columns += 1.0;
    }
    let room = width / columns;
    let place = |index: f64| {
        (x + (index % columns + 0.5) * room, y + height - ((index / columns).floor() + 0.5) * room)
    };
    scatter(svg, room, (0..seeds).map(|index| place(index.into())));
}

/// One seed, as large as a cell allows.
pub fn seed() -> Svg {
    let (mut svg, middle) = (Svg::new((CELL, CELL)), f64::from(CELL / 2));
    scatter(&mut svg, 0.6 * f64::from(CELL), [(middle, middle)].into_iter());
    svg
}

/// An ornament: pits that hold more and more seeds, then fewer and fewer.
pub fn garland() -> Svg {
    const SEEDS: [u8; 11] = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
    let mut svg = Svg::new((CELL * SEEDS.len() as i32, CELL));
    for (seeds, x) in SEEDS.into_iter().zip((CELL / 2..).step_by(CELL as usize)) {
        svg.circle("pit", (x, CELL / 2), 44);
        in_pit(&mut svg, (x, CELL / 2), seeds);
    }
    svg
}

/// A seed is a short stroke with round ends, and each lies its own way.
fn scatter(svg: &mut Svg, room: f64, places: impl Iterator<Item = (f64, f64)>) {
    let stroke = |((x, y), index): ((f64, f64), u32)| {
        let (sin, cos) = (f64::from(index) * GOLDEN_ANGLE).sin_cos();
        let (dx, dy) = (0.28 * room * cos, 0.28 * room * sin);
        [x - dx / 2.0, y - dy / 2.0, dx, dy]
    };
    svg.strokes("seeds", 0.62 * room, places.zip(1..).map(stroke));
}
