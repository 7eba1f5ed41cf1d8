use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use oddsroom_core::document::Tone;

/// Headings, and the figure that matters most.
pub(crate) const BOLD: Style = Style::new().bold();
/// What can be skipped.
pub(crate) const DIM: Style = Style::new().dimmed();
/// Titles, and keys to press.
pub(crate) const ACCENT: Style = AnsiColor::Cyan.on_default().bold();
/// What went the player's way.
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
/// What went against them.
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
/// Refusals and warnings.
pub(crate) const WARN: Style = AnsiColor::Yellow.on_default();

/// How a document's tone looks.
pub(super) fn style(tone: Tone) -> Style {
    match tone {
        Tone::Strong => BOLD,
        Tone::Muted => DIM,
        Tone::Accent => ACCENT,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
        Tone::Warning => WARN,
        _ => Style::new(),
    }
}

/// Text in a style. Pad it first, since the codes would count towards a width.
pub(crate) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}
