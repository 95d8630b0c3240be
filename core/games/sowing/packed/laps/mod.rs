//! Sowing a lap at a time, under any keys but the nda.
//!
//! In one lap no pit gets two seeds, so what the seeds set off on their way can be done to all the pits at once. This is
//! slower than [`Packed`](super::Packed)'s table of whole handfuls, and serves the rules and the hooks that it cannot.

mod any;
mod capture;
mod circuit;

use std::sync::OnceLock;

pub use any::AnyLaps;
use circuit::{Circuit, Stretch};

use super::{Marks, Rows, Sown, Word};
use crate::games::sowing::{
    Capture, CaptureSide, InPassing, MAX_HANDFULS, MAX_PITS, Move, Moves, Nda, Pits, Relay, Rules, Sowing,
    Way,
};
use crate::games::{Rule, Side};

/// By the mover's closed pits, then the other side's. Each is made at first use.
type Circuits<W> = [[OnceLock<Circuit<W>>; MAX_PITS as usize]; MAX_PITS as usize];

pub struct Laps<W> {
    rules: Rules,
    /// Each count that captures in passing, in every byte.
    counts: Vec<W>,
    /// By the seeds in the last pit, for the mover's row and the other: whether they may end the sowing at once.
    may_stop: [[bool; 2]; 256],
    /// The fewest seeds that a relay lifts.
    relay_least: u16,
    /// By way.
    circuits: Box<[Circuits<W>; 2]>,
}

/// What stays the same throughout a move.
#[derive(Clone, Copy)]
struct Course<'a, W> {
    plain: &'a Sowing,
    circuit: &'a Circuit<W>,
    counts: &'a [W],
    mover: Side,
    claimed: Pits,
    /// All the bits of those pits.
    tolled: Rows<W>,
}

/// A move in registers, as the mover sees it.
#[derive(Default)]
struct Progress<W> {
    rows: Rows<W>,
    /// The seeds that have left each pit, captured in passing or as a claimed pit's toll.
    passing: Rows<W>,
    tolls: Rows<W>,
    banked: u32,
    /// Tolls included.
    fed: u32,
    handfuls: u32,
    has_lapped: bool,
}

/// Where a sowing ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Pit(u8),
    Store,
    /// In a pit that was claimed already.
    Toll,
    Claim(u8),
    Endless,
}

impl<W: Word> Laps<W> {
    fn new(rules: &Rules) -> Option<Laps<W>> {
        #[rustfmt::skip]
        let Rules {
            // It is not the same at each lap.
            nda: Nda::None,
            // The plain engine applies these, when it fills a circuit.
            pits: _, sow_own_store: _, skip_origin: _, choose_direction: _, rounds: _,
            // These are played again here.
            relay: Relay::None | Relay::LastPit | Relay::NextPit,
            capture_in_passing: InPassing::None | InPassing::Sower | InPassing::Owner,
            capture_side: CaptureSide::Opponent | CaptureSide::Any,
            capture: Capture::None | Capture::Opposite | Capture::Count | Capture::CountOrOpposite | Capture::Beyond,
            leave_one: _, capture_counts: _, capture_stops_relay: _, claim_count: _, capture_chain: _, extra_turn: _,
            // `packed/capture.rs` plays these again.
            extra_turn_on_capture: _, capture_empty_opposite: _, capture_after_lap: _, capture_last_seed: _,
            protected_pit: _, protect_full_row: _, grand_slam: _,
            // The callers apply these, before the sowing or after it.
            seeds: _, direction: _, feeding: _, last_pit_min: _, last_pit_if_capture: _, last_pit_first_move: _,
            lone_seed: _, singles: _, pie: _, empty_row: _, leftovers: _, target: _, draw_above: _, tally_below: _,
            repetition: _, repetition_waits_for_feeding: _, misere: _,
        } = *rules else { return None };
        let passing = rules.capture_counts.iter().filter(|_| rules.capture_in_passing != InPassing::None);
        let may_stop = |seeds: u8, is_opposing| {
            seeds == 0
                || (is_opposing && rules.claim_count == Some(seeds.into()))
                || stops_on_count(rules, seeds, is_opposing)
        };
        Some(Laps {
            rules: rules.clone(),
            counts: passing.map(W::repeated).collect(),
            may_stop: std::array::from_fn(|seeds| [false, true].map(|row| may_stop(seeds as u8, row))),
            relay_least: match rules.relay {
                Relay::None => u16::MAX,
                Relay::LastPit => 2,
                Relay::NextPit => 1,
            },
            circuits: Box::default(),
        })
    }

