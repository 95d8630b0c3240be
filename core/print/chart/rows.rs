//! Horizontal bars or dots: labels on the left, numbers on the right, and the axis below.

use super::ink::{self, Anchor, LINE, Stroke};
use super::scale::Scale;
use crate::print::svg::{Area, Svg};
use crate::text::Lang;
use crate::view::report::Plotted;

/// The height that a figure takes, and the gap between two labels' figures.
const FIGURE: i32 = 17;
const GAP: i32 = 7;

/// Returns the height.
pub fn draw(svg: &mut Svg, plotted: &Plotted, as_bars: bool, lang: Lang, width: i32) -> i32 {
    let mark = |svg: &mut Svg, area: Area, end, series| {
        if as_bars { ink::bar(svg, area, series) } else { ink::dot(svg, end, series, 4) }
    };
    let sample = |svg: &mut Svg, at, series| mark(svg, Area::around(at, (26, 12)), at, series);
    let top = ink::legend(svg, &ink::series_names(plotted, lang), width, sample) + 1;

    let decimals = plotted.decimals();
    let labels: Vec<_> =
        plotted.labels.iter().map(|it| ink::fitted(&it.words(lang), width * 9 / 25)).collect();
    let left = labels.iter().flatten().map(|line| ink::width_of(line)).max().unwrap_or(0) + 12;
    let numbers = plotted.figures().map(|figure| ink::width_of(&figure.words(decimals, lang)));
    let right = width - numbers.max().unwrap_or(0).min(width / 3) - 14;
    let range = plotted.range(as_bars.then_some(0.0));
    let scale = Scale::covering(range, (right - left) / 55, [left, right]);
    let figures = plotted.series.len() as i32 * FIGURE;
    let height_of = |label: &Vec<String>| figures.max(label.len() as i32 * LINE) + GAP;
    let bottom = top + labels.iter().map(height_of).sum::<i32>();

    for (x, words) in scale.graduations(lang) {
        ink::stroke(svg, Stroke::Graduation, &[(x, top), (x, bottom + 3)]);
        ink::write(svg, (x, bottom + 12), Anchor::Middle, &[words]);
    }
    ink::stroke(svg, Stroke::Axis, &[(left, bottom), (right, bottom)]);
    if let Some(x) = plotted.reference.map(|reference| scale.place(reference)) {
        ink::stroke(svg, Stroke::Reference, &[(x, top), (x, bottom)]);
    }
    let mut row_top = top;
    for (index, label) in labels.iter().enumerate() {
        let middle = row_top + height_of(label) / 2;
        ink::write(svg, (left - 10, middle), Anchor::End, label);
        for (number, series) in plotted.series.iter().enumerate() {
            let y = middle - figures / 2 + number as i32 * FIGURE + FIGURE / 2;
            let figure = series.figures[index];
            let words = figure.map_or("–".to_owned(), |figure| figure.words(decimals, lang));
            ink::write(svg, (width - 1, y), Anchor::End, &[words]);
            let Some(figure) = figure else { continue };
            if figure.error.is_some() {
                ink::margin(svg, figure.ends().map(|end| (scale.place(end), y)), false);
            }
            let [zero, end] = [0.0, figure.value].map(|value| scale.place(value));
            let area = Area { corner: (zero.min(end), y - 7), size: ((end - zero).abs(), 14) };
            mark(svg, area, (end, y), number);
        }
        row_top += height_of(label);
    }
    bottom + LINE + 6
}
