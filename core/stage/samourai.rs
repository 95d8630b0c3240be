//! A Samouraï board with its symbols and its samurai, and beside it the constraint in force as pictures.

use super::grid::{self, Cell};
use super::scene::{ORIGIN, Panel, Scene, blank, group, scaled, stand, standing};
use super::to_move;
use crate::games::grid::{Size, Square, Squares};
use crate::games::samourai::{Position, Samourai, Terrain, shiro_owner};
use crate::games::{Kind, Move, Outcome, Place, Side};
use crate::print::svg::grid::centre;
use crate::print::svg::{Area, CELL, Point, Svg};
use crate::text::{Lang, msg};
use crate::view::{self, Picture};

const SAMURAI: [&str; 2] = ["samurai-0", "samurai-1"];

pub fn draw(game: &Samourai, position: &Position, picture: &Picture, lang: Lang) -> Scene {
    let ground = game.ground();
    let mut scene = grid::framed(Kind::Samourai, to_move(&picture.board), ground.size());
    scene.ground.rect("grout", grid::whole(ground.size()).inset(-2), 10);
    let home = |square| Side::BOTH.into_iter().find(|&side| ground.shiro(side).has(square));
    for square in ground.size().squares() {
        let (at, terrain) = (centre(square), ground.at(square));
        group(&mut scene.ground, &inks(terrain, home(square)), |svg| {
            put_paper(svg, at);
            if position.samurai_on(square).is_none() {
                stand(svg, at, "", |svg| put_emblem(svg, terrain));
            }
        });
    }
    let last = picture.last.and_then(Move::journey);
    if let Some((from, to)) = last {
        group(&mut scene.ground, "last-journey", |svg| {
            svg.line("trail-edge", centre(from), centre(to));
            svg.line("trail-line", centre(from), centre(to));
            svg.circle("trail-start", centre(from), 17);
        });
    }

    let movers: Squares = picture.legal.iter().filter_map(|mv| mv.journey()).map(|(from, _)| from).collect();
    for square in ground.size().squares() {
        let (side, mut content) = (position.samurai_on(square), blank());
        let terrain = msg!("terrain", terrain = ground.at(square).name());
        if movers.has(square) {
            group(&mut content, "playable", |svg| svg.shape("playable-samurai", ORIGIN));
        }
        let name = match side {
            Some(side) => {
                stand(&mut content, ORIGIN, "piece", |svg| svg.shape(SAMURAI[side], ORIGIN));
                put_badge(&mut content, ground.at(square), home(square));
                msg!("stage-samurai", square, terrain, side = view::side(Kind::Samourai, side))
            }
            None => msg!("stage-square", square, terrain),
        };
        let is_last = last.is_some_and(|(_, to)| to == square);
        let remarks = vec![(movers.has(square), msg!("stage-playable")), (is_last, msg!("stage-last"))];
        let is_marked = picture.marks.contains(&Place::Square(square));
        scene
            .buttons
            .push(Cell { square, side, name, remarks, is_marked, rounding: 16, content }.button(lang));
    }
    scene.panel = Some(constraint(game, position, picture, lang));
    scene
}

/// The squares alone, while a board is being drawn.
pub fn draw_ground(size: Size, terrain_at: &dyn Fn(Square) -> Terrain, lang: Lang) -> Scene {
    let mut scene = grid::framed(Kind::Samourai, None, size);
    scene.ground.rect("grout", grid::whole(size).inset(-2), 10);
    for square in size.squares() {
        let terrain = terrain_at(square);
        let home = (terrain == Terrain::Shiro).then(|| shiro_owner(square, size)).flatten();
        put_square(&mut scene.ground, centre(square), terrain, home);
        let name = msg!("stage-square", square, terrain = msg!("terrain", terrain = terrain.name()));
        let (remarks, content) = (Vec::new(), blank());
        let cell = Cell { square, side: None, name, remarks, is_marked: false, rounding: 16, content };
        scene.buttons.push(cell.button(lang));
    }
    scene
}

/// One square, which screen readers skip.
pub fn swatch(terrain: Terrain) -> String {
    let mut scene = Scene::new(Kind::Samourai, None, Area::around(ORIGIN, (CELL, CELL)));
    put_square(&mut scene.ground, ORIGIN, terrain, (terrain == Terrain::Shiro).then_some(Side::First));
    scene.icon()
}

fn put_square(svg: &mut Svg, at: Point, terrain: Terrain, home: Option<Side>) {
    group(svg, &inks(terrain, home), |svg| {
        put_paper(svg, at);
        stand(svg, at, "", |svg| put_emblem(svg, terrain));
    });
}

