//! Moves that nobody watches: those of search, and those tried to tell whether they are legal. They report no events, so
//! their seeds can be sown a lap at a time.

use super::sow::Sown;
use super::{Event, Hand, Move, Moves, Position, Sowing};
use crate::games::{self, Family, Hook, Hooks, RuleSet};

impl Sowing {
    /// Plays a move on `after`, and ends the game if a key says so. Gives the seeds captured, and adds to `rules` those
    /// that come into play. It works in place, since copying a position that was just changed stalls the processor.
    #[inline(always)]
    pub fn play_unseen<H: Hooks>(
        &self,
        hooks: &H,
        before: &Position,
        mv: Move,
        past: &[Position],
        after: &mut Position,
        rules: &mut RuleSet,
    ) -> Result<u32, H::Error> {
        let captured;
        (*after, captured) = self.advance_unseen(hooks, before, mv, rules)?;
        self.conclude(hooks, after, past, &mut |event| *rules |= RuleSet::of_event(event))?;
        Ok(captured)
    }

    /// As [`sow`](Sowing::sow). Adds to `rules` those that come into play.
    #[inline(always)]
    pub(super) fn sow_unseen<H: Hooks>(
        &self,
        hooks: &H,
        position: &Position,
        mv: Move,
        rules: &mut RuleSet,
    ) -> Result<Sown, H::Error> {
        if hooks.has(Hook::Sow) {
            return self.sow_unseen_by_hook(hooks, position, mv, rules);
        }
        self.sow_unseen_by_keys(hooks, position, mv, rules)
    }

    #[inline(never)]
    fn sow_unseen_by_hook<H: Hooks>(
        &self,
        hooks: &H,
        position: &Position,
        mv: Move,
        rules: &mut RuleSet,
    ) -> Result<Sown, H::Error> {
        let mut hand = Hand::unwatched(self, position, mv);
        hooks.sow(self.view(position), &mut hand)?;
        let Some((mut sown, landing)) = hand.sowing() else {
            return self.sow_unseen_by_keys(hooks, position, mv, rules);
        };
        *rules |= hand.rules();
        self.land(hooks, &mut sown, landing, &mut noting(rules))?;
        Ok(sown)
    }

    #[inline(always)]
    fn sow_unseen_by_keys<H: Hooks>(
        &self,
        hooks: &H,
        position: &Position,
        mv: Move,
        rules: &mut RuleSet,
    ) -> Result<Sown, H::Error> {
        let Some(laps) = self.laps().filter(|_| !self.banks_lone_seed(position, mv)) else {
            return self.sow_seed_by_seed(hooks, position, mv, rules);
        };
        let mut sown = Sown::new(*position, mv.way());
        let (landing, shown) = laps.sow(self, &mut sown, mv);
        *rules |= shown;
        self.land(hooks, &mut sown, landing, &mut noting(rules))?;
        Ok(sown)
    }

    #[inline(never)]
    fn sow_seed_by_seed<H: Hooks>(
        &self,
        hooks: &H,
        position: &Position,
        mv: Move,
        rules: &mut RuleSet,
    ) -> Result<Sown, H::Error> {
        let (mut sown, observe) = (Sown::new(*position, mv.way()), &mut noting(rules));
        let landing = self.sow_by_keys(&mut sown, mv.sown_pit(), observe);
        self.land(hooks, &mut sown, landing, observe)?;
        Ok(sown)
    }

    /// Sows a move only to see what it does. There is one copy of this, however many rules ask.
    #[inline(never)]
    pub(super) fn trial<H: Hooks>(&self, hooks: &H, position: &Position, mv: Move) -> Result<Sown, H::Error> {
        self.sow_unseen(hooks, position, mv, &mut { RuleSet::NONE })
    }

    /// Those of these moves whose relay never ends.
    #[inline]
    pub(super) fn endless<H: Hooks>(
        &self,
        hooks: &H,
        position: &Position,
        moves: Moves,
    ) -> Result<Moves, H::Error> {
        match self.laps().filter(|_| !(hooks.has(Hook::Sow) || hooks.has(Hook::Capture))) {
            Some(laps) => Ok(laps.endless(self, position, moves)),
            None => moves.those(|mv| Ok(self.trial(hooks, position, mv)?.is_endless)),
        }
    }
}

/// An observer that adds to `rules` those that come into play.
#[inline(always)]
pub(super) fn noting(rules: &mut RuleSet) -> impl FnMut(Event) {
    #[inline(always)]
    |event| *rules |= RuleSet::of_event(games::Event::Sowing(event))
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::games::arbitrary::{Scale, for_each_start};
    use crate::games::{Board, Engine, Game, Kind, NoHooks, Rule};

    /// The plain engine asks `trial` which moves are legal, so that is held to the sowing seed by seed.
    #[test]
    fn an_unseen_sowing_equals_one_that_is_watched() {
        let mut seen = RuleSet::NONE;
        for scale in [Scale::Tiny, Scale::Full] {
            for_each_start(Kind::Sowing, scale, 300, |board, dice| {
                let Board::Sowing(family, start) = board else { unreachable!() };
                let game = Engine::new(family.clone(), NoHooks);
                let mut position = game.open(start).unwrap();
                for _ in 0..80 {
                    for mv in family.moves_of(position.filled_in_row(position.turn)).iter() {
                        let [mut rules, mut expected_rules] = [RuleSet::NONE; 2];
                        let Ok(sown) = family.sow_unseen(&NoHooks, &position, mv, &mut rules);
                        let Ok(expected) =
                            family.sow_seed_by_seed(&NoHooks, &position, mv, &mut expected_rules);
                        assert_eq!(
                            (sown, rules),
                            (expected, expected_rules),
                            "{mv} in {position:?}, {family:?}"
                        );
                        let Ok(endless) = family.endless(&NoHooks, &position, Moves::only(mv));
                        assert_eq!(endless.has(mv), expected.is_endless);
                        seen |= rules | Rule::Endless.when(expected.is_endless);
                    }
                    let Some(&mv) = game.moves(&position).unwrap().choose(dice) else { break };
                    position = game.play(&position, mv, &[], &mut |_| {}).unwrap();
                }
            });
        }
        for rule in [Rule::Claim, Rule::InPassing, Rule::SkipOrigin, Rule::Relay, Rule::Endless] {
            assert!(seen.has(rule), "{rule:?}");
        }
    }
}
