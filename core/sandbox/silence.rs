//! Spares running a `forbid` or `again` hook on a transition that looks, to it, like one on which it returned nothing.
//!
//! A hook is pure, so its answer depends only on what it reads. While it runs, the pits and stores that it reads are
//! noted. This serves code that reads a sowing game by the [`TRACED`] functions alone, and reads few places.

use std::cell::RefCell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::games::sowing::{MAX_PITS, Pit, Position};
use crate::games::{Board, Move, Place, Transition};

/// What may follow `before` or `after`. Each [notes](note) what it reads, or reads only what every key holds.
const TRACED: [&str; 9] =
    ["seeds", "score", "score_of", "turn", "over", "owner", "next", "previous", "opposite"];

/// A set of places has a bit for each of these, before the move and then after: a side's pits, then its store.
const PER_SIDE: u32 = MAX_PITS as u32 + 1;
const PER_POSITION: u32 = 2 * PER_SIDE;

/// The seeds of so many places fit in a key.
const MOST_PLACES: u32 = 5;

const SLOT_BITS: u32 = 14;

thread_local! {
    /// While a hook runs: the positions before and after its move, and the set of places that it has read.
    static READING: RefCell<Option<([Position; 2], u64)>> = const { RefCell::new(None) };
}

/// Tells that code has read the seeds of a place.
pub(super) fn note(board: &Board, place: Place) {
    let (Board::Sowing(_, position), Some(bit)) = (board, bit_of(place)) else { return };
    READING.with_borrow_mut(|reading| {
        let Some(([before, after], places)) = reading else { return };
        *places |=
            u64::from(position == before) << bit | u64::from(position == after) << (PER_POSITION + bit);
    });
}

fn bit_of(place: Place) -> Option<u32> {
    match place {
        Place::Pit(pit) => Some(pit_bit(pit)),
        Place::Store(side) => Some(side as u32 * PER_SIDE + u32::from(MAX_PITS)),
        _ => None,
    }
}

fn pit_bit(pit: Pit) -> u32 {
    pit.side() as u32 * PER_SIDE + u32::from(pit.rank())
}

/// The steps on which one piece of code is known to return nothing. Threads share it without a lock.
#[derive(Debug, Default)]
pub(super) struct Silence {
    /// By the pit played: every place that the code has read. These sets only grow.
    places: [AtomicU64; PER_POSITION as usize],
    /// Whole keys, each in the slot that it hashes to.
    keys: OnceLock<Box<[AtomicU64]>>,
}

impl Silence {
    /// `None` if the code may read a game in a way that leaves no note.
    pub fn of(code: &str) -> Option<Silence> {
        let is_traced = |rest: &str| {
            let member = rest
                .strip_prefix('.')
                .and_then(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next());
            member.is_some_and(|member| TRACED.contains(&member))
        };
        ["before", "after"].iter().all(|game| code.split(game).skip(1).all(is_traced)).then(Silence::default)
    }

    /// What `run` returns for this transition, unless that is known to be nothing.
    pub fn unless_known<T, E>(
        &self,
        transition: &Transition,
        run: impl FnOnce() -> Result<Option<T>, E>,
    ) -> Result<Option<T>, E> {
        let (Board::Sowing(game, before), Board::Sowing(_, after), Move::Pit(pit)) =
            (&transition.before, &transition.after, transition.mv)
        else {
            return run();
        };
        let key = |places: u64| {
            let seeds = |bit: u32| {
                let position = [before, after][(bit / PER_POSITION) as usize];
                let (side, rank) = ((bit % PER_POSITION / PER_SIDE) as usize, (bit % PER_SIDE) as usize);
                *position.rows[side].get(rank).unwrap_or(&position.stores[side])
            };
            // Each with its width. The size of a set that only grows tells which it is, and no key is 0.
            let always = [
                (places.count_ones() + 1, 3),
                (game.rules().pits.into(), 4),
                (pit_bit(pit), 5),
                (after.turn as u32, 1),
                (after.ending.is_some().into(), 1),
                (transition.captured, 8),
            ];
            let sets = std::iter::successors(Some(places), |left| Some(left & left.wrapping_sub(1)));
            let read =
                sets.take_while(|&left| left != 0).map(|left| (seeds(left.trailing_zeros()).into(), 8));
            let fields = always.into_iter().chain(read);
            let (key, _) = fields
                .fold((0, 0), |(key, used), (field, width)| (key | u64::from(field) << used, used + width));
            key
        };
        let places = &self.places[pit_bit(pit) as usize];
        let fitting = |places: u64| (places.count_ones() <= MOST_PLACES).then(|| key(places));
        match fitting(places.load(Relaxed)) {
            None => return run(),
            Some(key) if self.slot(key).load(Relaxed) == key => return Ok(None),
            Some(_) => READING.set(Some(([*before, *after], 0))),
        }
        let (result, reading) = (run(), READING.take());
        if let (Ok(None), Some((_, read))) = (&result, reading)
            && let Some(key) = fitting(places.fetch_or(read, Relaxed) | read)
        {
            self.slot(key).store(key, Relaxed);
        }
        result
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        let keys = self.keys.get_or_init(|| (0..1 << SLOT_BITS).map(|_| AtomicU64::new(0)).collect());
        &keys[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize]
    }
}
