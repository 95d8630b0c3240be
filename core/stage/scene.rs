//! What the drawings of all families share: the `svg` element, its two layouts, and the places to tap.
//!
//! The page turns a board about its centre, to flip it or to stand it upright. Whatever has a top and a bottom
//! (numbers, pieces, lighting) is drawn with [`stand`], which `board.css` turns back.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::{place_name, to_move};
use crate::games::{Board, Kind, Outcome, Place, Side};
use crate::print::svg::{Area, Attribute, Point, SYMBOLS, Svg};
use crate::text::{Arg, Lang, Message, msg};

/// What every id of a playable board starts with. `board.js` replaces it, so that two boards can share a page.
const ID_PREFIX: &str = "board-id-";

/// The depth of the panel beside a board, and the gap between the two.
const PANEL: i32 = 132;
const GAP: i32 = 10;

/// The room that words need on either side of an upright board, since they are not turned with it.
const UPRIGHT_MARGIN: i32 = 52;

pub const ORIGIN: Point = (0, 0);

/// The class of what belongs to a side.
pub const OF_SIDE: [&str; 2] = ["of-0", "of-1"];

/// A board's drawing, in layers.
pub struct Scene {
    kind: Kind,
    turn: Option<Side>,
    /// All that is drawn lies within it.
    area: Area,
    /// Under the places.
    pub ground: Svg,
    /// Over the places.
    pub above: Svg,
    pub buttons: Vec<Button>,
    /// The angle by which to stand the board upright on a narrow screen, if it is a long one.
    pub upright: Option<i32>,
    pub panel: Option<Panel>,
}

/// A place to tap.
pub struct Button {
    pub place: Place,
    pub at: Point,
    /// Where a tap counts, and the outline that signs follow with its rounding; both from `at`.
    pub target: Area,
    pub outline: (Area, i32),
    pub side: Option<Side>,
    pub label: String,
    /// The label of a pit whose seeds are set by hand, with `#` for their number.
    pub counting_label: Option<String>,
    /// Drawn from `at`.
    pub content: Svg,
}

/// A strip of pictures that stands to the right of a board, or under it on a narrow screen.
pub struct Panel {
    length: i32,
    label: String,
    /// Each with its distance from the middle of the strip.
    items: Vec<(i32, Side, Sketch)>,
    dividers: Vec<i32>,
}

/// Draws a picture, once for each layout.
type Sketch = Box<dyn Fn(&mut Svg)>;

impl Panel {
    pub fn new(length: i32, sentences: &[Message], lang: Lang) -> Panel {
        let label = sentences.iter().map(|sentence| sentence.words(lang)).collect::<Vec<_>>().join(" ");
        Panel { length, label, items: Vec::new(), dividers: Vec::new() }
    }

    /// Adds a picture that is meant for `side`.
    pub fn put(&mut self, along: i32, side: Side, draw: impl Fn(&mut Svg) + 'static) {
        self.items.push((along, side, Box::new(draw)));
    }

    pub fn divide(&mut self, along: i32) {
        self.dividers.push(along);
    }

    /// Draws the strip beside a board of that size, and returns the room that it takes.
    fn draw(&self, svg: &mut Svg, board: Point, is_under: bool) -> i32 {
        let point = |along: i32, across: i32| if is_under { (along, across) } else { (across, along) };
        let (length, depth) = if is_under { board } else { (board.1, board.0) };
        let scale = (f64::from(length - 2 * GAP) / f64::from(self.length)).min(1.15);
        let room = (f64::from(PANEL) * scale) as i32 + 2 * GAP;
        let (x, y) = point(0, (depth + room) / 2);
        let class = if is_under { "aside when-tall" } else { "aside when-wide" };
        let transform = format!("translate({x} {y}) scale({scale:.3})");
        let attributes: [Attribute; 4] =
            [("class", &class), ("transform", &transform), ("role", &"img"), ("aria-label", &self.label)];
        svg.element("g", &attributes, |svg| {
            svg.rect("plaque", Area::around(ORIGIN, point(self.length, PANEL)), 34);
            for &along in &self.dividers {
                svg.line("divider", point(along, -44), point(along, 44));
            }
            for (along, side, draw) in &self.items {
                stand(svg, point(*along, 0), OF_SIDE[*side], draw);
            }
        });
        room
    }
}

