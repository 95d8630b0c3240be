//! A Kulami paving: wooden tiles on green baize, and glossy marbles that each bear their side's emblem.

use super::grid::{self, Cell};
use super::scene::{
    OF_SIDE, ORIGIN, Panel, Scene, blank, group, painted, scaled, slab, stand, standing, view_box,
};
use super::{Options, to_move};
use crate::games::grid::{Size, Square, Squares};
use crate::games::kulami::{GRID, Kulami, Laying, Position, Shape, Tile};
use crate::games::{Kind, Move, Place, Side};
use crate::print::svg::grid::{block, centre};
use crate::print::svg::{Area, Attribute, CELL, Svg};
use crate::text::{Lang, Message, msg};
use crate::view::{self, Picture};

const MARBLES: [&str; 2] = ["marble-0", "marble-1"];
const TILE_ROUNDING: i32 = 20;

pub fn draw(game: &Kulami, position: &Position, picture: &Picture, options: &Options, lang: Lang) -> Scene {
    let paving = game.paving();
    let mut scene = on_baize(to_move(&picture.board), paving.size());
    // The closed tiles would give the legal holes away, so they are shown only with them.
    let closed = if picture.legal.is_empty() { Squares::NONE } else { game.closed(position) };
    let holder = |hole: Square| position.holder(paving.tile_around(hole)).filter(|_| options.tally);
    for tile in paving.tiles() {
        put_tile(&mut scene.ground, tile);
        if let Some(side) = holder(tile.top_left) {
            group(&mut scene.ground, OF_SIDE[side], |svg| {
                svg.rect("held", area(tile).inset(3), TILE_ROUNDING)
            });
        }
        if closed.has(tile.top_left) {
            group(&mut scene.ground, "closed", |svg| painted(svg, "hatching", area(tile), TILE_ROUNDING));
            stand(&mut scene.above, between_holes(tile, tile.bottom_right), "closed", |svg| {
                svg.shape("lock", ORIGIN)
            });
        }
    }
    if options.tally {
        tally(&mut scene, game, position);
    }

    let recent = match picture.last {
        _ if options.tally => [None; 2],
        _ if position.ending.is_none() => position.last,
        Some(Move::Hole(hole)) => [Some(hole), None],
        _ => [None; 2],
    };
    for square in paving.size().squares().filter(|&square| paving.holes().has(square)) {
        let (side, is_legal) = (position.marble(square), picture.legal.contains(&Move::Hole(square)));
        let [is_last, is_before_last] = recent.map(|hole| hole == Some(square));
        let mut content = blank();
        if is_last || is_before_last {
            content.shape(if is_last { "last" } else { "before-last" }, ORIGIN);
        }
        stand(&mut content, ORIGIN, "lit", |svg| {
            svg.shape(side.map_or("hole", |side| MARBLES[side]), ORIGIN)
        });
        if is_legal {
            group(&mut content, "playable", |svg| svg.shape("playable-hole", ORIGIN));
        }
        let name = side
            .map_or(msg!("stage-hole", square), |side| msg!("stage-marble", square, side = side_name(side)));
        let mut remarks = vec![
            (is_legal, msg!("stage-playable")),
            (is_last, msg!("stage-last")),
            (is_before_last, msg!("stage-before-last")),
            (closed.has(square), msg!("stage-closed")),
        ];
        remarks.extend(holder(square).map(|side| (true, msg!("stage-held", side = side_name(side)))));
        let is_marked = picture.marks.contains(&Place::Square(square));
        scene
            .buttons
            .push(Cell { square, side, name, remarks, is_marked, rounding: 44, content }.button(lang));
    }
    scene.panel = Some(marbles_left(game, position, picture, lang));
    scene
}

fn side_name(side: Side) -> Message {
    view::side(Kind::Kulami, side)
}

fn on_baize(turn: Option<Side>, size: Size) -> Scene {
    let mut scene = grid::framed(Kind::Kulami, turn, size);
    painted(&mut scene.ground, "baize", grid::whole(size), 14);
    scene
}

fn area(tile: &Tile) -> Area {
    block(tile.top_left, tile.size()).inset(5)
}

/// Tiles are cut from three woods, so that neighbours are easier to tell apart.
fn put_tile(svg: &mut Svg, tile: &Tile) {
    let wood = ["maple", "beech", "ash"][usize::from(tile.top_left.column() + 2 * tile.top_left.row()) % 3];
    group(svg, "thin", |svg| slab(svg, wood, area(tile), TILE_ROUNDING));
}

