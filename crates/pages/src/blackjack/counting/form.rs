//! What the counting page asks.

use maud::{Markup, html};
use oddsroom_blackjack::TableOptions;
use oddsroom_blackjack::counting::System;
use oddsroom_blackjack::sim::Conditions;
use oddsroom_blackjack::strategy::Named;

use super::fields::{Fields, ROUNDS};
use crate::blackjack::rules;
use crate::draw::{field, table_fields};
use crate::form::Form;

/// The strategy that is `basic` with indices derived for the rules and the count.
pub(super) const DERIVED: &str = "derived";

pub(super) fn draw(form: &Form, table: &TableOptions) -> Markup {
    let fields = Fields(form.arguments());
    let file = |name: &str, overrides: Option<&str>| html! { input name=(name) type="file" data-overrides=[overrides]; };
    let strategies = Named::all().map(|named| (named.name(), named.name()));
    let strategies = strategies.chain([(DERIVED, "basic, with indices for this count")]);
    let systems = System::published().map(|system| (system, system));
    html! {
        form.panel.counting-form method="post" action="/blackjack/counting" enctype="multipart/form-data" {
            fieldset {
                legend { "The game" }
                .fields {
                    (rules::fields(table.rules()))
                    (fields.filled("Share of the shoe dealt", "penetration", table.penetration()))
                    (fields.seats())
                }
            }
            fieldset {
                legend { "Your play" }
                .fields {
                    (fields.menu("Counting system", "count", systems, System::default()))
                    (fields.menu("Strategy", "strategy", strategies, Named::default()))
                    (fields.bets())
                    (fields.filled("Bankroll, in credits", "bankroll", "20,000"))
                    (fields.filled("Risk of ruin, at most", "risk", if form.posted { "" } else { "5%" }))
                    (fields.menu("Rounds to deal", "rounds", ROUNDS, ROUNDS[1].0))
                }
            }
            (fields.ways_to_play())
            details {
                summary { "More choices" }
                .fields {
                    (fields.more())
                    (fields.filled("Hours in a trip", "hours", Conditions::default().hours))
                    (fields.blank("A ramp to compare, in lowest bets", "ramp", "1:2 2:4 3:8 4:12"))
                    (fields.blank("Your own tags, A to 10", "tags", "-1 1 1 1 1 1 0 0 0 -1"))
                    (field("Your own chart", file("chart", Some("strategy"))))
                    (field("Your own indices", file("indices", None)))
                    (table_fields(form.text("sheet"), form.text("range")))
                }
            }
            button.primary { "Simulate" }
        }
    }
}
