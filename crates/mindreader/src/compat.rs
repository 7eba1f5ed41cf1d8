//! Released names that have since been made plainer.

pub use crate::past::GuessRound as Round;
pub use crate::report::{
    Percentile as Standing, Predictability as Reading, Randomness as Verdict,
    RandomnessReport as Report,
};
