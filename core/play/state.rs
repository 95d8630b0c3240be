//! A game's state as `--json`, scripts and variant tests see it.

use serde::Serialize;

use super::Match;
use crate::games::Score;
use crate::text::Result;

/// Where a game stands. It is the same in any language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct State {
    /// The position, in its family's notation.
    pub position: String,
    /// `south`, `north`, `red` or `black`; `None` when the game is over.
    pub turn: Option<&'static str>,
    /// The legal moves.
    pub moves: Vec<String>,
    /// South's or Red's score, then the other's; `None` in Samouraï.
    pub score: Option<Score>,
    /// A side or `draw`, when the game is over.
    pub winner: Option<&'static str>,
    /// The name of the rule that ended the game.
    pub end: Option<&'static str>,
}

impl State {
    pub(crate) const FIELDS: [&'static str; 6] = ["position", "turn", "moves", "score", "winner", "end"];
}

impl Match {
    pub fn state(&self) -> Result<State> {
        Ok(State {
            position: self.board().to_string(),
            turn: self.turn_name(),
            moves: self.moves()?.iter().map(ToString::to_string).collect(),
            score: self.score()?,
            winner: self.winner_name(),
            end: self.end_name(),
        })
    }

    pub fn turn_name(&self) -> Option<&'static str> {
        let board = self.board();
        board.ending().is_none().then(|| board.kind().side_name(board.turn()))
    }

    pub fn winner_name(&self) -> Option<&'static str> {
        let board = self.board();
        board.ending().map(|ending| board.kind().outcome_name(ending.outcome))
    }

    pub fn end_name(&self) -> Option<&'static str> {
        self.board().ending().map(|ending| ending.end.name())
    }
}
