//! Straight lines on the grid, as bit sets worked out at compile time.

use crate::games::grid::{SIDE, Square, Squares};

/// Steps in columns and rows. The first four lead to higher squares, the others to lower ones.
pub const DIRECTIONS: [(i8, i8); 8] = [(0, 1), (1, -1), (1, 0), (1, 1), (0, -1), (-1, 1), (-1, 0), (-1, -1)];

#[derive(Clone, Copy)]
struct Lines {
    /// By direction: every square that way.
    rays: [Squares; 8],
    /// By distance: the squares in a straight line, that far at most.
    within: [Squares; SIDE as usize + 1],
}

static LINES: [Lines; Square::COUNT] = {
    let mut all =
        [Lines { rays: [Squares::NONE; 8], within: [Squares::NONE; SIDE as usize + 1] }; Square::COUNT];
    let mut index = 0;
    while index < Square::COUNT * DIRECTIONS.len() {
        let (at, direction) = (index / DIRECTIONS.len(), index % DIRECTIONS.len());
        let (columns, rows) = DIRECTIONS[direction];
        let (mut square, mut distance) = (Square::new(at as u8 / SIDE, at as u8 % SIDE), 1);
        while distance <= SIDE as usize {
            if let Some(next) = square.offset(columns, rows) {
                all[at].rays[direction].0 |= Squares::only(next).0;
                square = next;
            }
            all[at].within[distance].0 |= all[at].rays[direction].0;
            distance += 1;
        }
        index += 1;
    }
    all
};

#[inline]
pub fn distance(from: Square, to: Square) -> u8 {
    from.column().abs_diff(to.column()).max(from.row().abs_diff(to.row()))
}

/// The squares of the straight line from `from` to `to`, the start left out; none if there is no such line.
pub fn path(from: Square, to: Square) -> Vec<Square> {
    let direction = LINES[from.index()].rays.iter().position(|ray| ray.has(to));
    let steps = direction.map(|direction| DIRECTIONS[direction]);
    let squares =
        std::iter::successors(steps.map(|_| from), |square| steps.and_then(|(c, r)| square.offset(c, r)));
    squares.skip(1).take(distance(from, to).into()).collect()
}

/// The squares in a straight line from `from`, between `least` (1 or more) and `most` away.
#[inline]
pub fn ring(from: Square, least: u8, most: u8) -> Squares {
    let within = &LINES[from.index()].within;
    within[usize::from(most)] & !within[usize::from(least - 1)]
}

/// The squares seen from `from` in the `directions` (a bit each), up to the first of `blockers` included.
#[inline]
pub fn sight(from: Square, mut directions: u8, blockers: Squares) -> Squares {
    let mut seen = Squares::NONE;
    while directions != 0 {
        let direction = directions.trailing_zeros() as usize;
        directions &= directions - 1;
        let ray = LINES[from.index()].rays[direction];
        let nearest = if direction < 4 { (ray & blockers).first() } else { (ray & blockers).last() };
        seen |= nearest.map_or(ray, |blocker| ray & !LINES[blocker.index()].rays[direction]);
    }
    seen
}
