//! A study's result as a document: sentences, tables and charts, in no language and for no medium yet.
//!
//! The terminal draws it here, `print` makes a page of it, and [`Sheet`] holds its figures for a spreadsheet.

mod chart;
mod sheet;
mod text_chart;

pub use chart::{Chart, Curve, Figure, Grid, GridCell, Plot, Plotted, Series, decimal};
pub use sheet::{Cell, Sheet};

use super::{Ink, Style};
use crate::text::Arg;

#[derive(Clone, Debug)]
pub struct Report {
    pub title: Arg,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub enum Block {
    /// A conclusion, or the title of what follows.
    Heading(Arg),
    Sentence(Arg),
    /// How to read what came before.
    Note(Arg),
    Table(Table),
    Chart(Chart),
    /// Text whose lines and spaces matter, such as a board that a script printed.
    Verbatim(String),
}

#[derive(Clone, Debug)]
pub struct Table {
    pub header: Vec<Arg>,
    pub rows: Vec<Vec<Arg>>,
}

impl Block {
    pub fn draw(&self, style: &Style) -> String {
        match self {
            Block::Heading(words) => style.heading(words.clone()),
            Block::Sentence(words) => style.say(words.clone()),
            Block::Note(words) => style.paint(Ink::Faint, &style.say(words.clone())),
            Block::Table(table) => style.table(table.header.clone(), table.rows.clone()),
            Block::Chart(chart) => chart.draw(style),
            Block::Verbatim(text) => text.clone(),
        }
    }
}

/// Blocks for the terminal, with a blank line around each chart.
pub fn draw_blocks(blocks: &[Block], style: &Style) -> String {
    let is_chart = |index: usize| matches!(blocks[index], Block::Chart(_));
    let spaced = |(index, block): (usize, &Block)| {
        let gap = if index > 0 && (is_chart(index) || is_chart(index - 1)) { "\n" } else { "" };
        format!("{gap}{}", block.draw(style))
    };
    blocks.iter().enumerate().map(spaced).collect::<Vec<_>>().join("\n")
}
