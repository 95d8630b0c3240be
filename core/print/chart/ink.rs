//! The strokes, marks and words that all charts are made of.

use unicode_width::UnicodeWidthStr;

use crate::print::svg::{Area, Point, Svg};
use crate::text::Lang;
use crate::view::report::Plotted;

/// The height of the text, and of a line of it.
pub const FONT: i32 = 13;
pub const LINE: i32 = 16;

/// A generous mean width of a letter.
const LETTER: f64 = 7.4;

/// By series: the darkness of its bars, light enough for a margin of error to show; and the dashes of its line.
const SHADES: [f64; Plotted::MOST_SERIES] = [0.4, 0.0, 0.17, 0.62];
const DASHES: [&str; Plotted::MOST_SERIES] = ["none", "7 4", "2 3", "9 3 2 3"];

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy)]
pub enum Stroke {
    Graduation,
    Axis,
    Reference,
    Margin,
    Series(usize),
}

pub fn width_of(text: &str) -> i32 {
    (text.width() as f64 * LETTER).ceil() as i32
}

/// Text in two lines at most of that width, cut short if need be.
pub fn fitted(text: &str, width: i32) -> Vec<String> {
    let columns = ((f64::from(width) / LETTER) as usize).max(2);
    let mut lines: Vec<String> = textwrap::wrap(text, columns).into_iter().map(Into::into).collect();
    if lines.len() > 2 {
        lines.truncate(2);
        lines[1] = lines[1].chars().take(columns - 1).chain(['…']).collect();
    }
    lines
}

/// Lines of text, centred in height on a point.
pub fn write(svg: &mut Svg, (x, y): Point, anchor: Anchor, lines: &[impl AsRef<str>]) {
    let anchor = ["start", "middle", "end"][anchor as usize];
    let first = y + FONT * 3 / 8 - LINE * (lines.len() as i32 - 1) / 2;
    svg.element("g", &[("text-anchor", &anchor)], |svg| {
        (0..)
            .zip(lines)
            .for_each(|(index, line)| svg.text("chart-words", (x, first + index * LINE), line.as_ref()));
    });
}

pub fn stroke(svg: &mut Svg, stroke: Stroke, points: &[Point]) {
    let (class, width, opacity, dashes) = match stroke {
        Stroke::Graduation => ("graduation", 1.0, 0.18, "none"),
        Stroke::Axis => ("axis", 1.0, 1.0, "none"),
        Stroke::Reference => ("reference", 1.0, 1.0, "4 3"),
        Stroke::Margin => ("margin", 1.3, 1.0, "none"),
        Stroke::Series(series) => ("series", 1.6, 1.0, DASHES[series]),
    };
    svg.element(
        "polyline",
        &[
            ("class", &class),
            ("points", &coordinates(points)),
            ("fill", &"none"),
            ("stroke", &"currentColor"),
            ("stroke-width", &width),
            ("stroke-opacity", &opacity),
            ("stroke-dasharray", &dashes),
            ("stroke-linejoin", &"round"),
        ],
        |_| {},
    );
}

pub fn coordinates(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
}

/// A margin of error between two points, one beside or above the other, with a cap at each.
pub fn margin(svg: &mut Svg, [from, to]: [Point; 2], is_upright: bool) {
    let (dx, dy) = if is_upright { (4, 0) } else { (0, 4) };
    let cap = |(x, y): Point| [(x, y), (x - dx, y - dy), (x + dx, y + dy), (x, y)];
    stroke(svg, Stroke::Margin, &[cap(from), cap(to)].concat());
}

/// An outlined rectangle, from white (0) to black (1).
pub fn shaded(svg: &mut Svg, area: Area, shade: f64) {
    svg.element("g", &[("fill-opacity", &shade), ("stroke", &"currentColor")], |svg| {
        svg.rect("chart-bar", area, 0)
    });
}

pub fn bar(svg: &mut Svg, area: Area, series: usize) {
    shaded(svg, area, SHADES[series]);
}

/// A series' mark: a disc, a ring, a square, then a hollow square.
pub fn dot(svg: &mut Svg, at: Point, series: usize, radius: i32) {
    let fill = if series.is_multiple_of(2) { "currentColor" } else { "#fff" };
    svg.element("g", &[("fill", &fill), ("stroke", &"currentColor"), ("stroke-width", &1.3)], |svg| {
        if series < 2 {
            svg.circle("dot", at, radius);
        } else {
            svg.rect("dot", Area::around(at, (2 * radius, 2 * radius)), 0);
        }
    });
}

/// Names from the top left, each after the sample that `sample` draws around a point. Returns the height taken.
pub fn legend(svg: &mut Svg, names: &[String], width: i32, sample: impl Fn(&mut Svg, Point, usize)) -> i32 {
    const SAMPLE: i32 = 40;
    let (mut x, mut y) = (0, 0);
    for (index, name) in names.iter().enumerate() {
        let name = fitted(&name.replace('\n', " "), width - SAMPLE).swap_remove(0);
        let needed = SAMPLE + width_of(&name);
        if x > 0 && x + needed > width {
            (x, y) = (0, y + LINE + 4);
        }
        sample(svg, (x + SAMPLE / 2 - 3, y + LINE / 2), index);
        write(svg, (x + SAMPLE, y + LINE / 2), Anchor::Start, &[name]);
        x += needed + 24;
    }
    if names.is_empty() { 0 } else { y + LINE + 8 }
}

/// One series needs no legend.
pub fn series_names(plotted: &Plotted, lang: Lang) -> Vec<String> {
    plotted.series.iter().filter(|_| plotted.series.len() > 1).map(|series| series.name.words(lang)).collect()
}
