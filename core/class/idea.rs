//! What a question is about, told from the question itself, so that it is known for any lesson.

use serde::{Deserialize, Serialize};

use crate::games::sowing::Event;
use crate::games::{Board, Kind};
use crate::lesson::{Expected, Question};
use crate::play::Turn;
use crate::search::{Goal, Theme};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Idea {
    Landing,
    Harvest,
    Safest,
    Feeding,
    Nda,
    ExtraTurn,
    ClosedTiles,
    FirstSquare,
    Win,
    /// Which pits may be played, when nobody has to be fed.
    LegalMoves,
    Counting,
    /// Only its author knows what a choice, or a goal in Rhai on a grid, is about.
    Rules,
}

impl Idea {
    /// `None` for a game to play out, which has no right answer.
    pub fn of(question: &Question) -> Option<Idea> {
        let has = |turn: &Turn, test: fn(&Event) -> bool| turn.sowing_events().iter().any(test);
        let is_nda =
            question.turn.as_ref().is_some_and(|turn| has(turn, |event| matches!(event, Event::Nda { .. })));
        Some(match (&question.expected, question.searched_goal()) {
            (Expected::Game(_), _) => return None,
            _ if is_nda => Idea::Nda,
            (Expected::Landing(_) | Expected::Board(_), _) => Idea::Landing,
            (Expected::Harvest(_), _) | (_, Some(Goal::MostCaptured)) => Idea::Harvest,
            (Expected::Score(_), _) => Idea::Counting,
            (Expected::Choice { .. }, _) => Idea::Rules,
            (_, Some(Goal::ExtraTurn)) => Idea::ExtraTurn,
            (_, Some(Goal::Safest)) => Idea::Safest,
            (_, Some(Goal::Best | Goal::WinIn(_))) => Idea::Win,
            _ if question.is_about_legality() => Idea::of_legal_moves(&question.game.board()),
            // A goal in Rhai is about what its answer does.
            _ => match question.right_turns().first().filter(|_| question.game.kind() == Kind::Sowing) {
                None => Idea::Rules,
                Some(turn) if has(turn, |event| matches!(event, Event::Again(_))) => Idea::ExtraTurn,
                Some(turn) if turn.captured() > 0 => Idea::Harvest,
                Some(_) => Idea::Landing,
            },
        })
    }

    fn of_legal_moves(board: &Board) -> Idea {
        match board {
            Board::Sowing(game, position)
                if game.row(!position.turn).iter().all(|pit| position[pit] == 0) =>
            {
                Idea::Feeding
            }
            Board::Sowing(..) => Idea::LegalMoves,
            Board::Kulami(..) => Idea::ClosedTiles,
            Board::Samourai(..) => Idea::FirstSquare,
        }
    }

    /// The theme of the exercises that practise it, if there are any.
    pub fn theme(self) -> Option<Theme> {
        Some(match self {
            Idea::Landing => Theme::Landing,
            Idea::Harvest => Theme::Harvest,
            Idea::Safest => Theme::Safest,
            Idea::Feeding => Theme::Feeding,
            Idea::Nda => Theme::Nda,
            Idea::ExtraTurn => Theme::ExtraTurn,
            Idea::ClosedTiles => Theme::ClosedTiles,
            Idea::FirstSquare => Theme::FirstSquare,
            Idea::Win => Theme::Win,
            Idea::LegalMoves | Idea::Counting | Idea::Rules => return None,
        })
    }

    pub fn label(self) -> Message {
        match self {
            Idea::LegalMoves => msg!("idea-legal-moves"),
            Idea::Counting => msg!("idea-counting"),
            _ => self.theme().map_or_else(|| msg!("idea-rules"), |theme| msg!("idea", theme = theme.name())),
        }
    }
}
