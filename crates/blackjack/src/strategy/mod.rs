//! How a seat plays and bets: a computer's seat, or the hints for a person's.
//!
//! A [`Plan`] is what the user chose, and is stored with a game. Under some rules it becomes a
//! [`Playbook`]: a chart, the indices that bend it, and a ramp. The table's computers, the
//! hints, the coach and the simulator all ask that one type, so they cannot disagree.

mod named;
mod plan;
mod playbook;

pub use named::Named;
pub use plan::{Method, Plan};
pub use playbook::Playbook;
