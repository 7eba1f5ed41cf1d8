//! A wheel that turns to its prize, or hidden prizes of which some turn over.

use std::f64::consts::TAU;

use maud::{Markup, html};
use oddsroom_slots::{Drawing, amount};

/// The most prizes that are shown. Of more, those around the ones that were won.
const SHOWN: usize = 12;
/// How long a wheel turns, in milliseconds.
pub(super) const TURNING: u32 = 1_800;

pub(super) fn draw(drawing: &Drawing) -> Markup {
    let Drawing { prizes, taken, .. } = drawing;
    let others = (0..prizes.len()).filter(|it| !taken.contains(it));
    let others = others.step_by(prizes.len().div_ceil(SHOWN));
    let mut places: Vec<_> = others.chain(taken.iter().copied()).collect();
    places.sort_unstable();
    let prize = |place: usize| amount(prizes[place]);
    html! {
        figure.slot-drawing.slot-late {
            @if let [won] = taken[..] {
                (wheel(&places.iter().map(|&it| prize(it)).collect::<Vec<_>>(), places.partition_point(|&it| it < won)))
            } @else {
                .slot-picks aria-hidden="true" {
                    @for place in places {
                        @match taken.iter().position(|&it| it == place) {
                            Some(turn) => b style={ "--turn:" (turn as f64 / taken.len() as f64) } { (prize(place)) },
                            None => span { "?" },
                        }
                    }
                }
            }
            figcaption.slot-later { (drawing) }
        }
    }
}

/// The prize that was won rests under the pointer.
fn wheel(prizes: &[String], won: usize) -> Markup {
    let half = TAU / prizes.len() as f64 / 2.0;
    let (x, y) = (48.0 * half.sin(), -48.0 * half.cos());
    let sector = format!("M0 0L{:.2} {y:.2}A48 48 0 0 1 {x:.2} {y:.2}Z", -x);
    html! {
        svg viewBox="-52 -56 104 108" aria-hidden="true" {
            g.slot-wheel {
                @for (place, prize) in prizes.iter().enumerate() {
                    g.(format!("slot-tint-{}", place % 5)) transform={ "rotate(" ((place as f64 - won as f64) * 360.0 / prizes.len() as f64) ")" } {
                        path d=(sector) {}
                        text.slot-word transform="rotate(-90)" x="31" y="3.5" font-size="10" { (prize) }
                    }
                }
            }
            path.slot-payline d="M-6-56h12l-6 13z" {}
        }
    }
}
