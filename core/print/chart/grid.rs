//! A grid of winners: the first side's cells are grey, the second's dark, and the others white.

use super::ink::{self, Anchor, LINE};
use crate::games::Side;
use crate::print::svg::{Area, Point, Svg};
use crate::text::{Arg, Lang};
use crate::view::report::Grid;

const ROW: i32 = 2 * LINE + 4;
const WIDEST_COLUMN: i32 = 120;

/// Returns the size. It is wider than `width` if its words need that.
pub fn draw(svg: &mut Svg, grid: &Grid, lang: Lang, width: i32) -> Point {
    let fitted = |words: &Arg, width| ink::fitted(&words.words(lang), width);
    let labels = grid.rows.iter().map(|(label, _)| label).chain([&grid.axes[0]]);
    let left = labels.flat_map(|label| fitted(label, width / 3)).map(|line| ink::width_of(&line)).max();
    let (left, count) = (left.unwrap_or(0) + 12, grid.columns.len().max(1) as i32);
    let cells =
        grid.rows.iter().flat_map(|(_, cells)| cells).map(|cell| ink::width_of(&cell.words.words(lang)));
    let column = ((width - left - 1) / count).max(cells.max().unwrap_or(0) + 8).min(WIDEST_COLUMN);
    let centre = |index: i32| left + index * column + column / 2;

    let top = LINE + ROW;
    ink::write(svg, (left + count * column / 2, LINE / 2), Anchor::Middle, &[grid.axes[1].words(lang)]);
    ink::write(svg, (left - 10, top - ROW / 2), Anchor::End, &fitted(&grid.axes[0], width / 3));
    for (index, label) in (0..).zip(&grid.columns) {
        ink::write(svg, (centre(index), top - ROW / 2), Anchor::Middle, &fitted(label, column));
    }
    for (row, (label, cells)) in (0..).zip(&grid.rows) {
        let y = top + row * ROW + ROW / 2;
        ink::write(svg, (left - 10, y), Anchor::End, &fitted(label, width / 3));
        for (index, cell) in (0..).zip(cells) {
            let (shade, fill) = match cell.winner {
                Some(Side::First) => (0.22, "currentColor"),
                Some(Side::Second) => (0.85, "#fff"),
                None => (0.0, "currentColor"),
            };
            ink::shaded(svg, Area::around((centre(index), y), (column, ROW)), shade);
            svg.element("g", &[("fill", &fill)], |svg| {
                ink::write(svg, (centre(index), y), Anchor::Middle, &fitted(&cell.words, column));
            });
        }
    }
    (width.max(left + count * column + 1), top + grid.rows.len() as i32 * ROW + 1)
}
