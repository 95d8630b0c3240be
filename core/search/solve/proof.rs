//! Null-window alpha-beta search, which proves that the mover can force a payoff, or that it cannot.
//!
//! The search deepens iteratively. An unfinished position at its horizon counts against one side, the attacker, and
//! each depth is searched once with each side as the attacker. Whichever side then gets its way has a real proof.
//!
//! Repetitions make a position's value depend on the path to it, which is known as the graph history interaction
//! problem. A bound that rests on a repetition is therefore stored only for a position that follows an [irreversible
//! move](Evaluator::irreversible_progress), where nothing earlier can come back. Any other bound holds on every path
//! from the same root: a side that can force it may do so from the first position of the game that has such a bound,
//! and it then repeats nothing.

use std::cmp::Reverse;

use super::graph::{Graph, Region};
use crate::games::{End, Position, PositionOf, Side};
use crate::search::context::{Child, Context};
use crate::search::evaluation::{Evaluator, Recurrence, Searchable};
use crate::search::limits::{Limits, Stop};
use crate::search::sorting::insertion_sort;
use crate::search::table::{PositionHash, Table, TableEntry};
use crate::search::tuned_solver::{Resources, TunedSolver};
use crate::search::value::{Interval, sign};
use crate::search::work::{Halt, MILLISECOND, UNLIMITED, Work};

/// Beside a tuned solver, which has tables of its own, this search meets few positions and gets this part of the
/// memory.
const PART_BESIDE_TUNED: usize = 32;

/// Each iteration is deeper than the last by one turn and this fraction, so that long endgames take few iterations.
const DEEPENING_DIVISOR: u16 = 6;

/// Growing the graph gets this fraction of the work that the search gets.
const GRAPH_DIVISOR: Work = 4;

/// The longest line searched. It outlasts any game without repetitions, and fits in a small stack.
/// Other depths count whole turns.
const DEEPEST: u16 = 3500;

/// The answer to whether the mover can force a goal.
#[derive(Clone, Copy)]
struct Proof {
    /// The mover gets at least this if it reaches the goal, and at most this otherwise.
    bound: i32,
    /// The index of a move that reaches the goal.
    best: u8,
    /// The search met its horizon, so that nothing is proved.
    open: bool,
    /// It rests on a repetition.
    repeated: bool,
}

impl Proof {
    fn sure(bound: i32) -> Proof {
        Proof { bound, best: 0, open: false, repeated: false }
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    interval: Interval,
    /// The logarithm of the work that it saves.
    effort: u8,
    best: u8,
    /// The interval holds only where the position follows an irreversible move.
    repeated: bool,
    /// The last [attempt](Prover::attempt) that met its horizon from here, and at what depth.
    failed: (u8, u16),
}

impl TableEntry for Entry {
    fn worth(&self) -> u32 {
        self.effort.into()
    }
}

pub(super) struct Prover<'a, G: Searchable> {
    pub context: Context<'a, G>,
    table: Table<Entry>,
    tuned: Option<Box<dyn TunedSolver<G::Family> + 'a>>,
    /// In a game whose positions can repeat.
    graph: Option<Graph<G>>,
    /// By side: where the graph shows how that side gets its way, in the question being decided.
    regions: [Region; 2],
    /// By side: the region that it has begun to follow in the perfect line.
    plans: [Option<Region>; 2],
    /// The length of the path, and its irreversible progress, when the question was put.
    root: (usize, u32),
    /// The side that the horizon counts against.
    attacker: Side,
    /// The work of the search's first turn, where it takes turns with the graph.
    first_slice: Work,
}

impl<'a, G: Searchable> Prover<'a, G> {
    pub fn new(context: Context<'a, G>) -> Self {
        let can_repeat = context.game.family().recurrence(context.position()) != Recurrence::Impossible;
        let memory = context.limits.memory;
        // What threads get done within a budget would depend on how they raced.
        let threads = if context.budget == UNLIMITED { rayon::current_num_threads() } else { 1 };
        let resources = Resources { memory, threads, work: context.budget };
        let tuned = context.game.unhooked().and_then(|family| family.tuned_solver(resources));
        let parts = if tuned.is_some() { PART_BESIDE_TUNED } else { 1 + usize::from(can_repeat) };
        Prover {
            table: Table::new(memory / parts),
            graph: can_repeat.then(|| Graph::new(context.game, *context.position(), memory / 2)),
            tuned,
            regions: Default::default(),
            plans: Default::default(),
            root: (0, 0),
            attacker: Side::First,
            first_slice: MILLISECOND,
            context,
        }
    }

