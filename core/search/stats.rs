//! What many games between two players show: who wins, how long it takes, and which rules matter.

use std::collections::{BTreeMap, BTreeSet};

use super::evaluation::{Evaluator, Searchable};
use super::limits::{Limits, Stop};
use super::mover::{Mover, PlayerName};
use super::playout::{Playout, Series, Total, are_random};
use super::random_game::Played;
use super::work::{Halt, MILLISECOND, Work};
use crate::games::{End, Family, Outcome, Position, PositionOf, Rule, Seed, Side};
use crate::text::{Problem, Result};

/// The work of a sample whose size is not given, and the most games that it then has.
const SAMPLE_WORK: Work = 1500 * MILLISECOND;
const LARGEST_SAMPLE: u64 = 100_000;

/// A normal variable lies within this many standard deviations of its mean 95 times in 100, and 99 times.
pub(super) const Z_95: f64 = 1.96;
const Z_99: f64 = 2.58;

/// A sample is cut short only by evidence of this many standard deviations: the Haybittle–Peto rule. Chance passes it
/// so seldom that the few looks taken on the way leave the margins, and the last test, as sure as they are said to be.
const Z_EARLY_STOP: f64 = 3.0;

/// A sample is not cut short before this many games, nor a random one before this many: it gives the rarer rules' shares.
const FEWEST_SETTLED: u64 = 200;
const FEWEST_SETTLED_AT_RANDOM: u64 = 20_000;

/// Nothing is concluded from fewer games.
pub(super) const FEWEST_GAMES: u64 = 10;

/// The size of a sample with a custom player, whose work cannot be counted.
const CUSTOM_SAMPLE: u64 = 100;

/// How a series of games came out. `wins` are by side in [`Stats`], and by player in a [`Duel`](super::Duel).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: [u64; 2],
    pub draws: u64,
    /// Games given up after [`LONGEST_GAME`](super::LONGEST_GAME) moves.
    pub unfinished: u64,
}

/// A mean measured on a sample: most often a proportion, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub value: f64,
    /// The true mean is within this of `value`, 19 times in 20.
    pub error: f64,
}

impl Share {
    /// Bounds on the true mean that are sure enough to stop a sample on.
    pub(super) fn beyond_doubt(self) -> (f64, f64) {
        let error = self.error * Z_EARLY_STOP / Z_95;
        (self.value - error, self.value + error)
    }

    /// Whether chance would put the two this far apart less than once in 100 times: a two-sample z-test. It is stricter
    /// than the margins that are shown, so that what one sample asserts another hardly ever denies.
    pub(super) fn differs_from(self, other: Share) -> bool {
        (self.value - other.value).abs() > self.error.hypot(other.error) * Z_99 / Z_95
    }
}

/// A figure of a sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Wins(Side),
    Draws,
    Length,
    Ending(End),
    Rule(Rule),
}

impl Results {
    pub fn games(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.draws + self.unfinished
    }

    /// What part of the games `count` of them are.
    pub fn share(&self, count: u64) -> Share {
        self.mean(count, 0)
    }

    /// The first side's, or player's, part of the points: a game without a winner gives each a half.
    pub fn first_score(&self) -> Share {
        self.mean(self.wins[0], self.draws + self.unfinished)
    }

    /// The error is that of the Agresti–Coull interval, which adds two games each way to stay true of small samples.
    fn mean(&self, ones: u64, halves: u64) -> Share {
        let (games, ones, halves) = (self.games() as f64, ones as f64, halves as f64);
        let padded = games + 4.0;
        let (mean, mean_square) =
            ((ones + 2.0 + halves / 2.0) / padded, (ones + 2.0 + halves / 4.0) / padded);
        let error = Z_95 * ((mean_square - mean * mean) / padded).sqrt();
        Share { value: (ones + halves / 2.0) / games.max(1.0), error }
    }

    pub(super) fn add(&mut self, outcome: Option<Outcome>) {
        *match outcome {
            Some(Outcome::Win(side)) => &mut self.wins[side],
            Some(Outcome::Draw) => &mut self.draws,
            None => &mut self.unfinished,
        } += 1;
    }
}

