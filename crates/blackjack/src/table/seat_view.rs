use std::sync::Arc;

use oddsroom_core::Credits;
use serde::Serialize;

use crate::Hand;
use crate::counting::Count;
use crate::settlement::HandResult;
use crate::side::SideBet;

/// One seat.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SeatView {
    /// Its name.
    pub name: Arc<str>,
    /// Whether its strategy plays it.
    pub computer: bool,
    /// The strategy that plays or advises it.
    pub strategy: Arc<str>,
    /// Its credits, without those on the table.
    pub bank: Credits,
    /// Its credits on the table.
    pub staked: Credits,
    /// Its latest bet, which Enter repeats.
    pub bet: u32,
    /// One unit of its ramp.
    pub base_bet: u32,
    /// Its insurance in this round.
    pub insurance: Credits,
    /// What that won, once it is settled.
    #[serde(skip)]
    pub insurance_net: Option<Credits>,
    /// Its hands, in the order of play.
    pub hands: Vec<HandView>,
    /// What it won in the round, insurance and side bets included, once that is settled.
    pub net: Option<Credits>,
    /// The count by its own system.
    pub count: Count,
    /// Whether it can no longer make the lowest bet.
    pub out: bool,
    /// Its latest bets on a second and a third spot.
    #[serde(skip_serializing_if = "is_default")]
    pub other_bets: Vec<u32>,
    /// What it puts beside each bet on each of the table's side bets, in their order.
    #[serde(skip_serializing_if = "is_default")]
    pub side_stakes: Vec<u32>,
    /// Its side bets in this round.
    #[serde(skip_serializing_if = "is_default")]
    pub side_bets: Vec<SideBetView>,
}

/// A side bet on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SideBetView {
    /// Which it is.
    pub bet: SideBet,
    /// The seat's spot that it is beside, from 0.
    pub spot: usize,
    /// The credits on it.
    pub stake: Credits,
    /// The event that it was paid for, if it was.
    pub event: Option<&'static str>,
    /// What it won, once it is settled.
    pub net: Option<Credits>,
}

/// One of a seat's hands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HandView {
    /// The cards.
    pub cards: Hand,
    /// Their total.
    pub total: u8,
    /// Whether an ace counts eleven.
    pub soft: bool,
    /// Whether it is 21 as dealt.
    pub natural: bool,
    /// Whether it is over 21.
    pub bust: bool,
    /// Whether it was doubled.
    pub doubled: bool,
    /// Whether it was surrendered.
    pub surrendered: bool,
    /// The credits bet on it.
    pub stake: Credits,
    /// How it ended, once it is settled.
    pub result: Option<HandResult>,
    /// What it won, once it is settled.
    pub net: Option<Credits>,
    /// The seat's spot that it is on, from 0.
    #[serde(skip_serializing_if = "is_default")]
    pub spot: usize,
}

impl SeatView {
    /// Its latest bets, one for each spot, which Enter repeats.
    pub fn bets(&self) -> impl Iterator<Item = u32> {
        std::iter::once(self.bet).chain(self.other_bets.iter().copied())
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
