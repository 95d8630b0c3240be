//! The opponents' search: alpha-beta with iterative deepening and a transposition table.

use std::cmp::Reverse;

use super::Stop;
use super::insight::{Evaluator, LONGEST_LEAD, POINT, Searchable, WON};
use super::table::{Entry, Key, Table};
use super::value::{Proved, Value};
use super::walk::{Halt, Walk, stop_of};
use crate::games::{End, MoveOf, Position, PositionOf, Side};
use crate::text::Result;

const INFINITY: i32 = 2 * WON;
const TABLE_BYTES: usize = 64 << 20;

/// How far and how clearly a search sees.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    /// In moves, extra ones included.
    pub depth: u8,
    /// The largest error added to an estimate, in hundredths of a point.
    pub blur: i32,
    /// Decides which position gets which error.
    pub salt: u64,
    /// Whether every move gets its true rating, and not only the best.
    pub rates_all: bool,
}

/// A legal move of the position searched, with what is known of it so far.
pub(super) struct Candidate<G: Searchable> {
    pub position: PositionOf<G>,
    /// The move, then the expected replies.
    pub line: Vec<MoveOf<G>>,
    found: Found,
    /// The depth of the search that rated it.
    depth: u8,
}

impl<G: Searchable> Candidate<G> {
    /// Higher is better for the mover: of equal wins the nearest, and of equal losses the farthest.
    pub fn merit(&self) -> (i32, i32) {
        let outcome = self.found.rating / WON;
        (self.found.rating, -outcome * i32::from(self.depth))
    }

    pub fn wins(&self) -> bool {
        self.found.rating >= WON
    }

    /// `mover_sign` turns the mover's figures into the first side's.
    pub fn value(&self, mover_sign: i32, has_margin: bool) -> Value {
        let rating = mover_sign * self.found.rating;
        let payoff = rating % WON / POINT;
        if !self.found.guessed || rating.abs() >= WON {
            let exact = has_margin && !self.found.guessed && payoff.abs() < LONGEST_LEAD;
            Value::Proved(Proved::of(payoff, exact))
        } else {
            Value::Estimate(rating)
        }
    }

    /// Whether a deeper search has nothing to add.
    fn is_settled(&self, has_margin: bool) -> bool {
        !self.found.guessed || (!has_margin && self.found.rating.abs() >= WON)
    }
}

/// A rating, and what it rests on.
#[derive(Clone, Copy, Default)]
struct Found {
    rating: i32,
    /// An estimate took part in it.
    guessed: bool,
    /// A repetition took part in it, so it may not hold on another path.
    repeated: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Bound {
    /// Only the move is worth keeping.
    #[default]
    None,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Default)]
struct Note {
    rating: i32,
    bound: Bound,
    guessed: bool,
    depth: u8,
    best: u8,
}

impl Entry for Note {
    fn worth(&self) -> u32 {
        self.depth.into()
    }
}

impl Note {
    fn answers(&self, window: Window, depth: u8) -> bool {
        let cuts = match self.bound {
            Bound::None => false,
            Bound::AtLeast => self.rating >= window.beta,
            Bound::AtMost => self.rating <= window.alpha,
            Bound::Exact => true,
        };
        cuts && (self.depth >= depth || !self.guessed)
    }
}

/// Ratings matter only strictly between these.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    /// Asks only whether a rating beats `alpha`.
    fn narrowed(self) -> Window {
        Window { beta: self.alpha + 1, ..self }
    }

    fn is_null(self) -> bool {
        self.beta - self.alpha == 1
    }
}

/// Rates `moves`, which are legal at the end of the walk, until its budget is spent. The best comes first,
/// and of equal ones the earliest.
pub(super) fn rate_moves<G: Searchable>(
    walk: &mut Walk<G>,
    moves: &[MoveOf<G>],
    sight: Sight,
) -> Result<(Vec<Candidate<G>>, Option<Stop>)> {
    let table = Table::new(TABLE_BYTES.min(walk.limits.memory));
    let mut search = Search { player: walk.position().turn(), walk, sight, table, line: Vec::new() };
    let mut candidates = moves.iter().map(|&mv| search.glance(mv)).collect::<Result<Vec<_>>>()?;
    candidates.sort_by_key(|candidate| Reverse(candidate.merit()));
    let stop = stop_of(search.deepen(&mut candidates))?;
    Ok((candidates, stop))
}

