//! One thread's null-window search. Threads search the same tree, and share out its moves as they meet.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;

use super::RowSolver;
use super::endgames::Lookups;
use super::hunch::{BEYOND, Hunch, SEED};
use super::order::Order;
use super::table::{Key, Note};
use super::tree::{Step, moves};
use crate::games::sowing::packed::Rows;
use crate::search::value::Span;
use crate::search::{Limits, Progress};

/// The positions that a thread searches between two looks at the round.
const BATCH: u64 = 1 << 11;

/// With this many seeds more than the endgames hold, a search is worth sharing between threads, and worth every
/// look at the table that might spare it.
const LONG_SEARCH: i32 = 6;

/// A side that seems to fall short of its goal by this many seeds will need all its moves, in whatever order.
const HOPELESS: i32 = 5;

/// What the threads share while the tables keep their size.
pub(super) struct Round<'a> {
    limits: &'a Limits,
    is_over: AtomicBool,
    /// The positions searched since the solver was made, and how many end the round.
    pub positions: AtomicU64,
    until: u64,
    /// The keys of positions that some thread is in, which the others leave for last. Empty for a lone thread.
    busy: Vec<AtomicU64>,
}

impl<'a> Round<'a> {
    pub fn new(positions: u64, until: u64, threads: usize, limits: &'a Limits) -> Self {
        let busy = (0..if threads > 1 { 1 << 12 } else { 0 }).map(|_| AtomicU64::new(0)).collect();
        Round { limits, is_over: AtomicBool::new(false), positions: positions.into(), until, busy }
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
    step: Step,
    seeds: i32,
    key: Key,
    /// The mover's likely margin.
    guess: i32,
}

type Branches = ArrayVec<Branch, { Rows::LONGEST as usize }>;

pub(super) struct Search<'a> {
    solver: &'a RowSolver<'a>,
    round: &'a Round<'a>,
    positions: u64,
    root_seeds: i32,
}

impl<'a> Search<'a> {
    /// A bound on the mover's margin to come, on one side of `goal`; `None` if the round ends first.
    pub fn run(solver: &RowSolver, round: &Round, rows: Rows, goal: i32) -> Option<i32> {
        let (step, seeds) = (Step::to(rows), rows.seeds() as i32);
        let mut search = Search { solver, round, positions: 0, root_seeds: seeds };
        let bound = search.follow(&Branch { step, seeds, key: search.key(rows), guess: SEED * goal }, goal);
        round.positions.fetch_add(search.positions % BATCH, Relaxed);
        round.is_over.store(true, Relaxed);
        bound
    }

    #[inline(always)]
    fn key(&self, rows: Rows) -> Key {
        Key::of(self.solver.endgames.numbering.of(rows))
    }

    #[inline(always)]
    fn note(&self, branch: &Branch) -> Note {
        self.solver.table.get(branch.key).unwrap_or(Note { span: Span::within(branch.seeds), effort: 0 })
    }

    /// A bound on the mover's margin after a move, on one side of `goal`.
    #[inline(always)]
    fn follow(&mut self, branch: &Branch, goal: i32) -> Option<i32> {
        Some(branch.step.margin(self.search(branch, branch.step.next_goal(goal))?))
    }

    /// A bound for the side to move where `node` leads.
    fn search(&mut self, node: &Branch, goal: i32) -> Option<i32> {
        let before = self.positions;
        self.positions += 1;
        if self.positions.is_multiple_of(BATCH) && !self.round.goes_on_after_batch() {
            return None;
        }
        let (mut branches, mut order) = (Branches::new(), Order::EMPTY);
        let mut best = self.expand(node, goal, &mut branches);
        if best >= goal || branches.is_empty() {
            return Some(best);
        }
        let asks_all = self.arrange(node, goal, &mut branches, &mut order);
        // Only now, so that the note has had time to come from memory.
        let mut note = self.note(node);
        if let Some(bound) = note.span.settles(goal) {
            return Some(bound);
        }
        if asks_all {
            best = best.max(self.sift(goal, &mut branches, &mut order));
        }

        let mut put_off = [false; Rows::LONGEST as usize];
        while best < goal
            && let Some(at) = order.take()
        {
            let branch = &mut branches[at];
            if !asks_all {
                branch.key = self.key(branch.step.rows);
                self.solver.table.prefetch(branch.key);
            }
            let busy = self.busy_slot(branch);
            // The first move most often decides, so all threads go down it together.
            let is_first = self.positions == before + 1;
            if !is_first && !put_off[at] && busy.is_some_and(|slot| slot.load(Relaxed) == branch.key.bits()) {
                order.put(at, Order::LAST);
                put_off[at] = true;
                continue;
            }
            busy.inspect(|slot| slot.store(branch.key.bits(), Relaxed));
            best = best.max(self.follow(branch, goal)?);
            busy.inspect(|slot| slot.store(0, Relaxed));
        }
        note.span.narrow(goal, best);
        note.effort = note.effort.max((self.positions - before).ilog2() as u8 + 1);
        self.solver.table.put(node.key, note);
        Some(best)
    }

