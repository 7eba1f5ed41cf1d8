//! The dealer's hand, whose chances depend only on the upcard and the cards left.
//!
//! [`DealerChances`] draws it card by card, as the table does. That explains one hand and is too
//! slow for the fifty thousand that a house edge needs, so `formula` writes the same sum once
//! for each upcard, and `kernel` works it out for many hands at a time.

mod chances;
mod formula;
mod kernel;
mod lanes;

pub use chances::DealerChances;
pub(super) use chances::ENDS;
pub(crate) use chances::{MOST_CARDS, busts_by_cards};
pub(super) use formula::Formula;
pub(super) use kernel::Stand;
