//! The wumpus and its neighbours. Each figure fits a circle of radius 20 about the origin.

use maud::{Markup, html};
use oddsroom_core::Dice;
use oddsroom_wumpus::{Hazard, Rules};

use super::point::Point;

/// A figure by itself, beside words that say what it is.
pub(super) fn icon(figure: Markup) -> Markup {
    html! { svg.cave-icon viewBox="-22 -22 44 44" aria-hidden="true" { (figure) } }
}

pub(super) fn hazard(hazard: Hazard) -> Markup {
    match hazard {
        Hazard::Wumpus => wumpus(false),
        Hazard::Pit => html! {
            ellipse fill="#7cc4f2" rx="19" ry="13" {}
            ellipse fill="#2b5c85" cy="1" rx="16" ry="10.5" {}
            ellipse fill="#122a44" cy="3" rx="12.5" ry="7.5" {}
            ellipse fill="#02050a" cy="5" rx="8.5" ry="4.8" {}
        },
        Hazard::Bats => html! {
            path fill="#c9a8ff" d="M0-4L3-10L5-3Q11-12 21-7Q16-3 17 3Q12 0 10 6Q5 3 0 11\
                Q-5 3-10 6Q-12 0-17 3Q-16-3-21-7Q-11-12-5-3L-3-10Z" {}
            path fill="#2a1650" d="M-3.2-1h2v2.4h-2zM1.2-1h2v2.4h-2z" {}
        },
    }
}

pub(super) fn wumpus(stunned: bool) -> Markup {
    html! {
        path fill="#fbeccb" d="M-13-7Q-21-12-17-21Q-14-14-7-13ZM13-7Q21-12 17-21Q14-14 7-13Z" {}
        path fill="#4f8f35" d="M-15 19q0-6 6-6t6 6zM3 19q0-6 6-6t6 6z" {}
        path fill="#8fd35f" d="M0-15l3-3 1 3Q17-13 17 0l3 3-3 1 2 5-4 0Q12 16 0 16T-15 9l-4 0 2-5-3-1 3-3\
            Q-17-13-4-15l1-4Z" {}
        @if stunned {
            path.inked d="M-10-7l6 6m0-6l-6 6M4-7l6 6m0-6l-6 6M-6 8q3-3 6 0t6 0" {}
        } @else {
            path fill="#20310f" d="M-11 3Q0 6 11 3Q10 13 0 13T-11 3Z" {}
            path fill="#fff" d="M-8.5 3.5l2.3 5 2-4.3zM8.5 3.5l-2.3 5-2-4.3z" {}
            @for side in [-1.0, 1.0] {
                circle fill="#fff6c9" cx=(side * 6.5) cy="-4" r="4.2" {}
                circle fill="#20310f" cx=(side * 5.8) cy="-3.5" r="2" {}
            }
            path.inked d="M-11.5-10l9 3.5M11.5-10l-9 3.5" {}
        }
    }
}

/// The warning that a hazard gives: a stench, a draft or a rustling.
pub(super) fn sign(kind: Hazard) -> Markup {
    match kind {
        Hazard::Wumpus => html! {
            path.wisp stroke="#a4e672"
                d="M-11 14q-6-7 0-14t0-14M0 16q-6-8 0-16t0-16M11 14q-6-7 0-14t0-14" {}
        },
        Hazard::Pit => html! {
            path.wisp stroke="#8fd0fa" d="M-16-5H3a5 5 0 1 0-5-6M-16 3H11a5 5 0 1 0-2-9M-12 11H2a4 4 0 1 1-3 6" {}
        },
        Hazard::Bats => hazard(kind),
    }
}

/// The player.
pub(super) fn lantern() -> Markup {
    html! {
        path fill="none" stroke="#5e3a0c" stroke-width="2" d="M-5-12a5 6 0 1 1 10 0" {}
        path fill="#fff8dc" stroke="#5e3a0c" stroke-width="2" d="M-7-7H7Q12 3 7 12H-7Q-12 3-7-7Z" {}
        path fill="#f2801e" d="M0-4Q7 4 3.5 8.5Q0 11-3.5 8.5Q-7 4 0-4Z" {}
        path fill="#5e3a0c" d="M-9-6L-5-13H5L9-6ZM-9 11H9V16H-9Z" {}
    }
}

