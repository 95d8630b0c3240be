//! The goals of a lesson's questions, and which moves meet them.

use super::context::Context;
use super::evaluation::Searchable;
use super::level::{Level, analyse_within};
use super::limits::{Limits, Stop};
use super::path::Path;
use super::solve::{Wanted, solve_within};
use super::value::Value;
use super::work::{Halt, MILLISECOND, Work};
use crate::games::{Event, Move, MoveOf, Outcome, Place, Position, PositionOf, Seed, Side, kulami, sowing};
use crate::text::Result;

/// The most work that goes into one goal.
const GOAL_WORK: Work = 600 * MILLISECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Captures the most seeds; in Kulami, adds the most to the mover's score.
    MostCaptured,
    /// Leaves the mover to play again.
    ExtraTurn,
    /// Lets the opponent's best reply, a whole turn with its extra moves, gain the least: seeds captured or sown
    /// in its store, points in Kulami, and in Samouraï 1 for winning.
    Safest,
    /// Has the best value: proved if that is cheap, and otherwise the expert's.
    Best,
    /// Wins by force within that many of the mover's own moves, this one included.
    WinIn(u32),
}

/// How a move fares against a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// For [`Goal::MostCaptured`]: what the move takes.
    Captured(i32),
    /// For [`Goal::ExtraTurn`].
    PlaysAgain(bool),
    /// For [`Goal::Safest`]: what the opponent's best reply gains.
    Conceded(i32),
    /// For [`Goal::Best`].
    Value(Value),
    /// For [`Goal::WinIn`]: the fewest moves in which it wins, if that is within the goal.
    WinsIn(Option<u32>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub mv: Move,
    pub meets: bool,
    pub figure: Figure,
    /// What follows the move, if the goal looks ahead: the mover's own extra moves if any, then the reply that
    /// punishes it, or the best defence. For [`Goal::Best`], the expected line.
    pub reply: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    /// Every legal move, in the usual order; none if the work was stopped or `too_hard`.
    pub moves: Vec<Finding>,
    /// The goal needs more search than a question is given: a far win, or turns with very many extra moves.
    pub too_hard: bool,
    pub stop: Option<Stop>,
}

/// Judges every legal move from the last of `past`. The same question always gets the same answer.
pub fn judge_moves<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    goal: Goal,
    limits: &Limits,
) -> Result<Findings> {
    match judge(&mut Context::new(game, past, GOAL_WORK, limits), goal) {
        Ok(moves) => Ok(Findings { moves, too_hard: false, stop: None }),
        Err(halt) => {
            halt.into_stop().map(|stop| Findings { moves: Vec::new(), too_hard: stop.is_none(), stop })
        }
    }
}

pub(super) fn judge<G: Searchable>(context: &mut Context<G>, goal: Goal) -> Result<Vec<Finding>, Halt> {
    let mover = context.position().turn();
    let mut findings = match goal {
        Goal::MostCaptured => {
            each_move(context, |context, mv| Ok((Figure::Captured(take(context, mv)?.captured), vec![])))
        }
        Goal::ExtraTurn => each_move(context, |context, mv| {
            Ok((Figure::PlaysAgain(is_to_move(&context.after(mv)?, mover)), vec![]))
        }),
        Goal::Safest => each_move(context, |context, mv| {
            let after = context.after(mv)?;
            let (gain, line) = context.visit(after, |context| conceded(context, mover))?;
            Ok((Figure::Conceded(gain), line))
        }),
        Goal::WinIn(most) => each_move(context, |context, mv| quickest_win(context, mv, most)),
        Goal::Best => values(context),
    }?;
    let best = findings.iter().filter_map(|finding| finding.figure.merit(mover)).max();
    for finding in &mut findings {
        finding.meets = best.is_some() && finding.figure.merit(mover) == best;
    }
    Ok(findings)
}

impl Figure {
    /// The moves of the highest merit meet the goal, and a move without any never does.
    pub(super) fn merit(self, mover: Side) -> Option<(i32, i32)> {
        match self {
            Figure::Captured(gain) => Some((0, gain)),
            Figure::Conceded(gain) => Some((0, -gain)),
            Figure::PlaysAgain(holds) => holds.then_some((0, 0)),
            Figure::WinsIn(moves) => moves.map(|_| (0, 0)),
            Figure::Value(value) => Some(value.rank(mover)),
        }
    }
}

/// Moves, the last one first.
type ReversedMoves = Vec<Move>;

fn each_move<G: Searchable>(
    context: &mut Context<G>,
    mut figure: impl FnMut(&mut Context<G>, MoveOf<G>) -> Result<(Figure, ReversedMoves), Halt>,
) -> Result<Vec<Finding>, Halt> {
    let moves = context.moves()?;
    let finding = |mv: MoveOf<G>| {
        let (figure, line) = figure(context, mv)?;
        Ok(Finding { mv: mv.into(), meets: false, figure, reply: line.into_iter().rev().collect() })
    };
    moves.into_iter().map(finding).collect()
}

fn is_to_move(position: &impl Position, side: Side) -> bool {
    position.ending().is_none() && position.turn() == side
}

fn has_won(position: &impl Position, side: Side) -> bool {
    position.ending().is_some_and(|ending| ending.outcome == Outcome::Win(side))
}

