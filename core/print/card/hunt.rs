//! Finds the plainest example of each topic: in random games first, then in random set-ups for the rare rules.

use rand::seq::IndexedRandom;

use super::setups::setup;
use super::topics::{Sought, topics};
use crate::games::grid::Square;
use crate::games::{Board, Dice, Move, Seed, Side, samourai};
use crate::play::{Match, Turn};
use crate::search::{Limits, Stop};
use crate::text::Result;
use crate::view::Subject;

/// The positions looked at in random games, and the longest of those games.
const PLAYED: usize = 1500;
const LONGEST_GAME: usize = 150;

/// The most set-ups tried, and how many are enough to choose from once every rule has turned up.
const SETUPS: usize = 4000;
const FEWEST_SETUPS: usize = 1000;

pub struct Find {
    pub subject: Subject,
    pub sought: Sought,
    /// Before the move.
    pub game: Match,
    pub mv: Move,
}

struct Quarry {
    subject: Subject,
    sought: Sought,
    /// The plainest example so far, and its clutter.
    best: Option<(usize, Match, Move)>,
}

/// At most one example for each of `subjects`, the most useful first. The same game gives the same ones,
/// unless a limit stops the hunt.
pub fn hunt(start: &Match, subjects: &[Subject], limits: &Limits) -> Result<(Vec<Find>, Option<Stop>)> {
    let wanted = topics(start.kind(), subjects).into_iter().filter(|(subject, _)| subjects.contains(subject));
    let mut quarries: Vec<Quarry> =
        wanted.map(|(subject, sought)| Quarry { subject, sought, best: None }).collect();
    let dice = &mut Seed::default().dice();

    let _enforced = limits.enforce();
    let mut game = start.clone();
    for _ in (0..PLAYED).take_while(|_| limits.check().is_ok()) {
        match look(&game, &mut quarries).and_then(|()| play_at_random(&mut game, dice)) {
            Ok(true) if game.history().len() <= LONGEST_GAME => {}
            Err(problem) if limits.check().is_ok() => return Err(problem),
            _ => game = start.clone(),
        }
    }
    let (found, mut rare): (Vec<_>, Vec<_>) = quarries.into_iter().partition(|quarry| quarry.best.is_some());
    rare.retain(|quarry| found.iter().all(|other| other.subject != quarry.subject));
    for tried in (0..SETUPS).take_while(|_| limits.check().is_ok()) {
        if rare.iter().all(|quarry| quarry.best.is_some() && tried >= FEWEST_SETUPS) {
            break;
        }
        // No game may lead to a set-up, so a hook that fails on one is not at fault.
        let _ = setup(start, dice).map(|game| look(&game, &mut rare));
    }
    let stop = limits.check().err();
    if let Some(stop @ Stop::Interrupted) = stop {
        return Err(stop.into());
    }

    let mut finds: Vec<Find> = Vec::new();
    for Quarry { subject, sought, best } in found.into_iter().chain(rare) {
        let best = best.filter(|_| finds.iter().all(|find| find.subject != subject));
        finds.extend(best.map(|(_, game, mv)| Find { subject, sought, game, mv }));
    }
    let order = topics(start.kind(), subjects);
    finds.sort_by_key(|find| order.iter().position(|(subject, _)| *subject == find.subject));
    Ok((finds, stop))
}

/// Whether there was a move to play.
pub fn play_at_random(game: &mut Match, dice: &mut Dice) -> Result<bool> {
    let Some(&mv) = game.moves()?.choose(dice) else { return Ok(false) };
    Ok(game.try_play(mv)?.is_ok())
}

fn look(game: &Match, quarries: &mut [Quarry]) -> Result<()> {
    let (board, turns) = (game.board(), game.options()?);
    let mut refusals = Vec::new();
    for mv in tempting(&board).into_iter().filter(|&mv| turns.iter().all(|turn| turn.mv != mv)) {
        refusals.extend(game.refusal(mv)?.map(|refusal| (mv, refusal)));
    }
    for quarry in quarries {
        let sought = quarry.sought;
        let played = turns.iter().filter(|turn| match sought {
            Sought::Move(test) => test(turn),
            Sought::IfThen(rule) => turn.if_then.contains(&rule),
            Sought::Count(test) => turn.after.ending().is_some() && test(&turn.after),
            Sought::Refusal(_) | Sought::Forbidden(_) => false,
        });
        let refused = refusals.iter().filter(|(mv, why)| sought.is_refusal(*mv, why));
        let examples = played
            .map(|turn| (move_clutter(turn), turn.mv))
            .chain(refused.map(|&(mv, _)| (refusal_clutter(mv, &turns), mv)));
        if let Some((clutter, mv)) = examples.min() {
            let clutter = clutter + board_clutter(game);
            if quarry.best.as_ref().is_none_or(|(least, ..)| clutter < *least) {
                quarry.best = Some((clutter, game.clone(), mv));
            }
        }
    }
    Ok(())
}

/// The moves that a beginner might try, legal or not.
fn tempting(board: &Board) -> Vec<Move> {
    match board {
        Board::Sowing(game, position) => {
            game.moves_of(game.row(position.turn)).iter().map(Move::from).collect()
        }
        Board::Kulami(game, _) => game.paving().holes().iter().map(Move::Hole).collect(),
        Board::Samourai(game, position) => {
            let is_straight = |from: Square, to: Square| {
                let (across, down) = (from.column().abs_diff(to.column()), from.row().abs_diff(to.row()));
                across.max(down) > 1 && (across == 0 || down == 0 || across == down)
            };
            let from = |from| {
                let targets = game.ground().squares().iter().filter(move |&to| is_straight(from, to));
                targets.map(move |to| samourai::Move::Go { from, to }.into())
            };
            position.samurai[position.turn].iter().flat_map(from).collect()
        }
    }
}

/// What distracts from a rule. The reader is the first player, and few pieces are easier to read.
fn board_clutter(game: &Match) -> usize {
    let crowding = match game.board() {
        Board::Sowing(_, position) => {
            // A claimed or a closed pit is a rule of its own, which the reader may not have met yet.
            let out_of_play = 20 * usize::from((position.claimed | position.closed_pits()).len());
            out_of_play
                + position.rows.as_flattened().iter().map(|&seeds| usize::from(seeds / 6)).sum::<usize>()
        }
        // The second move is the first that has to follow another.
        _ => game.history().len().abs_diff(2),
    };
    crowding + if game.board().turn() == Side::First { 0 } else { 4 }
}

fn move_clutter(turn: &Turn) -> usize {
    turn.events.len()
        + 3 * usize::from(turn.captured() > 0)
        + if turn.after.ending().is_some() { 10 } else { 0 }
}

/// A refusal is plainest when it is short, and beside a few moves that are allowed to the same piece.
fn refusal_clutter(refused: Move, allowed: &[Turn]) -> usize {
    let origin = |mv: Move| mv.journey().map(|(from, _)| from);
    let length = refused.journey().map_or(0, |(from, to)| usize::from(samourai::distance(from, to)));
    length
        + match allowed.iter().filter(|turn| origin(turn.mv) == origin(refused)).count() {
            0 => 50,
            others => others.abs_diff(3).min(3),
        }
}
