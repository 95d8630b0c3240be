//! What search knows of the sowing games.

use super::{Evaluator, POINT, RandomGames, Recurrence, counting};
use crate::games::sowing::{
    Capture, EmptyRow, Feeding, GrandSlam, Leftovers, LoneSeed, Nda, Pit, Position, ProtectedPit, Sowing,
    Target,
};
use crate::games::{Rule, RuleSet, Side};
use crate::search::packed_game::PackedGame;
use crate::search::solve::{RowSolver, Specialist};
use crate::search::value::Span;
use crate::search::walk::Work;

impl Evaluator for Sowing {
    const BREADTH: Work = 5;

    fn cost(&self) -> Work {
        let rules = self.rules();
        let handfuls = if rules.relay { 5 } else { 1 };
        if self.packed().is_some() {
            45 + 10 * handfuls
        } else {
            100 + 5 * Work::from(rules.seeds) * handfuls
        }
    }

    #[inline]
    fn estimate(&self, position: &Position) -> i32 {
        let seed_in_row = match self.rules().leftovers {
            Leftovers::Owner => 15,
            Leftovers::Uncounted => 5,
            Leftovers::Opponent => -10,
        };
        // A pit that sows a whole lap is a threat where counts capture.
        let lap = if self.rules().capture == Capture::Count { 2 * self.rules().pits } else { u8::MAX };
        let worth = |side: Side| {
            // Without branches or a stop at the row's end, so that it compiles to vector code.
            let (seeds, filled, large) =
                position.rows[side].iter().fold((0u8, 0u8, 0u8), |(all, filled, large), &seeds| {
                    (all.wrapping_add(seeds), filled + u8::from(seeds > 0), large + u8::from(seeds >= lap))
                });
            POINT * i32::from(position.stores[side])
                + seed_in_row * i32::from(seeds)
                + 20 * i32::from(filled)
                + 40 * i32::from(large)
        };
        worth(Side::First) - worth(Side::Second)
    }

    #[inline]
    fn keen_estimate(&self, position: &Position) -> i32 {
        let rules = self.rules();
        if counting::applies(rules) { counting::estimate(rules, position) } else { self.estimate(position) }
    }

    fn keen_cost(&self) -> Work {
        const PER_PIT: Work = 5;
        if counting::applies(self.rules()) { PER_PIT * Work::from(self.rules().pits) } else { 0 }
    }

    #[inline]
    fn has_margin(&self) -> bool {
        let rules = self.rules();
        rules.sow_own_store
            && rules.target == Target::None
            && rules.draw_above.is_none()
            && rules.empty_row != EmptyRow::Loses
    }

    #[inline]
    fn outlook(&self, position: &Position) -> Span {
        let rules = self.rules();
        let lead = i32::from(position.stores[0]) - i32::from(position.stores[1]);
        let in_play = i32::from(position.in_play());
        let (least, most) = (lead - in_play, lead + in_play);
        let may_not_end =
            !rules.sow_own_store && (rules.repetition.is_none() || rules.repetition_waits_for_feeding);
        if self.has_margin() {
            Span { least, most }
        } else if rules.empty_row == EmptyRow::Loses {
            Span::ANY_OUTCOME
        } else if may_not_end || rules.draw_above.is_some() {
            Span { least: least.signum().min(0), most: most.signum().max(0) }
        } else {
            Span { least: least.signum(), most: most.signum() }
        }
    }

    /// A sown store takes a seed from every handful that leaves a row, so that play cannot go round.
    #[inline]
    fn recurrence(&self, position: &Position) -> Recurrence {
        let rules = self.rules();
        match rules.repetition {
            _ if rules.sow_own_store => Recurrence::Impossible,
            Some(_) if rules.repetition_waits_for_feeding && position.row_is_empty(!position.turn) => {
                Recurrence::Endless
            }
            limit => limit.map_or(Recurrence::Endless, Recurrence::Counted),
        }
    }

    #[inline]
    fn stage(position: &Position) -> u32 {
        position.stores.into_iter().map(u32::from).sum()
    }

    fn rules_in_force(&self) -> RuleSet {
        let rules = self.rules();
        let nda = rules.nda != Nda::None;
        RuleSet::those([
            (Rule::Capture, rules.capture != Capture::None || nda),
            (Rule::ExtraTurn, rules.extra_turn || rules.extra_turn_on_capture),
            (Rule::Relay, rules.relay),
            (Rule::Nda, nda),
            (Rule::SkipOrigin, rules.skip_origin && !nda),
            (Rule::ProtectedPit, rules.protected_pit != ProtectedPit::None),
            (Rule::ProtectFullRow, rules.protect_full_row),
            (Rule::GrandSlam, rules.grand_slam != GrandSlam::Allowed),
            (Rule::Feeding, rules.feeding != Feeding::None && rules.empty_row != EmptyRow::EndsGame),
            (Rule::LastPitMin, rules.last_pit_min > 1),
            (Rule::LoneSeed, rules.lone_seed != LoneSeed::Sown),
            (Rule::Pass, rules.empty_row == EmptyRow::Passes),
        ])
    }

    #[inline]
    fn offered(&self, position: &Position) -> Self::Moves {
        position.filled(self.row(position.turn)).iter().collect()
    }

    #[inline]
    fn bearing(&self, position: &Position) -> RuleSet {
        Rule::Feeding.when(self.rules().feeding != Feeding::None && position.row_is_empty(!position.turn))
    }

    fn visible(position: Position) -> Position {
        Position { unmoved: [false; 2], ..position }
    }

    #[inline]
    fn tuned_moves(&self, position: &Position) -> Option<Self::Moves> {
        Some(self.packed()?.moves(position))
    }

    #[inline]
    fn tuned_play(&self, position: &Position, pit: Pit, past: &[Position]) -> Option<Position> {
        Some(self.packed()?.play(self, position, pit, past))
    }

    fn tuned_solver(&self, memory: usize, threads: usize) -> Option<Box<dyn Specialist<Sowing> + '_>> {
        Some(Box::new(RowSolver::new(self.packed().filter(|_| self.has_margin())?, memory, threads)?))
    }

    fn tuned_games(&self, past: &[Position]) -> Option<RandomGames<'_, Position>> {
        let mut game = PackedGame::new(self, past)?;
        Some(Box::new(move |dice| game.play(dice)))
    }
}
