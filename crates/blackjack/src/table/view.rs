use std::sync::Arc;

use oddsroom_core::Credits;
use serde::{Serialize, Serializer};

use crate::counting::Count;
use crate::settlement::HandResult;
use crate::side::SideBet;
use crate::{Card, Hand, Plays, Points, Value};

/// The table as everyone sees it. A round's cards and results stay until the next deal.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// How many rounds have been dealt.
    pub round: u64,
    /// What the table is waiting for.
    pub phase: Phase,
    /// The seat to move, from 0.
    pub seat: Option<usize>,
    /// Which of its hands the choice is for, from 0. Insurance names one only among several.
    pub hand: Option<usize>,
    /// The plays open to that hand, or that will be if it turns down early surrender.
    #[serde(serialize_with = "as_list")]
    pub plays: Plays,
    /// The lowest bet.
    pub min_bet: u32,
    /// The highest bet: the table's limit, or less if the seat that is betting has less.
    pub max_bet: u32,
    /// The dealer's cards.
    pub dealer: DealerView,
    /// The seats, in dealing order.
    pub seats: Vec<SeatView>,
    /// The shoe.
    pub shoe: ShoeView,
    /// What the house has won from all the seats.
    pub house: Credits,
    /// Whether the hole card is shown for practice.
    pub revealing: bool,
    /// Whether the offer that awaits an answer is of early surrender, and not of insurance.
    #[serde(skip_serializing_if = "is_default")]
    pub early_surrender: bool,
    /// How many spots the seat that is betting may play.
    #[serde(skip)]
    pub free_spots: usize,
}

/// What a table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The word to deal, from whoever is watching a table of computers.
    Waiting,
    /// A seat's bet.
    Betting,
    /// A seat's answer to an offer before play: insurance, or [`View::early_surrender`].
    Insurance,
    /// A play for a hand.
    Playing,
    /// Nothing: no person, or no seat at all, can bet.
    Over,
}

/// The dealer's side of the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DealerView {
    /// The cards that are face up, the upcard first.
    pub cards: Hand,
    /// Their total.
    pub total: u8,
    /// Whether an ace among them counts eleven.
    pub soft: bool,
    /// Whether they are a natural.
    pub natural: bool,
    /// Whether a hole card lies face down.
    pub face_down: bool,
    /// That card, only while it is shown for practice. It is in no count until it is turned.
    pub revealed: Option<Card>,
}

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

/// What anyone who has watched since the shuffle knows of the shoe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ShoeView {
    /// The cards in a full shoe.
    pub size: u16,
    /// The cards still to be dealt.
    pub left: u16,
    /// The cards in front of the cut card: once so many are dealt, the round is the last.
    pub cut: u16,
    /// The unseen cards, a hole card among them, by value: aces, 2 to 9, then tens.
    pub unseen: [u16; 10],
}

/// A hand that awaits a play, in the terms that charts and odds take.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The hand's cards.
    pub cards: Vec<Value>,
    /// The dealer's upcard.
    pub upcard: Value,
    /// The plays that the rules and the bank allow.
    pub open: Plays,
    /// How many hands its spot holds.
    pub hands: u8,
    /// Whether the dealer is yet to peek, the choice being early surrender.
    pub before_peek: bool,
}

/// The little of a [`View`] that one seat plays by, for a caller that looks millions of times.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeatSummary {
    /// What the table is waiting for.
    pub phase: Phase,
    /// Whether that is an answer to early surrender.
    pub early_surrender: bool,
    /// The seat's hand that is being played, or else its last.
    pub points: Points,
    /// How many cards that hand has.
    pub cards: usize,
    /// The dealer's upcard, once there is one.
    pub upcard: Option<Value>,
    /// The plays open to the seat, if it is to play.
    pub plays: Plays,
    /// How many hands it holds.
    pub hands: usize,
    /// What it won in the round, once that is settled.
    pub net: Option<Credits>,
    /// The count by its own system.
    pub count: Count,
}

impl View {
    /// The hand that is being played or is offered early surrender, if one is.
    pub fn turn(&self) -> Option<Turn> {
        let hands = &self.seats.get(self.seat?)?.hands;
        let hand = hands.get(self.hand.filter(|_| self.plays != Plays::default())?)?;
        Some(Turn {
            cards: hand.cards.values(),
            upcard: self.dealer.cards.iter().next()?.value(),
            open: self.plays,
            hands: hands.iter().filter(|other| other.spot == hand.spot).count() as u8,
            before_peek: self.early_surrender,
        })
    }
}

impl SeatView {
    /// Its latest bets, one for each spot, which Enter repeats.
    pub fn bets(&self) -> impl Iterator<Item = u32> {
        std::iter::once(self.bet).chain(self.other_bets.iter().copied())
    }
}

impl Phase {
    /// Whether no cards are in play.
    pub fn is_between_rounds(self) -> bool {
        !matches!(self, Self::Insurance | Self::Playing)
    }
}

fn as_list<S: Serializer>(plays: &Plays, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(plays.iter())
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
