use oddsroom_core::Credits;
use oddsroom_input::{InputError, plain, quote};
use serde::{Deserialize, Serialize};

use super::limits::{BetLimits, MIN_BET};
use crate::Rules;
use crate::strategy::Plan;

/// The longest name of a seat, in characters.
pub(super) const MAX_NAME: usize = 40;

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// What the table calls the seat.
    pub name: String,
    /// Whether the plan plays the seat. If not, a person or a bot does, and the plan advises.
    pub computer: bool,
    /// How the seat plays, counts and bets.
    pub plan: Plan,
    /// The credits that it starts with.
    pub bank: Credits,
    /// Its base bet: one unit of its ramp, and what Enter bets at first.
    pub bet: u32,
}

impl Seat {
    /// A seat called `you`, with 1,000 credits and the lowest bet, advised by a plan.
    pub fn person(plan: Plan) -> Self {
        Self { name: "you".into(), computer: false, plan, bank: Credits::whole(1000), bet: MIN_BET }
    }

    /// The same seat for a computer, named after its strategy.
    pub fn computer(plan: Plan) -> Self {
        let name = plain(plan.strategy.name()).chars().take(MAX_NAME - 2).collect();
        Self { name, computer: true, ..Self::person(plan) }
    }

    /// The seat as it comes to a table with these limits: with the lowest bet as its base bet,
    /// and 200 of those if its bank would not cover one.
    #[must_use]
    pub fn at(self, limits: BetLimits) -> Self {
        let lowest = i64::from(limits.min());
        let is_short = self.bank < Credits::whole(lowest);
        let bank = if is_short { Credits::whole(200 * lowest) } else { self.bank };
        Self { bank, bet: limits.min(), ..self }
    }

    /// Refuses a seat that could not sit at a table with these rules and the usual limits.
    pub fn check(&self, rules: Rules) -> Result<(), InputError> {
        self.check_at(rules, BetLimits::default())
    }

    pub(crate) fn check_at(&self, rules: Rules, limits: BetLimits) -> Result<(), InputError> {
        let name = quote(&self.name);
        if self.name.trim().is_empty() || self.name.chars().count() > MAX_NAME {
            return Err(InputError::new(format!("{name} cannot be a seat's name"))
                .mend(format!("use 1 to {MAX_NAME} characters")));
        }
        if !limits.contains(self.bet) {
            return Err(InputError::new(format!("the seat {name} has a bet of {}", self.bet))
                .mend(format!("bets are from {limits}")));
        }
        if !(Credits::ZERO..=Credits::MAX_START).contains(&self.bank) {
            return Err(InputError::new(format!("the seat {name} has a bank of {}", self.bank))
                .mend(format!("banks are from 0 to {}", Credits::MAX_START)));
        }
        self.plan.check(rules)
    }
}
