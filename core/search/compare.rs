//! A short game on which two variants part, found as a property-testing tool finds a counterexample.
//!
//! Every game is tried, by iterative deepening, for as long as that is cheap. Failing that, random games are played.
//! A game that was found at random is then shrunk, by dropping or changing moves while the variants still differ.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::context::Context;
use super::evaluation::{Evaluator, Searchable};
use super::limits::{Limits, Stop};
use super::random_game::LONGEST_GAME;
use super::work::{Halt, MILLISECOND, UNLIMITED, Work, stop_of};
use crate::games::keys::words;
use crate::games::{Dice, Family, Move, MoveOf, MovesOf, Position, PositionOf, Seed};
use crate::text::Result;

/// The work of each of the three steps: trying every game, playing at random, and shortening what that found.
const STEP_WORK: Work = 250 * MILLISECOND;

/// Once there is a witness, a step ends when this much work has found no shorter one.
const PATIENCE: Work = STEP_WORK / 5;

/// The longest games that are all tried, which only a variant with hardly any choice reaches.
const DEEPEST: usize = 500;

words! {
    /// What two variants can disagree on after the same moves.
    pub enum Aspect {
        /// Whether the game is over, or who has won.
        Result = "result",
        /// The pieces, or who is to move.
        Position = "position",
        Score = "score",
        /// The legal moves of a game that goes on in both.
        Moves = "moves",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness {
    /// Legal in both variants, which agree until the last. Empty when they differ from the start.
    pub moves: Vec<Move>,
    /// What differs after them: one aspect at least.
    pub aspects: Vec<Aspect>,
    /// Whether every shorter game has been tried.
    pub shortest: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub witness: Option<Witness>,
    /// The variants agree on every game of this many moves or fewer.
    pub agree_up_to: usize,
    /// Every game has been tried to its end: the variants play alike.
    pub identical: bool,
    /// The random games played, beyond that length.
    pub random_games: u64,
    pub stop: Option<Stop>,
}

/// Compares two games of one family, each from the last of its own past.
pub fn compare<A: Searchable, B: Searchable<Family = A::Family>>(
    (first, first_past): (&A, &[PositionOf<A>]),
    (second, second_past): (&B, &[PositionOf<A>]),
    seed: Seed,
    limits: &Limits,
) -> Result<Comparison> {
    let mut pair = Pair {
        first: Context::new(first, first_past, UNLIMITED, limits),
        second: Context::new(second, second_past, UNLIMITED, limits),
        moves: Vec::new(),
        found: Comparison { witness: None, agree_up_to: 0, identical: false, random_games: 0, stop: None },
        best: Vec::new(),
    };
    let stop = stop_of(pair.search(&mut seed.dice()))?;
    if let Some(witness) = &mut pair.found.witness {
        witness.shortest = witness.moves.len() <= pair.found.agree_up_to + 1;
    }
    Ok(Comparison { stop, ..pair.found })
}

/// The same moves, played in two games.
struct Pair<'a, A: Searchable, B: Searchable> {
    first: Context<'a, A>,
    second: Context<'a, B>,
    moves: Vec<MoveOf<A>>,
    found: Comparison,
    /// The moves of the witness.
    best: Vec<MoveOf<A>>,
}

impl<A: Searchable, B: Searchable<Family = A::Family>> Pair<'_, A, B> {
    fn search(&mut self, dice: &mut Dice) -> Result<(), Halt> {
        if self.common_moves()?.is_none() {
            return Ok(());
        }
        let has_stopped_short = self.deepen()?;
        if self.found.witness.is_none() {
            self.for_a_while(|pair| pair.play_at_random(dice))?;
        }
        if self.found.witness.is_none() && has_stopped_short {
            // The games of the next length are too many, but one of those that can be tried may be a witness.
            self.for_a_while(Self::try_one_move_more)?;
        }
        if self.found.witness.is_some() {
            self.for_a_while(|pair| pair.shorten(dice))?;
        }
        Ok(())
    }

    /// Tries every game of each length in turn, and stops before a length that looks too costly. Tells whether it did.
    fn deepen(&mut self) -> Result<bool, Halt> {
        let (mut last_work, mut is_too_costly) = (0, false);
        self.for_a_while(|pair| {
            let before = pair.first.spent;
            pair.try_one_move_more()?;
            let work = pair.first.spent - before;
            let next_work = work.saturating_mul(work) / std::mem::replace(&mut last_work, work).max(1);
            is_too_costly = work > STEP_WORK / 100 && pair.first.spent + next_work > STEP_WORK;
            if is_too_costly { Err(Halt::Spent) } else { Ok(()) }
        })?;
        Ok(is_too_costly)
    }

    /// Repeats `attempt` from the start, until the work of a step is done or there is little more to find.
    fn for_a_while(&mut self, mut attempt: impl FnMut(&mut Self) -> Result<(), Halt>) -> Result<(), Halt> {
        self.first.budget = self.first.spent + STEP_WORK;
        self.second.budget = self.second.spent + STEP_WORK;
        let (mut shortest, mut found_at) = (self.best.len(), self.first.spent);
        while !self.found.identical
            && !(1..=self.found.agree_up_to + 1).contains(&shortest)
            && (shortest == 0 || self.first.spent - found_at < PATIENCE)
        {
            let result = attempt(self);
            while !self.moves.is_empty() {
                self.take_back();
            }
            match result {
                Err(Halt::Spent) => break,
                other => other?,
            }
            if self.best.len() != shortest {
                (shortest, found_at) = (self.best.len(), self.first.spent);
            }
        }
        Ok(())
    }

    fn try_one_move_more(&mut self) -> Result<(), Halt> {
        let goes_on = self.try_all(self.found.agree_up_to + 1)?;
        if self.found.witness.is_none() {
            self.found.agree_up_to += 1;
            self.found.identical = !goes_on;
        }
        if self.found.agree_up_to < DEEPEST { Ok(()) } else { Err(Halt::Spent) }
    }

    /// Tries every game of `depth` more moves, until a witness. Tells whether any of them goes on.
    fn try_all(&mut self, depth: usize) -> Result<bool, Halt> {
        let moves = self.common_moves()?.unwrap_or_default();
        let mut goes_on = depth == 0 && !moves.is_empty();
        for &mv in moves.iter().filter(|_| depth > 0) {
            self.play(mv)?;
            goes_on |= self.try_all(depth - 1)?;
            self.take_back();
            if self.found.witness.is_some() {
                break;
            }
        }
        Ok(goes_on)
    }

    fn play_at_random(&mut self, dice: &mut Dice) -> Result<(), Halt> {
        self.follow(&[], dice)?;
        self.found.random_games += 1;
        Ok(())
    }

    /// Replays the witness with some moves dropped or changed, in the hope of one that is no longer.
    fn shorten(&mut self, dice: &mut Dice) -> Result<(), Halt> {
        let mut script: Vec<_> = self.best.iter().copied().map(Some).collect();
        for _ in 0..dice.random_range(1..=3) {
            let at = dice.random_range(0..=script.len());
            let end = script.len().min(at + dice.random_range(1..=4));
            match dice.random_range(0..5) {
                0 => script.truncate(at),
                1 | 2 => drop(script.drain(at..end)),
                _ => script[at..end].iter_mut().take(1).for_each(|mv| *mv = None),
            }
        }
        self.follow(&script, dice)
    }

    /// Plays `script`, and a random move wherever it has no legal one, no further than the witness goes.
    fn follow(&mut self, script: &[Option<MoveOf<A>>], dice: &mut Dice) -> Result<(), Halt> {
        let longest = if self.best.is_empty() { LONGEST_GAME } else { self.best.len() };
        while let Some(moves) = self.common_moves()?.filter(|_| self.moves.len() < longest) {
            let written = script.get(self.moves.len()).copied().flatten().filter(|mv| moves.contains(mv));
            let Some(mv) = written.or_else(|| moves.choose(dice).copied()) else { break };
            self.play(mv)?;
        }
        Ok(())
    }

    fn play(&mut self, mv: MoveOf<A>) -> Result<(), Halt> {
        let (first, second) = (self.first.after(mv)?, self.second.after(mv)?);
        self.first.path.push(first);
        self.second.path.push(second);
        self.moves.push(mv);
        Ok(())
    }

    fn take_back(&mut self) {
        self.first.path.pop();
        self.second.path.pop();
        self.moves.pop();
    }

    /// The legal moves if the two games agree here. Otherwise the moves played become the witness.
    fn common_moves(&mut self) -> Result<Option<MovesOf<A>>, Halt> {
        let (first, second) = (self.first.position(), self.second.position());
        let (moves, other_moves) = (self.first.moves()?, self.second.moves()?);
        let score = self.first.game.score(first).map_err(Halt::failed)?;
        let other_score = self.second.game.score(second).map_err(Halt::failed)?;
        // Nearly always, nothing differs at all.
        if !self.moves.is_empty() && (first, score, &*moves) == (second, other_score, &*other_moves) {
            return Ok(Some(moves));
        }
        let outcome = |position: &PositionOf<A>| position.ending().map(|ending| ending.outcome);
        let differs = |aspect: &Aspect| match aspect {
            Aspect::Result => outcome(first) != outcome(second),
            Aspect::Position => self.boards_differ(),
            Aspect::Score => score != other_score,
            Aspect::Moves => *moves != *other_moves && !moves.is_empty() && !other_moves.is_empty(),
        };
        let aspects: Vec<_> = Aspect::ALL.iter().copied().filter(differs).collect();
        if aspects.is_empty() {
            return Ok(Some(moves));
        }
        self.best.clone_from(&self.moves);
        let moves = self.moves.iter().map(|&mv| mv.into()).collect();
        self.found.witness = Some(Witness { moves, aspects, shortest: false });
        Ok(None)
    }

    /// Only the text of a position tells the size of a board and its paving, and leaves out why a game ended.
    fn boards_differ(&self) -> bool {
        let [first, second] =
            [self.first.position(), self.second.position()].map(|&at| A::Family::visible(at));
        let is_start = self.moves.is_empty() && self.found.agree_up_to == 0;
        (is_start || first != second)
            && self.first.game.family().write(&first) != self.second.game.family().write(&second)
    }
}
