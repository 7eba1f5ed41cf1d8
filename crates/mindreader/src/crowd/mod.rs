//! The predictor that has learned from other people.

mod model;

pub use model::Model;
