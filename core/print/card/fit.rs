//! Makes a card fit on one sheet, front and back, by foreseeing how `templates/rules.css` will lay it out.
//!
//! Lengths are in em, unless they are named otherwise. The guesses err on the long side.

use super::example::Example;
use crate::games::Kind;
use crate::print::svg::CELL;
use crate::view::{Card, Section};

const PAGES: usize = 2;

/// Inside the margins.
const PAGE_MM: (f64, f64) = (186.0, 268.0);

/// From 12 points down to 8.5. Smaller type is for a card that has lost all its examples and is still too long.
const FONTS_MM: [f64; 9] = [4.2, 4.0, 3.8, 3.6, 3.45, 3.3, 3.2, 3.1, 3.0];
const LAST_RESORT_MM: f64 = 2.5;

/// The em that pictures are measured in: a share of the type's, and never less than this.
const PICTURES: [f64; 3] = [1.0, 0.92, 0.84];
const SMALLEST_PICTURE_MM: f64 = 2.85;

/// The signs on a smaller square cannot be told apart, so examples go before squares shrink further.
const SMALLEST_SQUARE_MM: f64 = 4.6;

const LINE: f64 = 1.25;
const CHARACTER: f64 = 0.48;
const SMALL: f64 = 0.85;

const TITLE: f64 = 3.4;
const HEADING: f64 = 2.6;
const LEGEND: f64 = 8.0;
const BULLET: f64 = 1.1;
const PADDING: f64 = 0.55;

/// Between two pictures, or a picture and its text.
const GAP: f64 = 1.6;

pub struct Layout {
    pub font_mm: f64,
    /// The width and height of the opening position, and of an example's picture.
    pub start: (f64, f64),
    pub picture: (f64, f64),
    /// Whether the board is so long that "after" goes under "before".
    pub is_stacked: bool,
}

/// The largest type and pictures that leave room for every example; failing that, the last examples go.
pub fn fit(card: &Card, kind: Kind, drawing: (i32, i32), examples: &mut Vec<Example>) -> Layout {
    let within = |per_cell: f64, width: f64, height: f64| {
        let [across, down] = [drawing.0, drawing.1].map(|units| f64::from(units) / f64::from(CELL));
        let cell = per_cell.min(width / across).min(height / down);
        (across * cell, down * cell)
    };
    let is_stacked = drawing.0 > 3 * drawing.1;
    let (start, picture) = match kind {
        Kind::Sowing => (within(3.0, 27.0, 15.5), within(1.9, if is_stacked { 27.0 } else { 16.5 }, 14.0)),
        Kind::Kulami | Kind::Samourai => (within(3.0, 27.0, 13.0), within(1.9, 17.0, 16.0)),
    };
    let square = picture.0 * f64::from(CELL) / f64::from(drawing.0);
    let layout = |(font_mm, picture_mm): (f64, f64)| {
        let shrunk = |(width, height)| (width * picture_mm / font_mm, height * picture_mm / font_mm);
        Layout { font_mm, start: shrunk(start), picture: shrunk(picture), is_stacked }
    };
    let mut scales: Vec<(f64, f64)> = FONTS_MM
        .iter()
        .flat_map(|&font| PICTURES.map(|share| (font, (font * share).max(SMALLEST_PICTURE_MM))))
        .collect();
    scales.retain(|&(_, picture_mm)| kind == Kind::Sowing || square * picture_mm >= SMALLEST_SQUARE_MM);
    scales.sort_by(|one, other| (other.0 + other.1).total_cmp(&(one.0 + one.1)));
    loop {
        match scales.iter().copied().map(layout).find(|layout| layout.pages(card, examples) <= PAGES) {
            Some(layout) => return layout,
            None if examples.pop().is_none() => return layout((LAST_RESORT_MM, LAST_RESORT_MM)),
            None => {}
        }
    }
}

impl Layout {
    fn pages(&self, card: &Card, examples: &[Example]) -> usize {
        let height = PAGE_MM.1 / self.font_mm;
        let (mut pages, mut used) = (1, 0.0);
        for block in self.blocks(card, examples) {
            if used + block > height && used > 0.0 {
                (pages, used) = (pages + 1, 0.0);
            }
            used += block;
            // A block that is taller than a page runs on.
            pages += (used / height) as usize;
            used %= height;
        }
        pages
    }

    /// The heights of the parts that a page break does not cut.
    fn blocks(&self, card: &Card, examples: &[Example]) -> Vec<f64> {
        let width = PAGE_MM.0 / self.font_mm;
        let about = card.about.as_ref().map_or(0.0, |about| text(about, 1.0, width - self.start.0 - GAP));
        let title = TITLE + text(&card.title, 2.2, width) - 2.2 * LINE;
        let mut blocks = vec![title + self.start.1.max(about + LEGEND) + PADDING];
        let mut list = |mut items: Vec<f64>| {
            items.iter_mut().take(1).for_each(|first| *first += HEADING);
            blocks.extend(items);
        };
        let listed = |words: &String, size| text(words, size, width - BULLET - GAP) + PADDING / 2.0;
        if let Some(Section { sentences, .. }) = &card.differences {
            list(vec![sentences.iter().map(|(_, words)| listed(words, 1.0)).sum::<f64>() + PADDING]);
        }
        for section in &card.sections {
            let rule = |(subject, words): &(_, String)| {
                let Some(example) = examples.iter().find(|example| example.subject == *subject) else {
                    return text(words, 1.0, width - BULLET) + PADDING;
                };
                let count = example.diagrams.len() as f64;
                let (across, down) = if self.is_stacked { (1.0, count) } else { (count, 1.0) };
                let beside = width - BULLET - across * (self.picture.0 + GAP);
                let words = text(words, 1.0, beside) + text(&example.caption, SMALL, beside) + PADDING / 2.0;
                words.max(down * (self.picture.1 + GAP) - GAP) + PADDING
            };
            list(section.sentences.iter().map(rule).collect());
        }
        list(card.notes.iter().map(|note| listed(note, SMALL)).collect());
        blocks
    }
}

/// The height of a text in type of that size.
fn text(words: &str, size: f64, width: f64) -> f64 {
    let columns = (width / (CHARACTER * size)) as usize;
    textwrap::wrap(words, columns.max(1)).len() as f64 * LINE * size
}
