//! Charts in SVG, for paper and for the browser page.
//!
//! A chart needs no style sheet, script, id or font metrics: it is inked in `currentColor` by presentation attributes,
//! and tells series apart by shade, shape and dashes. No plotting crate is used. In WebAssembly `plotters` measures text
//! through inline styles in the DOM, which the page's policy forbids; `charts-rs` is large and has no decimal comma;
//! `poloto` has no error bars.

mod curve;
mod grid;
mod ink;
mod lines;
mod rows;
mod scale;
#[cfg(test)]
mod tests;

use ink::FONT;
use minijinja::HtmlEscape;

use super::svg::Svg;
use crate::text::Lang;
use crate::view::report::{Chart, Plot};

/// The width of a chart on paper, in units of which its text is [`FONT`] high.
pub const PAPER_WIDTH: i32 = 680;

/// The narrowest that a chart is laid out.
const LEAST_WIDTH: i32 = 280;

/// An `svg` element without the chart's title, which only names it. It is laid out for that `width`, and can be scaled.
pub fn svg(chart: &Chart, lang: Lang, width: i32) -> String {
    let (mut svg, width) = (Svg::new((0, 0)), width.clamp(LEAST_WIDTH, 4 * PAPER_WIDTH));
    let (width, height) = match &chart.plot {
        Plot::Bars(plotted) => (width, rows::draw(&mut svg, plotted, true, lang, width)),
        Plot::Dots(plotted) => (width, rows::draw(&mut svg, plotted, false, lang, width)),
        Plot::Lines(across, plotted) => (width, lines::draw(&mut svg, across, plotted, lang, width)),
        Plot::Grid(grid) => grid::draw(&mut svg, grid, lang, width),
        Plot::Curve(curve) => (width, curve::draw(&mut svg, curve, lang, width)),
    };
    format!(
        r#"<svg class="chart" role="img" aria-label="{}" viewBox="0 0 {width} {height}" font-size="{FONT}" fill="currentColor">{}</svg>"#,
        HtmlEscape(&chart.title.words(lang)),
        svg.into_elements()
    )
}
