//! Statistics as charts, and as figures for a spreadsheet.

use super::{Column, Measured, bins, details, players, range_words, table, wins_words};
use crate::games::{Kind, Side};
use crate::search::{Measure, Stats};
use crate::text::{Arg, Message, msg};
use crate::view::report::{Block, Cell, Chart, Figure, Plot, Plotted, Series, Sheet};

fn percent(stats: &Stats, measure: Measure) -> Option<Figure> {
    stats.count(measure).map(|games| Figure::percent(stats.results.share(games)))
}

/// The games of each length in all the samples, weighted so that a small sample counts as much as a large one.
fn pooled_lengths(columns: &[Column]) -> Vec<u64> {
    const WEIGHT: u64 = 1 << 20;
    let weighted = |stats: &Stats, length: usize| {
        stats.lengths.get(length).map_or(0, |games| (games * WEIGHT).div_ceil(stats.results.games()))
    };
    let longest = columns.iter().map(|column| column.stats.lengths.len()).max().unwrap_or(0);
    (0..longest).map(|length| columns.iter().map(|column| weighted(column.stats, length)).sum()).collect()
}

/// Who wins, the table, how long games last, and what happens in them.
pub fn charts(columns: &[Column]) -> Vec<Block> {
    if columns.is_empty() {
        return Vec::new();
    }
    let ranges = bins(&pooled_lengths(columns));
    let plotted = |labels: Vec<Arg>, figure: &dyn Fn(&Stats, usize) -> Option<Figure>| {
        let series = |column: &Column| Series {
            name: column.title.clone(),
            figures: (0..labels.len()).map(|index| figure(column.stats, index)).collect(),
        };
        Plotted { series: columns.iter().map(series).collect(), labels, reference: None, is_percent: true }
    };
    let bars = |title, measures: Vec<(Measure, Message)>| {
        let (measures, labels): (Vec<Measure>, Vec<Message>) = measures.into_iter().unzip();
        let labels = labels.into_iter().map(Arg::from).collect();
        let plot = Plot::Bars(plotted(labels, &|stats, index| percent(stats, measures[index])));
        (!measures.is_empty()).then_some(Block::Chart(Chart { title, plot }))
    };
    let wins = Side::BOTH.map(|who| (Measure::Wins(who), wins_words(who, columns.iter().map(|it| it.kind))));
    let results = wins.into_iter().chain([(Measure::Draws, msg!("stats-draws"))]).collect();
    let labels = ranges.iter().map(|&(from, to, _)| range_words(from, to).into()).collect();
    let lengths = plotted(labels, &|stats, index| {
        let (from, to, _) = ranges[index];
        Some(Figure::percent(stats.results.share(stats.lengths.iter().take(to + 1).skip(from).sum())))
    });
    let lengths =
        Chart { title: msg!("chart-lengths").into(), plot: Plot::Lines(msg!("sweep-moves").into(), lengths) };
    let details = details(columns.iter().map(|column| column.stats));
    bars(msg!("chart-results").into(), results)
        .into_iter()
        .chain(table(columns))
        .chain([Block::Chart(lengths)])
        .chain(bars(msg!("chart-details").into(), details))
        .collect()
}

/// The titles of [`sheet_cells`].
pub fn sheet_header<const N: usize>(kinds: [Kind; N]) -> Vec<Arg> {
    let shares = Side::BOTH.map(|who| wins_words(who, kinds)).into_iter().chain([msg!("stats-draws")]);
    let figures = shares.map(|what| msg!("sheet-percent", what)).chain([msg!("stats-mean")]);
    [msg!("sheet-players"), msg!("stats-games"), msg!("stats-unfinished")]
        .into_iter()
        .chain(figures.flat_map(|what| [what.clone(), msg!("sheet-error", what)]))
        .map(Arg::from)
        .collect()
}

/// The figures that every sample has, each with its margin of error.
pub fn sheet_cells(stats: &Stats) -> Vec<Cell> {
    let shares = Side::BOTH.map(Measure::Wins).into_iter().chain([Measure::Draws]);
    let length = stats.measured(Measure::Length).map_or(Figure::exact(stats.mean_moves()), Figure::from);
    let figures = shares.map(|measure| percent(stats, measure)).chain([Some(length)]);
    [Cell::text(players(stats)), Cell::count(stats.results.games()), Cell::count(stats.results.unfinished)]
        .into_iter()
        .chain(figures.flat_map(Cell::figure))
        .collect()
}

/// A row for each sample of each variant.
pub fn sheet<const N: usize>(variants: &[(Arg, &Measured); N]) -> Sheet {
    let samples =
        variants.iter().flat_map(|(name, it)| it.report.samples.iter().map(move |stats| (name, stats)));
    let details = details(samples.clone().map(|(_, stats)| stats));
    let row = |(name, stats): (&Arg, &Stats)| {
        let shares =
            details.iter().map(|&(measure, _)| percent(stats, measure).map(|it| Cell::rounded(it.value)));
        [Cell::Text(name.clone())]
            .into_iter()
            .chain(sheet_cells(stats))
            .chain(shares.map(Cell::from))
            .collect()
    };
    let rows = samples.map(row).collect();
    let header = [msg!("sheet-variant").into()]
        .into_iter()
        .chain(sheet_header(variants.each_ref().map(|(_, measured)| measured.kind)))
        .chain(details.into_iter().map(|(_, what)| msg!("sheet-percent", what).into()));
    Sheet { header: header.collect(), rows }
}
