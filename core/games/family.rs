//! What a family of games provides: its positions, its moves and its notation.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::DerefMut;

use super::{Board, BoardRef, End, Ending, Event, Hooks, Move, Outcome, Refusal, RuleSet, Score, Side};
use crate::text::Message;

/// All that the next move depends on, but for repetitions.
pub trait Position: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// The side to move; in a finished game, the side that would have moved.
    fn turn(&self) -> Side;

    fn ending(&self) -> Option<Ending>;

    /// The same position, with the game over.
    fn ended(self, ending: Ending) -> Self;
}

/// A family's engine under one set of checked keys.
///
/// It calls the hooks that act in the middle of a move (`sow`, `capture`, `again`); [`Engine`](super::Engine)
/// applies the others. `past` is always the game's earlier positions, oldest first, and serves to count
/// repetitions: with an empty one, the game never ends by repetition.
pub trait Family: Clone + Debug + Send + Sync + 'static {
    type Position: Position;
    type Move: Copy + Debug + Display + Ord + Hash + Send + Sync + Into<Move> + TryFrom<Move>;
    /// A list of moves that does not allocate.
    type Moves: DerefMut<Target = [Self::Move]>
        + FromIterator<Self::Move>
        + IntoIterator<Item = Self::Move>
        + Clone
        + Default
        + Send;

    /// The same engine, told which hooks it plays with.
    fn under_hooks(self, _hooks: &impl Hooks) -> Self {
        self
    }

    /// Whether the move is one that the `forbid` hook is not asked about, and does not count as another move for it.
    #[inline]
    fn is_beyond_hooks(_mv: Self::Move) -> bool {
        false
    }

    /// The opening position, not yet [settled](Family::settle).
    fn start(&self) -> Self::Position;

    /// The legal moves of an unfinished game, in the order in which they are listed to players.
    fn moves<H: Hooks>(&self, hooks: &H, position: &Self::Position) -> Result<Self::Moves, H::Error>;

    /// Why a move of an unfinished game is not legal.
    fn refusal<H: Hooks>(
        &self,
        hooks: &H,
        position: &Self::Position,
        mv: Self::Move,
    ) -> Result<Option<Refusal>, H::Error>;

    /// Plays a legal move and hands on the turn. The result is not yet [settled](Family::settle).
    fn advance<H: Hooks>(
        &self,
        hooks: &H,
        position: &Self::Position,
        mv: Self::Move,
        observe: &mut impl FnMut(Event),
    ) -> Result<Self::Position, H::Error>;

    /// The same when nobody watches. Gives the seeds captured too, and adds to `rules` those that come into play.
    #[inline]
    fn advance_unseen<H: Hooks>(
        &self,
        hooks: &H,
        position: &Self::Position,
        mv: Self::Move,
        rules: &mut RuleSet,
    ) -> Result<(Self::Position, u32), H::Error> {
        Ok((self.advance(hooks, position, mv, &mut |event| *rules |= RuleSet::of_event(event))?, 0))
    }

    /// Ends the game if a key says so.
    fn settle<H: Hooks>(
        &self,
        hooks: &H,
        position: Self::Position,
        past: &[Self::Position],
        observe: &mut impl FnMut(Event),
    ) -> Result<Self::Position, H::Error>;

    /// The score as it stands; `None` in a family that has none.
    fn score(&self, position: &Self::Position) -> Option<Score>;

    /// Gathers whatever is gathered before the final scores are compared.
    fn gather(&self, position: Self::Position, _observe: &mut impl FnMut(Event)) -> Self::Position {
        position
    }

    /// Who wins a count.
    fn decide(&self, _position: &Self::Position, score: Score) -> Outcome {
        Outcome::of(score)
    }

    /// Ends the game by comparing the scores.
    #[inline]
    fn count(&self, position: Self::Position, end: End, observe: &mut impl FnMut(Event)) -> Self::Position {
        let position = self.gather(position, observe);
        let outcome = self.decide(&position, self.score(&position).unwrap_or_default());
        position.ended(Ending { outcome, end, counted: true })
    }

    /// Makes the [count](Family::count), unless the game goes on in another round.
    fn count_or_go_on<H: Hooks>(
        &self,
        _hooks: &H,
        position: Self::Position,
        end: End,
        observe: &mut impl FnMut(Event),
    ) -> Result<Self::Position, H::Error> {
        Ok(self.count(position, end, observe))
    }

    /// Reads a position, not yet settled, with the engine that plays it: a Kulami position has its own paving.
    fn read(&self, text: &str) -> Result<(Self, Self::Position), Message>;

    fn write(&self, position: &Self::Position) -> String;

    /// This engine and a position, as a value of any family.
    fn view<'a>(&'a self, position: &'a Self::Position) -> BoardRef<'a>;

    fn board(&self, position: &Self::Position) -> Board {
        self.view(position).to_board()
    }
}

/// Whether `position` now occurs for the `limit`th time. The search goes back only while `reversible` holds.
#[inline]
pub(super) fn repeats<P: Position>(
    position: &P,
    past: &[P],
    limit: u32,
    reversible: impl Fn(&P) -> bool,
) -> bool {
    let recent = past.iter().rev().take_while(|earlier| reversible(earlier));
    recent.filter(|&earlier| earlier == position).count() + 1 >= limit as usize
}

/// Implements [`Position`] for a struct with `turn` and `ending` fields.
macro_rules! position {
    ($type:ty) => {
        impl $crate::games::Position for $type {
            #[inline]
            fn turn(&self) -> Side {
                self.turn
            }

            #[inline]
            fn ending(&self) -> Option<Ending> {
                self.ending
            }

            #[inline]
            fn ended(self, ending: Ending) -> Self {
                Self { ending: Some(ending), ..self }
            }
        }
    };
}
pub(super) use position;
