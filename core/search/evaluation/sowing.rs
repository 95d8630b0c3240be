//! What search knows of the sowing games.

use super::counting;
use super::evaluator::{Evaluator, Recurrence};
use crate::games::sowing::packed::{self, AnyLaps, Packed, Rows, Word};
use crate::games::sowing::{
    Capture, EmptyRow, Feeding, GrandSlam, InPassing, Leftovers, LoneSeed, MAX_SEEDS, Move, MoveList, Nda,
    Position, ProtectedPit, Relay, Rules, Singles, Sowing, Target,
};
use crate::games::{Family, Game, NoHooks, Rule, RuleSet, Side};
use crate::search::packed_game::PackedGame;
use crate::search::random_game::{Pace, RandomGames};
use crate::search::row_engine::RowEngine;
use crate::search::row_solver::RowSolver;
use crate::search::sowing_game::SowingGame;
use crate::search::tuned_solver::{Resources, TunedSolver};
use crate::search::value::{Interval, POINT};
use crate::search::work::Work;

// The basic estimate's weights, in hundredths of a seed. They have no fitter, and are small beside a stored seed.

/// A seed in a side's row, by who gets it at the count.
const SEED_KEPT: i32 = 15;
const SEED_UNCOUNTED: i32 = 5;
const SEED_GIVEN: i32 = -10;
const SEED_GIVEN_TO_STARTER: i32 = -25;
/// A pit that is not empty is one more move.
const FILLED_PIT: i32 = 20;
/// A pit that sows a whole lap is a threat where counts capture.
const LAP_PIT: i32 = 40;

/// The first side's advantage, given the `lead` that the seeds on the board promise it.
#[inline]
fn advantage(game: &Sowing, position: &Position, mut lead: i32) -> i32 {
    let rules = game.rules();
    if !position.claimed.is_empty() {
        // A claimed pit takes one seed of each handful that passes. Over the game that comes to about a pit's share of
        // the seeds in play, from each row.
        let claims = |side: Side| i32::from((position.claimed & game.row(!side)).len());
        let toll = POINT * i32::from(position.in_play()) / i32::from(rules.pits);
        lead += toll * (claims(Side::First) - claims(Side::Second));
    }
    if position.closed != [0; 2] {
        // The seeds that refilled a row were in a store a moment before. Counting them at less would make the side that
        // is ahead put off the end of the round.
        let extra_pits = i32::from(position.closed[1]) - i32::from(position.closed[0]);
        lead += extra_pits * ((POINT - SEED_KEPT) * i32::from(rules.seeds) - FILLED_PIT);
    }
    match rules.misere {
        // North will take whichever side is better.
        _ if game.swap_is_ahead(position) && !position.unmoved[Side::First] => -lead.abs(),
        true => -lead,
        false => lead,
    }
}

impl Evaluator for Sowing {
    const BRANCHING_FACTOR: Work = 5;

    fn cost(&self) -> Work {
        /// The packed engine's work for a position and for each handful, then the plain engine's for a position and
        /// for each seed.
        const PACKED: (Work, Work) = (45, 10);
        const PLAIN: (Work, Work) = (100, 5);
        /// The handfuls of a long relay.
        const RELAY: Work = 5;
        let rules = self.rules();
        let handfuls = if rules.relay == Relay::None { 1 } else { RELAY };
        // Where a relay can be endless, each pit is tried whenever the legal moves are wanted.
        let sowings = if rules.relays_can_be_endless() { Work::from(rules.pits) } else { 1 };
        match self.packed() {
            Some(_) => PACKED.0 + PACKED.1 * handfuls * sowings,
            None => PLAIN.0 + PLAIN.1 * Work::from(rules.seeds) * handfuls * sowings,
        }
    }

    #[inline]
    fn estimate(&self, position: &Position) -> i32 {
        let rules = self.rules();
        let seed_in_row = |side| match rules.leftovers {
            Leftovers::Owner => SEED_KEPT,
            Leftovers::Uncounted => SEED_UNCOUNTED,
            Leftovers::Starter if side == Sowing::starter(position.round) => SEED_KEPT,
            Leftovers::Starter => SEED_GIVEN_TO_STARTER,
            Leftovers::Opponent => SEED_GIVEN,
        };
        let lap = if rules.capture == Capture::Count { 2 * rules.pits } else { u8::MAX };
        let worth = |side: Side| {
            // Without branches or a stop at the row's end, so that it compiles to vector code.
            let (seeds, filled, large) =
                position.rows[side].iter().fold((0u8, 0u8, 0u8), |(all, filled, large), &seeds| {
                    (all.wrapping_add(seeds), filled + u8::from(seeds > 0), large + u8::from(seeds >= lap))
                });
            POINT * i32::from(position.stores[side])
                + seed_in_row(side) * i32::from(seeds)
                + FILLED_PIT * i32::from(filled)
                + LAP_PIT * i32::from(large)
        };
        advantage(self, position, worth(Side::First) - worth(Side::Second))
    }

