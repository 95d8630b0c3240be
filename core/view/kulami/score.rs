//! Kulami's score explained: tile by tile, then each bonus with the marbles that earn it.

use super::{View, side};
use crate::games::grid::Squares;
use crate::games::{Family, Place, Side};
use crate::text::{Arg, Message, msg};
use crate::view::{Picture, Style};

impl View<'_> {
    pub(super) fn sheet(&self, style: &Style) -> String {
        let drawn = |(sentences, marbles): (Vec<Message>, Squares)| {
            let marks = marbles.iter().map(Place::Square).collect();
            let picture = Picture { marks, ..Picture::bare(self.game.board(self.position)) };
            let board = (!marbles.is_empty()).then(|| picture.draw_board(style));
            [style.say_all(sentences)].into_iter().chain(board).collect::<Vec<_>>().join("\n")
        };
        [self.tiles(style)]
            .into_iter()
            .chain(self.bonuses().into_iter().map(drawn))
            .collect::<Vec<_>>()
            .join("\n\n")
    }

    /// Each side's tiles added up, then the bonuses.
    pub(super) fn count(&self) -> Vec<Message> {
        let held = |who: Side| {
            let sizes: Vec<u32> =
                self.game.held_tiles(self.position, who).map(|tile| tile.holes.len()).collect();
            let sum = sizes.iter().map(u32::to_string).collect::<Vec<_>>().join(" + ");
            msg!("sheet-held", side = side(who), count = sizes.len(), sum, total = sizes.iter().sum::<u32>())
        };
        Side::BOTH
            .map(held)
            .into_iter()
            .chain(self.bonuses().into_iter().flat_map(|(sentences, _)| sentences))
            .collect()
    }

    /// What is said of each bonus, and the marbles that earn it.
    fn bonuses(&self) -> Vec<(Vec<Message>, Squares)> {
        let (game, position, mut parts) = (self.game, self.position, Vec::new());
        if game.rules().area_bonus {
            let [red, black] = Side::BOTH.map(|side| position.area(side));
            let sentence = msg!("sheet-area", red = red.len(), black = black.len());
            parts.push((vec![sentence, award(game.area_bonus(position))], red | black));
        }
        if game.rules().chain_bonus {
            let chains = Side::BOTH.map(|side| game.chains(position, side).collect::<Vec<_>>());
            let listed = |who: Side| {
                let each = chains[who]
                    .iter()
                    .filter_map(|c| Some(format!("{}–{}\u{a0}({})", c.first()?, c.last()?, c.len())));
                let total: u32 = chains[who].iter().map(|chain| chain.len()).sum();
                msg!("sheet-chains-of", side = side(who), total, chains = Arg::commas(each))
            };
            let sentences = vec![
                msg!("sheet-chains", length = game.rules().chain_length),
                listed(Side::First),
                listed(Side::Second),
                award(game.chain_bonus(position)),
            ];
            let marbles = chains.concat().into_iter().fold(Squares::NONE, |all, chain| all | chain);
            parts.push((sentences, marbles));
        }
        parts
    }

    fn tiles(&self, style: &Style) -> String {
        let held = Side::BOTH.map(|side| self.game.held_tiles(self.position, side).map(|tile| tile.holes));
        let held = held.map(|tiles| tiles.fold(Squares::NONE, |all, holes| all | holes));
        let (mut rows, totals) = (Vec::new(), held.map(Squares::len));
        for tile in self.game.paving().tiles() {
            let [red, black] = self.position.marbles_on(tile.holes);
            let points = held.map(|holes| (holes & tile.holes).len());
            if red + black > 0 {
                let name = format!("{}–{}", tile.top_left, tile.bottom_right);
                let [red_points, black_points] =
                    points.map(|points| if points > 0 { points.into() } else { Arg::from("") });
                rows.push(vec![
                    name.into(),
                    tile.holes.len().into(),
                    format!("{red}–{black}").into(),
                    red_points,
                    black_points,
                ]);
            }
        }
        rows.push(vec![msg!("sheet-total").into(), "".into(), "".into(), totals[0].into(), totals[1].into()]);
        let header = [
            msg!("column-tile"),
            msg!("column-holes"),
            msg!("column-marbles"),
            side(Side::First),
            side(Side::Second),
        ];
        style.table(header.map(Arg::from), rows)
    }
}

fn award(bonus: Option<(Side, u32)>) -> Message {
    bonus.map_or(msg!("sheet-no-bonus"), |(who, points)| msg!("sheet-bonus", side = side(who), points))
}
