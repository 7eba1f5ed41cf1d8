//! The pictures that go with the analyzer's reports.

use maud::{Markup, html};
use oddsroom_blackjack::odds::HandOdds;
use oddsroom_blackjack::{Card, Rank, Suit, Value};
use oddsroom_core::document::{Block, Document, ToDocument};

use crate::blackjack::cards;
use crate::draw::blocks;

/// A report's title and its headline figures, the first of them large.
pub(super) fn headline(report: &Document) -> Markup {
    html! { .edge { (blocks(&report.blocks[..1])) p.edge-label { (report.title) } } }
}

/// What follows the headline, a panel for each heading.
pub(super) fn sections(report: &Document) -> Markup {
    let sections = report.blocks[1..].chunk_by(|_, next| !matches!(next, Block::Heading(_)));
    html! { @for section in sections { section.panel { (blocks(section)) } } }
}

pub(super) fn hand(odds: &HandOdds) -> Markup {
    let report = odds.document();
    html! {
        .hand-odds {
            .hand-shown {
                figure {
                    .overlapped { @for (place, &card) in odds.hand.iter().enumerate() { (drawn(card, place)) } }
                    figcaption { @if odds.soft { "soft " } @else { "hard " } (odds.total) }
                }
                figure { .overlapped { (drawn(odds.up, 3)) } figcaption { "dealer" } }
            }
            (blocks(&report.blocks[1..]))
        }
    }
}

/// A card of some value. Its suit is only for the eye.
fn drawn(value: Value, place: usize) -> Markup {
    let rank = Rank::all().find(|rank| rank.value() == value);
    html! { @if let Some(rank) = rank { (cards::card(Card::new(rank, Suit::ALL[place % 4]))) } }
}
