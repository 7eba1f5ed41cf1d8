//! The reports' figures in words, so that every view rounds and labels them alike.

use oddsroom_core::Estimate;
use oddsroom_core::figures::{counted, grouped, percent};

use super::{BestRamp, Described, Funds, Risk, SimReport, Worth};
use crate::counting::DeckEstimate;

/// A figure as people read it, with its error and its unit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fact {
    /// What it is. A star refers to [`Risk::APPROXIMATION`].
    pub label: String,
    /// The figure.
    pub value: String,
}

fn fact(label: impl Into<String>, value: impl Into<String>) -> Fact {
    Fact { label: label.into(), value: value.into() }
}

impl SimReport {
    /// The report's figures, the weightiest first.
    pub fn facts(&self) -> Vec<Fact> {
        let mut facts = self.worth.facts("units");
        if self.unit != 1.0 {
            let hourly = format!("{:+} credits", self.worth.per_hour().times(self.unit));
            facts.insert(2, fact(format!("At {} a unit", self.unit), hourly + " an hour"));
        }
        facts.extend(self.risk.iter().flat_map(Risk::facts));
        facts
    }
}

impl BestRamp {
    /// The ramp's figures, the weightiest first.
    pub fn facts(&self) -> Vec<Fact> {
        let mut facts = self.worth.facts("credits");
        facts.extend(self.risk.iter().flat_map(Risk::facts));
        facts.extend(
            self.kelly_bankroll.map(|kelly| fact("Kelly bankroll", format!("{kelly} credits"))),
        );
        if let Some(own) = &self.own {
            facts.push(fact(
                "Your ramp's win",
                format!("{:+} credits an hour", own.worth.per_hour()),
            ));
            facts.push(fact("Your ramp's SCORE", or_none(own.worth.score(), "")));
        }
        facts
    }
}

impl Described {
    /// Such as `6D S17 DAS, 234 of 312 cards dealt, 1 seat`.
    pub fn table(&self) -> String {
        let dealt = self.penetration.in_words(self.rules.decks());
        format!("{}, {dealt}, {}", self.rules, counted(self.seats, "seat"))
    }

    /// Such as `hi-lo, counting Hi-Lo, 22 indices`.
    pub fn play(&self) -> String {
        let mut words = format!("{}, counting {}", self.strategy, self.count);
        match self.indices {
            0 => {}
            1 => words += ", 1 index",
            indices => words += &format!(", {indices} indices"),
        }
        if self.deck_estimate != DeckEstimate::Exact {
            words += &format!(", to the {} deck", self.deck_estimate);
        }
        words.extend(self.sit_out_below.map(|count| format!(", sitting out below {count}")));
        words
    }

    /// What the counts of the report are.
    pub fn count_name(&self) -> &'static str {
        if self.count.is_balanced() { "True count" } else { "Running count" }
    }
}

impl Worth {
    /// What a reader must be told if too few rounds were dealt to know that the game wins or loses.
    pub fn doubt(&self) -> Option<&'static str> {
        let is_in_doubt =
            self.std_error.is_nan() || self.win_per_round.abs() < 2.0 * self.std_error;
        is_in_doubt.then_some(
            "The win is within two standard errors of zero; deal more rounds to settle it.",
        )
    }

    fn facts(&self, money: &str) -> Vec<Fact> {
        // A deviation and a mean bet are known about as closely as the win is.
        let decimals = self.per_round().decimals().saturating_sub(2);
        let plainly = |value: f64| match value.is_finite() {
            true => format!("{value:.decimals$} {money}"),
            false => "unknown".to_owned(),
        };
        let mut facts = vec![
            fact("Win per round", format!("{:+} {money}", self.per_round())),
            fact("Win per hour", format!("{:+} {money}", self.per_hour())),
            fact("Edge on the bets", self.edge().percent()),
            fact("Average bet", plainly(self.average_bet)),
            fact("SD per round", plainly(self.sd_per_round)),
            fact("N0", or_none(self.n0(), " rounds")),
            fact("SCORE", or_none(self.score(), "")),
        ];
        if self.share_played < 0.9995 {
            facts.insert(4, fact("Rounds played", percent(self.share_played, 1)));
        }
        facts
    }
}

impl Risk {
    /// The footnote to every figure of risk.
    pub const APPROXIMATION: &str =
        "* By the normal approximation, with bets that are never resized.";

    fn facts(&self) -> [Fact; 3] {
        let trip = format!("{} hours", self.hours);
        let chance = |chance: Estimate| match chance.value {
            ..1e-6 => "below 0.0001%".to_owned(),
            1.0 => "100%".to_owned(),
            _ => chance.percent(),
        };
        match self.given {
            Funds::Bankroll(bankroll) => {
                let written =
                    if bankroll.fract() == 0.0 { grouped(bankroll) } else { bankroll.to_string() };
                [
                    fact("Bankroll", written + " credits"),
                    fact("Ruin, for life*", self.for_life().map(chance).unwrap_or_default()),
                    fact(format!("Ruin in {trip}*"), chance(self.for_trip())),
                ]
            }
            Funds::Risk(risk) => [
                fact("Risk of ruin", format!("{}%", (risk * 100.0) as f32)),
                fact("Bankroll for life*", or_none(self.for_life(), " credits")),
                fact(format!("Bankroll for {trip}*"), format!("{} credits", self.for_trip())),
            ],
        }
    }
}

fn or_none(figure: Option<Estimate>, unit: &str) -> String {
    figure.map_or("none: a losing game".to_owned(), |figure| format!("{figure}{unit}"))
}
