//! A playbook's answer to every question, asked once so that a simulation only looks it up.

use std::collections::HashMap;

use super::shoes::{KINDS, kind_of};
use super::slots::{COUNTS, count_at, scale};
use crate::chart::{Chart, Row};
use crate::counting::Counting;
use crate::strategy::Plan;
use crate::{Card, Play, Plays, Points, Rules, Value};

/// Hands that no playbook tells apart: those with the same row and the same plays open.
pub(super) type Spot = u8;

/// One seat's way of playing.
pub(super) struct Decisions {
    /// By the seat's hands less one, then by each card.
    of_two_cards: [[[Spot; 10]; 10]; 4],
    /// By whether the hand is soft, then by total.
    of_more_cards: [[Spot; 22]; 2],
    /// By the slot of a count, its band. Within a band no index is passed.
    bands: [u8; COUNTS],
    /// By band, then spot, then upcard.
    plays: Vec<Vec<[Play; 10]>>,
    insures: [bool; COUNTS],
    pub(super) counting: Counting,
    /// In halves, by kind.
    pub(super) tags: [i8; KINDS],
    /// By the cards unseen, what turns a running count in halves into the count.
    pub(super) scales: Vec<f32>,
}

impl Decisions {
    pub(super) fn new(rules: Rules, plan: &Plan, chart: Chart) -> Self {
        let playbook = plan.playbook_with(chart, rules);
        let mut spots = Spots { rules, found: HashMap::new(), examples: Vec::new() };
        let of_two_cards = [1, 2, 3, 4].map(|hands| {
            Value::ALL.map(|first| Value::ALL.map(|second| spots.of(&[first, second], hands)))
        });
        let mut of_more_cards = [[0; 22]; 2];
        let pairs =
            Value::ALL.into_iter().flat_map(|first| Value::ALL.map(|second| [first, second]));
        for cards in
            pairs.flat_map(|[first, second]| Value::ALL.map(|third| [first, second, third]))
        {
            let points: Points = cards.into_iter().collect();
            if !points.is_bust() {
                of_more_cards[usize::from(points.is_soft())][usize::from(points.total())] =
                    spots.of(&cards, 1);
            }
        }

        let mut plays = Vec::new();
        let bands = std::array::from_fn(|slot| {
            let count = count_at(slot);
            if slot == 0 || playbook.indices().iter().any(|index| index.index == count) {
                let row = |(cards, open): &(Vec<Value>, Plays)| {
                    Value::ALL.map(|upcard| playbook.play(cards, upcard, *open, count))
                };
                plays.push(spots.examples.iter().map(row).collect());
            }
            (plays.len() - 1) as u8
        });

        let counting = plan.counting;
        let mut tags = [0; KINDS];
        Card::all()
            .for_each(|card| tags[usize::from(kind_of(card))] = counting.system.halves(card) as i8);
        Self {
            of_two_cards,
            of_more_cards,
            bands,
            plays,
            insures: std::array::from_fn(|slot| playbook.insures(count_at(slot))),
            counting,
            tags,
            scales: (0..=52 * u16::from(rules.decks()))
                .map(|unseen| scale(counting.divisor(unseen)))
                .collect(),
        }
    }

    #[inline]
    pub(super) fn spot_of_two(&self, first: Value, second: Value, hands: usize) -> Spot {
        self.of_two_cards[hands - 1][first.index()][second.index()]
    }

    /// The spot of a hand that has been hit and is not bust.
    #[inline]
    pub(super) fn spot_of_more(&self, points: Points) -> Spot {
        self.of_more_cards[usize::from(points.is_soft())][usize::from(points.total())]
    }

    /// The play at the count in a slot. A hand with no choice stands.
    #[inline]
    pub(super) fn play(&self, spot: Spot, upcard: Value, slot: usize) -> Play {
        self.plays[usize::from(self.bands[slot])][usize::from(spot)][upcard.index()]
    }

    #[inline]
    pub(super) fn insures(&self, slot: usize) -> bool {
        self.insures[slot]
    }

    /// Whether any play depends on the count.
    pub(super) fn has_indices(&self) -> bool {
        self.plays.len() > 1
    }

    /// The slots at which a decision may differ from the slot below.
    pub(super) fn thresholds(&self) -> impl Iterator<Item = usize> {
        (1..COUNTS).filter(|&slot| self.bands[slot] != self.bands[slot - 1])
    }
}

struct Spots {
    rules: Rules,
    found: HashMap<(Row, Plays), Spot>,
    examples: Vec<(Vec<Value>, Plays)>,
}

impl Spots {
    fn of(&mut self, cards: &[Value], hands: u8) -> Spot {
        let open = self.rules.plays(cards, hands);
        *self.found.entry((Chart::row_for(cards, open), open)).or_insert_with(|| {
            self.examples.push((cards.to_vec(), open));
            (self.examples.len() - 1) as Spot
        })
    }
}
