//! Retrograde analysis on the graph of positions, for games in which positions can repeat.
//!
//! Depth-first search must try every path to show that a side can hold on for ever. On the graph that is a fixed point.
//! A side's winning region is built by alternating two classic steps, until neither adds anything:
//!
//! - the **attractor**: the positions from which the side can force play into the region;
//! - a **safety game**: the largest set of positions whose repetition suits the side, and which it never has to leave
//!   but for the region.
//!
//! That decides every game in which a repetition is a draw. Where a repetition is counted, the order of the moves can
//! matter, and search does the rest. The graph is grown breadth first, and a node that is not yet expanded is in no
//! region, so a partial graph proves less but nothing false.

use std::collections::{HashMap, VecDeque};
use std::hash::BuildHasherDefault;

use crate::games::sowing::MAX_SEEDS;
use crate::games::{Position, PositionOf, Side};
use crate::search::context::Context;
use crate::search::evaluation::{Evaluator, Recurrence, Searchable};
use crate::search::table::FastHasher;
use crate::search::value::sign;
use crate::search::work::{Halt, Work};

struct Node<P> {
    position: P,
    /// The first side's payoff if the game ends, or never does, by going round through here. `None` if a
    /// repetition here starts another round, which the graph does not follow: that suits neither side.
    on_repeat: Option<i16>,
}

pub(super) struct Graph<G: Searchable> {
    /// The greatest payoff. The first nodes stand for every finished game, from the least payoff to that one.
    reach: i32,
    /// In the order of their discovery, which is that of their expansion.
    nodes: Vec<Node<PositionOf<G>>>,
    ids: HashMap<PositionOf<G>, u32, BuildHasherDefault<FastHasher>>,
    /// Where each move of each expanded node leads.
    edges: Vec<u32>,
    /// Where each expanded node's edges start, and where the last one's end.
    starts: Vec<u32>,
    bytes: usize,
}

/// By node: the index of the move to play, if the side gets its way from there.
#[derive(Default)]
pub(super) struct Region(Vec<Option<u8>>);

impl Region {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<G: Searchable> Graph<G> {
    /// The root is a node of its own: should play come back to its position, that is another.
    pub fn new(game: &G, root: PositionOf<G>, bytes: usize) -> Self {
        let reach = if game.has_margin() { MAX_SEEDS as i16 } else { 1 };
        let node = |payoff| Node { position: root, on_repeat: Some(payoff) };
        let nodes: Vec<_> = (-reach..=reach).chain([0]).map(node).collect();
        let starts = vec![0; nodes.len()];
        Graph { reach: reach.into(), nodes, ids: HashMap::default(), edges: Vec::new(), starts, bytes }
    }

    fn endings(&self) -> usize {
        2 * self.reach as usize + 1
    }

    /// The move to play from `position`, if it is in `region`.
    #[inline]
    pub fn choice(&self, region: &Region, position: &PositionOf<G>) -> Option<u8> {
        if region.is_empty() { None } else { *region.0.get(*self.ids.get(position)? as usize)? }
    }

