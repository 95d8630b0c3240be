//! What Kulami and Samouraï have in common: a framed grid with its coordinates, and squares to tap.

use super::scene::{Button, ORIGIN, Scene, mark, slab, spoken, stand};
use crate::games::grid::{Size, Square};
use crate::games::{Kind, Place, Side};
use crate::print::svg::grid::{block, centre};
use crate::print::svg::{Area, CELL, Svg};
use crate::text::{Lang, Message, msg};

/// The width of the frame. It is thin, since a phone has little room for eleven squares.
const FRAME: i32 = 36;

/// The room for the frame's thickness and shadow.
const SHADOW: i32 = 14;

pub fn whole(size: Size) -> Area {
    block(Square::new(0, 0), size)
}

/// An empty frame of dark wood, with its column letters and row numbers.
pub fn framed(kind: Kind, turn: Option<Side>, size: Size) -> Scene {
    let frame = whole(size).inset(-FRAME);
    let mut scene = Scene::new(kind, turn, frame.inset(-SHADOW));
    let svg = &mut scene.ground;
    slab(svg, "walnut", frame, 30);
    let (left, top) = (frame.corner.0 + FRAME / 2 + 1, frame.corner.1 + FRAME / 2 + 1);
    let mut write =
        |at, words: String| stand(svg, at, "lettering", |svg| svg.text("coordinate", ORIGIN, words));
    for column in 0..size.columns {
        write((centre(Square::new(column, 0)).0, top), Square::column_letter(column).to_string());
    }
    for row in 0..size.rows {
        write((left, centre(Square::new(0, row)).1), (row + 1).to_string());
    }
    scene
}

/// A square to tap.
pub struct Cell {
    pub square: Square,
    /// Whose piece stands there.
    pub side: Option<Side>,
    pub name: Message,
    /// Each is spoken after the name, if it is true.
    pub remarks: Vec<(bool, Message)>,
    pub is_marked: bool,
    /// The rounding of the signs put on it.
    pub rounding: i32,
    pub content: Svg,
}

impl Cell {
    pub fn button(mut self, lang: Lang) -> Button {
        let target = Area::around(ORIGIN, (CELL, CELL));
        if self.is_marked {
            mark(&mut self.content, target.inset(6), self.rounding);
        }
        self.remarks.push((self.is_marked, msg!("stage-marked")));
        Button {
            place: Place::Square(self.square),
            at: centre(self.square),
            target,
            outline: (target.inset(6), self.rounding),
            side: self.side,
            label: spoken(self.name, self.remarks, lang),
            counting_label: None,
            content: self.content,
        }
    }
}
