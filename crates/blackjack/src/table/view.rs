use oddsroom_core::Credits;
use serde::{Serialize, Serializer};

use super::seat_view::SeatView;
use crate::counting::Count;
use crate::turn::Turn;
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
    #[serde(skip_serializing_if = "std::ops::Not::not")]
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

impl Phase {
    /// Whether no cards are in play.
    pub fn is_between_rounds(self) -> bool {
        !matches!(self, Self::Insurance | Self::Playing)
    }
}

fn as_list<S: Serializer>(plays: &Plays, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(plays.iter())
}
