//! What a machine is worth.
//!
//! Means add over lines, so the return needs only each reel's [`Census`] and is always exact.
//! Everything else depends on what the lines pay together, which takes a [`sweep`].

mod census;
pub(crate) mod fft;
mod means;
mod outlook;
mod report;
mod round;
mod sheet;
mod spread;
pub(crate) mod sweep;
#[cfg(test)]
mod tests;
mod warnings;

pub(crate) use self::census::Census;
pub(crate) use self::means::{Means, Prices, free_spins_per_trigger, to_f64};
pub use self::outlook::Outlook;
pub(crate) use self::report::as_text;
pub use self::report::{
    Band, CombinationOdds, Exact, FreeSpinsOdds, LikelyReturn, ParSheet, PayChance, ReelSet,
    Sampled, SymbolCounts, one_in,
};
pub(crate) use self::round::{Chances, Round};
