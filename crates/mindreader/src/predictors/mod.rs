//! The predictors. [`Method`](crate::Method) finds each by its name.

mod compression;
mod context;
mod counting;
mod learners;
mod machines;
mod rules;
mod trees;

pub use compression::{LongestMatch, Lz78};
pub use context::{MoreRecent, TimeSeries};
pub use counting::{Aaronson, BackOff, LeeBarraclough, Periodic, RunLength};
pub use learners::{Iocaine, Mixture, Perceptron, ZeroTom};
pub use machines::{Seer, Shannon};
pub use rules::{Alternate, Coin, Majority, Repeat, StreakBreaker, WinStayLoseShift};
pub use trees::{ContextTree, ContextTreeOnChanges, ExpertTree};

pub use crate::crowd::{Crowd, LogisticMix};
