//! A sowing board: carved pits, and along each row a ribbon in its side's colour that bears the counts.
//!
//! A store that is sown is carved in the wood. One that only keeps captures is a basket beside the board.

use super::heaps::Heaps;
use super::scene::{
    Button, OF_SIDE, ORIGIN, Scene, blank, group, has_won, mark, painted, scaled, slab, spoken, stand,
    translate,
};
use super::to_move;
use crate::games::sowing::{Direction, Pit, Position, Sowing};
use crate::games::{Kind, Place, Side};
use crate::print::svg::{Area, CELL, Point, Svg};
use crate::text::{Lang, Message, msg};
use crate::view::{self, Picture};

/// From the board's middle line to a row of pits, to its counts, to the wood's edge and to its letters.
const PITS: i32 = 64;
const COUNTS: i32 = 146;
const EDGE: i32 = 184;
const LETTERS: i32 = 213;

const PIT_WIDTH: i32 = 92;
const RIBBON_WIDTH: i32 = 54;
const STORE: Point = (96, 216);

/// From the end of a row to the middle of the store.
const STORE_GAP: i32 = 70;

struct Drawing<'a> {
    scene: Scene,
    game: &'a Sowing,
    position: &'a Position,
    picture: &'a Picture,
    lang: Lang,
}

pub fn draw(game: &Sowing, position: &Position, picture: &Picture, lang: Lang) -> Scene {
    let row = i32::from(game.rules().pits) * CELL;
    let length = row + 2 * STORE_GAP + STORE.0 + 36;
    let area = Area::around(ORIGIN, (length + 20, 2 * LETTERS + 44));
    let mut scene = Scene::new(Kind::Sowing, to_move(&picture.board), area);
    // Standing upright, the board has the first side's store at the bottom.
    scene.upright = Some(if game.rules().direction == Direction::Clockwise { -90 } else { 90 });
    let (wood, rounding) = if game.rules().sow_own_store { (length, 64) } else { (row + 26, 40) };
    slab(&mut scene.ground, "wood", Area::around(ORIGIN, (wood, 2 * EDGE)), rounding);

    let mut drawing = Drawing { scene, game, position, picture, lang };
    for side in Side::BOTH {
        let forwards = if game.stores_as_seen()[1] == side { 1 } else { -1 };
        let end = forwards * (row / 2 + STORE_GAP);
        drawing.ribbon(side, row, end);
        for pit in game.row(side).iter() {
            let x = forwards * (i32::from(pit.rank()) * CELL + (CELL - row) / 2);
            drawing.pit(pit, x);
            if pit != game.last_pit(side) || game.rules().sow_own_store {
                let at = (x + forwards * CELL / 2, outwards(side, 14));
                drawing.scene.ground.turned_shape("onwards", at, 0.0, forwards < 0);
            }
        }
        drawing.store(side, end);
    }
    drawing.scene
}

fn outwards(side: Side, distance: i32) -> i32 {
    [distance, -distance][side]
}

fn count(svg: &mut Svg, at: Point, seeds: u8) {
    let class = match seeds {
        0..=9 => "seed-count digits-1",
        10..=99 => "seed-count digits-2",
        _ => "seed-count digits-3",
    };
    stand(svg, at, "", |svg| svg.text(class, ORIGIN, seeds));
}

