//! Checking a lesson by playing it through along every accepted answer.

use std::collections::HashSet;
use std::sync::Arc;

use rand::seq::IndexedRandom;

use super::question::rows_as_seen;
use super::spoilers::spoilers;
use super::{Answer, Ask, Expected, Lesson, Question, Scene, Step, choice};
use crate::games::Seed;
use crate::play::Match;
use crate::search::{LONGEST_GAME, Limits};
use crate::source::Node;
use crate::text::{Lang, Problem, Result, Severity, Text, excerpt, msg};
use crate::variant::{Failure, Report};

/// The most positions that one step may be met in.
const MAX_BRANCHES: usize = 2000;

pub fn check(lesson: &Lesson, limits: &Limits) -> Result<Report> {
    let mut report = check_steps(lesson, limits)?;
    if lesson.files.is_empty() {
        report.failures.splice(..0, unfit_to_ship(lesson).map(|problem| Failure { problem, game: None }));
    }
    Ok(report)
}

/// What is asked of any lesson, shipped or not.
pub fn check_steps(lesson: &Lesson, limits: &Limits) -> Result<Report> {
    let _enforced = limits.enforce();
    let mut report = Report { warnings: lesson.warnings.clone(), ..Report::default() };
    let (mut games, mut scenes) = (vec![lesson.start.clone()], Vec::new());
    for (index, step) in lesson.steps.iter().enumerate() {
        let carries_on = lesson.steps.get(index + 1).is_some_and(|next| !next.resets());
        match check_step(step, &games, carries_on, &mut report.warnings, limits) {
            Ok((scene, sequels)) => {
                scenes.extend(scene);
                games = sequels;
            }
            Err(failure) if failure.problem.severity() != Severity::Refused => return Err(failure.problem),
            Err(failure) => {
                report.failures.push(failure);
                break;
            }
        }
    }
    report.warnings.extend(spoilers(&scenes));
    let questions = lesson.steps.iter().filter(|step| step.ask.is_some()).count();
    report.summary = Some(msg!("check-lesson", steps = lesson.steps.len(), questions));
    Ok(report)
}

/// Meets a step in each of `games`, and returns its scene in the first, with the games that the next step can be met in.
fn check_step(
    step: &Arc<Step>,
    games: &[Match],
    carries_on: bool,
    warnings: &mut Vec<Problem>,
    limits: &Limits,
) -> Result<(Option<Scene>, Vec<Match>), Failure> {
    let mut first = None;
    let (mut sequels, mut seen, mut trivial) = (Vec::new(), HashSet::new(), false);
    for game in games {
        let mut meet = || {
            limits.check()?;
            let scene = step.scene(game, limits)?;
            if let Some(question) = &scene.question {
                agree(step, question)?;
                trivial |= question.is_trivial();
            }
            let next = if carries_on { branches(&scene) } else { Ok(vec![scene.game.clone()]) };
            first.get_or_insert(scene);
            next
        };
        let next = meet().map_err(|problem: Problem| {
            let moves = game.history().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
            let problem =
                if games.len() > 1 { problem.note(msg!("lesson-after-moves", moves)) } else { problem };
            let shown = step.played(game).ok().map(|(game, _)| game);
            Failure { problem, game: shown.or_else(|| (!step.resets()).then(|| game.clone())) }
        })?;
        sequels.extend(next.into_iter().filter(|game| seen.insert(game.board().to_string())));
        if sequels.len() > MAX_BRANCHES {
            return Err(Failure {
                problem: refused(&step.node, msg!("lesson-many-branches", limit = MAX_BRANCHES)),
                game: None,
            });
        }
    }
    if trivial {
        warnings.push(step.node.blame(msg!("lesson-trivial")).with_severity(Severity::Warning));
    }
    if let Some(Ask::Choice(options, right)) = &step.ask {
        let doubt = choice::ambiguous_rank(options)
            .map(|(rank, option)| msg!("lesson-ambiguous-rank", rank, option))
            .or_else(|| lucky_miscount(options, *right));
        warnings.extend(doubt.map(|doubt| step.node.blame(doubt).with_severity(Severity::Warning)));
    }
    sequels.truncate(if carries_on { MAX_BRANCHES } else { 1 });
    Ok((first, sequels))
}

