//! The fields that both pages have, filled in from the form that was sent or from the settings.

use std::fmt::Display;

use maud::{Markup, html};
use oddsroom_blackjack::counting::{DeckEstimate, Ramp};
use oddsroom_blackjack::sim::{Conditions, SimOptions};
use oddsroom_blackjack::table::{MAX_SEATS, check_seat_count};
use oddsroom_input::{Arguments, InputError};

use crate::draw::{choice, field};
use crate::form::Form;

pub(super) const ROUNDS: [(&str, &str); 4] =
    [("10M", "10 million"), ("100M", "100 million"), ("1e9", "a billion"), ("1e10", "10 billion")];

pub(super) struct Fields(pub Arguments);

/// What a form asks. Its number of seats puts the user last, after players of `basic`.
pub(super) fn arguments(form: &Form) -> Result<Arguments, InputError> {
    let seats = form.number("seats")?.unwrap_or(1);
    check_seat_count(seats)?;
    let mut arguments = form.arguments().without(&["seats"]);
    arguments.push("seats", "basic,".repeat(seats - 1) + "you");
    Ok(arguments)
}

impl Fields {
    /// A number that is filled in with its usual value.
    pub fn filled(&self, label: &str, name: &str, usual: impl Display) -> Markup {
        let value = self.text(name).unwrap_or_else(|| usual.to_string());
        field(label, html! { input name=(name) value=(value) inputmode="decimal"; })
    }

    /// Something that may be left blank.
    pub fn blank(&self, label: &str, name: &str, hint: impl Display) -> Markup {
        field(label, html! { input name=(name) value=[self.text(name)] placeholder=(hint); })
    }

    /// A menu, which also offers a setting that is none of its choices.
    pub fn menu<V: Display, W: Display>(
        &self,
        label: &str,
        name: &str,
        choices: impl IntoIterator<Item = (V, W)>,
        usual: impl Display,
    ) -> Markup {
        let mut choices: Vec<_> = choices
            .into_iter()
            .map(|(value, words)| (value.to_string(), words.to_string()))
            .collect();
        let wanted = self.text(name).unwrap_or_else(|| usual.to_string());
        let found = choices.iter().find(|(value, _)| value.eq_ignore_ascii_case(&wanted));
        let chosen = found.map(|(value, _)| value.clone());
        choices.extend(
            chosen.is_none().then(|| (String::new(), format!("{wanted}, from the settings"))),
        );
        field(label, choice(name, choices, chosen.unwrap_or_default()))
    }

    pub fn seats(&self) -> Markup {
        let given = self.0.get("seats").filter(|seats| !seats.is_setting());
        let seats = (1..=MAX_SEATS).map(|seats| (seats, seats));
        field(
            "Seats, yours last",
            choice("seats", seats, given.as_ref().map_or("1", |it| it.text())),
        )
    }

    pub fn bets(&self) -> Markup {
        html! {
            (self.filled("Lowest bet, in credits", "min-bet", SimOptions::MIN_BET))
            (self.filled("Spread, in lowest bets", "spread", SimOptions::SPREAD))
        }
    }

    /// Spots, and when to come and go.
    pub fn ways_to_play(&self) -> Markup {
        let spots = (2..=Ramp::MAX_SPOTS)
            .map(|spots| (spots.to_string(), format!("{spots} at good counts")));
        let estimates = DeckEstimate::ALL.into_iter().zip(["the card", "half a deck", "a deck"]);
        let aces = [("", "no"), ("yes", "yes, for bets")];
        html! {
            details {
                summary { "Ways to play" }
                .fields {
                    (self.menu("Spots", "spots", [(String::new(), "one".to_owned())].into_iter().chain(spots), ""))
                    (self.blank("Sit in at a count of", "sit-in-at", "any"))
                    (self.blank("Stand up below a count of", "stand-up-below", "the same"))
                    (self.blank("Sit out below a count of", "sit-out-below", "never"))
                    (self.blank("Leave at a count of", "leave-at", "never"))
                    (self.blank("Rounds to move tables", "rounds-to-move", Conditions::default().rounds_to_move))
                    (self.menu("Side count of aces", "ace-side-count", aces, ""))
                    (self.menu("Judge the decks to", "deck-estimate", estimates, DeckEstimate::default()))
                }
            }
        }
    }

    /// The less usual choices that both pages have.
    pub fn more(&self) -> Markup {
        html! {
            (self.blank("Highest bet, in credits", "max-bet", "no limit"))
            (self.blank("Smallest chip, in credits", "chip", 5))
            (self.filled("Rounds an hour", "rounds-per-hour", Conditions::default().rounds_per_hour))
            (self.blank("Seed", "seed", "any"))
        }
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.0.get(name).map(|argument| argument.text().to_owned())
    }
}
