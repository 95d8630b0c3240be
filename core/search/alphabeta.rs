//! The opponents' search: negamax with alpha-beta pruning, and its usual refinements.
//!
//! - **Iterative deepening.** The search is repeated one move deeper until its budget of work is spent.
//! - **A transposition table** keeps bounds and the best move, which is tried first at the next depth.
//! - **Principal variation search.** After the first move, each is searched with a null window, which only tells
//!   whether it is better, and again with the full window if it is.
//! - **Late move reductions.** Moves that come late in the order are first searched less deep.
//!
//! A side may move twice running, so a rating is negated only when the turn changes. Each rating records whether an
//! estimate or a repetition took part in it, which tells what is proved and what may be stored.

use std::cmp::Reverse;

use super::context::Context;
use super::evaluation::{Evaluator, LONGEST_LEAD, Searchable, WON};
use super::limits::{Limits, Stop};
use super::sorting::insertion_sort;
use super::table::{PositionHash, Table, TableEntry};
use super::value::{POINT, Proved, Value};
use super::work::{Halt, stop_of};
use crate::games::{End, Move, MoveOf, Position, PositionOf, Side};
use crate::text::Result;

const INFINITY: i32 = 2 * WON;

/// The most that the transposition table grows to.
const TABLE_BYTES: usize = 64 << 20;

/// From this depth on, the moves after the first few are searched less deep. The reduction is even, so that the same
/// side has the last move.
const REDUCE_FROM_DEPTH: u8 = 4;
const UNREDUCED_MOVES: usize = 2;
const REDUCTION: u8 = 2;

/// How deep a search goes, and how much noise weakens it.
#[derive(Clone, Copy)]
pub(super) struct Settings {
    /// In moves, extra ones included.
    pub depth: u8,
    /// The largest error added to an estimate, in hundredths of a point.
    pub noise: i32,
    /// Decides which position gets which error.
    pub salt: u64,
    pub rates: Rates,
}

/// Which moves get their true rating. The others are only known to be no better than the best.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rates {
    Best,
    BestAnd(Move),
    All,
}

/// A transposition table that serves several searches of one game, by the same side and with the same settings.
pub(super) struct Memory(Table<Entry>);

impl Memory {
    pub fn new(limits: &Limits) -> Memory {
        Memory(Table::new(TABLE_BYTES.min(limits.memory)))
    }
}

/// A legal move of the position searched, with what is known of it so far.
pub(super) struct Candidate<G: Searchable> {
    pub position: PositionOf<G>,
    /// The move, then the expected replies.
    pub line: Vec<MoveOf<G>>,
    found: Evaluation,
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
        if !self.found.is_estimate || rating.abs() >= WON {
            let exact = has_margin && !self.found.is_estimate && payoff.abs() < LONGEST_LEAD;
            Value::Proved(Proved::of(payoff, exact))
        } else {
            Value::Estimate(rating)
        }
    }

    /// Whether a deeper search has nothing to add.
    fn is_settled(&self, has_margin: bool) -> bool {
        !self.found.is_estimate || (!has_margin && self.found.rating.abs() >= WON)
    }
}