impl Total for Results {
    fn absorb(&mut self, other: Results) {
        add_counts(&mut self.wins, &other.wins);
        self.draws += other.draws;
        self.unfinished += other.unfinished;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stats {
    /// By side.
    pub players: [PlayerName; 2],
    pub results: Results,
    /// By length in moves: the number of games, unfinished ones included. The last count is not zero.
    pub lengths: Vec<u64>,
    /// The endings that occurred, each with its number of games.
    pub endings: BTreeMap<End, u64>,
    /// Every rule in force, with the number of games in which it came into play.
    pub rules: BTreeMap<Rule, u64>,
    /// When stopped, the rest is that of the games played to their end.
    pub stop: Option<Stop>,
    /// Why a custom player gave no legal move, which ends the series as a stop does.
    pub fault: Option<Problem>,
}

impl Stats {
    pub fn mean_moves(&self) -> f64 {
        let moves: u64 = self.lengths.iter().zip(0..).map(|(games, length)| games * length).sum();
        moves as f64 / self.results.games().max(1) as f64
    }

    fn length(&self) -> Share {
        let (value, games) = (self.mean_moves(), self.results.games() as f64);
        let square = |(length, &games): (usize, &u64)| games as f64 * (length as f64 - value).powi(2);
        let variance = self.lengths.iter().enumerate().map(square).sum::<f64>() / (games - 1.0);
        Share { value, error: Z_95 * (variance / games).sqrt() }
    }

    /// Half the games are no longer than this.
    pub fn median_moves(&self) -> usize {
        let mut so_far = 0;
        let is_halfway = |games: &u64| {
            so_far += games;
            2 * so_far >= self.results.games()
        };
        self.lengths.iter().position(is_halfway).unwrap_or(0)
    }

    /// The figures in which two samples differ by more than chance explains.
    pub fn real_differences(&self, other: &Stats) -> Vec<Measure> {
        let endings: BTreeSet<End> = self.endings.keys().chain(other.endings.keys()).copied().collect();
        let results = Side::BOTH.map(Measure::Wins).into_iter().chain([Measure::Draws, Measure::Length]);
        let rules = self.rules.keys().copied().map(Measure::Rule);
        let differs = |&measure: &Measure| {
            self.measured(measure)
                .zip(other.measured(measure))
                .is_some_and(|(one, two)| one.differs_from(two))
        };
        results.chain(endings.into_iter().map(Measure::Ending)).chain(rules).filter(differs).collect()
    }

    /// `None` for a rule that is not in force, or when the games are too few for the normal approximation.
    pub fn measured(&self, measure: Measure) -> Option<Share> {
        if self.results.games() < FEWEST_GAMES {
            return None;
        }
        match measure {
            Measure::Length => Some(self.length()),
            _ => self.count(measure).map(|games| self.results.share(games)),
        }
    }

    /// The games in which something happened. `None` for a rule that is not in force, and for the length.
    pub fn count(&self, measure: Measure) -> Option<u64> {
        match measure {
            Measure::Wins(side) => Some(self.results.wins[side]),
            Measure::Draws => Some(self.results.draws),
            Measure::Ending(end) => Some(self.endings.get(&end).copied().unwrap_or(0)),
            Measure::Rule(rule) => self.rules.get(&rule).copied(),
            Measure::Length => None,
        }
    }
}

/// Plays games from the last of `past`. Without a number of `games`, it plays a round number that takes a second
/// or two, found by counting work: the same on every machine. It stops sooner if the verdict is settled.
pub fn stats<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    players: [Mover; 2],
    games: Option<u64>,
    seed: Seed,
    limits: &Limits,
) -> Result<Stats> {
    stats_within(game, past, players, games, SAMPLE_WORK, seed, limits)
}

/// The same, with the `work` of a sample whose size is not given.
pub(super) fn stats_within<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    mut players: [Mover; 2],
    games: Option<u64>,
    work: Work,
    seed: Seed,
    limits: &Limits,
) -> Result<Stats> {
    let has_custom = players.iter().any(|player| matches!(player, Mover::Custom(..)));
    let games = games.or(has_custom.then_some(CUSTOM_SAMPLE));
    let play = |playout: &mut Playout<G>, players: &mut [Mover; 2], number, tally: &mut Tally| {
        tally.play(playout, players, seed.branch(number))
    };
    let (series, mut tally, mut stop, mut fault) =
        (Series { game, past, limits }, Tally::default(), None, None);
    let fewest = if are_random(&players) { FEWEST_SETTLED_AT_RANDOM } else { FEWEST_SETTLED };
    let budget = work * game.cost() / game.true_cost();
    let next_goal = |tally: &Tally| {
        games.or_else(|| tally.next_goal(budget, fewest)).filter(|&goal| goal > tally.results.games())
    };
    while let Some(goal) = next_goal(&tally).filter(|_| stop.is_none() && fault.is_none()) {
        let (more, halt) = series.play(&mut players, tally.results.games()..goal, play);
        tally.absorb(more);
        match halt {
            Some(Halt::Fault(_, problem)) => fault = Some(problem),
            halt => stop = halt.map_or(Ok(None), Halt::into_stop)?,
        }
    }
    let Tally { results, lengths, endings, rules, .. } = tally;
    let endings = End::ALL.iter().copied().zip(endings).filter(|&(_, games)| games > 0).collect();
    let rules = game.rules_in_force().iter().map(|rule| (rule, rules[rule as usize])).collect();
    Ok(Stats { players: players.each_ref().map(Mover::name), results, lengths, endings, rules, stop, fault })
}

