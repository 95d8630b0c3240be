//! Search, asked of a game of any family. Each question starts from the current position, with its history.

use std::any::Any;

use super::playable::TypedMatch;
use super::{Match, Player, SharedHooks};
use crate::games::{Hooks, Move, NoHooks, Seed};
use crate::search::{
    self, Analysis, BalanceReport, Comparison, Duel, Evaluator, Findings, Goal, Level, Limits, Mover, Perft,
    Puzzles, Review, Solution, Stats, Terms, Theme,
};
use crate::text::Result;

/// The functions of [`search`], without their first two arguments.
pub trait Questions: Any {
    fn perft(&self, depth: usize, limits: &Limits) -> Result<Perft>;
    fn analyse(&self, level: Level, seed: Seed, limits: &Limits) -> Result<Analysis>;
    fn solve(&self, each: bool, limits: &Limits) -> Result<Solution>;
    fn stats(&self, players: [Mover; 2], games: Option<u64>, seed: Seed, limits: &Limits) -> Result<Stats>;
    fn balance_report(&self, games: Option<u64>, seed: Seed, limits: &Limits) -> Result<BalanceReport>;
    fn glance(&self, seed: Seed, limits: &Limits) -> Result<BalanceReport>;
    fn duel(&self, players: [Mover; 2], terms: Terms, seed: Seed, limits: &Limits) -> Result<Duel>;
    fn review(&self, level: Level, limits: &Limits) -> Result<Review>;
    fn quick_review(&self, limits: &Limits) -> Result<Review>;
    fn judge_moves(&self, goal: Goal, limits: &Limits) -> Result<Findings>;
    fn themes(&self) -> Vec<Theme>;
    fn puzzles(&self, themes: &[Theme], count: usize, seed: Seed, limits: &Limits) -> Result<Puzzles>;
    /// `None` when the other game is of another family.
    fn compare(&self, other: &dyn Questions, seed: Seed, limits: &Limits) -> Result<Option<Comparison>>;
}

impl<F: Evaluator, H: Hooks + 'static> Questions for TypedMatch<F, H> {
    fn perft(&self, depth: usize, limits: &Limits) -> Result<Perft> {
        search::perft(&self.game, &self.past, depth, limits)
    }

    fn analyse(&self, level: Level, seed: Seed, limits: &Limits) -> Result<Analysis> {
        search::analyse(&self.game, &self.past, level, seed, limits)
    }

    fn solve(&self, each: bool, limits: &Limits) -> Result<Solution> {
        search::solve(&self.game, &self.past, each, limits)
    }

    fn stats(&self, players: [Mover; 2], games: Option<u64>, seed: Seed, limits: &Limits) -> Result<Stats> {
        search::stats(&self.game, &self.past, players, games, seed, limits)
    }

    fn balance_report(&self, games: Option<u64>, seed: Seed, limits: &Limits) -> Result<BalanceReport> {
        search::balance_report(&self.game, &self.past, games, seed, limits)
    }

    fn glance(&self, seed: Seed, limits: &Limits) -> Result<BalanceReport> {
        search::glance(&self.game, &self.past, seed, limits)
    }

    fn duel(&self, players: [Mover; 2], terms: Terms, seed: Seed, limits: &Limits) -> Result<Duel> {
        search::duel(&self.game, &self.past, players, terms, seed, limits)
    }

    fn review(&self, level: Level, limits: &Limits) -> Result<Review> {
        search::review(&self.game, &self.past, &self.history, level, limits)
    }

    fn quick_review(&self, limits: &Limits) -> Result<Review> {
        search::quick_review(&self.game, &self.past, &self.history, limits)
    }

    fn judge_moves(&self, goal: Goal, limits: &Limits) -> Result<Findings> {
        search::judge_moves(&self.game, &self.past, goal, limits)
    }

    fn themes(&self) -> Vec<Theme> {
        search::themes(&self.game)
    }

    fn puzzles(&self, themes: &[Theme], count: usize, seed: Seed, limits: &Limits) -> Result<Puzzles> {
        search::puzzles(&self.game, &self.past, themes, count, seed, limits)
    }

    fn compare(&self, other: &dyn Questions, seed: Seed, limits: &Limits) -> Result<Option<Comparison>> {
        let (ours, other) = ((&self.game, &self.past[..]), other as &dyn Any);
        if let Some(other) = other.downcast_ref::<TypedMatch<F, NoHooks>>() {
            return search::compare(ours, (&other.game, &other.past), seed, limits).map(Some);
        }
        let scripted = other.downcast_ref::<TypedMatch<F, SharedHooks>>();
        scripted.map(|other| search::compare(ours, (&other.game, &other.past), seed, limits)).transpose()
    }
}

/// How `stats` plays its games.
#[derive(Clone, Default)]
pub struct Plan<'a> {
    /// Two levels, in turn, when `None`.
    pub players: Option<[Player<'a>; 2]>,
    pub games: Option<u64>,
}

/// All that `compare` finds.
pub struct Contrast {
    pub games: [Match; 2],
    /// `None` for games of two families.
    pub comparison: Option<Comparison>,
    pub reports: [BalanceReport; 2],
}

impl Match {
    pub fn ask(&self) -> &dyn Questions {
        &*self.typed
    }

    /// A level's move; `None` when the game is over.
    pub fn best(&self, level: Level, seed: Seed, limits: &Limits) -> Result<Option<Move>> {
        let analysis = self.ask().analyse(level, seed, limits)?;
        analysis.stop.map_or(Ok(analysis.chosen), |stop| Err(stop.into()))
    }

    pub fn statistics(&self, plan: &Plan, seed: Seed, limits: &Limits) -> Result<BalanceReport> {
        let mut report = match &plan.players {
            None => self.ask().balance_report(plan.games, seed, limits)?,
            Some(players) => {
                let movers = players.each_ref().map(|player| player.mover(self, limits));
                let stats = self.ask().stats(movers, plan.games, seed, limits)?;
                BalanceReport {
                    solved: None,
                    verdict: stats.verdict(),
                    stop: stats.stop,
                    fault: stats.fault.clone(),
                    samples: vec![stats],
                }
            }
        };
        // A sample that was stopped before its first game says nothing.
        report.samples.retain(|stats| stats.results.games() > 0);
        Ok(report)
    }

    pub fn duel(&self, players: [&Player; 2], terms: Terms, seed: Seed, limits: &Limits) -> Result<Duel> {
        self.ask().duel(players.map(|player| player.mover(self, limits)), terms, seed, limits)
    }

    pub fn contrast(&self, other: &Match, plan: &Plan, seed: Seed, limits: &Limits) -> Result<Contrast> {
        let comparison = if self.is_same_as(other) && self.history() == other.history() {
            Some(Comparison { witness: None, agree_up_to: 0, identical: true, random_games: 0, stop: None })
        } else {
            self.ask().compare(other.ask(), seed, limits)?
        };
        let reports = [self.statistics(plan, seed, limits)?, other.statistics(plan, seed, limits)?];
        Ok(Contrast { games: [self.clone(), other.clone()], comparison, reports })
    }
}
