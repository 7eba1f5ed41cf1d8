//! How random was that?

mod chances;
mod class;
mod document;
mod findings;
mod patterns;
mod predictability;
mod words;

pub(crate) use chances::{heads_below, split_p};
pub use class::RandomnessReport;
pub use findings::{Findings, Randomness, Remark};
pub use patterns::Count;
pub use predictability::{Percentile, Predictability};
