//! Lines: the labels go across, evenly spaced, and the figures up.

use super::ink::{self, Anchor, LINE, Stroke};
use super::scale::Scale;
use crate::print::svg::{Point, Svg};
use crate::text::{Arg, Lang};
use crate::view::report::Plotted;

const HEIGHT: i32 = 210;

/// How far apart the series are set, so that their margins of error do not hide each other.
const STAGGER: i32 = 9;

/// Returns the height.
pub fn draw(svg: &mut Svg, across: &Arg, plotted: &Plotted, lang: Lang, width: i32) -> i32 {
    let sample = |svg: &mut Svg, (x, y): Point, series| {
        ink::stroke(svg, Stroke::Series(series), &[(x - 16, y), (x + 16, y)]);
        ink::dot(svg, (x, y), series, 4);
    };
    let top = ink::legend(svg, &ink::series_names(plotted, lang), width, sample) + LINE / 2;
    let bottom = top + HEIGHT;
    let scale = Scale::covering(plotted.range(None), 6, [bottom, top]);
    let left = scale.graduations(lang).map(|(_, words)| ink::width_of(&words)).max().unwrap_or(0) + 10;
    for (y, words) in scale.graduations(lang) {
        ink::stroke(svg, Stroke::Graduation, &[(left, y), (width, y)]);
        ink::write(svg, (left - 6, y), Anchor::End, &[words]);
    }
    ink::stroke(svg, Stroke::Axis, &[(left, top), (left, bottom), (width, bottom)]);
    if let Some(y) = plotted.reference.map(|reference| scale.place(reference)) {
        ink::stroke(svg, Stroke::Reference, &[(left, y), (width, y)]);
    }

    let (count, room) = (plotted.labels.len().max(1) as i32, width - left);
    let place = |index: i32| left + room * (2 * index + 1) / (2 * count);
    let labels: Vec<_> = plotted.labels.iter().map(|label| ink::fitted(&label.words(lang), 110)).collect();
    let widest = labels.iter().flatten().map(|line| ink::width_of(line)).max().unwrap_or(0) + 10;
    let depth = labels.iter().map(Vec::len).max().unwrap_or(1) as i32 * LINE;
    for (index, label) in (0..).zip(&labels).step_by((widest * count / room.max(1) + 1) as usize) {
        ink::stroke(svg, Stroke::Axis, &[(place(index), bottom), (place(index), bottom + 4)]);
        ink::write(svg, (place(index), bottom + 6 + depth / 2), Anchor::Middle, label);
    }
    let across = ink::fitted(&across.words(lang), room);
    ink::write(svg, (left + room / 2, bottom + depth + LINE), Anchor::Middle, &across[..1]);

    let series_count = plotted.series.len() as i32;
    let stagger = STAGGER.min(room / count / (series_count + 1));
    for (number, series) in plotted.series.iter().enumerate() {
        let shift = stagger * (2 * number as i32 + 1 - series_count) / 2;
        let at = |index: i32, value| (place(index) + shift, scale.place(value));
        let points: Vec<Option<Point>> =
            (0..).zip(&series.figures).map(|(index, figure)| figure.map(|it| at(index, it.value))).collect();
        // A missing figure breaks the line.
        for run in points.split(Option::is_none).filter(|run| run.len() > 1) {
            ink::stroke(svg, Stroke::Series(number), &run.iter().flatten().copied().collect::<Vec<_>>());
        }
        for (index, figure) in (0..).zip(&series.figures).filter_map(|(index, it)| Some((index, (*it)?))) {
            if figure.error.is_some() {
                ink::margin(svg, figure.ends().map(|end| at(index, end)), true);
            }
            ink::dot(svg, at(index, figure.value), number, if room / count < 12 { 2 } else { 4 });
        }
    }
    bottom + depth + LINE + LINE / 2 + 2
}
