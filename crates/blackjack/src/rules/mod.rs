//! The rules of a table: what they are, what they allow a hand, and the words for them.

mod allowed;
mod fields;
mod words;

pub(crate) use allowed::Held;
pub use fields::{Doubling, HoleCard, Rules};
pub use words::{Rule, RuleChoice};
