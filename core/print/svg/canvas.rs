//! A drawing in the making. A pit, a hole or a square is [`CELL`] units wide; `templates/drawing.css` inks it.

use std::fmt::{Display, Write};

use minijinja::{HtmlEscape, Value};

pub const CELL: i32 = 100;

/// Across, then down.
pub type Point = (i32, i32);

/// A name, and a value that will be escaped.
pub type Attribute<'a> = (&'static str, &'a dyn Display);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub corner: Point,
    pub size: Point,
}

impl Area {
    pub fn around((x, y): Point, size: Point) -> Area {
        Area { corner: (x - size.0 / 2, y - size.1 / 2), size }
    }

    pub fn centre(self) -> Point {
        (self.corner.0 + self.size.0 / 2, self.corner.1 + self.size.1 / 2)
    }

    pub fn inset(self, by: i32) -> Area {
        let Area { corner: (x, y), size: (width, height) } = self;
        Area { corner: (x + by, y + by), size: (width - 2 * by, height - 2 * by) }
    }
}

pub struct Svg {
    size: Point,
    body: String,
}

impl Svg {
    pub fn new(size: Point) -> Svg {
        Svg { size, body: String::new() }
    }

    pub fn size(&self) -> Point {
        self.size
    }

    pub fn area(&self) -> Area {
        Area { corner: (0, 0), size: self.size }
    }

    fn add(&mut self, element: std::fmt::Arguments) {
        self.body.write_fmt(element).expect("a string takes any text");
    }

    /// What has been drawn, without an `svg` element around it.
    pub fn into_elements(self) -> String {
        self.body
    }

    /// Any element, around what `draw` adds.
    pub fn element(&mut self, name: &'static str, attributes: &[Attribute], draw: impl FnOnce(&mut Svg)) {
        self.add(format_args!("<{name}"));
        for (key, value) in attributes {
            self.add(format_args!(r#" {key}="{}""#, HtmlEscape(&value.to_string())));
        }
        self.add(format_args!(">"));
        draw(self);
        self.add(format_args!("</{name}>"));
    }

    /// Markup from the program's own files.
    pub fn include(&mut self, markup: &'static str) {
        self.body.push_str(markup);
    }

    pub fn append(&mut self, other: Svg) {
        self.body.push_str(&other.body);
    }

    pub fn circle(&mut self, class: &'static str, (x, y): Point, radius: impl Into<f64>) {
        self.add(format_args!(r#"<circle class="{class}" cx="{x}" cy="{y}" r="{}"/>"#, radius.into()));
    }

    pub fn rect(&mut self, class: &'static str, area: Area, rounding: i32) {
        let Area { corner: (x, y), size: (width, height) } = area;
        self.add(format_args!(
            r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="{rounding}"/>"#
        ));
    }

    pub fn line(&mut self, class: &'static str, from: Point, to: Point) {
        self.add(format_args!(r#"<path class="{class}" d="M{} {}L{} {}"/>"#, from.0, from.1, to.0, to.1));
    }

    /// Short strokes, each given by its start and its extent.
    pub fn strokes(&mut self, class: &'static str, width: f64, strokes: impl Iterator<Item = [f64; 4]>) {
        let path: String = strokes.map(|[x, y, dx, dy]| format!("M{x:.0} {y:.0}l{dx:.1} {dy:.1}")).collect();
        if !path.is_empty() {
            self.add(format_args!(r#"<path class="{class}" stroke-width="{width:.1}" d="{path}"/>"#));
        }
    }

    /// Centred on a point. The words are escaped.
    pub fn text(&mut self, class: &'static str, (x, y): Point, words: impl ToString) {
        let words = words.to_string();
        self.add(format_args!(r#"<text class="{class}" x="{x}" y="{y}">{}</text>"#, HtmlEscape(&words)));
    }

    /// One of the shapes of `templates/shapes.html`, centred on a point.
    pub fn shape(&mut self, name: &'static str, (x, y): Point) {
        self.add(format_args!(r##"<use href="#{name}" x="{x}" y="{y}"/>"##));
    }

    /// A shape under an SVG transform.
    pub fn turned_shape(&mut self, name: &'static str, (x, y): Point, degrees: f64, mirrored: bool) {
        let mirror = if mirrored { " scale(-1 1)" } else { "" };
        self.add(format_args!(
            r##"<use href="#{name}" transform="translate({x} {y}) rotate({degrees:.0}){mirror}"/>"##
        ));
    }

    /// A part of the drawing, which comes out on paper with cells of that size.
    pub fn at_true_size(&self, window: Area, cell_mm: f64) -> Value {
        let [width, height] = [window.size.0, window.size.1].map(|units| millimetres(units, cell_mm));
        self.markup(window, &format!(r#" width="{width:.2}mm" height="{height:.2}mm""#))
    }

    fn markup(&self, Area { corner: (x, y), size: (width, height) }: Area, attributes: &str) -> Value {
        Value::from_safe_string(format!(
            r#"<svg viewBox="{x} {y} {width} {height}"{attributes}>{}</svg>"#,
            self.body
        ))
    }
}

/// The whole drawing, at the size that the page's style gives it.
impl From<Svg> for Value {
    fn from(svg: Svg) -> Value {
        svg.markup(svg.area(), "")
    }
}

pub fn millimetres(units: i32, cell_mm: f64) -> f64 {
    f64::from(units) * cell_mm / f64::from(CELL)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_stay_words() {
        let mut svg = Svg::new((CELL, CELL));
        svg.text("name", (0, 0), "</text><script>");
        svg.element("g", &[("aria-label", &"\"><script>")], |_| {});
        assert!(!Value::from(svg).to_string().contains("<script"));
    }
}
