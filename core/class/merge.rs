//! Bringing in another copy of the class, such as a tablet's. Doing it again changes nothing.

use std::collections::BTreeMap;

use super::{Answered, Class, Id, Run};
use crate::lesson::Grade;

/// How many records a merge has added or changed.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub children: usize,
    pub runs: usize,
    pub games: usize,
    pub tournaments: usize,
}

impl Class {
    pub fn merge(&mut self, other: Class) -> Merged {
        let before = self.clone();
        self.clock = self.clock.max(other.clock);
        self.removed.extend(other.removed);
        join(&mut self.children, other.children, |ours, theirs| {
            if (theirs.stamp, &theirs.name, theirs.age) > (ours.stamp, &ours.name, ours.age) {
                *ours = theirs;
            }
        });
        join(&mut self.runs, other.runs, Run::merge);
        // A game that was played to its end has nothing that could change.
        join(&mut self.games, other.games, |_, _| {});
        let mut tournaments = Vec::from_iter(other.tournaments);
        tournaments.sort_by_key(|(_, tournament)| tournament.number);
        for (id, mut theirs) in tournaments {
            if let Some(ours) = self.tournaments.get_mut(&id) {
                ours.merge(theirs);
                continue;
            }
            let last = self.tournaments.values().map(|ours| ours.number).max().unwrap_or(0);
            theirs.number = theirs.number.max(last.saturating_add(1));
            self.tournaments.insert(id, theirs);
        }
        self.drop_removed();
        Merged {
            children: differences(&before.children, &self.children),
            runs: differences(&before.runs, &self.runs),
            games: differences(&before.games, &self.games),
            tournaments: differences(&before.tournaments, &self.tournaments),
        }
    }
}

fn join<T>(ours: &mut BTreeMap<Id, T>, theirs: BTreeMap<Id, T>, merge: impl Fn(&mut T, T)) {
    for (id, record) in theirs {
        match ours.get_mut(&id) {
            Some(known) => merge(known, record),
            None => drop(ours.insert(id, record)),
        }
    }
}

fn differences<T: PartialEq>(before: &BTreeMap<Id, T>, after: &BTreeMap<Id, T>) -> usize {
    after.iter().filter(|&(id, record)| before.get(id) != Some(record)).count()
}

