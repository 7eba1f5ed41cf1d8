use oddsroom_core::Estimate;
use serde::Serialize;

use super::limits::Limits;
use super::report::Described;
use super::risk::Risk;
use super::worth::{AtCount, Worth};
use crate::counting::Ramp;

/// The best ramp and what it is worth. Wins and bets are in credits.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BestRamp {
    /// What was simulated.
    #[serde(flatten)]
    pub game: Described,
    /// The bets that were allowed.
    #[serde(flatten)]
    pub limits: Limits,
    /// Where the bet on each spot changes. Below the first step it is the lowest bet.
    pub steps: Vec<RampStep>,
    /// The same in units of the lowest bet, as `--ramp` takes it.
    pub ramp: Ramp,
    /// The rounds that were dealt.
    pub rounds: u64,
    /// What the ramp is worth.
    #[serde(flatten)]
    pub worth: Worth,
    /// The bankroll for which these bets are Kelly's, and grow it fastest, if the game wins.
    pub kelly_bankroll: Option<Estimate>,
    /// What the ramp risks, if that was asked.
    #[serde(flatten)]
    pub risk: Option<Risk>,
    /// The risk of ruin that the ramp was fitted to, if it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_risk: Option<f64>,
    /// If even the lowest bet runs more risk than that, the bankroll that it needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bankroll_needed: Option<Estimate>,
    /// The user's own ramp beside it, if the conditions have one, a unit being the lowest bet.
    pub own: Option<OwnRamp>,
    /// Each count that came up, with its bet.
    pub by_count: Vec<AtCount>,
}

/// A ramp that the user gave, and what it is worth in credits.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct OwnRamp {
    /// The ramp.
    pub ramp: Ramp,
    /// What it is worth.
    #[serde(flatten)]
    pub worth: Worth,
}

/// The bet from one count upwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RampStep {
    /// The count.
    pub count: i32,
    /// The bet, in credits.
    pub bet: u32,
}
