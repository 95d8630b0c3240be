//! Whether a variant is fair: games at two levels, its solved value when that is cheap, and a verdict.

use super::evaluation::{Evaluator, Searchable};
use super::level::Level;
use super::limits::{Limits, Stop};
use super::mover::Mover;
use super::solve::{Bounds, Wanted, solve_within};
use super::stats::{FEWEST_GAMES, Results, Share, Stats, stats, stats_within};
use super::value::Proved;
use super::work::{MILLISECOND, Work};
use crate::games::{PositionOf, Seed, Side};
use crate::text::{Problem, Result};

const SOLVING_WORK: Work = 600 * MILLISECOND;

/// What is tried on a game that is large, long and not one-sided, where a proof would be a great surprise.
const TOKEN_SOLVING_WORK: Work = 15 * MILLISECOND;
const LARGE_GAME_BITS: f64 = 32.0;
const LONG_GAME: usize = 60;

/// The games of a [`glance`].
const GLANCE_WORK: Work = 160 * MILLISECOND;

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

impl Results {
    /// Whether more games could hardly change what is to be said: the score is surely near a half, or surely far from it.
    pub(super) fn is_settled(&self) -> bool {
        let (least, most) = self.first_score().beyond_doubt();
        let (fewest_draws, most_draws) = self.share(self.draws).beyond_doubt();
        let is_even = 0.5 - NEARLY_EVEN < least && most < 0.5 + NEARLY_EVEN;
        let is_one_sided = least >= 0.5 + CLEAR || most <= 0.5 - CLEAR;
        // A slight advantage is asserted early only on the same strong evidence.
        let is_decided = match self.verdict() {
            Verdict::SlightAdvantage(_) => least > 0.5 || most < 0.5,
            verdict => verdict != Verdict::Unclear,
        };
        is_one_sided || (is_even && is_decided && (most_draws < 0.5 || fewest_draws > 0.5))
    }

    /// What these games show, their length aside.
    fn verdict(&self) -> Verdict {
        let score = self.first_score();
        let (side, edge) =
            (if score.value > 0.5 { Side::First } else { Side::Second }, (score.value - 0.5).abs());
        let is_real = score.differs_from(Share { value: 0.5, error: 0.0 });
        match edge {
            _ if self.games() < FEWEST_GAMES => Verdict::Unclear,
            CLEAR.. if is_real => Verdict::ClearAdvantage(side),
            _ if 2 * self.draws > self.games() => Verdict::Drawish,
            _ if is_real => Verdict::SlightAdvantage(side),
            _ if edge <= score.error && edge + score.error < NEARLY_EVEN => Verdict::Balanced,
            _ => Verdict::Unclear,
        }
    }
}

impl Stats {
    /// What these games show, of play at their levels.
    pub fn verdict(&self) -> Verdict {
        if self.median_moves() > TOO_LONG { Verdict::Endless } else { self.results.verdict() }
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

/// The default plan of `stats`. It takes a second or a few on any variant, unless `games` sets each sample's size.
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
    let is_hopeless = !matches!(report.verdict, Verdict::ClearAdvantage(_))
        && report.samples.iter().all(|sample| sample.median_moves() > LONG_GAME)
        && past.last().is_some_and(|start| game.family().position_bits(start) > LARGE_GAME_BITS);
    with_proof(report, game, past, if is_hopeless { TOKEN_SOLVING_WORK } else { SOLVING_WORK }, limits)
}

/// A report that comes at once: fewer games, between `club` players only. It is as honest, and so more often unclear.
pub fn glance<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    seed: Seed,
    limits: &Limits,
) -> Result<BalanceReport> {
    let sample =
        stats_within(game, past, [Level::Club; 2].map(Mover::Level), None, GLANCE_WORK, seed, limits)?;
    let (verdict, stop) = (sample.verdict(), sample.stop);
    let report = BalanceReport { samples: vec![sample], solved: None, verdict, stop, fault: None };
    if stop.is_some() { Ok(report) } else { with_proof(report, game, past, TOKEN_SOLVING_WORK, limits) }
}

/// Adds what that much `work` proves.
fn with_proof<G: Searchable>(
    report: BalanceReport,
    game: &G,
    past: &[PositionOf<G>],
    work: Work,
    limits: &Limits,
) -> Result<BalanceReport> {
    let solution = solve_within(game, past, Wanted { each: false, line: false }, work, limits)?;
    let Bounds { least, most } = solution.value;
    let winner = (least.outcome == most.outcome).then_some(Proved { margin: None, ..least });
    let solved = solution.value.exact().or(winner);
    let stop = solution.stop.filter(|stop| !matches!(stop, Stop::Memory(_)));
    let verdict =
        solved.filter(|_| report.verdict != Verdict::Endless).map_or(report.verdict, Verdict::Solved);
    Ok(BalanceReport { solved, verdict, stop, ..report })
}
