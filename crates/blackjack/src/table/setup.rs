use oddsroom_core::Credits;
use oddsroom_input::{InputError, plain};
use serde::{Deserialize, Serialize};

use super::account::Account;
use super::limits::{BetLimits, MAX_SEATS};
use super::seat::{MAX_NAME, Seat};
use super::view::View;
use crate::side::PayTable;
use crate::strategy::{Named, Plan};
use crate::{Penetration, Rules};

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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    accounts: Vec<Account>,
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
    #[serde(default)]
    accounts: Vec<Account>,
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
        Ok(Self { rules, penetration, seats, limits, side_bets: Vec::new(), accounts: Vec::new() })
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

    /// The table with what each seat, in order, brings from the tables before it.
    #[must_use]
    pub fn with_accounts(self, mut accounts: Vec<Account>) -> Self {
        if accounts.iter().all(|account| *account == Account::default()) {
            accounts.clear();
        }
        Self { accounts, ..self }
    }

    /// What a seat brings from the tables before this one.
    pub fn account(&self, seat: usize) -> Account {
        self.accounts.get(seat).cloned().unwrap_or_default()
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
        let (rules, penetration, limits, side_bets, accounts) = Default::default();
        Self { rules, penetration, seats, limits, side_bets, accounts }
    }
}

impl TryFrom<Unchecked> for Setup {
    type Error = InputError;
    fn try_from(setup: Unchecked) -> Result<Self, InputError> {
        Self::with_limits(setup.rules, setup.penetration, setup.seats, setup.limits)?
            .with_accounts(setup.accounts)
            .with_side_bets(setup.side_bets)
    }
}
