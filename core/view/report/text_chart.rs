//! Charts in characters, for the terminal.

use unicode_width::UnicodeWidthStr;

use super::{Chart, Curve, Figure, Grid, Plot, Plotted, decimal};
use crate::games::Side;
use crate::search::CurvePoint;
use crate::text::{Arg, msg};
use crate::view::{Ink, Style};

/// The least and the most columns of a bar.
const BAR_COLUMNS: (usize, usize) = (5, 40);

/// The lines of a curve on each side of its middle.
const CURVE_LINES: i32 = 4;

impl Chart {
    pub fn draw(&self, style: &Style) -> String {
        let body = match &self.plot {
            Plot::Bars(plotted) => rows(plotted, true, style),
            Plot::Dots(plotted) => rows(plotted, false, style),
            Plot::Lines(across, plotted) => {
                let named =
                    |label: &Arg| format!("{}={}", style.words(across.clone()), style.words(label.clone()));
                let labels =
                    plotted.labels.iter().map(|label| named(label).trim_start_matches('=').into()).collect();
                rows(&Plotted { labels, ..plotted.clone() }, false, style)
            }
            Plot::Grid(grid) => grid.draw(style),
            Plot::Curve(curve) => curve.draw(style),
        };
        let title = style.say(self.title.clone());
        if title.is_empty() { body } else { format!("{title}\n{body}") }
    }
}

/// Text on one line, cut to that width at most.
fn shortened(text: &str, width: usize, style: &Style) -> String {
    let text = text.replace('\n', " ");
    let fits = |end: &usize| text[..*end].width() + style.glyphs("…").width() <= width;
    let end = text.char_indices().map(|(end, _)| end).take_while(fits).last().unwrap_or(0);
    if text.width() <= width { text } else { style.glyphs(&format!("{}…", &text[..end])) }
}

fn right_aligned(text: &str, width: usize) -> String {
    format!("{}{text}", " ".repeat(width.saturating_sub(text.width())))
}

/// A line for each figure: its label, a bar or else a dot on its margin of error, and its number.
fn rows(plotted: &Plotted, as_bars: bool, style: &Style) -> String {
    let (decimals, mut entries) = (plotted.decimals(), Vec::new());
    for (index, label) in plotted.labels.iter().enumerate() {
        for series in &plotted.series {
            let name = (plotted.series.len() > 1).then(|| series.name.clone());
            let label = style.words(Arg::commas([label.clone()].into_iter().chain(name)));
            let figure = series.figures[index];
            let number = figure.map_or("–".to_owned(), |figure| figure.words(decimals, style.lang));
            entries.push((shortened(&label, style.width * 2 / 5, style), figure, style.glyphs(&number)));
        }
    }
    let label_width = entries.iter().map(|entry| entry.0.width()).max().unwrap_or(0);
    let number_width = entries.iter().map(|entry| entry.2.width()).max().unwrap_or(0);
    let room = style.width.saturating_sub(label_width + number_width + 3).clamp(BAR_COLUMNS.0, BAR_COLUMNS.1);
    let [least, most] = plotted.range(as_bars.then_some(0.0));
    let place = |value: f64, steps: usize| {
        (((value - least) / (most - least) * steps as f64).round() as usize).min(steps)
    };
    let marks = |figure: Option<Figure>| {
        let mut marks = vec![' '; room];
        if let Some(figure) = figure.filter(|_| as_bars) {
            let [zero, end] = [0.0, figure.value].map(|value| place(value, room));
            marks[zero.min(end)..zero.max(end)].fill('█');
            return marks;
        }
        let column = |value| place(value, room - 1);
        figure.iter().for_each(|it| marks[column(it.ends()[0])..=column(it.ends()[1])].fill('─'));
        plotted.reference.iter().for_each(|&reference| marks[column(reference)] = '│');
        figure.iter().for_each(|figure| marks[column(figure.value)] = 'o');
        marks
    };
    let line = |(label, figure, number): (String, _, String)| {
        let marks = style.glyphs(&String::from_iter(marks(figure)));
        format!("{} {marks}  {}", right_aligned(&label, label_width), right_aligned(&number, number_width))
    };
    let reference = plotted.reference.filter(|_| !as_bars).map(|reference| {
        let number = decimal(reference, None, style.lang);
        right_aligned(&number, label_width + 2 + place(reference, room - 1) + number.len() / 2)
    });
    entries.into_iter().map(line).chain(reference).collect::<Vec<_>>().join("\n")
}

