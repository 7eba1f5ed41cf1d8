//! The analyzer's reports as files.

use maud::html;
use oddsroom_blackjack::counting::Situation;
use oddsroom_blackjack::odds::{GameOdds, HandOdds, StrategyCard};

use super::figures;
use crate::blackjack::chart;
use crate::draw::{Page, counted, percent};

/// A game's edge, with whatever else was asked of it.
pub fn blackjack_odds_page(odds: &GameOdds) -> String {
    let report = html! {
        .stack {
            .stage { (figures::edge(odds)) }
            @if let Some(faults) = &odds.chart { .panel { (figures::faults(faults)) } }
            .columns { (figures::extras(odds)) }
        }
    };
    Page::standalone("blackjack", "Blackjack: exact odds", report)
}

/// One hand's plays, and the dealer's chances.
pub fn blackjack_hand_page(odds: &HandOdds) -> String {
    let report = html! {
        p.muted {
            (odds.rules)
            @if !odds.seen.is_empty() { ", with " (counted(odds.seen.len(), "other card")) " gone" }
        }
        .panel { (figures::hand(odds)) }
    };
    Page::standalone("blackjack", "Blackjack: one hand", report)
}

/// A strategy's chart and indices, which print as a pocket card.
pub fn blackjack_chart_page(card: &StrategyCard) -> String {
    let report = html! {
        section.panel.pocket {
            header {
                h2 { (card.rules) }
                p.muted {
                    (card.strategy)
                    @if let Some(count) = card.count { " at a count of " (format!("{count:+}")) }
                    " · house edge " (percent(card.house_edge, 2)) " from a full shoe"
                }
            }
            (chart::draw(&card.chart, None))
            @if card.indices.iter().next().is_some() {
                ul.pocket-indices {
                    @for index in card.indices.iter() {
                        li {
                            b { (index.hand) @if index.hand != Situation::Insurance { " v " (index.up) } }
                            " " (index.play) " at " (index.index) " or more, else " (index.below)
                        }
                    }
                }
            }
        }
    };
    Page::standalone("blackjack", "Blackjack: strategy card", report)
}
