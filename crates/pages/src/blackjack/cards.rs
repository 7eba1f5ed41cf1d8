//! Cards and chips. A card is as wide as the `--card` of whatever holds it.

use maud::{Markup, html};
use oddsroom_blackjack::{Card, Suit};
use oddsroom_core::Credits;

/// The chips that a stake is made of, in credits.
const CHIPS: [u32; 8] = [1, 5, 10, 25, 100, 500, 1000, 5000];

/// A card face up.
pub(super) fn card(card: Card) -> Markup {
    html! { svg.card viewBox="0 0 70 100" role="img" aria-label=(name(card)) { (face(card)) } }
}

/// A card face down.
pub(super) fn back() -> Markup {
    html! {
        svg.card viewBox="0 0 70 100" role="img" aria-label="a card face down" {
            rect.stock x="0.5" y="0.5" width="69" height="99" rx="6" {}
            rect.pattern x="5" y="5" width="60" height="90" rx="3" {}
            path.ornament d="M35 16L55 50L35 84L15 50ZM35 33L45 50L35 67L25 50Z" {}
        }
    }
}

/// A card in words, such as `K of spades`.
pub(super) fn name(card: Card) -> String {
    format!("{} of {}", card.rank(), suit(card.suit()).0)
}

/// A card's picture, 70 by 100, for use inside another drawing.
pub(super) fn face(card: Card) -> Markup {
    let (rank, outline) = (card.rank().to_string(), suit(card.suit()).1);
    let pip = |place: &str| html! { path transform=(place) d=(outline) {} };
    html! {
        g.card-face.red[card.suit().is_red()] {
            rect.stock x="0.5" y="0.5" width="69" height="99" rx="6" {}
            text x="14" y="23" textLength=[(rank.len() > 1).then_some(22)] lengthAdjust="spacingAndGlyphs" { (rank) }
            (pip("translate(14 36) scale(.72)"))
            @if let Some(crown) = crown(&rank) {
                path.crown d=(crown) {}
                (pip("translate(43 75) scale(1.45)"))
            } @else {
                (pip("translate(42 68) scale(2.1)"))
            }
        }
    }
}

/// A stake as a pile of chips, with the amount on top.
pub(super) fn pile(stake: Credits) -> Markup {
    let mut left = stake.to_f64();
    let chips = CHIPS.into_iter().rev().flat_map(|chip| {
        let count = (left / f64::from(chip)).floor();
        left -= count * f64::from(chip);
        std::iter::repeat_n(chip, count as usize)
    });
    let chips: Vec<_> = chips.take(5).collect();
    let (&top, under) = chips.split_last().unwrap_or((&CHIPS[0], &[]));
    html! {
        svg.chips viewBox="-25 -25 50 50" role="img" aria-label={ "bet " (stake) } {
            @for (height, &value) in under.iter().enumerate() {
                g transform={ "translate(0 " ((under.len() - height) * 3) ")" } { (chip(value, "")) }
            }
            (chip(top, &stake.to_string()))
        }
    }
}

/// One chip, 48 across and centred on the origin. It has the colour of the highest within it.
pub(super) fn chip(value: u32, label: &str) -> Markup {
    let value = CHIPS.into_iter().rfind(|&chip| chip <= value).unwrap_or(1);
    html! {
        g.chip.{ "worth-" (value) } {
            circle.clay r="23.5" {}
            circle.spots r="20.5" {}
            circle.inlay r="15.5" {}
            text y="5" font-size=((46 / label.len().max(3))) { (label) }
        }
    }
}

/// A suit's name, and its outline about the origin, some 20 across.
fn suit(suit: Suit) -> (&'static str, &'static str) {
    match suit {
        Suit::Spades => (
            "spades",
            "M0-10C3-5 9-2 9 2.5A4.3 4.3 0 0 1 1 4.5Q1.5 8.5 4 10H-4Q-1.5 8.5-1 4.5A4.3 4.3 0 0 1-9 2.5C-9-2-3-5 0-10Z",
        ),
        Suit::Hearts => (
            "hearts",
            "M0 10C-3 5-9.5 1-9.5-4A4.8 4.8 0 0 1 0-5A4.8 4.8 0 0 1 9.5-4C9.5 1 3 5 0 10Z",
        ),
        Suit::Clubs => (
            "clubs",
            "M-2.5-1.5A4.6 4.6 0 1 1 2.5-1.5A4.6 4.6 0 1 1 1 4.5Q1.5 8.5 4 10H-4Q-1.5 8.5-1 4.5A4.6 4.6 0 1 1-2.5-1.5Z",
        ),
        Suit::Diamonds => ("diamonds", "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z"),
    }
}

/// What a court card wears.
fn crown(rank: &str) -> Option<&'static str> {
    match rank {
        "K" => Some("M31 56L27 35L37 44L43 29L49 44L59 35L55 56Z"),
        "Q" => Some("M31 56L28 42Q36 49 43 34Q50 49 58 42L55 56Z"),
        "J" => Some("M29 56Q30 42 44 42Q50 34 60 33Q57 41 52 45Q56 49 57 56Z"),
        _ => None,
    }
}
