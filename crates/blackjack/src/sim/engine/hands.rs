//! Every hand that the rules or a playbook can tell apart, and what each card makes of it.

use std::collections::HashMap;

use super::shoes::{KINDS, Kind, value_of};
use crate::chart::{Chart, Row};
use crate::rules::Held;
use crate::{Rules, Value};

/// A hand's number, times 16, so that a card or a column can be added to it.
pub(super) type HandId = u16;

/// One hand of the many that share an id.
pub(super) struct Example {
    pub cards: Vec<Value>,
    /// The hands on its spot.
    pub hands: u8,
    /// Whether it was doubled, and has had its card.
    pub is_doubled: bool,
    /// The ids from which it draws if it hits, and if it doubles. Hands that draw alike share them.
    pub hitting: HandId,
    pub doubling: HandId,
}

pub(super) struct Hands {
    /// By the hands on the spot less one, and then by each card.
    dealt: [[[HandId; 16]; 16]; 4],
    /// At an id plus a card, the hand that it makes. Any `u16` is in bounds.
    after: Box<[HandId; 1 << 16]>,
    pub examples: Vec<Example>,
}

impl Hands {
    /// Hands of more than three cards are told apart by their size only if it matters.
    pub fn new(rules: Rules, size_matters: bool) -> Self {
        let most_cards = if size_matters { 7 } else { 3 };
        let mut found = Found { rules, most_cards, ids: HashMap::new(), examples: Vec::new() };
        let kinds = || (0..KINDS).map(|kind| (kind, value_of(kind as Kind)));
        let mut dealt = [[[0; 16]; 16]; 4];
        for (hands, by_first) in (1..).zip(&mut dealt) {
            for ((i, first), (j, second)) in kinds().flat_map(|a| kinds().map(move |b| (a, b))) {
                by_first[i][j] = found.id(vec![first, second], hands, false);
            }
        }
        let mut after = vec![0; 1 << 16];
        // Each hand has two rows: its draws after a hit, and after a double.
        let mut number = 0;
        while let Some(Example { cards, hands, is_doubled, .. }) = found.examples.get(number) {
            let (cards, hands) = (cards.clone(), *hands);
            if !is_doubled && !Held::new(cards.iter().copied(), hands, None).points.is_bust() {
                for ((kind, card), doubles) in kinds().flat_map(|it| [(it, false), (it, true)]) {
                    let next = found.id([&cards[..], &[card]].concat(), hands, doubles);
                    after[16 * (number + DOUBLING * usize::from(doubles)) + kind] = next;
                }
            }
            number += 1;
        }
        let mut firsts = HashMap::new();
        for id in found.examples.iter_mut().flat_map(|hand| [&mut hand.hitting, &mut hand.doubling])
        {
            *id = *firsts.entry(after[usize::from(*id)..][..KINDS].to_vec()).or_insert(*id);
        }
        let after = after.try_into().unwrap_or_else(|_| unreachable!("it was given that length"));
        Self { dealt, after, examples: found.examples }
    }

    #[inline(always)]
    pub fn dealt(&self, first: Kind, second: Kind, hands: usize) -> HandId {
        self.dealt[hands - 1][usize::from(first % 16)][usize::from(second % 16)]
    }

    pub fn is_doubling(&self, hand: HandId) -> bool {
        usize::from(hand) >= 16 * DOUBLING
    }

    #[inline(always)]
    pub fn after(&self, hand: HandId, card: Kind) -> HandId {
        self.after[usize::from(hand | u16::from(card))]
    }
}

/// More than there are hands. A hand that doubles draws from the row so far after its own.
const DOUBLING: usize = 1024;

struct Found {
    rules: Rules,
    most_cards: u8,
    ids: HashMap<Key, HandId>,
    examples: Vec<Example>,
}

/// The row, the open plays, the size, and whether it is bust, split, a split ace or doubled.
type Key = (Row, crate::Plays, u8, [bool; 4]);

impl Found {
    fn id(&mut self, cards: Vec<Value>, hands: u8, is_doubled: bool) -> HandId {
        let held = Held::new(cards.iter().copied(), hands, None);
        let open = self.rules.open_to(held);
        let key = match (held.points.is_bust(), is_doubled) {
            (true, _) => (Row::pair(Value::ACE), open, 0, [true, false, false, is_doubled]),
            (_, true) => {
                let size = u8::from(self.rules.is_charlie(held.cards));
                (Row::total(held.points), Default::default(), size, [false, false, false, true])
            }
            _ => {
                let flags = [false, hands > 1, held.is_split_ace, false];
                (Chart::row_for(&cards, open), open, held.cards.min(self.most_cards), flags)
            }
        };
        *self.ids.entry(key).or_insert_with(|| {
            let number = self.examples.len();
            assert!(number < DOUBLING, "there are some 500 hands at most");
            let [hitting, doubling] = [number, number + DOUBLING].map(|row| 16 * row as HandId);
            self.examples.push(Example { cards, hands, is_doubled, hitting, doubling });
            hitting
        })
    }
}
