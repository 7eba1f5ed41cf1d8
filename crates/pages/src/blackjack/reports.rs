use oddsroom_blackjack::odds::{GameOdds, HandOdds};
use oddsroom_core::document::ToDocument;

use crate::page::report_page;

/// A game's edge, with whatever else was asked of it.
pub fn blackjack_odds_page(odds: &GameOdds) -> String {
    report_page("blackjack", &odds.document())
}

/// One hand's plays, and the dealer's chances.
pub fn blackjack_hand_page(odds: &HandOdds) -> String {
    report_page("blackjack", &odds.document())
}
