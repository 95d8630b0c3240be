//! Classroom pages: each is one HTML file that needs nothing else, for A4 paper in black and white.

use minijinja::{Environment, context};

use crate::lesson::Lesson;
use crate::play::Match;
use crate::search::Watch;
use crate::text::{Lang, Message, Result};
use crate::view::Card;

/// What to print.
pub enum Page {
    /// A rule card.
    Rules(Match),
    /// A board at playing size, with its pieces.
    Board(Match),
    /// Kulami's tiles at true size, with holes of that diameter.
    Tiles { game: Match, hole_mm: Option<f64> },
    /// A lesson's exercises, then their answers.
    Worksheet(Lesson),
    /// A lesson for the projector.
    Slides(Lesson),
    /// The moves played so far, in diagrams, with their review.
    Game(Match),
    /// Round-robin pairings, on that many boards.
    Tournament { names: Vec<String>, boards: Option<usize> },
}

/// The page, as HTML.
pub fn render(page: &Page, lang: Lang, watch: &Watch) -> Result<String> {
    let (title, lines): (String, Vec<String>) = match page {
        Page::Rules(game) | Page::Board(game) | Page::Tiles { game, .. } | Page::Game(game) => {
            let card = Card::of(game, lang);
            let sentences = card.sections.into_iter().flat_map(|section| section.sentences);
            (card.title, sentences.map(|(_, words)| words).collect())
        }
        Page::Worksheet(lesson) | Page::Slides(lesson) => {
            let questions = lesson.scenes(watch)?.into_iter().filter_map(|scene| scene.question);
            (lesson.header.title.get(lang).to_owned(), questions.map(|q| q.prompt().words(lang)).collect())
        }
        Page::Tournament { names, .. } => ("semoir".to_owned(), names.clone()),
    };
    let values = context! { lang => lang.code(), title, lines };
    let html = Environment::new().render_named_str("page.html", include_str!("templates/page.html"), values);
    html.map_err(|error| Message::verbatim(error.to_string()).into())
}
