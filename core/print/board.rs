//! A board at playing size, cut between its cells into as many sheets as it needs, and its pieces.

use minijinja::{Value, context};

use super::caption;
use super::svg::{self, Area, CELL, Diagram, GRID_MARGIN, Purpose, SOWING_MARGIN, Svg, millimetres};
use crate::games::{Board, Kind, Side};
use crate::play::Match;
use crate::text::{Lang, msg};

/// What a sheet lying on its long side can take, besides its heading and a tab for the glue.
const ROOM_MM: (f64, f64) = (265.0, 164.0);

/// The width of a cell: a pit has room for a child's fingers.
const PIT_MM: f64 = 52.0;
const SQUARE_MM: f64 = 22.0;

const SEED_MM: f64 = 14.0;
const PIECE_MM: f64 = 19.0;
/// What is laid on a claimed or a closed pit.
const MARKER_MM: f64 = 28.0;

pub fn values(game: &Match, lang: Lang) -> Value {
    let start = Diagram::bare(start(game), Purpose::Show);
    let board = &start.picture.board;
    let drawing = Diagram::bare(board.clone(), Purpose::PlayOn).draw(lang);
    // A sowing board is too long for one sheet, and a grid too tall.
    let is_long = board.kind() == Kind::Sowing;
    let (width, height) = drawing.size();
    let (cell_mm, spans) = match is_long {
        true => (PIT_MM, spans(width, SOWING_MARGIN, PIT_MM, ROOM_MM.0)),
        false => (SQUARE_MM, spans(height, GRID_MARGIN, SQUARE_MM, ROOM_MM.1)),
    };
    let count = spans.len();
    let (claims, lids) = match board {
        Board::Sowing(game, _) => (game.rules().claim_count.is_some(), game.rules().rounds > 1),
        _ => (false, false),
    };
    let sheet = |(number, (from, to)): (usize, (i32, i32))| {
        let window = match is_long {
            true => Area { corner: (from, 0), size: (to - from, height) },
            false => Area { corner: (0, from), size: (width, to - from) },
        };
        context! {
            heading => msg!("print-board-sheet", number, count).words(lang),
            drawing => drawing.at_true_size(window, cell_mm),
            tab => (number < count).then(|| msg!("print-board-glue", next = number + 1).words(lang)),
        }
    };
    context! {
        title => caption::title(game).words(lang),
        is_long,
        sheets => (1..).zip(spans).map(sheet).collect::<Value>(),
        advice => msg!("print-board-advice", count, family = board.kind().name(), claims, lids).words(lang),
        pieces => pieces(board, lang),
        legend => svg::legend([&start], lang),
        start => start.draw(lang),
    }
}

/// The variant's opening, unless this game of Kulami is played on a paving of its own.
fn start(game: &Match) -> Board {
    match game.board() {
        board @ Board::Kulami(..) if game.opening().reset().to_string() != board.reset().to_string() => {
            board.reset()
        }
        _ => game.opening(),
    }
}

/// Cuts a length into the fewest equal runs of cells that fit in `room_mm`. The first cell starts after `margin`.
fn spans(length: i32, margin: i32, cell_mm: f64, room_mm: f64) -> Vec<(i32, i32)> {
    let cells = (length - margin) / CELL;
    let cut_into = |sheets: i32| {
        let cut = |sheet: i32| match sheet {
            0 => 0,
            _ if sheet == sheets => length,
            _ => margin + cells * sheet / sheets * CELL,
        };
        (0..sheets).map(|sheet| (cut(sheet), cut(sheet + 1))).collect::<Vec<_>>()
    };
    let fits =
        |spans: &Vec<(i32, i32)>| spans.iter().all(|(from, to)| millimetres(to - from, cell_mm) <= room_mm);
    (1..cells).map(cut_into).find(fits).unwrap_or_else(|| cut_into(cells))
}

fn pieces(board: &Board, lang: Lang) -> Vec<Value> {
    let copies = |svg: Svg, size_mm, count: u32| vec![svg.at_true_size(svg.area(), size_mm); count as usize];
    let sides = |counts: [u32; 2]| {
        Side::BOTH.map(|side| copies(svg::piece(side, lang), PIECE_MM, counts[side])).concat()
    };
    match board {
        Board::Sowing(game, position) => {
            let rules = game.rules();
            let lids = if rules.rounds > 1 { rules.pits - 1 } else { 0 };
            let claims = Side::BOTH.into_iter().filter(|_| rules.claim_count.is_some());
            let mut pieces = copies(svg::seed(), SEED_MM, position.total().into());
            pieces.extend(claims.flat_map(|side| copies(svg::claim_marker(side), MARKER_MM, 1)));
            pieces.extend(copies(svg::lid(), MARKER_MM, lids.into()));
            pieces
        }
        Board::Kulami(game, _) => sides([game.rules().marbles.into(); 2]),
        Board::Samourai(_, position) => sides(position.samurai.map(|samurai| samurai.len())),
    }
}
