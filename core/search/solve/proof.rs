//! Depth-first proofs that the mover can force a payoff, or cannot.
//!
//! A bound that rests on a repetition is kept only for a position that opens a [stage](Evaluator::stage), where
//! nothing earlier can come back. Any other bound holds on every path from the same root: a side that can
//! force it does so from the first such position of a game, and then repeats nothing.

use std::cmp::Reverse;

use super::Specialist;
use super::graph::{Graph, Region};
use crate::games::{End, Position, PositionOf, Side};
use crate::search::insight::{Evaluator, Recurrence, Searchable};
use crate::search::table::{Entry, Key, Table};
use crate::search::value::{Span, sign};
use crate::search::walk::{Child, Halt, MILLISECOND, UNLIMITED, Walk, Work};
use crate::search::{Limits, Stop};

/// The longest line searched. It outlasts any game that cannot go round, and fits in a small stack.
/// Other depths count whole turns.
const DEEPEST: u16 = 3500;

/// The answer to whether the mover can force a goal.
#[derive(Clone, Copy)]
struct Claim {
    /// The mover gets at least this if it reaches the goal, and at most this otherwise.
    bound: i32,
    /// The index of a move that reaches the goal.
    best: u8,
    /// The search met its horizon, so that nothing is proved.
    open: bool,
    /// It rests on a repetition.
    repeated: bool,
}

impl Claim {
    fn sure(bound: i32) -> Claim {
        Claim { bound, best: 0, open: false, repeated: false }
    }
}

#[derive(Clone, Copy, Default)]
struct Note {
    span: Span,
    /// The logarithm of the work that it saves.
    effort: u8,
    best: u8,
    /// The span holds only where the position opens a stage.
    repeated: bool,
    /// The last [attempt](Prover::attempt) that met its horizon from here, and at what depth.
    failed: (u8, u16),
}

impl Entry for Note {
    fn worth(&self) -> u32 {
        self.effort.into()
    }
}

pub(super) struct Prover<'a, G: Searchable> {
    pub walk: Walk<'a, G>,
    table: Table<Note>,
    specialist: Option<Box<dyn Specialist<G::Family> + 'a>>,
    /// In a game that can go round.
    graph: Option<Graph<G>>,
    /// By side: where the graph shows how that side gets its way, in the question being decided.
    regions: [Region; 2],
    /// By side: the region that it has begun to follow in the perfect line.
    plans: [Option<Region>; 2],
    /// The length of the path, and its stage, when the question was put.
    root: (usize, u32),
    /// The side that the horizon counts against.
    claimant: Side,
}

impl<'a, G: Searchable> Prover<'a, G> {
    pub fn new(walk: Walk<'a, G>) -> Self {
        let goes_round = walk.game.family().recurrence(walk.position()) != Recurrence::Impossible;
        let memory = walk.limits.memory;
        // What threads get done within a budget would depend on how they raced.
        let threads = if walk.budget == UNLIMITED { rayon::current_num_threads() } else { 1 };
        let specialist = walk.game.unhooked().and_then(|family| family.tuned_solver(memory, threads));
        let parts = if specialist.is_some() { 32 } else { 1 + usize::from(goes_round) };
        Prover {
            table: Table::new(memory / parts),
            graph: goes_round.then(|| Graph::new(*walk.position(), memory / 2)),
            specialist,
            regions: Default::default(),
            plans: Default::default(),
            root: (0, 0),
            claimant: Side::First,
            walk,
        }
    }

    /// The moves from the end of the path, the most promising first.
    pub fn children(&mut self) -> Result<Vec<Child<G>>, Halt> {
        let children = self.walk.expand(None)?;
        let mut children: Vec<_> = self.walk.children.drain(children).collect();
        let position = self.walk.position();
        if let Some(specialist) = self.specialist.as_ref().filter(|specialist| specialist.takes(position)) {
            children.sort_by_key(|child| Reverse((specialist.promise(position, child.mv), child.index)));
        }
        Ok(children)
    }

