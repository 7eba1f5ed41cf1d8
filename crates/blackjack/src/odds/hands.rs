//! Every hand that is not bust, whatever the order of its cards, linked by the next card.

use std::ops::Range;
use std::sync::LazyLock;

use crate::chart::Row;
use crate::{Points, Value};

/// A hand's place in [`HANDS`].
pub(super) type Id = usize;

/// The hand with no cards.
pub(super) const EMPTY: Id = 0;

/// The 3,083 hands of up to 21 pips, by rising pips: a draw always leads further down the list.
pub(super) static HANDS: LazyLock<Vec<Hand>> = LazyLock::new(list);

#[derive(Clone, Copy)]
pub(super) struct Hand {
    /// By [`Value::index`].
    pub counts: [u8; 10],
    pub size: u8,
    pub points: Points,
    /// The row of the hand's total.
    pub row: Row,
    /// That row for its number of cards, if there is one.
    pub row_by_cards: Row,
    /// The lowest card, and the hand without it.
    pub lowest: (Value, u16),
    /// How many values, from the ace up, can be drawn without busting.
    room: u8,
    next: [u16; 10],
}

impl Hand {
    /// Each card that does not bust the hand, with the hand that it makes.
    pub fn draws(&self) -> impl Iterator<Item = (Value, Id)> {
        let next = &self.next[..usize::from(self.room)];
        Value::ALL.iter().zip(next).map(|(&card, &next)| (card, next.into()))
    }

    /// The hand with one more card, unless that busts it.
    pub fn with(&self, card: Value) -> Option<Id> {
        (card.pips() <= self.room).then(|| self.next[card.index()].into())
    }
}

/// The hands that a card does not bust, which are the first of [`HANDS`].
pub(super) fn with_room_for(card: Value) -> &'static [Hand] {
    static COUNTS: LazyLock<[usize; 10]> = LazyLock::new(|| {
        Value::ALL.map(|card| HANDS.partition_point(|hand| hand.with(card).is_some()))
    });
    &HANDS[..COUNTS[card.index()]]
}

/// The hand that some cards make, unless they bust.
pub(super) fn find(cards: impl IntoIterator<Item = Value>) -> Option<Id> {
    let hands = &HANDS[..];
    cards.into_iter().try_fold(EMPTY, |id, card| hands[id].with(card))
}

/// Makes each hand once, by adding its lowest card last; other orders are linked to that one.
fn list() -> Vec<Hand> {
    let points = Points::default();
    let (row, lowest) = (Row::total(points), (Value::TEN, 0));
    let empty = Hand {
        counts: [0; 10],
        size: 0,
        points,
        row,
        row_by_cards: row,
        lowest,
        room: 10,
        next: [0; 10],
    };
    let mut hands = vec![empty];
    let mut by_pips: Vec<Range<Id>> = Vec::from([Range { start: EMPTY, end: 1 }]);
    for pips in 1..=21 {
        let start = hands.len();
        for (card, parents) in Value::ALL.into_iter().zip(by_pips.iter().rev()) {
            for id in parents.clone() {
                let (lowest, rest) = hands[id].lowest;
                hands[id].next[card.index()] = if card <= lowest {
                    let Hand { mut counts, size, points, .. } = hands[id];
                    counts[card.index()] += 1;
                    let (points, lowest) = (points.with(card), (card, id as u16));
                    let (size, row, room) = (size + 1, Row::total(points), 10.min(21 - pips));
                    let row_by_cards = row.with_cards(size.into()).unwrap_or(row);
                    hands.push(Hand {
                        counts,
                        size,
                        points,
                        row,
                        row_by_cards,
                        lowest,
                        room,
                        next: [0; 10],
                    });
                    hands.len() as u16 - 1
                } else {
                    let swapped = hands[usize::from(rest)].next[card.index()];
                    hands[usize::from(swapped)].next[lowest.index()]
                };
            }
        }
        by_pips.push(start..hands.len());
    }
    hands
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_draw_leads_down_the_list_to_the_hand_with_that_card() {
        assert_eq!(HANDS.len(), 3083);
        for (id, hand) in HANDS.iter().enumerate() {
            for (card, next) in hand.draws() {
                let mut counts = hand.counts;
                counts[card.index()] += 1;
                assert!(next > id && HANDS[next].counts == counts);
            }
        }
    }
}
