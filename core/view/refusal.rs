//! Refusals in words, and playing moves so that a refusal is an error that explains itself.

use super::family::shown;
use super::narrate;
use crate::games::{Move, Reason, Refusal, Written};
use crate::play::{Match, Turn};
use crate::text::{Arg, Lang, Message, Problem, Result, Severity, msg};

/// The answer to "why?".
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
    Ok(match game.clone().play(mv)? {
        Ok(turn) => {
            Verdict { mv, reason: None, sentences: [vec![msg!("why-legal", mv)], narrate(&turn)].concat() }
        }
        Err(refusal) => {
            let sentences = [explain(game, mv, &refusal)].into_iter().chain(alternatives(game)?).collect();
            Verdict { mv, reason: Some(refusal.reason()), sentences }
        }
    })
}

/// Judges a move after playing those that come before it.
pub fn judge_after(game: &Match, earlier: Vec<Written>, judged: Written) -> Result<Verdict> {
    let mut game = game.clone();
    for written in earlier {
        let mv = game.resolve(written);
        play(&mut game, mv)?;
    }
    judge(&game, game.resolve(judged))
}

/// Plays a move. A refusal is an error of severity [`Severity::Refused`].
pub fn play(game: &mut Match, mv: Move) -> Result<Turn> {
    game.play(mv)?.or_else(|refusal| {
        let refused = Problem::new(Severity::Refused, explain(game, mv, &refusal));
        Err(alternatives(game)?.into_iter().fold(refused, Problem::note))
    })
}

/// Plays a typed list of moves: all of them, or none.
pub fn play_all(game: &mut Match, moves: &str) -> Result<Vec<Turn>> {
    let (list, start) = (game.read_moves(moves)?, game.history().len());
    let turns: Result<Vec<Turn>> = list.iter().map(|&written| play(game, game.resolve(written))).collect();
    turns.map_err(|problem| {
        let number = game.history().len() - start + 1;
        *game = game.rewound(start);
        if number > 1 { problem.note(msg!("refused-in-list", number)) } else { problem }
    })
}

fn explain(game: &Match, mv: Move, refusal: &Refusal) -> Message {
    let own = shown(&game.board()).refusal(mv, refusal);
    match refusal {
        Refusal::Forbid(reason) => msg!("refusal-forbid", mv, reason),
        _ => own.unwrap_or_else(|| msg!("refusal-game-over", mv)),
    }
}

/// The legal moves, when they are few enough to read.
fn alternatives(game: &Match) -> Result<Option<Message>> {
    const MOST: usize = 14;
    let moves = game.moves()?;
    Ok((1..=MOST)
        .contains(&moves.len())
        .then(|| msg!("legal-moves", count = moves.len(), moves = Arg::all(moves))))
}
