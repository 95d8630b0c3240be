//! Checking a variant: its tests, random games, and what is valid but probably not meant.

use super::{Failure, Variant, random_checks, test_cases};
use crate::games::keys::{Conflict, Idle, Setup};
use crate::games::{Chance, Rules, sowing};
use crate::play::Match;
use crate::play::if_then::DeadRule;
use crate::search::Limits;
use crate::text::{Message, Problem, Result, Severity, excerpt, msg};

/// What `check` found in one file.
#[derive(Default)]
pub struct Report {
    /// What was done.
    pub summary: Option<Message>,
    pub failures: Vec<Failure>,
    pub warnings: Vec<Problem>,
    /// The file's own rules without which all its tests would still pass.
    pub untested: Vec<String>,
}

/// More failures than this would only bury the first ones.
const MOST_FAILURES: usize = 10;

pub fn check(variant: &Variant, limits: &Limits) -> Result<Report> {
    let _enforced = limits.enforce();
    let start = open(variant)?;
    let mut failures = Vec::new();
    for test in &variant.own.tests {
        limits.check()?;
        let room = MOST_FAILURES - failures.len();
        failures.extend(
            test_cases::run(test, &start)?.into_iter().take(room).map(test_cases::Mismatch::into_failure),
        );
    }
    let warnings = variant.all_warnings(&start);
    let untested = if failures.is_empty() { variant.untested(&start.setup()) } else { Vec::new() };
    let (games, failure) = random_checks::run(&start, limits)?;
    failures.extend(failure);
    let summary = Some(msg!("check-variant", tests = variant.own.tests.len(), games));
    Ok(Report { summary, failures, warnings, untested })
}

/// With a fixed seed, so that a check always says the same.
fn open(variant: &Variant) -> Result<Match> {
    variant.open(&[], None, &Chance::default())
}

/// What is valid but probably not meant in the rules of `game`, other than what was already so in `before`.
pub(super) fn doubts(game: &Match, before: Option<&Rules>) -> Vec<Conflict> {
    let of = |rules: &Rules, setup: &Setup| {
        let doubts = rules.doubts(setup);
        let is_told =
            |idle: &Idle| doubts.iter().any(|doubt| !idle.at_any_value && doubt.keys[0] == idle.key.name);
        let idle = rules.idle_keys(setup).into_iter().filter(|idle| !is_told(idle));
        let dead = game.dead_if_then_under(rules, setup).iter().map(dead_doubt).collect();
        [idle.filter_map(|idle| idle_doubt(rules, &idle)).collect(), doubts, dead].concat()
    };
    let setup = game.setup();
    // Rules of another size have another stock, which their keys give unless the variant has its own start.
    let old_setup = Setup { stock: setup.stock.filter(|_| game.has_own_start()), ..setup.clone() };
    let old = before.map_or_else(Vec::new, |rules| of(rules, &old_setup));
    of(&game.rules(), &setup).into_iter().filter(|doubt| !old.contains(doubt)).collect()
}

fn dead_doubt(dead: &DeadRule) -> Conflict {
    let mut keys = vec![dead.key.name];
    // The number of seeds follows from both.
    keys.extend((dead.key == sowing::KEYS.seeds).then_some(sowing::KEYS.pits.name));
    Conflict { keys, message: dead.sentence() }
}

/// `None` if the key's value says what happens all the same. A rule that another key overrules is blamed on both.
fn idle_doubt(rules: &Rules, idle: &Idle) -> Option<Conflict> {
    let (key, because) = (idle.key.name, idle.because.name);
    let own = rules.get(key).filter(|value| *value != idle.plays_as)?.to_string();
    let value = excerpt(&rules.get(because)?.to_string());
    Some(if idle.at_any_value {
        Conflict { keys: vec![key], message: msg!("doubt-idle", key, because, value) }
    } else {
        Conflict { keys: vec![key, because], message: msg!("doubt-overruled", key, own, because, value) }
    })
}

/// The warnings that `check` would give of the keys that were changed after the variant's file was read, as `--set`
/// and a script's `game(…)` change them.
pub fn rule_warnings(game: &Match) -> Vec<Problem> {
    let label = game.label();
    let Some(before) = label.parent.as_ref().filter(|_| label.changed) else { return Vec::new() };
    let changed: Vec<_> =
        game.rules().differences(&before.rules).into_iter().map(|(key, _)| key.name).collect();
    let is_caused = |doubt: &Conflict| doubt.keys.iter().any(|key| changed.contains(key));
    let caused = doubts(game, Some(&before.rules)).into_iter().filter(is_caused);
    caused.map(|doubt| Problem::new(Severity::Warning, doubt.message)).collect()
}

impl Variant {
    /// All that `check` warns of: in the file's YAML, in its rules and in its hooks.
    pub fn all_warnings(&self, start: &Match) -> Vec<Problem> {
        [self.warnings.clone(), self.doubts(start), self.hooks.doubts(&self.own.hooks)].concat()
    }

    /// The file's own rules that are valid but probably not meant.
    pub fn doubts(&self, start: &Match) -> Vec<Problem> {
        let written = |key: &str| {
            let own =
                self.written.iter().rev().find(|(name, _)| *name == key && self.own.keys.contains(name));
            own.map(|(_, node)| node)
        };
        // A start of its own changes the number of seeds, as the key does.
        let resized = |keys: &[&str]| self.start.as_ref().filter(|_| keys.contains(&sowing::KEYS.seeds.name));
        let dead = start.dead_if_then();
        let own_hook = |doubt: &Conflict| {
            let hook = dead.iter().find(|dead| dead_doubt(dead) == *doubt)?.rule.effect.hook();
            self.own.hook_keys.iter().find(|(own, _)| *own == hook).map(|(_, key)| key)
        };
        let locate = |doubt: Conflict| {
            let node = doubt.keys.iter().find_map(|key| written(key));
            let node = node.or_else(|| own_hook(&doubt)).or_else(|| resized(&doubt.keys))?;
            Some(node.blame(doubt.message).with_severity(Severity::Warning))
        };
        doubts(start, None).into_iter().filter_map(locate).collect()
    }

    fn untested(&self, setup: &Setup) -> Vec<String> {
        let inherited = self
            .label
            .parent
            .clone()
            .map_or_else(|| Rules::default_of(self.rules.kind()), |parent| parent.rules);
        let still_passes = |undo: &dyn Fn(&mut Variant)| {
            let mut variant = self.clone();
            undo(&mut variant);
            let passes = |start: Match| {
                self.own
                    .tests
                    .iter()
                    .all(|test| test_cases::run(test, &start).is_ok_and(|found| found.is_empty()))
            };
            self.own.tests.is_empty() || open(&variant).is_ok_and(passes)
        };
        let idle = self.rules.idle_keys(setup);
        let keys = inherited.differences(&self.rules).into_iter().filter(|(key, before)| {
            let testable = !self.rules.is_untestable(key) && idle.iter().all(|idle| idle.key != *key);
            testable && still_passes(&|variant| drop(variant.rules.set(key, before)))
        });
        let hooks =
            self.own.hooks.iter().filter(|&&hook| still_passes(&|variant| variant.hooks.remove(hook)));
        keys.map(|(key, _)| key.name.to_owned())
            .chain(hooks.map(|hook| format!("hooks.{}", hook.name())))
            .collect()
    }
}
