//! The predictors. [`Method`](crate::Method) finds each by its name.

mod context;

pub use context::{MoreRecent, TimeSeries};
