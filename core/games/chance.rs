//! All chance comes from one seed.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rand::SeedableRng;

/// The random generator: fast, and the same on every platform.
pub type Dice = rand_xoshiro::Xoshiro256PlusPlus;

/// The number that a run's random choices follow from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    pub fn dice(self) -> Dice {
        Dice::seed_from_u64(self.0)
    }

    /// An unrelated seed for the `index`th piece of a job, so that pieces can run in any order.
    pub fn branch(self, index: u64) -> Seed {
        /// 2⁶⁴ divided by the golden ratio, the usual multiplier of Fibonacci hashing.
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed =
            (self.0 ^ self.0 >> 31).wrapping_mul(GOLDEN_RATIO).rotate_left(29) ^ index.wrapping_add(1);
        Seed(mixed.wrapping_mul(GOLDEN_RATIO).rotate_left(32))
    }
}

/// A run's seed, dealt out to one job after another.
#[derive(Clone, Default)]
pub struct Chance {
    seed: Seed,
    dealt: Arc<AtomicU64>,
    on_first_use: Option<Arc<dyn Fn(Seed) + Send + Sync>>,
}

impl Chance {
    pub fn new(seed: Seed) -> Chance {
        Chance { seed, ..Chance::default() }
    }

    /// A seed that nobody chose, and that is told to `announce` if it is ever used.
    pub fn unforeseen(announce: impl Fn(Seed) + Send + Sync + 'static) -> Chance {
        Chance {
            on_first_use: Some(Arc::new(announce)),
            ..Chance::new(Seed(crate::platform::entropy() % 1_000_000))
        }
    }

    /// The same, but its seed is never told.
    pub fn unannounced(&self) -> Chance {
        Chance { on_first_use: None, ..self.clone() }
    }

    /// One that deals what this one would from now on, without using it up or telling its seed.
    pub fn fork(&self) -> Chance {
        Chance { dealt: Arc::new(self.dealt.load(Ordering::Relaxed).into()), ..self.unannounced() }
    }

    pub fn deal(&self) -> Seed {
        let index = self.dealt.fetch_add(1, Ordering::Relaxed);
        if let Some(announce) = self.on_first_use.as_ref().filter(|_| index == 0) {
            announce(self.seed);
        }
        self.seed.branch(index)
    }
}
