//! The solver tuned for sowing games that have a margin, such as Kalah. `docs/solver.md` describes the method.
//!
//! In such a game the stores have no bearing on the play to come. So the solver works on rows alone, and values them by
//! the margin still to come. It runs MTD(f) over the null-window [`search`], with a transposition [`table`], an endgame
//! database ([`endgames`]) and a learnt move order ([`network`]).
//!
//! It works in phases, each longer than all before it. Before each phase it enlarges both tables and trains the
//! network, in proportion to the work done so far. A small solve is thus instant, and a long one well equipped.
//!
//! The constants here trade time against time, and no value depends on them. `cargo bench -- solve` measures them.

mod endgames;
mod memory;
mod move_groups;
mod move_queue;
mod network;
mod numbering;
mod retrograde;
mod row_move;
mod search;
mod table;

use endgames::Endgames;
use network::{INFINITY, Network, SEED};
use rayon::prelude::*;
use row_move::RowMove;
use search::{Phase, Search, Tables};
use table::{NUMBER_BITS, Table};

use super::limits::Limits;
use super::tuned_solver::{Resources, TunedSolver};
use super::value::Interval;
use super::work::{Halt, Work};
use crate::games::Seed;
use crate::games::sowing::packed::{Packed, Rows};
use crate::games::sowing::{Leftovers, Move, Position, Rules, Singles, Sowing};

/// The work of one position, its share of the tables and of the training included.
const POSITION_COST: Work = 250;

/// The positions that end the first phase.
const FIRST_PHASE: u64 = 1 << 11;

/// The positions that end the last phase that one thread searches alone. The network learns no more after that. It
/// orders the perfect line, which thus does not depend on how threads raced. Tests get there sooner.
const LAST_SEQUENTIAL_PHASE: u64 = if cfg!(test) { 1 << 13 } else { 1 << 19 };

/// The network plays one training game for this many positions searched.
const POSITIONS_PER_GAME: u64 = 8;

/// The depth of the network's search for a first guess at the value.
const GUESS_DEPTH: i32 = 6;

/// The cheap bounds on each side get this fraction of a phase. Each attempt covers a third of the way to the guess.
const CHEAP_BOUNDS_DIVISOR: u64 = 256;
const CHEAP_BOUNDS_STRIDE: i32 = 3;

/// The bytes of transposition table for each position of a phase: half an entry.
const TABLE_BYTES_PER_POSITION: u64 = 4;

/// The endgames that retrograde analysis may work out for each position of a phase. One takes a few nanoseconds,
/// against [`POSITION_COST`] for a position, so the two times are of the same order. The short sequential phases spend
/// less.
const ENDGAMES_PER_POSITION: u64 = 120;
const ENDGAMES_PER_SEQUENTIAL_POSITION: u64 = 15;

/// Endgames that are worked out on demand cost far more, so there is only one for this many positions.
const POSITIONS_PER_LAZY_ENDGAME: u64 = 3;

/// Past this fraction of the seeds in play (20 of Kalah's 48), the database takes longer than the search that it
/// spares.
const USEFUL_ENDGAME_SEEDS: (u32, u32) = (13, 30);

/// The sevenths of the memory that the transposition table and the endgames may take, when the endgames are filled in
/// bulk and when they are not. The rest is for copying a table as it grows, and for the analysis's buffers.
const BULK_SEVENTHS: (usize, usize) = (2, 3);
const LAZY_SEVENTHS: (usize, usize) = (4, 1);

pub struct RowSolver<'a> {
    tables: Tables<'a>,
    /// The most seeds in play that its tables can number.
    most_seeds: u8,
    resources: Resources,
    /// The positions searched so far, and how many end this phase.
    positions: u64,
    phase_end: u64,
}

