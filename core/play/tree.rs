//! A game with its side lines: a tree of moves, and one place in it.
//!
//! The *open line* runs from the first position to the present one, then on through the moves that were last
//! visited. The *main line* takes the first branch of each position. Nodes lie in one vector and name each other by index, so that nothing here recurses, however long the game.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Annotation, Match, Turn};
use crate::games::{Move, Written};
use crate::text::{Result, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NodeId(usize);

/// A position, and what can follow it.
#[derive(Clone, Default)]
pub struct Node {
    /// In the order in which they were first played, unless one has been promoted.
    branches: Vec<Branch>,
    /// The index of the branch that was last visited.
    followed: usize,
    /// On the move that led here; at the root, on the whole game.
    pub annotation: Annotation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub mv: Move,
    pub node: NodeId,
}

impl Node {
    pub fn branches(&self) -> &[Branch] {
        &self.branches
    }

    pub fn followed(&self) -> Option<Branch> {
        self.branches.get(self.followed).copied()
    }

    /// The branches that are not the followed one.
    pub fn alternatives(&self) -> impl DoubleEndedIterator<Item = Branch> {
        self.branches.iter().copied().filter(|&branch| Some(branch) != self.followed())
    }

    fn remove(&mut self, child: NodeId) {
        let followed = self.followed();
        self.branches.retain(|branch| branch.node != child);
        self.followed = self.branches.iter().position(|&branch| Some(branch) == followed).unwrap_or(0);
    }
}

/// A branch that has been cut off, and where it was.
#[derive(Clone, Copy)]
pub struct Cutting {
    parent: NodeId,
    index: usize,
    branch: Branch,
}

#[derive(Clone)]
pub struct Tree {
    nodes: Vec<Node>,
    /// From the root to the present position: one more than the moves of `game`.
    path: Vec<NodeId>,
    game: Match,
    /// The tags of the record that it was read from, but for those that follow from the game.
    pub tags: Vec<(String, String)>,
    /// The result that the record gave to a game that the rules had not ended, and where.
    pub agreed_result: Option<(NodeId, String)>,
}

impl Tree {
    pub const ROOT: NodeId = NodeId(0);

    /// A single line: the moves played so far.
    pub fn of(game: Match) -> Tree {
        let (nodes, path) = (vec![Node::default()], vec![Tree::ROOT]);
        let mut tree = Tree { nodes, path, game: game.clone(), tags: Vec::new(), agreed_result: None };
        game.history().iter().for_each(|&mv| tree.descend(mv));
        tree
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn here(&self) -> NodeId {
        self.path[self.depth()]
    }

    /// From the root to the present position.
    pub fn path(&self) -> &[NodeId] {
        &self.path
    }

    /// How many moves lead to the present position.
    pub fn depth(&self) -> usize {
        self.path.len() - 1
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }

    fn present(&mut self) -> &mut Node {
        let here = self.here();
        &mut self.nodes[here.0]
    }

    /// That of the last move played.
    pub fn annotation(&mut self) -> &mut Annotation {
        &mut self.present().annotation
    }

    /// Whether there is no move and no comment.
    pub fn is_blank(&self) -> bool {
        let root = self.node(Tree::ROOT);
        root.branches.is_empty() && root.annotation.is_empty()
    }

    /// The moves that were last visited after that node, to their end.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = Branch> {
        std::iter::successors(self.node(node).followed(), |branch| self.node(branch.node).followed())
    }

    /// Plays a move. If it is new here and others have been, it starts a side line.
    pub fn play(&mut self, mv: Move) -> Result<Turn> {
        self.game.play(mv).inspect(|_| self.descend(mv))
    }

    /// Plays all the moves of a list, each with its annotation, or none.
    pub fn play_list(&mut self, list: Vec<(Written, Annotation)>) -> Result<Vec<Turn>> {
        let (moves, annotations): (Vec<_>, Vec<_>) = list.into_iter().unzip();
        let turns = self.game.play_list(&moves)?;
        for (turn, annotation) in turns.iter().zip(annotations) {
            self.descend(turn.mv);
            self.annotation().add(annotation);
        }
        Ok(turns)
    }

    fn descend(&mut self, mv: Move) {
        let fresh = NodeId(self.nodes.len());
        let node = self.present();
        node.followed = node.branches.iter().position(|branch| branch.mv == mv).unwrap_or_else(|| {
            node.branches.push(Branch { mv, node: fresh });
            node.branches.len() - 1
        });
        let next = node.branches[node.followed].node;
        self.nodes.extend((next == fresh).then(Node::default));
        self.path.push(next);
    }

    /// Takes back the last move, which stays ahead.
    pub fn back(&mut self) -> Option<Move> {
        self.game.undo().inspect(|_| self.path.truncate(self.path.len() - 1))
    }

    /// Takes back all but that many moves.
    pub fn rewind(&mut self, moves: usize) {
        self.game.rewind(moves);
        self.path.truncate(moves + 1);
    }

    /// Whether these moves can be played in turn from here.
    pub fn allows(&mut self, moves: &[Written]) -> bool {
        let outcome = self.game.play_list(moves);
        self.game.rewind(self.depth());
        outcome.is_ok()
    }

    /// Plays the next move of the open line, if there is one.
    pub fn forward(&mut self) -> Result<Option<Turn>> {
        self.present().followed().map(|branch| self.play(branch.mv)).transpose()
    }

    /// Goes to the position after that many moves of the open line.
    pub fn goto(&mut self, moves: usize) -> Result<()> {
        let length = self.line_from(Tree::ROOT).count();
        if moves > length {
            return Err(msg!("goto-too-far", length).into());
        }
        self.rewind(moves);
        (self.depth()..moves).try_for_each(|_| self.forward().map(drop))
    }

    /// The branch of that number here, from 1.
    pub fn branch(&self, number: usize) -> Result<Branch> {
        let branches = self.node(self.here()).branches();
        let found = number.checked_sub(1).and_then(|index| branches.get(index));
        found.copied().ok_or_else(|| msg!("line-unknown", count = branches.len()).into())
    }

    /// Drops the branch of that number here, with all that follows it.
    pub fn delete(&mut self, number: usize) -> Result<Move> {
        let deleted = self.branch(number)?;
        self.present().remove(deleted.node);
        Ok(deleted.mv)
    }

    /// Makes each position's first branch its followed one, away from the moves that lead to the present.
    pub fn prefer_first_branches(&mut self) {
        let kept: Vec<usize> = self.path.iter().map(|&id| self.node(id).followed).collect();
        self.nodes.iter_mut().for_each(|node| node.followed = 0);
        for (id, followed) in self.path[..self.path.len() - 1].iter().zip(kept) {
            self.nodes[id.0].followed = followed;
        }
    }

    /// Where each move of the open line stands among its alternatives, up to the last that is not the first of them.
    /// A record loses this, as it writes the open line first.
    pub fn ranks(&self) -> Vec<usize> {
        let nodes = std::iter::once(Tree::ROOT).chain(self.line_from(Tree::ROOT).map(|branch| branch.node));
        let mut ranks: Vec<usize> = nodes.map(|id| self.node(id).followed).collect();
        while ranks.pop_if(|rank| *rank == 0).is_some() {}
        ranks
    }

    /// Puts the moves of the open line back at those [`ranks`](Tree::ranks).
    pub fn restore_ranks(&mut self, ranks: &[usize]) {
        let mut id = Tree::ROOT;
        for &rank in ranks {
            let node = &mut self.nodes[id.0];
            let Some(branch) = node.followed().filter(|_| rank < node.branches.len()) else { return };
            node.branches.remove(node.followed);
            node.branches.insert(rank, branch);
            (node.followed, id) = (rank, branch.node);
        }
    }

    pub fn main_line(&self) -> impl Iterator<Item = Branch> {
        let first = |node| self.node(node).branches.first().copied();
        std::iter::successors(first(Tree::ROOT), move |branch| first(branch.node))
    }

    /// The same tree at the end of its main line, which is then the open line, as a record needs it.
    pub fn along_main_line(&self) -> Result<Tree> {
        let mut tree = self.clone();
        tree.visit(self.main_line().last().map_or(Tree::ROOT, |last| last.node))?;
        tree.prefer_first_branches();
        Ok(tree)
    }

    /// The moves that lead to a node. It fails for one that is no longer in the tree.
    fn route(&self, node: NodeId) -> Result<Vec<Branch>> {
        let (mut ways_in, mut pending) = (HashMap::new(), vec![Tree::ROOT]);
        while let Some(parent) = pending.pop() {
            for &branch in &self.node(parent).branches {
                ways_in.insert(branch.node, (parent, branch));
                pending.push(branch.node);
            }
        }
        let backwards = std::iter::successors(ways_in.get(&node), |(parent, _)| ways_in.get(parent));
        let mut route: Vec<Branch> = backwards.map(|&(_, branch)| branch).collect();
        route.reverse();
        if route.is_empty() && node != Tree::ROOT {
            Err(msg!("analysis-move-gone").into())
        } else {
            Ok(route)
        }
    }

    /// Goes to a position of any line.
    pub fn visit(&mut self, node: NodeId) -> Result<()> {
        let route = self.route(node)?;
        let shared = route.iter().zip(&self.path[1..]).take_while(|(branch, id)| branch.node == **id).count();
        self.rewind(shared);
        route[shared..].iter().try_for_each(|branch| self.play(branch.mv).map(drop))
    }

    pub fn annotation_at(&mut self, node: NodeId) -> Result<&mut Annotation> {
        self.route(node)?;
        Ok(&mut self.nodes[node.0].annotation)
    }

    /// Makes the open line the main line, as far as the present position.
    pub fn promote(&mut self) {
        for id in &self.path[..self.path.len() - 1] {
            let node = &mut self.nodes[id.0];
            node.branches[..=node.followed].rotate_right(1);
            node.followed = 0;
        }
    }

    /// Takes back the last move, and cuts it off with all that follows it.
    pub fn cut(&mut self) -> Option<Cutting> {
        self.back()?;
        let (parent, node) = (self.here(), self.present());
        let (index, branch) = (node.followed, node.followed()?);
        node.remove(branch.node);
        Some(Cutting { parent, index, branch })
    }

    /// Puts a cutting of this tree back, and goes there. If its move has been played again, the new line stays instead.
    pub fn graft(&mut self, Cutting { parent, index, branch }: Cutting) -> Result<()> {
        self.visit(parent)?;
        let branches = &mut self.present().branches;
        if branches.iter().all(|other| other.mv != branch.mv) {
            branches.insert(index.min(branches.len()), branch);
        }
        self.play(branch.mv).map(drop)
    }

    /// Moves to where `game` stands, which has the same rules and first position. No line is lost.
    pub fn catch_up(&mut self, game: Match) {
        self.path.truncate(1);
        game.history().iter().for_each(|&mv| self.descend(mv));
        self.game = game;
    }

    /// The same tree for `game`, which reaches the present position by the same moves but under other rules; and
    /// whether those refuse a move of it. All that follows such a move is kept there as a comment.
    pub fn under(&self, game: Match) -> (Tree, bool) {
        let (mut tree, mut walker, mut is_cut) = (self.clone(), game.rewound(0), false);
        let after = |depth, id| self.node(id).branches.iter().map(move |&branch| (depth, id, branch));
        let mut pending: Vec<_> = after(0, Tree::ROOT).collect();
        while let Some((depth, parent, branch)) = pending.pop() {
            walker.rewind(depth);
            if walker.play(branch.mv).is_ok() {
                pending.extend(after(depth + 1, branch.node));
                continue;
            }
            let node = &mut tree.nodes[parent.0];
            node.remove(branch.node);
            node.annotation.comment(&self.spell(branch));
            is_cut = true;
        }
        (Tree { game, ..tree }, is_cut)
    }

    /// A branch and all that follows it, in the manner of a record's variation.
    fn spell(&self, first: Branch) -> String {
        enum Piece {
            Move(Branch),
            After(NodeId),
            Sign(&'static str),
        }
        let line = |branch: Branch| {
            [Piece::Sign(")"), Piece::After(branch.node), Piece::Move(branch), Piece::Sign("(")]
        };
        let (mut words, mut pending) = (Vec::new(), Vec::from(line(first)));
        while let Some(piece) = pending.pop() {
            match piece {
                Piece::Sign(sign) => words.push(sign.to_owned()),
                Piece::Move(Branch { mv, node }) => {
                    let annotation = &self.node(node).annotation;
                    words.push(format!("{mv}{}", annotation.suffix()));
                    words.extend(annotation.comments().iter().map(|comment| format!("[{comment}]")));
                }
                Piece::After(node) => {
                    let Some(followed) = self.node(node).followed() else { continue };
                    pending.push(Piece::After(followed.node));
                    pending.extend(self.node(node).alternatives().rev().flat_map(line));
                    pending.push(Piece::Move(followed));
                }
            }
        }
        words.join(" ")
    }
}
