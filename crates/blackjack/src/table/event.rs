use oddsroom_core::Credits;
use serde::Serialize;

use crate::settlement::HandResult;
use crate::side::SideBet;
use crate::{Card, Play};

/// Something that everyone at the table saw. Seats and hands are numbered from 0.
///
/// Each card that is shown is the `card` of exactly one event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The cards were shuffled, and counts start again.
    Shuffled {
        /// The face-up cards that stayed on the table, if the shoe ran dry in a round.
        kept_out: Vec<Card>,
    },
    /// A seat placed a bet, on its only spot or the next of several.
    Bet {
        /// The seat.
        seat: usize,
        /// The bet.
        amount: Credits,
    },
    /// A seat's hand was dealt a card.
    Dealt {
        /// The seat.
        seat: usize,
        /// The hand.
        hand: usize,
        /// The card.
        card: Card,
    },
    /// The dealer took the upcard.
    Upcard {
        /// The card.
        card: Card,
    },
    /// The dealer took the hole card, face down.
    HoleDealt,
    /// A seat took insurance.
    Insured {
        /// The seat.
        seat: usize,
        /// Half of its bet.
        amount: Credits,
    },
    /// A seat took no insurance.
    Declined {
        /// The seat.
        seat: usize,
    },
    /// The dealer looked at the hole card.
    Peeked {
        /// Whether it made a natural, which ends the round.
        natural: bool,
    },
    /// A seat chose a play. A split's new hand goes right after this one.
    Played {
        /// The seat.
        seat: usize,
        /// The hand.
        hand: usize,
        /// The play.
        play: Play,
    },
    /// The dealer turned the hole card over.
    HoleShown {
        /// The card.
        card: Card,
    },
    /// The dealer took another card.
    DealerDrew {
        /// The card.
        card: Card,
    },
    /// A seat's insurance was paid or taken.
    InsuranceSettled {
        /// The seat.
        seat: usize,
        /// What it won, or if negative lost.
        net: Credits,
    },
    /// A hand was paid or taken.
    Settled {
        /// The seat.
        seat: usize,
        /// The hand.
        hand: usize,
        /// How it ended.
        result: HandResult,
        /// What it won, or if negative lost.
        net: Credits,
    },
    /// Every bet of a round is settled.
    RoundEnded {
        /// The round's number, from 1.
        round: u64,
    },
    /// A seat can no longer make the lowest bet.
    Out {
        /// The seat.
        seat: usize,
    },
    /// The hole card is, or is no longer, shown for practice.
    Practice {
        /// Whether the view shows it.
        revealing: bool,
    },
    /// A seat sits the round out.
    SatOut {
        /// The seat.
        seat: usize,
    },
    /// A seat turned down early surrender.
    PlayedOn {
        /// The seat.
        seat: usize,
        /// The hand.
        hand: usize,
    },
    /// A seat set what it puts on a side bet beside each of its bets.
    SideStaked {
        /// The seat.
        seat: usize,
        /// The side bet, or none for each that the table has.
        bet: Option<SideBet>,
        /// The stake, which may be nothing.
        amount: Credits,
    },
    /// A side bet was paid or taken.
    SideSettled {
        /// The seat.
        seat: usize,
        /// The side bet.
        bet: SideBet,
        /// What was on it.
        stake: Credits,
        /// The event of its pay table, unless it lost.
        paid_for: Option<&'static str>,
        /// What it won, or if negative lost.
        net: Credits,
    },
}

impl Event {
    /// The card that the event showed, if it showed one.
    pub fn card(&self) -> Option<Card> {
        match *self {
            Self::Dealt { card, .. }
            | Self::Upcard { card }
            | Self::HoleShown { card }
            | Self::DealerDrew { card } => Some(card),
            _ => None,
        }
    }
}
