//! A whole game: a family's keys, and a variant's hooks on top of them.

use super::{End, Ending, Event, Family, Finish, Hook, Hooks, Position, Refusal, Score, Side, Transition};
use crate::text::{Problem, Text};

pub type PositionOf<G> = <<G as Game>::Family as Family>::Position;
pub type MoveOf<G> = <<G as Game>::Family as Family>::Move;
pub type MovesOf<G> = <<G as Game>::Family as Family>::Moves;

/// Everything that playing and searching need. Only a hook can make a method fail.
pub trait Game: Send + Sync {
    type Family: Family;
    type Error: Into<Problem> + Send;

    fn family(&self) -> &Self::Family;

    fn has(&self, hook: Hook) -> bool;

    /// Makes a position that was set up or read ready for play: the game may be over already.
    fn open(&self, position: PositionOf<Self>) -> Result<PositionOf<Self>, Self::Error>;

    /// The legal moves: none exactly when the game is over.
    fn moves(&self, position: &PositionOf<Self>) -> Result<MovesOf<Self>, Self::Error>;

    fn refusal(&self, position: &PositionOf<Self>, mv: MoveOf<Self>) -> Result<Option<Refusal>, Self::Error>;

    /// Plays a legal move. `past` holds the game's positions so far, oldest first and `position` last;
    /// an empty one plays as if nothing had ever been repeated.
    fn play(
        &self,
        position: &PositionOf<Self>,
        mv: MoveOf<Self>,
        past: &[PositionOf<Self>],
        observe: &mut impl FnMut(Event),
    ) -> Result<PositionOf<Self>, Self::Error>;

    /// The score, bonuses included; `None` in a family that has none.
    fn score(&self, position: &PositionOf<Self>) -> Result<Option<Score>, Self::Error>;
}

#[derive(Clone, Debug)]
pub struct Engine<F, H> {
    pub family: F,
    pub hooks: H,
}

impl<F: Family, H: Hooks> Engine<F, H> {
    pub fn new(family: F, hooks: H) -> Self {
        Engine { family: family.under_hooks(&hooks), hooks }
    }

    /// A move that the keys allow, as a hook or a lesson's goal sees it.
    pub fn transition(&self, position: &F::Position, mv: F::Move) -> Result<Transition, H::Error> {
        let mut captured = 0;
        let after =
            self.family.advance(&self.hooks, position, mv, &mut |event| captured += event.captured())?;
        let after = self.family.settle(&self.hooks, after, &[], &mut |_| {})?;
        Ok(Transition {
            before: self.family.board(position),
            mv: mv.into(),
            after: self.family.board(&after),
            captured,
        })
    }

    fn forbidden(&self, position: &F::Position, mv: F::Move) -> Result<Option<Text>, H::Error> {
        if F::is_beyond_hooks(mv) {
            return Ok(None);
        }
        self.hooks.forbid(self.transition(position, mv)?)
    }

    /// Decides a count again, with the `bonus` hook's points.
    #[inline]
    fn recount(&self, position: F::Position) -> Result<F::Position, H::Error> {
        match position.ending() {
            Some(ending) if ending.counted && self.hooks.has(Hook::Bonus) => {
                let outcome = self.family.decide(&position, self.score(&position)?.unwrap_or_default());
                Ok(position.ended(Ending { outcome, ..ending }))
            }
            _ => Ok(position),
        }
    }
}

impl<F: Family, H: Hooks> Game for Engine<F, H> {
    type Family = F;
    type Error = H::Error;

    #[inline]
    fn family(&self) -> &F {
        &self.family
    }

    #[inline]
    fn has(&self, hook: Hook) -> bool {
        self.hooks.has(hook)
    }

    fn open(&self, position: F::Position) -> Result<F::Position, H::Error> {
        if position.ending().is_some() {
            return Ok(position);
        }
        self.recount(self.family.settle(&self.hooks, position, &[], &mut |_| {})?)
    }

    #[inline]
    fn moves(&self, position: &F::Position) -> Result<F::Moves, H::Error> {
        if position.ending().is_some() {
            return Ok(F::Moves::default());
        }
        let moves = self.family.moves(&self.hooks, position)?;
        if !self.hooks.has(Hook::Forbid) {
            return Ok(moves);
        }
        let keep =
            |&mv| self.forbidden(position, mv).map(|reason| reason.is_none().then_some(mv)).transpose();
        let allowed: F::Moves = moves.iter().filter_map(keep).collect::<Result<_, _>>()?;
        // A hook that would refuse every move is waived.
        Ok(if allowed.iter().all(|&mv| F::is_beyond_hooks(mv)) { moves } else { allowed })
    }

    fn refusal(&self, position: &F::Position, mv: F::Move) -> Result<Option<Refusal>, H::Error> {
        if position.ending().is_some() {
            return Ok(Some(Refusal::GameOver));
        }
        let refusal = self.family.refusal(&self.hooks, position, mv)?;
        if refusal.is_some() || !self.hooks.has(Hook::Forbid) {
            return Ok(refusal);
        }
        let Some(reason) = self.forbidden(position, mv)? else { return Ok(None) };
        for other in self.family.moves(&self.hooks, position)? {
            if other != mv && !F::is_beyond_hooks(other) && self.forbidden(position, other)?.is_none() {
                return Ok(Some(Refusal::Forbid(reason)));
            }
        }
        Ok(None)
    }

    #[inline]
    fn play(
        &self,
        position: &F::Position,
        mv: F::Move,
        past: &[F::Position],
        observe: &mut impl FnMut(Event),
    ) -> Result<F::Position, H::Error> {
        let after = self.family.advance(&self.hooks, position, mv, observe)?;
        let mut after = self.family.settle(&self.hooks, after, past, observe)?;
        if self.hooks.has(Hook::Finish) && after.ending().is_none() {
            after = match self.hooks.finish(self.family.board(&after))? {
                Some(Finish::Outright(outcome)) => after.ended(Ending::outright(outcome, End::Finish)),
                Some(Finish::Count) => {
                    self.family.count_or_go_on(&self.hooks, after, End::Finish, observe)?
                }
                None => after,
            };
        }
        let after = self.recount(after)?;
        if let Some(ending) = after.ending() {
            observe(Event::Ended(ending));
        }
        Ok(after)
    }

    #[inline]
    fn score(&self, position: &F::Position) -> Result<Option<Score>, H::Error> {
        let Some(mut score) = self.family.score(position) else { return Ok(None) };
        if self.hooks.has(Hook::Bonus) {
            for side in Side::BOTH {
                score[side] += self.hooks.bonus(self.family.board(position), side)?;
            }
        }
        Ok(Some(score))
    }
}
