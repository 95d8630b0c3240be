//! A sowing board for a terminal, as it lies between the players: South below, North above.

use super::{View, side};
use crate::games::sowing::Pit;
use crate::games::{Place, Side};
use crate::text::msg;
use crate::view::{Ink, Picture, Style};

/// The width of a store with the space that follows it.
const STORE: usize = 6;

/// What a claimed pit shows: the initial of the side that it serves, which is the same in both languages.
pub fn claim_sign(claimer: Side) -> &'static str {
    ["S", "N"][claimer]
}

impl View<'_> {
    pub(super) fn draw_board(&self, picture: &Picture, style: &Style) -> String {
        let pits = usize::from(self.game.rules().pits);
        let digits = if self.position.rows.as_flattened().iter().any(|&seeds| seeds > 99) { 3 } else { 2 };
        // Narrow screens lose the space around the counts, then the stores: the names of the sides tell them.
        let layouts = [(6, STORE), (digits + 3, STORE), (digits + 3, 0), (digits + 2, 0), (digits + 1, 0)];
        let fits = |&(pitch, store): &(usize, usize)| pitch * pits + 2 * store + 3 <= style.width;
        let (pitch, store) = layouts.into_iter().find(fits).unwrap_or(layouts[4]);
        let inner = pitch * pits + 2 * store + 1;

        let across = |side, cell: &dyn Fn(Pit) -> String| {
            self.game.as_seen(side).into_iter().map(cell).collect::<String>()
        };
        let outside = |cells: String| format!("{}{cells}", " ".repeat(2 + store)).trim_end().to_owned();
        let letters = |side| outside(across(side, &|pit| label(pit, pitch, picture, style)));
        let pointers = |side, pointer: &str| {
            let marked = |pit| picture.marks.contains(&Place::Pit(pit));
            outside(across(side, &|pit| {
                style.glyphs(&format!("{:^1$} ", if marked(pit) { pointer } else { "" }, pitch - 1))
            }))
        };
        let wood = |text: &str| style.paint(Ink::Wood, text);
        let counts = |side| across(side, &|pit| self.pit(pit, pitch, digits, picture, style));
        let stores = self.game.stores_as_seen();
        let framed = |ends: [String; 2], middle: String| {
            let [left, right] = ends.map(|end| if store == 0 { String::new() } else { end + " " });
            format!("{} {left}{middle}{right}{}", wood("│"), wood("│"))
        };
        let store_count = |side: Side| {
            let (ink, sides) = if picture.marks.contains(&Place::Store(side)) {
                (Ink::Marked, [">", "<"])
            } else {
                (Ink::Strong, ["│"; 2])
            };
            format!(
                "{}{}{}",
                wood(sides[0]),
                style.paint(ink, &format!("{:^3}", self.position.stores[side])),
                wood(sides[1])
            )
        };
        let name = |who: Side| {
            let rightwards = stores[1] == who;
            let words = style.words(msg!("board-side", side = side(who), seeds = self.position.stores[who]));
            let words = if rightwards { format!("→ {words} →") } else { format!("← {words} ←") };
            style.glyphs(format!("{words:^0$}", inner + 2).trim_end())
        };

        let lines = [
            name(Side::Second),
            pointers(Side::Second, "▼"),
            letters(Side::Second),
            wood(&format!("╭{}╮", "─".repeat(inner))),
            framed([wood("╭───╮"), wood("╭───╮")], counts(Side::Second)),
            framed(stores.map(store_count), " ".repeat(pitch * pits)),
            framed([wood("╰───╯"), wood("╰───╯")], counts(Side::First)),
            wood(&format!("╰{}╯", "─".repeat(inner))),
            letters(Side::First),
            pointers(Side::First, "▲"),
            name(Side::First),
        ];
        lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }

    fn pit(&self, pit: Pit, pitch: usize, digits: usize, picture: &Picture, style: &Style) -> String {
        let seeds = self.position[pit];
        let (is_claimed, is_closed) = (self.position.claimed.has(pit), self.position.is_closed(pit));
        let content = match (is_claimed, is_closed) {
            (true, _) => claim_sign(!pit.side()).to_owned(),
            (_, true) => style.glyphs("×"),
            _ => seeds.to_string(),
        };
        let ink = match seeds {
            _ if picture.marks.contains(&Place::Pit(pit)) => Ink::Marked,
            _ if is_claimed => Ink::Good,
            0 => Ink::Faint,
            _ => Ink::Strong,
        };
        let width = if pitch == 6 { 3 } else { digits };
        let count = style.paint(ink, &format!("{:<width$}", format!("{content:>digits$}")));
        match pitch - width {
            1 => format!("{count} "),
            spare => format!(
                "{}{count}{}{}",
                style.paint(Ink::Wood, "("),
                style.paint(Ink::Wood, ")"),
                " ".repeat(spare - 2)
            ),
        }
    }
}

/// A pit's letter: in brackets if it can be played, starred if it was the last move.
fn label(pit: Pit, pitch: usize, picture: &Picture, style: &Style) -> String {
    let (text, ink) = match (picture.can_sow(pit), picture.has_sown(pit)) {
        (true, _) => (format!("[{pit}]"), Ink::Good),
        (_, true) => (format!(" {pit}*"), Ink::Strong),
        _ => (format!(" {pit} "), Ink::Plain),
    };
    let before = usize::from(pitch > 3);
    format!("{}{}{}", " ".repeat(before), style.paint(ink, &text), " ".repeat(pitch - 3 - before))
}
