//! The kernel for any table: a round of every shoe at once, a stage at a time.
//!
//! No stage branches on a card. Each takes one table step for a hand, and keeps its lane for
//! another only if it draws, so the look-ups of many shoes overlap and nothing is mispredicted but a
//! split.
//!
//! The loops that deal cards are functions of their own and call nothing, so their tables stay in registers.

mod round;
mod spot;
mod table;

pub(super) use table::Stages;
