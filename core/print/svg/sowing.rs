//! A sowing board: letters outside, the number of seeds inside, a name at each store and an arrow at each turn.

use super::canvas::{Area, CELL, Point, Svg};
use super::{Diagram, Purpose, seeds};
use crate::games::sowing::{Direction, Pit, Position, Sowing, Way};
use crate::games::{Kind, Move, Place, Side};
use crate::text::Lang;
use crate::view;

/// From either end of the drawing to its first cell.
pub const MARGIN: i32 = 8;

/// The height of a line of letters, and of a line of numbers.
const LETTERS: i32 = 58;
const NUMBERS: i32 = 44;

const PIT_RADIUS: i32 = 44;

struct Drawing<'a> {
    svg: Svg,
    diagram: &'a Diagram,
    position: &'a Position,
}

pub fn draw(game: &Sowing, position: &Position, diagram: &Diagram, lang: Lang) -> Svg {
    let cells = i32::from(game.rules().pits) + 2;
    let numbers = if matches!(diagram.purpose, Purpose::PlayOn | Purpose::DrawOn) { 0 } else { NUMBERS };
    let (width, height) = (cells * CELL + 2 * MARGIN, 2 * (LETTERS + MARGIN + CELL + numbers));
    let mut drawing = Drawing { svg: Svg::new((width, height)), diagram, position };
    let wood = Area { corner: (2, LETTERS), size: (width - 4, height - 2 * LETTERS) };
    drawing.svg.rect("wood", wood, CELL / 2);

    let across = |cell: i32| MARGIN + cell * CELL + CELL / 2;
    let ends = [across(0), across(cells - 1)];
    drawing.svg.line("divide", (ends[0] + CELL / 2 + 6, height / 2), (ends[1] - CELL / 2 - 6, height / 2));
    let is_clockwise = game.rules().direction == Direction::Clockwise;
    let is_reversed = matches!(
        diagram.purpose,
        Purpose::Announce(Move::Sowing(mv)) | Purpose::Refuse(Move::Sowing(mv)) if mv.way() == Way::Reversed
    );
    for (end, side) in game.stores_as_seen().into_iter().enumerate() {
        for (cell, pit) in (1..).zip(game.as_seen(side)) {
            drawing.pit(pit, across(cell));
        }
        drawing.store(side, ends[end], lang);
        // The seeds enter a side's row at the end that is far from its store.
        let degrees = [0.0, 180.0][side];
        let at = drawing.inward(side, ends[1 - end], LETTERS / 2);
        drawing.svg.turned_shape("sowing", at, degrees, is_clockwise != is_reversed);
    }
    drawing.svg
}

fn claim(svg: &mut Svg, centre: Point, claimer: Side) {
    svg.shape("claimed", centre);
    svg.text("letter inverted", centre, view::claim_sign(claimer));
}

/// A counter to cut out, for the pit that this side claims.
pub fn claim_marker(claimer: Side) -> Svg {
    let mut svg = Svg::new((CELL, CELL));
    claim(&mut svg, (CELL / 2, CELL / 2), claimer);
    svg
}

/// A counter to cut out, for a closed pit.
pub fn lid() -> Svg {
    let (mut svg, centre) = (Svg::new((CELL, CELL)), (CELL / 2, CELL / 2));
    svg.circle("pit", centre, PIT_RADIUS);
    svg.shape("closed", centre);
    svg
}

/// The middle of a pit or a store, in a drawing of that height.
pub fn centre(game: &Sowing, place: Place, height: i32) -> Point {
    let across = |cell: usize| MARGIN + cell as i32 * CELL + CELL / 2;
    let depth = LETTERS + MARGIN + CELL / 2;
    match place {
        Place::Pit(pit) => {
            let cell = game.as_seen(pit.side()).into_iter().position(|other| other == pit).unwrap_or(0);
            (across(cell + 1), [height - depth, depth][pit.side()])
        }
        _ if place == Place::Store(game.stores_as_seen()[0]) => (across(0), height / 2),
        _ => (across(usize::from(game.rules().pits) + 1), height / 2),
    }
}

impl Drawing<'_> {
    /// A point at that depth from a side's own edge.
    fn inward(&self, side: Side, x: i32, depth: i32) -> Point {
        (x, [self.svg.size().1 - depth, depth][side])
    }

    fn shows_seeds(&self) -> bool {
        !matches!(self.diagram.purpose, Purpose::FillIn | Purpose::PlayOn)
    }

    fn count(&mut self, at: Point, seeds: u8) {
        if self.diagram.purpose != Purpose::DrawOn {
            self.svg.text("count", at, seeds);
        }
    }

    fn hollow(&self, place: Place) -> &'static str {
        if self.diagram.is_marked(place) { "pit marked" } else { "pit" }
    }

    fn pit(&mut self, pit: Pit, x: i32) {
        let depths =
            [LETTERS / 2 - 1, LETTERS + MARGIN + CELL / 2, LETTERS + MARGIN + CELL + NUMBERS / 2 - 3];
        let [letter, centre, number] = depths.map(|depth| self.inward(pit.side(), x, depth));
        self.svg.circle(self.hollow(Place::Pit(pit)), centre, PIT_RADIUS);
        if self.position.is_closed(pit) && self.diagram.purpose != Purpose::PlayOn {
            self.svg.shape("closed", centre);
        } else if self.position.claimed.has(pit) && self.diagram.purpose != Purpose::PlayOn {
            claim(&mut self.svg, centre, !pit.side());
        } else if self.shows_seeds() {
            seeds::in_pit(&mut self.svg, centre, self.position[pit]);
            self.count(number, self.position[pit]);
        }
        if matches!(self.diagram.purpose, Purpose::Announce(mv) if mv.pit() == Some(pit)) {
            self.svg.shape("played", letter);
            return self.svg.text("letter inverted", letter, pit);
        }
        if matches!(self.diagram.purpose, Purpose::Refuse(mv) if mv.pit() == Some(pit)) {
            self.svg.shape("refused", self.inward(pit.side(), x + 32, LETTERS + 8));
        } else if self.diagram.picture.can_sow(pit) {
            self.svg.circle("allowed thin", letter, 26);
        }
        self.svg.text("letter", letter, pit);
    }

    fn store(&mut self, side: Side, x: i32, lang: Lang) {
        let height = self.svg.size().1;
        let area = Area::around((x, height / 2), (2 * PIT_RADIUS, height - 2 * (LETTERS + MARGIN + 6)));
        self.svg.rect(self.hollow(Place::Store(side)), area, PIT_RADIUS - 6);
        if self.shows_seeds() {
            let (top, seeds) = (area.corner.1, self.position.stores[side]);
            let heap = Area { corner: (x - 32, top + 66), size: (64, area.size.1 - 66 - 16) };
            seeds::in_store(&mut self.svg, heap, seeds);
            self.count((x, top + 40), seeds);
        }
        let name = self.inward(side, x, LETTERS / 2 - 1);
        self.svg.text("name", name, view::side(Kind::Sowing, side).words(lang));
    }
}
