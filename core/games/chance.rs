//! All chance comes from one seed.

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
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed =
            (self.0 ^ self.0 >> 31).wrapping_mul(GOLDEN_RATIO).rotate_left(29) ^ index.wrapping_add(1);
        Seed(mixed.wrapping_mul(GOLDEN_RATIO).rotate_left(32))
    }
}
