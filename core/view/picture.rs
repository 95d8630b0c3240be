//! A board with what is pointed out on it, and its drawing for a terminal.

use super::family::shown;
use super::{Ink, Style, status};
use crate::games::grid::{Size, Square};
use crate::games::sowing::Pit;
use crate::games::{Board, Move, Place};
use crate::play::{Match, Turn};
use crate::text::{Message, Result};

#[derive(Clone, Debug)]
pub struct Picture {
    pub board: Board,
    pub last: Option<Move>,
    /// The moves to show as legal; left empty where that would give an answer away.
    pub legal: Vec<Move>,
    pub marks: Vec<Place>,
}

impl Picture {
    /// Whether a legal move sows this pit, one way or the other.
    pub fn can_sow(&self, pit: Pit) -> bool {
        self.legal.iter().any(|mv| mv.pit() == Some(pit))
    }

    /// Whether the last move sowed it.
    pub fn has_sown(&self, pit: Pit) -> bool {
        self.last.and_then(Move::pit) == Some(pit)
    }

    pub fn bare(board: Board) -> Picture {
        Picture { board, last: None, legal: Vec::new(), marks: Vec::new() }
    }

    pub fn of(game: &Match) -> Result<Picture> {
        Ok(Picture {
            last: game.history().last().copied(),
            legal: game.moves()?,
            ..Picture::bare(game.board())
        })
    }

    /// The same, or only the board if a hook fails to say which moves are legal.
    pub fn of_or_bare(game: &Match) -> Picture {
        Picture::of(game).unwrap_or_else(|_| Picture::bare(game.board()))
    }

    /// What a move leaves, with no legal move shown.
    pub fn after(turn: &Turn) -> Picture {
        Picture { last: Some(turn.mv), ..Picture::bare(turn.after.clone()) }
    }

    /// What binds the next move, beyond what the board shows.
    pub fn constraint(&self) -> Vec<Message> {
        shown(&self.board).constraint()
    }

    /// The board alone.
    pub fn draw_board(&self, style: &Style) -> String {
        shown(&self.board).draw(self, style).0
    }

    /// The board, its legend, and the constraint in force.
    pub fn draw(&self, style: &Style) -> String {
        let (board, constraint) = (self.draw_with_legend(style), style.say_all(self.constraint()));
        if constraint.is_empty() { board } else { format!("{board}\n{constraint}") }
    }

    pub(super) fn draw_with_legend(&self, style: &Style) -> String {
        let (board, legend) = shown(&self.board).draw(self, style);
        // A legend's entry is never cut in two.
        let entries = legend.into_iter().map(|entry| style.words(entry).replace(' ', "\u{a0}"));
        let legend = style.wrap(&entries.collect::<Vec<_>>().join("   "), "", "").replace('\u{a0}', " ");
        if legend.is_empty() { board } else { format!("{board}\n{}", style.paint(Ink::Faint, &legend)) }
    }
}

/// A game's board, with its score and whose turn it is.
pub fn draw(game: &Match, style: &Style) -> Result<String> {
    Ok(format!("{}\n{}", Picture::of(game)?.draw(style), style.say_all(status(game)?)))
}

/// The line of column letters above a grid whose cells are `pitch` wide and start after `margin`.
pub(super) fn column_letters(size: Size, margin: usize, pitch: usize) -> String {
    let letters: String = (0..size.columns)
        .map(|column| format!(" {:<1$}", Square::column_letter(column), pitch - 1))
        .collect();
    format!("{}{}", " ".repeat(margin), letters.trim_end())
}
