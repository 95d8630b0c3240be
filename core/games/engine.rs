//! A whole game: a family's keys, and a variant's hooks on top of them.

use super::{
    Attempt, End, Ending, Event, Family, Finish, Foresight, Hook, Hooks, Position, Refusal, RuleSet, Score,
    Side, Transition,
};
use crate::text::Problem;

pub type PositionOf<G> = <<G as Game>::Family as Family>::Position;
pub type MoveOf<G> = <<G as Game>::Family as Family>::Move;
pub type MovesOf<G> = <<G as Game>::Family as Family>::Moves;

/// Everything that playing and searching need. Only a hook can make a method fail.
pub trait Game: Send + Sync {
    type Family: Family;
    type Error: Into<Problem> + Send;
    type Hooks: Hooks<Error = Self::Error>;

    fn family(&self) -> &Self::Family;

    fn hooks(&self) -> &Self::Hooks;

    #[inline]
    fn has(&self, hook: Hook) -> bool {
        self.hooks().has(hook)
    }

    #[inline]
    fn has_hooks(&self) -> bool {
        Hook::ALL.iter().any(|&hook| self.has(hook))
    }

    /// Whether no hook acts in the middle of a move.
    #[inline]
    fn has_plain_moves(&self) -> bool {
        !(self.has(Hook::Sow) || self.has(Hook::Capture) || self.has(Hook::Again))
    }

    /// Makes a position that was set up or read ready for play: the game may be over already.
    fn open(&self, position: PositionOf<Self>) -> Result<PositionOf<Self>, Self::Error>;

    /// The legal moves: none exactly when the game is over.
    fn moves(&self, position: &PositionOf<Self>) -> Result<MovesOf<Self>, Self::Error>;

    /// Those of the keys' `moves` that the `forbid` hook allows. `preview` is [`Game::preview`], or a quicker equal.
    fn unforbidden(
        &self,
        position: &PositionOf<Self>,
        moves: MovesOf<Self>,
        preview: impl Fn(MoveOf<Self>, Foresight) -> Result<Preview<PositionOf<Self>>, Self::Error>,
    ) -> Result<MovesOf<Self>, Self::Error>;

    /// As much as is asked of what a move that the keys allow would do, short of `finish` and repetitions.
    fn preview(
        &self,
        position: &PositionOf<Self>,
        mv: MoveOf<Self>,
        foresight: Foresight,
    ) -> Result<Preview<PositionOf<Self>>, Self::Error>;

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

    /// The same when nobody watches, which may be quicker.
    #[inline]
    fn play_unseen(
        &self,
        position: &PositionOf<Self>,
        mv: MoveOf<Self>,
        past: &[PositionOf<Self>],
    ) -> Result<PositionOf<Self>, Self::Error> {
        let (family, hooks) = (self.family(), self.hooks());
        let (after, _) = family.advance_unseen(hooks, position, mv, &mut { RuleSet::NONE })?;
        self.conclude(family.settle(hooks, after, past, &mut ignore)?, &mut ignore)
    }

    /// The last stage of [`Game::play`]: what the `finish` and `bonus` hooks make of a settled position.
    fn conclude(
        &self,
        after: PositionOf<Self>,
        observe: &mut impl FnMut(Event),
    ) -> Result<PositionOf<Self>, Self::Error>;

    /// The score, bonuses included; `None` in a family that has none.
    fn score(&self, position: &PositionOf<Self>) -> Result<Option<Score>, Self::Error>;
}

/// The observer of a move that nobody watches. Unlike a closure, it is one type wherever it is used.
#[inline(always)]
fn ignore(_: Event) {}

/// What a move would do.
pub struct Preview<P> {
    pub after: Option<P>,
    pub captured: Option<u32>,
}

