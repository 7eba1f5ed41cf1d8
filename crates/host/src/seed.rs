use std::hash::{BuildHasher, RandomState};

use oddsroom_core::Dice;

/// Seeds of our own choosing are short enough to type, and exact in any JSON reader.
const SEEDS: u64 = 1_000_000_000_000;

/// A seed that nobody can foresee.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % SEEDS
}

/// What a stream of a seed is used for. The numbers are part of what a seed means.
#[derive(Clone, Copy)]
pub(crate) enum DiceStream {
    /// The chance outcomes of a move; move 0 is the opening.
    Chance = 0,
    /// A strategy's own tosses for a move.
    Strategy = 1,
    /// The seed of a game in a series.
    Series = 2,
    /// One chunk of a simulation.
    Chunk = 3,
}

impl DiceStream {
    pub(crate) fn dice(self, seed: u64, number: u64) -> Dice {
        Dice::stream(seed, &[self as u64, number])
    }
}

/// The seed of a numbered game in the series that `seed` begins.
pub(crate) fn seed_in_series(seed: u64, number: u64) -> u64 {
    DiceStream::Series.dice(seed, number).below_u64(SEEDS)
}
