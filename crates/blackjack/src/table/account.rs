use oddsroom_core::Credits;
use serde::{Deserialize, Serialize};

use crate::side::SideBet;

/// What a seat brings from the tables before this one, so that a coach's ledger can go on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub(crate) rounds: u64,
    pub(crate) wagered: Credits,
    pub(crate) result: Credits,
    pub(crate) expected: f64,
    pub(crate) mistakes: u64,
    pub(crate) cost: f64,
    pub(crate) side_bets: Vec<SideAccount>,
    pub(crate) latest_mistakes: Vec<String>,
}

/// What one side bet has cost a seat, in credits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SideAccount {
    /// The side bet.
    pub bet: SideBet,
    /// Its stakes, added up.
    pub wagered: Credits,
    /// What it won, or if negative lost.
    pub result: Credits,
    /// The house's edge on it, from a full shoe.
    pub house_edge: f64,
    /// What it wins on average on these stakes.
    pub expected: f64,
}
