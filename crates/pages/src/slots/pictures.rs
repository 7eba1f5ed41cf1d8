//! The symbols that have pictures of their own.

use maud::{Markup, html};

const STAR: &str = "M0-44L12-16L43-13L20 8L27 39L0 23L-27 39L-20 8L-43-13L-12-16Z";
const LEAF: &str = "M0-28Q6-48 30-42Q22-22 0-28Z";

/// The picture for a name in lower case, if it has one.
pub(super) fn picture(name: &str) -> Option<Markup> {
    Some(match name {
        "7" | "seven" => seven(),
        "blank" | "-" | "_" => html! { circle r="4" fill="#d8cfb8" {} },
        "bar" => html! {
            rect x="-47" y="-23" width="94" height="46" rx="7" fill="#1c1a22" {}
            rect x="-42" y="-18" width="84" height="36" rx="3" fill="none" stroke="#e9bd5c" stroke-width="2" {}
            text.slot-word y="10" font-size="28" { "BAR" }
        },
        "bell" => html! {
            circle cy="33" r="9" fill="#8a5a10" {}
            circle cy="-38" r="6" fill="#8a5a10" {}
            (solid("M0-36C20-36 25-20 26-2Q27 13 38 21Q42 30 33 30H-33Q-42 30-38 21Q-27 13-26-2C-25-20-20-36 0-36Z", "#f3bd33", "#8a5a10"))
            (glint("M-16-4Q-16-22-6-26"))
        },
        "cherry" => html! {
            path d="M-19 8Q-12-22 8-38Q10-12 21 12" fill="none" stroke="#3f6b1d" stroke-width="4" stroke-linejoin="round" {}
            (solid("M8-38Q24-48 40-32Q22-22 8-38Z", "#58a832", "#3f6b1d"))
            @for (x, y) in [(-20, 17), (20, 23)] { g transform={ "translate(" (x) " " (y) ")" } {
                circle r="19" fill="#d81f36" stroke="#7d0f1e" stroke-width="3" {}
                (glint("M-11-2Q-10-9-4-11"))
            } }
        },
        "lemon" => {
            fruit("M-46 6Q-32-26 0-26Q32-26 46 6Q32 38 0 38Q-32 38-46 6Z", "#f7dd3c", "#a38a0c")
        }
        "orange" => fruit("M-35 6A35 35 0 1 0 35 6A35 35 0 1 0-35 6Z", "#f78f1e", "#a8500a"),
        "plum" => fruit("M0-26C40-38 48 30 0 42C-48 30-40-38 0-26Z", "#7b3fb5", "#43196e"),
        "melon" | "watermelon" => html! {
            (solid("M-46-18A46 48 0 0 0 46-18Z", "#3c9a3f", "#1e5c22"))
            path d="M-37-18A37 39 0 0 0 37-18Z" fill="#f0475a" stroke="#eaf6d3" stroke-width="3" {}
            path d="M-19-7v3M0-7v3M19-7v3M-9 5v3M9 5v3" stroke="#2b1216" stroke-width="4" stroke-linecap="round" {}
        },
        "gem" | "diamond" => html! {
            (solid("M-24-32H24L44-8L0 40L-44-8Z", "#39b7ee", "#125f94"))
            path d="M-16-8L0-32L16-8L0 40Z" fill="#b5ebff" {}
            path d="M-44-8H44M-24-32L-16-8L0 40L16-8L24-32M-16-8L0-32L16-8" fill="none" stroke="#125f94" stroke-width="2" stroke-linejoin="round" {}
        },
        "coin" => html! {
            circle r="42" fill="#f3bd33" stroke="#8a5a10" stroke-width="4" {}
            circle r="32" fill="#fbd968" stroke="#c98a1b" stroke-width="3" stroke-dasharray="3 4" {}
            (glint("M-24-8Q-21-20-9-24"))
        },
        "star" => solid(STAR, "#f6c433", "#9a6510"),
        "wild" => html! {
            g transform="scale(1.08)" { (solid(STAR, "#f6c433", "#9a6510")) }
            rect x="-45" y="-11" width="90" height="29" rx="6" fill="#c81e32" stroke="#7d0f1e" stroke-width="2" {}
            text.slot-word y="12" font-size="23" { "WILD" }
        },
        _ => return sky(name),
    })
}