    /// Lists the moves that need a search, and gives the best bound of the others.
    #[inline(always)]
    fn expand(&self, node: &Branch, goal: i32, branches: &mut Branches) -> i32 {
        let RowSolver { packed, endgames, .. } = self.solver;
        let (mut best, mut lookups) = (-node.seeds, Lookups::new());
        for rank in moves(packed, node.step.rows) {
            let step = Step::of(packed, node.step.rows, rank);
            let seeds = node.seeds - step.banked;
            let by_count =
                || Span::within(seeds).settles(goal - step.banked).map(|bound| step.banked + bound);
            match step.final_margin(packed).or_else(by_count) {
                Some(bound) if bound >= goal => return bound,
                Some(bound) => best = best.max(bound),
                None if seeds <= endgames.seeds => endgames.look_up(step, &mut lookups),
                None => branches.push(Branch { step, seeds, ..Branch::default() }),
            }
        }
        endgames.best(&lookups, best)
    }

    /// Orders the branches. Tells whether they will all be needed, or are long to search: only then is it worth
    /// asking the table of each, for a look at the table costs more than anything else here.
    #[inline(always)]
    fn arrange(&self, node: &Branch, goal: i32, branches: &mut Branches, order: &mut Order) -> bool {
        let RowSolver { hunch, endgames, .. } = self.solver;
        let expected = node.step.sign * (node.guess - SEED * node.step.banked);
        let is_hopeless = expected < SEED * (goal - HOPELESS);
        let mut top = i32::MIN;
        for (at, branch) in branches.iter_mut().enumerate() {
            branch.guess = if is_hopeless { expected } else { hunch.after(&branch.step) };
            top = top.max(branch.guess);
            order.put(at, branch.guess + Hunch::haste(&branch.step));
        }
        let depth = self.solver.foresight(node.seeds, self.root_seeds);
        if depth > 0 && !is_hopeless && branches.len() > 1 {
            *order = self.look_ahead(depth, branches, order);
        }
        top < SEED * goal || node.seeds > endgames.seeds + LONG_SEARCH
    }

    /// A better order than `rough`. Of each move it asks only whether it should come before those seen so far.
    fn look_ahead(&self, depth: i32, branches: &mut Branches, rough: &mut Order) -> Order {
        let (mut order, mut top) = (Order::EMPTY, -BEYOND);
        while let Some(at) = rough.take() {
            let Branch { step, guess, .. } = &mut branches[at];
            let haste = Hunch::haste(step);
            let seen = self.solver.hunch.looking_ahead(self.solver.packed, step, depth, top - haste);
            *guess = if seen + haste > top { seen } else { (*guess).min(seen - 1) };
            top = top.max(seen + haste);
            order.put(at, *guess + haste);
        }
        order
    }

    /// Drops the branches that the table settles, and gives the best of their bounds.
    #[inline(always)]
    fn sift(&self, goal: i32, branches: &mut Branches, order: &mut Order) -> i32 {
        for branch in &mut *branches {
            branch.key = self.key(branch.step.rows);
            self.solver.table.prefetch(branch.key);
        }
        let mut best = i32::MIN;
        for (at, branch) in branches.iter().enumerate() {
            if let Some(bound) = self.note(branch).span.settles(branch.step.next_goal(goal)) {
                best = best.max(branch.step.margin(bound));
                order.remove(at);
            }
        }
        best
    }

    /// Where threads mark a branch that is long enough to share out.
    #[inline(always)]
    fn busy_slot(&self, branch: &Branch) -> Option<&'a AtomicU64> {
        let busy = &self.round.busy;
        let is_long = !busy.is_empty() && branch.seeds > self.solver.endgames.seeds + LONG_SEARCH;
        is_long.then(|| &busy[branch.key.bits() as usize & (busy.len() - 1)])
    }
}
