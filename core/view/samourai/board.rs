//! A Samouraï board for a terminal.

use super::{View, terrain};
use crate::games::grid::{Square, Squares};
use crate::games::samourai::Terrain;
use crate::games::{Kind, Move, Place};
use crate::text::{Message, msg};
use crate::view::picture::column_letters;
use crate::view::{Ink, Picture, Style};

impl View<'_> {
    pub(super) fn draw_board(&self, picture: &Picture, style: &Style) -> (String, Vec<Message>) {
        let ground = self.game.ground();
        let size = ground.size();
        let targets: Squares =
            picture.legal.iter().filter_map(|&mv| mv.journey()).map(|(_, to)| to).collect();
        let last = picture.last.and_then(Move::journey);
        let cell = |square: Square| {
            let marked = picture.marks.contains(&Place::Square(square));
            let (open, shown, close, ink) = match self.position.samurai_on(square) {
                Some(side) => {
                    let initial = style.words(msg!("side-initial", side = Kind::Samourai.side_name(side)));
                    let just_moved = last.is_some_and(|(_, to)| to == square);
                    (
                        if just_moved { '*' } else { '[' },
                        initial,
                        if just_moved { '*' } else { ']' },
                        Ink::Piece(side),
                    )
                }
                None if targets.has(square) => (' ', sign(ground.at(square)).to_string(), '+', Ink::Good),
                None => (' ', sign(ground.at(square)).to_string(), ' ', Ink::Plain),
            };
            if marked {
                style.paint(Ink::Marked, &format!(">{shown}<"))
            } else {
                style.paint(ink, &format!("{open}{shown}{close}"))
            }
        };

        let wood = |text: &str| style.paint(Ink::Wood, text);
        let edge = |left, right| {
            format!("   {}", wood(&format!("{left}{}{right}", "─".repeat(3 * usize::from(size.columns)))))
        };
        let mut lines = vec![column_letters(size, 4, 3), edge('┌', '┐')];
        for row in 0..size.rows {
            let cells: String = (0..size.columns).map(|column| cell(Square::new(column, row))).collect();
            lines.push(format!("{:>2} {}{cells}{}", row + 1, wood("│"), wood("│")));
        }
        lines.push(edge('└', '┘'));

        let terrains =
            ground.symbols().map(Terrain::Symbol).chain([Terrain::Mekura, Terrain::Shiro, Terrain::Anzen]);
        let mut legend: Vec<Message> =
            terrains.map(|one| msg!("legend-terrain", sign = sign(one), terrain = terrain(one))).collect();
        legend.push(msg!("legend-samurai"));
        legend.extend(picture.last.filter(|_| last.is_some()).map(|mv| msg!("legend-last-samurai", mv)));
        legend.extend((!targets.is_empty()).then(|| msg!("legend-reachable")));
        legend.extend(ground.is_stand_in().then(|| msg!("legend-stand-in")));
        (lines.join("\n"), legend)
    }
}

/// Symbols are in lower case, so that the samurai stand out.
fn sign(terrain: Terrain) -> char {
    match terrain {
        Terrain::Mekura => '·',
        Terrain::Symbol(symbol) => symbol.letter().to_ascii_lowercase(),
        other => other.letter(),
    }
}
