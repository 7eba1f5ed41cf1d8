//! Pictures for symbols. Each fills a square from -50 to 50.
//!
//! A symbol with a traditional name gets its picture, a short name is drawn large, and any other
//! is written on a badge, so that every machine file can be shown.

use maud::{Markup, html};
use oddsroom_slots::Machine;

use super::pictures::picture;

/// Inks for the symbols that pay, from the highest down, and round again.
const INKS: [&str; 8] =
    ["#c81e32", "#1f5fc4", "#0f7d4b", "#c2570c", "#7a35c2", "#0b7687", "#b4247a", "#6b5a12"];
const IDLE_INK: &str = "#a59c88";
/// A badge's outline, so that colour alone does not tell two symbols apart.
const BADGES: [&str; 3] = [
    "M-36-32H36Q46-32 46-22V22Q46 32 36 32H-36Q-46 32-46 22V-22Q-46-32-36-32Z",
    "M-28-36H28L49 0L28 36H-28L-49 0Z",
    "M-48 0A48 37 0 1 0 48 0A48 37 0 1 0-48 0Z",
];

/// The stops and symbols of one machine, each drawn once and then used by its number.
pub(super) struct Faces {
    names: Vec<String>,
    ranked: Vec<String>,
}

impl Faces {
    pub fn new(machine: &Machine) -> Self {
        let alone = machine.symbols().filter(|&symbol| machine.faces().all(|face| face != symbol));
        let names = machine.faces().chain(alone).map(str::to_owned).collect();
        Self { names, ranked: machine.paytable().ranked_symbols() }
    }

    pub fn number(&self, name: &str) -> usize {
        self.names.iter().position(|known| known == name).unwrap_or(0)
    }

    /// What the reels and the icons refer to. It must be on the page once.
    pub fn definitions(&self) -> Markup {
        html! {
            svg.slot-defs aria-hidden="true" {
                defs {
                    linearGradient #slot-curve x2="0" y2="1" {
                        @for (offset, opacity) in [(0.0, 0.62), (0.17, 0.1), (0.4, 0.0), (0.6, 0.0), (0.83, 0.1), (1.0, 0.62)] {
                            stop offset=(offset) stop-color="#2a1608" stop-opacity=(opacity) {}
                        }
                    }
                    @for (number, name) in self.names.iter().enumerate() {
                        g id={ "slot-face-" (number) } { (self.stop(name)) }
                    }
                }
            }
        }
    }

    /// A symbol on a little tile.
    pub fn icon(&self, name: &str) -> Markup {
        html! {
            svg.slot-icon viewBox="-54 -54 108 108" role="img" aria-label=(name) {
                title { (name) }
                (face(self.number(name), 0, 0))
            }
        }
    }

    /// A stop that shows several symbols has them small, from corner to corner.
    fn stop(&self, name: &str) -> Markup {
        let symbols: Vec<_> = name.split('+').map(str::trim).collect();
        let spread = symbols.len() as f64 - 1.0;
        html! {
            @for (index, name) in symbols.iter().enumerate() {
                @let shift = (2.0 * index as f64 - spread) * 21.0 / spread.max(1.0);
                g transform={ "translate(" (shift) " " (shift) ") scale(" (0.92 / (1.0 + spread * 0.6)) ")" } {
                    (symbol(name, self.ranked.iter().position(|it| it == name)))
                }
            }
        }
    }
}

pub(super) fn face(number: usize, x: i64, y: i64) -> Markup {
    html! { use href={ "#slot-face-" (number) } x=(x) y=(y) {} }
}

fn symbol(name: &str, rank: Option<usize>) -> Markup {
    let ink = rank.map_or(IDLE_INK, |rank| INKS[rank % INKS.len()]);
    picture(&name.to_lowercase()).unwrap_or_else(|| match name.chars().count() {
        1 => html! { text.slot-letter y="29" font-size="84" fill=(ink) { (name) } },
        2 => html! { text.slot-letter y="21" font-size="60" fill=(ink) { (name) } },
        length => html! {
            path d=(BADGES[rank.unwrap_or(0) % BADGES.len()]) fill=(ink) stroke="#0004" stroke-width="3" {}
            @let size = (135 / length).clamp(15, 28);
            text.slot-word y=(size as f64 * 0.35) font-size=(size) textLength=[(length > 5).then_some(78)]
                lengthAdjust="spacingAndGlyphs" {
                (name.chars().take(12).collect::<String>())
            }
        },
    })
}

pub(super) fn lobby() -> Markup {
    html! {
        svg viewBox="0 0 320 200" {
            path d="M272 126h14q8 0 8-8V58" fill="none" stroke="#c9ced8" stroke-width="6" {}
            circle cx="294" cy="52" r="11" fill="#e5384b" {}
            rect x="34" y="26" width="242" height="150" rx="20" fill="#8c1c2e" stroke="#e9bd5c" stroke-width="3" {}
            path d="M56 41H256M56 161H256" stroke="#ffe9ad" stroke-width="6" stroke-linecap="round" stroke-dasharray="0 18" {}
            rect x="47" y="54" width="216" height="94" rx="10" fill="#1b090d" {}
            @for x in [85, 155, 225] {
                rect x=(x - 33) y="59" width="66" height="84" rx="7" fill="#fbf6e9" {}
                g transform={ "translate(" (x) " 101) scale(.66)" } { (symbol("7", None)) }
            }
        }
    }
}