    #[inline]
    fn full_estimate(&self, position: &Position) -> i32 {
        let rules = self.rules();
        if counting::applies(rules) {
            advantage(self, position, counting::estimate(&counting::WEIGHTS, rules, position))
        } else {
            self.estimate(position)
        }
    }

    /// A side that empties its row then collects the other.
    fn turns_on_the_reply(&self) -> bool {
        self.rules().leftovers == Leftovers::Opponent && self.rules().empty_row == EmptyRow::EndsGame
    }

    fn full_estimate_cost(&self) -> Work {
        const PER_PIT: Work = 5;
        if counting::applies(self.rules()) { PER_PIT * Work::from(self.rules().pits) } else { 0 }
    }

    /// A game has a margin when its store is sown, and its result is the difference between the stores whatever they hold.
    /// [`payoff_bounds`](Evaluator::payoff_bounds) relies on the same list of keys.
    #[inline]
    fn has_margin(&self) -> bool {
        let rules = self.rules();
        #[rustfmt::skip]
        let Rules {
            // With these the result is not simply the difference between the final stores.
            target, draw_above, empty_row, rounds, misere,
            sow_own_store,
            // Where these let a game go on for ever, that is a margin of 0.
            choose_direction: _, repetition: _, repetition_waits_for_feeding: _,
            // These only move seeds, choose moves or end the game by a count.
            pits: _, seeds: _, direction: _, extra_turn: _, extra_turn_on_capture: _, skip_origin: _, relay: _, nda: _,
            capture: _, capture_empty_opposite: _, capture_after_lap: _, capture_counts: _, capture_chain: _,
            capture_side: _, protected_pit: _, protect_full_row: _, grand_slam: _, feeding: _, last_pit_min: _,
            last_pit_if_capture: _, last_pit_first_move: _, lone_seed: _, leftovers: _, tally_below: _, leave_one: _,
            capture_stops_relay: _, capture_in_passing: _, capture_last_seed: _, claim_count: _, singles: _, pie: _,
        } = *rules;
        sow_own_store
            && rounds == 1
            && !misere
            && target == Target::None
            && draw_above.is_none()
            && empty_row != EmptyRow::Loses
    }

    #[inline]
    fn can_repeat(&self) -> bool {
        self.positions_can_repeat()
    }

    /// At worst or at best, one side gets every seed that is still in play.
    #[inline]
    fn payoff_bounds(&self, position: &Position) -> Interval {
        let rules = self.rules();
        let lead = i32::from(position.stores[0]) - i32::from(position.stores[1]);
        let in_play = i32::from(position.in_play());
        let lead = if rules.misere { -lead } else { lead };
        let (least, most) = (lead - in_play, lead + in_play);
        let may_not_end =
            self.positions_can_repeat() && (rules.repetition.is_none() || rules.repetition_waits_for_feeding);
        if self.has_margin() && !self.stores_only_grow(position) {
            let total = i32::from(position.total());
            Interval { least: -total, most: total }
        } else if self.has_margin() && may_not_end {
            Interval { least: least.min(0), most: most.max(0) }
        } else if self.has_margin() {
            Interval { least, most }
        } else if rules.empty_row == EmptyRow::Loses || !self.stores_only_grow(position) {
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
            _ if !self.positions_can_repeat() => Recurrence::Impossible,
            Some(_) if rules.repetition_waits_for_feeding && position.row_is_empty(!position.turn) => {
                Recurrence::Endless
            }
            limit => limit.map_or(Recurrence::Endless, Recurrence::Counted),
        }
    }

    #[inline]
    fn counts_repetitions(&self) -> bool {
        self.repetition_limit().is_some()
    }

    #[inline(always)]
    fn digest(position: &Position) -> u64 {
        Rows::<u128>::of(position).digest()
    }

    fn count_goes_on(&self, position: &Position) -> bool {
        self.has_next_round(position)
    }

    #[inline]
    fn may_hide_repetition(&self, before: &Position, after: &Position) -> bool {
        before.round != after.round && self.counts_repetitions()
    }

    #[inline]
    fn is_misere(&self) -> bool {
        self.rules().misere
    }

    #[inline]
    fn irreversible_progress(&self, position: &Position) -> u32 {
        let stored =
            if self.stores_keep_seeds() { position.stores.into_iter().map(u32::from).sum() } else { 0 };
        (u32::from(position.round) - 1) * (MAX_SEEDS + 1) + stored
    }