#[derive(Default)]
struct Tally {
    results: Results,
    lengths: Vec<u64>,
    endings: [u64; End::ALL.len()],
    rules: [u64; Rule::ALL.len()],
    work: Work,
}

impl Tally {
    /// How many games there should be after the next round; `None` once the verdict is settled.
    fn next_goal(&self, budget: Work, fewest_settled: u64) -> Option<u64> {
        let played = self.results.games();
        if played >= fewest_settled && self.results.is_settled() {
            return None;
        }
        let affordable = (budget * played / self.work.max(1)).min(LARGEST_SAMPLE);
        // The first games tell what one costs. Later, each round number is a chance to stop.
        let growth = if played < fewest_settled { 10 * played } else { 5 * played / 2 };
        Some(if played == 0 { 2 } else { round_down(affordable.min(growth)) })
    }

    fn play<G: Searchable>(
        &mut self,
        playout: &mut Playout<G>,
        players: &mut [Mover; 2],
        seed: Seed,
    ) -> Result<(), Halt> {
        let (game, spent) = (playout.game, playout.spent);
        let Played { end, moves, mut rules } = playout.play_game(players, &mut seed.dice())?;
        let (end, ending) = (&end, end.ending());
        if let Some(ending) = ending {
            self.endings[ending.end as usize] += 1;
            let bare = game.family().bare_score(end).filter(|_| ending.counted);
            rules |= Rule::Bonus
                .when(bare.is_some_and(|score| game.family().decide(end, score) != ending.outcome));
        }
        self.results.add(ending.map(|ending| ending.outcome));
        self.reach(moves + 1);
        self.lengths[moves] += 1;
        rules.iter().for_each(|rule| self.rules[rule as usize] += 1);
        self.work += playout.spent - spent;
        Ok(())
    }

    /// Makes room for that many lengths.
    fn reach(&mut self, lengths: usize) {
        self.lengths.resize(self.lengths.len().max(lengths), 0);
    }
}

impl Total for Tally {
    fn absorb(&mut self, other: Tally) {
        self.results.absorb(other.results);
        self.reach(other.lengths.len());
        add_counts(&mut self.lengths, &other.lengths);
        add_counts(&mut self.endings, &other.endings);
        add_counts(&mut self.rules, &other.rules);
        self.work += other.work;
    }
}

fn add_counts(counts: &mut [u64], others: &[u64]) {
    counts.iter_mut().zip(others).for_each(|(count, other)| *count += other);
}

/// The greatest of 1, 2, 5, 10, 20, 50… that is not above `number`.
fn round_down(number: u64) -> u64 {
    let Some(digits) = number.checked_ilog10() else { return 0 };
    [5, 2, 1]
        .map(|first| first * 10u64.pow(digits))
        .into_iter()
        .find(|&round| round <= number)
        .unwrap_or(number)
}
