//! Statistics: who wins, how long games last, how they end, and which rules matter.

mod export;

use std::collections::BTreeSet;

pub(super) use export::{charts, sheet, sheet_cells, sheet_header};
use serde_json::{Value as Json, json};

use super::verdict::verdict_name;
use super::{SearchResult, player_words};
use crate::games::{Kind, Side};
use crate::search::{BalanceReport, Measure, PlayerName, Results, Share, Stats, Stop};
use crate::text::{Arg, Lang, Message, Problem, Result, msg};
use crate::view::Style;
use crate::view::report::{Block, Table, draw_blocks};

pub struct Measured {
    pub kind: Kind,
    pub report: BalanceReport,
}

/// A column of a table of statistics.
pub(super) struct Column<'a> {
    pub title: Arg,
    pub kind: Kind,
    pub stats: &'a Stats,
}

pub(super) fn players(stats: &Stats) -> Message {
    let [first, second] = stats.players.each_ref().map(player_words);
    let same = match &stats.players {
        [PlayerName::Level(one), PlayerName::Level(other)] if one == other => one.name(),
        _ => "no",
    };
    msg!("stats-players", first, second, same)
}

impl Measured {
    pub(super) fn columns(&self) -> Vec<Column<'_>> {
        let column = |stats| Column { title: players(stats).into(), kind: self.kind, stats };
        self.report.samples.iter().map(column).collect()
    }
}

impl SearchResult for Measured {
    fn draw(&self, style: &Style) -> Result<String> {
        let samples = &self.report.samples;
        let columns = self.columns();
        let mut parts = Vec::from_iter((!columns.is_empty()).then(|| draw_blocks(&table(&columns), style)));
        parts.extend(samples.last().map(|stats| histogram(stats, style)));
        parts.extend(self.founded_verdict().map(|verdict| style.heading(verdict)));
        Ok(parts.join("\n\n"))
    }

    fn json(&self, lang: Lang) -> Result<Json> {
        let samples: Vec<Json> =
            self.report.samples.iter().map(|stats| sample_json(self.kind, stats)).collect();
        let mut json = samples.last().cloned().unwrap_or_else(|| json!({"games": 0}));
        json["solved"] = json!(self.report.solved.map(
            |proved| json!({"winner": self.kind.outcome_name(proved.outcome), "margin": proved.margin})
        ));
        json["verdict"] = json!(verdict_name(self.report.verdict));
        json["text"] = json!(self.verdict().words(lang));
        json["samples"] = json!(samples);
        Ok(json)
    }

    fn stop(&self) -> Option<Stop> {
        self.report.stop
    }

    fn fault(&self) -> Option<Problem> {
        self.report.fault.clone()
    }
}

/// Rounded, so that the output does not hang on the last bits of a float.
pub(super) fn rounded(number: f64) -> f64 {
    if number.is_finite() { (number * 1e4).round() / 1e4 } else { 0.0 }
}

fn sample_json(kind: Kind, stats: &Stats) -> Json {
    let results = &stats.results;
    let by_side = |value: &dyn Fn(Side) -> Json| {
        Side::BOTH.into_iter().map(|side| (kind.side_name(side), value(side))).collect::<Json>()
    };
    json!({
        "players": stats.players.each_ref().map(PlayerName::as_str),
        "games": results.games(),
        "wins": by_side(&|side| json!(results.wins[side])),
        "draws": results.draws,
        "unfinished": results.unfinished,
        "errors": by_side(&|side| json!(rounded(results.share(results.wins[side]).error))),
        "mean_moves": rounded(stats.mean_moves()),
        "lengths": bins(&stats.lengths).into_iter().map(|(from, to, games)| json!({"from": from, "to": to, "games": games})).collect::<Json>(),
        "endings": stats.endings.iter().map(|(end, games)| (end.name(), *games)).collect::<Json>(),
        "rules": stats.rules.iter().map(|(rule, games)| (rule.name(), *games)).collect::<Json>(),
    })
}

/// A duel's result: wins are by player.
pub fn duel_json(results: &Results) -> Json {
    let score = results.first_score();
    json!({
        "games": results.games(), "wins": results.wins, "draws": results.draws, "unfinished": results.unfinished,
        "score": rounded(score.value), "error": rounded(score.error),
    })
}

/// What a duel or a sample had found when it was stopped. `names` are those of the players or of the sides.
pub fn results_so_far(results: &Results, names: [Message; 2]) -> Message {
    let ([first, second], [first_wins, second_wins]) = (names, results.wins);
    let others = results.draws + results.unfinished;
    msg!("stats-so-far", games = results.games(), first, first_wins, second, second_wins, others)
}

/// "33.7% ± 3.0".
pub(super) fn percent_with_error(share: Share) -> Arg {
    let [value, error] = [share.value, share.error].map(|part| Arg::tenths(100.0 * rounded(part)));
    msg!("percent-error", value, error).into()
}

