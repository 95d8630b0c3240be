//! What the signs of some diagrams mean.

use minijinja::{Value, context};

use super::canvas::{Area, CELL, Point, Svg};
use super::{Diagram, Purpose, grid, kulami, samourai};
use crate::games::samourai::{Symbol, Terrain};
use crate::games::{Board, Kind, Move, Side};
use crate::text::{Lang, Message, msg};
use crate::view;

const MIDDLE: Point = (CELL / 2, CELL / 2);

/// In the order of the legend.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    Piece(Side),
    /// By its place in [`terrains`].
    Terrain(usize),
    Last,
    BeforeLast,
    Trail,
    Played,
    Marked,
    Allowed,
    Closed,
    Refused,
}

fn terrains() -> Vec<Terrain> {
    let symbols = Symbol::ALL.iter().copied().map(Terrain::Symbol);
    symbols.chain([Terrain::Mekura, Terrain::Shiro, Terrain::Anzen]).collect()
}

/// The `entries`, each an `icon` and its `words`, and the `warning` that a stand-in board needs.
pub fn legend<'a>(diagrams: impl IntoIterator<Item = &'a Diagram>, lang: Lang) -> Value {
    let (mut signs, mut stand_in) = (std::collections::BTreeSet::new(), false);
    for diagram in diagrams {
        signs.extend(signs_of(diagram));
        stand_in |= matches!(&diagram.picture.board, Board::Samourai(game, _) if game.ground().is_stand_in());
    }
    let entry = |sign: Sign| {
        let mut icon = Svg::new((CELL, CELL));
        let words = sign.draw(&mut icon, lang).words(lang);
        context! { icon, words }
    };
    context! {
        entries => signs.into_iter().map(entry).collect::<Value>(),
        warning => stand_in.then(|| msg!("print-stand-in").words(lang)),
    }
}

fn signs_of(diagram: &Diagram) -> Vec<Sign> {
    let (picture, purpose) = (&diagram.picture, diagram.purpose);
    let mut signs = vec![
        (Sign::Allowed, !picture.legal.is_empty()),
        (Sign::Marked, !picture.marks.is_empty() || matches!(purpose, Purpose::Announce(Move::Hole(_)))),
        (Sign::Refused, matches!(purpose, Purpose::Refuse(_))),
    ];
    signs.extend(Side::BOTH.map(|side| (Sign::Piece(side), picture.board.kind() != Kind::Sowing)));
    match &picture.board {
        Board::Sowing(..) => signs.push((Sign::Played, matches!(purpose, Purpose::Announce(_)))),
        Board::Kulami(game, position) => signs.extend([
            (Sign::Last, kulami::recent(position, diagram)[0].is_some()),
            (Sign::BeforeLast, kulami::recent(position, diagram)[1].is_some()),
            (Sign::Closed, !kulami::closed(game, position, diagram).is_empty()),
        ]),
        Board::Samourai(game, _) => {
            let is_used = |terrain| game.ground().size().squares().any(|at| game.ground().at(at) == terrain);
            let terrains = terrains().into_iter().enumerate();
            signs.extend(terrains.map(|(index, terrain)| (Sign::Terrain(index), is_used(terrain))));
            signs.push((Sign::Trail, picture.last.is_some()));
        }
    }
    signs.into_iter().filter_map(|(sign, is_shown)| is_shown.then_some(sign)).collect()
}

impl Sign {
    /// Draws the sign, and says what it means.
    fn draw(self, svg: &mut Svg, lang: Lang) -> Message {
        let (shape, meaning) = match self {
            Sign::Piece(side) => {
                grid::put_piece(svg, MIDDLE, side, lang);
                return view::side(Kind::Kulami, side);
            }
            Sign::Terrain(index) => {
                let terrain = terrains()[index];
                samourai::put_terrain(svg, MIDDLE, terrain);
                return msg!("terrain", terrain = terrain.name());
            }
            Sign::Closed => {
                svg.rect("tile closed", Area::around(MIDDLE, (CELL, CELL)).inset(4), 14);
                ("hole", "print-sign-closed")
            }
            Sign::Last => ("last-icon", "print-sign-last"),
            Sign::BeforeLast => ("before-last-icon", "print-sign-before-last"),
            Sign::Trail => ("trail", "print-sign-last"),
            Sign::Played => ("played-icon", "print-sign-played"),
            Sign::Marked => ("marked-icon", "print-sign-marked"),
            Sign::Allowed => ("allowed", "print-sign-allowed"),
            Sign::Refused => ("refused-square", "print-sign-refused"),
        };
        svg.shape(shape, MIDDLE);
        Message::new(meaning)
    }
}
