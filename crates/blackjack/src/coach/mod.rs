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

mod choice;
mod judge;
mod listener;
mod mistake;
mod review;
mod summary;
mod words;

pub use choice::{ChoiceOdds, ChoiceOdds as Prospects};
pub use listener::Coach;
pub use mistake::{Mistake, Standard};
pub use review::Review;
pub use summary::SummaryNotes;
pub use words::Reviews;
