//! Classroom pages: from what the user asks for to a [`Page`], and to a name for its file.

use std::path::{Path, PathBuf};

use super::saving::free_name;
use super::{Adjustments, Exercises, Host, load_lesson, load_record};
use crate::class::{NAME_SEPARATORS, read_players};
use crate::games::keys::words;
use crate::play::{Match, Tree};
use crate::print::Page;
use crate::search::Theme;
use crate::source::{Files, Source};
use crate::text::vocabulary::AND;
use crate::text::{Message, Result, choose_by_name, fold, msg};

/// What a page is of.
#[derive(Clone, Copy)]
pub enum PageSubject<'a> {
    /// The name of a variant, a lesson or a record; or the players, or their file.
    Words(&'a [String]),
    /// A game that is at hand. Its worksheet and its slides are of fresh exercises.
    Game(&'a Tree),
}

/// The user's choices. Each printout takes those that it has a use for.
#[derive(Default)]
pub struct PageOptions {
    pub adjustments: Adjustments,
    /// Whether the rules are given in a few pictures.
    pub is_simple: bool,
    /// Whether a worksheet is answered by drawing.
    pub draws: bool,
    /// Those of fresh exercises.
    pub themes: Vec<Theme>,
    pub hole_mm: Option<f64>,
    pub boards: Option<usize>,
    /// Which game of a record's file, from 1.
    pub game_number: Option<usize>,
}

words! {
    pub enum Printout {
        Rules = "rules",
        Board = "board",
        Tiles = "tiles",
        Worksheet = "worksheet",
        Slides = "slides",
        Game = "game",
        Tournament = "tournament",
    }
}

impl Printout {
    /// Its name in a language.
    pub fn word(self) -> Message {
        msg!("printout", printout = self.name())
    }

    pub fn read(word: &str) -> Result<Printout> {
        choose_by_name(word, Printout::ALL, Printout::word)
    }

    pub fn page(self, subject: PageSubject, options: &PageOptions, host: &Host) -> Result<Page> {
        let game = || match subject {
            PageSubject::Words(name) => options.adjustments.open(&name.join(" "), &host.chance, host),
            PageSubject::Game(tree) => options.adjustments.apply(tree.game().clone(), host),
        };
        let lesson = |draws: bool| match subject {
            PageSubject::Words(name) => load_lesson(&name.join(" "), host),
            PageSubject::Game(_) => {
                let exercises = Exercises { themes: options.themes.clone(), ..Exercises::on(game()?) };
                if draws { exercises.for_drawing() } else { exercises }.lesson(host)
            }
        };
        Ok(match (self, subject) {
            (Printout::Rules, _) if options.is_simple => Page::SimpleRules(game()?),
            (Printout::Rules, _) => Page::Rules(game()?),
            (Printout::Board, _) => Page::Board(game()?),
            (Printout::Tiles, _) => Page::Tiles { game: game()?, hole_mm: options.hole_mm },
            (Printout::Worksheet, _) => {
                Page::Worksheet { lesson: lesson(options.draws)?, draws: options.draws }
            }
            (Printout::Slides, _) => Page::Slides(lesson(false)?),
            (Printout::Game, PageSubject::Words(file)) => {
                Page::Game(load_record(&file.join(" "), options.game_number, host)?)
            }
            (Printout::Game, PageSubject::Game(tree)) => Page::Game(with_comments_of(tree, game()?)),
            (Printout::Tournament, PageSubject::Words(words)) => {
                Page::Tournament { names: players(words, host.access.files())?, boards: options.boards }
            }
            (Printout::Tournament, PageSubject::Game(_)) => return Err(msg!("class-no-name").into()),
        })
    }
}

/// The comments and side lines of `tree` are kept if `game` still has the same moves.
fn with_comments_of(tree: &Tree, game: Match) -> Tree {
    if game.history() == tree.game().history() { tree.under(game).0 } else { Tree::of(game) }
}

/// Names from a file; or typed, between commas if there are any.
pub fn players(words: &[String], files: &dyn Files) -> Result<Vec<String>> {
    let phrase = words.join(" ");
    Ok(match Path::new(&phrase) {
        path if files.is_file(path) || (words.len() == 1 && path.extension().is_some()) => {
            read_players(&Source::read(path, files)?.text)
        }
        _ if phrase.contains(NAME_SEPARATORS) => read_players(&phrase),
        _ => words.iter().filter(|word| !AND.has_folded(word)).cloned().collect(),
    })
}

/// A file name in the current folder that says what the page is, and that no file has yet.
pub fn fresh_name(page: &Page, host: &Host) -> PathBuf {
    let (printout, subject) = match page {
        Page::Rules(game) | Page::SimpleRules(game) => (Printout::Rules, game.label().name.as_str()),
        Page::Board(game) => (Printout::Board, game.label().name.as_str()),
        Page::Tiles { game, .. } => (Printout::Tiles, game.label().name.as_str()),
        Page::Game(tree) => (Printout::Game, tree.game().label().name.as_str()),
        Page::Worksheet { lesson, .. } => (Printout::Worksheet, lesson.header.name.as_str()),
        Page::Slides(lesson) => (Printout::Slides, lesson.header.name.as_str()),
        Page::Tournament { .. } | Page::Standings(..) | Page::Diplomas(_) => (Printout::Tournament, ""),
    };
    let words = fold(&format!("{} {subject}", printout.word().words(host.style.lang)));
    let stem = words
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    PathBuf::from(free_name(&stem, "html", &[], host.access.files()))
}
