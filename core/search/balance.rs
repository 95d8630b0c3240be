//! Whether a variant is fair: games at two levels, its solved value when that is cheap, and a verdict.

use super::evaluation::Searchable;
use super::level::Level;
use super::limits::{Limits, Stop};
use super::mover::Mover;
use super::solve::{Bounds, Wanted, solve_within};
use super::stats::{FEWEST_GAMES, Share, Stats, stats};
use super::value::Proved;
use super::work::{MILLISECOND, Work};
use crate::games::{PositionOf, Seed, Side};
use crate::text::{Problem, Result};

const SOLVING_WORK: Work = 600 * MILLISECOND;

/// A game of more moves than this would take people hours.
pub const TOO_LONG: usize = 500;

/// How far from a half a side's score may surely be, at most, in a game that is called balanced.
const NEARLY_EVEN: f64 = 0.10;

/// How far from a half it is, at least, when its advantage is called clear.
const CLEAR: f64 = 0.15;

/// What can be said of a game's balance without overstating it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Perfect play gives this.
    Solved(Proved),
    /// Most games last over [`TOO_LONG`] moves, or never end. It comes before any other verdict.
    Endless,
    /// Most games are drawn, and neither side has a clear advantage.
    Drawish,
    /// This side scores 65% or more, and chance does not explain it.
    ClearAdvantage(Side),
    /// This side scores more than half but under 65%, and chance does not explain it.
    SlightAdvantage(Side),
    /// The scores are within their margin of error of a half, and surely between 40% and 60%.
    Balanced,
    /// There are too few games to tell.
    Unclear,
}

impl Stats {
    /// What these games show, of play at their levels.
    pub fn verdict(&self) -> Verdict {
        let (results, score) = (self.results, self.results.first_score());
        let (side, edge) =
            (if score.value > 0.5 { Side::First } else { Side::Second }, (score.value - 0.5).abs());
        let is_real = score.differs_from(Share { value: 0.5, error: 0.0 });
        match edge {
            _ if self.median_moves() > TOO_LONG => Verdict::Endless,
            _ if results.games() < FEWEST_GAMES => Verdict::Unclear,
            CLEAR.. if is_real => Verdict::ClearAdvantage(side),
            _ if 2 * results.draws > results.games() => Verdict::Drawish,
            _ if is_real => Verdict::SlightAdvantage(side),
            _ if edge <= score.error && edge + score.error < NEARLY_EVEN => Verdict::Balanced,
            _ => Verdict::Unclear,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct BalanceReport {
    /// Games between `random` players, then between `club` players unless the first were stopped.
    pub samples: Vec<Stats>,
    /// It may lack its margin, when only the winner was cheap to prove.
    pub solved: Option<Proved>,
    /// The solved value, unless the games are endless or it is not known: then what the last sample shows.
    pub verdict: Verdict,
    pub stop: Option<Stop>,
    /// That of a custom player, which ended the last sample.
    pub fault: Option<Problem>,
}

/// The default plan of `stats`. It takes a few seconds on any variant, unless `games` sets each sample's size.
pub fn balance_report<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    games: Option<u64>,
    seed: Seed,
    limits: &Limits,
) -> Result<BalanceReport> {
    let mut report = BalanceReport {
        samples: Vec::new(),
        solved: None,
        verdict: Verdict::Unclear,
        stop: None,
        fault: None,
    };
    for level in [Level::Random, Level::Club] {
        let sample = stats(game, past, [level; 2].map(Mover::Level), games, seed, limits)?;
        // A sample that was stopped before its first game says nothing.
        if sample.results.games() > 0 {
            report.verdict = sample.verdict();
        }
        report.stop = sample.stop;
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
    let verdict =
        solved.filter(|_| report.verdict != Verdict::Endless).map_or(report.verdict, Verdict::Solved);
    Ok(BalanceReport { solved, verdict, stop, ..report })
}
