//! The answer to "why?": why a move is refused, or what it would do.

use std::mem::discriminant;

use super::{narrate, side};
use crate::games::{Move, Reason, Refusal, Written, kulami, sowing};
use crate::play::Match;
use crate::text::{Arg, Lang, Message, Result, msg};

pub struct Verdict {
    pub mv: Move,
    /// `None` for a legal move.
    pub reason: Option<Reason>,
    /// The refusal, or what the move would do.
    pub sentences: Vec<Message>,
}

impl Verdict {
    pub fn text(&self, lang: Lang) -> String {
        // A hook's reason is its author's, and may lack a full stop.
        let separator = if self.reason == Some(Reason::Forbid) { "\n" } else { " " };
        self.sentences.iter().map(|sentence| sentence.words(lang)).collect::<Vec<_>>().join(separator)
    }

    pub fn json(&self, lang: Lang) -> serde_json::Value {
        serde_json::json!({"legal": self.reason.is_none(), "rule": self.reason.map(Reason::name), "text": self.text(lang)})
    }
}

pub fn judge(game: &Match, mv: Move) -> Result<Verdict> {
    Ok(match game.clone().try_play(mv)? {
        Ok(turn) => {
            Verdict { mv, reason: None, sentences: [vec![msg!("why-legal", mv)], narrate(&turn)].concat() }
        }
        Err(refusal) => {
            let sentences = game.explain(mv, &refusal)?;
            Verdict { mv, reason: Some(refusal.reason()), sentences }
        }
    })
}

/// Why those of `moves` that are not legal are refused. Moves that are refused for the same reason share a sentence.
pub fn refusals(game: &Match, moves: &[Move]) -> Result<Vec<Message>> {
    let mut groups: Vec<(Refusal, Vec<Move>)> = Vec::new();
    for &mv in moves {
        let Some(refusal) = game.refusal(mv)? else { continue };
        let is_alike = |other: &Refusal| match (other, &refusal) {
            (Refusal::Sowing(one), Refusal::Sowing(two)) => discriminant(one) == discriminant(two),
            (one, two) => one == two,
        };
        match groups.iter_mut().find(|(other, _)| is_alike(other)) {
            Some((_, alike)) => alike.push(mv),
            None => groups.push((refusal, vec![mv])),
        }
    }
    let mut sentences = Vec::new();
    for (refusal, moves) in groups {
        let shared = shared_refusal(game, &refusal, &moves).filter(|_| moves.len() > 1);
        for &mv in moves.iter().filter(|_| shared.is_none()) {
            sentences.extend(game.explain(mv, &refusal)?.into_iter().next());
        }
        sentences.extend(shared);
    }
    Ok(sentences)
}

/// One sentence for several moves; `None` where each move needs its own numbers.
fn shared_refusal(game: &Match, refusal: &Refusal, moves: &[Move]) -> Option<Message> {
    let (moves, other) = (Arg::all(moves.iter().copied()), side(game.kind(), !game.board().turn()));
    Some(match *refusal {
        Refusal::Forbid(ref reason) => msg!("refusal-forbid", mv = moves, reason),
        Refusal::Sowing(sowing::Refusal::WrongSide) => msg!("refusals-wrong-side", moves, other),
        Refusal::Sowing(sowing::Refusal::ClosedPit) => msg!("refusals-closed-pit", moves),
        Refusal::Sowing(sowing::Refusal::Single) => msg!("refusals-single", moves),
        Refusal::Sowing(sowing::Refusal::EmptyPit) => msg!("refusals-empty-pit", moves),
        Refusal::Sowing(sowing::Refusal::DoesNotFeed) => msg!("refusals-does-not-feed", moves, other),
        Refusal::Sowing(sowing::Refusal::GrandSlam) => msg!("refusals-grand-slam", moves, other),
        Refusal::Sowing(sowing::Refusal::NotFullest { best }) => {
            msg!("refusals-not-fullest", moves, other, best)
        }
        Refusal::Sowing(sowing::Refusal::NotMost { best, .. }) => {
            msg!("refusals-not-most", moves, other, best)
        }
        Refusal::Kulami(kulami::Refusal::Line { last }) => msg!("refusals-out-of-line", moves, last),
        Refusal::Kulami(kulami::Refusal::Closed { by, .. }) => msg!("refusals-closed-tile", moves, by),
        Refusal::Kulami(kulami::Refusal::Occupied(_)) => msg!("refusals-hole-taken", moves),
        _ => return None,
    })
}

/// Judges a move after playing those that come before it.
pub fn judge_after(game: &Match, earlier: Vec<Written>, judged: Written) -> Result<Verdict> {
    let mut game = game.clone();
    for written in earlier {
        let mv = game.resolve(written);
        game.play(mv)?;
    }
    judge(&game, game.resolve(judged))
}