impl Drawing<'_> {
    fn side_name(&self, side: Side) -> Message {
        view::side(Kind::Sowing, side)
    }

    /// `end` is where the side's store is. The ribbon starts with an arrow if it is that side's turn.
    fn ribbon(&mut self, side: Side, row: i32, end: i32) {
        let (y, name) = (outwards(side, COUNTS), self.side_name(side).words(self.lang));
        let is_to_move = to_move(&self.picture.board) == Some(side);
        let start = -end.signum() * (row / 2 + 22);
        group(&mut self.scene.ground, OF_SIDE[side], |svg| {
            svg.line("tether", (0, y), (end, y));
            svg.rect("ribbon", Area::around((0, y), (row - 4, RIBBON_WIDTH)), RIBBON_WIDTH / 2);
            for (class, distance) in [("lettering when-wide", LETTERS), ("lettering when-tall", LETTERS + 24)]
            {
                stand(svg, (end, outwards(side, distance)), class, |svg| {
                    svg.text("side-name", ORIGIN, &name)
                });
            }
            if is_to_move {
                let transform = format!("{} scale({} 1)", translate((start, y)), end.signum());
                svg.element("g", &[("transform", &transform)], |svg| {
                    group(svg, "standing", |svg| svg.shape("your-turn", ORIGIN));
                });
            }
        });
    }

    fn pit(&mut self, pit: Pit, x: i32) {
        let (side, seeds) = (pit.side(), self.position[pit]);
        let (is_legal, is_last) = (self.picture.can_sow(pit), self.picture.has_sown(pit));
        let mut svg = blank();
        stand(&mut svg, ORIGIN, "lit", |svg| svg.shape("pit", ORIGIN));
        if is_legal {
            group(&mut svg, "playable", |svg| svg.shape("playable-pit", ORIGIN));
        }
        let (is_claimed, is_closed) = (self.position.claimed.has(pit), self.position.is_closed(pit));
        if is_claimed {
            stand(&mut svg, ORIGIN, &format!("standing {}", OF_SIDE[!side]), |svg| {
                svg.shape("claim", ORIGIN)
            });
        } else if is_closed {
            stand(&mut svg, ORIGIN, "lit", |svg| svg.shape("lid", ORIGIN));
        }
        let first_hue = usize::from(pit.rank()) * 5 + side as usize * 3;
        Heaps::get().pit.draw(&mut svg, seeds, first_hue);
        let number = |svg: &mut Svg| count(svg, (0, outwards(side, COUNTS - PITS)), seeds);
        if is_claimed || is_closed {
            group(&mut svg, "out-of-play", number)
        } else {
            number(&mut svg)
        }
        let class = format!("lettering {}{}", OF_SIDE[side], if is_last { " played" } else { "" });
        stand(&mut self.scene.ground, (x, outwards(side, LETTERS)), &class, |svg| {
            if is_last {
                svg.circle("played-disc", ORIGIN, 19);
            }
            svg.text("pit-letter", ORIGIN, pit);
        });
        let shape = Shape {
            at: (x, outwards(side, PITS)),
            target: Area::around((0, outwards(side, EDGE / 2 - PITS)), (CELL, EDGE - 8)),
            outline: Area::around(ORIGIN, (PIT_WIDTH, PIT_WIDTH)),
        };
        let remarks = vec![
            (is_legal, msg!("stage-playable")),
            (is_last, msg!("stage-last")),
            (is_claimed, msg!("stage-claimed", side = self.side_name(!side))),
            (is_closed, msg!("stage-pit-closed")),
        ];
        let name = msg!("stage-pit", pit, side = self.side_name(side));
        self.button(Place::Pit(pit), shape, name, remarks, svg);
    }

    fn store(&mut self, side: Side, x: i32) {
        let (seeds, outline) = (self.position.stores[side], Area::around(ORIGIN, STORE));
        let mut svg = blank();
        if self.game.rules().sow_own_store {
            svg.rect("store-rim", outline, STORE.0 / 2);
            painted(&mut svg, "trough", outline, STORE.0 / 2);
        } else {
            svg.rect("slab-shadow", outline, 34);
            painted(&mut svg, "wicker", outline, 34);
            painted(&mut svg, "basket-shade", outline, 34);
            svg.rect("basket-rim", outline, 34);
            svg.rect("basket-stitch", outline, 34);
        }
        Heaps::get().store.draw(&mut svg, seeds, side as usize);
        let medal = (0, outwards(side, COUNTS));
        svg.circle("medal", medal, 38);
        group(&mut svg, "on-medal", |svg| count(svg, medal, seeds));
        if has_won(&self.picture.board, side) {
            stand(&mut svg, medal, "standing", |svg| {
                scaled(svg, (0, -50), 0.85, |svg| svg.shape("crown", ORIGIN))
            });
        }
        let target = Area::around((0, outwards(side, 36)), (STORE.0 + 16, STORE.1 + 84));
        let name = msg!("stage-store", side = self.side_name(side));
        self.button(Place::Store(side), Shape { at: (x, 0), target, outline }, name, Vec::new(), svg);
    }

    fn button(
        &mut self,
        place: Place,
        shape: Shape,
        name: Message,
        mut remarks: Vec<(bool, Message)>,
        mut svg: Svg,
    ) {
        let (side, seeds) = match place {
            Place::Pit(pit) => (pit.side(), self.position[pit]),
            Place::Store(side) => (side, self.position.stores[side]),
            Place::Square(_) => return,
        };
        let (is_marked, rounding) = (self.picture.marks.contains(&place), shape.outline.size.0 / 2);
        if is_marked {
            mark(&mut svg, shape.outline, rounding);
        }
        remarks.push((is_marked, msg!("stage-marked")));
        self.scene.buttons.push(Button {
            place,
            at: shape.at,
            target: shape.target,
            outline: (shape.outline, rounding),
            side: Some(side),
            label: spoken(msg!("stage-holding", place = name.clone(), seeds), remarks, self.lang),
            counting_label: Some(msg!("stage-holding-set", place = name, seeds = "#").words(self.lang)),
            content: svg,
        });
    }
}

/// Where a pit or a store is, and from there where a tap counts and what is hollow.
struct Shape {
    at: Point,
    target: Area,
    outline: Area,
}
