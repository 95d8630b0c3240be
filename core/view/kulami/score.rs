//! Kulami's score explained: tile by tile, then each bonus with the marbles that earn it.

use super::{View, side};
use crate::games::grid::Squares;
use crate::games::{Family, Place, Side};
use crate::text::{Arg, Message, msg};
use crate::view::{Picture, Style};

impl View<'_> {
    pub(super) fn sheet(&self, style: &Style) -> String {
        let (game, position) = (self.game, self.position);
        let mut parts = vec![self.tiles(style)];
        if game.rules().area_bonus {
            let [red, black] = Side::BOTH.map(|side| position.area(side));
            let sentence = msg!("sheet-area", red = red.len(), black = black.len());
            parts.push(self.bonus(vec![sentence], game.area_bonus(position), red | black, style));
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
            let sentences = [
                msg!("sheet-chains", length = game.rules().chain_length),
                listed(Side::First),
                listed(Side::Second),
            ];
            let marbles = chains.concat().into_iter().fold(Squares::NONE, |all, chain| all | chain);
            parts.push(self.bonus(sentences.to_vec(), game.chain_bonus(position), marbles, style));
        }
        parts.join("\n\n")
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

    fn bonus(
        &self,
        mut sentences: Vec<Message>,
        bonus: Option<(Side, u32)>,
        marbles: Squares,
        style: &Style,
    ) -> String {
        sentences.push(
            bonus.map_or(msg!("sheet-no-bonus"), |(who, points)| {
                msg!("sheet-bonus", side = side(who), points)
            }),
        );
        let picture = Picture {
            marks: marbles.iter().map(Place::Square).collect(),
            ..Picture::bare(self.game.board(self.position))
        };
        let board = (!marbles.is_empty()).then(|| picture.draw_board(style));
        [style.say_all(sentences)].into_iter().chain(board).collect::<Vec<_>>().join("\n")
    }
}
