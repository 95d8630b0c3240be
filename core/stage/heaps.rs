//! Where the seeds of a pit or a store lie, whatever their number.

use std::sync::LazyLock;

use serde::Serialize;

use super::scene::{group, translate};
use crate::print::svg::Svg;
use crate::print::svg::seeds::{GOLDEN_ANGLE, pit_layout};

/// Up to this many seeds lie side by side in a pit, as on paper. More are piled on them.
const SIDE_BY_SIDE: u8 = 20;

/// How many colours of seeds `board.css` has.
const HUES: usize = 6;

/// A seed's place from the centre of its heap, its angle in degrees, and its size in percent.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Spot(i32, i32, i32, i32);

/// A heap of `n` seeds is `arranged[n]`; past the last of those, the others come from `piled`, in order.
#[derive(Debug, Serialize)]
pub struct Heap {
    arranged: Vec<Vec<Spot>>,
    piled: Vec<Spot>,
}

#[derive(Debug, Serialize)]
pub struct Heaps {
    pub pit: Heap,
    pub store: Heap,
}

impl Heaps {
    pub fn get() -> &'static Heaps {
        static HEAPS: LazyLock<Heaps> =
            LazyLock::new(|| Heaps { pit: Heap::in_pit(), store: Heap::in_store() });
        &HEAPS
    }
}

impl Heap {
    fn in_pit() -> Heap {
        let arranged = |seeds: u8| {
            let (room, places) = pit_layout(seeds);
            // Few seeds are drawn larger than on paper; many are drawn closer, to clear the pit's rim.
            let (size, spread) = match seeds {
                0..=4 => (118.0, 1.08),
                5..=6 => (106.0, 1.05),
                7..=9 => (92.0, 1.08),
                _ => (4.6 * room + 10.0, 0.95),
            };
            places.zip(0..).map(|((x, y), index)| spot(spread * x, spread * y, index, size)).collect()
        };
        let layers = (0..).flat_map(|layer| {
            let (sin, cos) = f64::from(layer + 1).sin_cos();
            pit_layout(13).1.map(move |(x, y)| (0.9 * (x * cos - y * sin), 0.9 * (x * sin + y * cos)))
        });
        let piled =
            layers.zip(0..i32::from(u8::MAX - SIDE_BY_SIDE)).map(|((x, y), index)| spot(x, y, index, 74.0));
        Heap { arranged: (0..=SIDE_BY_SIDE).map(arranged).collect(), piled: piled.collect() }
    }

    /// Staggered rows of three and two that fill from the middle, then further layers in their gaps.
    fn in_store() -> Heap {
        const PITCH: (f64, f64) = (27.0, 19.0);
        let layer = |layer: i32| {
            let row = |row: i32| {
                let columns: &[f64] = if (row + layer) % 2 == 0 { &[0.0, -1.0, 1.0] } else { &[-0.5, 0.5] };
                let shift = f64::from(layer * 5 % 9 - 4 * layer.min(1));
                columns.iter().map(move |column| (column * PITCH.0, f64::from(row) * PITCH.1 + shift))
            };
            let mut places: Vec<(f64, f64)> = (-4..=4).flat_map(row).collect();
            places.sort_by_key(|&(x, y)| x.hypot(y) as i32);
            places
        };
        let piled = (0..).flat_map(layer).zip(0..i32::from(u8::MAX));
        Heap {
            arranged: vec![Vec::new()],
            piled: piled.map(|((x, y), index)| spot(x, y, index, 98.0)).collect(),
        }
    }

    /// Draws that many seeds. Heaps with another `first_hue` have other colours.
    pub fn draw(&self, svg: &mut Svg, seeds: u8, first_hue: usize) {
        let arranged = &self.arranged[usize::from(seeds).min(self.arranged.len() - 1)];
        let spots = arranged.iter().chain(&self.piled).take(seeds.into());
        group(svg, "heap", |svg| {
            for (&Spot(x, y, angle, size), hue) in spots.zip(first_hue..) {
                let transform =
                    format!("{} rotate({angle}) scale({})", translate((x, y)), f64::from(size) / 100.0);
                let class = format!("seed hue-{}", hue % HUES);
                svg.element(
                    "use",
                    &[("href", &"#seed"), ("class", &class), ("transform", &transform)],
                    |_| {},
                );
            }
        });
    }
}

/// Each seed lies its own way, but never so far round that the light would come from below.
fn spot(x: f64, y: f64, index: i32, size: f64) -> Spot {
    let angle = (f64::from(index + 1) * GOLDEN_ANGLE).to_degrees() % 120.0 - 60.0;
    Spot(x.round() as i32, y.round() as i32, angle as i32, size as i32)
}
