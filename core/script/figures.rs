//! A script's results as a table, a chart or CSV; and all that it prints, as a report.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rhai::{Array, Dynamic, Engine, FLOAT, INT, Map, NativeCallContext};

use super::Shared;
use super::table::{rows_of, table};
use crate::sandbox::{Thrown, thrower};
use crate::text::{Arg, Problem, Result, Severity, excerpt, msg};
use crate::view::Style;
use crate::view::report::{Block, Cell, Chart, Figure, Plot, Plotted, Series, Sheet};

/// The largest number that a chart takes. Its label would not fit beyond.
const LARGEST: f64 = 1e15;

/// The most bytes that the texts of a CSV may have in all: those of one string.
const MAX_CSV_BYTES: usize = 1 << 20;

/// A script can print without end. Its report stops after this many prints, or bytes.
const MOST_BLOCKS: usize = 2_000;
const MOST_BYTES: usize = 1 << 20;

/// What a script has printed. A table or a chart is a string to the script, and is recognised when it is printed.
#[derive(Clone, Default)]
pub struct Transcript(Arc<Mutex<Printed>>);

#[derive(Default)]
struct Printed {
    blocks: Vec<Block>,
    bytes: usize,
    is_cut: bool,
    /// By the string that the script got.
    drawn: HashMap<String, Block>,
}

impl Transcript {
    fn lock(&self) -> MutexGuard<'_, Printed> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn print(&self, text: &str) {
        let mut printed = self.lock();
        printed.is_cut = printed.blocks.len() >= MOST_BLOCKS || printed.bytes >= MOST_BYTES;
        if printed.is_cut {
            return;
        }
        printed.bytes += text.len();
        let text = text.trim_matches('\n');
        let block = printed.drawn.get(text).cloned().unwrap_or_else(|| match text.contains('\n') {
            true => Block::Verbatim(crate::text::printable(text)),
            false => Block::Sentence(text.into()),
        });
        printed.blocks.push(block);
    }

    pub(super) fn blocks(&self) -> Vec<Block> {
        let Printed { blocks, is_cut, .. } = std::mem::take(&mut *self.lock());
        blocks.into_iter().chain(is_cut.then(|| Block::Note(msg!("web-too-much").into()))).collect()
    }
}

impl Shared {
    fn drawn(&self, block: Block, style: Style) -> String {
        let text = block.draw(&style);
        if let Some(transcript) = &self.lock().transcript {
            let drawn = &mut transcript.lock().drawn;
            if drawn.len() < MOST_BLOCKS {
                drawn.insert(text.trim_matches('\n').to_owned(), block);
            }
        }
        text
    }
}

pub fn register(engine: &mut Engine, shared: &Shared) {
    let style = Style { color: false, ..shared.lock().host.style };
    let (run, throw) = (shared.clone(), thrower(style.lang));
    engine.register_fn("table", move |context: NativeCallContext, header: Array, rows: Array| {
        table(&context, style, header, rows).map(|table| run.drawn(Block::Table(table), style))
    });
    let run = shared.clone();
    let draw = move |header: Array, rows: Array, options: Map| {
        chart(&header, rows, &options).map(|chart| run.drawn(Block::Chart(chart), style)).map_err(throw)
    };
    engine.register_fn("chart", draw.clone());
    engine.register_fn("chart", move |header: Array, rows: Array| draw(header, rows, Map::new()));
    engine.register_fn("csv", move |context: NativeCallContext, header: Array, rows: Array| {
        sheet(&context, style, header, rows).map(|sheet| sheet.csv(style.lang))
    });
    engine.register_fn("round", |number: FLOAT, digits: INT| round(number, digits));
    engine.register_fn("round", |number: INT, digits: INT| match digits {
        0.. => Dynamic::from(number),
        _ => round(number as FLOAT, digits),
    });
}

/// Without decimals it is a whole number, if one can hold it.
fn round(number: FLOAT, digits: INT) -> Dynamic {
    let scale = 10f64.powi(digits.unsigned_abs().min(300) as i32);
    let rounded =
        if digits > 0 { (number * scale).round() / scale } else { (number / scale).round() * scale };
    match rounded {
        _ if !rounded.is_finite() => number.into(),
        _ if digits <= 0 && rounded.abs() < INT::MAX as FLOAT => (rounded as INT).into(),
        // Adding zero takes the sign off a negative zero.
        _ => (rounded + 0.0).into(),
    }
}

