//! What a user asked of blackjack. Flags, settings, forms and Python all fill this one type.

mod analysis;
mod game;
mod seats;

pub use game::TableOptions;
