//! One thread's null-window alpha-beta search on rows.
//!
//! - A move is cut at once if the seeds left in play cannot change the answer, or if it leads into the endgames.
//! - **Enhanced transposition cutoffs.** Where it pays, every child is looked up in the table before any is searched.
//! - Near the root, moves are ordered by a shallow search on the network, as in **internal iterative deepening**.
//! - Threads share the work by **ABDADA**, in its simplified form: all of them search the same tree, and a thread
//!   defers any move but the first that another thread is already searching.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;

use super::endgames::{Endgames, Lookups};
use super::move_queue::MoveQueue;
use super::network::{INFINITY, Network, SEED};
use super::row_move::{RowMove, moves};
use super::table::{Entry, RowHash, Table};
use crate::games::sowing::packed::{Packed, Rows};
use crate::search::limits::{Limits, Progress};
use crate::search::value::Interval;

/// The positions that a thread searches between two looks at the phase.
const BATCH: u64 = 1 << 11;

/// With this many seeds more than the endgames hold, a search is worth sharing between threads, and worth every
/// look at the table that might spare it.
const LONG_SEARCH: i32 = 6;

/// A side that seems to fall short of its goal by this many seeds is at an all-node: every move must be searched, so
/// their order does not matter.
const ALL_NODE_MARGIN: i32 = 5;

/// Moves are ordered by a shallow search only where more than this fraction of the root's seeds are in play, since a
/// wrong first move costs the most near the root.
const LOOKAHEAD_FROM: (i32, i32) = (5, 9);

/// That search goes this much deeper for each seed more, up to a limit.
const LOOKAHEAD_PER_SEED: (i32, i32) = (2, 5);
const DEEPEST_LOOKAHEAD: i32 = 6;

/// The slots in which threads mark the positions that they are in: far more than their lines together hold.
const BUSY_SLOTS: usize = 1 << 12;

/// What the solver knows, which all threads read.
pub(super) struct Tables<'a> {
    pub packed: &'a Packed,
    pub table: Table,
    pub endgames: Endgames<'a>,
    pub network: Network,
    /// Whether the solve is long enough, and the network trained enough, for shallow searches to repay their cost.
    pub looks_ahead: bool,
}

impl Tables<'_> {
    /// The depth of the shallow search that orders the moves of a position with that many seeds; none if not positive.
    #[inline]
    pub fn lookahead_depth(&self, seeds: i32, root_seeds: i32) -> i32 {
        if !self.looks_ahead {
            return 0;
        }
        let from = (root_seeds * LOOKAHEAD_FROM.0 / LOOKAHEAD_FROM.1).max(self.endgames.seeds + LONG_SEARCH);
        ((seeds - from) * LOOKAHEAD_PER_SEED.0 / LOOKAHEAD_PER_SEED.1).min(DEEPEST_LOOKAHEAD)
    }
}

/// What the threads share while the tables keep their size.
pub(super) struct Phase<'a> {
    limits: &'a Limits,
    is_over: AtomicBool,
    /// The positions searched since the solver was made, and how many end the phase.
    pub positions: AtomicU64,
    until: u64,
    /// The keys of positions that some thread is in, which the others leave for last. Empty for a lone thread.
    busy: Vec<AtomicU64>,
}

impl<'a> Phase<'a> {
    pub fn new(positions: u64, until: u64, threads: usize, limits: &'a Limits) -> Self {
        let busy = (0..if threads > 1 { BUSY_SLOTS } else { 0 }).map(|_| AtomicU64::new(0)).collect();
        Phase { limits, is_over: AtomicBool::new(false), positions: positions.into(), until, busy }
    }

    #[cold]
    fn goes_on_after_batch(&self) -> bool {
        let positions = self.positions.fetch_add(BATCH, Relaxed) + BATCH;
        self.limits.report(Progress::Positions(positions));
        positions < self.until && !self.is_over.load(Relaxed) && self.limits.check().is_ok()
    }
}