    fn rules_in_force(&self) -> RuleSet {
        let rules = self.rules();
        let nda = rules.nda != Nda::None;
        let (in_passing, claims) = (rules.capture_in_passing != InPassing::None, rules.claim_count.is_some());
        let feeds_again = rules.grand_slam == GrandSlam::FeedAgain;
        RuleSet::those([
            (Rule::Capture, rules.captures()),
            (Rule::ExtraTurn, rules.extra_turn || rules.extra_turn_on_capture || feeds_again),
            (Rule::Relay, rules.relay != Relay::None),
            (Rule::InPassing, in_passing),
            (Rule::Claim, claims),
            (Rule::Singles, rules.singles != Singles::Allowed),
            (Rule::Endless, rules.relays_can_be_endless()),
            (Rule::Swap, rules.pie),
            (Rule::NewRound, rules.rounds > 1),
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
        self.moves_of(position.filled_in_row(position.turn))
            .with_swap_if(self.may_swap(position))
            .iter()
            .collect()
    }

    #[inline]
    fn unrefused_restrictions(&self, position: &Position) -> RuleSet {
        Rule::Feeding.when(self.must_feed(position))
    }

    /// The ways to lay out the seeds in play, or fewer of them: a binomial coefficient.
    fn position_bits(&self, position: &Position) -> f64 {
        let seeds = f64::from(position.in_play());
        (1..=2 * self.rules().pits).map(f64::from).map(|pit| ((seeds + pit) / pit).log2()).sum()
    }

    fn visible(position: Position) -> Position {
        Position { unmoved: [false; 2], ..position }
    }

    #[inline]
    fn tuned_moves(&self, position: &Position) -> Option<Self::Moves> {
        match self.packed() {
            Some(packed) => packed.serves(position).then(|| packed.moves(position)),
            None => wide_moves(self, position),
        }
    }

    #[inline(always)]
    fn tuned_play(&self, position: &Position, mv: Move, past: &[Position]) -> Option<(Position, u32)> {
        Some(match self.packed().filter(|packed| packed.serves(position)) {
            Some(packed) => packed_play(self, packed, position, mv, past),
            None => rarer_play(self, position, mv, past),
        })
    }

    fn tuned_solver(&self, resources: Resources) -> Option<Box<dyn TunedSolver<Sowing> + '_>> {
        Some(Box::new(RowSolver::new(self.packed().filter(|_| self.has_margin())?, resources)?))
    }

    fn tuned_games<'a, G: Game<Family = Sowing>>(
        game: &'a G,
        past: &[Position],
        pace: Pace<'a>,
    ) -> Option<RandomGames<'a, Position>> {
        let packed = Some(game.family()).filter(|_| !game.has_hooks()).and_then(|family| {
            let by_handfuls = match family.packed() {
                Some(packed) => packed_games(family, packed, past),
                None => family.wide().and_then(|wide| packed_games(family, wide, past)),
            };
            by_handfuls.or_else(|| match family.laps()? {
                AnyLaps::Short(laps) => packed_games(family, laps, past),
                AnyLaps::Long(laps) => packed_games(family, laps, past),
            })
        });
        packed.or_else(|| {
            let mut general = SowingGame::new(game, past, pace)?;
            Some(Box::new(move |dice| general.play(dice)))
        })
    }
}

fn packed_games<'a>(
    plain: &'a Sowing,
    engine: &'a impl RowEngine,
    past: &[Position],
) -> Option<RandomGames<'a, Position>> {
    let mut game = PackedGame::new(plain, engine, past)?;
    Some(Box::new(move |dice| Ok(game.play(dice))))
}

#[inline(always)]
fn packed_play<W: Word>(
    plain: &Sowing,
    packed: &Packed<W>,
    position: &Position,
    mv: Move,
    past: &[Position],
) -> (Position, u32) {
    let mut after = *position;
    let (captured, _) = packed.play(plain, position, mv, past, &mut after);
    (after, captured)
}

// Long rows and the keys that `Packed` lacks are rare, so their code is kept out of the search's loops.

#[inline(never)]
fn wide_moves(plain: &Sowing, position: &Position) -> Option<MoveList> {
    Some(plain.wide().filter(|wide| wide.serves(position))?.moves(position))
}

#[inline(never)]
fn rarer_play(plain: &Sowing, position: &Position, mv: Move, past: &[Position]) -> (Position, u32) {
    if let Some(wide) = plain.wide().filter(|wide| wide.serves(position)) {
        return packed_play(plain, wide, position, mv, past);
    }
    let Ok((after, captured)) = plain.advance_unseen(&NoHooks, position, mv, &mut { RuleSet::NONE });
    (packed::settle(plain, after, past).0, captured)
}
