//! The rules as a row of menus, for every page that lets them be chosen.

use maud::{Markup, html};
use oddsroom_blackjack::Rules;
use oddsroom_input::InputError;

use crate::draw::{choice, field};
use crate::form::Form;

/// In the order of [`Rules::words`].
const LABELS: [&str; 10] = [
    "Decks",
    "Dealer on soft 17",
    "Double after a split",
    "Double on",
    "Split up to",
    "Resplit aces",
    "Hit split aces",
    "Surrender",
    "Hole card",
    "Blackjack pays",
];

/// A menu for each rule. They belong in an element of class `fields`.
pub(super) fn fields(rules: Rules) -> Markup {
    html! {
        @for (label, (chosen, words)) in LABELS.into_iter().zip(rules.words()) {
            @let mut options: Vec<_> = words.iter().map(|&word| (word, meaning(word))).collect();
            @let () = if label == LABELS[0] { options.sort() };
            (field(label, choice("rule", options, chosen)))
        }
    }
}

/// The rules in those menus, or `otherwise` for a form that has none.
pub(super) fn read(form: &Form, otherwise: Rules) -> Result<Rules, InputError> {
    form.all("rule").try_fold(otherwise, Rules::with)
}

fn meaning(word: &str) -> String {
    let meaning = match word {
        "S17" => "stands",
        "H17" => "hits",
        "DAS" | "RSA" | "HSA" => "yes",
        "NDAS" | "NRSA" | "NHSA" | "NS" => "no",
        "DOA" => "any two",
        "D9" => "9 to 11",
        "D10" => "10 or 11",
        "SP2" => "2 hands",
        "SP3" => "3 hands",
        "SP4" => "4 hands",
        "LS" => "late",
        "PEEK" => "yes",
        "ENHC" => "none",
        _ => return word.trim_end_matches('D').to_owned(),
    };
    format!("{meaning} ({word})")
}
