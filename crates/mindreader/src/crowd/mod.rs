//! The predictor that has learned from other people, and its training.

mod fit;
mod habit;
mod loss_limit;
mod model;
mod network;
mod predictors;
mod train;

pub use model::Model;
pub use predictors::{Crowd, LogisticMix};
pub use train::Training;
