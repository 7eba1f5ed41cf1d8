//! The card counter's commands: `sim`, `ramp`, `indices` and `compare`.

mod compare;
mod flags;
mod indices;
mod ramp;
mod sim;

pub(super) use compare::CompareCommand;
pub(super) use indices::IndicesCommand;
pub(super) use ramp::RampCommand;
pub(super) use sim::SimCommand;
