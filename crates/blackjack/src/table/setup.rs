use oddsroom_core::Credits;
use oddsroom_input::{InputError, plain, quote};
use serde::{Deserialize, Serialize};

use super::{MAX_BET, MAX_SEATS, MIN_BET, View};
use crate::strategy::{Named, Plan};
use crate::{Penetration, Rules};

/// The longest name of a seat, in characters.
const MAX_NAME: usize = 40;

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

    /// Refuses a seat that could not sit at a table with these rules.
    pub fn check(&self, rules: Rules) -> Result<(), InputError> {
        let name = quote(&self.name);
        if self.name.trim().is_empty() || self.name.chars().count() > MAX_NAME {
            return Err(InputError::new(format!("{name} cannot be a seat's name"))
                .mend(format!("use 1 to {MAX_NAME} characters")));
        }
        if !(MIN_BET..=MAX_BET).contains(&self.bet) {
            return Err(InputError::new(format!("the seat {name} has a bet of {}", self.bet))
                .mend(format!("bets are from {MIN_BET} to {MAX_BET}")));
        }
        if !(Credits::ZERO..=Credits::MAX_START).contains(&self.bank) {
            return Err(InputError::new(format!("the seat {name} has a bank of {}", self.bank))
                .mend(format!("banks are from 0 to {}", Credits::MAX_START)));
        }
        self.plan.check(rules)
    }
}

/// A table before play: its rules, its cut card, and one to seven seats.
///
/// The default seats `you`, `basic` and `hi-lo`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Setup {
    rules: Rules,
    penetration: Penetration,
    seats: Vec<Seat>,
}

#[derive(Deserialize)]
struct Unchecked {
    rules: Rules,
    penetration: Penetration,
    seats: Vec<Seat>,
}

impl Setup {
    /// Checks the seats, and numbers those that share a name.
    pub fn new(
        rules: Rules,
        penetration: Penetration,
        mut seats: Vec<Seat>,
    ) -> Result<Self, InputError> {
        check_seat_count(seats.len())?;
        seats.iter().try_for_each(|seat| seat.check(rules))?;
        for place in 0..seats.len() {
            let mut name = plain(seats[place].name.trim()).into_owned();
            let stem: String = name.chars().take(MAX_NAME - 2).collect();
            for number in 2..=MAX_SEATS + 1 {
                if seats[..place].iter().any(|earlier| earlier.name == name) {
                    name = format!("{stem} {number}");
                }
            }
            seats[place].name = name;
        }
        Ok(Self { rules, penetration, seats })
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How much of the shoe is dealt.
    pub fn penetration(&self) -> Penetration {
        self.penetration
    }

    /// The seats, in dealing order.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The seats with the banks that they have in a view of this table, ready for a new set-up.
    /// There are none while cards are in play; bets that wait for the deal are handed back.
    pub fn seats_carried(&self, view: &View) -> Option<Vec<Seat>> {
        let carried = self.seats.iter().zip(&view.seats).map(|(seat, now)| Seat {
            bank: (now.bank + now.staked).min(Credits::MAX_START),
            ..seat.clone()
        });
        view.phase.is_between_rounds().then(|| carried.collect())
    }
}

/// Refuses a number of seats that no table has.
pub fn check_seat_count(seats: usize) -> Result<(), InputError> {
    if (1..=MAX_SEATS).contains(&seats) {
        return Ok(());
    }
    Err(InputError::new(format!("a table cannot have {seats} seats"))
        .mend(format!("give it 1 to {MAX_SEATS}")))
}

impl Default for Setup {
    fn default() -> Self {
        let computers = Named::all().take(2).map(|named| Seat::computer(named.into()));
        let seats = [Seat::person(Plan::default())].into_iter().chain(computers).collect();
        Self { rules: Rules::default(), penetration: Penetration::default(), seats }
    }
}

impl TryFrom<Unchecked> for Setup {
    type Error = InputError;
    fn try_from(setup: Unchecked) -> Result<Self, InputError> {
        Self::new(setup.rules, setup.penetration, setup.seats)
    }
}
