//! Classroom pages: each is one HTML file that needs nothing else, for A4 paper in black and white.
//!
//! A page's file gathers its words and its drawings (`svg/`), and its template (`templates/`) lays them out.

mod board;
mod caption;
mod card;
pub mod chart;
mod diploma;
mod exercise;
mod game;
mod html;
mod report;
mod slides;
mod souvenir;
mod standings;
pub mod svg;
mod tiles;
mod tournament;
mod worksheet;

pub use card::notes::is_shipped as is_shipped_note;
pub use diploma::Diploma;
pub use html::{Pieces, slides_script};
pub use report::report_page;
pub use souvenir::{name_players, player};
pub use tournament::entrants;

use crate::class::Roll;
use crate::class::tournament::Tournament;
use crate::lesson::Lesson;
use crate::play::{Match, Tree};
use crate::search::{Limits, Stop};
use crate::text::{Lang, Result};

/// What to print.
pub enum Page {
    /// A rule card.
    Rules(Match),
    /// The main rules in five or six pictures.
    SimpleRules(Match),
    /// A board at playing size, with its pieces.
    Board(Match),
    /// Kulami's tiles at true size, with holes of that diameter.
    Tiles {
        game: Match,
        hole_mm: Option<f64>,
    },
    /// A lesson's exercises, then their answers. With `draws`, a question about a sowing is answered by drawing its seeds.
    Worksheet {
        lesson: Lesson,
        draws: bool,
    },
    /// A lesson for the projector.
    Slides(Lesson),
    /// The moves played so far, in diagrams, with their comments and their review.
    Game(Tree),
    /// Round-robin pairings, on that many boards.
    Tournament {
        names: Vec<String>,
        boards: Option<usize>,
    },
    /// A tournament of the class, as it stands.
    Standings(Box<Tournament>, Roll),
    Diplomas(Vec<Diploma>),
}

/// The page as HTML, and the limit that left it incomplete, if one did.
pub fn render(page: &Page, lang: Lang, limits: &Limits) -> Result<(String, Option<Stop>)> {
    let (template, (values, stop)) = match page {
        Page::Rules(game) => ("rules.html", card::values(game, lang, limits)?),
        Page::SimpleRules(game) => ("simple.html", card::simple::values(game, lang, limits)?),
        Page::Standings(tournament, roll) => {
            ("standings.html", (standings::values(tournament, roll, lang), None))
        }
        Page::Diplomas(diplomas) => ("diploma.html", (diploma::values(diplomas, lang), None)),
        Page::Board(game) => ("board.html", (board::values(game, lang), None)),
        Page::Tiles { game, hole_mm } => ("tiles.html", (tiles::values(game, *hole_mm, lang)?, None)),
        Page::Worksheet { lesson, draws } => {
            ("worksheet.html", (worksheet::values(lesson, *draws, lang, limits)?, None))
        }
        Page::Slides(lesson) => ("slides.html", (slides::values(lesson, lang, limits)?, None)),
        Page::Game(tree) => ("game.html", game::values(tree, lang, limits)?),
        Page::Tournament { names, boards } => {
            ("tournament.html", (tournament::values(names, *boards, lang)?, None))
        }
    };
    Ok((html::fill(template, values, lang), stop))
}