fn number(value: &Dynamic) -> Option<f64> {
    value.as_float().ok().or_else(|| Some(value.as_int().ok()? as f64)).filter(|it| it.abs() <= LARGEST)
}

/// A number, a number and its margin of error, or `()`.
fn figure(cell: &Dynamic) -> Result<Option<Figure>> {
    let read = || match cell.read_lock::<Array>().as_deref().map(Vec::as_slice) {
        Some([value, error]) => Some(Figure { value: number(value)?, error: Some(number(error)?.abs()) }),
        _ => number(cell).map(Figure::exact),
    };
    let wrong = || msg!("script-chart-cell", value = excerpt(&cell.to_string())).into();
    (!cell.is_unit()).then(|| read().ok_or_else(wrong)).transpose()
}

/// The first column holds the labels, and each other a series.
fn chart(header: &[Dynamic], rows: Array, options: &Map) -> Result<Chart> {
    let (rows, count) = (rows_of(rows), header.len().saturating_sub(1));
    if !(1..=Plotted::MOST_SERIES).contains(&count)
        || rows.len() > Plotted::MOST_LABELS
        || rows.iter().any(|row| row.len() != header.len())
    {
        return Err(
            msg!("script-chart-shape", series = Plotted::MOST_SERIES, rows = Plotted::MOST_LABELS).into()
        );
    }
    let words = |value: &Dynamic| Arg::from(excerpt(&value.to_string()));
    let series = |column: usize| {
        let figures = rows.iter().map(|row| figure(&row[column])).collect::<Result<_>>()?;
        Ok(Series { name: words(&header[column]), figures })
    };
    let labels = rows.iter().map(|row| words(&row[0])).collect();
    let mut plotted = Plotted {
        labels,
        series: (1..=count).map(series).collect::<Result<_>>()?,
        reference: None,
        is_percent: false,
    };
    let (mut title, mut kind) =
        (if count == 1 { header[1].to_string() } else { String::new() }, "bars".to_owned());
    let wrong =
        |name: &str, value: &str| msg!("script-chart-option", name = excerpt(name), value = excerpt(value));
    for (name, value) in options {
        match name.as_str() {
            "title" => title = value.to_string(),
            "kind" => kind = value.to_string(),
            "reference" if number(value).is_some() => plotted.reference = number(value),
            _ => return Err(wrong(name, &value.to_string()).into()),
        }
    }
    let plot = match kind.as_str() {
        "bars" => Plot::Bars(plotted),
        "dots" => Plot::Dots(plotted),
        "lines" => Plot::Lines(words(&header[0]), plotted),
        _ => return Err(wrong("kind", &kind).into()),
    };
    Ok(Chart { title: title.into(), plot })
}

fn sheet(context: &NativeCallContext, style: Style, header: Array, rows: Array) -> Result<Sheet, Thrown> {
    let mut room = MAX_CSV_BYTES;
    let mut text = |value: Dynamic| {
        let text: String = context.call_fn("to_string", (value,))?;
        let too_large = || thrower(style.lang)(Problem::new(Severity::Limit, msg!("script-csv-too-large")));
        room = room.checked_sub(text.len()).ok_or_else(too_large)?;
        Ok::<_, Thrown>(Arg::Word(text))
    };
    let header = header.into_iter().map(&mut text).collect::<Result<_, Thrown>>()?;
    let mut cell = |value: Dynamic| match (value.as_int(), value.as_float()) {
        (Ok(whole), _) => Ok(Cell::Whole(whole)),
        (_, Ok(number)) => Ok(Cell::Number(number)),
        _ if value.is_unit() => Ok(Cell::Empty),
        _ => text(value).map(Cell::Text),
    };
    let rows = rows_of(rows).into_iter().map(|row| row.into_iter().map(&mut cell).collect());
    Ok(Sheet { header, rows: rows.collect::<Result<_, Thrown>>()? })
}