impl Scene {
    pub fn new(kind: Kind, turn: Option<Side>, area: Area) -> Scene {
        let (ground, above) = (blank(), blank());
        Scene { kind, turn, area, ground, above, buttons: Vec::new(), upright: None, panel: None }
    }

    /// The drawing to play on.
    pub fn playable(mut self, lang: Lang) -> String {
        let (size, mut panels) = (self.area.size, blank());
        let mut boxes = [Area::around(ORIGIN, size); 2];
        if let Some(panel) = self.panel.take() {
            boxes[0].size.0 += panel.draw(&mut panels, size, false);
            boxes[1].size.1 += panel.draw(&mut panels, size, true);
        }
        if self.upright.is_some() {
            boxes[1] = Area::around(ORIGIN, (size.1 + 2 * UPRIGHT_MARGIN, size.0));
        }
        let [wide, tall] = boxes.map(view_box);
        let attributes: [Attribute; 9] = [
            ("class", &"board-art"),
            ("viewBox", &wide),
            ("role", &"group"),
            ("aria-label", &msg!("stage-board").words(lang)),
            ("data-family", &self.kind.name()),
            ("data-turn", &self.turn.map_or("none", |side| ["0", "1"][side])),
            ("data-wide", &wide),
            ("data-tall", &tall),
            ("data-upright", &self.upright.unwrap_or(0)),
        ];
        let mut svg = blank();
        svg.element("svg", &attributes, |svg| {
            svg.element("defs", &[], |svg| {
                shapes(svg, self.kind);
                svg.include(include_str!("shapes/signs.svg"));
            });
            self.layers(svg, Button::draw);
            svg.append(panels);
        });
        with_ids(svg, ID_PREFIX)
    }

    /// The drawing as a mere picture.
    pub fn icon(self) -> String {
        static DRAWN: AtomicUsize = AtomicUsize::new(0);
        let attributes: [Attribute; 4] = [
            ("class", &"board-art board-icon"),
            ("viewBox", &view_box(Area::around(ORIGIN, self.area.size))),
            ("aria-hidden", &true),
            ("data-family", &self.kind.name()),
        ];
        let mut svg = blank();
        svg.element("svg", &attributes, |svg| {
            svg.element("defs", &[], |svg| shapes(svg, self.kind));
            self.layers(svg, Button::draw_inert);
        });
        with_ids(svg, &format!("board-icon-{}-", DRAWN.fetch_add(1, Ordering::Relaxed)))
    }

    fn layers(self, svg: &mut Svg, draw: fn(Button, &mut Svg)) {
        let (x, y) = self.area.centre();
        group(svg, "turning", |svg| {
            svg.element("g", &[("transform", &translate((-x, -y)))], |svg| {
                svg.element("g", &[("aria-hidden", &true)], |svg| svg.append(self.ground));
                self.buttons.into_iter().for_each(|button| draw(button, svg));
                svg.element("g", &[("aria-hidden", &true)], |svg| {
                    svg.append(self.above);
                    group(svg, "signs", |_| {});
                });
            });
        });
    }
}

impl Button {
    fn class(&self) -> String {
        self.side.map_or("place".to_owned(), |side| format!("place {}", OF_SIDE[side]))
    }

    fn draw(self, svg: &mut Svg) {
        let (class, transform, name) = (self.class(), translate(self.at), place_name(self.place));
        let mut attributes: Vec<Attribute> = vec![
            ("class", &class),
            ("transform", &transform),
            ("data-place", &name),
            ("data-x", &self.at.0),
            ("data-y", &self.at.1),
            ("role", &"button"),
            ("tabindex", &-1),
            ("aria-label", &self.label),
        ];
        if let Some(label) = &self.counting_label {
            attributes.push(("data-label", label));
        }
        svg.element("g", &attributes, |svg| {
            svg.append(self.content);
            svg.rect("outline", self.outline.0, self.outline.1);
            svg.rect("target", self.target, 16);
        });
    }