impl Grid {
    fn draw(&self, style: &Style) -> String {
        let [down, across] = self.axes.clone().map(|axis| style.words(axis));
        let corner =
            [down, across].into_iter().filter(|axis| !axis.is_empty()).collect::<Vec<_>>().join(" \\ ");
        let rows = self.rows.iter().map(|(label, cells)| {
            [label].into_iter().chain(cells.iter().map(|cell| &cell.words)).cloned().collect()
        });
        style.table([corner.into()].into_iter().chain(self.columns.clone()), rows)
    }
}

impl Curve {
    /// A column for each position, above or below the middle. A long game shares columns.
    fn draw(&self, style: &Style) -> String {
        let levels = self.levels.clone().map(|level| style.words(level));
        let margin = levels.iter().map(|level| level.width()).max().unwrap_or(0);
        let room = style.width.saturating_sub(margin + 2).max(10);
        let (stride, repeat) =
            (self.points.len().div_ceil(room), (room / self.points.len().max(1)).clamp(1, 3));
        // Of the positions that share a column, it shows a turning point, or else the last.
        let shown = |first: usize| {
            let last = (first + stride).min(self.points.len()) - 1;
            (first..last).find(|&index| self.points[index].is_turning_point).unwrap_or(last)
        };
        let columns: Vec<usize> = (0..self.points.len()).step_by(stride.max(1)).map(shown).collect();
        let line = |level: i32| {
            let label = [CURVE_LINES, 0, -CURVE_LINES].iter().position(|&labelled| labelled == level);
            let marks: String =
                columns.iter().map(|&index| mark(self.points[index], level).repeat(repeat)).collect();
            let ink = if level == 0 { Ink::Faint } else { Ink::Piece(Side::BOTH[usize::from(level < 0)]) };
            let label = right_aligned(label.map_or("", |index| &levels[index]), margin);
            format!("{label} {}{}", style.glyphs("│"), style.paint(ink, marks.trim_end()))
        };
        let (mut arrows, mut numbers) = (String::new(), String::new());
        for (column, &index) in columns.iter().enumerate() {
            let at = margin + 2 + column * repeat + repeat / 2;
            if self.points[index].is_turning_point {
                arrows += &right_aligned("▲", at + 1 - arrows.width());
            }
            let end = at + index.to_string().len();
            if index > 0 && at >= numbers.len() + 2 && end <= style.width {
                numbers += &right_aligned(&index.to_string(), end - numbers.len());
            }
        }
        let legend = style.say(msg!("curve-legend-text", proved = "█", estimated = "░"));
        let below = [style.paint(Ink::Strong, &arrows), numbers, style.paint(Ink::Faint, &legend)];
        let below = below.into_iter().skip(usize::from(arrows.is_empty()));
        (-CURVE_LINES..=CURVE_LINES).rev().map(line).chain(below).collect::<Vec<_>>().join("\n")
    }
}

/// What a position shows on the line that is `level` above the middle. Only a proved win reaches the last.
fn mark(point: CurvePoint, level: i32) -> &'static str {
    let is_proved = point.value.proved().is_some();
    let most = if is_proved { CURVE_LINES } else { CURVE_LINES - 1 };
    let reach = (((2.0 * point.height - 1.0) * f64::from(CURVE_LINES)).round() as i32).clamp(-most, most);
    match level {
        0 if reach == 0 && is_proved => "█",
        0 => "─",
        _ if level.signum() != reach.signum() || level.abs() > reach.abs() => " ",
        _ if is_proved => "█",
        _ => "░",
    }
}