impl Run {
    /// A child may have gone on with one lesson on two devices. They keep every answer and their furthest step.
    fn merge(&mut self, other: Run) {
        // The lesson was rewritten in between, and its steps no longer match.
        if self.steps != other.steps {
            if (other.stamp, other.steps) > (self.stamp, self.steps) {
                *self = other;
            }
            return;
        }
        // Of two tries at one question, the harder tells the leader more.
        let trouble = |&Answered(_, _, grade): &Answered| match grade {
            Grade::FirstTry => 0,
            Grade::Trying => 1,
            Grade::Later => 2,
            Grade::NotFound => 3,
        };
        self.answers.extend(other.answers);
        self.answers.sort_by_key(|answer| (answer.0, std::cmp::Reverse(trouble(answer))));
        self.answers.dedup_by_key(|answer| answer.0);
        self.step = self.step.max(other.step);
        self.stars = self.stars.max(other.stars);
        self.stamp = self.stamp.max(other.stamp);
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::class::tournament::Verdict;
    use crate::class::{Idea, file};
    use crate::games::{Dice, Seed};

    fn frozen() -> Class {
        serde_json::from_str(include_str!("../../tests/frozen/2/semoir-classe.json")).unwrap()
    }

    /// Some of what an afternoon does to a class.
    fn use_up(class: &mut Class, dice: &mut Dice) {
        for _ in 0..dice.random_range(0..25) {
            let (stamp, child) = (class.tick(), *class.children.keys().choose(dice).unwrap());
            let (run, tournament) =
                (class.runs.values_mut().choose(dice), class.tournaments.values_mut().next());
            match (dice.random_range(0..12), run, tournament) {
                (0, ..) => drop(class.enrol("Inès").unwrap()),
                (1, ..) => class.describe(child, "Zoé", Some(dice.random_range(6..12))).unwrap(),
                (2, ..) if class.children.len() > 4 => class.remove_child(child),
                (3, Some(run), _) if run.step < run.steps => {
                    (run.step, run.stamp) = (run.step + 1, stamp);
                    let grade = if dice.random() { Grade::FirstTry } else { Grade::Later };
                    run.answers.push(Answered(run.step, Idea::Landing, grade));
                }
                (4, Some(run), _) => {
                    let again = Run { stamp, ..run.clone() };
                    class.runs.insert(Id::fresh(), again);
                }
                (5, _, Some(tournament)) => drop(tournament.arrive(child, None, stamp)),
                (_, _, Some(tournament)) => {
                    let games = &tournament.rounds.last().unwrap().games;
                    match games.iter().find(|game| game.verdict.is_none()) {
                        Some(game) => tournament.record(game.players, Some(Verdict::First), stamp).unwrap(),
                        None => drop(tournament.draw_round(stamp)),
                    }
                }
                _ => {}
            }
        }
    }

    /// The pairs who have a result, or else all that were drawn.
    fn pairs(class: &Class, needs_result: bool) -> Vec<[Id; 2]> {
        let games = class.tournaments.values().flat_map(|it| &it.rounds).flat_map(|round| &round.games);
        let games = games.filter(|game| !needs_result || game.verdict.is_some());
        games
            .map(|game| [game.players[0].min(game.players[1]), game.players[0].max(game.players[1])])
            .collect()
    }

    #[test]
    fn nothing_is_lost_and_nothing_counts_twice() {
        for seed in 0..300 {
            let (mut copies, dice) = ([(); 3].map(|()| frozen()), &mut Seed(seed).dice());
            copies.iter_mut().for_each(|copy| use_up(copy, dice));
            let mut all = copies[0].clone();
            copies.iter().for_each(|copy| _ = all.merge(copy.clone()));
            for copy in &copies {
                assert_eq!(all.merge(copy.clone()), Merged::default(), "seed {seed}");
                assert!(
                    copy.children.keys().all(|id| all.children.contains_key(id) != all.removed.contains(id))
                );
                for (id, run) in copy.runs.iter().filter(|(_, run)| !all.removed.contains(&run.by[0])) {
                    let kept = &all.runs[id];
                    assert!(kept.step >= run.step && kept.stars >= run.stars);
                    assert!(
                        run.answers
                            .iter()
                            .all(|it| kept.answers.iter().filter(|at| at.0 == it.0).count() == 1)
                    );
                }
                let results = pairs(&all, true);
                assert!(
                    all.tournaments.is_empty() || pairs(copy, true).iter().all(|pair| results.contains(pair))
                );
            }
            let drawn = pairs(&all, false);
            assert_eq!(std::collections::BTreeSet::from_iter(&drawn).len(), drawn.len(), "seed {seed}");
            assert_eq!(file::parse(file::write(&all).as_bytes()).unwrap(), Some(all));
        }
    }

    #[test]
    fn a_result_that_was_corrected_since_stays_corrected() {
        let (mut laptop, mut tablet) = (frozen(), frozen());
        let record = |class: &mut Class, verdict| {
            let (stamp, tournament) = (class.tick(), class.tournaments.values_mut().next().unwrap());
            tournament.record(tournament.rounds.last().unwrap().games[0].players, verdict, stamp).unwrap();
        };
        let verdict = |class: &Class| {
            class.tournaments.values().next().unwrap().rounds.last().unwrap().games[0].verdict
        };
        record(&mut tablet, Some(Verdict::Draw));
        laptop.merge(tablet.clone());
        assert_eq!(verdict(&laptop), Some(Verdict::Draw));
        for corrected in [Some(Verdict::Second), None] {
            record(&mut laptop, corrected);
            laptop.merge(tablet.clone());
            assert_eq!(verdict(&laptop), corrected);
        }
    }
}
