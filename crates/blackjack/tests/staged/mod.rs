//! A table whose first cards are spelled out.

#![allow(dead_code, reason = "each test file uses its own part")]

use oddsroom_blackjack::Card;
use oddsroom_blackjack::strategy::Plan;
use oddsroom_blackjack::table::{Event, Refusal, Seat, Setup, Table, View};
use oddsroom_core::{Chance, Credits, Dice, Game};

pub struct Staged {
    pub setup: Setup,
    pub table: Table,
    pub chance: Chance<Card>,
    pub events: Vec<Event>,
}

impl Staged {
    pub fn new(rules: &str, penetration: &str, seats: Vec<Seat>, cards: &str) -> Self {
        Self::at(
            Setup::new(rules.parse().unwrap(), penetration.parse().unwrap(), seats).unwrap(),
            cards,
        )
    }

    pub fn at(setup: Setup, cards: &str) -> Self {
        let mut chance = Chance::staged(Dice::new(1), Table::stage(&setup, cards).unwrap());
        let (table, events) = Table::start(&setup, &mut chance);
        Self { setup, table, chance, events }
    }

    pub fn alone(rules: &str, bank: i64, cards: &str) -> Self {
        Self::new(rules, "0.75", vec![person(bank)], cards)
    }

    pub fn play(&mut self, text: &str) -> Result<(), Refusal> {
        let before = self.table.clone();
        let events = self.table.apply(&text.parse()?, &mut self.chance);
        self.events.extend(events.inspect_err(|_| assert_eq!(self.table, before))?);
        Ok(())
    }

    /// Spaces set the moves apart, and an underscore is a space within one.
    pub fn after(&mut self, moves: &str) -> View {
        moves.split(' ').for_each(|text| self.play(&text.replace('_', " ")).unwrap());
        self.table.view()
    }
}

pub fn person(bank: i64) -> Seat {
    Seat { bank: Credits::whole(bank), ..Seat::person(Plan::default()) }
}
