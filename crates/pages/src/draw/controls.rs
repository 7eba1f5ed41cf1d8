//! Buttons, fields and tables, so that every page has the same ones.

use std::fmt::Display;

use maud::{Markup, Render, html};

/// A button for a move, which a key presses too. It belongs in a `Visit::moves`.
pub(crate) fn key_button(label: impl Render, text: &str, key: &str, class: &str) -> Markup {
    html! {
        button class=(class) name="move" value=(text) data-key=(key) aria-keyshortcuts=(key) {
            (label) kbd aria-hidden="true" { (key) }
        }
    }
}

/// A control under its label. Fields go in an element of class `fields`.
pub(crate) fn field(label: &str, control: Markup) -> Markup {
    html! { label.field { span { (label) } (control) } }
}

/// A menu of values, each with the words shown for it.
pub(crate) fn choice<V: Display, W: Display>(
    name: &str,
    options: impl IntoIterator<Item = (V, W)>,
    chosen: impl Display,
) -> Markup {
    let chosen = chosen.to_string();
    html! {
        select name=(name) {
            @for (value, words) in options {
                option value=(value) selected[value.to_string() == chosen] { (words) }
            }
        }
    }
}

/// The seed and the staging of a new game, folded away. `example` is a staging, if it has any.
pub(crate) fn teacher_fields(example: Option<&str>) -> Markup {
    html! {
        details {
            summary { "Make it repeatable" }
            .fields {
                (field("Seed", html! { input name="seed" inputmode="numeric" placeholder="any"; }))
                @if let Some(example) = example {
                    (field("Stage the first outcomes", html! { input name="stage" placeholder=(example); }))
                }
            }
        }
    }
}

/// The fields that point at a table inside a file, with what a form had in them.
pub(crate) fn table_fields(sheet: Option<&str>, range: Option<&str>) -> Markup {
    html! {
        (field("Sheet", html! { input name="sheet" value=[sheet] placeholder="the one that fits"; }))
        (field("Range", html! { input name="range" value=[range] placeholder="all, or like B3:F40"; }))
    }
}

/// A window over the page, opened by a button with `data-open` or a right-click on an element
/// with `data-menu`, either naming its `id`.
pub(crate) fn dialog(id: &str, title: &str, content: Markup) -> Markup {
    html! {
        dialog id=(id) aria-labelledby={ (id) "-title" } closedby="any" {
            header {
                h2 id={ (id) "-title" } { (title) }
                form method="dialog" { button.quiet aria-label="Close" { "✕" } }
            }
            (content)
        }
    }
}

/// Headline figures, each under its label.
pub(crate) fn facts<L: Render, V: Render>(facts: impl IntoIterator<Item = (L, V)>) -> Markup {
    html! { dl.facts { @for (label, value) in facts { div { dt { (label) } dd { (value) } } } } }
}
