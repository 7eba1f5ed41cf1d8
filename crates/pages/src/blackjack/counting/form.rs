//! What the counting page asks, and the simulation that the answers come to.

use maud::{Markup, html};
use oddsroom_blackjack::chart::Chart;
use oddsroom_blackjack::counting::{DeckEstimate, Indices, System, parse_threshold};
use oddsroom_blackjack::sim::{Conditions, Funds, Limits, Sim};
use oddsroom_blackjack::strategy::{Method, Named, Plan};
use oddsroom_blackjack::table::{MAX_SEATS, check_seat_count};
use oddsroom_input::{InputError, parse_count};

use crate::blackjack::rules;
use crate::draw::{choice, field};
use crate::form::Form;

const MIN_BET: u32 = 10;
const SPREAD: f64 = 12.0;
const BANKROLL: u64 = 10_000;
const ROUNDS: [(&str, &str); 4] =
    [("10M", "10 million"), ("100M", "100 million"), ("1e9", "a billion"), ("1e10", "10 billion")];
const USUAL_ROUNDS: &str = ROUNDS[1].0;

/// The strategy that is `basic` with indices derived for the rules and the count.
const DERIVED: &str = "derived";

pub(super) struct Asked {
    pub sim: Sim,
    /// Whether the seat's indices are still to be derived.
    pub derives: bool,
    pub limits: Limits,
    pub rounds: u64,
    pub seed: u64,
}

pub(super) fn read(form: &Form) -> Result<Asked, InputError> {
    let mut conditions = Conditions::default();
    conditions.rules = rules::read(form, conditions.rules)?;
    conditions.penetration = form.parse("penetration")?.unwrap_or_default();
    let seats = form.parse("seats")?.unwrap_or(1);
    check_seat_count(seats)?;
    conditions.before = vec![Plan::default(); seats - 1];

    let derives = form.text("strategy") == Some(DERIVED);
    let plan = &mut conditions.plan;
    plan.strategy = match form.files("chart").next() {
        Some(file) => Method::Chart { name: "your chart".into(), chart: file.read(Chart::read)? },
        None if derives => Method::default(),
        None => Method::Named(form.parse("strategy")?.unwrap_or_default()),
    };
    plan.counting.system = form.parse("tags")?.or(form.parse("count")?).unwrap_or_default();
    plan.counting.deck_estimate = form.parse("deck-estimate")?.unwrap_or_default();
    plan.ramp = form.parse("ramp")?;
    let read_indices = |bytes: &[u8]| Indices::read(bytes, conditions.rules, plan.counting.system);
    plan.indices = form.files("indices").next().map(|file| file.read(read_indices)).transpose()?;
    let derives = derives && plan.indices.is_none();

    let count = |name| form.text(name).map(parse_count).transpose();
    conditions.sit_out_below = form.text("sit-out-below").map(parse_threshold).transpose()?;
    conditions.funds = Some(Funds::Bankroll(count("bankroll")?.unwrap_or(BANKROLL) as f64));
    conditions.hours = form.parse("hours")?.unwrap_or(conditions.hours);
    conditions.rounds_per_hour =
        form.parse("rounds-per-hour")?.unwrap_or(conditions.rounds_per_hour);
    let (min_bet, spread) =
        (form.parse("min-bet")?.unwrap_or(MIN_BET), form.parse("spread")?.unwrap_or(SPREAD));
    Ok(Asked {
        sim: Sim::new(conditions)?,
        derives,
        limits: Limits::new(min_bet, spread, None, form.parse("chip")?)?,
        rounds: parse_count(form.text("rounds").unwrap_or(USUAL_ROUNDS))?,
        seed: form.seed()?,
    })
}

pub(super) fn draw() -> Markup {
    let usual = Conditions::default();
    let filled = |name: &str, value: &dyn ToString| html! { input name=(name) value=(value.to_string()) inputmode="decimal"; };
    let blank = |name: &str, hint: &str| html! { input name=(name) placeholder=(hint); };
    let file = |name: &str| html! { input name=(name) type="file"; };
    let strategies = Named::all().map(|named| (named.name(), named.name()));
    let strategies = strategies.chain([(DERIVED, "basic, with indices for this count")]);
    let systems = System::published().map(|system| (system, system));
    let estimates = DeckEstimate::ALL.into_iter().zip(["the card", "half a deck", "a deck"]);
    let seats = (1..=MAX_SEATS).map(|seats| (seats, seats));
    html! {
        form.panel.counting-form method="post" action="/blackjack/counting" enctype="multipart/form-data" {
            fieldset {
                legend { "The game" }
                .fields {
                    (rules::fields(usual.rules))
                    (field("Share dealt", filled("penetration", &usual.penetration)))
                    (field("Seats, yours last", choice("seats", seats, 1)))
                }
            }
            fieldset {
                legend { "Your play" }
                .fields {
                    (field("Counting system", choice("count", systems, System::default())))
                    (field("Strategy", choice("strategy", strategies, Named::default())))
                    (field("Lowest bet", filled("min-bet", &MIN_BET)))
                    (field("Spread", filled("spread", &SPREAD)))
                    (field("Bankroll", filled("bankroll", &BANKROLL)))
                    (field("Rounds to deal", choice("rounds", ROUNDS, USUAL_ROUNDS)))
                }
            }
            details {
                summary { "More choices" }
                .fields {
                    (field("Judge the decks to", choice("deck-estimate", estimates, DeckEstimate::default())))
                    (field("Sit out below a count of", blank("sit-out-below", "never")))
                    (field("Smallest chip", blank("chip", "5")))
                    (field("Hours in a trip", filled("hours", &usual.hours)))
                    (field("Rounds an hour", filled("rounds-per-hour", &usual.rounds_per_hour)))
                    (field("Seed", blank("seed", "any")))
                    (field("A ramp to compare", blank("ramp", "1:2 2:4 3:8 4:12")))
                    (field("Your own tags, A to 10", blank("tags", "-1 1 1 1 1 1 0 0 0 -1")))
                    (field("Your own chart", file("chart")))
                    (field("Your own indices", file("indices")))
                }
            }
            button.primary { "Simulate" }
        }
    }
}