/// "South wins", or "Red or South wins" across two families.
fn wins_words(who: Side, kinds: impl IntoIterator<Item = Kind>) -> Message {
    let names: BTreeSet<&str> = kinds.into_iter().map(|kind| kind.side_name(who)).collect();
    msg!("stats-wins", side = Arg::any(names.into_iter().map(|side| msg!("side", side))))
}

/// The endings that occurred in any of the samples, then the rules that any has.
fn details<'a>(samples: impl Iterator<Item = &'a Stats> + Clone) -> Vec<(Measure, Message)> {
    let endings: BTreeSet<_> = samples.clone().flat_map(|stats| stats.endings.keys()).collect();
    let rules: BTreeSet<_> = samples.flat_map(|stats| stats.rules.keys()).collect();
    let endings =
        endings.into_iter().map(|&end| (Measure::Ending(end), msg!("stats-ending", end = end.name())));
    let rules = rules.into_iter().map(|&rule| (Measure::Rule(rule), msg!("stats-rule", rule = rule.name())));
    endings.chain(rules).collect()
}

/// The table, and its legend.
pub(super) fn table(columns: &[Column]) -> [Block; 2] {
    let percent = |stats: &Stats, count: u64| Arg::tenths(100.0 * rounded(stats.results.share(count).value));
    let share = |stats: &Stats, count: u64| Arg::from(msg!("percent", value = percent(stats, count)));
    let with_error = |stats: &Stats, count: u64| percent_with_error(stats.results.share(count));
    let row = |label: Message, cell: &dyn Fn(&Stats) -> Arg| {
        [label.into()]
            .into_iter()
            .chain(columns.iter().map(|column| cell(column.stats)))
            .collect::<Vec<Arg>>()
    };

    let mut rows = vec![row(msg!("stats-games"), &|stats| stats.results.games().into())];
    for who in Side::BOTH {
        rows.push(row(wins_words(who, columns.iter().map(|column| column.kind)), &|stats| {
            with_error(stats, stats.results.wins[who])
        }));
    }
    rows.push(row(msg!("stats-draws"), &|stats| with_error(stats, stats.results.draws)));
    if columns.iter().any(|column| column.stats.results.unfinished > 0) {
        rows.push(row(msg!("stats-unfinished"), &|stats| share(stats, stats.results.unfinished)));
    }
    rows.push(row(msg!("stats-mean"), &|stats| {
        // A game that was given up would have lasted longer.
        let mean = Arg::tenths(rounded(stats.mean_moves()));
        if stats.results.unfinished > 0 { msg!("stats-more-than", mean).into() } else { mean }
    }));
    for (measure, label) in details(columns.iter().map(|column| column.stats)) {
        rows.push(row(label, &|stats| {
            stats.count(measure).map_or("–".into(), |games| share(stats, games))
        }));
    }
    let header = [Arg::from("")].into_iter().chain(columns.iter().map(|column| column.title.clone()));
    [Block::Table(Table { header: header.collect(), rows }), Block::Note(msg!("stats-legend").into())]
}

/// A dozen ranges of lengths at most, with their games. The rare very long games share the last range.
fn bins(lengths: &[u64]) -> Vec<(usize, usize, u64)> {
    const MOST: usize = 12;
    let Some(shortest) = lengths.iter().position(|&games| games > 0) else { return Vec::new() };
    let total: u64 = lengths.iter().sum();
    let mut so_far = 0;
    let usual = lengths.iter().position(|games| {
        so_far += games;
        100 * so_far >= 99 * total
    });
    let usual = usual.unwrap_or(shortest);
    let width = [1, 2, 5, 10, 20, 50, 100, 200, 500]
        .into_iter()
        .find(|width| usual / width - shortest / width < MOST)
        .unwrap_or(1000);
    let bin = |index: usize| {
        let (from, to) = (index * width, (index + 1) * width - 1);
        let to = if to >= usual { to.max(lengths.len() - 1) } else { to };
        (from, to, lengths.iter().take(to + 1).skip(from).sum())
    };
    (shortest / width..=usual / width).map(bin).collect()
}

fn range_words(from: usize, to: usize) -> String {
    if from == to { from.to_string() } else { format!("{from}–{to}") }
}

fn histogram(stats: &Stats, style: &Style) -> String {
    let bins = bins(&stats.lengths);
    let fullest = bins.iter().map(|bin| bin.2).max().unwrap_or(0).max(1);
    let room = style.width.saturating_sub(22).clamp(5, 40) as u64;
    let bar = |&(from, to, games): &(usize, usize, u64)| {
        let range = range_words(from, to);
        style
            .glyphs(&format!("{range:>11} {} {games}", "█".repeat((games * room).div_ceil(fullest) as usize)))
    };
    [style.say(msg!("stats-lengths", players = players(stats)))]
        .into_iter()
        .chain(bins.iter().map(bar))
        .collect::<Vec<_>>()
        .join("\n")
}
