//! Blackjack: the table, exact odds, a coach and a counter's simulator.

mod play;
mod rules;
mod value;

pub mod chart;
pub mod coach;
pub mod drill;
pub mod odds;

pub use play::{Play, Plays};
pub use rules::{Doubling, Payout, Rules};
pub use value::{Points, Value};
