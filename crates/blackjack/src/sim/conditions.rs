use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

use super::Funds;
use crate::counting::MAX_COUNT;
use crate::strategy::Plan;
use crate::table::check_seat_count;
use crate::{Penetration, Rules};

/// The most that a sum of money, a number of hours or a pace may be.
const MAX_AMOUNT: f64 = 1e12;

/// What to simulate. The default is `basic`, alone, betting flat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conditions {
    /// The rules.
    pub rules: Rules,
    /// How much of the shoe is dealt.
    pub penetration: Penetration,
    /// The seat that is measured. Without a ramp of its own it bets flat, whatever its strategy.
    pub plan: Plan,
    /// The seats that are dealt before it.
    pub before: Vec<Plan>,
    /// The seats that are dealt after it.
    pub after: Vec<Plan>,
    /// Below this count the seat bets nothing. Its hand is still dealt and played.
    pub sit_out_below: Option<i32>,
    /// The pace of the game.
    pub rounds_per_hour: f64,
    /// The credits in one unit.
    pub unit: f64,
    /// The money at risk, if the risk is wanted.
    pub funds: Option<Funds>,
    /// The length of a trip, in hours.
    pub hours: f64,
}

impl Default for Conditions {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            penetration: Penetration::default(),
            plan: Plan::default(),
            before: Vec::new(),
            after: Vec::new(),
            sit_out_below: None,
            rounds_per_hour: 100.0,
            unit: 1.0,
            funds: None,
            hours: 100.0,
        }
    }
}

impl Conditions {
    /// How many seats are dealt to.
    pub fn seats(&self) -> usize {
        self.before.len() + 1 + self.after.len()
    }

    pub(super) fn sits_out(&self, count: i32) -> bool {
        self.sit_out_below.is_some_and(|lowest| count < lowest)
    }

    pub(super) fn check(&self) -> Result<(), InputError> {
        check_seat_count(self.seats())?;
        let mut plans = self.before.iter().chain([&self.plan]).chain(&self.after);
        plans.try_for_each(|plan| plan.check(self.rules))?;
        if self.sit_out_below.is_some_and(|count| !(-MAX_COUNT..=MAX_COUNT).contains(&count)) {
            return Err(InputError::new("the count to sit out below is too far from 0")
                .mend(format!("use -{MAX_COUNT} to {MAX_COUNT}")));
        }
        check_amount("the rounds per hour", self.rounds_per_hour)?;
        check_amount("the unit", self.unit)?;
        check_amount("the hours", self.hours)?;
        match self.funds {
            Some(Funds::Bankroll(bankroll)) => check_amount("the bankroll", bankroll),
            Some(Funds::Risk(risk)) if !(risk > 0.0 && risk < 1.0) => {
                Err(InputError::new("a risk of ruin must be above 0 and below 100%")
                    .mend("write it like 5% or 0.05"))
            }
            _ => Ok(()),
        }
    }
}

fn check_amount(what: &str, amount: f64) -> Result<(), InputError> {
    if (0.01..=MAX_AMOUNT).contains(&amount) {
        return Ok(());
    }
    Err(InputError::new(format!("{what} cannot be {amount:?}"))
        .mend(format!("use a number from 0.01 to {MAX_AMOUNT:e}")))
}
