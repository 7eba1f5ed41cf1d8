//! The risk of ruin, by the normal approximation.
//!
//! The bankroll is taken to drift and wander as a Brownian motion with a round's mean and
//! variance, the bets never being resized. That is close once it holds a dozen top bets or so.

use std::f64::consts::{SQRT_2, TAU};

use oddsroom_core::Estimate;
use serde::Serialize;

use super::conditions::{Conditions, Funds};
use super::worth::Worth;

/// A bankroll and its risk of ruin, for life and for a trip. One was given and has no error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Risk {
    /// Which was given.
    pub given: Funds,
    /// The bankroll for life, in credits. A losing game has no safe one.
    pub bankroll: Option<f64>,
    /// Its standard error.
    pub bankroll_std_error: Option<f64>,
    /// The chance of ever losing it all.
    pub risk_of_ruin: f64,
    /// Its standard error.
    pub risk_of_ruin_std_error: f64,
    /// The length of a trip.
    pub hours: f64,
    /// The bankroll for a trip, in credits.
    pub trip_bankroll: f64,
    /// Its standard error.
    pub trip_bankroll_std_error: f64,
    /// The chance of losing it all at some time in the trip.
    pub trip_risk_of_ruin: f64,
    /// Its standard error.
    pub trip_risk_of_ruin_std_error: f64,
}

impl Risk {
    /// The risk of a game whose worth is in credits, at so many rounds dealt an hour, if the
    /// conditions ask for it.
    pub(super) fn of(worth: &Worth, conditions: &Conditions, pace: f64) -> Option<Self> {
        let given = conditions.funds?;
        let rounds = conditions.hours * pace;
        let walk = Walk { drift: worth.win_per_round, sd: worth.sd_per_round };
        let exact = |value| Estimate { value, std_error: 0.0 };
        // How far a figure moves when the win moves by its own error.
        let estimate = |figure: &dyn Fn(Walk) -> f64| {
            let [low, high] = [-1.0, 1.0]
                .map(|by| figure(Walk { drift: walk.drift + by * worth.std_error, ..walk }));
            Estimate { value: figure(walk), std_error: (high - low).abs() / 2.0 }
        };
        let (bankroll, life, trip_bankroll, trip) = match given {
            Funds::Bankroll(bankroll) => (
                Some(exact(bankroll)),
                estimate(&|walk| walk.ruin(bankroll)),
                exact(bankroll),
                estimate(&|walk| walk.ruin_within(bankroll, rounds)),
            ),
            Funds::Risk(risk) => {
                let needed = walk.bankroll(risk).map(|value| Estimate {
                    value,
                    std_error: value * worth.std_error / walk.drift,
                });
                let life = if needed.is_some() { risk } else { walk.ruin(1.0) };
                (
                    needed,
                    exact(life),
                    estimate(&|walk| walk.bankroll_within(risk, rounds)),
                    exact(risk),
                )
            }
        };
        Some(Self {
            given,
            bankroll: bankroll.map(|bankroll| bankroll.value),
            bankroll_std_error: bankroll.map(|bankroll| bankroll.std_error),
            risk_of_ruin: life.value,
            risk_of_ruin_std_error: life.std_error,
            hours: conditions.hours,
            trip_bankroll: trip_bankroll.value,
            trip_bankroll_std_error: trip_bankroll.std_error,
            trip_risk_of_ruin: trip.value,
            trip_risk_of_ruin_std_error: trip.std_error,
        })
    }

    /// The figure that was asked for, for life: a risk, or a bankroll if any is safe.
    pub(super) fn for_life(&self) -> Option<Estimate> {
        Some(match self.given {
            Funds::Bankroll(_) => {
                Estimate { value: self.risk_of_ruin, std_error: self.risk_of_ruin_std_error }
            }
            Funds::Risk(_) => {
                Estimate { value: self.bankroll?, std_error: self.bankroll_std_error? }
            }
        })
    }

    /// The figure that was asked for, for a trip: a risk or a bankroll.
    pub(super) fn for_trip(&self) -> Estimate {
        let (value, std_error) = match self.given {
            Funds::Bankroll(_) => (self.trip_risk_of_ruin, self.trip_risk_of_ruin_std_error),
            Funds::Risk(_) => (self.trip_bankroll, self.trip_bankroll_std_error),
        };
        Estimate { value, std_error }
    }
}

/// The mean and standard deviation of a round.
#[derive(Clone, Copy)]
struct Walk {
    drift: f64,
    sd: f64,
}

impl Walk {
    fn ruin(self, bankroll: f64) -> f64 {
        match self.drift > 0.0 {
            true => libm::exp(-2.0 * self.drift * bankroll / (self.sd * self.sd)),
            // A seat that never bets is never ruined.
            false => f64::from(self.sd != 0.0 || self.drift < 0.0),
        }
    }

    fn bankroll(self, risk: f64) -> Option<f64> {
        (self.drift > 0.0).then(|| -libm::log(risk) * self.sd * self.sd / (2.0 * self.drift))
    }

    /// The chance of ending a trip below nothing, plus that of dipping there and recovering.
    fn ruin_within(self, bankroll: f64, rounds: f64) -> f64 {
        let (mean, sd) = (self.drift * rounds, self.sd * rounds.sqrt());
        if sd == 0.0 {
            return f64::from(bankroll + mean <= 0.0);
        }
        let tail = |z: f64| libm::erfc(z / SQRT_2) / 2.0;
        let (ends, mirrored) = ((bankroll + mean) / sd, (bankroll - mean) / sd);
        let recovers = match mirrored < 25.0 {
            true => libm::exp(-2.0 * mean * bankroll / (sd * sd)) * tail(mirrored),
            // The same product far out, where its first factor would overflow.
            false => libm::exp(-ends * ends / 2.0) / (TAU.sqrt() * mirrored),
        };
        (tail(ends) + recovers).clamp(0.0, 1.0)
    }

    fn bankroll_within(self, risk: f64, rounds: f64) -> f64 {
        let (mut low, mut high) = (0.0, self.drift.abs() * rounds + 40.0 * self.sd * rounds.sqrt());
        for _ in 0..100 {
            let middle = (low + high) / 2.0;
            if self.ruin_within(middle, rounds) > risk { low = middle } else { high = middle }
        }
        high
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINNING: Walk = Walk { drift: 0.017, sd: 3.9 };

    #[test]
    fn a_long_enough_trip_is_a_lifetime() {
        assert!((WINNING.ruin_within(1000.0, 1e8) - WINNING.ruin(1000.0)).abs() < 1e-9);
        assert_eq!(Walk { drift: -0.005, sd: 1.15 }.ruin_within(1e6, 1e10), 1.0);
    }

    #[test]
    fn the_bankroll_for_a_risk_has_that_risk() {
        assert!((WINNING.ruin(WINNING.bankroll(0.05).unwrap()) - 0.05).abs() < 1e-12);
        assert!((WINNING.ruin_within(WINNING.bankroll_within(0.05, 1e4), 1e4) - 0.05).abs() < 1e-9);
    }
}