struct Search<'a, 'w, G: Searchable> {
    walk: &'a mut Walk<'w, G>,
    /// The side that the search is for.
    player: Side,
    sight: Sight,
    table: Table<Note>,
    /// The best line of the last search with an open window, last move first.
    line: Vec<MoveOf<G>>,
}

impl<G: Searchable> Search<'_, '_, G> {
    /// Rates a move by the position that it leads to, whatever the limits.
    fn glance(&self, mv: MoveOf<G>) -> Result<Candidate<G>> {
        let Walk { game, path, .. } = &*self.walk;
        let position = game.after(self.walk.position(), mv, path).map_err(Into::into)?;
        let found = self.leaf(&position).map_err(Into::into)?;
        Ok(Candidate { position, line: vec![mv], found, depth: 1 })
    }

    fn deepen(&mut self, candidates: &mut Vec<Candidate<G>>) -> Result<(), Halt> {
        let has_margin = self.walk.game.has_margin();
        for depth in 2..=self.sight.depth {
            let won = |best: &Candidate<G>| !has_margin && best.wins();
            let decided =
                !self.sight.rates_all && (candidates.len() == 1 || candidates.first().is_some_and(won));
            let settled = candidates.iter().all(|candidate| candidate.is_settled(has_margin));
            if decided || settled || self.walk.spent > self.walk.budget / 3 * 2 {
                break;
            }
            *candidates = self.rate_again(candidates, depth)?;
            candidates.sort_by_key(|candidate| Reverse(candidate.merit()));
        }
        Ok(())
    }

    fn rate_again(&mut self, candidates: &[Candidate<G>], depth: u8) -> Result<Vec<Candidate<G>>, Halt> {
        let mut window = Window { alpha: -INFINITY, beta: INFINITY };
        let mut rated = Vec::with_capacity(candidates.len());
        for old in candidates {
            let mut new = Candidate { line: old.line.clone(), ..*old };
            if !old.is_settled(self.walk.game.has_margin()) {
                (new.found, new.depth) = (self.scout(old.position, window, depth - 1)?, depth);
                new.line.truncate(1);
                new.line.extend(self.line.drain(..).rev());
                // A mere bound is no rating: the move stays open, and behind the one that beat it.
                if new.found.rating <= window.alpha {
                    new.found.rating = new.found.rating.min(window.alpha - 1);
                    new.found.guessed = true;
                }
            }
            if !self.sight.rates_all {
                window.alpha = window.alpha.max(new.found.rating);
            }
            rated.push(new);
        }
        Ok(rated)
    }

    /// Rates a child for the side to move, without searching.
    #[inline]
    fn leaf(&self, child: &PositionOf<G>) -> Result<Found, G::Error> {
        let rating = self.walk.rate(child)?;
        if let Some(ending) = child.ending() {
            return Ok(Found { rating, guessed: false, repeated: ending.end == End::Repetition });
        }
        let Sight { blur, salt, .. } = self.sight;
        let error = || (Key::of(&(child, salt)).bits() % (2 * blur as u32 + 1)) as i32 - blur;
        let bias = G::Family::tension(child) + if blur == 0 { 0 } else { error() };
        let bias = if self.walk.position().turn() == self.player { bias } else { -bias };
        Ok(Found { rating: rating + bias, guessed: true, repeated: false })
    }

    /// Rates a child that promises little two moves less deep, unless it then beats the best so far.
    fn skim(&mut self, child: PositionOf<G>, window: Window, depth: u8) -> Result<Found, Halt> {
        let found = self.descend(child, window.narrowed(), depth - 2)?;
        if found.rating <= window.alpha { Ok(found) } else { self.scout(child, window, depth) }
    }

