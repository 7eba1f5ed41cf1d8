//! Slot machines: one file that plays, gives an exact PAR sheet, and can be tuned.
//!
//! A [`Machine`] is read from its file and checked once, so nothing that takes one checks it
//! again. A [`Slot`] is a player at it. A [`ParSheet`] says what it is worth, [`Ruin`] how long
//! the credits last, a [`Simulation`] plays it fast, and [`Tuned`] is the nearest machine with
//! another return.
//!
//! The rules are written once, a mechanic to a file, and one round plays them for the game, for
//! staging and for the simulator. The fast paths follow a spin reel by reel through tables that
//! were filled by asking those rules, and treat spins that leave the same lines open as one. That
//! is what lets five long reels be counted exactly, cascades and all.
//!
//! ```
//! use oddsroom_core::{Chance, Credits, Dice, UNWATCHED};
//! use oddsroom_slots::{ParSheet, Slot};
//!
//! // Lucky 7, with its first spin staged to show three sevens.
//! let mut slot = Slot::default();
//! slot.set_bet(2)?;
//! slot.spin(&mut Chance::staged(Dice::new(1), [vec![1, 1, 1]]))?;
//! assert_eq!(slot.paid(), Credits::whole(1000));
//! assert_eq!(slot.credits(), Credits::whole(1098));
//!
//! let sheet = ParSheet::new(slot.machine(), UNWATCHED)?;
//! assert_eq!(sheet.exact.known_rtp.unwrap().to_string(), "717/512");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compat;
mod contest;
mod documents;
mod draw;
mod error;
mod game;
mod kernel;
mod machine;
mod odds;
mod options;
mod reel;
mod round;
mod ruin;
mod rules;
mod sim;
mod strips;
mod summary;
mod symbols;
#[cfg(test)]
mod testing;
mod track;
mod tune;
mod words;

pub use compat::*;
pub use contest::{SlotContest, SlotNotes};
pub use documents::MachineList;
pub use error::OddsError;
pub use game::{
    BetLimit, Coin, Drawing, Event, Expected, Fall, Held, Ledger, Motion, Move, Picture, Played,
    Refusal, RoundResult, Setup, Slot, Spin, Stops, View, Win,
};
pub use machine::{
    FreeSpinsRule, Loaded, Machine, PatternPay, Paytable, Prize, SHIPPED, Shipped, SymbolPays,
    WildRule,
};
pub use num_rational::BigRational;
pub use odds::{
    Band, CapOdds, CombinationOdds, Confidence, Exact, FreeSpinsOdds, LikelyReturn, Outlook,
    ParSheet, PayChance, ReelSet, Sampled, SymbolCounts, TopRound, one_in,
};
pub use oddsroom_core::{Chance, Credits, Dice};
pub use options::SlotOptions;
pub use ruin::{Bankroll, CurvePoint, Ruin};
pub use sim::{Simulated, Simulation, SpinTally};
pub use strips::Strips;
pub use summary::Stakes;
pub use tune::{Brief, Change, Family, Figures, Target, Tuned};
pub use words::{amount, in_credits};