/// A move that leads to a position to be searched.
#[derive(Clone, Copy, Default)]
struct Branch {
    mv: RowMove,
    seeds: i32,
    key: RowHash,
    /// The mover's likely margin.
    guess: i32,
}

type Branches = ArrayVec<Branch, { Rows::LONGEST as usize }>;

pub(super) struct Search<'a> {
    tables: &'a Tables<'a>,
    phase: &'a Phase<'a>,
    positions: u64,
    root_seeds: i32,
}

impl<'a> Search<'a> {
    /// A bound on the mover's margin to come, on one side of `goal`; `None` if the phase ends first.
    pub fn run(tables: &Tables, phase: &Phase, rows: Rows, goal: i32) -> Option<i32> {
        let (mv, seeds) = (RowMove::to(rows), rows.seeds() as i32);
        let mut search = Search { tables, phase, positions: 0, root_seeds: seeds };
        let bound = search.follow(&Branch { mv, seeds, key: search.key(rows), guess: SEED * goal }, goal);
        phase.positions.fetch_add(search.positions % BATCH, Relaxed);
        phase.is_over.store(true, Relaxed);
        bound
    }

    #[inline(always)]
    fn key(&self, rows: Rows) -> RowHash {
        RowHash::of(self.tables.endgames.numbering.of(rows))
    }

    #[inline(always)]
    fn entry(&self, branch: &Branch) -> Entry {
        self.tables
            .table
            .get(branch.key)
            .unwrap_or(Entry { interval: Interval::within(branch.seeds), effort: 0 })
    }

    /// A bound on the mover's margin after a move, on one side of `goal`.
    #[inline(always)]
    fn follow(&mut self, branch: &Branch, goal: i32) -> Option<i32> {
        Some(branch.mv.margin(self.search(branch, branch.mv.next_goal(goal))?))
    }

    /// A bound for the side to move where `node` leads.
    fn search(&mut self, node: &Branch, goal: i32) -> Option<i32> {
        let before = self.positions;
        self.positions += 1;
        if self.positions.is_multiple_of(BATCH) && !self.phase.goes_on_after_batch() {
            return None;
        }
        let (mut branches, mut order) = (Branches::new(), MoveQueue::EMPTY);
        let mut best = self.expand(node, goal, &mut branches);
        if best >= goal || branches.is_empty() {
            return Some(best);
        }
        let asks_all = self.order_moves(node, goal, &mut branches, &mut order);
        // Only now, so that the entry has had time to come from memory.
        let mut entry = self.entry(node);
        if let Some(bound) = entry.interval.settles(goal) {
            return Some(bound);
        }
        if asks_all {
            best = best.max(self.cut_by_table(goal, &mut branches, &mut order));
        }

        let mut deferred = [false; Rows::LONGEST as usize];
        while best < goal
            && let Some(at) = order.take()
        {
            let branch = &mut branches[at];
            if !asks_all {
                branch.key = self.key(branch.mv.rows);
                self.tables.table.prefetch(branch.key);
            }
            let busy = self.busy_slot(branch);
            // The first move most often decides, so all threads go down it together.
            let is_first = self.positions == before + 1;
            if !is_first && !deferred[at] && busy.is_some_and(|slot| slot.load(Relaxed) == branch.key.bits())
            {
                order.put(at, MoveQueue::LAST);
                deferred[at] = true;
                continue;
            }
            busy.inspect(|slot| slot.store(branch.key.bits(), Relaxed));
            best = best.max(self.follow(branch, goal)?);
            busy.inspect(|slot| slot.store(0, Relaxed));
        }
        entry.interval.narrow(goal, best);
        entry.effort = entry.effort.max((self.positions - before).ilog2() as u8 + 1);
        self.tables.table.put(node.key, entry);
        Some(best)
    }