/// What a move brings its player.
struct Gain<P> {
    after: P,
    /// As [`Goal::MostCaptured`] counts.
    captured: i32,
    /// As [`Goal::Safest`] counts.
    gained: i32,
}

fn take<G: Searchable>(context: &mut Context<G>, mv: MoveOf<G>) -> Result<Gain<PositionOf<G>>, Halt> {
    context.charge()?;
    let (game, before) = (context.game, context.position());
    let (mut captured, mut sown, mut places_marble) = (0, 0, false);
    let observe = &mut |event: Event| {
        captured += event.captured() as i32;
        sown += i32::from(match event.sowing() {
            Some(sowing::Event::Drop(place)) => place == Place::Store(before.turn()),
            Some(sowing::Event::Toll(pit)) => pit.side() != before.turn(),
            other => other == Some(sowing::Event::LoneSeedBanked),
        });
        places_marble |= matches!(event, Event::Kulami(kulami::Event::Place { .. }));
    };
    let after = game.play(before, mv, &context.path, observe).map_err(Halt::failed)?;
    let points = |position| Ok(game.score(position).map_err(Halt::failed)?.map(|score| score[before.turn()]));
    let scores: Result<_, Halt> = points(before).and_then(|old| Ok(old.zip(points(&after)?)));
    Ok(match scores? {
        Some((old, new)) if places_marble => Gain { after, captured: new - old, gained: new - old },
        Some(_) => Gain { after, captured, gained: captured + sown },
        None => Gain { after, captured, gained: has_won(&after, before.turn()).into() },
    })
}

/// What the opponent of `side` gains in its next turn, once `side` has ended its own as safely as it can.
fn conceded<G: Searchable>(context: &mut Context<G>, side: Side) -> Result<(i32, ReversedMoves), Halt> {
    let is_reply = context.position().turn() != side;
    let mut best: Option<(i32, ReversedMoves)> = None;
    for mv in context.moves()? {
        let Gain { after, gained, .. } = take(context, mv)?;
        let goes_on = !is_reply || is_to_move(&after, !side);
        let (later, mut line) =
            if goes_on { context.visit(after, |context| conceded(context, side))? } else { (0, vec![]) };
        let gain = if is_reply { gained + later } else { later };
        if best.as_ref().is_none_or(|&(most, _)| if is_reply { gain > most } else { gain < most }) {
            line.push(mv.into());
            best = Some((gain, line));
        }
    }
    Ok(best.unwrap_or_default())
}

fn quickest_win<G: Searchable>(
    context: &mut Context<G>,
    mv: MoveOf<G>,
    most: u32,
) -> Result<(Figure, ReversedMoves), Halt> {
    let (side, after) = (context.position().turn(), context.after(mv)?);
    let mut defence = ReversedMoves::new();
    for moves in 1..=most {
        context.charge()?;
        let (wins, line) = context.visit(after, |context| forces_win(context, side, moves - 1))?;
        if wins {
            return Ok((Figure::WinsIn(Some(moves)), line));
        }
        defence = line;
    }
    Ok((Figure::WinsIn(None), defence))
}

/// A depth-limited AND/OR search: whether `side` wins by force with that many `moves` more, and the line that shows it
/// or the defence.
fn forces_win<G: Searchable>(
    context: &mut Context<G>,
    side: Side,
    moves: u32,
) -> Result<(bool, ReversedMoves), Halt> {
    let attacks = context.position().turn() == side;
    if context.position().ending().is_some() || (attacks && moves == 0) {
        return Ok((has_won(context.position(), side), ReversedMoves::new()));
    }
    let children = context.expand(None)?;
    let mut found = (!attacks, ReversedMoves::new());
    for at in children.clone() {
        let child = context.children[at];
        let (wins, mut line) =
            context.visit(child.position, |context| forces_win(context, side, moves - u32::from(attacks)))?;
        line.push(child.mv.into());
        if wins == attacks {
            found = (wins, line);
            break;
        }
        if wins && line.len() > found.1.len() {
            found.1 = line;
        }
    }
    context.children.truncate(children.start);
    Ok(found)
}

/// The expert's lines, with the solver's values where it finds them all.
fn values<G: Searchable>(context: &Context<G>) -> Result<Vec<Finding>, Halt> {
    let (game, past, limits) = (context.game, &context.path[..], context.limits);
    let wanted = Wanted { each: true, line: false };
    let solution = solve_within(game, past, wanted, GOAL_WORK / 4, limits).map_err(Halt::failed)?;
    let proved: Option<Vec<_>> = solution.moves.iter().map(|(_, bounds)| bounds.exact()).collect();
    let work = if proved.is_some() { GOAL_WORK / 20 } else { GOAL_WORK / 2 };
    let mut analysis =
        analyse_within(game, &mut Path::new(game, past), Level::Expert, work, Seed::default(), limits)
            .map_err(Halt::failed)?;
    limits.check()?;
    analysis.moves.sort_by_key(|rated| rated.mv);
    let findings = analysis.moves.iter().enumerate().map(|(index, rated)| {
        let value = proved.as_ref().map_or(rated.value, |proved| Value::Proved(proved[index]));
        Finding { mv: rated.mv, meets: false, figure: Figure::Value(value), reply: rated.line[1..].to_vec() }
    });
    Ok(findings.collect())
}
