//! Figures for a spreadsheet, and their CSV.

use super::{Figure, decimal};
use crate::text::{Arg, Lang, printable};

#[derive(Clone, Debug)]
pub struct Sheet {
    pub header: Vec<Arg>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug)]
pub enum Cell {
    Empty,
    Text(Arg),
    Whole(i64),
    Number(f64),
}

impl Cell {
    pub fn text(words: impl Into<Arg>) -> Cell {
        Cell::Text(words.into())
    }

    pub fn count(count: impl TryInto<i64>) -> Cell {
        count.try_into().map_or(Cell::Empty, Cell::Whole)
    }

    /// A figure, then its margin of error.
    pub fn figure(figure: Option<Figure>) -> [Cell; 2] {
        [figure.map(|it| it.value), figure.and_then(|it| it.error)].map(|it| it.map(Cell::rounded).into())
    }

    /// With two decimals at most.
    pub fn rounded(number: f64) -> Cell {
        Cell::Number((number * 100.0).round() / 100.0)
    }
}

impl From<Option<Cell>> for Cell {
    fn from(cell: Option<Cell>) -> Cell {
        cell.unwrap_or(Cell::Empty)
    }
}

impl Sheet {
    /// As a spreadsheet of that language reads it: in French, semicolons between fields and decimal commas. It starts
    /// with the byte order mark by which Excel knows UTF-8, and its last line has no line end.
    pub fn csv(&self, lang: Lang) -> String {
        let separator = if lang == Lang::Fr { ";" } else { "," };
        let field = |cell: &Cell| match cell {
            Cell::Text(words) => quoted(inert(printable(&words.words(lang)))),
            Cell::Whole(number) => number.to_string(),
            Cell::Number(number) if number.is_finite() => quoted(decimal(*number, None, lang)),
            Cell::Number(_) | Cell::Empty => String::new(),
        };
        let header: Vec<Cell> = self.header.iter().cloned().map(Cell::Text).collect();
        let rows = [&header].into_iter().filter(|header| !header.is_empty()).chain(&self.rows);
        let lines = rows.map(|row| row.iter().map(field).collect::<Vec<_>>().join(separator));
        format!("\u{feff}{}", lines.collect::<Vec<_>>().join("\n"))
    }
}

/// A spreadsheet runs a field that starts like a formula, even a quoted one, unless an apostrophe comes first.
fn inert(text: String) -> String {
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if start.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

/// LibreOffice offers to split at commas and semicolons alike, so a field that holds either is quoted.
fn quoted(text: String) -> String {
    if text.contains([',', ';', '"', '\n']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_language_and_text_stays_text() {
        let texts = ["=1+1", " @SUM(A1)", "\t-2", "a;=b", "dit \"é\"\nfin"].map(Cell::text);
        let numbers = vec![Cell::Number(-1.5), Cell::Whole(-2), Cell::Number(-0.0), Cell::Number(f64::NAN)];
        let sheet = Sheet { header: vec!["+x".into()], rows: vec![texts.into(), numbers] };
        assert_eq!(
            sheet.csv(Lang::Fr),
            "\u{feff}'+x\n'=1+1;' @SUM(A1);' -2;\"a;=b\";\"dit \"\"é\"\"\nfin\"\n\"-1,5\";-2;0;"
        );
        assert!(sheet.csv(Lang::En).ends_with("\n-1.5,-2,0,"));
    }
}