    /// Lists the moves that need a search, and gives the best bound of the others.
    #[inline(always)]
    fn expand(&self, node: &Branch, goal: i32, branches: &mut Branches) -> i32 {
        let Tables { packed, endgames, .. } = self.tables;
        let (mut best, mut lookups) = (-node.seeds, Lookups::new());
        for rank in moves(packed, node.mv.rows) {
            let mv = RowMove::of(packed, node.mv.rows, rank);
            let seeds = node.seeds - mv.banked;
            let by_count =
                || Interval::within(seeds).settles(goal - mv.banked).map(|bound| mv.banked + bound);
            match mv.final_margin(packed).or_else(by_count) {
                Some(bound) if bound >= goal => return bound,
                Some(bound) => best = best.max(bound),
                None if seeds <= endgames.seeds => endgames.look_up(mv, &mut lookups),
                None => branches.push(Branch { mv, seeds, ..Branch::default() }),
            }
        }
        endgames.best(&lookups, best)
    }

    /// Orders the branches, and tells whether to look them all up in the table first. A lookup is a cache miss, which
    /// costs more than anything else here, so it pays only if they will all be needed or are long to search.
    #[inline(always)]
    fn order_moves(&self, node: &Branch, goal: i32, branches: &mut Branches, order: &mut MoveQueue) -> bool {
        let Tables { network, endgames, .. } = self.tables;
        let expected = node.mv.sign * (node.guess - SEED * node.mv.banked);
        let is_all_node = expected < SEED * (goal - ALL_NODE_MARGIN);
        let mut top = i32::MIN;
        for (at, branch) in branches.iter_mut().enumerate() {
            branch.guess = if is_all_node { expected } else { network.after(&branch.mv) };
            top = top.max(branch.guess);
            order.put(at, branch.guess + Network::ordering_bonus(&branch.mv));
        }
        let depth = self.tables.lookahead_depth(node.seeds, self.root_seeds);
        if depth > 0 && !is_all_node && branches.len() > 1 {
            *order = self.order_by_search(depth, branches, order);
        }
        top < SEED * goal || node.seeds > endgames.seeds + LONG_SEARCH
    }

    /// A better order than `rough`. Of each move it asks only whether it should come before those seen so far.
    fn order_by_search(&self, depth: i32, branches: &mut Branches, rough: &mut MoveQueue) -> MoveQueue {
        let (mut order, mut top) = (MoveQueue::EMPTY, -INFINITY);
        while let Some(at) = rough.take() {
            let Branch { mv, guess, .. } = &mut branches[at];
            let ordering_bonus = Network::ordering_bonus(mv);
            let seen = self.tables.network.look_ahead(self.tables.packed, mv, depth, top - ordering_bonus);
            *guess = if seen + ordering_bonus > top { seen } else { (*guess).min(seen - 1) };
            top = top.max(seen + ordering_bonus);
            order.put(at, *guess + ordering_bonus);
        }
        order
    }

    /// Drops the branches that the table settles, and gives the best of their bounds.
    #[inline(always)]
    fn cut_by_table(&self, goal: i32, branches: &mut Branches, order: &mut MoveQueue) -> i32 {
        for branch in &mut *branches {
            branch.key = self.key(branch.mv.rows);
            self.tables.table.prefetch(branch.key);
        }
        let mut best = i32::MIN;
        for (at, branch) in branches.iter().enumerate() {
            if let Some(bound) = self.entry(branch).interval.settles(branch.mv.next_goal(goal)) {
                best = best.max(branch.mv.margin(bound));
                order.remove(at);
            }
        }
        best
    }

    /// Where threads mark a branch that is long enough to share out.
    #[inline(always)]
    fn busy_slot(&self, branch: &Branch) -> Option<&'a AtomicU64> {
        let busy = &self.phase.busy;
        let is_long = !busy.is_empty() && branch.seeds > self.tables.endgames.seeds + LONG_SEARCH;
        is_long.then(|| &busy[branch.key.bits() as usize & (busy.len() - 1)])
    }
}
