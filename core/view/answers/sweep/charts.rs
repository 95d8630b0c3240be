//! A sweep's charts: a grid of winners, or else how fair, how drawish and how long each combination is.

use super::{Combination, Status, Swept};
use crate::games::Side;
use crate::games::keys::Value;
use crate::search::{Measure, Stats};
use crate::text::{Arg, Message, excerpt, msg};
use crate::view::report::{Block, Chart, Figure, Grid, GridCell, Plot, Plotted, Series};
use crate::view::side;

/// With more values than this, or if it is the only one, the last key goes down the grid like the others.
const MOST_COLUMNS: usize = 8;

impl Swept {
    pub(super) fn charts(&self) -> Vec<Block> {
        if self.rows.iter().all(|row| row.found.is_none()) {
            return Vec::new();
        }
        let charts = if self.solves { Vec::from_iter(self.grid()) } else { self.plots() };
        if charts.is_empty() {
            return vec![Block::Note(msg!("sweep-no-chart", most = Plotted::MOST_LABELS).into())];
        }
        charts.into_iter().map(Block::Chart).collect()
    }

    fn row(&self, index: usize) -> Option<&Combination> {
        self.rows.binary_search_by_key(&index, |row| row.index).ok().map(|at| &self.rows[at])
    }

    fn grid(&self) -> Option<Chart> {
        let last = self.values.last().filter(|values| values.len() <= MOST_COLUMNS && self.keys.len() > 1);
        let (width, down) = last.map_or((1, self.keys.len()), |values| (values.len(), self.keys.len() - 1));
        if self.combinations() / width > Plotted::MOST_LABELS {
            return None;
        }
        let row = |first: usize| {
            let label = Arg::commas(self.set(first).take(down).map(|(_, value)| words(value)));
            (label, (first..first + width).map(|index| self.cell(index)).collect())
        };
        let grid = Grid {
            axes: [&self.keys[..down], &self.keys[down..]]
                .map(|keys| Arg::commas(keys.iter().map(|key| key.name))),
            columns: last.map_or_else(
                || vec![msg!("sheet-winner").into()],
                |values| values.iter().map(words).collect(),
            ),
            rows: (0..self.combinations()).step_by(width).map(row).collect(),
        };
        Some(Chart { title: msg!("sweep-chart-winners").into(), plot: Plot::Grid(grid) })
    }

    fn cell(&self, index: usize) -> GridCell {
        let row = self.row(index);
        let Some(proved) = row.and_then(Combination::solved).and_then(|it| it.solution.value.exact()) else {
            let is_invalid = row.is_some_and(|row| row.status == Status::Invalid);
            return GridCell { words: if is_invalid { "–" } else { "?" }.into(), winner: None };
        };
        let winner = proved.outcome.winner();
        let words = winner.map_or(msg!("sweep-cell-draw"), |who| {
            msg!("sweep-cell", side = side(self.game.kind(), who), margin = proved.margin.map_or(0, i32::abs))
        });
        GridCell { words: words.into(), winner }
    }

    fn plots(&self) -> Vec<Chart> {
        let first = side(self.game.kind(), Side::First);
        let score = |stats: &Stats| Figure::percent(stats.results.first_score());
        let draws = |stats: &Stats| Figure::percent(stats.results.share(stats.results.draws));
        let length = |stats: &Stats| {
            stats.measured(Measure::Length).map_or(Figure::exact(stats.mean_moves()), Figure::from)
        };
        [
            self.plot(msg!("chart-score", side = first), score, Some(50.0), true),
            self.plot(msg!("chart-draws"), draws, None, true),
            self.plot(msg!("stats-mean"), length, None, false),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// Lines along a key whose values are evenly spaced numbers, if the other keys make few enough. Otherwise a dot for
    /// each combination.
    fn plot(
        &self,
        title: Message,
        figure: impl Fn(&Stats) -> Figure,
        reference: Option<f64>,
        is_percent: bool,
    ) -> Option<Chart> {
        let figure = |index: usize| self.row(index).and_then(Combination::sample).map(&figure);
        let total = self.combinations();
        let suits_lines = |values: &Vec<Value>| {
            let numbers: Vec<i64> = values.iter().filter_map(Value::number).collect();
            let steps: Vec<i64> = numbers.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).collect();
            (3..=Plotted::MOST_LABELS).contains(&values.len())
                && numbers.len() == values.len()
                && steps.iter().all(|&step| step == steps[0])
                && total / values.len() <= Plotted::MOST_SERIES
        };
        let Some(axis) = self.values.iter().position(suits_lines) else {
            let dots = self.rows.iter().map(|row| (Swept::label(self.set(row.index)), figure(row.index)));
            let fits = self.rows.len() <= Plotted::MOST_LABELS;
            let plot = Plot::Dots(Plotted { is_percent, ..Plotted::of(dots, reference) });
            return fits.then(|| Chart { title: title.into(), plot });
        };
        let (key, values) = (self.keys[axis], &self.values[axis]);
        let stride: usize = self.values[axis + 1..].iter().map(Vec::len).product();
        let series = |first: usize| Series {
            name: Swept::label(self.set(first).filter(|(other, _)| other.name != key.name)),
            figures: (0..values.len()).map(|step| figure(first + step * stride)).collect(),
        };
        let firsts = (0..total).filter(|index| (index / stride).is_multiple_of(values.len()));
        let plotted = Plotted {
            labels: values.iter().map(words).collect(),
            series: firsts.map(series).collect(),
            reference,
            is_percent,
        };
        Some(Chart { title: title.into(), plot: Plot::Lines(key.name.into(), plotted) })
    }
}

fn words(value: &Value) -> Arg {
    excerpt(&value.to_string()).into()
}