fn sky(name: &str) -> Option<Markup> {
    Some(match name {
        "sun" => html! {
            @for ray in 0..12 { path d="M-8-28L0-47L8-28Z" fill="#ee7d16" transform={ "rotate(" (30 * ray) ")" } {} }
            circle r="27" fill="#fbc531" stroke="#d9690c" stroke-width="3" {}
            (glint("M-17-3Q-15-14-5-17"))
        },
        "moon" => html! {
            (solid("M8-41A41 41 0 1 0 40 14A33 33 0 0 1 8-41Z", "#8fa5ee", "#37489c"))
            circle cx="-22" cy="2" r="6" fill="#6f86d8" {}
            circle cx="-3" cy="25" r="4" fill="#6f86d8" {}
            path d=(STAR) transform="translate(26 -17) scale(.27)" fill="#eab020" {}
        },
        "planet" => html! { g transform="rotate(-20)" {
            path d="M-46 0A46 13 0 0 1 46 0" fill="none" stroke="#c98a1b" stroke-width="6" {}
            circle r="29" fill="#22ab9c" stroke="#0c6259" stroke-width="3" {}
            path d="M-23-13Q0-5 23-13" fill="none" stroke="#8fe6da" stroke-width="5" stroke-linecap="round" {}
            path d="M-46 0A46 13 0 0 0 46 0" fill="none" stroke="#edb23c" stroke-width="6" stroke-linecap="round" {}
        } },
        "rocket" => html! { g transform="rotate(40)" {
            (solid("M-9 26Q-10 40 0 51Q10 40 9 26Z", "#fbc531", "#ee7d16"))
            (solid("M-14 2L-30 22V34L-10 24H10L30 34V22L14 2Z", "#d8364a", "#7d0f1e"))
            (solid("M0-50Q28-22 13 26H-13Q-28-22 0-50Z", "#e8edf6", "#3d4660"))
            (solid("M0-50Q10-40 14-28H-14Q-10-40 0-50Z", "#d8364a", "#7d0f1e"))
            circle cy="-8" r="8" fill="#39b7ee" stroke="#3d4660" stroke-width="3" {}
        } },
        "comet" | "scatter" => html! {
            circle r="45" fill="#2c1a63" stroke="#8d6cf0" stroke-width="4" {}
            path d="M-22 2L18-30L10-14L32-24L17-5L33-9L-1 25Z" fill="#b793ff" {}
            circle cx="-12" cy="13" r="16" fill="#ffe58a" {}
            path d="M-24-20v.1M-5-31v.1M24 20v.1" stroke="#fff" stroke-width="4" stroke-linecap="round" {}
        },
        _ => return None,
    })
}

fn seven() -> Markup {
    let outline = "M-33-39H35V-24Q9 2 7 41H-20Q-15 4 10-19H-18L-21-11H-33Z";
    html! {
        path d=(outline) fill="none" stroke="#e2ad3c" stroke-width="11" stroke-linejoin="round" {}
        (solid(outline, "#dc1f36", "#7d0f1e"))
        (glint("M-25-32H8"))
    }
}

fn fruit(outline: &str, fill: &str, edge: &str) -> Markup {
    html! { (solid(outline, fill, edge)) (solid(LEAF, "#58a832", "#3f6b1d")) (glint("M-23 0Q-21-12-10-16")) }
}

fn solid(outline: &str, fill: &str, edge: &str) -> Markup {
    html! { path d=(outline) fill=(fill) stroke=(edge) stroke-width="3" stroke-linejoin="round" {} }
}

fn glint(path: &str) -> Markup {
    html! { path d=(path) fill="none" stroke="#fff" stroke-width="4" stroke-linecap="round" opacity=".6" {} }
}