pub(super) fn weapon(rules: Rules) -> Markup {
    match rules {
        Rules::Classic => html! {
            circle fill="#ffb673" cx="-2" cy="4" r="13" {}
            path fill="#ffb673" d="M2-11l5-5 7 7-5 5z" {}
            path fill="#3a1d08" d="M0-5L-8 6H-3L-4 13L4 2H-1Z" {}
            path fill="#fff2c2" d="M15-22l1.5 4 4 1.5-4 1.5-1.5 4-1.5-4-4-1.5 4-1.5z" {}
        },
        Rules::Yob => html! {
            path.wisp stroke="#ffb673" d="M-15 15L-5 1L2 5L11-10M-15 15l-3-7M-15 15l8 1" {}
            path fill="#fff2c2" d="M17-19L16-3L3-11Z" {}
        },
    }
}

/// The outline of a chamber, which is rough in the same way each time for a seed.
pub(super) fn chamber(seed: usize, radius: f64) -> String {
    const CORNERS: usize = 9;
    let mut dice = Dice::new(seed as u64);
    let corners: [Point; CORNERS] = std::array::from_fn(|corner| {
        Point::heading(corner as f64 / CORNERS as f64) * (radius * (0.94 + 0.26 * dice.fraction()))
    });
    let after = |corner: usize| (corners[corner] + corners[(corner + 1) % CORNERS]) * 0.5;
    let curves = (0..CORNERS).map(|corner| format!("Q{} {}", corners[corner], after(corner)));
    format!("M{}{}Z", after(CORNERS - 1), curves.collect::<String>())
}

/// Stalactites and stalagmites, stretched behind the whole stage.
pub(super) fn cavern() -> Markup {
    let teeth = |seed: u64, longest: f64| {
        let mut dice = Dice::new(seed);
        let tooth = |index: i32| {
            // They grow longer towards the walls, and leave the middle clear.
            let reach = longest * (0.25 + (f64::from(index - 15) / 15.0).powi(2));
            let (x, length) = (f64::from(index) * 30.0, reach * (0.25 + dice.fraction()));
            format!("L{} {:.0}L{:.0} {length:.0}", x - 15.0, reach * 0.2, x + 8.0 * dice.fraction())
        };
        format!("M-15 0{}V0Z", (0..=30).map(tooth).collect::<String>())
    };
    html! {
        svg.cavern viewBox="0 0 900 700" preserveAspectRatio="none" aria-hidden="true" {
            @for (seed, longest, opacity) in [(1, 150.0, 0.3), (2, 80.0, 0.6)] {
                path d=(teeth(seed, longest)) opacity=(opacity) {}
                path d=(teeth(seed + 2, longest * 0.8)) opacity=(opacity) transform="matrix(1 0 0 -1 0 700)" {}
            }
        }
    }
}

pub(super) fn lobby() -> Markup {
    let rock = "M0 0H320V200H300L292 150L282 176L276 96L264 58L252 84L240 36L222 26L212 52L200 18\
        L150 12L138 40L126 16L92 26L80 66L68 40L50 70L40 120L32 160L24 140L16 200H0Z";
    html! {
        svg viewBox="0 0 320 200" {
            circle.lamplight cx="92" cy="150" r="44" {}
            path fill="#140b05" opacity=".75" d=(rock) {}
            path fill="#140b05" d="M0 200V182Q80 170 160 176T320 180V200Z" {}
            g transform="translate(192 120) scale(3.1)" { (wumpus(false)) }
            g transform="translate(88 152) scale(1.5)" {
                circle fill="#ffd27a" r="19" opacity=".9" {}
                (lantern())
            }
            g transform="translate(108 70) rotate(-14) scale(.95)" { (hazard(Hazard::Bats)) }
            g transform="translate(158 44) rotate(10) scale(.55)" { (hazard(Hazard::Bats)) }
        }
    }
}