/// A rating, and what it rests on.
#[derive(Clone, Copy, Default)]
struct Evaluation {
    rating: i32,
    /// An estimate took part in it.
    is_estimate: bool,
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
struct Entry {
    rating: i32,
    bound: Bound,
    is_estimate: bool,
    depth: u8,
    best: u8,
}

impl TableEntry for Entry {
    fn worth(&self) -> u32 {
        self.depth.into()
    }
}

impl Entry {
    fn answers(&self, window: Window, depth: u8) -> bool {
        let cuts = match self.bound {
            Bound::None => false,
            Bound::AtLeast => self.rating >= window.beta,
            Bound::AtMost => self.rating <= window.alpha,
            Bound::Exact => true,
        };
        cuts && (self.depth >= depth || !self.is_estimate)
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

/// Rates `moves`, which are legal at the end of the path, until the budget is spent. The best comes first,
/// and of equal ones the earliest.
pub(super) fn rate_moves<G: Searchable>(
    context: &mut Context<G>,
    moves: &[MoveOf<G>],
    settings: Settings,
    Memory(table): &mut Memory,
) -> Result<(Vec<Candidate<G>>, Option<Stop>)> {
    let mut search = Search { player: context.position().turn(), context, settings, table, line: Vec::new() };
    let mut candidates = moves.iter().map(|&mv| search.rate_statically(mv)).collect::<Result<Vec<_>>>()?;
    insertion_sort(&mut candidates, |candidate| Reverse(candidate.merit()));
    let stop = stop_of(search.deepen(&mut candidates))?;
    Ok((candidates, stop))
}

struct Search<'a, 'w, G: Searchable> {
    context: &'a mut Context<'w, G>,
    /// The side that the search is for.
    player: Side,
    settings: Settings,
    table: &'a mut Table<Entry>,
    /// The best line of the last search with an open window, last move first.
    line: Vec<MoveOf<G>>,
}

impl<G: Searchable> Search<'_, '_, G> {
    /// Rates a move by the position that it leads to, whatever the limits.
    fn rate_statically(&self, mv: MoveOf<G>) -> Result<Candidate<G>> {
        let position = self.context.path.after(self.context.game, mv).map_err(Into::into)?;
        let found = self.leaf(&position).map_err(Into::into)?;
        Ok(Candidate { position, line: vec![mv], found, depth: 1 })
    }

    fn deepen(&mut self, candidates: &mut Vec<Candidate<G>>) -> Result<(), Halt> {
        let has_margin = self.context.game.has_margin();
        for depth in 2..=self.settings.depth {
            let won = |best: &Candidate<G>| !has_margin && best.wins();
            let decided = self.settings.rates == Rates::Best
                && (candidates.len() == 1 || candidates.first().is_some_and(won));
            let settled = candidates.iter().all(|candidate| candidate.is_settled(has_margin));
            // The next depth takes at least half as long again as all before it, and is of no use unfinished.
            if decided || settled || self.context.spent > self.context.budget / 3 * 2 {
                break;
            }
            *candidates = self.rate_again(candidates, depth)?;
            insertion_sort(candidates, |candidate| Reverse(candidate.merit()));
        }
        Ok(())
    }

    fn rate_again(&mut self, candidates: &[Candidate<G>], depth: u8) -> Result<Vec<Candidate<G>>, Halt> {
        let mut best = -INFINITY;
        let mut rated = Vec::with_capacity(candidates.len());
        for old in candidates {
            let is_rated = [Rates::All, Rates::BestAnd(old.line[0].into())].contains(&self.settings.rates);
            let window = Window { alpha: if is_rated { -INFINITY } else { best }, beta: INFINITY };
            let mut new = Candidate { line: old.line.clone(), ..*old };
            if !old.is_settled(self.context.game.has_margin()) {
                (new.found, new.depth) =
                    (self.principal_variation_search(old.position, window, depth - 1)?, depth);
                new.line.truncate(1);
                new.line.extend(self.line.drain(..).rev());
                // A mere bound is no rating: the move stays open, and behind the one that beat it.
                if new.found.rating <= window.alpha {
                    new.found.rating = new.found.rating.min(window.alpha - 1);
                    new.found.is_estimate = true;
                }
            }
            best = best.max(new.found.rating);
            rated.push(new);
        }
        Ok(rated)
    }

    /// Rates a child for the side to move, without searching.
    #[inline]
    fn leaf(&self, child: &PositionOf<G>) -> Result<Evaluation, G::Error> {
        let rating = self.context.rate(child)?;
        if let Some(ending) = child.ending() {
            let repeated = ending.end == End::Repetition || self.hides_repetition(child);
            return Ok(Evaluation { rating, is_estimate: false, repeated });
        }
        let Settings { noise, salt, .. } = self.settings;
        let error = || (PositionHash::of(&(child, salt)).bits() % (2 * noise as u32 + 1)) as i32 - noise;
        let bias = G::Family::sharpness_bonus(child) + if noise == 0 { 0 } else { error() };
        let bias = if self.context.position().turn() == self.player { bias } else { -bias };
        Ok(Evaluation { rating: rating + bias, is_estimate: true, repeated: false })
    }

    /// Rates a late move at a reduced depth, and again at the full depth if it then beats the best so far.
    fn reduced_search(
        &mut self,
        child: PositionOf<G>,
        window: Window,
        depth: u8,
    ) -> Result<Evaluation, Halt> {
        let found = self.descend(child, window.narrowed(), depth - REDUCTION)?;
        if found.rating <= window.alpha {
            Ok(found)
        } else {
            self.principal_variation_search(child, window, depth)
        }
    }

    /// Rates a child for the side to move, first asking only whether it beats the best so far.
    #[inline]
    fn principal_variation_search(
        &mut self,
        child: PositionOf<G>,
        window: Window,
        depth: u8,
    ) -> Result<Evaluation, Halt> {
        if depth > 0 && !window.is_null() && window.alpha > -INFINITY {
            let found = self.descend(child, window.narrowed(), depth)?;
            if found.rating <= window.alpha || found.rating >= window.beta {
                return Ok(found);
            }
        }
        self.descend(child, window, depth)
    }

    #[inline]
    fn descend(&mut self, child: PositionOf<G>, window: Window, depth: u8) -> Result<Evaluation, Halt> {
        self.line.clear();
        if depth == 0 || child.ending().is_some() {
            return self.leaf(&child).map_err(Halt::failed);
        }
        let same_side = child.turn() == self.context.position().turn();
        let window = if same_side { window } else { Window { alpha: -window.beta, beta: -window.alpha } };
        self.context.path.push(child);
        let found = self.search(window, depth);
        self.context.path.pop();
        let found = found?;
        let repeated = found.repeated || self.hides_repetition(&child);
        Ok(Evaluation { rating: if same_side { found.rating } else { -found.rating }, repeated, ..found })
    }

    #[inline]
    fn hides_repetition(&self, child: &PositionOf<G>) -> bool {
        self.context.game.family().may_hide_repetition(self.context.position(), child)
    }

    /// Rates the current position for its side to move.
    fn search(&mut self, window: Window, depth: u8) -> Result<Evaluation, Halt> {
        if depth == 1 {
            return self.last_move(window);
        }
        let key = PositionHash::of(self.context.position());
        let entry = self.table.get(key);
        if let Some(entry) = entry.filter(|entry| window.is_null() && entry.answers(window, depth)) {
            return Ok(Evaluation { rating: entry.rating, is_estimate: entry.is_estimate, repeated: false });
        }
        let children = self.context.expand(entry.map(|entry| entry.best))?;
        let mut best = Best::new(window);
        let mut best_index = self.context.children[children.start].index;
        for at in children.clone() {
            let child = self.context.children[at];
            let found = match at - children.start {
                0 => self.descend(child.position, best.window, depth - 1)?,
                UNREDUCED_MOVES.. if depth >= REDUCE_FROM_DEPTH => {
                    self.reduced_search(child.position, best.window, depth - 1)?
                }
                _ => self.principal_variation_search(child.position, best.window, depth - 1)?,
            };
            if best.take(found, child.mv, &mut self.line) {
                best_index = child.index;
            }
            if best.cuts() {
                break;
            }
        }
        self.context.children.truncate(children.start);
        let Evaluation { rating, is_estimate, repeated } = best.found;
        let bound = match rating {
            _ if repeated => Bound::None,
            _ if rating >= window.beta => Bound::AtLeast,
            _ if rating <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(key, Entry { rating, bound, is_estimate, depth, best: best_index });
        self.line = best.line;
        Ok(best.found)
    }

    /// Searches a frontier node, one move from the horizon, where neither the table nor ordering repays its cost.
    fn last_move(&mut self, window: Window) -> Result<Evaluation, Halt> {
        let mut best = Best::new(window);
        for &mv in self.context.moves()?.iter().rev() {
            let child = self.context.after(mv)?;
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
    found: Evaluation,
    window: Window,
    /// Last move first.
    line: Vec<M>,
}

impl<M> Best<M> {
    #[inline]
    fn new(window: Window) -> Best<M> {
        Best { found: Evaluation { rating: -INFINITY, ..Evaluation::default() }, window, line: Vec::new() }
    }

    /// Weighs a move, which `replies` follow. Tells whether it raised the window.
    #[inline]
    fn take(&mut self, found: Evaluation, mv: M, replies: &mut Vec<M>) -> bool {
        if found.rating >= self.window.beta {
            self.found = found;
            return true;
        }
        self.found.rating = self.found.rating.max(found.rating);
        self.found.is_estimate |= found.is_estimate;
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
