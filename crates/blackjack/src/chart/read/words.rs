//! Plays and upcards as people write them in a table.

use oddsroom_input::InputError;

use crate::chart::Cell;
use crate::{Play, Value};

const NAMES: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const FILLERS: [&str; 9] = ["dealer", "d", "up", "upcard", "card", "v", "vs", "shows", "or"];
/// Words between the plays of a cell, as in `double down if allowed, otherwise hit`.
const LINKS: [&str; 8] = ["down", "if", "allowed", "possible", "otherwise", "else", "or", "then"];

/// A cell, or `None` for the "no" of a table that only says whether to split.
pub(crate) fn play(text: &str) -> Result<Option<Cell>, InputError> {
    let lower = text.to_lowercase();
    let words = lower.split([' ', '/', '|', ',', ';', '-', '_', '(', ')']);
    let words: Vec<&str> = words.filter(|word| !word.is_empty() && !LINKS.contains(word)).collect();
    match words[..] {
        ["n" | "no"] => Ok(None),
        ["y" | "yes"] => Ok(Some(Cell::new(Play::Split))),
        ["y", "n"] => Err(InputError::new("Y/N leaves the split to the table's rules")
            .mend("write Y or N, whichever you play")),
        // A hand that may not hit stands in any case.
        ["hs"] | ["h", "s"] | ["hit", "stand"] => Ok(Some(Cell::new(Play::Hit))),
        _ => {
            let plain = words.join(" ").replace("doubledown", "d").replace("stay", "s");
            plain.replace("dd", "d").parse().or_else(|_| text.parse()).map(Some)
        }
    }
}

pub(super) fn is_play(text: &str) -> bool {
    text.len() < 80 && play(text).is_ok()
}

/// The upcard in a heading such as `7`, `Ace`, `vs 11`, `dealer_two` or `10/J/Q/K`.
pub(crate) fn upcard(heading: &str) -> Option<Value> {
    let card = |word: &str| {
        let digits = word.trim_start_matches(char::is_alphabetic);
        let is_prefixed = FILLERS.contains(&&word[..word.len() - digits.len()]);
        match if is_prefixed { digits } else { word } {
            "1" | "11" => Some(Value::ACE),
            "face" => Some(Value::TEN),
            word => match NAMES.iter().position(|&name| name == word) {
                Some(place) => Some(Value::ALL[place]),
                None => word.parse().ok(),
            },
        }
    };
    let lower = heading.trim_end_matches(".0").to_lowercase();
    let words = lower.split(|c: char| !c.is_alphanumeric());
    let mut cards = words.filter(|word| !word.is_empty() && !FILLERS.contains(word)).map(card);
    let first = cards.next()??;
    cards.all(|card| card == Some(first)).then_some(first)
}