    /// Rates a child for the side to move, first asking only whether it beats the best so far.
    #[inline]
    fn scout(&mut self, child: PositionOf<G>, window: Window, depth: u8) -> Result<Found, Halt> {
        if depth > 0 && !window.is_null() && window.alpha > -INFINITY {
            let found = self.descend(child, window.narrowed(), depth)?;
            if found.rating <= window.alpha || found.rating >= window.beta {
                return Ok(found);
            }
        }
        self.descend(child, window, depth)
    }

    #[inline]
    fn descend(&mut self, child: PositionOf<G>, window: Window, depth: u8) -> Result<Found, Halt> {
        self.line.clear();
        if depth == 0 || child.ending().is_some() {
            return self.leaf(&child).map_err(Halt::failed);
        }
        let same_side = child.turn() == self.walk.position().turn();
        let window = if same_side { window } else { Window { alpha: -window.beta, beta: -window.alpha } };
        self.walk.path.push(child);
        let found = self.search(window, depth);
        self.walk.path.pop();
        found.map(|found| if same_side { found } else { Found { rating: -found.rating, ..found } })
    }

    /// Rates the current position for its side to move.
    fn search(&mut self, window: Window, depth: u8) -> Result<Found, Halt> {
        if depth == 1 {
            return self.last_move(window);
        }
        let key = Key::of(self.walk.position());
        let note = self.table.get(key);
        if let Some(note) = note.filter(|note| window.is_null() && note.answers(window, depth)) {
            return Ok(Found { rating: note.rating, guessed: note.guessed, repeated: false });
        }
        let children = self.walk.expand(note.map(|note| note.best))?;
        let mut best = Best::new(window);
        let mut best_index = self.walk.children[children.start].index;
        for at in children.clone() {
            let child = self.walk.children[at];
            let found = match at - children.start {
                0 => self.descend(child.position, best.window, depth - 1)?,
                2.. if depth >= 4 => self.skim(child.position, best.window, depth - 1)?,
                _ => self.scout(child.position, best.window, depth - 1)?,
            };
            if best.take(found, child.mv, &mut self.line) {
                best_index = child.index;
            }
            if best.cuts() {
                break;
            }
        }
        self.walk.children.truncate(children.start);
        let Found { rating, guessed, repeated } = best.found;
        let bound = match rating {
            _ if repeated => Bound::None,
            _ if rating >= window.beta => Bound::AtLeast,
            _ if rating <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(key, Note { rating, bound, guessed, depth, best: best_index });
        self.line = best.line;
        Ok(best.found)
    }

    /// One move from the horizon, neither the table nor ordering repays its cost.
    fn last_move(&mut self, window: Window) -> Result<Found, Halt> {
        let mut best = Best::new(window);
        for &mv in self.walk.moves()?.iter().rev() {
            let child = self.walk.after(mv)?;
            best.take(self.leaf(&child).map_err(Halt::failed)?, mv, &mut self.line);
            if best.cuts() {
                break;
            }
        }
        self.line = best.line;
        Ok(best.found)
    }
}

/// The best of a position's moves so far.
struct Best<M> {
    found: Found,
    window: Window,
    /// Last move first.
    line: Vec<M>,
}

impl<M> Best<M> {
    #[inline]
    fn new(window: Window) -> Best<M> {
        Best { found: Found { rating: -INFINITY, ..Found::default() }, window, line: Vec::new() }
    }

    /// Weighs a move, which `replies` follow. Tells whether it raised the window.
    #[inline]
    fn take(&mut self, found: Found, mv: M, replies: &mut Vec<M>) -> bool {
        if found.rating >= self.window.beta {
            self.found = found;
            return true;
        }
        self.found.rating = self.found.rating.max(found.rating);
        self.found.guessed |= found.guessed;
        self.found.repeated |= found.repeated;
        let raises = found.rating > self.window.alpha;
        if raises {
            self.window.alpha = found.rating;
            self.line = std::mem::take(replies);
            self.line.push(mv);
        }
        raises
    }

    #[inline]
    fn cuts(&self) -> bool {
        self.found.rating >= self.window.beta
    }
}
