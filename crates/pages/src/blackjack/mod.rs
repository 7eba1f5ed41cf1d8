//! Blackjack: the felt table, and the pages that price its rules and its counts.

mod cards;
mod chart;
mod counting;
mod drill;
mod odds;
mod progress;
mod reports;
mod rules;
mod table;

pub use counting::{blackjack_ramp_page, blackjack_sim_page};
pub use odds::blackjack_chart_page;
pub use reports::{blackjack_hand_page, blackjack_odds_page};
pub(crate) use table::TableScene;
