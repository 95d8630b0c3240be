//! A Samouraï board with its symbols, its samurai and the path of a move.

use super::canvas::{Area, CELL, Point, Svg};
use super::{Diagram, Purpose, grid};
use crate::games::grid::{Square, Squares};
use crate::games::samourai::{Position, Samourai, Symbol, Terrain};
use crate::games::{Move, Side};
use crate::text::Lang;

pub fn draw(game: &Samourai, position: &Position, diagram: &Diagram, lang: Lang) -> Svg {
    let (ground, picture) = (game.ground(), &diagram.picture);
    let mut svg = grid::with_coordinates(ground.size());
    for square in ground.size().squares() {
        put_terrain(&mut svg, grid::centre(square), ground.at(square));
    }
    svg.rect("rim", grid::block(Square::new(0, 0), ground.size()), 0);
    if diagram.purpose == Purpose::PlayOn {
        return svg;
    }

    let (shown, refused) = match diagram.purpose {
        Purpose::Announce(mv) => (mv.journey(), false),
        Purpose::Refuse(mv) => (mv.journey(), true),
        _ => (None, false),
    };
    // Beside a refusal, only that samurai's own choices are of interest.
    let journeys = picture.legal.iter().filter_map(|&mv| mv.journey());
    let targets = journeys.filter(|&(from, _)| shown.is_none_or(|(mover, _)| mover == from));
    for target in targets.map(|(_, to)| to).collect::<Squares>().iter() {
        svg.shape("allowed", grid::centre(target));
    }
    if let Some((from, to)) = picture.last.and_then(Move::journey) {
        arrow(&mut svg, "trail", from, to);
    }
    if let Some((from, to)) = shown {
        arrow(&mut svg, "journey", from, to);
    }
    for side in Side::BOTH {
        for square in position.samurai[side].iter() {
            grid::put_piece(&mut svg, grid::centre(square), side, lang);
        }
    }
    grid::put_marks(&mut svg, diagram);
    if let Some((_, to)) = shown.filter(|_| refused) {
        svg.shape("refused-square", grid::centre(to));
    }
    svg
}

/// Shades go with the symbols, so that they can be told apart from afar and from under a samurai.
pub fn put_terrain(svg: &mut Svg, at: Point, terrain: Terrain) {
    let class = match terrain {
        Terrain::Symbol(Symbol::Dragon | Symbol::Sabre) => "square shaded",
        Terrain::Shiro => "square shiro",
        _ => "square",
    };
    svg.rect(class, Area::around(at, (CELL, CELL)), 0);
    if terrain != Terrain::Mekura {
        svg.shape(terrain.name(), at);
    }
}

/// It stops short of `to`, where a samurai or a cross may stand.
fn arrow(svg: &mut Svg, class: &'static str, from: Square, to: Square) {
    let (from, to) = (grid::centre(from), grid::centre(to));
    let angle = f64::from(to.1 - from.1).atan2(f64::from(to.0 - from.0));
    let short_by = |gap: f64| (to.0 - (gap * angle.cos()) as i32, to.1 - (gap * angle.sin()) as i32);
    svg.line("halo", from, short_by(60.0));
    svg.turned_shape("arrowhead", short_by(30.0), angle.to_degrees(), false);
    svg.line(class, from, short_by(60.0));
}
