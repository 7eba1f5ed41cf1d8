use oddsroom_core::{Chance, Game, Step};
use oddsroom_input::InputError;

use super::Session;
use crate::record::{FORMAT, Header, Luck};
use crate::seed::Stream;

/// All that decides a new game, but for the moves.
pub struct Start<G: Game> {
    setup: G::Setup,
    seed: u64,
    staged: Vec<G::Outcome>,
}

impl<G: Game> Start<G> {
    /// A game left wholly to the seed.
    pub fn new(setup: G::Setup, seed: u64) -> Self {
        Self::staged(setup, seed, Vec::new())
    }

    pub(super) fn staged(setup: G::Setup, seed: u64, staged: Vec<G::Outcome>) -> Self {
        Self { setup, seed, staged }
    }

    /// Fixes the first outcomes, written as for `--stage`.
    pub fn stage(mut self, text: &str) -> Result<Self, InputError> {
        self.staged = G::stage(&self.setup, text).map_err(|error| error.in_file("--stage"))?;
        Ok(self)
    }

    /// Opens the game. No seat has moved yet, not even a computer's.
    pub fn begin(self) -> Result<(Session<G>, Step<G>), InputError> {
        let Self { setup, seed, staged } = self;
        let mut chance = Chance::staged(Stream::Chance.dice(seed, 0), staged.iter().cloned());
        let (game, events) = G::start(&setup, &mut chance);
        let opening = chance.take().map_err(|fault| fault.in_file("--stage"))?;
        let luck = Luck { seed, staged, opening };
        let header = Header { format: FORMAT, game: G::NAME.to_owned(), setup, chance: luck };
        Ok(Session::open(header, game, chance, events))
    }
}
