//! What lets a child who cannot read answer a question: which picture says it, and where a finger can point to help.

use serde::Serialize;

use super::{Expected, Lesson, Scene};
use crate::games::sowing::Event;
use crate::games::{Board, Place};
use crate::play::{Match, Turn};

/// A lesson for children of this age, or younger, is shown with pictures.
const OLDEST_NON_READER: u32 = 6;

/// What a question about a sowing game asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Task {
    Landing,
    /// A move whose last seed falls in a marked pit.
    Aim,
    /// A move that ends in the store, and is played again.
    Again,
    /// Such a move, after which there is another.
    AgainTwice,
    Legal,
    Board,
    Game,
}

impl Lesson {
    pub fn is_pictured(&self) -> bool {
        self.header.age.is_some_and(|age| age <= OLDEST_NON_READER)
    }
}

fn landing(turn: &Turn) -> Option<Place> {
    Event::landing(&turn.sowing_events(), turn.mover())
}

fn ends_in_store_and_goes_on(turn: &Turn) -> bool {
    landing(turn) == Some(Place::Store(turn.mover())) && turn.after.turn() == turn.mover()
}

/// The pit that a move is played from.
fn origin(turn: &Turn) -> Option<Place> {
    turn.sowing_events()
        .iter()
        .find_map(|event| if let Event::Lift { pit, .. } = *event { Some(Place::Pit(pit)) } else { None })
}

impl Scene {
    /// `None` when no picture asks exactly this. For a move, the picture must accept the same moves as the question does.
    pub fn task(&self) -> Option<Task> {
        let question = self.question.as_ref().filter(|_| matches!(self.game.board(), Board::Sowing(..)))?;
        let goes_on_twice = |turn: &Turn| {
            let replies =
                self.game.on(turn.after.clone()).and_then(|game: Match| game.options()).unwrap_or_default();
            ends_in_store_and_goes_on(turn) && replies.iter().any(ends_in_store_and_goes_on)
        };
        let is_met_by = |test: &dyn Fn(&Turn) -> bool| {
            self.game.options().is_ok_and(|turns| {
                turns.iter().all(|turn| test(turn) == question.right_moves().contains(&turn.mv))
            })
        };
        match question.expected {
            Expected::Landing(_) => Some(Task::Landing),
            Expected::Legal(_) => Some(Task::Legal),
            Expected::Board(_) => Some(Task::Board),
            Expected::Game(_) => Some(Task::Game),
            Expected::Move(_) if is_met_by(&ends_in_store_and_goes_on) => Some(Task::Again),
            Expected::Move(_) if is_met_by(&goes_on_twice) => Some(Task::AgainTwice),
            Expected::Move(_)
                if is_met_by(&|turn| landing(turn).is_some_and(|end| self.marks.contains(&end))) =>
            {
                Some(Task::Aim)
            }
            Expected::Move(_) | Expected::Harvest(_) | Expected::Score(_) | Expected::Choice { .. } => None,
        }
    }

    /// Where to start looking: the first seed of the move that is asked about, or else the row that is to move.
    pub fn clue(&self) -> Vec<Place> {
        let (Some(question), Board::Sowing(game, position)) = (&self.question, self.game.board()) else {
            return Vec::new();
        };
        match &question.turn {
            Some(turn) => Vec::from_iter(
                turn.sowing_events().into_iter().find_map(|event| Event::landing(&[event], turn.mover())),
            ),
            None => game.row(position.turn).iter().map(Place::Pit).collect(),
        }
    }

    /// The places to tap for the right answer.
    pub fn answer_places(&self) -> Vec<Place> {
        let Some(question) = &self.question else { return Vec::new() };
        match (&question.expected, &question.turn) {
            (Expected::Landing(place), _) => vec![*place],
            (Expected::Legal(_), _) => {
                self.game.options().unwrap_or_default().iter().filter_map(origin).collect()
            }
            (Expected::Move(_), _) => question.right_turns().iter().take(1).filter_map(origin).collect(),
            (
                Expected::Board(_),
                Some(Turn { before: Board::Sowing(game, before), after: Board::Sowing(_, after), .. }),
            ) => {
                let pits = [before.turn, !before.turn].into_iter().flat_map(|side| game.row(side).iter());
                pits.filter(|&pit| before[pit] != after[pit]).map(Place::Pit).collect()
            }
            _ => Vec::new(),
        }
    }
}
