use oddsroom_core::Credits;
use oddsroom_input::{InputError, plain, quote};
use serde::{Deserialize, Serialize};

use super::limits::{BetLimits, MAX_SEATS, MIN_BET};
use super::view::View;
use crate::side::PayTable;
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

/// A table before play: its rules, its cut card, its limits, its side bets and one to seven seats.
///
/// The default seats `you`, `basic` and `hi-lo`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Setup {
    rules: Rules,
    penetration: Penetration,
    seats: Vec<Seat>,
    #[serde(skip_serializing_if = "BetLimits::is_default")]
    limits: BetLimits,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    side_bets: Vec<PayTable>,
}

#[derive(Deserialize)]
struct Unchecked {
    rules: Rules,
    penetration: Penetration,
    seats: Vec<Seat>,
    #[serde(default)]
    limits: BetLimits,
    #[serde(default)]
    side_bets: Vec<PayTable>,
}

impl Setup {
    /// A table with the usual limits. It checks the seats, and numbers those that share a name.
    pub fn new(
        rules: Rules,
        penetration: Penetration,
        seats: Vec<Seat>,
    ) -> Result<Self, InputError> {
        Self::with_limits(rules, penetration, seats, BetLimits::default())
    }

    /// The same, with limits of its own.
    pub fn with_limits(
        rules: Rules,
        penetration: Penetration,
        mut seats: Vec<Seat>,
        limits: BetLimits,
    ) -> Result<Self, InputError> {
        check_seat_count(seats.len())?;
        seats.iter().try_for_each(|seat| seat.check_at(rules, limits))?;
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
        Ok(Self { rules, penetration, seats, limits, side_bets: Vec::new() })
    }

    /// The table with these side bets on its felt, unless one is there twice.
    pub fn with_side_bets(self, side_bets: Vec<PayTable>) -> Result<Self, InputError> {
        for (place, bet) in side_bets.iter().map(PayTable::bet).enumerate() {
            if side_bets[..place].iter().any(|earlier| earlier.bet() == bet) {
                return Err(
                    InputError::new(format!("{bet} is on the table twice")).mend("keep one")
                );
            }
        }
        Ok(Self { side_bets, ..self })
    }

    /// The lowest and the highest bet.
    pub fn limits(&self) -> BetLimits {
        self.limits
    }

    /// The side bets on the felt.
    pub fn side_bets(&self) -> &[PayTable] {
        &self.side_bets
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
        let (rules, penetration, limits, side_bets) = Default::default();
        Self { rules, penetration, seats, limits, side_bets }
    }
}

impl TryFrom<Unchecked> for Setup {
    type Error = InputError;
    fn try_from(setup: Unchecked) -> Result<Self, InputError> {
        Self::with_limits(setup.rules, setup.penetration, setup.seats, setup.limits)?
            .with_side_bets(setup.side_bets)
    }
}
