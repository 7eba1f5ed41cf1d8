use std::cmp::Ordering;

use oddsroom_core::Credits;
use serde::Serialize;

use super::spin::Spin;

/// The machine as the player sees it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The credits left.
    pub credits: Credits,
    /// The bet.
    pub bet: u64,
    /// What the last paid spin paid, with its free spins.
    pub paid: Credits,
    /// What a spin takes at this bet.
    pub stake: Credits,
    /// The lowest bet.
    pub min_bet: u64,
    /// The machine's top bet.
    pub max_bet: u64,
    /// The highest bet that the machine takes and the credits cover.
    pub covered_bet: u64,
    /// The paid spins so far.
    pub spins: u64,
    /// What each reel shows, from the top.
    pub window: Vec<Vec<String>>,
}

/// Something that happened at the machine.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The bet was too high, and stays lowered.
    BetLowered {
        /// The bet that was asked for.
        asked: u64,
        /// The bet now.
        bet: u64,
        /// What it had to fit.
        limit: BetLimit,
    },
    /// The stake was taken.
    Staked {
        /// The bet.
        bet: u64,
        /// The bet times the machine's cost.
        stake: Credits,
    },
    /// The reels stopped on the spin that was paid for.
    Spun(Spin),
    /// The reels stopped on a free spin.
    FreeSpin {
        /// Its number in the round, from 1.
        number: u64,
        /// How many are still to come, with any that it awarded.
        left: u64,
        /// The spin.
        #[serde(flatten)]
        spin: Spin,
    },
    /// The round's pay was added.
    Settled {
        /// What the round took.
        stake: Credits,
        /// What it paid, with its free spins.
        paid: Credits,
        /// How the two compare.
        verdict: RoundResult,
        /// The credits afterwards.
        credits: Credits,
    },
    /// The credits cannot cover a spin, which ends the game.
    OutOfCredits {
        /// What is left.
        credits: Credits,
    },
}

/// What a bet was lowered to fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BetLimit {
    /// The machine's top bet.
    TopBet,
    /// The credits left.
    Credits,
}

/// What a round came to. Only a pay above the stake is a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RoundResult {
    /// It paid nothing.
    Lost,
    /// It paid less than the stake.
    PartBack,
    /// It paid the stake.
    StakeBack,
    /// It paid more than the stake.
    Won,
}

impl Event {
    /// What a player is told of a lowered bet, or of how a round ended.
    pub fn words(&self) -> Option<String> {
        Some(match *self {
            Self::BetLowered { bet, limit: BetLimit::TopBet, .. } => {
                format!("The top bet is {bet}, so your bet is lowered to {bet}.")
            }
            Self::BetLowered { bet, limit: BetLimit::Credits, .. } => {
                format!("Your bet is lowered to {bet}, all that your credits cover.")
            }
            Self::Settled { stake, paid, verdict, .. } => match verdict {
                RoundResult::Lost => "No pay.".to_owned(),
                RoundResult::PartBack => format!("You get {paid} of your stake of {stake} back."),
                RoundResult::StakeBack => format!("You get your stake back: {paid}."),
                RoundResult::Won => format!("You win {paid}!"),
            },
            _ => return None,
        })
    }
}

impl RoundResult {
    pub(super) fn of(stake: Credits, paid: Credits) -> Self {
        match paid.cmp(&stake) {
            Ordering::Less if paid == Credits::ZERO => Self::Lost,
            Ordering::Less => Self::PartBack,
            Ordering::Equal => Self::StakeBack,
            Ordering::Greater => Self::Won,
        }
    }
}
