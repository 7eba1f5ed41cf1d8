use std::sync::OnceLock;

use super::chances::{BUST, DealerChances, end};
use crate::odds::hands::{self, EMPTY, HANDS, Id};
use crate::odds::unseen::Unseen;
use crate::{Rules, Value};

/// Cards of up to so many pips are low. Parting them here needs the fewest picks.
const LOW: u8 = 3;

/// The dealer's chances under one upcard, as a formula in the cards left.
///
/// Every order of the same draws is equally likely, so each set of draws that ends without
/// busting is one [`Term`]: its number of orders, times the ways to pick its low cards, times
/// the ways to pick its high cards, over the ways to pick so many cards at all.
pub(in crate::odds) struct Formula {
    /// Number 0 is the pick of no cards, and each of these adds a card to an earlier one.
    pub(super) picks: Vec<Pick>,
    /// The sets of one draw, of two, and so on.
    pub(super) by_size: Vec<Terms>,
}

/// A set of cards: an earlier set, and a card of which that already holds `taken`.
pub(super) struct Pick {
    pub earlier: u16,
    pub card: Value,
    pub taken: f64,
}

/// The sets of draws that have one size.
#[derive(Default)]
pub(super) struct Terms {
    pub by_end: [Vec<Term>; BUST],
    /// By [`Value::index`], the most cards of that value in any of them.
    pub most: [u8; 10],
}

pub(super) struct Term {
    pub orders: f64,
    pub low: u16,
    pub high: u16,
    /// By [`Value::index`].
    pub counts: [u8; 10],
}

impl Formula {
    pub(in crate::odds) fn showing(upcard: Value, rules: Rules) -> &'static Self {
        static ALL: [[OnceLock<Formula>; 10]; 2] = [const { [const { OnceLock::new() }; 10] }; 2];
        let formula = &ALL[usize::from(rules.hits_soft_17())][upcard.index()];
        formula.get_or_init(|| Self::new(upcard, rules))
    }

    /// The chances for one shoe, before any peek.
    pub(in crate::odds) fn chances(&self, left: Unseen) -> DealerChances {
        let mut ways = Vec::with_capacity(1 + self.picks.len());
        ways.push(1.0);
        for Pick { earlier, card, taken } in &self.picks {
            ways.push(ways[usize::from(*earlier)] * (f64::from(left.count(*card)) - taken));
        }
        let (mut chances, mut share) = ([0.0; BUST + 1], 1.0);
        for (before, terms) in self.by_size.iter().enumerate() {
            share /= (f64::from(left.size()) - before as f64).max(1.0);
            let ways =
                |it: &Term| it.orders * ways[usize::from(it.low)] * ways[usize::from(it.high)];
            for (chance, terms) in chances.iter_mut().zip(&terms.by_end) {
                *chance += share * terms.iter().map(ways).sum::<f64>();
            }
        }
        chances[BUST] = (1.0 - chances.iter().sum::<f64>()).max(0.0);
        DealerChances(chances)
    }

    fn new(upcard: Value, rules: Rules) -> Self {
        let mut formula = Self { picks: Vec::new(), by_size: Vec::new() };
        let mut picked = vec![0; HANDS.len()];
        let mut orders = vec![0u32; HANDS.len()];
        orders[EMPTY] = 1;
        for (id, drawn) in hands::with_room_for(upcard).iter().enumerate() {
            match orders[id] {
                0 => {}
                so_far if rules.dealer_hits(drawn.points.with(upcard)) => {
                    drawn.draws().for_each(|(_, next)| orders[next] += so_far);
                }
                so_far => formula.add_term(id, upcard, so_far, &mut picked),
            }
        }
        formula
    }

    fn add_term(&mut self, id: Id, upcard: Value, orders: u32, picked: &mut [u16]) {
        let drawn = &HANDS[id];
        let (mut low, mut high) = (EMPTY, id);
        while high != EMPTY && HANDS[high].lowest.0.pips() <= LOW {
            let (card, rest) = HANDS[high].lowest;
            (low, high) = (HANDS[low].with(card).unwrap_or(EMPTY), rest.into());
        }
        let (low, high) = (self.pick(low, picked), self.pick(high, picked));
        let size = usize::from(drawn.size);
        self.by_size.resize_with(size.max(self.by_size.len()), Terms::default);
        let terms = &mut self.by_size[size - 1];
        terms.most = std::array::from_fn(|card| terms.most[card].max(drawn.counts[card]));
        let term = Term { orders: orders.into(), low, high, counts: drawn.counts };
        terms.by_end[end(drawn.points.with(upcard), drawn.size)].push(term);
    }

    /// The number of the pick that is a hand's cards. `picked` holds those given so far.
    fn pick(&mut self, id: Id, picked: &mut [u16]) -> u16 {
        if id != EMPTY && picked[id] == 0 {
            let (card, rest) = HANDS[id].lowest;
            let earlier = self.pick(rest.into(), picked);
            let taken = f64::from(HANDS[id].counts[card.index()] - 1);
            self.picks.push(Pick { earlier, card, taken });
            picked[id] = self.picks.len() as u16;
        }
        picked[id]
    }
}
