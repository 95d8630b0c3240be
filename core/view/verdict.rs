//! The answer to "why?": why a move is refused, or what it would do.

use super::narrate;
use crate::games::{Move, Reason, Written};
use crate::play::Match;
use crate::text::{Lang, Message, Result, msg};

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

/// Judges a move after playing those that come before it.
pub fn judge_after(game: &Match, earlier: Vec<Written>, judged: Written) -> Result<Verdict> {
    let mut game = game.clone();
    for written in earlier {
        let mv = game.resolve(written);
        game.play(mv)?;
    }
    judge(&game, game.resolve(judged))
}
