//! A strategy's chart and indices, which print as a pocket card.

use maud::{Markup, html};
use oddsroom_blackjack::counting::Situation;
use oddsroom_blackjack::odds::StrategyCard;
use oddsroom_core::figures::percent;

use crate::blackjack::chart::{self, Marks};

/// A strategy's card alone.
pub(crate) fn pocket_card(card: &StrategyCard) -> Markup {
    html! { section.panel.pocket { (draw(card, Marks::default())) } }
}

/// What goes in an element of class `pocket`.
pub(super) fn draw(card: &StrategyCard, marks: Marks) -> Markup {
    html! {
        header {
            h2 { (card.rules) }
            p.muted {
                (card.strategy)
                @if let Some(count) = card.count { " at a count of " (format!("{count:+}")) }
                " · house edge " (percent(card.house_edge, 2)) " from a full shoe"
            }
        }
        (chart::draw_marked(&card.chart, marks))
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
}
