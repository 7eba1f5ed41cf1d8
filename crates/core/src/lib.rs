//! The ideas that every game in oddsroom is built from.
//!
//! - A [`Game`] is a state that takes moves and answers with events.
//! - A [`Strategy`] hears those events and chooses moves. It lives outside the state.
//! - [`Chance`] is handed in, so each outcome can be drawn, staged or replayed.
//! - An [`Experiment`] turns chunks of trials into tallies that add up. Its slower twin, a
//!   [`Contest`], scores any player through the game itself.
//!
//! Nothing here knows a screen, a file, a clock or a thread.
//!
//! ```
//! use oddsroom_core::{Chance, Dice};
//!
//! // The first roll is staged; the second is left to the dice.
//! let mut chance = Chance::staged(Dice::new(7), [6]);
//! let mut roll = || chance.decide(|dice| 1 + dice.below(6), |staged, _| Ok(staged));
//! assert_eq!(roll(), 6);
//! assert!((1..=6).contains(&roll()));
//! ```

mod chance;
mod contest;
mod credits;
mod dice;
pub mod document;
mod estimate;
mod experiment;
pub mod figures;
mod game;
mod summary;
mod tally;
mod watch;

pub use chance::Chance;
pub use contest::{Contest, Rival, Score};
pub use credits::Credits;
pub use dice::Dice;
pub use estimate::Estimate;
pub use experiment::Experiment;
pub use game::{Game, Step, Strategy};
pub use summary::{Summarize, Summary};
pub use tally::{Moments, Overflow, Tally, Total};
pub use watch::{Stopped, UNWATCHED, Watch};
