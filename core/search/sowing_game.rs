//! A random sowing game under any keys and any hooks: the same moves as a [`Playout`](super::playout::Playout) would
//! make, without its lists of moves and of positions. Each step that the packed engine can take, it takes.

use super::evaluation::Searchable;
use super::random_game::{LONGEST_GAME, Pace, Played, below};
use super::recent::Recent;
use super::work::Halt;
use crate::games::sowing::packed::{Packed, Rows, Word};
use crate::games::sowing::{Move, Moves, Pit, Position, Sowing};
use crate::games::{Attempt, Dice, Family, Foresight, Game, Hook, Hooks, Rule, RuleSet};

/// Plays random games from one position, and keeps its buffers between them.
pub(super) struct SowingGame<'a, G> {
    game: &'a G,
    pace: Pace<'a>,
    packed: Option<&'a Packed>,
    /// Whether no hook acts in the middle of a move.
    has_plain_moves: bool,
    /// The positions up to the start that can come back.
    past: Vec<Position>,
    recent: Recent<Position>,
}

impl<'a, G: Game<Family = Sowing>> SowingGame<'a, G> {
    /// `None` if the game is over.
    pub fn new(game: &'a G, past: &[Position], pace: Pace<'a>) -> Option<Self> {
        let (family, start) = (game.family(), past.last().filter(|start| start.ending.is_none())?);
        let recurring = past.iter().rev().take_while(|earlier| family.may_return_to(earlier, start)).count();
        Some(SowingGame {
            game,
            pace,
            packed: family.packed(),
            has_plain_moves: game.has_plain_moves(),
            past: past[past.len() - recurring..].to_vec(),
            recent: Recent::new(),
        })
    }

    pub fn play(&mut self, dice: &mut Dice) -> Result<Played<Position>, Halt> {
        let (family, mut position) = (self.game.family(), self.past[self.past.len() - 1]);
        let limit = family.repetition_limit();
        self.recent.begin_game();
        self.past
            .iter()
            .for_each(|earlier| _ = self.recent.add(*earlier, Rows::<u128>::of(earlier).digest()));
        let (mut rules, mut next_check) = (RuleSet::NONE, self.pace.moves);
        for moves in 1..=LONGEST_GAME {
            if moves == next_check {
                next_check += self.pace.moves;
                self.pace.limits.check()?;
            }
            let mv = self.any_move(&position, &mut rules, dice).map_err(Halt::failed)?;
            let before = position;
            rules |= self.settled(&before, mv, &mut position).map_err(Halt::failed)?.1;
            if let Some(limit) = limit.filter(|&limit| self.occurrences(&before, &position) >= limit) {
                position = self.repeated(&before, mv, position, limit, &mut rules).map_err(Halt::failed)?;
            }
            if self.game.has(Hook::Finish) || position.ending.is_some() {
                let observe = &mut |event| rules |= RuleSet::of_event(event);
                position = self.game.conclude(position, observe).map_err(Halt::failed)?;
                if position.ending.is_some() {
                    return Ok(Played { end: position, moves, rules });
                }
            }
            if position.round != before.round {
                self.occurrences(&before, &position);
            }
        }
        Ok(Played { end: position, moves: LONGEST_GAME, rules })
    }

    /// Notes that the game has come to this position, and tells how many times it has.
    #[inline(always)]
    fn occurrences(&mut self, before: &Position, position: &Position) -> u32 {
        if before.round != position.round || !self.game.family().may_return_to(before, position) {
            self.recent.forget();
        }
        self.recent.add(*position, Rows::<u128>::of(position).digest())
    }

