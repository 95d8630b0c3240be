//! Whether a variant is fair: games at two levels, its solved value when that is cheap, and a verdict.

use super::insight::Searchable;
use super::level::Level;
use super::solve::{Bounds, Wanted, solve_within};
use super::stats::{Stats, stats};
use super::value::Proved;
use super::walk::{MILLISECOND, Work};
use super::{Limits, Stop};
use crate::games::{PositionOf, Seed, Side};
use crate::text::Result;

const SOLVING_WORK: Work = 600 * MILLISECOND;

/// A side whose score is within this of a half has no advantage worth the name, and beyond `CLEAR` a clear one.
const SLIGHT: f64 = 0.05;
const CLEAR: f64 = 0.15;

/// What can be said of a game's balance without overstating it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Perfect play gives this.
    Solved(Proved),
    /// Most games do not end.
    Endless,
    /// Most games are drawn, and neither side has a clear advantage.
    Drawish,
    /// This side scores 65% or more, and chance does not explain it.
    ClearAdvantage(Side),
    /// This side scores between 55% and 65%, and chance does not explain it.
    SlightAdvantage(Side),
    /// Each side scores between 45% and 55%, and surely between 40% and 60%.
    Balanced,
    /// There are too few games to tell.
    Unclear,
}

impl Stats {
    /// What these games show, of play at their levels.
    pub fn verdict(&self) -> Verdict {
        const FEWEST_GAMES: u64 = 10;
        let (results, score) = (self.results, self.results.first_score());
        let (side, edge) =
            (if score.value > 0.5 { Side::First } else { Side::Second }, (score.value - 0.5).abs());
        let is_real = edge > score.error;
        match edge {
            _ if 2 * results.unfinished > results.games() => Verdict::Endless,
            _ if results.games() < FEWEST_GAMES => Verdict::Unclear,
            CLEAR.. if is_real => Verdict::ClearAdvantage(side),
            _ if 2 * results.draws > results.games() => Verdict::Drawish,
            SLIGHT.. if is_real => Verdict::SlightAdvantage(side),
            ..SLIGHT if edge + score.error < 2.0 * SLIGHT => Verdict::Balanced,
            _ => Verdict::Unclear,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BalanceReport {
    /// Games between `random` players, then between `club` players unless the first were stopped.
    pub samples: Vec<Stats>,
    /// It may lack its margin, when only the winner was cheap to prove.
    pub solved: Option<Proved>,
    /// The solved value, or else what the last sample shows.
    pub verdict: Verdict,
    pub stop: Option<Stop>,
}

/// The default plan of `stats`. It takes a few seconds on any variant, unless `games` sets each sample's size.
pub fn balance_report<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    games: Option<u64>,
    seed: Seed,
    limits: &Limits,
) -> Result<BalanceReport> {
    let mut report =
        BalanceReport { samples: Vec::new(), solved: None, verdict: Verdict::Unclear, stop: None };
    for level in [Level::Random, Level::Club] {
        let sample = stats(game, past, [level; 2], games, seed, limits)?;
        (report.verdict, report.stop) = (sample.verdict(), sample.stop);
        report.samples.push(sample);
        if report.stop.is_some() {
            return Ok(report);
        }
    }
    let solution = solve_within(game, past, Wanted { each: false, line: false }, SOLVING_WORK, limits)?;
    let Bounds { least, most } = solution.value;
    let winner = (least.outcome == most.outcome).then_some(Proved { margin: None, ..least });
    let solved = solution.value.exact().or(winner);
    let stop = solution.stop.filter(|stop| !matches!(stop, Stop::Memory(_)));
    Ok(BalanceReport { solved, verdict: solved.map_or(report.verdict, Verdict::Solved), stop, ..report })
}
