//! Narration: a move's events in sentences, and where the game stands.

use super::family::shown;
use super::side;
use crate::games::{Board, End, Event, Hook, Kind, Outcome, Score, Side};
use crate::play::if_then::Effect;
use crate::play::{Match, Turn};
use crate::text::{Arg, Message, Result, msg};

/// "South wins", or "draw".
pub fn outcome(kind: Kind, outcome: Outcome) -> Message {
    match outcome {
        Outcome::Win(winner) => msg!("outcome-win", side = side(kind, winner)),
        Outcome::Draw => msg!("outcome-draw"),
    }
}

/// What a move did, and by which rules.
pub fn narrate(turn: &Turn) -> Vec<Message> {
    [with_if_then(shown(&turn.before).narrate(turn), turn), ending(&turn.after, &turn.events)].concat()
}

/// Quotes each if-then rule that acted, just before what it did.
fn with_if_then(sentences: Vec<Message>, turn: &Turn) -> Vec<Message> {
    let quoted = |hook: Hook| -> Vec<Message> {
        let rules = turn.if_then.iter().filter(|rule| rule.effect.hook() == hook);
        rules.map(|rule| msg!("if-then-told", rule = rule.sentence())).collect()
    };
    let captures = turn.if_then.iter().any(|rule| rule.effect == Effect::Capture);
    let told = |sentence: Message| match sentence {
        _ if sentence.is("sow-scripted") && !quoted(Hook::Sow).is_empty() => quoted(Hook::Sow),
        _ if sentence.is("sow-again") => [quoted(Hook::Again), vec![sentence]].concat(),
        _ if sentence.is("sow-miss") && captures => Vec::new(),
        _ => vec![sentence],
    };
    sentences.into_iter().flat_map(told).collect()
}

/// What a move does, in a few words.
pub fn summary(turn: &Turn) -> Message {
    let end = turn.after.ending().map(|ending| {
        let winner = if let Outcome::Win(winner) = ending.outcome { winner } else { turn.mover() };
        msg!("gist-outcome", drawn = ending.outcome == Outcome::Draw, side = side(turn.after.kind(), winner))
    });
    Message::verbatim(Arg::all(shown(&turn.before).summary(turn).into_iter().chain(end)))
}

fn ending(board: &Board, events: &[Event]) -> Vec<Message> {
    let Some(ending) = board.ending() else { return Vec::new() };
    let scripted = (ending.end == End::Finish).then(|| msg!("end-finish"));
    scripted.into_iter().chain(shown(board).ending(ending, events)).collect()
}

/// The score, and whose turn it is or who has won.
pub fn status(game: &Match) -> Result<Vec<Message>> {
    let board = game.board();
    let kind = board.kind();
    // The ending of a game that was played has been narrated; that of a position that was read has not.
    let mut lines = if game.history().is_empty() { ending(&board, &[]) } else { Vec::new() };
    let now = match board.ending() {
        Some(ending) => msg!("status-over", outcome = outcome(kind, ending.outcome)),
        None => msg!("status-turn", side = side(kind, board.turn())),
    };
    let mut scores = game.score()?.map(|points| score(&board, Some(points))).unwrap_or_default();
    let last = match scores.pop() {
        Some(score) => msg!("status", score, now),
        None => now,
    };
    lines.extend(scores.into_iter().chain([last]));
    Ok(lines)
}

/// The two scores, and what a `bonus` hook adds to them.
pub fn score(board: &Board, score: Option<Score>) -> Vec<Message> {
    let kind = board.kind();
    let Some((score, by_keys)) = score.zip(board.score()) else { return vec![msg!("score-none")] };
    let bonus = |who: Side| msg!("score-bonus", side = side(kind, who), points = score[who] - by_keys[who]);
    let [first, second] = Side::BOTH.map(|who| side(kind, who));
    let total = msg!("score", first, second, first_score = score[0], second_score = score[1]);
    Side::BOTH.into_iter().filter(|&who| score[who] != by_keys[who]).map(bonus).chain([total]).collect()
}
