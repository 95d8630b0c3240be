//! A study's page: its sentences, tables and charts.

use minijinja::{Value, context};

use super::{chart, html};
use crate::text::{Arg, Lang};
use crate::view::report::{Block, Report};

pub fn report_page(report: &Report, lang: Lang) -> String {
    let words = |cells: &[Arg]| cells.iter().map(|cell| cell.words(lang)).collect::<Value>();
    let block = |block: &Block| match block {
        Block::Heading(words) => context! { heading => words.words(lang) },
        Block::Sentence(words) => context! { sentence => words.words(lang) },
        Block::Note(words) => context! { note => words.words(lang) },
        Block::Verbatim(text) => context! { verbatim => text },
        Block::Table(table) => context! {
            header => words(&table.header),
            rows => table.rows.iter().map(|row| words(row)).collect::<Value>(),
        },
        Block::Chart(drawn) => context! {
            caption => drawn.title.words(lang),
            chart => Value::from_safe_string(chart::svg(drawn, lang, chart::PAPER_WIDTH)),
        },
    };
    let blocks = report.blocks.iter().map(block).collect::<Value>();
    html::fill("report.html", context! { title => report.title.words(lang), blocks }, lang)
}