    fn draw_inert(self, svg: &mut Svg) {
        let attributes: [Attribute; 2] = [("class", &self.class()), ("transform", &translate(self.at))];
        svg.element("g", &attributes, |svg| svg.append(self.content));
    }
}

fn shapes(svg: &mut Svg, kind: Kind) {
    svg.include(include_str!("shapes/common.svg"));
    match kind {
        Kind::Sowing => svg.include(include_str!("shapes/sowing.svg")),
        Kind::Kulami => svg.include(include_str!("shapes/kulami.svg")),
        Kind::Samourai => {
            svg.include(SYMBOLS);
            svg.include(include_str!("shapes/samourai.svg"));
        }
    }
}

fn with_ids(svg: Svg, prefix: &str) -> String {
    let prefixed = |markup: String, start: &str| markup.replace(start, &format!("{start}{prefix}"));
    [" id=\"", "href=\"#", "=\"url(#"].into_iter().fold(svg.into_elements(), prefixed)
}

pub fn view_box(Area { corner: (x, y), size: (width, height) }: Area) -> String {
    format!("{x} {y} {width} {height}")
}

pub fn blank() -> Svg {
    Svg::new(ORIGIN)
}

pub fn translate((x, y): Point) -> String {
    format!("translate({x} {y})")
}

pub fn group(svg: &mut Svg, class: &str, draw: impl FnOnce(&mut Svg)) {
    svg.element("g", &[("class", &class)], draw);
}

/// Draws from `at` something that stays upright when the board is turned.
pub fn stand(svg: &mut Svg, at: Point, class: &str, draw: impl FnOnce(&mut Svg)) {
    let upright = |svg: &mut Svg| group(svg, format!("upright {class}").trim_end(), draw);
    if at == ORIGIN { upright(svg) } else { svg.element("g", &[("transform", &translate(at))], upright) }
}

pub fn scaled(svg: &mut Svg, at: Point, scale: f64, draw: impl FnOnce(&mut Svg)) {
    svg.element("g", &[("transform", &format!("{} scale({scale})", translate(at)))], draw);
}

/// A rounded rectangle filled with a gradient or a pattern of `shapes/`.
pub fn painted(svg: &mut Svg, paint: &'static str, area: Area, rounding: i32) {
    svg.element("g", &[("fill", &format!("url(#{paint})"))], |svg| svg.rect("painted", area, rounding));
}

/// A piece of wood, with its thickness and its shadow.
pub fn slab(svg: &mut Svg, paint: &'static str, area: Area, rounding: i32) {
    svg.rect("slab-shadow", area, rounding);
    svg.rect("slab-side", area, rounding);
    painted(svg, paint, area, rounding);
    painted(svg, "grain", area, rounding);
    svg.rect("slab-bevel", area.inset(2), rounding - 2);
}

/// A "play" button if it is that side's turn, or a crown if it has won.
pub fn standing(board: &Board, side: Side) -> Option<&'static str> {
    (to_move(board) == Some(side)).then_some("your-turn").or(has_won(board, side).then_some("crown"))
}

pub fn has_won(board: &Board, side: Side) -> bool {
    board.ending().is_some_and(|ending| ending.outcome == Outcome::Win(side))
}

/// A place's spoken name, followed by each of the remarks that is true.
pub fn spoken(name: Message, remarks: impl IntoIterator<Item = (bool, Message)>, lang: Lang) -> String {
    let remarks = remarks.into_iter().filter_map(|(is_true, remark)| is_true.then_some(remark));
    Arg::commas([name].into_iter().chain(remarks)).words(lang)
}

/// Draws attention to a place: a golden ring along its outline, with a star.
pub fn mark(svg: &mut Svg, outline: Area, rounding: i32) {
    group(svg, "marked", |svg| {
        svg.rect("mark-edge", outline, rounding);
        svg.rect("mark-line", outline, rounding);
        stand(svg, (outline.corner.0 + 13, outline.corner.1 + 13), "", |svg| svg.shape("star", ORIGIN));
    });
}
