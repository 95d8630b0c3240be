//! Kulami, as players see it.

mod board;
mod score;

pub use board::draw_paving;

use super::family::Shown;
use super::{Picture, Style};
use crate::games::grid::Square;
use crate::games::kulami::{self, Kulami, Position};
use crate::games::{Board, End, Ending, Event, Kind, Side};
use crate::play::Turn;
use crate::text::{Message, msg};

pub(super) struct View<'a> {
    pub game: &'a Kulami,
    pub position: &'a Position,
}

fn side(side: Side) -> Message {
    super::side(Kind::Kulami, side)
}

impl View<'_> {
    /// The marble placed, the size of its tile, and what that did to the tile.
    fn placed(&self, turn: &Turn) -> Option<(Square, u32, &'static str)> {
        let &Event::Kulami(kulami::Event::Place { hole, held }) = turn.events.first()? else { return None };
        let mover = Some(self.position.turn);
        let effect = match held {
            [before, _] if before == mover => "keeps",
            [_, after] if after == mover => "takes",
            [_, None] => "ties",
            _ => "trails",
        };
        Some((hole, self.game.paving().tile_around(hole).len(), effect))
    }
}

impl Shown for View<'_> {
    fn draw(&self, picture: &Picture, style: &Style) -> (String, Vec<Message>) {
        self.draw_board(picture, style)
    }

    fn narrate(&self, turn: &Turn) -> Vec<Message> {
        let mover = self.position.turn;
        let sentence = |(hole, holes, effect)| {
            msg!("kulami-place", side = side(mover), other = side(!mover), hole, holes, effect)
        };
        let mut sentences = Vec::from_iter(self.placed(turn).map(sentence));
        let Board::Kulami(game, after) = &turn.after else { return sentences };
        for (chains, bonus) in [(false, Kulami::area_bonus as fn(&_, &_) -> _), (true, Kulami::chain_bonus)] {
            if bonus(game, after) != bonus(game, self.position) {
                let (leader, points) = bonus(game, after).unwrap_or((mover, 0));
                sentences.push(msg!("kulami-bonus", chains, side = side(leader), points));
            }
        }
        sentences
    }

    fn summary(&self, turn: &Turn) -> Vec<Message> {
        self.placed(turn).map(|(_, holes, effect)| msg!("gist-tile", holes, effect)).into_iter().collect()
    }

    fn ending(&self, ending: Ending, _events: &[Event]) -> Vec<Message> {
        let side = side(self.position.turn);
        match ending.end {
            End::Marbles => vec![msg!("end-marbles", side, marbles = self.game.rules().marbles)],
            End::Blocked => vec![msg!("end-blocked", side)],
            _ => Vec::new(),
        }
    }

    fn constraint(&self) -> Vec<Message> {
        let left =
            |who: Side| u32::from(self.game.rules().marbles).saturating_sub(self.position.marbles[who].len());
        let marbles = msg!("kulami-marbles-left", red = left(Side::First), black = left(Side::Second));
        self.position.ending.is_none().then_some(marbles).into_iter().collect()
    }

    fn score_story(&self) -> Vec<Message> {
        self.count()
    }

    fn score_sheet(&self, style: &Style) -> Option<String> {
        Some(self.sheet(style))
    }
}