    /// Runs `task` for at most that much more work, and tells whether it finished.
    pub fn within(
        &mut self,
        work: Work,
        task: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<bool, Halt> {
        let budget = self.context.budget;
        self.context.budget = budget.min(self.context.spent.saturating_add(work));
        // A task that is taken up again has been through the short turns already.
        self.first_slice = if work == UNLIMITED { self.first_slice } else { MILLISECOND.max(work / 8) };
        let (result, is_last) = (task(self), self.context.budget == budget);
        self.context.budget = budget;
        self.context.children.clear();
        match result {
            Err(Halt::Spent) if !is_last => Ok(false),
            result => result.map(|()| true),
        }
    }

    #[inline]
    fn progress(&self, position: &PositionOf<G>) -> u32 {
        self.context.game.family().irreversible_progress(position)
    }

    /// The moves from the end of the path, the most promising first.
    pub fn children(&mut self) -> Result<Vec<Child<G>>, Halt> {
        let children = self.context.expand(None)?;
        let mut children: Vec<_> = self.context.children.drain(children).collect();
        let position = self.context.position();
        if let Some(tuned) = self.tuned.as_ref().filter(|tuned| tuned.takes(position)) {
            insertion_sort(&mut children, |child| Reverse((tuned.priority(position, child.mv), child.index)));
        }
        Ok(children)
    }

    /// A move that keeps the mover's `payoff`, and brings it nearer if it is a win.
    pub fn keep(&mut self, payoff: i32) -> Result<Child<G>, Halt> {
        self.first_slice = MILLISECOND;
        let (children, mover) = (self.children()?, self.context.position().turn());
        let plan = self.graph.as_ref().zip(self.plans[mover].as_ref());
        let planned = plan.and_then(|(graph, plan)| graph.choice(plan, self.context.position()));
        let best = match planned {
            Some(index) => index,
            None => self.decide(&children, payoff)?.best,
        };
        let child = *children.iter().find(|child| child.index == best).unwrap_or(&children[0]);
        if planned.is_none() && self.in_region(mover, &child.position) {
            self.plans[mover] = Some(std::mem::take(&mut self.regions[mover]));
        }
        Ok(child)
    }

    /// Narrows `interval` to the mover's payoff.
    pub fn solve(&mut self, interval: &mut Interval) -> Result<(), Halt> {
        let position = *self.context.position();
        self.delegate(&position, |tuned, budget, limits| tuned.solve(&position, interval, budget, limits))?;
        let children = self.children()?;
        self.mtdf(&children, interval, 0)
    }

    /// Likewise, to the mover's payoff after one move, starting from a guess at it.
    pub fn solve_move(&mut self, child: Child<G>, interval: &mut Interval, guess: i32) -> Result<(), Halt> {
        let (mover, position) = (self.context.position().turn(), child.position);
        let turned = |interval: Interval| interval.seen_by(mover).seen_by(position.turn());
        let mut later = turned(*interval);
        let result = self
            .delegate(&position, |tuned, budget, limits| tuned.solve(&position, &mut later, budget, limits));
        *interval = turned(later);
        result?;
        self.mtdf(&[child], interval, guess)
    }

    /// Narrows `interval` to a point. The goal of each search is the bound that the one before it has proved.
    fn mtdf(&mut self, children: &[Child<G>], interval: &mut Interval, mut guess: i32) -> Result<(), Halt> {
        while interval.least < interval.most {
            let goal = guess.clamp(interval.least + 1, interval.most);
            guess = self.decide(children, goal)?.bound;
            interval.narrow(goal, guess);
        }
        Ok(())
    }

    /// Puts a question to the tuned solver, if there is one that takes the position.
    fn delegate<T>(
        &mut self,
        position: &PositionOf<G>,
        ask: impl FnOnce(&mut dyn TunedSolver<G::Family>, Work, &Limits) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let takes = |tuned: &&mut Box<dyn TunedSolver<G::Family> + 'a>| {
            position.ending().is_none() && tuned.takes(position)
        };
        let Some(tuned) = self.tuned.as_mut().filter(takes) else { return Ok(None) };
        let before = tuned.spent();
        let answer =
            ask(&mut **tuned, self.context.budget.saturating_sub(self.context.spent), self.context.limits);
        self.context.spent += tuned.spent() - before;
        answer.map(Some)
    }

