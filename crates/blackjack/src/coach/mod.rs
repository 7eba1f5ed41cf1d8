//! The coach: what each move is worth, what a mistake cost, and how much of a result was luck.
//!
//! A [`Coach`] only listens. It hears the steps that everyone at the table sees, so it can leak
//! no hole card, and a live game, a replayed record and an outside bot are all coached alike.
//!
//! ```
//! use oddsroom_blackjack::coach::Coach;
//! use oddsroom_blackjack::strategy::Plan;
//! use oddsroom_blackjack::table::{Seat, Setup, Table};
//! use oddsroom_blackjack::{Penetration, Rules};
//! use oddsroom_core::{Chance, Dice, Game, Step};
//!
//! let seats = vec![Seat::person(Plan::default())];
//! let setup = Setup::new(Rules::default(), Penetration::default(), seats)?;
//! let mut chance = Chance::staged(Dice::new(1), Table::stage(&setup, "5 6 6 T")?);
//! let (mut table, _) = Table::start(&setup, &mut chance);
//!
//! // Standing on eleven against a six throws away most of a bet.
//! let mut coach = Coach::new(&setup);
//! for text in ["bet 10", "stand"] {
//!     let chosen = text.parse()?;
//!     let events = table.apply(&chosen, &mut chance)?;
//!     coach.hear(&Step { played: Some((0, chosen)), events, view: table.view() });
//! }
//! assert_eq!(format!("{:.2}", coach.reviews()[0].cost), "8.33");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod judge;
mod prospects;
mod review;

use std::sync::Arc;

use oddsroom_core::Step;

pub use judge::{Mistake, Standard};
pub use prospects::Prospects;
pub use review::Review;

use crate::odds::Prices;
use crate::table::{Setup, Table, View};
use judge::Judge;
use review::Ledger;

/// Judges the moves of every seat that no computer plays, or of all if computers play them all.
///
/// It may hear any number of games of one set-up, and adds them up. A clone shares the odds that
/// have been worked out, so clone a fresh coach rather than making many.
#[derive(Clone)]
pub struct Coach {
    pupils: Vec<(Arc<Judge>, Ledger)>,
    /// The table before the move that is heard next.
    before: Option<View>,
}

impl Coach {
    /// A coach that judges each seat against its own strategy.
    pub fn new(setup: &Setup) -> Self {
        Self::judging(setup, Standard::default())
    }

    /// A coach that judges by some standard.
    pub fn judging(setup: &Setup, standard: Standard) -> Self {
        let prices = Arc::new(Prices::new(setup.rules()));
        let watched = setup.seats().iter().all(|seat| seat.computer);
        let coached =
            setup.seats().iter().enumerate().filter(|(_, seat)| watched || !seat.computer);
        let pupils = coached.map(|(place, seat)| {
            let judge = Judge::new(setup.rules(), seat.plan.clone(), standard, prices.clone());
            (Arc::new(judge), Ledger::new(place, seat))
        });
        Self { pupils: pupils.collect(), before: None }
    }

    /// Hears the next step of a game, and tells if its move was a mistake.
    pub fn hear(&mut self, step: &Step<Table>) -> Option<Mistake> {
        let before = self.before.replace(step.view.clone());
        let mut found = None;
        for (judge, ledger) in &mut self.pupils {
            match (step.played, &before) {
                (None, _) => ledger.drop_open_round(),
                (Some((seat, made)), Some(before)) if seat == ledger.seat() => {
                    found = judge.mistake(before, made);
                    ledger.note(found.clone());
                }
                _ => {}
            }
            step.events.iter().for_each(|event| ledger.hear(event));
        }
        found
    }

    /// How each coached seat has done, over the rounds that are finished.
    pub fn reviews(&self) -> Vec<Review> {
        self.pupils.iter().map(|(judge, ledger)| ledger.review(judge)).collect()
    }
}
