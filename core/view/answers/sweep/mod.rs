//! A sweep's results: a row for each combination of rules.

mod charts;

use serde_json::{Value as Json, json};

use super::statistics::{players, sheet_cells, sheet_header};
use super::verdict::verdict_name;
use super::{Measured, SearchResult, Solved, proved_words};
use crate::games::Side;
use crate::games::keys::{Key, Value};
use crate::play::Match;
use crate::search::{Stats, Stop, Verdict};
use crate::text::{Arg, Lang, Message, Problem, Result, excerpt, msg};
use crate::view::report::{Block, Cell, Figure, Sheet, Table, draw_blocks};
use crate::view::{Style, side};

/// Of the different things that went wrong or are doubtful, how many are spelt out.
const MOST_TOLD: usize = 10;

pub struct Swept {
    /// Before its rules were varied.
    pub game: Match,
    /// The rules that were changed in every combination.
    pub changes: Vec<(&'static Key, Value)>,
    /// The position that each started from, as it was asked for.
    pub from: Option<String>,
    pub keys: Vec<&'static Key>,
    /// By key.
    pub values: Vec<Vec<Value>>,
    pub solves: bool,
    /// The last key varies fastest. After Ctrl-C, those of which nothing is known are left out.
    pub rows: Vec<Combination>,
    pub stop: Option<Stop>,
}

pub struct Combination {
    /// Its rank among all the combinations.
    pub index: usize,
    pub status: Status,
    /// It is partial unless the status is [`Status::Done`].
    pub found: Option<SweepResult>,
    /// Why the rules are invalid, or what a hook or a player did wrong.
    pub problem: Option<Problem>,
    pub warnings: Vec<Problem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done,
    Invalid,
    Failed,
    Stopped(Stop),
}

pub enum SweepResult {
    Stats(Measured),
    Solution(Solved),
}

impl Status {
    fn name(self) -> &'static str {
        match self {
            Status::Done => "done",
            Status::Invalid => "invalid",
            Status::Failed => "failed",
            Status::Stopped(Stop::Time(_)) => "timeout",
            Status::Stopped(Stop::Memory(_)) => "memory",
            Status::Stopped(Stop::Interrupted) => "interrupted",
        }
    }

    fn words(self) -> Message {
        msg!("sweep-status", status = self.name())
    }
}

impl SweepResult {
    pub fn result(&self) -> &dyn SearchResult {
        match self {
            SweepResult::Stats(measured) => measured,
            SweepResult::Solution(solved) => solved,
        }
    }

    pub fn says_something(&self) -> bool {
        !matches!(self, SweepResult::Stats(measured) if measured.report.samples.is_empty())
    }
}

impl Combination {
    pub fn new(index: usize, status: Status) -> Combination {
        Combination { index, status, found: None, problem: None, warnings: Vec::new() }
    }

    fn measured(&self) -> Option<&Measured> {
        if let Some(SweepResult::Stats(measured)) = &self.found { Some(measured) } else { None }
    }

    fn solved(&self) -> Option<&Solved> {
        if let Some(SweepResult::Solution(solved)) = &self.found { Some(solved) } else { None }
    }

    fn sample(&self) -> Option<&Stats> {
        self.measured()?.report.samples.last()
    }

    /// What went wrong, in full.
    fn error(&self, lang: Lang) -> Option<String> {
        let brief = || (self.status != Status::Done).then(|| self.status.words().words(lang));
        self.problem.as_ref().map(|problem| problem.words(lang)).or_else(brief)
    }

    /// Its conclusion in a few words, or why it has none.
    fn conclusion(&self) -> Message {
        let found = match &self.found {
            Some(SweepResult::Solution(solved)) => solved.bounds_words(solved.solution.value),
            Some(SweepResult::Stats(Measured { kind, report })) if self.status == Status::Done => {
                match report.verdict {
                    Verdict::Solved(proved) => msg!("value-proved", result = proved_words(*kind, proved)),
                    Verdict::ClearAdvantage(who) | Verdict::SlightAdvantage(who) => {
                        msg!("sweep-verdict", verdict = verdict_name(report.verdict), side = side(*kind, who))
                    }
                    other => msg!("sweep-verdict", verdict = verdict_name(other), side = ""),
                }
            }
            Some(SweepResult::Stats(_)) => {
                msg!("sweep-played", games = self.sample().map_or(0, |stats| stats.results.games()))
            }
            None => return self.status.words(),
        };
        if self.status == Status::Done {
            found
        } else {
            msg!("sweep-partial", status = self.status.words(), found)
        }
    }
}

