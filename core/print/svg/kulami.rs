//! A Kulami paving with its marbles.

use super::canvas::Svg;
use super::{Diagram, Purpose, grid};
use crate::games::grid::{Square, Squares};
use crate::games::kulami::{Kulami, Position};
use crate::games::{End, Move, Place};
use crate::text::Lang;

pub fn draw(game: &Kulami, position: &Position, diagram: &Diagram, lang: Lang) -> Svg {
    let (paving, legal) = (game.paving(), &diagram.picture.legal);
    let mut svg = grid::with_coordinates(paving.size());
    let closed = closed(game, position, diagram);
    for tile in paving.tiles() {
        let class = match position.holder(tile.holes) {
            Some(side) if diagram.purpose == Purpose::Tally => ["tile red", "tile black"][side],
            None if diagram.purpose == Purpose::Tally => "tile nobody",
            _ if closed.has(tile.top_left) => "tile closed",
            _ => "tile",
        };
        svg.rect(class, grid::block(tile.top_left, tile.size()).inset(5), 14);
    }
    for (hole, shape) in recent(position, diagram).into_iter().flatten().zip(["last", "before-last"]) {
        svg.shape(shape, grid::centre(hole));
    }
    for hole in paving.holes().iter() {
        let at = grid::centre(hole);
        match position.marble(hole) {
            _ if diagram.purpose == Purpose::PlayOn => svg.circle("pit", at, grid::PIECE_RADIUS),
            Some(side) => grid::put_piece(&mut svg, at, side, lang),
            None => svg.shape("hole", at),
        }
        if legal.contains(&Move::Hole(hole)) {
            svg.shape("allowed", at);
        }
    }
    if diagram.purpose == Purpose::Spotlight {
        for hole in position.occupied().iter().filter(|&hole| !diagram.is_marked(Place::Square(hole))) {
            svg.shape("veil", grid::centre(hole));
        }
    }
    grid::put_marks(&mut svg, diagram);
    match diagram.purpose {
        Purpose::Announce(Move::Hole(hole)) => svg.shape("mark", grid::centre(hole)),
        Purpose::Refuse(Move::Hole(hole)) => svg.shape("refused-square", grid::centre(hole)),
        _ => {}
    }
    svg
}

/// The closed tiles would give the legal holes away, so they are shown only with them, or to show why there is none.
pub fn closed(game: &Kulami, position: &Position, diagram: &Diagram) -> Squares {
    let is_shown = !diagram.picture.legal.is_empty() || is_blocked(position, diagram);
    if is_shown { game.closed(position) } else { Squares::NONE }
}

fn is_blocked(position: &Position, diagram: &Diagram) -> bool {
    diagram.purpose == Purpose::Show && position.ending.is_some_and(|ending| ending.end == End::Blocked)
}

/// The last marble and the one before, while they bind the next move.
pub fn recent(position: &Position, diagram: &Diagram) -> [Option<Square>; 2] {
    match diagram.picture.last {
        _ if matches!(diagram.purpose, Purpose::PlayOn | Purpose::Tally) => [None; 2],
        _ if position.ending.is_none() || is_blocked(position, diagram) => position.last,
        Some(Move::Hole(hole)) => [Some(hole), None],
        _ => [None; 2],
    }
}
