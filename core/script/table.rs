//! The script API's `table`, within bounds: laying a table out cannot be interrupted.

use rhai::{Array, Dynamic, NativeCallContext};

use crate::sandbox::{Thrown, thrower};
use crate::text::{Arg, Problem, Severity, msg};
use crate::view::Style;
use crate::view::report::Table;

const MAX_COLUMNS: usize = 100;
const MAX_CELLS: usize = 20_000;

/// The most characters that the cells may have in all, and the table once it is laid out.
const MAX_CHARACTERS: usize = 1 << 20;

/// The border and the spaces that go with each cell.
const CELL_MARGIN: usize = 3;

/// A row that is not an array is one cell.
pub fn rows_of(rows: Array) -> Vec<Array> {
    rows.into_iter().map(|row| row.clone().try_cast().unwrap_or_else(|| vec![row])).collect()
}

pub fn table(context: &NativeCallContext, style: Style, header: Array, rows: Array) -> Result<Table, Thrown> {
    let too_large = || {
        thrower(style.lang)(Problem::new(Severity::Limit, msg!("script-table-too-large", limit = MAX_CELLS)))
    };
    let rows = rows_of(rows);
    let columns = rows.iter().map(Vec::len).fold(header.len(), usize::max);
    if columns > MAX_COLUMNS || columns * rows.len() > MAX_CELLS {
        return Err(too_large());
    }
    let mut room = MAX_CHARACTERS;
    let mut cell = |value: Dynamic| {
        let text: String =
            if value.is_unit() { String::new() } else { context.call_fn("to_string", (value,))? };
        room = room.checked_sub(text.chars().count()).ok_or_else(too_large)?;
        Ok(cut_long_words(&text, style.width))
    };
    let texts = [header].into_iter().chain(rows).map(|row| row.into_iter().map(&mut cell).collect());
    let texts: Vec<Vec<String>> = texts.collect::<Result<_, Thrown>>()?;
    if least_size(&texts, columns, style.width) > MAX_CHARACTERS {
        return Err(too_large());
    }
    let mut rows = texts.into_iter().map(|row| row.into_iter().map(Arg::Word).collect::<Vec<_>>());
    Ok(Table { header: rows.next().unwrap_or_default(), rows: rows.collect() })
}

/// Breaks the words that are wider than the screen. The table would too, in a time that grows with the square of
/// their length.
fn cut_long_words(text: &str, width: usize) -> String {
    let (mut cut, mut length) = (String::with_capacity(text.len()), 0);
    for c in text.chars() {
        length = if c == ' ' || c == '\n' { 0 } else { length + 1 };
        if length > width {
            cut.push(' ');
            length = 1;
        }
        cut.push(c);
    }
    cut
}

/// A lower bound on the characters of the finished table: its lines, were each cell as wide as any can be, times
/// the least width of a line.
fn least_size(rows: &[Vec<String>], columns: usize, width: usize) -> usize {
    let narrowest_line = columns * (1 + CELL_MARGIN);
    let widest_cell = width.saturating_sub(narrowest_line).max(1);
    let height =
        |cell: &String| cell.lines().map(|line| line.chars().count().div_ceil(widest_cell).max(1)).sum();
    rows.iter().map(|row| row.iter().map(height).max().unwrap_or(0)).sum::<usize>() * narrowest_line
}
