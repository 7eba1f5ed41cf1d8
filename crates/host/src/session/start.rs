use oddsroom_core::{Chance, Game, Step};
use oddsroom_input::InputError;

use super::play::Session;
use crate::record::{ChanceLog, FORMAT, Header};
use crate::seed::{DiceStream, seed_in_series};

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

    pub(crate) fn staged(setup: G::Setup, seed: u64, staged: Vec<G::Outcome>) -> Self {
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
        let mut chance = Chance::staged(DiceStream::Chance.dice(seed, 0), staged.iter().cloned());
        let (game, events) = G::start(&setup, &mut chance);
        let opening = chance.take().map_err(|fault| fault.in_file("--stage"))?;
        let log = ChanceLog { seed, staged, opening };
        let header = Header {
            format: FORMAT,
            game: G::NAME.to_owned(),
            setup,
            chance: log,
            notes_help: true,
        };
        Ok(Session::open(header, game, chance, events))
    }
}

impl<G: Game> Session<G> {
    /// Another game with this set-up, and with the very same opening if `same` is set.
    pub fn rematch(&self, same: bool) -> Start<G> {
        let staged = if same { self.header.chance.opening.clone() } else { Vec::new() };
        Start::staged(self.setup().clone(), seed_in_series(self.seed(), 0), staged)
    }
}
