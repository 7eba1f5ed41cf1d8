use oddsroom_core::Credits;
use serde::Serialize;

use super::event::Event;
use crate::odds::ParSheet;

/// What a game has taken and paid so far, to set beside what was to be expected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ledger {
    /// The paid spins.
    pub spins: u64,
    /// The sum of their stakes.
    pub staked: Credits,
    /// The sum of their pays.
    pub paid: Credits,
    #[serde(skip)]
    squared_stakes: f64,
}

/// What a game's stakes gain on average, in credits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Expected {
    /// The mean of pays less stakes.
    pub net: f64,
    /// Its standard deviation from one such game to another.
    pub std_dev: f64,
}

impl Ledger {
    /// Takes in an event of the game.
    pub fn hear(&mut self, event: &Event) {
        if let Event::Settled { stake, paid, .. } = *event {
            *self = self.ahead(1, stake);
            self.paid += paid;
        }
    }

    /// The ledger after more spins at this stake, leaving out what they would pay.
    pub fn ahead(self, spins: u64, stake: Credits) -> Self {
        Self {
            spins: self.spins + spins,
            staked: self.staked + Credits::from_tenths(stake.tenths().saturating_mul(spins as i64)),
            squared_stakes: self.squared_stakes + spins as f64 * stake.to_f64() * stake.to_f64(),
            ..self
        }
    }

    /// Pays less stakes.
    pub fn net(&self) -> Credits {
        self.paid - self.staked
    }

    /// What these stakes were to be expected to gain on the machine that has this sheet.
    pub fn expected(&self, sheet: &ParSheet) -> Expected {
        Expected {
            net: self.staked.to_f64() * (sheet.rtp - 1.0),
            std_dev: (self.squared_stakes * sheet.variance).sqrt(),
        }
    }

    /// How many equal stakes would vary as much, for their sum, as these do.
    pub(crate) fn even_spins(&self) -> f64 {
        let staked = self.staked.to_f64();
        if self.spins == 0 { 0.0 } else { staked * staked / self.squared_stakes }
    }
}

impl<'a> FromIterator<&'a Event> for Ledger {
    fn from_iter<I: IntoIterator<Item = &'a Event>>(events: I) -> Self {
        let mut ledger = Self::default();
        events.into_iter().for_each(|event| ledger.hear(event));
        ledger
    }
}