    /// Whether one of `children` gets the mover `goal`. Search and graph take turns, each twice as long as before.
    fn decide(&mut self, children: &[Child<G>], goal: i32) -> Result<Proof, Halt> {
        self.root = (self.context.path.len(), self.progress(self.context.position()));
        self.regions = Default::default();
        let (budget, mut slice, mut depth) = (self.context.budget, self.first_slice, 0);
        loop {
            if self.graph.is_some() {
                self.context.budget = budget.min(self.context.spent.saturating_add(slice));
            }
            let proof = self.deepen(children, goal, &mut depth);
            self.context.budget = budget;
            self.context.children.clear();
            match proof {
                Ok(Some(proof)) => return Ok(proof),
                Ok(None)
                    if self.graph.as_ref().is_none_or(|graph| !graph.can_grow())
                        && slice > self.first_slice =>
                {
                    return Err(Stop::Memory(self.context.limits.memory).into());
                }
                Ok(None) => {}
                Err(Halt::Spent) if self.context.spent <= budget => {}
                Err(halt) => return Err(halt),
            }
            self.consult_graph(goal, slice)?;
            slice = slice.saturating_mul(2);
        }
    }

    fn consult_graph(&mut self, goal: i32, slice: Work) -> Result<(), Halt> {
        let Some(graph) = &mut self.graph else { return Ok(()) };
        let grew = graph.grow(&mut self.context, slice / GRAPH_DIVISOR)?;
        if grew || self.regions[0].is_empty() {
            let mover = self.context.position().turn();
            for (side, goal) in [(mover, goal), (!mover, 1 - goal)] {
                self.regions[side] = graph.region(&self.context, side, goal)?;
            }
        }
        Ok(())
    }

    /// Deepens from `depth`. A margin is either made in one long turn or known only at the end of the game, so a game
    /// that has margins and no repetitions goes from the first depth straight to the last.
    fn deepen(&mut self, children: &[Child<G>], goal: i32, depth: &mut u16) -> Result<Option<Proof>, Halt> {
        // What is known already may be enough.
        if let Some(proof) = self.search_both_ways(children, goal, 0)? {
            return Ok(Some(proof));
        }
        loop {
            let to_the_end = self.context.game.has_margin() && self.graph.is_none() && *depth > 0;
            let next =
                if to_the_end { DEEPEST } else { DEEPEST.min(*depth + 1 + *depth / DEEPENING_DIVISOR) };
            let proof = self.search_both_ways(children, goal, next)?;
            if proof.is_some() || next == DEEPEST {
                return Ok(proof);
            }
            *depth = next;
        }
    }

    fn search_both_ways(
        &mut self,
        children: &[Child<G>],
        goal: i32,
        depth: u16,
    ) -> Result<Option<Proof>, Halt> {
        let mover = self.context.position().turn();
        for attacker in [mover, !mover] {
            self.attacker = attacker;
            self.context.children.extend(children);
            let proof = self.best_from(0, goal, depth)?;
            if !proof.open {
                return Ok(Some(proof));
            }
        }
        Ok(None)
    }

    /// Tries the children stacked from `start` on, and unstacks them.
    fn best_from(&mut self, start: usize, goal: i32, depth: u16) -> Result<Proof, Halt> {
        let mut all = Proof { best: self.context.children[start].index, ..Proof::sure(-Interval::LIMIT) };
        for at in start..self.context.children.len() {
            let Child { position, index, .. } = self.context.children[at];
            let proof = self.descend(position, goal, depth)?;
            if proof.bound >= goal {
                all = Proof { best: index, ..proof };
                break;
            }
            all.bound = all.bound.max(proof.bound);
            all.open |= proof.open;
            all.repeated |= proof.repeated;
        }
        self.context.children.truncate(start);
        Ok(all)
    }

