//! A cache of hook results, for the `forbid` and `again` hooks of sowing games.
//!
//! A hook is a pure function, so its result depends only on what it reads. While it runs, the pits and stores that it
//! reads are recorded, and their seeds become part of the cache key. Only the commonest result, `()`, is cached, and
//! only for code that reads games through the [`TRACKED`] functions alone.

use std::cell::RefCell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rhai::AST;

use crate::games::sowing::{MAX_PITS, MAX_SEEDS, Pit, Position};
use crate::games::{Board, Move, Place, Transition};

/// What may follow `before.` or `after.`. Each calls [`record_read`], or depends only on what every key holds.
const TRACKED: [&str; 9] =
    ["seeds", "score", "score_of", "turn", "over", "owner", "next", "previous", "opposite"];

/// A set of places is a bit set: each side's pits and then its store, first before the move and then after it.
const BITS_PER_SIDE: u32 = MAX_PITS as u32 + 1;
const BITS_PER_POSITION: u32 = 2 * BITS_PER_SIDE;

/// A key has 64 bits: 23 for the move, and 8 for the seeds of each place.
const MAX_PLACES: u32 = 5;

/// The table has 2 to this power slots.
const SLOT_BITS: u32 = 14;

/// What the running hook has read so far.
struct Reads {
    before: Position,
    after: Position,
    places: u64,
}

thread_local! {
    static READS: RefCell<Option<Reads>> = const { RefCell::new(None) };
}

/// Records that the running hook, if there is one, has read the seeds of a place.
pub(super) fn record_read(board: &Board, place: Place) {
    let (Board::Sowing(_, position), Some(bit)) = (board, bit_of(place)) else { return };
    READS.with_borrow_mut(|reads| {
        let Some(Reads { before, after, places }) = reads else { return };
        *places |=
            u64::from(position == before) << bit | u64::from(position == after) << (BITS_PER_POSITION + bit);
    });
}

fn bit_of(place: Place) -> Option<u32> {
    match place {
        Place::Pit(pit) => Some(pit_bit(pit)),
        Place::Store(side) => Some(side as u32 * BITS_PER_SIDE + u32::from(MAX_PITS)),
        _ => None,
    }
}

fn pit_bit(pit: Pit) -> u32 {
    pit.side() as u32 * BITS_PER_SIDE + u32::from(pit.rank())
}

/// The transitions for which one hook is known to return `()`. Threads share it without a lock.
#[derive(Debug, Default)]
pub(super) struct HookCache {
    /// For each pit played, every place that the hook has ever read. These sets only grow.
    places: [AtomicU64; BITS_PER_POSITION as usize],
    /// A direct-mapped table of whole keys, so a collision is a miss and never a wrong hit. 0 marks an empty slot.
    keys: OnceLock<Box<[AtomicU64]>>,
}

impl HookCache {
    /// `None` if the code might read a game without the read being recorded.
    pub fn for_code(code: &str, compiled: &AST) -> Option<HookCache> {
        let is_tracked = |rest: &str| {
            let member = rest
                .strip_prefix('.')
                .and_then(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next());
            member.is_some_and(|member| TRACKED.contains(&member))
        };
        let reads_are_tracked =
            ["before", "after"].iter().all(|game| code.split(game).skip(1).all(is_tracked));
        // The hook's own function of such a name would be called instead, with the whole game as `this`.
        let redefines = compiled
            .iter_functions()
            .any(|function| TRACKED.iter().any(|name| function.name.starts_with(name)));
        (reads_are_tracked && !redefines).then(HookCache::default)
    }

    /// What `run` returns for this transition. It is not called if that is known to be `None`.
    pub fn get_or_run<T, E>(
        &self,
        transition: &Transition,
        run: impl FnOnce() -> Result<Option<T>, E>,
    ) -> Result<Option<T>, E> {
        let (Board::Sowing(game, before), Board::Sowing(_, after), Some(pit)) =
            (&transition.before, &transition.after, transition.mv.pit())
        else {
            return run();
        };
        // A key has no room for the way round, for closed pits, or for more captures than there are seeds.
        let is_closed = before.closed != [0; 2] || after.closed != [0; 2];
        if transition.mv != Move::from(pit) || is_closed || transition.captured > MAX_SEEDS {
            return run();
        }
        let key = |places: u64| {
            let seeds = |bit: u32| {
                let position = [before, after][(bit / BITS_PER_POSITION) as usize];
                let (side, rank) = (bit % BITS_PER_POSITION / BITS_PER_SIDE, bit % BITS_PER_SIDE);
                *position.rows[side as usize].get(rank as usize).unwrap_or(&position.stores[side as usize])
            };
            // Each field comes with its width in bits. A set that only grows is identified by its size, and adding 1
            // to that keeps every key from being 0.
            let move_fields = [
                (places.count_ones() + 1, 3),
                (game.rules().pits.into(), 4),
                (pit_bit(pit), 5),
                (before.turn as u32, 1),
                (after.turn as u32, 1),
                (after.ending.is_some().into(), 1),
                (transition.captured, 8),
            ];
            let without_lowest_bit = |set: &u64| Some(set & set.wrapping_sub(1));
            let place_fields = std::iter::successors(Some(places), without_lowest_bit)
                .take_while(|&set| set != 0)
                .map(|set| (seeds(set.trailing_zeros()).into(), 8));
            let pack = |(key, used), (field, width)| (key | u64::from(field) << used, used + width);
            move_fields.into_iter().chain(place_fields).fold((0, 0), pack).0
        };
        let places = &self.places[pit_bit(pit) as usize];
        let key_if_it_fits = |places: u64| (places.count_ones() <= MAX_PLACES).then(|| key(places));
        match key_if_it_fits(places.load(Relaxed)) {
            None => return run(),
            Some(key) if self.slot(key).load(Relaxed) == key => return Ok(None),
            Some(_) => READS.set(Some(Reads { before: *before, after: *after, places: 0 })),
        }
        let (result, reads) = (run(), READS.take());
        if let (Ok(None), Some(reads)) = (&result, reads)
            && let Some(key) = key_if_it_fits(places.fetch_or(reads.places, Relaxed) | reads.places)
        {
            self.slot(key).store(key, Relaxed);
        }
        result
    }

    /// Fibonacci hashing: the top bits of the key times 2⁶⁴ divided by the golden ratio.
    fn slot(&self, key: u64) -> &AtomicU64 {
        let keys = self.keys.get_or_init(|| (0..1 << SLOT_BITS).map(|_| AtomicU64::new(0)).collect());
        &keys[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize]
    }
}
