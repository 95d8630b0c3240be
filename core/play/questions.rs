//! Search, asked of a game of any family. Each question starts from the current position, with its history.

use std::any::Any;
use std::sync::Arc;

use super::line::Line;
use super::{Match, Scripted};
use crate::games::{Hooks, Move, NoHooks, Seed};
use crate::search::{
    self, Analysis, Answers, Comparison, Duel, Goal, Insight, Level, Perft, Player, Puzzles, Review,
    Solution, Stats, Survey, Terms, Theme, Watch,
};
use crate::text::Result;

/// The functions of [`search`], without their first two arguments.
pub trait Questions: Any {
    fn perft(&self, depth: usize, watch: &Watch) -> Result<Perft>;
    fn analyse(&self, level: Level, seed: Seed, watch: &Watch) -> Result<Analysis>;
    fn solve(&self, each: bool, watch: &Watch) -> Result<Solution>;
    fn stats(&self, players: [Level; 2], games: Option<u64>, seed: Seed, watch: &Watch) -> Result<Stats>;
    fn survey(&self, games: Option<u64>, seed: Seed, watch: &Watch) -> Result<Survey>;
    fn duel(&self, players: [Player; 2], terms: Terms, seed: Seed, watch: &Watch) -> Result<Duel>;
    fn review(&self, watch: &Watch) -> Result<Review>;
    fn skim(&self, watch: &Watch) -> Result<Review>;
    fn answers(&self, goal: Goal, watch: &Watch) -> Result<Answers>;
    fn themes(&self) -> Vec<Theme>;
    fn puzzles(&self, themes: &[Theme], count: usize, seed: Seed, watch: &Watch) -> Result<Puzzles>;
    /// `None` when the other game is of another family.
    fn compare(&self, other: &dyn Questions, seed: Seed, watch: &Watch) -> Result<Option<Comparison>>;
}

impl<F: Insight, H: Hooks + 'static> Questions for Line<F, H> {
    fn perft(&self, depth: usize, watch: &Watch) -> Result<Perft> {
        search::perft(&self.game, &self.past, depth, watch)
    }

    fn analyse(&self, level: Level, seed: Seed, watch: &Watch) -> Result<Analysis> {
        search::analyse(&self.game, &self.past, level, seed, watch)
    }

    fn solve(&self, each: bool, watch: &Watch) -> Result<Solution> {
        search::solve(&self.game, &self.past, each, watch)
    }

    fn stats(&self, players: [Level; 2], games: Option<u64>, seed: Seed, watch: &Watch) -> Result<Stats> {
        search::stats(&self.game, &self.past, players, games, seed, watch)
    }

    fn survey(&self, games: Option<u64>, seed: Seed, watch: &Watch) -> Result<Survey> {
        search::survey(&self.game, &self.past, games, seed, watch)
    }

    fn duel(&self, players: [Player; 2], terms: Terms, seed: Seed, watch: &Watch) -> Result<Duel> {
        search::duel(&self.game, &self.past, players, terms, seed, watch)
    }

    fn review(&self, watch: &Watch) -> Result<Review> {
        search::review(&self.game, &self.past, &self.history, watch)
    }

    fn skim(&self, watch: &Watch) -> Result<Review> {
        search::skim(&self.game, &self.past, &self.history, watch)
    }

    fn answers(&self, goal: Goal, watch: &Watch) -> Result<Answers> {
        search::answers(&self.game, &self.past, goal, watch)
    }

    fn themes(&self) -> Vec<Theme> {
        search::themes(&self.game)
    }

    fn puzzles(&self, themes: &[Theme], count: usize, seed: Seed, watch: &Watch) -> Result<Puzzles> {
        search::puzzles(&self.game, &self.past, themes, count, seed, watch)
    }

    fn compare(&self, other: &dyn Questions, seed: Seed, watch: &Watch) -> Result<Option<Comparison>> {
        let (ours, other) = ((&self.game, &self.past[..]), other as &dyn Any);
        if let Some(other) = other.downcast_ref::<Line<F, NoHooks>>() {
            return search::compare(ours, (&other.game, &other.past), seed, watch).map(Some);
        }
        let scripted = other.downcast_ref::<Line<F, Arc<dyn Scripted>>>();
        scripted.map(|other| search::compare(ours, (&other.game, &other.past), seed, watch)).transpose()
    }
}

/// How `stats` plays its games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plan {
    /// Two levels, in turn, when `None`.
    pub players: Option<[Level; 2]>,
    pub games: Option<u64>,
}

/// All that `compare` finds.
pub struct Contrast {
    pub games: [Match; 2],
    /// `None` for games of two families.
    pub comparison: Option<Comparison>,
    pub surveys: [Survey; 2],
}

impl Match {
    pub fn ask(&self) -> &dyn Questions {
        &*self.line
    }

    /// A level's move; `None` when the game is over.
    pub fn best(&self, level: Level, seed: Seed, watch: &Watch) -> Result<Option<Move>> {
        let analysis = self.ask().analyse(level, seed, watch)?;
        analysis.stop.map_or(Ok(analysis.chosen), |stop| Err(stop.into()))
    }

    pub fn statistics(&self, plan: Plan, seed: Seed, watch: &Watch) -> Result<Survey> {
        let mut survey = match plan.players {
            None => self.ask().survey(plan.games, seed, watch)?,
            Some(players) => {
                let stats = self.ask().stats(players, plan.games, seed, watch)?;
                Survey { solved: None, verdict: stats.verdict(), stop: stats.stop, samples: vec![stats] }
            }
        };
        // A sample that was stopped before its first game says nothing.
        survey.samples.retain(|stats| stats.results.games() > 0);
        Ok(survey)
    }

    pub fn contrast(&self, other: &Match, plan: Plan, seed: Seed, watch: &Watch) -> Result<Contrast> {
        let comparison = if self.is_same_as(other) && self.history() == other.history() {
            Some(Comparison { witness: None, agree_up_to: 0, identical: true, random_games: 0, stop: None })
        } else {
            self.ask().compare(other.ask(), seed, watch)?
        };
        let surveys = [self.statistics(plan, seed, watch)?, other.statistics(plan, seed, watch)?];
        Ok(Contrast { games: [self.clone(), other.clone()], comparison, surveys })
    }
}
