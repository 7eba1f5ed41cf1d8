//! Reports as files of their own.

use oddsroom_blackjack::odds::StrategyCard;
use oddsroom_core::document::Document;

use crate::blackjack::pocket_card;
use crate::draw::document_body;
use crate::page::Page;

/// A report as one file, with its styles inside and no script. `game` picks its colours.
pub fn report_page(game: &str, report: &Document) -> String {
    Page::standalone(
        game,
        if report.title.is_empty() { "Report" } else { &report.title },
        document_body(report),
    )
}

/// A strategy's chart as one file, which prints as a pocket card.
pub fn blackjack_chart_page(card: &StrategyCard) -> String {
    Page::standalone("blackjack", "Blackjack: strategy card", pocket_card(card))
}
