//! A hint: the best rated move, and a reason that can be seen on the board.

use super::names;
use crate::games::sowing::{self, Again};
use crate::games::{Board, Event, Kind, Outcome, Side};
use crate::play::{Match, Turn};
use crate::search::{Analysis, Rated};
use crate::text::{Message, Result, msg};
use crate::view::{side, summary};

/// How many moves ahead a child can follow.
const HORIZON: usize = 5;

/// The worse moves that are searched for a warning, so that a hint stays instant when there are dozens.
const MOST_WARNED_OF: usize = 8;

/// What the move does, then what it prepares, what it protects, and what is proved of it.
pub fn hint(game: &Match, analysis: &Analysis) -> Result<Vec<Message>> {
    let Some((best, others)) = analysis.moves.split_first() else { return Ok(vec![msg!("moves-none")]) };
    let turns = expected_turns(game, best)?;
    let Some(first) = turns.first() else { return Ok(Vec::new()) };
    let mut sentences = vec![msg!("hint", mv = best.mv, effect = summary(first))];
    if others.is_empty() {
        sentences.push(msg!("hint-only-move"));
        return Ok(sentences);
    }
    let mover = first.mover();
    let other = side(game.kind(), !mover);
    // In misère a capture is neither something to prepare nor a threat.
    let prizes_seeds = !matches!(game.board(), Board::Sowing(sowing, _) if sowing.rules().misere);
    if prizes_seeds {
        sentences.extend(preparation(&turns, best));
        sentences.extend(warning(game, &turns, others)?);
    }
    if first.after.ending().is_some() {
        return Ok(sentences);
    }
    if prizes_seeds && first.after.turn() != mover && (game.kind() != Kind::Sowing || sentences.len() == 1) {
        sentences.push(replies(game, first)?);
    }
    sentences.extend(best.value.proved().map(|proved| match proved.outcome {
        Outcome::Win(winner) if winner == mover => msg!("hint-wins"),
        Outcome::Win(_) => msg!("hint-lost", other),
        Outcome::Draw => msg!("hint-draws"),
    }));
    Ok(sentences)
}

fn expected_turns(game: &Match, rated: &Rated) -> Result<Vec<Turn>> {
    game.turns(&rated.line[..rated.line.len().min(HORIZON)])
}

/// The mover's next capture in the expected line, or failing that its next extra turn.
fn preparation(turns: &[Turn], best: &Rated) -> Option<Message> {
    let later = || turns.iter().enumerate().skip(1).filter(|(_, turn)| turn.mover() == turns[0].mover());
    let ends_in_store =
        |turn: &Turn| turn.events.contains(&Event::Sowing(sowing::Event::Again(Again::Store)));
    let capture = later().find(|(_, turn)| turn.captured() > 0);
    let (at, turn) = capture.or_else(|| later().find(|(_, turn)| ends_in_store(turn)))?;
    let between = names(&best.line[1..at]).join(" ");
    Some(msg!("hint-prepares", count = at - 1, between, mv = turn.mv, seeds = turn.captured()))
}

/// A worse move, and the reply to it that the best move avoids.
fn warning(game: &Match, best: &[Turn], others: &[Rated]) -> Result<Option<Message>> {
    let mover = game.board().turn();
    let accepted = first_reply(best, mover).map_or(0, harm);
    for rated in others.iter().rev().take(MOST_WARNED_OF) {
        let line = expected_turns(game, rated)?;
        if let Some(reply) = first_reply(&line, mover).filter(|reply| harm(reply) > accepted) {
            let other = side(game.kind(), !mover);
            return Ok(Some(msg!(
                "hint-avoids",
                mv = rated.mv,
                other,
                reply = reply.mv,
                effect = summary(reply)
            )));
        }
    }
    Ok(None)
}

/// What the move leaves the opponent: the most seeds that one reply captures, or in other games how many replies.
fn replies(game: &Match, turn: &Turn) -> Result<Message> {
    let mut after = game.clone();
    after.play(turn.mv)?;
    let (other, replies) = (side(game.kind(), !turn.mover()), after.options()?);
    Ok(match game.kind() {
        Kind::Sowing => {
            msg!("hint-protects", other, seeds = replies.iter().map(Turn::captured).max().unwrap_or(0))
        }
        Kind::Kulami | Kind::Samourai => msg!("hint-replies", other, count = replies.len()),
    })
}

fn first_reply(turns: &[Turn], mover: Side) -> Option<&Turn> {
    turns.iter().find(|turn| turn.mover() != mover)
}

/// What a move takes; a win counts for more than any capture.
fn harm(turn: &Turn) -> u32 {
    let wins = turn.after.ending().is_some_and(|ending| ending.outcome == Outcome::Win(turn.mover()));
    if wins { u32::MAX } else { turn.captured() }
}
