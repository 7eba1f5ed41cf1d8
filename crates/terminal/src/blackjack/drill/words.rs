use oddsroom_blackjack::Rules;
use oddsroom_blackjack::drill::{Drill, Flashcard, Marked, Topic};
use oddsroom_blackjack::table::Move;

use crate::blackjack::table::{named, with_key};
use crate::show::{ACCENT, BAD, BOLD, DIM, GOOD, WARN, paint};

pub(super) fn welcome(drill: &Drill) -> String {
    let system = match drill.topic() {
        Topic::Plays => String::new(),
        _ => format!(", {}", drill.system()),
    };
    let title = paint(ACCENT, format!("Drill: {}", drill.topic()));
    format!("{title}  {}{system}\n{}", drill.rules(), help(drill))
}

pub(super) fn help(drill: &Drill) -> String {
    format!("{} What you miss comes back. q leaves.", drill.instructions())
}

/// A card, with its rules if they are `other` than the drill's.
pub(super) fn question(card: &Flashcard, other: Option<Rules>, number: u64, cards: u64) -> String {
    let shown = match card {
        Flashcard::Play { cards, up, .. } => format!(" {} against {}", named(cards), named([up])),
        Flashcard::RunningCount { cards, .. } => format!(" {}", named(cards)),
        _ => String::new(),
    };
    let under = other.map(|rules| paint(WARN, format!("  under {rules}, where you missed it")));
    let asked = card.premise() + &shown + &under.unwrap_or_default();
    format!("\n{}  {}", paint(DIM, format!("{number}/{cards}")), asked.trim())
}

pub(super) fn prompt(card: &Flashcard, choices: &[Move]) -> String {
    match choices {
        [] => card.question().to_owned(),
        _ => choices.iter().copied().map(with_key).collect::<Vec<_>>().join(", "),
    }
}

pub(super) fn verdict(marked: &Marked) -> String {
    let why = paint(DIM, format!("({})", marked.why));
    match marked.right {
        true => format!("{} {why}", paint(GOOD, "Right.")),
        false => format!("{} {} {why}", paint(BAD, "No:"), paint(BOLD, marked.answer)),
    }
}
