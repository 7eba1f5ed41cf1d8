//! Blackjack: the felt table, and the pages that price its rules and its counts.

mod cards;
mod chart;
mod counting;
mod drill;
mod odds;
mod progress;
mod rules;
mod table;

pub(crate) use odds::pocket_card;
pub(crate) use table::TableScene;
