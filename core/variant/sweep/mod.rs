//! Statistics, or perfect play, for each combination of some rules' values.
//!
//! Small combinations cannot keep all cores busy, and large ones need all the memory. So each first gets a short try,
//! side by side with others, and those that it was too short for are then taken one at a time. Under a deadline these
//! share the time that is left, so that a hard one does not starve the rest.
//!
//! Every combination gets the same seed: a row is what `stats` or `solve` gives with those rules.

mod variation;

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use rayon::prelude::*;
pub use variation::Variation;

use super::{Change, change_rules, rule_warnings};
use crate::games::Chance;
use crate::platform::Instant;
use crate::play::{Match, Plan, Player};
use crate::search::{Limits, Progress, Stop};
use crate::text::vocabulary::AT_RANDOM;
use crate::text::{Problem, Result, Severity, msg};
use crate::view::answers::{Combination, Measured, SearchResult, Solved, Status, SweepResult, Swept};

const SHORT_TRY: Duration = Duration::from_millis(150);

/// The status of a combination that has had no more than its short try.
const WAITING: Status = Status::Stopped(Stop::Time(Duration::ZERO));

/// How many combinations get their short try before the long ones among them are taken, for each thread.
const BATCH_PER_THREAD: usize = 16;

/// Without a deadline, the time that solving one combination may take.
const SOLVING_TIME: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Sweep<'a> {
    pub variations: Vec<Variation>,
    /// Made in every combination, before those of the variations.
    pub changes: Vec<Change>,
    /// The position that each starts from, or `random`.
    pub from: Option<String>,
    pub method: Method<'a>,
}

#[derive(Clone)]
pub enum Method<'a> {
    Stats(Plan<'a>),
    Solve,
}

impl<'a> Method<'a> {
    /// Perfect play has no use for a plan, so one that was given with it is refused rather than ignored.
    pub fn new(plan: Plan<'a>, solves: bool) -> Result<Method<'a>> {
        match solves {
            false => Ok(Method::Stats(plan)),
            true if plan.games.is_none() && plan.players.is_none() => Ok(Method::Solve),
            true => Err(msg!("sweep-solve-plays-no-games").into()),
        }
    }
}

impl Sweep<'_> {
    /// Varies the rules of a new game of `game`'s variant. Only what is wrong with the whole sweep is an error.
    pub fn run(&self, game: &Match, chance: &Chance, limits: &Limits) -> Result<Swept> {
        let rules = Change::apply(&self.changes, &game.rules())?;
        let (keys, values): (Vec<_>, _) = variation::axes(&self.variations, &rules)?.into_iter().unzip();
        let before = game.label().parent.as_ref().filter(|_| game.label().changed);
        let mut changes = rules.differences(&before.map_or_else(|| game.rules(), |it| it.rules.clone()));
        changes.retain(|(key, _)| !keys.contains(key));
        let (game, from) = (game.restarted()?, self.from.clone());
        let solves = matches!(self.method, Method::Solve);
        let mut swept = Swept { game, changes, from, keys, values, solves, rows: Vec::new(), stop: None };
        let forked = chance.fork();
        let words = swept.values.iter().flatten().map(ToString::to_string).chain(self.from.clone());
        if !solves || words.into_iter().any(|word| AT_RANDOM.has(&word)) {
            // This tells the seed, and keeps the next sweep from repeating this one.
            chance.deal();
        }
        swept.rows = Runner { sweep: self, swept: &swept, chance: forked, limits, done: 0.into() }.rows();
        let stop_of =
            |row: &Combination| if let Status::Stopped(stop) = row.status { Some(stop) } else { None };
        swept.stop = swept.rows.iter().find_map(stop_of).map(|stop| match (stop, limits.deadline) {
            (Stop::Time(_), Some((allowed, _))) => Stop::Time(allowed),
            _ => stop,
        });
        if limits.interrupt.is_raised() && swept.rows.iter().filter_map(stop_of).count() > 0 {
            swept.stop = Some(Stop::Interrupted);
            swept.rows.retain(|row| row.found.is_some() || stop_of(row).is_none());
            let waiting = swept.rows.iter_mut().filter(|row| row.status == WAITING);
            waiting.for_each(|row| row.status = Status::Stopped(Stop::Interrupted));
        }
        Ok(swept)
    }

    /// The user's players run on the calling thread.
    fn has_own_player(&self) -> bool {
        matches!(&self.method, Method::Stats(Plan { players: Some(players), .. })
            if players.iter().any(|player| matches!(player, Player::Own(_))))
    }
}

struct Runner<'a> {
    sweep: &'a Sweep<'a>,
    /// Without its rows.
    swept: &'a Swept,
    chance: Chance,
    limits: &'a Limits,
    done: AtomicU64,
}

