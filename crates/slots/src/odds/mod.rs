//! What a machine is worth.
//!
//! Means add over lines and ways, so their return needs only each reel's [`Census`]. Everything
//! else depends on what a spin pays in all. Spins are counted by a sweep where a track can follow
//! the rules, window by window where none can, and from a sample where there are too many.

mod anywhere;
mod bands;
mod basis;
mod batches;
mod census;
mod count;
mod counted;
mod counting;
mod distribution;
pub(crate) mod fft;
mod figures;
mod means;
mod moments;
mod outlook;
mod possible;
mod report;
mod returns;
mod sample;
mod sheet;
mod spread;
mod sweep;
mod tables;
#[cfg(test)]
mod tests;
mod warnings;
mod windows;

pub(crate) use self::bands::Z_90;
pub(crate) use self::basis::within;
pub(crate) use self::census::Census;
pub(crate) use self::count::Counter;
pub(crate) use self::counted::Halt;
pub(crate) use self::distribution::{Chances, Distribution};
pub(crate) use self::figures::Counts;
pub(crate) use self::means::{Means, to_f64, trigger};
pub(crate) use self::moments::Moments;
pub use self::outlook::Outlook;
pub(crate) use self::report::as_optional_text;
pub use self::report::{
    Band, CapOdds, CombinationOdds, Confidence, Exact, FreeSpinsOdds, LikelyReturn, ParSheet,
    PayChance, ReelSet, Sampled, SymbolCounts, TopRound, one_in,
};
