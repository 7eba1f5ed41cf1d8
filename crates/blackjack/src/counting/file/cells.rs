//! What one cell of a table of indices can say.

use oddsroom_input::InputError;

use crate::Value;
use crate::chart::read::label::Label;
use crate::chart::read::words;
use crate::counting::count::parse_threshold;
use crate::counting::decision::{Action, Situation};
use crate::counting::system::System;

/// Ways to say on which side of a count a play is made: whether above it, and what to add to
/// reach the first count of the upper side. A longer mark comes before any that it holds.
const SIDES: [(&[&str], bool, i32); 4] = [
    (&[">=", "≥", "or more", "or higher", "or above", "and up", "and above"], true, 0),
    (&["<=", "≤", "or less", "or lower", "or below", "and below", "and under"], false, 1),
    (&[">", "above", "over"], true, 1),
    (&["<", "below", "under"], false, 0),
];

/// An index, and whether the play beside it is made above it, if the cell says.
#[derive(Clone, Copy)]
pub(super) struct Threshold {
    pub index: i32,
    pub is_above: Option<bool>,
}

/// Reads `3`, `+3`, `>= 3`, `3+`, `-1 or lower` and the like.
pub(super) fn threshold(text: &str) -> Result<Threshold, InputError> {
    let text = text.to_lowercase().replace("tc", "");
    let text = text.trim();
    let marked = |&(marks, is_above, step): &(&[&str], bool, i32)| {
        let mark = marks.iter().find(|&mark| text.contains(mark))?;
        Some((text.replacen(mark, "", 1).replace("at", ""), Some(is_above), step))
    };
    let (number, is_above, step) = match (text.strip_suffix('+'), text.strip_suffix('-')) {
        (Some(number), _) => (number.to_owned(), Some(true), 0),
        // Cards write 0- for any negative count.
        (_, Some(number)) => (number.to_owned(), Some(false), i32::from(number != "0")),
        _ => SIDES.iter().find_map(marked).unwrap_or((text.to_owned(), None, 0)),
    };
    Ok(Threshold { index: parse_threshold(&number)? + step, is_above })
}

/// Whether a cell only says on which side of the count the play is made.
pub(super) fn is_side(text: &str) -> bool {
    threshold(&format!("{text} 0")).is_ok_and(|threshold| threshold.is_above.is_some())
}

/// Parts `16 vs 10` into the hand and the upcard.
pub(super) fn matchup(text: &str) -> Option<(String, Value)> {
    let lower = text.to_lowercase();
    let (hand, up) = ["versus", "against", "vs", "v"].iter().find_map(|it| lower.split_once(it))?;
    Some((hand.trim().to_owned(), words::upcard(up)?))
}

pub(super) fn is_insurance(text: &str) -> bool {
    let lower = text.to_lowercase();
    lower == "ins" || lower.contains("insur") && lower.len() < 30
}

pub(super) fn hand(text: &str) -> Result<Situation, InputError> {
    let hand = matchup(text).map_or_else(|| text.to_owned(), |(hand, _)| hand);
    Label::row(&hand).map_or_else(|| hand.parse(), |row| Ok(Situation::Hand(row)))
}

pub(super) fn upcard(text: &str) -> Result<Value, InputError> {
    words::upcard(text).map_or_else(|| text.parse(), Ok)
}

pub(super) fn action(text: &str) -> Result<Action, InputError> {
    let charted = words::play(text).ok().flatten().map(|cell| Action::Play(cell.first()));
    text.parse().or_else(|error| charted.ok_or(error))
}

pub(super) fn system(text: &str) -> Result<System, InputError> {
    let lower = text.to_lowercase();
    lower.strip_prefix("tags").unwrap_or(&lower).parse()
}