/// The classes that give a square its colours. `home` is the side whose Shiro it is.
fn inks(terrain: Terrain, home: Option<Side>) -> String {
    format!("terrain {}{}", terrain.name(), home.map_or("", |side| [" home-0", " home-1"][side]))
}

fn put_paper(svg: &mut Svg, at: Point) {
    svg.rect("paper", Area::around(at, (CELL, CELL)).inset(2), 9);
}

fn put_emblem(svg: &mut Svg, terrain: Terrain) {
    if terrain != Terrain::Mekura {
        group(svg, "emblem", |svg| svg.shape(terrain.name(), ORIGIN));
    }
}

/// A samurai hides its square's emblem, which is therefore shown small in a corner, in front of it.
fn put_badge(svg: &mut Svg, terrain: Terrain, home: Option<Side>) {
    if terrain != Terrain::Mekura {
        stand(svg, ORIGIN, &format!("lit {}", inks(terrain, home)), |svg| {
            group(svg, "covered", |svg| {
                put_paper(svg, ORIGIN);
                put_emblem(svg, terrain);
            });
        });
    }
}

/// Who moves, how far, through which first square, and the stops on Anzen that each side has left.
fn constraint(game: &Samourai, position: &Position, picture: &Picture, lang: Lang) -> Panel {
    let (board, mover, uses) = (&picture.board, position.turn, game.anzen_stops());
    let has_anzen = uses > 0;
    let length = if has_anzen { 1100 } else { 870 };
    let now = match position.ending {
        Some(ending) => msg!("status-over", outcome = view::outcome(Kind::Samourai, ending.outcome)),
        None => msg!("status-turn", side = view::side(Kind::Samourai, mover)),
    };
    let mut panel = Panel::new(length, &[vec![now], picture.constraint()].concat(), lang);
    let along = |distance: i32| distance - length / 2;

    let hero = match position.ending.map(|ending| ending.outcome) {
        Some(Outcome::Win(winner)) => winner,
        _ => mover,
    };
    if let Some(sign) = standing(board, hero) {
        panel.put(along(66), hero, move |svg| group(svg, "standing", |svg| svg.shape(sign, ORIGIN)));
    } else {
        panel.put(along(66), !hero, move |svg| svg.shape(SAMURAI[!hero], ORIGIN));
    }
    panel.put(along(166), hero, move |svg| svg.shape(SAMURAI[hero], ORIGIN));

    panel.divide(along(232));
    panel.put(along(284), mover, |svg| svg.shape("footprints", ORIGIN));
    let (least, most) = game.distances(position);
    let distances = if most - least > 2 {
        vec![Some(least), None, Some(most)]
    } else {
        (least..=most).map(Some).collect()
    };
    for (distance, slot) in distances.into_iter().zip(0..) {
        panel.put(along(374 + 90 * slot), mover, move |svg| match distance {
            Some(distance) => {
                svg.circle("distance", ORIGIN, 40);
                svg.text("distance-number", ORIGIN, distance);
            }
            None => svg.text("panel-number", (0, -16), '…'),
        });
    }

    panel.divide(along(618));
    panel.put(along(678), mover, |svg| group(svg, "along", |svg| svg.shape("first-step", ORIGIN)));
    let symbol = position.last.and_then(|last| last.symbol);
    panel.put(along(788), mover, move |svg| match symbol {
        Some(symbol) => group(svg, &format!("wanted {}", inks(Terrain::Symbol(symbol), None)), |svg| {
            put_paper(svg, ORIGIN);
            put_emblem(svg, Terrain::Symbol(symbol));
            // It is the first square entered, not the last.
            svg.circle("points-badge", (-38, -38), 21);
            svg.text("first-number", (-38, -38), 1);
        }),
        None => svg.shape("any-way", ORIGIN),
    });

    if has_anzen {
        panel.divide(along(866));
        for side in Side::BOTH {
            let left = uses.saturating_sub(position.anzen[side]);
            panel.put(along(926 + 106 * side as i32), side, move |svg| {
                group(svg, if left > 0 { "anzen-left" } else { "anzen-left spent" }, |svg| {
                    scaled(svg, (-4, -6), 0.9, |svg| svg.shape("anzen", ORIGIN));
                });
                svg.rect("points-badge", Area::around((22, 26), (50, 50)), [25, 7][side]);
                svg.text("points", (22, 26), left);
            });
        }
    }
    panel
}