impl<'a> RowSolver<'a> {
    /// For rules that [have a margin](super::Evaluator::has_margin). `None` if the memory is too little for the
    /// smallest table.
    pub fn new(packed: &'a Packed, resources: Resources) -> Option<Self> {
        #[rustfmt::skip]
        let Rules {
            pits,
            // `Packed` plays these from the rows alone, the same for both sides, and banks seeds for the mover only.
            seeds: _, direction: _, sow_own_store: _, extra_turn: _, extra_turn_on_capture: _, skip_origin: _, relay: _,
            nda: _, capture: _, capture_empty_opposite: _, capture_after_lap: _, capture_counts: _, capture_chain: _,
            capture_side: _, protected_pit: _, protect_full_row: _, grand_slam: _, feeding: _, last_pit_min: _,
            last_pit_if_capture: _, lone_seed: _,
            // `takes` leaves the first moves to the general solver.
            last_pit_first_move: _, pie: _,
            // `Packed` serves only their defaults.
            choose_direction: _, capture_in_passing: _, claim_count: _,
            // The endgame tables take it that a played pit is emptied, and that only the keys above refuse a move.
            leave_one: false, singles: Singles::Allowed, capture_last_seed: true, capture_stops_relay: _,
            // `RowMove` applies these.
            empty_row: _, tally_below: _,
            // `starter` would tell the sides apart.
            leftovers: Leftovers::Owner | Leftovers::Opponent | Leftovers::Uncounted,
            // In a game that has a margin, these do nothing.
            target: _, draw_above: _, repetition: _, repetition_waits_for_feeding: _, rounds: _, misere: _,
        } = *packed.rules() else { return None };
        let (table, endgames) = (Table::new(resources.memory / 2)?, Endgames::new(packed));
        Some(RowSolver {
            most_seeds: endgames.numbering.most_seeds(1 << NUMBER_BITS),
            tables: Tables { packed, table, endgames, network: Network::new(pits), looks_ahead: false },
            resources,
            positions: 0,
            phase_end: FIRST_PHASE,
        })
    }

    fn is_sequential(&self) -> bool {
        self.phase_end <= LAST_SEQUENTIAL_PHASE
    }

    /// Opens a new phase if the last is over. Tells whether it did.
    fn start_phase_if_due(&mut self, rows: Rows, limits: &Limits) -> Result<bool, Halt> {
        if self.positions < self.phase_end {
            return Ok(false);
        }
        let (done, was_sequential) = (self.phase_end, self.is_sequential());
        self.phase_end *= if was_sequential { 4 } else { 2 };
        self.tables.looks_ahead = !self.is_sequential();
        let (table_bytes, endgame_bytes) =
            self.sizes(rows, self.phase_end.min(self.resources.work / POSITION_COST));
        let Tables { table, endgames, network, .. } = &mut self.tables;
        endgames.grow(endgame_bytes, limits)?;
        limits.check()?;
        table.grow(table_bytes);
        if was_sequential {
            network.train(
                endgames,
                rows,
                (done / POSITIONS_PER_GAME) as u32,
                &mut Seed(done).dice(),
                limits,
            )?;
        }
        Ok(true)
    }

    /// The bytes of the table and of the endgames that suit a search of that many positions from `rows`.
    fn sizes(&self, rows: Rows, positions: u64) -> (usize, usize) {
        let (sevenths, endgames) = if self.tables.packed.is_simple() {
            let (part, whole) = USEFUL_ENDGAME_SEEDS;
            let useful = self.tables.endgames.numbering.count((rows.seeds() * part / whole) as u8);
            let is_long = positions > LAST_SEQUENTIAL_PHASE;
            let rate = if is_long { ENDGAMES_PER_POSITION } else { ENDGAMES_PER_SEQUENTIAL_POSITION };
            (BULK_SEVENTHS, positions.saturating_mul(rate).min(useful))
        } else {
            (LAZY_SEVENTHS, positions / POSITIONS_PER_LAZY_ENDGAME)
        };
        let within =
            |sevenths: usize, bytes: u64| bytes.min((self.resources.memory / 7 * sevenths) as u64) as usize;
        (within(sevenths.0, positions.saturating_mul(TABLE_BYTES_PER_POSITION)), within(sevenths.1, endgames))
    }

    /// One null-window search: a bound on the margin to come, unless the phase ends first, or that many `positions` are
    /// searched.
    fn attempt(
        &mut self,
        rows: Rows,
        goal: i32,
        positions: u64,
        budget: Budget,
    ) -> Result<Option<i32>, Halt> {
        budget.limits.check()?;
        if self.positions >= budget.last {
            return Err(Halt::Spent);
        }
        let threads = if self.is_sequential() { 1 } else { self.resources.threads };
        let until = self.positions.saturating_add(positions).min(self.phase_end).min(budget.last);
        let phase = Phase::new(self.positions, until, threads, budget.limits);
        let run = |_| Search::run(&self.tables, &phase, rows, goal);
        let bound = if threads == 1 {
            run(0)
        } else {
            (0..threads).into_par_iter().map(run).reduce(|| None, Option::or)
        };
        self.positions = phase.positions.into_inner();
        Ok(bound)
    }

