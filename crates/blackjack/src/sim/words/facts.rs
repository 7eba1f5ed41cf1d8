//! The headline figures, each with its error and its unit.

use oddsroom_core::Estimate;
use oddsroom_core::document::Fact;
use oddsroom_core::figures::{grouped, percent};

use crate::sim::best_ramp::BestRamp;
use crate::sim::conditions::Funds;
use crate::sim::report::{Described, SimReport};
use crate::sim::risk::Risk;
use crate::sim::worth::Worth;

impl SimReport {
    /// The report's figures, the weightiest first.
    pub(crate) fn figures(&self) -> Vec<Fact> {
        let mut facts = self.worth.facts("units", &self.game);
        if self.unit != 1.0 {
            let hourly = format!("{:+} credits", self.worth.per_hour().times(self.unit));
            facts.insert(2, Fact::new(format!("At {} a unit", self.unit), hourly + " an hour"));
        }
        facts.extend(self.risk.iter().flat_map(Risk::facts));
        facts
    }
}

impl BestRamp {
    /// The ramp's figures, the weightiest first.
    pub(crate) fn figures(&self) -> Vec<Fact> {
        let mut facts = self.worth.facts("credits", &self.game);
        facts.extend(self.risk.iter().flat_map(Risk::facts));
        facts.extend(
            self.kelly_bankroll
                .map(|kelly| Fact::new("Kelly bankroll", format!("{kelly} credits"))),
        );
        if let Some(own) = &self.own {
            facts.push(Fact::new(
                "Your ramp's win",
                format!("{:+} credits an hour", own.worth.per_hour()),
            ));
            facts.push(Fact::new("Your ramp's SCORE", or_none(own.worth.score(), "")));
        }
        facts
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

    fn facts(&self, money: &str, game: &Described) -> Vec<Fact> {
        // A deviation and a mean bet are known about as closely as the win is.
        let decimals = self.per_round().decimals().saturating_sub(2);
        let plainly = |value: f64| match value.is_finite() {
            true => format!("{value:.decimals$} {money}"),
            false => "unknown".to_owned(),
        };
        let mut facts = vec![
            Fact::new("Win per round", format!("{:+} {money}", self.per_round())),
            Fact::new("Win per hour", format!("{:+} {money}", self.per_hour())),
            Fact::new("Edge on the bets", self.edge().percent()),
            Fact::new("Average bet", plainly(self.average_bet)),
            Fact::new("SD per round", plainly(self.sd_per_round)),
            Fact::new("N0", or_none(self.n0(), " rounds")),
            Fact::new("SCORE", or_none(self.score(), "")),
        ];
        if self.share_played < 0.9995 {
            facts.insert(4, Fact::new("Rounds played", percent(self.share_played, 1)));
        }
        facts.extend(
            game.rounds_per_shoe.map(|it| Fact::new("Rounds per shoe", format!("{it:.1}"))),
        );
        facts.extend(game.share_moving.map(|it| Fact::new("Time between tables", percent(it, 1))));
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
            Funds::Bankroll(bankroll) => [
                Fact::new("Bankroll", credits(bankroll)),
                Fact::new("Ruin, for life*", self.for_life().map(chance).unwrap_or_default()),
                Fact::new(format!("Ruin in {trip}*"), chance(self.for_trip())),
            ],
            Funds::Risk(risk) => [
                Fact::new("Risk of ruin", as_given(risk)),
                Fact::new("Bankroll for life*", or_none(self.for_life(), " credits")),
                Fact::new(format!("Bankroll for {trip}*"), format!("{} credits", self.for_trip())),
            ],
        }
    }
}

pub(super) fn or_none(figure: Option<Estimate>, unit: &str) -> String {
    figure.map_or("none: a losing game".to_owned(), |figure| format!("{figure}{unit}"))
}

pub(super) fn credits(sum: f64) -> String {
    format!("{} credits", if sum.fract() == 0.0 { grouped(sum) } else { sum.to_string() })
}

/// A chance that the user gave, with all its digits and no more.
pub(super) fn as_given(chance: f64) -> String {
    format!("{}%", (chance * 100.0) as f32)
}