    /// Sows and captures, for any move but `swap` and a banked lone seed.
    #[inline(always)]
    pub fn sow(&self, plain: &Sowing, rows: Rows<W>, marks: &mut Marks, mv: Move) -> Sown<W> {
        let pit = mv.sown_pit();
        let course = self.course(plain, *marks, pit.side(), mv.way());
        let (progress, stop) = self.run(&course, rows, pit.rank());
        let sown = self.tally(&progress, stop, marks, course.mover);
        if let Stop::Pit(last) = stop {
            capture::capture(&self.rules, course.circuit, sown, last)
        } else {
            sown
        }
    }

    /// Those of these moves whose relay never ends.
    #[inline(never)]
    pub fn endless(&self, plain: &Sowing, rows: Rows<W>, marks: Marks, mover: Side, moves: Moves) -> Moves {
        let usual = self.course(plain, marks, mover, Way::Usual);
        // The usual case has a copy of the loop to itself, with no test of what does not change.
        if let ([count], Pits::NONE, false) = (usual.counts, usual.claimed, self.rules.choose_direction) {
            let course = Course { counts: &[*count], claimed: Pits::NONE, ..usual };
            return moves.iter().filter(|&mv| self.is_endless(&course, rows, mv)).collect();
        }
        moves
            .iter()
            .filter(|&mv| self.is_endless(&self.course(plain, marks, mover, mv.way()), rows, mv))
            .collect()
    }

    #[inline(always)]
    fn is_endless(&self, course: &Course<W>, rows: Rows<W>, mv: Move) -> bool {
        self.run(course, rows, mv.sown_pit().rank()).1 == Stop::Endless
    }

    #[inline(always)]
    fn course<'a>(&'a self, plain: &'a Sowing, marks: Marks, mover: Side, way: Way) -> Course<'a, W> {
        let (closed, claimed) = ([marks.closed[mover], marks.closed[!mover]], marks.claimed);
        let circuit = self.circuits[way as usize][usize::from(closed[0])][usize::from(closed[1])]
            .get_or_init(|| Circuit::new(&self.rules, closed, way));
        Course { plain, circuit, counts: &self.counts, mover, claimed, tolled: Rows::masks(claimed, mover) }
    }

    /// Follows the steps of the plain engine's `sow_handfuls`.
    #[inline(always)]
    fn run(&self, course: &Course<W>, rows: Rows<W>, mut pit: u8) -> (Progress<W>, Stop) {
        let (circuit, mut hand) = (course.circuit, course.plain.handful(rows.own.at(pit)));
        let rows = Rows { own: rows.own - (W::from(hand) << (8 * pit)), ..rows };
        let mut progress = Progress { rows, handfuls: 1, ..Progress::default() };
        let stop = loop {
            while hand > circuit.lap {
                let lap = circuit.stretch(pit, circuit.lap);
                progress.drop(lap, course);
                progress.capture_in_passing(course.counts, lap.exposed);
                (hand, progress.has_lapped) = (hand - circuit.lap, true);
            }
            let stretch = circuit.stretch(pit, hand);
            progress.drop(stretch, course);
            let Some(last) = stretch.last else {
                progress.capture_in_passing(course.counts, stretch.exposed);
                break Stop::Store;
            };
            if let Some(stop) = self.stop_in(course, last, progress.rows.at(last)) {
                progress.capture_in_passing(course.counts, stretch.exposed.without(last));
                break stop;
            }
            progress.capture_in_passing(course.counts, stretch.exposed);
            (pit, hand) = (stretch.source, progress.rows.at(stretch.source));
            if u16::from(hand) < self.relay_least {
                break Stop::Pit(last);
            }
            (progress.rows, progress.handfuls) = (progress.rows.without(pit), progress.handfuls + 1);
            if progress.handfuls > MAX_HANDFULS && !self.rules.sow_own_store {
                break Stop::Endless;
            }
        };
        (progress, stop)
    }

