//! Slot machines: one file that plays, gives an exact PAR sheet, and can be tuned.
//!
//! A [`Machine`] is read from its file and checked once, so nothing that takes one checks it
//! again. A [`Slot`] is a player at it. A [`ParSheet`] says what it is worth, [`Ruin`] how long
//! the credits last, a [`Simulation`] plays it fast, and [`Tuned`] is the nearest machine with
//! another return.
//!
//! The rules are written once, plainly, for one window at a time. The fast paths do not restate
//! them. They follow a spin reel by reel through tables that were filled by asking those rules,
//! and treat spins that leave the same lines open as one. That is what lets five long reels be
//! counted exactly, and a simulated spin cost one look-up per reel.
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
//! assert_eq!(sheet.exact.rtp.to_string(), "717/512");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contest;
mod error;
mod game;
mod machine;
mod odds;
mod pays;
mod reel;
mod ruin;
mod sim;
mod symbols;
#[cfg(test)]
mod testing;
mod track;
mod tune;

pub use contest::{SlotContest, SlotNotes};
pub use error::OddsError;
pub use game::{
    BetLimit, Event, Expected, Ledger, Move, Refusal, Setup, Slot, Spin, Stops, Verdict, View, Win,
};
pub use machine::{
    FreeSpinsRule, Loaded, Machine, PatternPay, Paytable, SHIPPED, Shipped, Strips, SymbolPays,
    WildRule,
};
pub use num_rational::BigRational;
pub use odds::{
    Band, CombinationOdds, Exact, FreeSpinsOdds, LikelyReturn, Outlook, ParSheet, PayChance,
    ReelSet, Sampled, SymbolCounts, one_in,
};
pub use ruin::{Bankroll, CurvePoint, Ruin};
pub use sim::{Simulated, Simulation, SpinTally};
pub use tune::{Change, Standing, Target, Tuned};
