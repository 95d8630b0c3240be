//! "Find the better move": the turning points of a game, asked one after the other.

use super::Work;
use crate::games::{Move, Side};
use crate::play::{NodeId, Tree};
use crate::search::Rated;
use crate::text::{Result, msg};

/// A move that gives up less than this of its side's chances, in thousandths, is as good as the best.
const AS_GOOD: i32 = 50;

pub struct Exercise {
    /// The position that it shows.
    pub(super) at: NodeId,
    /// How many moves of the main line come before the one to improve on.
    pub index: usize,
    pub side: Side,
    pub played: Rated,
    pub best: Rated,
    pub solving: Solving,
    /// Whether another turning point comes after this one.
    pub has_next: bool,
}

pub enum Solving {
    /// With the last move that was tried.
    Asked(Option<Rated>),
    Found(Rated),
    Revealed,
}

impl Exercise {
    fn loss(&self, rated: &Rated) -> i32 {
        self.best.value.chances(self.side) - rated.value.chances(self.side)
    }

    /// A right answer is close to the best move, and closer to it than to the one that was played.
    fn accepts(&self, rated: &Rated) -> bool {
        self.loss(rated) < AS_GOOD && 2 * self.loss(rated) < self.loss(&self.played)
    }
}

impl Work<'_> {
    pub(super) fn is_asking(&self) -> bool {
        let exercise = self.app.table().ok().and_then(|table| self.app.analyst.exercise(&table.tree));
        exercise.is_some_and(|exercise| matches!(exercise.solving, Solving::Asked(_)))
    }

    /// Each turning point is searched again, more deeply than in the review, and is left out if it is then no mistake.
    pub(super) fn next_exercise(&mut self) -> Result<()> {
        let (tree, analyst) = (&self.app.table()?.tree, &self.app.analyst);
        let first = analyst.exercise(tree).map_or(0, |exercise| exercise.index + 1);
        let points = analyst.turning_points(tree).into_iter().filter(|&(index, _)| index >= first);
        let points: Vec<(usize, Side, Move)> =
            points.map(|(index, remark)| (index, remark.side, remark.played.mv)).collect();
        let nodes: Vec<NodeId> = [Tree::ROOT].into_iter().chain(tree.main_line().map(|it| it.node)).collect();
        let here = tree.here();
        for (rank, &(index, side, mv)) in points.iter().enumerate() {
            self.table()?.tree.visit(nodes[index])?;
            let moves = self.rate();
            self.table()?.tree.visit(here)?;
            let moves = moves?;
            let Some(played) = moves.iter().find(|rated| rated.mv == mv).cloned() else { continue };
            let (at, best, has_next) = (nodes[index], moves[0].clone(), rank + 1 < points.len());
            let exercise =
                Exercise { at, index, side, played, best, solving: Solving::Asked(None), has_next };
            if exercise.loss(&exercise.played) >= AS_GOOD {
                self.table()?.tree.visit(at)?;
                self.app.analyst.exercise = Some(exercise);
                return self.show_position();
            }
        }
        self.app.analyst.exercise = None;
        self.emit(msg!("better-none", more = first > 0));
        Ok(())
    }

    pub(super) fn guess(&mut self, mv: Move) -> Result<()> {
        let rated = self.rate()?.into_iter().find(|rated| rated.mv == mv);
        let (Some(exercise), Some(rated)) = (&mut self.app.analyst.exercise, rated) else { return Ok(()) };
        if exercise.accepts(&rated) {
            return self.settle(mv, Solving::Found(rated));
        }
        exercise.solving = Solving::Asked(Some(rated));
        Ok(())
    }

    pub(super) fn reveal_better_move(&mut self) -> Result<()> {
        let best = self.app.analyst.exercise.as_ref().filter(|_| self.is_asking()).map(|it| it.best.mv);
        best.map_or(Ok(()), |mv| self.settle(mv, Solving::Revealed))
    }

    /// The better move is played, and stays in the tree as a side line.
    fn settle(&mut self, mv: Move, solving: Solving) -> Result<()> {
        self.explore(mv)?;
        let at = self.app.table()?.tree.here();
        self.app.analyst.exercise =
            self.app.analyst.exercise.take().map(|old| Exercise { at, solving, ..old });
        Ok(())
    }
}