    fn expanded(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn can_grow(&self) -> bool {
        // A node is held in a list and in a map, which both double as they grow, and has some 32 bytes in a region's
        // arrays. An edge takes four bytes, twice while its list doubles and once more reversed.
        let bytes = self.nodes.len() * (5 * size_of::<Node<PositionOf<G>>>() + 32) + self.edges.len() * 12;
        self.expanded() < self.nodes.len() && bytes < self.bytes && self.edges.len() < i32::MAX as usize
    }

    /// Expands nodes, nearest first, for about that much work. Tells whether there were any.
    pub fn grow(&mut self, context: &mut Context<G>, work: Work) -> Result<bool, Halt> {
        let (before, until) = (self.expanded(), context.spent.saturating_add(work));
        while self.can_grow() && context.spent < until {
            self.expand_next(context)?;
        }
        Ok(self.expanded() > before)
    }

    fn expand_next(&mut self, context: &mut Context<G>) -> Result<(), Halt> {
        let (game, position) = (context.game, self.nodes[self.expanded()].position);
        let win = sign(position.turn()) * self.reach;
        let mut children = Vec::new();
        for mv in game.legal(&position).map_err(Halt::failed)? {
            context.charge()?;
            // The game's first position is in every history, and the `finish` hook has not seen it.
            let child = game.after(&position, mv, &context.path[..1]).map_err(Halt::failed)?;
            children.push((child, game.payoff(&child).map_err(Halt::failed)?));
        }
        // Beside a move that wins at once the others need no nodes, except the root's, which are each valued.
        let wins =
            self.expanded() > self.endings() && children.iter().any(|&(_, payoff)| payoff == Some(win));
        for (child, payoff) in children {
            let id = match payoff.or(wins.then_some(-win)) {
                Some(payoff) => (payoff + self.reach) as u32,
                None => self.id(game, child).map_err(Halt::failed)?,
            };
            self.edges.push(id);
        }
        self.starts.push(self.edges.len() as u32);
        Ok(())
    }

    fn id(&mut self, game: &G, position: PositionOf<G>) -> Result<u32, G::Error> {
        let next = self.nodes.len() as u32;
        let id = *self.ids.entry(position).or_insert(next);
        if id == next {
            let on_repeat = match game.family().recurrence(&position) {
                Recurrence::Counted(_) => game.counted(&position)?.map(|payoff| payoff as i16),
                _ => Some(0),
            };
            self.nodes.push(Node { position, on_repeat });
        }
        Ok(id)
    }

    fn successors(&self, node: usize) -> &[u32] {
        if node < self.expanded() {
            &self.edges[self.starts[node] as usize..self.starts[node + 1] as usize]
        } else {
            &[]
        }
    }

    /// Where `side` gets `goal` or better, after the search's path. To win, it also keeps off the positions that
    /// the search has added and that could come back for ever.
    pub fn region(&self, context: &Context<G>, side: Side, goal: i32) -> Result<Region, Halt> {
        let mut is_final = vec![false; self.nodes.len()];
        is_final[..self.endings()].fill(true);
        let mut occurrences = HashMap::new();
        for (at, position) in context.path.iter().enumerate() {
            let Some(&id) = self.ids.get(position) else { continue };
            let seen = *occurrences.entry(id).and_modify(|seen| *seen += 1).or_insert(1);
            let avoided = goal > 0 && at >= context.history;
            is_final[id as usize] |= match context.game.family().recurrence(position) {
                Recurrence::Counted(limit) => seen + 1 >= limit,
                Recurrence::Drawn(limit) => seen + 1 >= limit || avoided,
                Recurrence::Endless | Recurrence::Impossible => avoided,
            };
        }
        context.limits.check()?;
        let mut builder = RegionBuilder::new(self, side, goal, is_final);
        loop {
            context.limits.check()?;
            builder.attract();
            context.limits.check()?;
            if !builder.add_safe_set() {
                return Ok(Region(builder.choices));
            }
        }
    }
}

/// The growing of one side's region.
struct RegionBuilder<'a, G: Searchable> {
    graph: &'a Graph<G>,
    /// By node: whether the side is to move.
    ours: Vec<bool>,
    /// By node: whether a repetition there suits the side.
    suits: Vec<bool>,
    /// By node: whether the game ends on entering it.
    is_final: Vec<bool>,
    /// The edges reversed, laid out as the graph's are.
    sources: Vec<u32>,
    starts: Vec<u32>,
    choices: Vec<Option<u8>>,
    /// By node: its moves that do not lead into the region yet.
    escapes: Vec<u8>,
    /// Nodes just added, whose sources are yet to be looked at.
    added: VecDeque<u32>,
}

impl<'a, G: Searchable> RegionBuilder<'a, G> {
    fn new(graph: &'a Graph<G>, side: Side, goal: i32, is_final: Vec<bool>) -> Self {
        let count = graph.nodes.len();
        let mut starts = vec![0; count + 1];
        graph.edges.iter().for_each(|&target| starts[target as usize] += 1);
        (1..=count).for_each(|node| starts[node] += starts[node - 1]);
        let mut sources = vec![0; graph.edges.len()];
        for node in 0..count {
            for &target in graph.successors(node) {
                starts[target as usize] -= 1;
                sources[starts[target as usize] as usize] = node as u32;
            }
        }
        let mut builder = RegionBuilder {
            graph,
            ours: graph.nodes.iter().map(|node| node.position.turn() == side).collect(),
            suits: graph
                .nodes
                .iter()
                .map(|node| node.on_repeat.is_some_and(|payoff| sign(side) * i32::from(payoff) >= goal))
                .collect(),
            is_final,
            sources,
            starts,
            choices: vec![None; count],
            escapes: (0..count).map(|node| graph.successors(node).len() as u8).collect(),
            added: VecDeque::new(),
        };
        for node in 0..count {
            if builder.is_final[node] && builder.suits[node] {
                builder.add(node, 0);
            }
        }
        builder
    }

    fn add(&mut self, node: usize, choice: usize) {
        self.choices[node] = Some(choice as u8);
        self.added.push_back(node as u32);
    }

    fn is_open(&self, node: usize) -> bool {
        self.choices[node].is_none() && !self.is_final[node]
    }

    fn sources_of(&self, node: usize) -> std::ops::Range<usize> {
        self.starts[node] as usize..self.starts[node + 1] as usize
    }

    /// Adds the nodes from which the side can force play into the region, by the shortest way.
    fn attract(&mut self) {
        while let Some(target) = self.added.pop_front() {
            for at in self.sources_of(target as usize) {
                let node = self.sources[at] as usize;
                self.escapes[node] -= 1;
                if self.is_open(node) && (self.ours[node] || self.escapes[node] == 0) {
                    let choice = self.graph.successors(node).iter().position(|&next| next == target);
                    self.add(node, choice.unwrap_or_default());
                }
            }
        }
    }

    /// Adds the nodes that suit the side and that it never has to leave but for the region. Tells if any did.
    fn add_safe_set(&mut self) -> bool {
        let count = self.choices.len();
        let mut is_safe_node: Vec<bool> =
            (0..count).map(|node| self.is_open(node) && self.suits[node]).collect();
        let mut doubtful: Vec<u32> = (0..count as u32).filter(|&node| is_safe_node[node as usize]).collect();
        let safe_move = |is_safe_node: &[bool], node: usize| {
            let is_safe = |&next: &u32| is_safe_node[next as usize] || self.choices[next as usize].is_some();
            let successors = self.graph.successors(node);
            successors.iter().position(is_safe).filter(|_| self.ours[node] || successors.iter().all(is_safe))
        };
        while let Some(node) = doubtful.pop().map(|node| node as usize) {
            if is_safe_node[node] && safe_move(&is_safe_node, node).is_none() {
                is_safe_node[node] = false;
                doubtful.extend(
                    self.sources[self.sources_of(node)].iter().filter(|&&from| is_safe_node[from as usize]),
                );
            }
        }
        let safe_nodes = (0..count).filter(|&node| is_safe_node[node]);
        let safe_nodes: Vec<_> =
            safe_nodes.filter_map(|node| Some((node, safe_move(&is_safe_node, node)?))).collect();
        safe_nodes.iter().for_each(|&(node, choice)| self.add(node, choice));
        !safe_nodes.is_empty()
    }
}
