//! The counter's pages: a game's edge by count and its best ramp, and games side by side.

mod compare;
mod fields;
mod form;
mod ramp;

pub(super) use compare::COMPARE;
pub(super) use ramp::COUNTING;