    /// What ends the sowing, before any capture in passing or relay, when its last seed leaves that many in a pit.
    #[inline(always)]
    fn stop_in(&self, course: &Course<W>, last: u8, seeds: u8) -> Option<Stop> {
        let (rules, is_opposing) = (&self.rules, last >= W::BYTES);
        let is_barred =
            || course.plain.bar_to_claim(course.claimed, Rows::<W>::pit(last, course.mover)).is_some();
        if !self.may_stop[usize::from(seeds)][usize::from(is_opposing)] {
            None
        } else if seeds == 0 {
            Some(Stop::Toll)
        } else if rules.claim_count == Some(seeds.into()) && is_opposing && !is_barred() {
            Some(Stop::Claim(last))
        } else {
            stops_on_count(rules, seeds, is_opposing).then_some(Stop::Pit(last))
        }
    }

    /// Counts what has left the rows, and makes the claim.
    #[inline(always)]
    fn tally(&self, progress: &Progress<W>, stop: Stop, marks: &mut Marks, mover: Side) -> Sown<W> {
        let (rules, &Progress { rows, passing, tolls, banked, fed, .. }) = (&self.rules, progress);
        let mut sown = Sown { rows, banked, fed, ..Sown::default() };
        sown.rules = Rule::Relay.when(progress.handfuls > 1)
            | Rule::SkipOrigin.when(progress.has_lapped & rules.skip_origin);
        if !self.counts.is_empty() {
            sown.yielded =
                if rules.capture_in_passing == InPassing::Owner { passing.other.total() } else { 0 };
            sown.captured = passing.seeds() - sown.yielded;
            sown.rules |= Rule::InPassing.when(passing.seeds() > 0);
        }
        if !marks.claimed.is_empty() {
            let won = tolls.other.total();
            (sown.banked, sown.fed, sown.yielded) =
                (banked + won, fed - won, sown.yielded + tolls.own.total());
        }
        if let Stop::Claim(pit) = stop {
            marks.claimed = marks.claimed | Pits::only(Rows::<W>::pit(pit, mover));
            (sown.rows, sown.captured) = (rows.without(pit), sown.captured + u32::from(rows.at(pit)));
            sown.rules |= Rule::Claim.into();
        }
        let has_captured = sown.captured > 0;
        Sown {
            banked: sown.banked + sown.captured,
            again: ((stop == Stop::Store) & rules.extra_turn) | (has_captured & rules.extra_turn_on_capture),
            rules: sown.rules | Rule::Capture.when(has_captured),
            ..sown
        }
    }
}

/// Whether a last seed that leaves that many in its pit captures before any relay.
#[inline]
fn stops_on_count(rules: &Rules, seeds: u8, is_opposing: bool) -> bool {
    (rules.relay == Relay::None || rules.capture_stops_relay)
        && rules.capture.by_count()
        && (is_opposing || rules.capture_side == CaptureSide::Any)
        && rules.capture_counts.has(seeds)
}

impl<W: Word> Progress<W> {
    #[inline(always)]
    fn drop(&mut self, stretch: &Stretch<W>, course: &Course<W>) {
        self.rows = self.rows + stretch.seeds;
        self.banked += u32::from(stretch.banked);
        self.fed += u32::from(stretch.fed);
        if !course.claimed.is_empty() {
            let tolls = stretch.seeds & course.tolled;
            (self.rows, self.tolls) = (self.rows - tolls, self.tolls + tolls);
        }
    }

    /// Empties those of the `exposed` pits that hold one of the `counts`.
    #[inline(always)]
    fn capture_in_passing(&mut self, counts: &[W], exposed: Rows<W>) {
        for &count in counts {
            let seeds = self.rows & exposed & self.rows.holding(count);
            (self.rows, self.passing) = (self.rows - seeds, self.passing + seeds);
        }
    }
}
