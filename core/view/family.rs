//! The one place in `view` that asks which family a game belongs to.

use super::{Picture, Style, kulami, samourai, sowing};
use crate::games::grid::Square;
use crate::games::{Board, Ending, Event};
use crate::play::{Match, Turn};
use crate::text::{Message, Result};

/// How a family's positions and moves are shown. Implemented for an engine with a position.
pub(super) trait Shown {
    /// The board, and the lines that explain its signs.
    fn draw(&self, picture: &Picture, style: &Style) -> (String, Vec<Message>);

    /// What happened when a move was played from here, the ending aside.
    fn narrate(&self, turn: &Turn) -> Vec<Message>;

    /// The same in a few words each, for a table.
    fn summary(&self, turn: &Turn) -> Vec<Message>;

    /// Why the game ended in this position. `events` are those of the last move.
    fn ending(&self, ending: Ending, events: &[Event]) -> Vec<Message>;

    /// What binds the next move, beyond what the board shows.
    fn constraint(&self) -> Vec<Message> {
        Vec::new()
    }

    /// The move in small steps, each with the board that it leaves; nothing if it has only one.
    fn steps(&self, _turn: &Turn) -> Vec<(Message, Picture)> {
        Vec::new()
    }

    /// How the keys arrive at the score, where that is not plain to see.
    fn score_sheet(&self, _style: &Style) -> Option<String> {
        None
    }

    /// The same in sentences, for a board that shows the rest.
    fn score_story(&self) -> Vec<Message> {
        Vec::new()
    }

    /// Why the piece on that square cannot move, if it is the mover's.
    fn hindrance(&self, _square: Square) -> Option<Message> {
        None
    }
}

pub(super) fn shown(board: &Board) -> Box<dyn Shown + '_> {
    match board {
        Board::Sowing(game, position) => Box::new(sowing::View { game, position }),
        Board::Kulami(game, position) => Box::new(kulami::View { game, position }),
        Board::Samourai(game, position) => Box::new(samourai::View { game, position }),
    }
}

/// A move seed by seed: what happens at each step, and the board then.
pub fn narrate_slowly(turn: &Turn) -> Vec<(Message, Picture)> {
    shown(&turn.before).steps(turn)
}

/// How the keys arrive at the score, in a family where the board does not show it.
pub fn score_details(game: &Match, style: &Style) -> Option<String> {
    shown(&game.board()).score_sheet(style)
}

/// How the score comes about, then the score; nothing in a family that has none.
pub fn score_story(game: &Match) -> Result<Vec<Message>> {
    let (board, Some(score)) = (game.board(), game.score()?) else { return Ok(Vec::new()) };
    Ok([shown(&board).score_story(), super::story::score(&board, Some(score))].concat())
}

/// Why the piece on that square cannot move, if it is the mover's.
pub fn hindrance(board: &Board, square: Square) -> Option<Message> {
    shown(board).hindrance(square)
}

/// The score, explained.
pub fn score_sheet(game: &Match, style: &Style) -> Result<String> {
    let board = game.board();
    let total = style.say_all(super::story::score(&board, game.score()?));
    Ok(score_details(game, style).into_iter().chain([total]).collect::<Vec<_>>().join("\n"))
}
