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
        let board = self.board();
        let (kind, ending) = (board.kind(), board.ending());
        Ok(State {
            position: board.to_string(),
            turn: ending.is_none().then(|| kind.side_name(board.turn())),
            moves: self.moves()?.iter().map(ToString::to_string).collect(),
            score: self.score()?,
            winner: ending.map(|ending| kind.outcome_name(ending.outcome)),
            end: ending.map(|ending| ending.end.name()),
        })
    }
}