    #[inline(always)]
    fn packed_for(&self, position: &Position) -> Option<&'a Packed> {
        self.packed.filter(|packed| packed.serves(position))
    }

    /// A legal move, at random. Adds to `rules` those that narrow the choice.
    #[inline(always)]
    fn any_move(&self, position: &Position, rules: &mut RuleSet, dice: &mut Dice) -> Result<Move, G::Error> {
        let rows = Rows::of(position);
        let packed = match self.packed_for(position) {
            Some(packed) if self.has_plain_moves || !packed.sows_to_tell_legal_moves(rows) => packed,
            _ => return Ok(self.plainly_legal(position, rules)?.choose(|count| below(count, dice))),
        };
        let (mut ranks, narrowing) = packed.legal(rows, position.unmoved[position.turn]);
        let move_of = |rank| Move::from(Pit::new(position.turn, rank));
        *rules |= narrowing;
        if self.game.has(Hook::Forbid) {
            let packed = Some(packed).filter(|_| self.has_plain_moves);
            let forbidden = ranks.try_those(
                #[inline(always)]
                |rank| self.forbids(packed, position, move_of(rank)),
            )?;
            // A hook that would refuse every move is waived.
            if !forbidden.is_empty() && forbidden != ranks {
                (ranks, *rules) = (ranks - forbidden, *rules | Rule::ForbidHook.into());
            }
        }
        Ok(move_of(u64::choose(ranks, |count| below(count.into(), dice) as u8)))
    }

    #[inline(never)]
    fn plainly_legal(&self, position: &Position, rules: &mut RuleSet) -> Result<Moves, G::Error> {
        let (moves, narrowing) = self.game.family().narrowed_moves(self.game.hooks(), position)?;
        *rules |= narrowing;
        if !self.game.has(Hook::Forbid) {
            return Ok(moves);
        }
        let preview = |mv, foresight| self.game.quick_preview(position, mv, foresight);
        let allowed: Moves =
            self.game.unforbidden(position, moves.iter().collect(), preview)?.into_iter().collect();
        *rules |= Rule::ForbidHook.when(allowed != moves);
        Ok(allowed)
    }

    /// `packed` is given if it plays this move.
    #[inline(always)]
    fn forbids(&self, packed: Option<&Packed>, position: &Position, mv: Move) -> Result<bool, G::Error> {
        let (family, hooks) = (self.game.family(), self.game.hooks());
        let ask = |after, captured| {
            hooks.forbids(&Attempt { before: family.view(position), mv: mv.into(), after, captured })
        };
        match (hooks.foresight(Hook::Forbid), packed) {
            (Foresight::Nothing, _) => ask(None, None),
            (Foresight::Captured, Some(packed)) => ask(None, Some(packed.captured(position, mv))),
            (Foresight::After, Some(packed)) => {
                let mut after = *position;
                let (captured, _) = packed.play(family, position, mv, &[], &mut after);
                ask(Some(family.view(&after)), Some(captured))
            }
            (foresight, None) => {
                hooks.forbids(&self.game.preview(position, mv, foresight)?.attempt(family, position, mv))
            }
        }
    }

    /// Plays a move on `after`, a copy of `before`, as if nothing had been repeated and short of the `finish` hook.
    /// Gives the seeds captured, and the rules that came into play.
    #[inline(always)]
    fn settled(&self, before: &Position, mv: Move, after: &mut Position) -> Result<(u32, RuleSet), G::Error> {
        match self.packed_for(before).filter(|_| self.has_plain_moves) {
            Some(packed) => Ok(packed.play(self.game.family(), before, mv, &[], after)),
            None => self.plainly_settled(before, mv, &[], after),
        }
    }

    #[inline(never)]
    fn plainly_settled(
        &self,
        before: &Position,
        mv: Move,
        past: &[Position],
        after: &mut Position,
    ) -> Result<(u32, RuleSet), G::Error> {
        let (family, hooks, mut rules) = (self.game.family(), self.game.hooks(), RuleSet::NONE);
        Ok((family.play_unseen(hooks, before, mv, past, after, &mut rules)?, rules))
    }

    /// Plays the move again, for an engine that is shown the earlier occurrences of its result.
    #[cold]
    fn repeated(
        &self,
        before: &Position,
        mv: Move,
        mut after: Position,
        limit: u32,
        rules: &mut RuleSet,
    ) -> Result<Position, G::Error> {
        *rules |= self.plainly_settled(before, mv, &vec![after; limit as usize - 1], &mut after)?.1;
        Ok(after)
    }
}
