//! The kernel for one spot alone at a table: many shoes at once, and one table step for each card.
//!
//! All shoes move down together, a card at a time, each at its own point in its own round. No
//! step branches on a card, so counting runs in vector lanes and the look-ups overlap. The few
//! rounds that the automaton cannot follow are replayed, and their cards skipped.

mod automaton;
mod batch;
mod lanes;
mod position;
mod replay;

pub(super) use automaton::Automaton;
pub(super) use batch::{Histogram, play};
