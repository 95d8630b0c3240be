//! `print`: from the words of a command to a classroom page, and to a name for its file.

use std::path::{Path, PathBuf};

use super::Options;
use crate::app::{Host, load_lesson, load_record};
use crate::games::keys::words;
use crate::play::Match;
use crate::print::Page;
use crate::source::{Files, Source};
use crate::text::vocabulary::AND;
use crate::text::{Message, Result, choose_by_name, fold, msg};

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

    /// The page of what `words` name: a variant, a lesson, a record, or the players.
    pub fn page(self, words: &[String], options: &Options, host: &Host) -> Result<Page> {
        let name = words.join(" ");
        Ok(match self {
            Printout::Rules => options.rules_page(options.open(&name, host)?),
            Printout::Board => Page::Board(options.open(&name, host)?),
            Printout::Tiles => Page::Tiles { game: options.open(&name, host)?, hole_mm: options.hole },
            Printout::Worksheet => Page::Worksheet { lesson: load_lesson(&name, host)?, draws: options.draw },
            Printout::Slides => Page::Slides(load_lesson(&name, host)?),
            Printout::Game => Page::Game(load_record(&name, options.game, host)?),
            Printout::Tournament => {
                Page::Tournament { names: players(words, host.access.files())?, boards: options.boards }
            }
        })
    }
}

impl Options {
    pub fn rules_page(&self, game: Match) -> Page {
        if self.simple { Page::SimpleRules(game) } else { Page::Rules(game) }
    }
}

/// Names from a text file, one a line or between commas; or typed, between commas if there are any.
pub fn players(words: &[String], files: &dyn Files) -> Result<Vec<String>> {
    const SEPARATORS: [char; 4] = [',', ';', '\t', '\n'];
    let phrase = words.join(" ");
    let text = match Path::new(&phrase) {
        path if files.is_file(path) || (words.len() == 1 && path.extension().is_some()) => {
            Source::read(path, files)?.text
        }
        _ if phrase.contains(SEPARATORS) => phrase,
        _ => return Ok(words.iter().filter(|word| !AND.has_folded(word)).cloned().collect()),
    };
    // With a name on each line, a comma is part of a name: "Martin, Léa".
    let is_one_a_line = text.lines().filter(|line| !line.trim().is_empty()).count() > 1;
    let names = text.split(|c| if is_one_a_line { c == '\n' } else { SEPARATORS.contains(&c) });
    let bare = |name: &str| {
        name.trim_matches(|c: char| c.is_whitespace() || ",;\"•".contains(c))
            .trim_start_matches("- ")
            .replace([';', '\t'], " ")
    };
    let names = names.map(bare).filter(|name| !name.is_empty()).collect();
    Ok(if is_one_a_line { names } else { part_last_two(names) })
}

/// "Léa, Tom et Zoé" is three players, but "Léa et Noé, Tom et Zoé" is two teams.
fn part_last_two(mut names: Vec<String>) -> Vec<String> {
    let parted = |name: &String| {
        let words: Vec<&str> = name.split_whitespace().collect();
        let at = words.iter().position(|word| AND.has_folded(word))?;
        Some([words[..at].join(" "), words[at + 1..].join(" ")])
    };
    if let Some((last, others)) = names.split_last()
        && others.iter().all(|name| parted(name).is_none())
        && let Some(two) = parted(last)
    {
        names.pop();
        names.extend(two.into_iter().filter(|name| !name.is_empty()));
    }
    names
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
    let mut path = PathBuf::from(format!("{stem}.html"));
    for number in 2.. {
        if host.access.files().entry(&path).is_err() {
            break;
        }
        path = PathBuf::from(format!("{stem}-{number}.html"));
    }
    path
}