impl Runner<'_> {
    fn rows(&self) -> Vec<Combination> {
        let (total, threads) = (self.swept.combinations(), rayon::current_num_threads());
        let mut rows: Vec<Combination> = (0..total).map(|index| Combination::new(index, WAITING)).collect();
        let short = Limits { memory: self.limits.memory / threads, ..self.limits.quiet() };
        for batch in rows.chunks_mut(BATCH_PER_THREAD * threads) {
            if !self.sweep.has_own_player() {
                // Short tries leave most of the time to the others.
                let allowed = self.time_left().map_or(SHORT_TRY, |left| SHORT_TRY.min(left / 8));
                let tries = batch.par_iter_mut().with_max_len(1);
                tries.for_each(|row| {
                    self.attempt(row, &short.within(allowed));
                    // The limits of a short try are not the user's, and are never reported.
                    if let Status::Stopped(_) = row.status {
                        (row.status, row.problem) = (WAITING, None);
                    }
                });
            }
            for row in batch.iter_mut().filter(|row| matches!(row.status, Status::Stopped(_))) {
                let unsettled = total - self.done.load(Ordering::Relaxed) as usize;
                self.attempt(row, &self.share(unsettled));
                // One that has had its share is done with, for now.
                self.done.fetch_add(matches!(row.status, Status::Stopped(_)).into(), Ordering::Relaxed);
            }
        }
        // Those that needed less than their share have left time for those that needed more.
        let is_late = |row: &&mut Combination| matches!(row.status, Status::Stopped(Stop::Time(_)));
        let late: Vec<_> =
            rows.iter_mut().filter(is_late).filter(|_| self.limits.deadline.is_some()).collect();
        self.done.fetch_sub(late.len() as u64, Ordering::Relaxed);
        for (unsettled, row) in (1..=late.len()).rev().zip(late) {
            let limits = self.share(unsettled);
            if matches!((row.status, limits.deadline), (Status::Stopped(Stop::Time(had)), Some((has, _))) if has > had)
            {
                self.attempt(row, &limits);
            }
        }
        rows
    }

    fn time_left(&self) -> Option<Duration> {
        self.limits.deadline.map(|(_, end)| end.saturating_duration_since(Instant::now()))
    }

    /// The limits of one of that many combinations that are still to be done. Its progress shows as the sweep's.
    fn share(&self, unsettled: usize) -> Limits {
        let (whole, progress) = (self.limits.clone(), self.progress());
        let report = std::sync::Arc::new(move |_| whole.report(progress));
        let limits = Limits { on_progress: Some(report), ..self.limits.clone() };
        match self.time_left() {
            Some(left) => limits.within((left / unsettled as u32).max(2 * SHORT_TRY)),
            None if self.swept.solves => limits.within(SOLVING_TIME),
            None => limits,
        }
    }

    fn progress(&self) -> Progress {
        Progress::Combinations {
            done: self.done.load(Ordering::Relaxed),
            total: self.swept.combinations() as u64,
        }
    }

    /// Tries a combination afresh, unless the whole sweep is stopped.
    fn attempt(&self, row: &mut Combination, limits: &Limits) {
        if self.limits.check().is_err() {
            return;
        }
        let (_enforced, chance) = (limits.enforce(), self.chance.fork());
        let mut tried = Combination::new(row.index, Status::Done);
        let problem = match self.open(row.index, &chance) {
            Err(problem) => Some((Status::Invalid, problem)),
            Ok(game) => {
                tried.warnings = rule_warnings(&game);
                let found =
                    self.study(&game, &chance, limits).map(|found| tried.found.insert(found).result());
                if let Some(stop) = found.as_ref().ok().and_then(|found| found.stop()) {
                    tried.status = Status::Stopped(stop);
                }
                found.map_or_else(Some, SearchResult::fault).map(|problem| (Status::Failed, problem))
            }
        };
        if let Some((status, problem)) = problem {
            let stop = limits.check().err().filter(|_| problem.severity() == Severity::Limit);
            (tried.status, tried.problem) = (stop.map_or(status, Status::Stopped), Some(problem));
        }
        if !matches!(tried.status, Status::Stopped(_)) {
            self.done.fetch_add(1, Ordering::Relaxed);
        }
        self.limits.report(self.progress());
        // A try that was stopped at once does not wipe out what an earlier one found.
        tried.found = tried.found.filter(SweepResult::says_something).or(row.found.take());
        *row = tried;
    }

    fn open(&self, index: usize, chance: &Chance) -> Result<Match, Problem> {
        let varied = self.swept.set(index).map(|(key, value)| Change::new(key.name, value.clone()));
        let changes: Vec<Change> = self.sweep.changes.iter().cloned().chain(varied).collect();
        let game = change_rules(&self.swept.game, &changes, chance)?.0;
        self.sweep.from.as_ref().map_or(Ok(game.clone()), |position| game.starting_from(position, chance))
    }

    fn study(&self, game: &Match, chance: &Chance, limits: &Limits) -> Result<SweepResult> {
        let kind = game.kind();
        Ok(match &self.sweep.method {
            Method::Stats(plan) => {
                SweepResult::Stats(Measured { kind, report: game.statistics(plan, chance.deal(), limits)? })
            }
            Method::Solve => SweepResult::Solution(Solved {
                kind,
                each: false,
                solution: game.ask().solve(false, limits)?,
            }),
        })
    }
}