/// A point of a tile that no marble covers: next to the hole in that corner, towards the tile's middle.
fn between_holes(tile: &Tile, corner: Square) -> (i32, i32) {
    let ((x, y), middle) = (centre(corner), area(tile).centre());
    match ((middle.0 - x).signum(), (middle.1 - y).signum()) {
        (0, 0) => (x + 30, y + 30),
        (across, down) => (x + across * CELL / 2, y + down * CELL / 2),
    }
}

/// The points of each held tile, and the marbles that count for a bonus.
fn tally(scene: &mut Scene, game: &Kulami, position: &Position) {
    for side in Side::BOTH {
        let largest = if game.rules().area_bonus { position.area(side) } else { Squares::NONE };
        for (link, halo) in [("group-edge", 44), ("group-fill", 41)] {
            for hole in largest.iter() {
                scene.ground.circle(link, centre(hole), halo);
                let neighbours = [(1, 0), (0, 1)].into_iter().filter_map(|(x, y)| hole.offset(x, y));
                for next in neighbours.filter(|&next| largest.has(next)) {
                    scene.ground.line(link, centre(hole), centre(next));
                }
            }
        }
        let chains = game.chains(position, side).filter(|_| game.rules().chain_bonus);
        for (first, last) in chains.filter_map(|chain| chain.first().zip(chain.last())) {
            for class in ["chain-edge", "chain-line"] {
                scene.above.line(class, centre(first), centre(last));
            }
        }
    }
    for side in Side::BOTH {
        for tile in game.held_tiles(position, side) {
            stand(&mut scene.above, between_holes(tile, tile.top_left), OF_SIDE[side], |svg| {
                svg.rect("points-badge", Area::around(ORIGIN, (54, 54)), [27, 7][side]);
                svg.text("points", ORIGIN, tile.holes.len());
            });
        }
    }
}

fn marbles_left(game: &Kulami, position: &Position, picture: &Picture, lang: Lang) -> Panel {
    let left = position.marbles.map(|placed| u32::from(game.rules().marbles).saturating_sub(placed.len()));
    let mut panel = Panel::new(690, &[msg!("kulami-marbles-left", red = left[0], black = left[1])], lang);
    panel.divide(0);
    for side in Side::BOTH {
        let along = |distance: i32| [-distance, distance][side];
        panel.put(along(76), side, move |svg| svg.text("stock-number", ORIGIN, format!("×{}", left[side])));
        panel.put(along(186), side, move |svg| {
            let pile = [(-22, 18), (22, 18), (0, -20)].into_iter().take(left[side].max(1) as usize);
            group(svg, if left[side] > 0 { "stock" } else { "stock spent" }, |svg| {
                pile.for_each(|at| scaled(svg, at, 0.72, |svg| svg.shape(MARBLES[side], ORIGIN)));
            });
        });
        if let Some(sign) = standing(&picture.board, side) {
            panel.put(along(284), side, move |svg| group(svg, "standing", |svg| svg.shape(sign, ORIGIN)));
        }
    }
    panel
}

pub fn draw_laying(laying: &Laying, lang: Lang) -> Scene {
    let (mut scene, paving) = (on_baize(None, GRID), laying.sketch());
    for square in GRID.squares() {
        let (tile, mut content) = (paving.tile_at(square), blank());
        let name = match tile {
            Some(tile) => {
                stand(&mut content, ORIGIN, "lit", |svg| svg.shape("hole", ORIGIN));
                msg!("stage-covered-square", square, shape = tile.shape())
            }
            None => {
                content.rect("free-square", Area::around(ORIGIN, (CELL, CELL)).inset(8), 16);
                msg!("stage-free-square", square)
            }
        };
        let cell =
            Cell { square, side: None, name, remarks: Vec::new(), is_marked: false, rounding: 18, content };
        scene.buttons.push(cell.button(lang));
    }
    paving.tiles().iter().for_each(|tile| put_tile(&mut scene.ground, tile));
    scene
}

/// A tile of the box, lying down, which screen readers skip. All shapes are to the same scale.
pub fn tile(Shape(short, long): Shape) -> String {
    let size = Size { columns: long, rows: short };
    let (wood, mut svg) = (grid::whole(size), blank());
    let view = Area::around(wood.centre(), (CELL * i32::from(long.max(3)), CELL * i32::from(short.max(2))));
    let view = view_box(view.inset(-4));
    let attributes: [Attribute; 3] =
        [("class", &"board-art board-icon"), ("viewBox", &view), ("aria-hidden", &true)];
    svg.element("svg", &attributes, |svg| {
        group(svg, "thin", |svg| svg.rect("slab-side", wood.inset(5), TILE_ROUNDING));
        svg.rect("boxed-tile", wood.inset(5), TILE_ROUNDING);
        size.squares().for_each(|hole| svg.circle("boxed-hole", centre(hole), 24));
    });
    svg.into_elements()
}
