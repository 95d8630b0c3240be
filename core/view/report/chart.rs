//! What a chart shows. `text_chart.rs` draws it in characters, and `print/chart/` in SVG.

use crate::games::Side;
use crate::search::{CurvePoint, Share};
use crate::text::{Arg, Lang, msg};

#[derive(Clone, Debug)]
pub struct Chart {
    pub title: Arg,
    pub plot: Plot,
}

#[derive(Clone, Debug)]
pub enum Plot {
    /// A bar from zero for each figure.
    Bars(Plotted),
    /// A dot for each figure, where zero means nothing.
    Dots(Plotted),
    /// The labels go across, under the name of what they count, and a line joins the figures of each series.
    Lines(Arg, Plotted),
    Grid(Grid),
    Curve(Box<Curve>),
}

#[derive(Clone, Debug)]
pub struct Plotted {
    pub labels: Vec<Arg>,
    /// [`Plotted::MOST_SERIES`] at most.
    pub series: Vec<Series>,
    /// A value that is marked by a line, such as the 50% of a fair game.
    pub reference: Option<f64>,
    /// Whether the figures are shares of 100, beyond which a margin of error is not drawn.
    pub is_percent: bool,
}

#[derive(Clone, Debug)]
pub struct Series {
    /// It is shown only when there are several.
    pub name: Arg,
    /// By label.
    pub figures: Vec<Option<Figure>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub value: f64,
    /// Its margin of error, each way.
    pub error: Option<f64>,
}

/// Who wins, for each row and column.
#[derive(Clone, Debug)]
pub struct Grid {
    /// What the rows and the columns vary.
    pub axes: [Arg; 2],
    pub columns: Vec<Arg>,
    pub rows: Vec<(Arg, Vec<GridCell>)>,
}

#[derive(Clone, Debug)]
pub struct GridCell {
    pub words: Arg,
    pub winner: Option<Side>,
}

/// How a game went.
#[derive(Clone, Debug)]
pub struct Curve {
    /// What the top, the middle and the bottom stand for.
    pub levels: [Arg; 3],
    pub points: Vec<CurvePoint>,
    /// By point: the move that led to it, whose number is its index here. The first point has none.
    pub moves: Vec<String>,
}

impl Figure {
    pub fn exact(value: f64) -> Figure {
        Figure { value, error: None }
    }

    /// A proportion as a percentage. Its margin may reach past 0 or 100.
    pub fn percent(share: Share) -> Figure {
        Figure { value: 100.0 * share.value, error: Some(100.0 * share.error) }
    }

    /// The ends of its margin.
    pub fn ends(self) -> [f64; 2] {
        let error = self.error.unwrap_or(0.0);
        [self.value - error, self.value + error]
    }

    /// "33.7 ± 3.0".
    pub fn words(self, decimals: usize, lang: Lang) -> String {
        let value = decimal(self.value, Some(decimals), lang);
        self.error
            .map_or(value.clone(), |error| format!("{value} ± {}", decimal(error, Some(decimals), lang)))
    }
}

impl From<Share> for Figure {
    fn from(Share { value, error }: Share) -> Figure {
        Figure { value, error: Some(error) }
    }
}

impl Plotted {
    /// More could not be told apart in black and white.
    pub const MOST_SERIES: usize = 4;

    /// A longer chart would not be read.
    pub const MOST_LABELS: usize = 200;

    /// One series.
    pub fn of(figures: impl IntoIterator<Item = (Arg, Option<Figure>)>, reference: Option<f64>) -> Plotted {
        let (labels, figures) = figures.into_iter().unzip();
        Plotted { labels, series: vec![Series { name: "".into(), figures }], reference, is_percent: false }
    }

    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        self.series.iter().flat_map(|series| series.figures.iter().flatten().copied())
    }

    /// The least and the greatest of the margins' ends, the reference and `also`. They differ. A margin does not take
    /// figures that are all positive below zero.
    pub fn range(&self, also: Option<f64>) -> [f64; 2] {
        let floor = if self.figures().all(|figure| figure.value >= 0.0) { 0.0 } else { f64::MIN };
        let ceiling = if self.is_percent { 100.0 } else { f64::MAX };
        let ends = self.figures().flat_map(Figure::ends).map(|end| end.clamp(floor, ceiling));
        let all: Vec<f64> = ends.chain(self.reference).chain(also).collect();
        let [least, most] = [f64::min, f64::max].map(|pick| all.iter().copied().reduce(pick).unwrap_or(0.0));
        let is_flat = most - least <= 1e-9 * most.abs().max(1.0);
        if is_flat { [least, least + (least.abs() / 10.0).max(1.0)] } else { [least, most] }
    }

    /// The decimals that its figures are shown with: none for whole numbers, and more for small ones.
    pub fn decimals(&self) -> usize {
        let numbers = || self.figures().flat_map(|figure| [figure.value, figure.error.unwrap_or(0.0)]);
        match numbers().map(f64::abs).fold(0.0, f64::max) {
            _ if numbers().all(|number| number.fract() == 0.0) => 0,
            10.0.. => 1,
            1.0.. => 2,
            _ => 3,
        }
    }
}

/// A number with the language's decimal mark, and that many decimals or else all that it has.
pub fn decimal(number: f64, decimals: Option<usize>, lang: Lang) -> String {
    let text = decimals.map_or_else(|| number.to_string(), |decimals| format!("{number:.decimals$}"));
    let is_zero = text.chars().all(|c| "-0.".contains(c));
    let text = if is_zero { text.trim_start_matches('-') } else { &text };
    text.split_once('.').map_or(text.to_owned(), |(units, tenth)| msg!("decimal", units, tenth).words(lang))
}