impl<P> Preview<P> {
    #[inline]
    pub fn attempt<'a, F: Family<Position = P>>(
        &'a self,
        family: &'a F,
        before: &'a P,
        mv: F::Move,
    ) -> Attempt<'a> {
        let after = self.after.as_ref().map(|after| family.view(after));
        Attempt { before: family.view(before), mv: mv.into(), after, captured: self.captured }
    }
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
        let Preview { after, captured } = self.preview(position, mv, Foresight::After)?;
        let (before, after) = (self.family.board(position), self.family.board(&after.unwrap_or(*position)));
        Ok(Transition { before, mv: mv.into(), after, captured: captured.unwrap_or(0) })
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
    type Hooks = H;

    #[inline]
    fn family(&self) -> &F {
        &self.family
    }

    #[inline]
    fn hooks(&self) -> &H {
        &self.hooks
    }

    fn open(&self, position: F::Position) -> Result<F::Position, H::Error> {
        if position.ending().is_some() {
            return Ok(position);
        }
        self.recount(self.family.settle(&self.hooks, position, &[], &mut ignore)?)
    }

    #[inline]
    fn moves(&self, position: &F::Position) -> Result<F::Moves, H::Error> {
        if position.ending().is_some() {
            return Ok(F::Moves::default());
        }
        let moves = self.family.moves(&self.hooks, position)?;
        self.unforbidden(position, moves, |mv, foresight| self.preview(position, mv, foresight))
    }

    #[inline]
    fn unforbidden(
        &self,
        position: &F::Position,
        mut moves: F::Moves,
        preview: impl Fn(F::Move, Foresight) -> Result<Preview<F::Position>, H::Error>,
    ) -> Result<F::Moves, H::Error> {
        if !self.hooks.has(Hook::Forbid) {
            return Ok(moves);
        }
        let (foresight, all, mut kept) = (self.hooks.foresight(Hook::Forbid), moves.clone(), 0);
        for &mv in all.iter() {
            let is_forbidden = !F::is_beyond_hooks(mv)
                && self.hooks.forbids(&preview(mv, foresight)?.attempt(&self.family, position, mv))?;
            moves[kept] = mv;
            kept += usize::from(!is_forbidden);
        }
        // A hook that would refuse every move is waived.
        let is_waived = moves[..kept].iter().all(|&mv| F::is_beyond_hooks(mv));
        Ok(if is_waived || kept == all.len() { all } else { moves[..kept].iter().copied().collect() })
    }

    #[inline]
    fn preview(
        &self,
        position: &F::Position,
        mv: F::Move,
        foresight: Foresight,
    ) -> Result<Preview<F::Position>, H::Error> {
        if foresight == Foresight::Nothing {
            return Ok(Preview { after: None, captured: None });
        }
        let (after, captured) =
            self.family.advance_unseen(&self.hooks, position, mv, &mut { RuleSet::NONE })?;
        let settled = || self.family.settle(&self.hooks, after, &[], &mut ignore);
        Ok(Preview {
            after: (foresight == Foresight::After).then(settled).transpose()?,
            captured: Some(captured),
        })
    }

    fn refusal(&self, position: &F::Position, mv: F::Move) -> Result<Option<Refusal>, H::Error> {
        if position.ending().is_some() {
            return Ok(Some(Refusal::GameOver));
        }
        let refusal = self.family.refusal(&self.hooks, position, mv)?;
        if refusal.is_some() || !self.hooks.has(Hook::Forbid) || F::is_beyond_hooks(mv) {
            return Ok(refusal);
        }
        let preview = self.preview(position, mv, self.hooks.foresight(Hook::Forbid))?;
        let attempt = preview.attempt(&self.family, position, mv);
        if !self.hooks.forbids(&attempt)? || self.moves(position)?.contains(&mv) {
            return Ok(None);
        }
        Ok(self.hooks.forbid(&attempt)?.map(Refusal::Forbid))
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
        self.conclude(self.family.settle(&self.hooks, after, past, observe)?, observe)
    }

    #[inline]
    fn conclude(
        &self,
        mut after: F::Position,
        observe: &mut impl FnMut(Event),
    ) -> Result<F::Position, H::Error> {
        if self.hooks.has(Hook::Finish) && after.ending().is_none() {
            after = match self.hooks.finish(self.family.view(&after))? {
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
                score[side] += self.hooks.bonus(self.family.view(position), side)?;
            }
        }
        Ok(Some(score))
    }
}
