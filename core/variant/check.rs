//! Checking a variant: its tests, random games, and what is valid but probably not meant.

use super::{Failure, Variant, random_checks, test_cases};
use crate::games::{Chance, Hook, Rules};
use crate::play::Match;
use crate::search::Limits;
use crate::text::{Message, Problem, Result, Severity, msg};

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
    let start = open(variant)?;
    let mut failures = Vec::new();
    for test in &variant.own.tests {
        limits.check()?;
        let room = MOST_FAILURES - failures.len();
        failures.extend(
            test_cases::run(test, &start)?.into_iter().take(room).map(test_cases::Mismatch::into_failure),
        );
    }
    let warnings =
        [variant.warnings.clone(), variant.doubts(), variant.hooks.doubts(&variant.own.hooks)].concat();
    let untested = if failures.is_empty() { variant.untested() } else { Vec::new() };
    let (games, failure) = random_checks::run(&start, limits)?;
    failures.extend(failure);
    let summary = Some(msg!("check-variant", tests = variant.own.tests.len(), games));
    Ok(Report { summary, failures, warnings, untested })
}

/// With a fixed seed, so that a check always says the same.
fn open(variant: &Variant) -> Result<Match> {
    variant.open(&[], None, &Chance::default())
}

impl Variant {
    /// The file's own rules that are valid but probably not meant.
    fn doubts(&self) -> Vec<Problem> {
        let defaults = Rules::default_of(self.rules.kind());
        let place = |keys: &[&str]| {
            self.written.iter().rev().find(|(key, _)| keys.contains(key) && self.own.keys.contains(key))
        };
        let idle = self
            .idle_keys()
            .into_iter()
            .filter(|(key, _)| self.rules.get(key) != defaults.get(key))
            .filter_map(|(key, because)| {
                let value = self.rules.get(because)?.to_string();
                Some(place(&[key])?.1.blame(msg!(
                    "doubt-idle",
                    key,
                    because,
                    value = crate::text::excerpt(&value)
                )))
            });
        let doubts = self
            .rules
            .doubts()
            .into_iter()
            .filter_map(|doubt| Some(place(&doubt.keys)?.1.blame(doubt.message)));
        idle.chain(doubts).map(|doubt| doubt.with_severity(Severity::Warning)).collect()
    }

    /// A `capture` hook captures where the keys would not, which gives an effect to the keys that judge a capture.
    fn idle_keys(&self) -> Vec<(&'static str, &'static str)> {
        let scripted = crate::games::Hooks::has(&self.hooks, Hook::Capture);
        let revived = |key: &str, because: &str| {
            scripted && because.starts_with("capture") && !key.starts_with("capture_")
        };
        self.rules.idle_keys().into_iter().filter(|(key, because)| !revived(key, because)).collect()
    }

    fn untested(&self) -> Vec<String> {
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
        let idle = self.idle_keys();
        let keys = inherited.differences(&self.rules).into_iter().filter(|(key, before)| {
            let testable =
                !self.rules.is_untestable(key.name) && idle.iter().all(|(idle, _)| *idle != key.name);
            testable && still_passes(&|variant| drop(variant.rules.set(key, before)))
        });
        let hooks =
            self.own.hooks.iter().filter(|&&hook| still_passes(&|variant| variant.hooks.remove(hook)));
        keys.map(|(key, _)| key.name.to_owned())
            .chain(hooks.map(|hook| format!("hooks.{}", hook.name())))
            .collect()
    }
}