    /// Spends a little of a phase on goals far from `guess`, which are quick to decide. If a limit then stops the
    /// solver, these bounds are all that it has to show.
    fn prove_cheap_bounds(
        &mut self,
        rows: Rows,
        guess: i32,
        interval: &mut Interval,
        budget: Budget,
    ) -> Result<(), Halt> {
        for from_below in [true, false] {
            let until = self.positions + self.phase_end / CHEAP_BOUNDS_DIVISOR;
            loop {
                let edge = if from_below { interval.least } else { interval.most };
                let goal = edge + (guess - edge) / CHEAP_BOUNDS_STRIDE;
                if goal <= interval.least || goal >= interval.most || self.positions >= until {
                    break;
                }
                if let Some(bound) = self.attempt(rows, goal, until - self.positions, budget)? {
                    interval.narrow(goal, bound);
                }
            }
        }
        Ok(())
    }

    /// The network's guess at the margin to come, to the nearest seed; 0 while it is untrained.
    fn guess(&self, rows: Rows) -> i32 {
        let Tables { packed, network, .. } = &self.tables;
        if self.phase_end == FIRST_PHASE {
            return 0;
        }
        (network.look_ahead(packed, &RowMove::to(rows), GUESS_DEPTH, -INFINITY) + SEED / 2).div_euclid(SEED)
    }

    /// Narrows `interval` to a point. The goal of each search is the bound that the one before it has proved.
    fn mtdf(&mut self, rows: Rows, interval: &mut Interval, budget: Budget) -> Result<(), Halt> {
        let mut guess = self.guess(rows);
        while interval.least < interval.most {
            if self.start_phase_if_due(rows, budget.limits)? {
                guess = self.guess(rows);
                self.prove_cheap_bounds(rows, guess, interval, budget)?;
                continue;
            }
            let goal = guess.clamp(interval.least + 1, interval.most);
            if let Some(bound) = self.attempt(rows, goal, u64::MAX, budget)? {
                interval.narrow(goal, bound);
                guess = bound;
            }
        }
        Ok(())
    }

    fn budget<'l>(&self, work: Work, limits: &'l Limits) -> Budget<'l> {
        Budget { last: self.positions + work / POSITION_COST, limits }
    }
}

/// What one question may use.
#[derive(Clone, Copy)]
struct Budget<'a> {
    /// The count of positions at which it is spent.
    last: u64,
    limits: &'a Limits,
}

/// The mover's store minus the other.
fn lead(position: &Position) -> i32 {
    i32::from(position.stores[position.turn]) - i32::from(position.stores[!position.turn])
}

impl TunedSolver<Sowing> for RowSolver<'_> {
    fn takes(&self, position: &Position) -> bool {
        position.unmoved == [false; 2] && position.in_play() <= self.most_seeds
    }

    fn priority(&self, position: &Position, mv: Move) -> i32 {
        let Some(pit) = mv.pit() else { return 0 };
        let Tables { packed, network, .. } = &self.tables;
        let mv = RowMove::of(packed, Rows::of(position), pit.rank());
        if mv.final_margin(packed).is_some() {
            return i32::MAX;
        }
        let depth = self.tables.lookahead_depth(position.in_play().into(), 0);
        network.look_ahead(packed, &mv, depth, -INFINITY) + Network::ordering_bonus(&mv)
    }

    fn reaches(
        &mut self,
        position: &Position,
        goal: i32,
        budget: Work,
        limits: &Limits,
    ) -> Result<bool, Halt> {
        let (rows, goal, budget) = (Rows::of(position), goal - lead(position), self.budget(budget, limits));
        loop {
            self.start_phase_if_due(rows, limits)?;
            if let Some(bound) = self.attempt(rows, goal, u64::MAX, budget)? {
                return Ok(bound >= goal);
            }
        }
    }

    fn solve(
        &mut self,
        position: &Position,
        interval: &mut Interval,
        budget: Work,
        limits: &Limits,
    ) -> Result<(), Halt> {
        let mut to_come = interval.shifted(-lead(position));
        let result = self.mtdf(Rows::of(position), &mut to_come, self.budget(budget, limits));
        *interval = to_come.shifted(lead(position));
        result
    }

    fn spent(&self) -> Work {
        self.positions * POSITION_COST
    }
}
