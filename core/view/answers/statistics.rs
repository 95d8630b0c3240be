//! Statistics: who wins, how long games last, how they end, and which rules matter.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::verdict::verdict_name;
use super::{SearchResult, level_name};
use crate::games::{Kind, Side};
use crate::search::{BalanceReport, Results, Stats, Stop};
use crate::text::{Arg, Lang, Message, Result, msg};
use crate::view::Style;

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
    let [first, second] = stats.players.map(level_name);
    msg!(
        "stats-players",
        first,
        second,
        same = if stats.players[0] == stats.players[1] { stats.players[0].name() } else { "no" }
    )
}

impl SearchResult for Measured {
    fn draw(&self, style: &Style) -> Result<String> {
        let samples = &self.report.samples;
        let columns: Vec<Column> = samples
            .iter()
            .map(|stats| Column { title: players(stats).into(), kind: self.kind, stats })
            .collect();
        let mut parts = Vec::from_iter((!columns.is_empty()).then(|| table(&columns, style)));
        parts.extend(samples.last().map(|stats| histogram(stats, style)));
        parts.push(style.heading(self.verdict()));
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
}

/// Rounded, so that the output does not hang on the last bits of a float.
fn rounded(number: f64) -> f64 {
    if number.is_finite() { (number * 1e4).round() / 1e4 } else { 0.0 }
}

fn sample_json(kind: Kind, stats: &Stats) -> Json {
    let results = &stats.results;
    let by_side = |value: &dyn Fn(Side) -> Json| {
        Side::BOTH.into_iter().map(|side| (kind.side_name(side), value(side))).collect::<Json>()
    };
    json!({
        "players": stats.players.map(|level| level.name()),
        "games": results.games(),
        "wins": by_side(&|side| json!(results.wins[side])),
        "draws": results.draws,
        "unfinished": results.unfinished,
        "errors": by_side(&|side| json!(rounded(results.share(results.wins[side]).error))),
        "mean_moves": rounded(stats.mean_moves()),
        "lengths": bins(stats).into_iter().map(|(from, to, games)| json!({"from": from, "to": to, "games": games})).collect::<Json>(),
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

pub(super) fn table(columns: &[Column], style: &Style) -> String {
    let percent = |stats: &Stats, count: u64| Arg::tenths(100.0 * rounded(stats.results.share(count).value));
    let share = |stats: &Stats, count: u64| Arg::from(msg!("percent", value = percent(stats, count)));
    let with_error = |stats: &Stats, count: u64| {
        Arg::from(msg!(
            "percent-error",
            value = percent(stats, count),
            error = Arg::tenths(100.0 * rounded(stats.results.share(count).error))
        ))
    };
    let row = |label: Message, cell: &dyn Fn(&Stats) -> Arg| {
        [label.into()]
            .into_iter()
            .chain(columns.iter().map(|column| cell(column.stats)))
            .collect::<Vec<Arg>>()
    };

    let mut rows = vec![row(msg!("stats-games"), &|stats| stats.results.games().into())];
    for who in Side::BOTH {
        let kinds: BTreeSet<&str> = columns.iter().map(|column| column.kind.side_name(who)).collect();
        let name = Arg::any(kinds.into_iter().map(|side| msg!("side", side)));
        rows.push(row(msg!("stats-wins", side = name), &|stats| with_error(stats, stats.results.wins[who])));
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
    for end in columns.iter().flat_map(|column| column.stats.endings.keys()).collect::<BTreeSet<_>>() {
        rows.push(row(msg!("stats-ending", end = end.name()), &|stats| {
            share(stats, stats.endings.get(end).copied().unwrap_or(0))
        }));
    }
    for rule in columns.iter().flat_map(|column| column.stats.rules.keys()).collect::<BTreeSet<_>>() {
        rows.push(row(msg!("stats-rule", rule = rule.name()), &|stats| {
            stats.rules.get(rule).map_or("–".into(), |&games| share(stats, games))
        }));
    }
    let header = [Arg::from("")].into_iter().chain(columns.iter().map(|column| column.title.clone()));
    format!(
        "{}\n{}",
        style.table(header, rows),
        style.paint(crate::view::Ink::Faint, &style.say(msg!("stats-legend")))
    )
}

/// A dozen ranges of lengths at most, with their games. The rare very long games share the last range.
fn bins(stats: &Stats) -> Vec<(usize, usize, u64)> {
    const MOST: usize = 12;
    let lengths = &stats.lengths;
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

fn histogram(stats: &Stats, style: &Style) -> String {
    let bins = bins(stats);
    let fullest = bins.iter().map(|bin| bin.2).max().unwrap_or(0).max(1);
    let room = style.width.saturating_sub(22).clamp(5, 40) as u64;
    let bar = |&(from, to, games): &(usize, usize, u64)| {
        let range = if from == to { from.to_string() } else { format!("{from}–{to}") };
        style
            .glyphs(&format!("{range:>11} {} {games}", "█".repeat((games * room).div_ceil(fullest) as usize)))
    };
    [style.say(msg!("stats-lengths", players = players(stats)))]
        .into_iter()
        .chain(bins.iter().map(bar))
        .collect::<Vec<_>>()
        .join("\n")
}
