//! Side bets: what each is settled on, what it pays, and its exact odds.
//!
//! The table and the analyzer both ask a [`PayTable`] which event some cards make.
//!
//! ```
//! use oddsroom_blackjack::Rules;
//! use oddsroom_blackjack::side::{PayTable, SideOdds};
//!
//! let pays: PayTable = "perfect-pairs perfect=25 coloured=12 mixed=6".parse()?;
//! let odds = SideOdds::new(&pays, Rules::default(), &[], false)?;
//! assert!((odds.house_edge - 19.0 / 311.0).abs() < 1e-12);
//! # Ok::<(), oddsroom_input::InputError>(())
//! ```

mod bets;
mod deal;
mod odds;
mod paid_deals;
mod pays;
mod words;

pub use bets::SideBet;
pub(crate) use deal::{Deal, DealerEnd};
pub use odds::{CardRemoval, SideOdds, SideRanking};
pub use paid_deals::EventOdds;
pub use pays::PayTable;
