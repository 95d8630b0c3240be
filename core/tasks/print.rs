//! `print`: a classroom page, from the words of a command to an HTML file.

use std::path::{Path, PathBuf};

use super::Options;
use super::ask::limits;
use crate::console::Console;
use crate::games::keys::words;
use crate::print::{Page, render};
use crate::source::Source;
use crate::text::{Lang, Message, Problem, Result, choose_by_name, fold, msg};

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
    pub fn page(self, words: &[String], options: &Options, console: &Console) -> Result<Page> {
        let name = words.join(" ");
        Ok(match self {
            Printout::Rules => Page::Rules(super::open(&name, options, console)?),
            Printout::Board => Page::Board(super::open(&name, options, console)?),
            Printout::Tiles => {
                Page::Tiles { game: super::open(&name, options, console)?, hole_mm: options.hole }
            }
            Printout::Worksheet => Page::Worksheet(super::load_lesson(&name, console)?),
            Printout::Slides => Page::Slides(super::load_lesson(&name, console)?),
            Printout::Game => Page::Game(super::load_record(&name, console)?.game),
            Printout::Tournament => Page::Tournament { names: players(words)?, boards: options.boards },
        })
    }
}

/// What comes before the last name of a list.
const AND: [&str; 3] = ["et", "and", "&"];

/// Names from a text file, one a line or between commas; or typed, between commas if there are any.
pub fn players(words: &[String]) -> Result<Vec<String>> {
    const SEPARATORS: [char; 4] = [',', ';', '\t', '\n'];
    let phrase = words.join(" ");
    let text = match Path::new(&phrase) {
        path if path.is_file() || (words.len() == 1 && path.extension().is_some()) => {
            Source::read(path, crate::source::Access::default().files())?.text
        }
        _ if phrase.contains(SEPARATORS) => phrase,
        _ => return Ok(words.iter().filter(|word| !AND.contains(&word.as_str())).cloned().collect()),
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
        let at = words.iter().position(|word| AND.contains(word))?;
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
fn fresh_name(page: &Page, lang: Lang) -> PathBuf {
    let (printout, subject) = match page {
        Page::Rules(game) => (Printout::Rules, game.label().name.as_str()),
        Page::Board(game) => (Printout::Board, game.label().name.as_str()),
        Page::Tiles { game, .. } => (Printout::Tiles, game.label().name.as_str()),
        Page::Game(game) => (Printout::Game, game.label().name.as_str()),
        Page::Worksheet(lesson) => (Printout::Worksheet, lesson.header.name.as_str()),
        Page::Slides(lesson) => (Printout::Slides, lesson.header.name.as_str()),
        Page::Tournament { .. } => (Printout::Tournament, ""),
    };
    let words = fold(&format!("{} {subject}", printout.word().words(lang)));
    let stem = words
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    let mut path = PathBuf::from(format!("{stem}.html"));
    for number in 2.. {
        if path.symlink_metadata().is_err() {
            break;
        }
        path = PathBuf::from(format!("{stem}-{number}.html"));
    }
    path
}

/// Writes the page to the file of `--output` (`-` is standard output) or else to a new one, and says where.
/// Then it fails if a limit left the page incomplete.
pub fn print(page: &Page, options: &Options, console: &mut Console) -> Result<Option<PathBuf>> {
    let (html, stop) = render(page, console.lang(), &limits(options, console))?;
    let path = write(&html, page, options, console)?;
    stop.map_or(Ok(path), |stop| Err(Problem::from(stop).note(msg!("print-incomplete"))))
}

fn write(html: &str, page: &Page, options: &Options, console: &mut Console) -> Result<Option<PathBuf>> {
    let path = options.output.clone().unwrap_or_else(|| fresh_name(page, console.lang()));
    if path == Path::new("-") {
        console.print(html);
        return Ok(None);
    }
    console.save(&path, html, options.force)?;
    let path = std::path::absolute(&path).unwrap_or(path);
    console.say(msg!("print-saved"));
    console.print(&console.style().words(path.display().to_string()));
    Ok(Some(path))
}