/// Warns when the right option is a quantity, such as "4 holes", and its number in the list is a likely miscount:
/// whoever types that number as their count would be congratulated.
fn lucky_miscount(options: &[Text], right: usize) -> Option<crate::text::Message> {
    let (rank, option) = (right + 1, &options[right]);
    let quantity = |option: &Text| {
        Lang::ALL.into_iter().find_map(|lang| {
            match option.get(lang).split_whitespace().collect::<Vec<_>>()[..] {
                [number] | [number, _] => number.trim_end_matches('.').parse::<usize>().ok(),
                _ => None,
            }
        })
    };
    let is_likely = options.iter().filter_map(quantity).any(|stated| stated <= rank + 1);
    (quantity(option)? != rank && is_likely).then(|| msg!("lesson-lucky-miscount", rank, option))
}

fn refused(node: &Node, cause: crate::text::Message) -> Problem {
    node.blame(cause).with_severity(Severity::Refused)
}

/// Each game that a scene can leave. A played game can end anywhere, so one end stands for them all.
fn branches(scene: &Scene) -> Result<Vec<Match>> {
    let after = |&mv| {
        let mut game = scene.game.clone();
        game.play(mv).map(|_| game)
    };
    match scene.question.as_ref().map(|question| &question.expected) {
        Some(Expected::Move(moves)) => moves.iter().map(after).collect(),
        Some(Expected::Game(_)) => {
            let (mut game, mut dice) = (scene.game.clone(), Seed::default().dice());
            while let Some(&mv) =
                game.moves()?.choose(&mut dice).filter(|_| game.history().len() < LONGEST_GAME)
            {
                game.play(mv)?;
            }
            Ok(vec![scene.game.clone(), game])
        }
        _ => Ok(vec![scene.game.clone()]),
    }
}

/// Holds the author's `answer` and `wrong` notes against the engine.
fn agree(step: &Arc<Step>, question: &Question) -> Result<()> {
    if let Some(node) = &step.answer {
        let text = node.joined()?;
        let game = &question.game;
        let read = || match question.expected {
            Expected::Move(_) => Ok(game
                .read_moves(&text)?
                .into_iter()
                .map(|written| Answer::Move(game.resolve(written)))
                .collect()),
            Expected::Board(_) => {
                let board = game.board();
                let written = board.read(&text).or_else(|_| board.read(&format!("{text} 0-0 S")))?;
                Ok(vec![Answer::Rows(rows_as_seen(&written))])
            }
            _ => question.read(&text).map(|given| vec![given]),
        };
        let written: Vec<Answer> = read().map_err(|problem: Problem| node.blame(problem))?;
        if !written.iter().all(|given| question.is_right(given)) {
            let rows = question
                .turn
                .as_ref()
                .filter(|_| matches!(question.expected, Expected::Board(_)))
                .map(|turn| turn.after.to_string());
            let right = rows
                .and_then(|position| position.split(' ').next().map(Into::into))
                .unwrap_or_else(|| question.solution());
            return Err(refused(node, msg!("lesson-disputed", written = excerpt(&text), right)));
        }
    }
    for (answer, _) in &step.wrong {
        if question.is_right(&answer.parse(|text| question.read(text))?) {
            return Err(refused(answer, msg!("lesson-wrong-is-right", answer = answer.string()?)));
        }
    }
    Ok(())
}

/// A shipped lesson has both languages, an age, a duration, and a hint on each question.
fn unfit_to_ship(lesson: &Lesson) -> impl Iterator<Item = Problem> {
    let header = &lesson.header;
    let complete = header.age.is_some()
        && header.minutes.is_some()
        && [&header.title].into_iter().chain(&header.about).all(Text::is_translated);
    let steps = lesson.steps.iter().filter(|step| {
        let options = if let Some(Ask::Choice(options, _)) = &step.ask { &options[..] } else { &[] };
        let notes = step.wrong.iter().map(|(_, note)| note);
        let mut texts = step.say.iter().chain(&step.then).chain(&step.hints).chain(options).chain(notes);
        !texts.all(Text::is_translated) || (step.ask.is_some() && step.hints.is_empty())
    });
    (!complete)
        .then_some(&lesson.root)
        .into_iter()
        .chain(steps.map(|step| &step.node))
        .map(|node| refused(node, msg!("lesson-unfit")))
}
