//! The one place where a game's type is forgotten. Behind [`Playable`], everything is statically dispatched.

use super::{Questions, SharedHooks};
use crate::games::{Board, Engine, Event, Family, Game, Hooks, Move, NoHooks, Refusal, Score, Transition};
use crate::search::Evaluator;
use crate::text::{Problem, Result, msg};

pub trait Playable: Questions + Send + Sync {
    fn duplicate(&self) -> Box<dyn Playable>;
    /// Settles the first position, which may end the game at once.
    fn open(&mut self) -> Result<()>;
    fn board(&self, moves: usize) -> Board;
    fn history(&self) -> &[Move];
    fn moves(&self) -> Result<Vec<Move>>;
    fn score(&self) -> Result<Option<Score>>;
    fn refusal(&self, mv: Move) -> Result<Option<Refusal>>;
    fn transition(&self, mv: Move) -> Result<Transition>;
    /// Plays a legal move.
    fn play(&mut self, mv: Move) -> Result<Vec<Event>>;
    /// Takes back a move that was played.
    fn undo(&mut self);
}

pub fn start(board: Board, hooks: Option<SharedHooks>) -> Box<dyn Playable> {
    fn typed<F: Evaluator>(family: F, first: F::Position, hooks: Option<SharedHooks>) -> Box<dyn Playable> {
        let (past, history) = (vec![first], Vec::new());
        match hooks {
            Some(hooks) => Box::new(TypedMatch { game: Engine::new(family, hooks), past, history }),
            None => Box::new(TypedMatch { game: Engine::new(family, NoHooks), past, history }),
        }
    }
    match board {
        Board::Sowing(family, position) => typed(family, position, hooks),
        Board::Kulami(family, position) => typed(family, position, hooks),
        Board::Samourai(family, position) => typed(family, position, hooks),
    }
}

#[derive(Clone)]
pub struct TypedMatch<F: Family, H> {
    pub game: Engine<F, H>,
    /// One more than the moves: the first position, then one after each.
    pub past: Vec<F::Position>,
    pub history: Vec<Move>,
}

impl<F: Family, H> TypedMatch<F, H> {
    fn position(&self) -> &F::Position {
        &self.past[self.history.len()]
    }
}

fn typed_move<F: Family>(mv: Move) -> Result<F::Move> {
    mv.try_into().map_err(|_| Problem::from(msg!("move-other-game", mv)))
}

impl<F: Evaluator, H: Hooks + Clone + 'static> Playable for TypedMatch<F, H> {
    fn duplicate(&self) -> Box<dyn Playable> {
        Box::new(self.clone())
    }

    fn open(&mut self) -> Result<()> {
        self.past[0] = self.game.open(self.past[0]).map_err(Into::into)?;
        Ok(())
    }

    fn board(&self, moves: usize) -> Board {
        self.game.family.board(&self.past[moves])
    }

    fn history(&self) -> &[Move] {
        &self.history
    }

    fn moves(&self) -> Result<Vec<Move>> {
        Ok(self.game.moves(self.position()).map_err(Into::into)?.into_iter().map(Into::into).collect())
    }

    fn score(&self) -> Result<Option<Score>> {
        self.game.score(self.position()).map_err(Into::into)
    }

    fn refusal(&self, mv: Move) -> Result<Option<Refusal>> {
        self.game.refusal(self.position(), typed_move::<F>(mv)?).map_err(Into::into)
    }

    fn transition(&self, mv: Move) -> Result<Transition> {
        self.game.transition(self.position(), typed_move::<F>(mv)?).map_err(Into::into)
    }

    fn play(&mut self, mv: Move) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        let after = self
            .game
            .play(self.position(), typed_move::<F>(mv)?, &self.past, &mut |event| events.push(event));
        self.past.push(after.map_err(Into::into)?);
        self.history.push(mv);
        Ok(events)
    }

    fn undo(&mut self) {
        self.past.pop();
        self.history.pop();
    }
}
