//! What search knows of the sowing games.

use super::counting;
use super::evaluator::{Evaluator, Recurrence};
use crate::games::sowing::{
    Capture, EmptyRow, Feeding, GrandSlam, Leftovers, LoneSeed, Nda, Pit, Position, ProtectedPit, Rules,
    Sowing, Target,
};
use crate::games::{Rule, RuleSet, Side};
use crate::search::packed_game::PackedGame;
use crate::search::random_game::RandomGames;
use crate::search::row_solver::RowSolver;
use crate::search::tuned_solver::{Resources, TunedSolver};
use crate::search::value::{Interval, POINT};
use crate::search::work::Work;

// The basic estimate's weights, in hundredths of a seed. They have no fitter, and are small beside a stored seed.

/// A seed in a side's row, by who gets it at the count.
const SEED_KEPT: i32 = 15;
const SEED_UNCOUNTED: i32 = 5;
const SEED_GIVEN: i32 = -10;
/// A pit that is not empty is one more move.
const FILLED_PIT: i32 = 20;
/// A pit that sows a whole lap is a threat where counts capture.
const LAP_PIT: i32 = 40;

impl Evaluator for Sowing {
    const BRANCHING_FACTOR: Work = 5;

    fn cost(&self) -> Work {
        /// The packed engine's work for a position and for each handful, then the plain engine's for a position and
        /// for each seed.
        const PACKED: (Work, Work) = (45, 10);
        const PLAIN: (Work, Work) = (100, 5);
        /// The handfuls of a long relay.
        const RELAY: Work = 5;
        let handfuls = if self.rules().relay { RELAY } else { 1 };
        match self.packed() {
            Some(_) => PACKED.0 + PACKED.1 * handfuls,
            None => PLAIN.0 + PLAIN.1 * Work::from(self.rules().seeds) * handfuls,
        }
    }

    #[inline]
    fn estimate(&self, position: &Position) -> i32 {
        let seed_in_row = match self.rules().leftovers {
            Leftovers::Owner => SEED_KEPT,
            Leftovers::Uncounted => SEED_UNCOUNTED,
            Leftovers::Opponent => SEED_GIVEN,
        };
        let lap = if self.rules().capture == Capture::Count { 2 * self.rules().pits } else { u8::MAX };
        let worth = |side: Side| {
            // Without branches or a stop at the row's end, so that it compiles to vector code.
            let (seeds, filled, large) =
                position.rows[side].iter().fold((0u8, 0u8, 0u8), |(all, filled, large), &seeds| {
                    (all.wrapping_add(seeds), filled + u8::from(seeds > 0), large + u8::from(seeds >= lap))
                });
            POINT * i32::from(position.stores[side])
                + seed_in_row * i32::from(seeds)
                + FILLED_PIT * i32::from(filled)
                + LAP_PIT * i32::from(large)
        };
        worth(Side::First) - worth(Side::Second)
    }

    #[inline]
    fn full_estimate(&self, position: &Position) -> i32 {
        let rules = self.rules();
        if counting::applies(rules) {
            counting::estimate(&counting::WEIGHTS, rules, position)
        } else {
            self.estimate(position)
        }
    }

    fn full_estimate_cost(&self) -> Work {
        const PER_PIT: Work = 5;
        if counting::applies(self.rules()) { PER_PIT * Work::from(self.rules().pits) } else { 0 }
    }

    /// A game has a margin when it always ends, and its result is the difference between the stores whatever they hold.
    /// [`payoff_bounds`](Evaluator::payoff_bounds) relies on the same list of keys.
    #[inline]
    fn has_margin(&self) -> bool {
        let rules = self.rules();
        #[rustfmt::skip]
        let Rules {
            // With these the result is not simply the difference between the final stores.
            target, draw_above, empty_row,
            // `positions_can_repeat` allows for these.
            sow_own_store: _, repetition: _, repetition_waits_for_feeding: _,
            // These only move seeds, choose moves or end the game by a count.
            pits: _, seeds: _, direction: _, extra_turn: _, extra_turn_on_capture: _, skip_origin: _, relay: _, nda: _,
            capture: _, capture_empty_opposite: _, capture_after_lap: _, capture_counts: _, capture_chain: _,
            capture_side: _, protected_pit: _, protect_full_row: _, grand_slam: _, feeding: _, last_pit_min: _,
            last_pit_if_capture: _, last_pit_first_move: _, lone_seed: _, leftovers: _, tally_below: _,
        } = *rules;
        !rules.positions_can_repeat()
            && rules.stores_only_grow()
            && target == Target::None
            && draw_above.is_none()
            && empty_row != EmptyRow::Loses
    }

    /// At worst or at best, one side gets every seed that is still in play.
    #[inline]
    fn payoff_bounds(&self, position: &Position) -> Interval {
        let rules = self.rules();
        let lead = i32::from(position.stores[0]) - i32::from(position.stores[1]);
        let in_play = i32::from(position.in_play());
        let (least, most) = (lead - in_play, lead + in_play);
        let may_not_end = rules.positions_can_repeat()
            && (rules.repetition.is_none() || rules.repetition_waits_for_feeding);
        if self.has_margin() {
            Interval { least, most }
        } else if rules.empty_row == EmptyRow::Loses || !rules.stores_only_grow() {
            Interval::ANY_OUTCOME
        } else if may_not_end || rules.draw_above.is_some() {
            Interval { least: least.signum().min(0), most: most.signum().max(0) }
        } else {
            Interval { least: least.signum(), most: most.signum() }
        }
    }

    #[inline]
    fn recurrence(&self, position: &Position) -> Recurrence {
        let rules = self.rules();
        match rules.repetition {
            _ if !rules.positions_can_repeat() => Recurrence::Impossible,
            Some(_) if rules.repetition_waits_for_feeding && position.row_is_empty(!position.turn) => {
                Recurrence::Endless
            }
            limit => limit.map_or(Recurrence::Endless, Recurrence::Counted),
        }
    }

    #[inline]
    fn counts_repetitions(&self) -> bool {
        self.rules().repetition_limit().is_some()
    }

    #[inline]
    fn irreversible_progress(&self, position: &Position) -> u32 {
        if self.rules().stores_only_grow() { position.stores.into_iter().map(u32::from).sum() } else { 0 }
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
    fn unrefused_restrictions(&self, position: &Position) -> RuleSet {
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

    fn tuned_solver(&self, resources: Resources) -> Option<Box<dyn TunedSolver<Sowing> + '_>> {
        Some(Box::new(RowSolver::new(self.packed().filter(|_| self.has_margin())?, resources)?))
    }

    fn tuned_games(&self, past: &[Position]) -> Option<RandomGames<'_, Position>> {
        let mut game = PackedGame::new(self, past)?;
        Some(Box::new(move |dice| game.play(dice)))
    }
}