    /// Answers for the side to move, given the position that its move leads to.
    fn descend(&mut self, child: PositionOf<G>, goal: i32, depth: u16) -> Result<Proof, Halt> {
        let parent = self.context.position();
        let hides_repetition = self.context.game.family().may_hide_repetition(parent, &child);
        if let Some(payoff) = self.context.game.payoff(&child).map_err(Halt::failed)? {
            let repeated =
                hides_repetition || child.ending().is_some_and(|ending| ending.end == End::Repetition);
            return Ok(Proof { repeated, ..Proof::sure(sign(parent.turn()) * payoff) });
        }
        if self.graph.is_some() && self.closes_a_cycle(&child) {
            return Ok(Proof { repeated: true, ..Proof::sure(0) });
        }
        let same_side = child.turn() == parent.turn();
        let is_irreversible = self.graph.is_none() || self.progress(&child) != self.progress(parent);
        self.context.path.push(child);
        let (goal, depth) = if same_side { (goal, depth) } else { (1 - goal, depth.saturating_sub(1)) };
        let proof = self.search(goal, depth, is_irreversible);
        self.context.path.pop();
        proof.map(|proof| Proof {
            bound: if same_side { proof.bound } else { -proof.bound },
            repeated: hides_repetition || (proof.repeated && !is_irreversible),
            ..proof
        })
    }

    /// Whether `child` closes a loop that leads to nothing but a draw, so that a side with better would avoid it.
    fn closes_a_cycle(&self, child: &PositionOf<G>) -> bool {
        let family = self.context.game.family();
        let in_loop = |earlier: &&PositionOf<G>| {
            self.progress(earlier) == self.progress(child)
                && !matches!(family.recurrence(earlier), Recurrence::Counted(_))
        };
        self.context.path[self.context.history..]
            .iter()
            .rev()
            .take_while(in_loop)
            .any(|earlier| earlier == child)
    }

    fn search(&mut self, goal: i32, depth: u16, is_irreversible: bool) -> Result<Proof, Halt> {
        let &position = self.context.position();
        let mover = position.turn();
        let payoff_bounds = self.context.game.payoff_bounds(&position).seen_by(mover);
        if let Some(bound) = payoff_bounds.settles(goal) {
            return Ok(Proof::sure(bound));
        }
        if depth > DEEPEST / 2
            && let Some(reached) = self
                .delegate(&position, |tuned, budget, limits| tuned.reaches(&position, goal, budget, limits))?
        {
            return Ok(Proof::sure(goal - i32::from(!reached)));
        }
        let key = self.key(&position);
        let stored = self.table.get(key);
        let mut entry = stored.unwrap_or_default();
        if stored.is_none() || (entry.repeated && !is_irreversible) {
            (entry.interval, entry.repeated) = (payoff_bounds, false);
        }
        if let Some(bound) = entry.interval.settles(goal) {
            return Ok(Proof::sure(bound));
        }
        for (side, bound) in [(mover, goal), (!mover, goal - 1)] {
            if self.in_region(side, &position) {
                return Ok(Proof::sure(bound));
            }
        }
        let attempt = self.attempt(goal);
        let too_deep = self.context.path.len() > self.root.0 + usize::from(DEEPEST);
        if depth == 0 || too_deep || (entry.failed.0 == attempt && entry.failed.1 >= depth) {
            return Ok(Proof { open: true, ..Proof::sure(goal - i32::from(mover == self.attacker)) });
        }

        let spent = self.context.spent;
        let children = self.context.expand(stored.map(|entry| entry.best))?;
        let proof = self.best_from(children.start, goal, depth)?;
        if proof.open {
            entry.failed = (attempt, depth);
        } else if is_irreversible || !proof.repeated {
            entry.interval.narrow(goal, proof.bound);
            entry.repeated |= proof.repeated;
        }
        entry.best = proof.best;
        entry.effort = entry.effort.max((self.context.spent - spent + 1).ilog2() as u8);
        self.table.put(key, entry);
        Ok(proof)
    }

    /// A position reached by reversible moves alone can repeat one of the root's history, so its entry serves that
    /// root alone.
    fn key(&self, position: &PositionOf<G>) -> PositionHash {
        let (length, progress) = self.root;
        let meets_history = self.graph.is_some() && self.progress(position) == progress;
        PositionHash::of(&(position, if meets_history { length } else { 0 }))
    }

    /// A tag for a search with a horizon, from its goal and its attacker. Two searches that share a tag by accident
    /// only put off a proof to the next depth.
    fn attempt(&self, goal: i32) -> u8 {
        (goal as u8) << 1 | self.attacker as u8
    }

    fn in_region(&self, side: Side, position: &PositionOf<G>) -> bool {
        self.graph.as_ref().is_some_and(|graph| graph.choice(&self.regions[side], position).is_some())
    }
}
