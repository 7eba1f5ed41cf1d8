//! The built-in ways of playing. Each knows the map and its own cave.

mod cautious;
mod kind;

pub use kind::{STRATEGIES, StrategyKind};