    /// A move that keeps the mover's `payoff`, and brings it nearer if it is a win.
    pub fn keep(&mut self, payoff: i32) -> Result<Child<G>, Halt> {
        let (children, mover) = (self.children()?, self.walk.position().turn());
        let plan = self.graph.as_ref().zip(self.plans[mover].as_ref());
        let planned = plan.and_then(|(graph, plan)| graph.choice(plan, self.walk.position()));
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

    /// Narrows `span` to the mover's payoff.
    pub fn solve(&mut self, span: &mut Span) -> Result<(), Halt> {
        let position = *self.walk.position();
        self.delegate(&position, |specialist, budget, limits| {
            specialist.solve(&position, span, budget, limits)
        })?;
        let children = self.children()?;
        self.close_in(&children, span, 0)
    }

    /// Likewise, to the mover's payoff after one move, starting from a guess at it.
    pub fn solve_move(&mut self, child: Child<G>, span: &mut Span, guess: i32) -> Result<(), Halt> {
        let (mover, position) = (self.walk.position().turn(), child.position);
        let turned = |span: Span| span.seen_by(mover).seen_by(position.turn());
        let mut later = turned(*span);
        let result = self.delegate(&position, |specialist, budget, limits| {
            specialist.solve(&position, &mut later, budget, limits)
        });
        *span = turned(later);
        result?;
        self.close_in(&[child], span, guess)
    }

    fn close_in(&mut self, children: &[Child<G>], span: &mut Span, mut guess: i32) -> Result<(), Halt> {
        while span.least < span.most {
            let goal = guess.clamp(span.least + 1, span.most);
            guess = self.decide(children, goal)?.bound;
            span.narrow(goal, guess);
        }
        Ok(())
    }

    /// Puts a question to the specialist, if there is one that takes the position.
    fn delegate<T>(
        &mut self,
        position: &PositionOf<G>,
        ask: impl FnOnce(&mut dyn Specialist<G::Family>, Work, &Limits) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let takes = |specialist: &&mut Box<dyn Specialist<G::Family> + 'a>| {
            position.ending().is_none() && specialist.takes(position)
        };
        let Some(specialist) = self.specialist.as_mut().filter(takes) else { return Ok(None) };
        let before = specialist.spent();
        let answer =
            ask(&mut **specialist, self.walk.budget.saturating_sub(self.walk.spent), self.walk.limits);
        self.walk.spent += specialist.spent() - before;
        answer.map(Some)
    }

    /// Whether one of `children` gets the mover `goal`. Search and graph take turns, each twice as long as before.
    fn decide(&mut self, children: &[Child<G>], goal: i32) -> Result<Claim, Halt> {
        self.root = (self.walk.path.len(), G::Family::stage(self.walk.position()));
        self.regions = Default::default();
        let (budget, mut slice, mut depth) = (self.walk.budget, MILLISECOND, 0);
        loop {
            if self.graph.is_some() {
                self.walk.budget = budget.min(self.walk.spent.saturating_add(slice));
            }
            let claim = self.deepen(children, goal, &mut depth);
            self.walk.budget = budget;
            self.walk.children.clear();
            match claim {
                Ok(Some(claim)) => return Ok(claim),
                Ok(None)
                    if self.graph.as_ref().is_none_or(|graph| !graph.can_grow()) && slice > MILLISECOND =>
                {
                    return Err(Stop::Memory(self.walk.limits.memory).into());
                }
                Ok(None) => {}
                Err(Halt::Spent) if self.walk.spent <= budget => {}
                Err(halt) => return Err(halt),
            }
            self.consult_graph(goal, slice)?;
            slice = slice.saturating_mul(2);
        }
    }

    fn consult_graph(&mut self, goal: i32, slice: Work) -> Result<(), Halt> {
        let Some(graph) = &mut self.graph else { return Ok(()) };
        let grew = graph.grow(&mut self.walk, slice / 4)?;
        if grew || self.regions[0].is_empty() {
            let mover = self.walk.position().turn();
            for (side, goal) in [(mover, goal), (!mover, 1 - goal)] {
                self.regions[side] = graph.region(&self.walk, side, goal)?;
            }
        }
        Ok(())
    }

    /// Searches ever deeper from `depth`. A margin is either made in one long turn or known only at the end.
    fn deepen(&mut self, children: &[Child<G>], goal: i32, depth: &mut u16) -> Result<Option<Claim>, Halt> {
        // What is known already may be enough.
        if let Some(claim) = self.search_both_ways(children, goal, 0)? {
            return Ok(Some(claim));
        }
        loop {
            let to_the_end = self.walk.game.has_margin() && *depth > 0;
            let next = if to_the_end { DEEPEST } else { DEEPEST.min(*depth + 1 + *depth / 6) };
            let claim = self.search_both_ways(children, goal, next)?;
            if claim.is_some() || next == DEEPEST {
                return Ok(claim);
            }
            *depth = next;
        }
    }

    fn search_both_ways(
        &mut self,
        children: &[Child<G>],
        goal: i32,
        depth: u16,
    ) -> Result<Option<Claim>, Halt> {
        let mover = self.walk.position().turn();
        for claimant in [mover, !mover] {
            self.claimant = claimant;
            self.walk.children.extend(children);
            let claim = self.best_from(0, goal, depth)?;
            if !claim.open {
                return Ok(Some(claim));
            }
        }
        Ok(None)
    }

    /// Tries the children stacked from `start` on, and unstacks them.
    fn best_from(&mut self, start: usize, goal: i32, depth: u16) -> Result<Claim, Halt> {
        let mut all = Claim { best: self.walk.children[start].index, ..Claim::sure(-Span::LIMIT) };
        for at in start..self.walk.children.len() {
            let Child { position, index, .. } = self.walk.children[at];
            let claim = self.descend(position, goal, depth)?;
            if claim.bound >= goal {
                all = Claim { best: index, ..claim };
                break;
            }
            all.bound = all.bound.max(claim.bound);
            all.open |= claim.open;
            all.repeated |= claim.repeated;
        }
        self.walk.children.truncate(start);
        Ok(all)
    }

