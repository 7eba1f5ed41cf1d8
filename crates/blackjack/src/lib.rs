//! Blackjack: the table, exact odds, a coach and a counter's simulator.
//!
//! Everything here asks one type, [`Rules`], what a hand may do, so the game that is played, the
//! game that is priced and the game that is simulated are the same game.
//!
//! - [`table`] is the game itself: slow enough to read, with real cards, banks and seats. Its
//!   [`Shoe`], [`Hand`], [`Player`] and [`Dealer`] can also be driven by a loop of your own.
//! - [`chart`], [`counting`] and [`strategy`] say how a seat plays and bets.
//! - [`odds`] computes exactly what a hand or a set of rules is worth; [`coach`] and [`drill`]
//!   teach from it, and [`side`] prices side bets.
//! - [`sim`] plays billions of rounds to price a count, a ramp and a bankroll, and [`indexing`]
//!   derives the counts at which plays change.
//!
//! A [`Card`] has a rank and a suit, for the eye. Rules, charts and odds see only its [`Value`].
//!
//! ```
//! use oddsroom_blackjack::strategy::Plan;
//! use oddsroom_blackjack::table::{Move, Seat, Setup, Table};
//! use oddsroom_blackjack::Penetration;
//! use oddsroom_core::{Chance, Credits, Dice, Game};
//!
//! let seats = vec![Seat::person(Plan::default())];
//! let setup = Setup::new("6D S17".parse()?, Penetration::default(), seats)?;
//!
//! // An ace and a king against a nine pay three to two.
//! let mut chance = Chance::staged(Dice::new(1), Table::stage(&setup, "A 9 K 7")?);
//! let (mut table, _) = Table::start(&setup, &mut chance);
//! table.apply(&Move::Bet(Some(10)), &mut chance)?;
//! assert_eq!(table.view().seats[0].bank, Credits::whole(1015));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod text;

mod card;
mod compat;
mod contest;
mod hand;
mod options;
mod penetration;
mod play;
mod rules;
mod settlement;
mod shoe;
mod turn;
mod value;

pub mod chart;
pub mod coach;
pub mod counting;
pub mod drill;
pub mod indexing;
pub mod odds;
pub mod side;
pub mod sim;
pub mod strategy;
pub mod table;

pub use card::{Card, Rank, Suit};
#[allow(deprecated)]
pub use compat::table::Payout;
pub use contest::{RepeatedMistake, TableContest, TableNotes};
pub use hand::Hand;
pub use oddsroom_core::{Chance, Credits, Dice};
pub use options::TableOptions;
pub use penetration::Penetration;
pub use play::{Play, Plays};
pub use rules::{Doubling, HoleCard, Rule, RuleChoice, Rules};
pub use shoe::Shoe;
pub use table::{Dealer, Player};
pub use value::{Points, Value};
