//! Random games that must keep the invariants and end. A failure is shrunk to a short game.

use rand::seq::IndexedRandom;

use super::Failure;
use crate::games::{Move, Seed};
use crate::play::Match;
use crate::search::{LONGEST_GAME, Limits};
use crate::text::{Problem, Result, Severity, msg};

/// Games are played until either number is reached. The count is of work, so a check always says the same.
const GAMES: u64 = 300;
const MOVES: usize = 12_000;

/// The work allowed for shrinking, in moves played.
const SHRINK_MOVES: usize = 20_000;

/// The number of games played, and the failure if there was one.
pub(super) fn run(start: &Match, limits: &Limits) -> Result<(u64, Option<Failure>)> {
    let mut played = 0;
    for number in 0..GAMES {
        if played >= MOVES {
            return Ok((number, None));
        }
        let (mut game, mut dice) = (start.clone(), Seed(number).dice());
        let mut moves = Vec::new();
        let problem = loop {
            limits.check()?;
            match inspect(&game, start).map(|legal| legal.choose(&mut dice).copied()) {
                Ok(Some(_)) if moves.len() == LONGEST_GAME => {
                    let problem =
                        Problem::new(Severity::Refused, msg!("random-check-endless", limit = LONGEST_GAME));
                    return Ok((number + 1, Some(Failure { problem, game: Some(game) })));
                }
                Ok(Some(mv)) => moves.push(mv),
                Ok(None) => break None,
                Err(problem) => break Some(problem),
            }
            if let Some(Err(problem)) = moves.last().map(|&mv| advance(&mut game, mv)) {
                break Some(problem);
            }
        };
        if let Some(problem) = problem {
            // A hook that was stopped is not at fault.
            limits.check()?;
            return Ok((number + 1, Some(shrink(start, Fault { moves, problem, game }, limits))));
        }
        played += moves.len() + 1;
    }
    Ok((GAMES, None))
}

/// Checks a position, and returns its moves.
fn inspect(game: &Match, start: &Match) -> Result<Vec<Move>> {
    let (board, moves) = (game.board(), game.moves()?);
    game.score()?;
    let text = board.to_string();
    let broken = if board.stock() != start.board().stock() {
        "stock"
    } else if moves.is_empty() != game.is_over() {
        "moves"
    } else if game.history().len().is_multiple_of(8) && board.read(&text)?.to_string() != text {
        "notation"
    } else {
        return Ok(moves);
    };
    Err(msg!("random-check-invariant", broken).into())
}

fn advance(game: &mut Match, mv: Move) -> Result<()> {
    game.try_play(mv)?.map(drop).map_err(|_| msg!("random-check-invariant", broken = "moves").into())
}

/// Moves after which, or on the last of which, something goes wrong.
struct Fault {
    moves: Vec<Move>,
    problem: Problem,
    game: Match,
}

/// Replays those of `moves` that are legal when their turn comes, up to the first fault.
fn replay(start: &Match, moves: impl Iterator<Item = Move>) -> Option<Fault> {
    let (mut game, mut played) = (start.clone(), Vec::new());
    let play = || {
        let mut legal = inspect(&game, start)?;
        for mv in moves {
            // Leaving moves out changes whose turn it is, so a pit stands for the mover's pit of that rank.
            let mv = game.read_move(&mv.to_string())?;
            if legal.contains(&mv) {
                played.push(mv);
                advance(&mut game, mv)?;
                legal = inspect(&game, start)?;
            }
        }
        Ok(())
    };
    let outcome: Result<()> = play();
    outcome.err().map(|problem| Fault { moves: played, problem, game })
}

/// Tries other random games cut to the length of the best so far, then leaves out ever smaller runs of moves.
fn shrink(start: &Match, mut fault: Fault, limits: &Limits) -> Failure {
    // Running into a limit is slow, and must be reported quickly.
    let mut work = if fault.problem.severity() == Severity::Limit { 0 } else { SHRINK_MOVES };
    let mut attempt = |fault: &mut Fault, moves: Vec<Move>| {
        work = work.saturating_sub(moves.len() + 1);
        let go_on = work > 0 && limits.check().is_ok();
        if let Some(shorter) = go_on.then(|| replay(start, moves.into_iter())).flatten()
            && shorter.moves.len() < fault.moves.len()
        {
            *fault = shorter;
        }
        go_on
    };
    for number in GAMES..2 * GAMES {
        let (mut game, mut dice) = (start.clone(), Seed(number).dice());
        let next = || game.moves().ok()?.choose(&mut dice).copied().inspect(|&mv| drop(game.try_play(mv)));
        let moves: Vec<Move> = std::iter::from_fn(next)
            .take(fault.moves.len().saturating_sub(1).min(SHRINK_MOVES / GAMES as usize / 2))
            .collect();
        if !attempt(&mut fault, moves) {
            break;
        }
    }
    for run in [16, 8, 4, 2, 1, 2, 1] {
        for from in (0..fault.moves.len()).rev() {
            if let Some(rest) = fault.moves.get(from + run..) {
                let moves = [&fault.moves[..from], rest].concat();
                attempt(&mut fault, moves);
            }
        }
    }
    let moves = fault.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    let problem = fault.problem.with_severity(Severity::Refused).note(msg!(
        "random-check-game",
        count = fault.moves.len(),
        moves
    ));
    Failure { problem, game: Some(fault.game) }
}