impl Swept {
    pub fn combinations(&self) -> usize {
        self.values.iter().map(Vec::len).product()
    }

    /// The keys of the combination of that index, with their values.
    pub fn set(&self, index: usize) -> impl Iterator<Item = (&'static Key, &Value)> {
        self.keys.iter().zip(&self.values).enumerate().map(move |(axis, (&key, values))| {
            let faster: usize = self.values[axis + 1..].iter().map(Vec::len).product();
            (key, &values[index / faster % values.len()])
        })
    }

    /// "pits=4, seeds=3".
    pub(super) fn label<'a>(set: impl Iterator<Item = (&'static Key, &'a Value)>) -> Arg {
        Arg::commas(set.map(|(key, value)| format!("{}={}", key.name, excerpt(&value.to_string()))))
    }

    /// The first few different problems that `of` finds in the rows, each with a sentence that says in which.
    fn distinct<'a>(&'a self, of: impl Fn(&'a Combination) -> &'a [Problem]) -> Vec<(&'a Problem, Message)> {
        let mut found: Vec<(&Problem, usize, usize)> = Vec::new();
        for (row, problem) in self.rows.iter().flat_map(|row| of(row).iter().map(move |it| (row, it))) {
            match found.iter().position(|(earlier, ..)| *earlier == problem) {
                Some(at) => found[at].2 += 1,
                None => found.extend((found.len() < MOST_TOLD).then_some((problem, row.index, 0))),
            }
        }
        let placed = |(problem, index, others)| {
            (
                problem,
                msg!("sweep-where", set = Swept::label(self.set(index)), others = Arg::from(others as u64)),
            )
        };
        found.into_iter().map(placed).collect()
    }

    /// What `check` would doubt in the combinations, each doubt once.
    pub fn warnings(&self) -> Vec<Problem> {
        let noted = |(warning, place): (&Problem, _)| warning.clone().note(msg!("sweep-warning", place));
        self.distinct(|row| &row.warnings).into_iter().map(noted).collect()
    }

    /// The same for a page, which is read without what the terminal said.
    pub(super) fn doubts(&self, lang: Lang) -> Vec<Block> {
        let doubt = |(warning, place): (&Problem, _)| {
            Block::Note(msg!("sweep-problem", place, problem = warning.words(lang).replace('\n', " ")).into())
        };
        self.distinct(|row| &row.warnings).into_iter().map(doubt).collect()
    }

    fn table(&self, lang: Lang) -> Table {
        let kind = self.game.kind();
        let shares = Side::BOTH.map(|who| side(kind, who)).into_iter().chain([msg!("sweep-draws")]);
        let figures = shares.map(|what| msg!("sweep-percent", what));
        let figures = figures.chain([msg!("sweep-moves"), msg!("sweep-verdict-column")]);
        let titles = if self.solves { vec![msg!("column-perfect")] } else { figures.collect() };
        let row = |row: &Combination| {
            let mut cells: Vec<Arg> =
                self.set(row.index).map(|(_, it)| excerpt(&it.to_string()).into()).collect();
            if let Some(stats @ Stats { results, .. }) = row.sample() {
                let percent = |count| Figure::percent(results.share(count));
                cells.extend(results.wins.map(|wins| percent(wins).words(1, lang).into()));
                cells.push(Arg::tenths(percent(results.draws).value));
                cells.push(Arg::tenths(stats.mean_moves()));
            }
            cells.resize(self.keys.len() + titles.len() - 1, "–".into());
            cells.into_iter().chain([row.conclusion().into()]).collect()
        };
        let rows = self.rows.iter().map(row).collect();
        let keys = self.keys.iter().map(|key| Arg::from(key.name));
        Table { header: keys.chain(titles.into_iter().map(Arg::from)).collect(), rows }
    }

    /// The table and what goes with it, then the charts, the main one first.
    pub(super) fn blocks(&self, most_charts: usize, lang: Lang) -> Vec<Block> {
        let mut blocks = vec![Block::Table(self.table(lang))];
        let mut pairs: Vec<Message> = Vec::new();
        for pair in self.rows.iter().filter_map(Combination::sample).map(players) {
            pairs.extend((!pairs.contains(&pair)).then_some(pair));
        }
        let sizes = self.rows.iter().filter_map(Combination::sample).map(|stats| stats.results.games());
        if let Some((least, most)) = sizes.clone().min().zip(sizes.max()) {
            let games = if least == most { most.into() } else { Arg::from(msg!("sweep-range", least, most)) };
            let legend = msg!("sweep-legend", games, players = Arg::any(pairs));
            blocks.push(Block::Note(legend.into()));
        }
        for (problem, place) in self.distinct(|row| row.problem.as_slice()) {
            blocks.push(Block::Sentence(msg!("sweep-problem", place, problem = problem.words(lang)).into()));
        }
        let (known, total) = (self.rows.len(), self.combinations());
        blocks
            .extend((known < total).then(|| Block::Sentence(msg!("sweep-unfinished", known, total).into())));
        blocks.into_iter().chain(self.charts().into_iter().take(most_charts)).collect()
    }

    pub(super) fn sheet(&self, lang: Lang) -> Sheet {
        let kind = self.game.kind();
        let titles = if self.solves {
            vec![msg!("sheet-winner").into(), msg!("sheet-margin", side = side(kind, Side::First)).into()]
        } else {
            sheet_header([kind])
        };
        let value = |value: &Value| match value {
            Value::Number(number) => Cell::Whole(*number),
            other => Cell::text(other.to_string()),
        };
        // A spreadsheet has no type for code, so a key's name goes without its backquotes.
        let error = |row: &Combination| row.error(lang).map(|error| Cell::text(error.replace('`', "")));
        let row = |row: &Combination| {
            let mut cells: Vec<Cell> = self.set(row.index).map(|(_, it)| value(it)).collect();
            cells.extend(row.sample().into_iter().flat_map(sheet_cells));
            if let Some(proved) = row.solved().and_then(|solved| solved.solution.value.exact()) {
                let winner = proved.outcome.winner().map_or(msg!("stats-draws"), |who| side(kind, who));
                cells.extend([Cell::text(winner), proved.margin.map(Cell::count).into()]);
            }
            cells.resize(self.keys.len() + titles.len(), Cell::Empty);
            cells.into_iter().chain([Cell::text(row.conclusion()), error(row).into()]).collect()
        };
        let rows = self.rows.iter().map(row).collect();
        let last = [msg!("sweep-verdict-column"), msg!("sheet-problem")].map(Arg::from);
        Sheet {
            header: self.keys.iter().map(|key| key.name.into()).chain(titles).chain(last).collect(),
            rows,
        }
    }
}

impl SearchResult for Swept {
    fn draw(&self, style: &Style) -> Result<String> {
        Ok(draw_blocks(&self.blocks(1, style.lang), style))
    }

    fn json(&self, lang: Lang) -> Result<Json> {
        let object = |row: &Combination| {
            let set: Json = self.set(row.index).map(|(key, value)| (key.name, json!(value))).collect();
            let mut object = json!({"set": set, "status": row.status.name()});
            if let Some(Json::Object(fields)) =
                row.found.as_ref().map(|it| it.result().json(lang)).transpose()?
            {
                fields.into_iter().for_each(|(name, value)| object[name] = value);
            }
            row.error(lang).into_iter().for_each(|error| object["error"] = json!(error));
            Ok(object)
        };
        self.rows.iter().map(object).collect()
    }

    fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// Invalid combinations are part of the answer, unless there is no other.
    fn fault(&self) -> Option<Problem> {
        let failed = self.rows.iter().find(|row| row.status == Status::Failed);
        let is_all_invalid = self.rows.iter().all(|row| row.status == Status::Invalid);
        failed.or(self.rows.first().filter(|_| is_all_invalid && self.stop.is_none()))?.problem.clone()
    }
}
