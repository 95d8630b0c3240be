//! What each child has done, and which ideas gave them trouble. It is worked out afresh from the records.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::{Answered, Class, Id, Idea, Run, Subject};
use crate::lesson::Grade;
use crate::text::{Arg, Message, msg};

/// An idea is judged on a child's latest answers about it, so that practice clears it.
const RECENT_ANSWERS: usize = 6;

const MOST_NAMED_GAMES: usize = 4;

#[derive(Default)]
pub struct Report<'a> {
    /// The most recently touched first.
    pub lessons: Vec<Studied<'a>>,
    /// How many exercises were tried, and how many were solved at first try.
    pub exercises: [usize; 2],
    /// The games played to their end on the screen, by variant.
    pub games: Vec<(&'a Subject, usize)>,
    pub troubles: Vec<Trouble<'a>>,
}

pub struct Studied<'a> {
    pub lesson: &'a Subject,
    /// The latest go at it, and its id.
    pub latest: (Id, &'a Run),
    /// The best of all goes; 0 until one has reached the end.
    pub stars: u8,
}

pub struct Trouble<'a> {
    pub game: &'a Subject,
    pub idea: Idea,
    /// How many of the recent questions were not found at first try.
    pub missed: usize,
    pub asked: usize,
    /// The lesson of the latest miss that was in one.
    pub lesson: Option<&'a Subject>,
}

impl<'a> Report<'a> {
    pub fn finished(&self) -> impl Iterator<Item = &Studied<'a>> {
        self.lessons.iter().filter(|studied| studied.stars > 0)
    }

    pub fn stars(&self) -> usize {
        self.lessons.iter().map(|studied| usize::from(studied.stars)).sum()
    }

    /// What was done, in a sentence each.
    pub fn feats(&self) -> Vec<Message> {
        let (lessons, [tried, solved]) = (self.finished().count(), self.exercises);
        let games = self.games.iter().map(|(_, count)| count).sum::<usize>();
        let feats = [
            (lessons > 0).then(|| msg!("class-feat-lessons", lessons, stars = self.stars())),
            (tried > 0).then(|| msg!("class-feat-exercises", tried, solved)),
            (games > 0).then(|| {
                let titles = Arg::commas(
                    self.games.iter().take(MOST_NAMED_GAMES).map(|(game, _)| Arg::from(&game.title.text())),
                );
                msg!("class-feat-games", games, titles, more = self.games.len() > MOST_NAMED_GAMES)
            }),
        ];
        feats.into_iter().flatten().collect()
    }

    /// The lesson that was left half-way most recently.
    pub fn unfinished(&self) -> Option<&Studied<'a>> {
        self.lessons.iter().find(|studied| studied.latest.1.stars.is_none())
    }

    fn of(mut runs: Vec<(Id, &'a Run)>) -> Report<'a> {
        runs.sort_by_key(|(_, run)| Reverse(run.stamp));
        let mut report = Report::default();
        let mut ideas: BTreeMap<(Idea, &str), Trouble> = BTreeMap::new();
        // A lesson's question counts once, by its latest answer.
        let mut counted: HashSet<(usize, usize)> = HashSet::new();
        for (id, run) in runs {
            let lesson = run.lesson.as_ref().map(|lesson| report.note_lesson(lesson, id, run));
            for &Answered(step, idea, grade) in run.answers.iter().rev() {
                let is_found = grade == Grade::FirstTry;
                if lesson.is_none() {
                    report.exercises[0] += 1;
                    report.exercises[1] += usize::from(is_found);
                }
                let fresh = Trouble { game: &run.game, idea, missed: 0, asked: 0, lesson: None };
                let tally = ideas.entry((idea, &run.game.name)).or_insert(fresh);
                if tally.asked < RECENT_ANSWERS && lesson.is_none_or(|lesson| counted.insert((lesson, step)))
                {
                    tally.asked += 1;
                    tally.missed += usize::from(!is_found);
                    tally.lesson = tally.lesson.or(run.lesson.as_ref().filter(|_| !is_found));
                }
            }
        }
        report.troubles = ideas.into_values().filter(|tally| 3 * tally.missed > tally.asked).collect();
        report
    }

    /// Gives the lesson's index.
    fn note_lesson(&mut self, lesson: &'a Subject, id: Id, run: &'a Run) -> usize {
        let index =
            self.lessons.iter().position(|studied| studied.lesson.name == lesson.name).unwrap_or_else(|| {
                self.lessons.push(Studied { lesson, latest: (id, run), stars: 0 });
                self.lessons.len() - 1
            });
        let best = &mut self.lessons[index].stars;
        *best = run.stars.unwrap_or(0).clamp(*best, 3);
        index
    }
}

impl Class {
    /// A report for each of these children.
    pub fn reports(&self, children: impl IntoIterator<Item = Id>) -> BTreeMap<Id, Report<'_>> {
        let mut runs: BTreeMap<Id, Vec<(Id, &Run)>> =
            children.into_iter().map(|child| (child, Vec::new())).collect();
        for (&id, run) in &self.runs {
            run.by
                .iter()
                .for_each(|child| runs.get_mut(child).into_iter().for_each(|own| own.push((id, run))));
        }
        let mut reports: BTreeMap<Id, Report> =
            runs.into_iter().map(|(child, runs)| (child, Report::of(runs))).collect();
        for (child, played) in
            self.games.values().flat_map(|played| played.by.iter().map(move |child| (child, played)))
        {
            let Some(Report { games, .. }) = reports.get_mut(child) else { continue };
            match games.iter_mut().find(|(game, _)| game.name == played.game.name) {
                Some((_, count)) => *count += 1,
                None => games.push((&played.game, 1)),
            }
        }
        reports
    }

    /// How each child did in their tournaments, the latest first. A diploma leaves out those that are not over.
    pub fn placings(&self, is_for_diploma: bool) -> BTreeMap<Id, Vec<Message>> {
        let mut tournaments: Vec<_> =
            self.tournaments.values().filter(|it| !is_for_diploma || it.is_over()).collect();
        tournaments.sort_by_key(|tournament| Reverse(tournament.number));
        let (roll, mut placings) = (self.roll(), BTreeMap::<Id, Vec<Message>>::new());
        for (child, placing) in
            tournaments.into_iter().flat_map(|tournament| tournament.placings(&roll, is_for_diploma))
        {
            placings.entry(child).or_default().push(placing);
        }
        placings
    }

    /// Where a child or a pair takes a lesson of that many steps up again: the run that they left, if it was theirs alone;
    /// or else a new one, from the earliest step at which one of them stopped, with the answers that they share.
    pub fn bookmark(
        &self,
        children: &[Id],
        lesson: &str,
        steps: usize,
    ) -> Option<(Id, usize, Vec<Answered>)> {
        let reports = self.reports(children.iter().copied());
        let left = reports.values().map(|report| {
            let (id, run) = report.lessons.iter().find(|studied| studied.lesson.name == lesson)?.latest;
            (run.stars.is_none() && run.steps == steps).then_some((id, run))
        });
        let left: Vec<(Id, &Run)> = left.collect::<Option<_>>()?;
        let &(id, run) = left.iter().min_by_key(|(_, run)| run.step)?;
        let is_theirs = run.by.len() == children.len() && left.iter().all(|(other, _)| *other == id);
        let shared =
            run.answers.iter().filter(|answer| left.iter().all(|(_, run)| run.answers.contains(answer)));
        Some((if is_theirs { id } else { Id::fresh() }, run.step.clamp(1, steps), shared.copied().collect()))
    }
}
