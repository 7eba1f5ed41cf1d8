//! The coins and the crystal ball.

use maud::{Markup, html};
use oddsroom_mindreader::Side;

/// A coin, or the place for one.
pub(super) fn coin(side: Option<Side>) -> Markup {
    html! {
        svg.coin viewBox="-50 -50 100 100" aria-hidden="true" {
            @match side {
                Some(side) => (face(side)),
                None => circle.place r="46" {},
            }
        }
    }
}

/// The ball, with the guess inside it or with a seal on it.
pub(super) fn ball(guess: Option<Side>) -> Markup {
    html! { svg.ball viewBox="-70 -70 140 160" aria-hidden="true" { (globe(guess)) } }
}

pub(super) fn lobby() -> Markup {
    html! {
        svg viewBox="0 0 320 200" {
            g transform="translate(160 88) scale(1.05)" { (globe(None)) }
            g transform="translate(54 128) rotate(-14) scale(.62)" { (face(Side::Heads)) }
            g transform="translate(266 128) rotate(12) scale(.62)" { (face(Side::Tails)) }
            @for (x, y, size) in [(48, 44, 1.0), (84, 70, 0.5), (250, 36, 0.7), (282, 66, 1.1)] {
                path.spark transform={ "translate(" (x) " " (y) ") scale(" (size) ")" }
                    d="M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9" {}
            }
        }
    }
}

fn face(side: Side) -> Markup {
    html! {
        g.face.(side.word()) {
            circle.rim r="48" {}
            circle.field r="42" {}
            circle.beads r="36" {}
            text y="15" { (side.to_string().to_uppercase()) }
        }
    }
}

fn globe(guess: Option<Side>) -> Markup {
    html! {
        g.globe {
            path.foot d="M-30 50H30L42 78Q43 84 36 84H-36Q-43 84-42 78Z" {}
            circle.halo r="68" {}
            circle.glass r="60" {}
            circle.mist r="46" {}
            g.inside {
                @match guess {
                    Some(side) => g transform="scale(.78)" { (face(side)) },
                    None => text y="20" { "?" },
                }
            }
            path.glint d="M-49-17A52 52 0 0 1-17-49" {}
        }
    }
}
