//! The card counter's simulator: what a game is worth, how to bet it, and what that risks.
//!
//! With an endless bank the size of a bet changes no card and no play. A simulation therefore
//! bets one unit throughout and tallies the results by the count before the deal. Any ramp is
//! priced from that one tally, and so is the search for the best.
//!
//! ```
//! use oddsroom_blackjack::sim::{Conditions, Sim};
//! use oddsroom_core::{Dice, Experiment};
//!
//! let mut conditions = Conditions::default();
//! conditions.plan.ramp = Some("1:2 2:4 3:8 4:12".parse()?);
//! let sim = Sim::new(conditions)?;
//! let report = sim.report(&sim.prepare()(100_000, Dice::new(1))?);
//! assert_eq!(report.rounds, 100_000);
//! assert!((report.worth.average_bet - 2.08).abs() < 0.2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod best_ramp;
mod bets;
mod compare;
mod conditions;
mod engine;
mod experiment;
mod limits;
mod options;
mod ramp_search;
mod report;
mod risk;
mod tally;
mod words;
mod worth;

pub use best_ramp::{BestRamp, OwnRamp, RampStep};
pub use compare::{Compared, Comparison, Contenders, Gap, Ranking, SharedShoes, ShoeTallies};
pub use conditions::{Conditions, Funds};
pub use experiment::Sim;
pub use limits::Limits;
pub use options::SimOptions;
pub use ramp_search::RampSearch;
pub use report::{Described, SimReport};
pub use risk::Risk;
pub use worth::{AtCount, Worth};

pub use crate::compat::sim::Fact;
