use oddsroom_core::Credits;

use super::limits::{BetLimits, MAX_BET, MIN_BET};
use super::view::Phase;
use crate::Play;

/// Why some text is not a move, or a move is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The text is no move at all.
    #[error(
        "{0} is not a move; use a bet, hit, stand, double, split, surrender, insure or decline"
    )]
    Unknown(String),
    /// The bet is no whole number, or is outside the usual limits at a table that has them.
    #[error("a bet is a whole number within the table's limits, usually {MIN_BET} to {MAX_BET}")]
    Limits,
    /// The move costs more than the seat has.
    #[error("that takes {cost} credits, and the bank has {bank}")]
    Bank {
        /// What the move would stake.
        cost: Credits,
        /// What the seat has.
        bank: Credits,
    },
    /// The rules do not open this play to the hand.
    #[error("you cannot {play}: {why}")]
    Barred {
        /// The play.
        play: Play,
        /// The rule in the way.
        why: &'static str,
    },
    /// The move belongs to another part of the round.
    #[error("{}", expected(*.0))]
    OutOfTurn(Phase),
    /// The bet is outside the limits that the table has set.
    #[error("a bet is a whole number from {0}")]
    TableLimits(BetLimits),
    /// The seat's bet for this round is down already.
    #[error("the seat has bet already")]
    AlreadyBet,
    /// There are more bets than places for them.
    #[error("there is room for {}", oddsroom_core::figures::counted(free, "spot"))]
    Spots {
        /// The spots that the seat may play.
        free: usize,
    },
    /// The dealer waits for an answer before peeking.
    #[error("early surrender comes first: surrender (r) or decline (n)")]
    SurrenderFirst,
    /// The text begins as a side bet, but is none.
    #[error("write a side bet as \"side 5\" for each, or with its name, as \"side 21+3 5\"")]
    SideUsage,
    /// The side bet is not on the felt.
    #[error("this table does not have that side bet")]
    NoSideBet,
    /// The side bet is over the table's limit.
    #[error("a side bet is at most {max}")]
    SideLimit {
        /// The limit.
        max: u32,
    },
}

impl Refusal {
    pub(super) fn outside(limits: BetLimits) -> Self {
        if limits.is_default() { Self::Limits } else { Self::TableLimits(limits) }
    }
}

fn expected(phase: Phase) -> &'static str {
    match phase {
        Phase::Waiting => "only computers are playing; press Enter to deal",
        Phase::Betting => "place a bet first",
        Phase::Insurance => "insurance comes first: insure (y) or decline (n)",
        Phase::Playing => "there is a hand to play: hit (h) or stand (s), for example",
        Phase::Over => "the game is over",
    }
}