    /// Answers for the side to move, given the position that its move leads to.
    fn descend(&mut self, child: PositionOf<G>, goal: i32, depth: u16) -> Result<Claim, Halt> {
        let parent = self.walk.position();
        if let Some(payoff) = self.walk.game.payoff(&child).map_err(Halt::failed)? {
            let repeated = child.ending().is_some_and(|ending| ending.end == End::Repetition);
            return Ok(Claim { repeated, ..Claim::sure(sign(parent.turn()) * payoff) });
        }
        if self.graph.is_some() && self.goes_round(&child) {
            return Ok(Claim { repeated: true, ..Claim::sure(0) });
        }
        let same_side = child.turn() == parent.turn();
        let opens_stage = self.graph.is_none() || G::Family::stage(&child) != G::Family::stage(parent);
        self.walk.path.push(child);
        let (goal, depth) = if same_side { (goal, depth) } else { (1 - goal, depth.saturating_sub(1)) };
        let claim = self.search(goal, depth, opens_stage);
        self.walk.path.pop();
        claim.map(|claim| Claim {
            bound: if same_side { claim.bound } else { -claim.bound },
            repeated: claim.repeated && !opens_stage,
            ..claim
        })
    }

    /// Whether `child` closes a loop that leads to nothing but a draw, so that a side with better would avoid it.
    fn goes_round(&self, child: &PositionOf<G>) -> bool {
        let family = self.walk.game.family();
        let in_loop = |earlier: &&PositionOf<G>| {
            G::Family::stage(earlier) == G::Family::stage(child)
                && !matches!(family.recurrence(earlier), Recurrence::Counted(_))
        };
        self.walk.path[self.walk.history..].iter().rev().take_while(in_loop).any(|earlier| earlier == child)
    }

    fn search(&mut self, goal: i32, depth: u16, opens_stage: bool) -> Result<Claim, Halt> {
        let &position = self.walk.position();
        let mover = position.turn();
        let outlook = self.walk.game.outlook(&position).seen_by(mover);
        if let Some(bound) = outlook.settles(goal) {
            return Ok(Claim::sure(bound));
        }
        if depth > DEEPEST / 2
            && let Some(reached) = self
                .delegate(&position, |tuned, budget, limits| tuned.reaches(&position, goal, budget, limits))?
        {
            return Ok(Claim::sure(goal - i32::from(!reached)));
        }
        let key = self.key(&position);
        let stored = self.table.get(key);
        let mut note = stored.unwrap_or_default();
        if stored.is_none() || (note.repeated && !opens_stage) {
            (note.span, note.repeated) = (outlook, false);
        }
        if let Some(bound) = note.span.settles(goal) {
            return Ok(Claim::sure(bound));
        }
        for (side, bound) in [(mover, goal), (!mover, goal - 1)] {
            if self.in_region(side, &position) {
                return Ok(Claim::sure(bound));
            }
        }
        let attempt = self.attempt(goal);
        let too_deep = self.walk.path.len() > self.root.0 + usize::from(DEEPEST);
        if depth == 0 || too_deep || (note.failed.0 == attempt && note.failed.1 >= depth) {
            return Ok(Claim { open: true, ..Claim::sure(goal - i32::from(mover == self.claimant)) });
        }

        let spent = self.walk.spent;
        let children = self.walk.expand(stored.map(|note| note.best))?;
        let claim = self.best_from(children.start, goal, depth)?;
        if claim.open {
            note.failed = (attempt, depth);
        } else if opens_stage || !claim.repeated {
            note.span.narrow(goal, claim.bound);
            note.repeated |= claim.repeated;
        }
        note.best = claim.best;
        note.effort = note.effort.max((self.walk.spent - spent + 1).ilog2() as u8);
        self.table.put(key, note);
        Ok(claim)
    }

    /// Positions that share the root's stage can meet its history, so their notes serve that root alone.
    fn key(&self, position: &PositionOf<G>) -> Key {
        let (length, stage) = self.root;
        let meets_history = self.graph.is_some() && G::Family::stage(position) == stage;
        Key::of(&(position, if meets_history { length } else { 0 }))
    }

    /// Tells apart the searches with a horizon, by who claims and what. A mix-up would only put off a proof.
    fn attempt(&self, goal: i32) -> u8 {
        (goal as u8) << 1 | self.claimant as u8
    }

    fn in_region(&self, side: Side, position: &PositionOf<G>) -> bool {
        self.graph.as_ref().is_some_and(|graph| graph.choice(&self.regions[side], position).is_some())
    }
}
