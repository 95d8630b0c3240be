//! The tournament page: who meets whom in each round, and a grid for the scores.

use std::ops::RangeInclusive;

use minijinja::{Value, context};
use unicode_width::UnicodeWidthChar;

use crate::class::tournament::{Pairing, round_robin};
use crate::text::{Arg, Lang, Result, excerpt, fold, msg, printable};

const PLAYERS: RangeInclusive<usize> = 2..=40;

/// More columns would leave no room to write, so a larger grid goes on over a second page.
const GRID_COLUMNS: usize = 20;

/// When more players than this wait for a board, they are not named.
const MOST_RESTING: usize = 4;

pub fn values(names: &[String], boards: Option<usize>, lang: Lang) -> Result<Value> {
    let names = entrants(names)?;
    if boards == Some(0) {
        return Err(msg!("print-no-board").into());
    }
    let players = names.len();
    let boards = boards.unwrap_or(players).min(players / 2);
    let rounds = round_robin::rounds(players, boards);
    let round = |(number, games): (usize, &Vec<Pairing>)| {
        let is_resting = |player: &usize| !games.as_flattened().contains(player);
        let resting: Vec<&String> = (0..players).filter(is_resting).map(|player| &names[player]).collect();
        let game = |(board, game): (usize, &Pairing)| {
            context! { board, players => game.iter().map(|&player| name(&names[player])).collect::<Value>() }
        };
        context! {
            heading => msg!("print-round", number).words(lang),
            games => (1..).zip(games).map(game).collect::<Value>(),
            resting => (1..=MOST_RESTING)
                .contains(&resting.len())
                .then(|| msg!("print-resting", names = Arg::all(resting)).words(lang)),
        }
    };
    let numbers: Vec<usize> = (1..=players).collect();
    let grids = numbers.chunks(players.div_ceil(players.div_ceil(GRID_COLUMNS)));
    let games = rounds.iter().map(Vec::len).sum::<usize>();
    Ok(context! {
        title => msg!("print-tournament").words(lang),
        summary => msg!("print-tournament-size", players, games, rounds = rounds.len(), boards).words(lang),
        line_mm => line_mm(&rounds, players),
        rounds => (1..).zip(&rounds).map(round).collect::<Value>(),
        grids => grids.map(|columns| columns.iter().copied().collect::<Value>()).collect::<Value>(),
        names => names.iter().map(|text| name(text)).collect::<Value>(),
    })
}

/// A name, and the scale at which its longest word fits on a line: a name wraps between words, and is never cut short.
pub(super) fn name(text: &str) -> Value {
    // In em: the room beside a game's boxes in `templates/tournament.css`, and generous widths of bold letters.
    const ROOM: f64 = 7.9;
    const SMALLEST: f64 = 0.55;
    let letter = |c: char| match c {
        'i' | 'j' | 'l' | 'I' | 'í' | 'î' | 'ï' | '\'' | '’' => 0.35,
        'f' | 'r' | 't' | '-' => 0.5,
        'm' | 'w' | 'M' | 'W' => 1.05,
        _ if c.is_uppercase() => 0.8,
        _ => 0.68 * c.width().unwrap_or(0) as f64,
    };
    let widest = text
        .split_inclusive([' ', '-'])
        .map(|word| word.trim_end().chars().map(letter).sum())
        .fold(ROOM, f64::max);
    context! { text, percent => (100.0 * (ROOM / widest).max(SMALLEST)) as u32 }
}

/// The height of a game's line: less than usual if that brings all the rounds onto one page.
fn line_mm(rounds: &[Vec<Pairing>], players: usize) -> f64 {
    const USUAL: f64 = 5.8;
    const LEAST: f64 = 4.8;
    // As `templates/tournament.css` lays them out: the page under its title, a heading, and who rests.
    const ROOM: f64 = 238.0;
    const HEADING: f64 = 10.5;
    const RESTING: f64 = 4.8;
    let boards = rounds.iter().map(Vec::len).max().unwrap_or(1);
    let words = HEADING + if 2 * boards < players { RESTING } else { 0.0 };
    let fitting = (ROOM / rounds.len().div_ceil(2) as f64 - words) / boards as f64;
    if fitting < LEAST { USUAL } else { fitting.min(USUAL) }
}

/// The names without their stray spaces or the blank ones, if they can play a tournament.
pub fn entrants(names: &[String]) -> Result<Vec<String>> {
    let tidy = |name: &String| printable(name).split_whitespace().collect::<Vec<_>>().join(" ");
    let names: Vec<String> = names.iter().map(tidy).filter(|name| !name.is_empty()).collect();
    if !PLAYERS.contains(&names.len()) {
        let (least, most) = PLAYERS.into_inner();
        return Err(msg!("print-player-count", count = names.len(), least, most).into());
    }
    let mut seen = std::collections::HashSet::new();
    match names.iter().find(|name| !seen.insert(fold(name))) {
        Some(name) => Err(msg!("print-same-name", name = excerpt(name)).into()),
        None => Ok(names),
    }
}
