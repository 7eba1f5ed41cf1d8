//! Many shoes, shuffled side by side and only as far as they are dealt.
//!
//! A shoe is no list of cards here, only how many of each kind are left. To deal is to pick a
//! place among the cards left and see which kind's stretch it falls in. Unlike swapping cards in
//! a list, that is the same few comparisons for every shoe, so it runs in vector lanes.
//!
//! The tens lie in the middle, with five kinds on each side. Measured from its own end of the
//! shoe, each side is short enough to be counted in a byte.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x32, i16x16};
use oddsroom_core::Dice;

use super::dice::{Bound, WideDice};
use super::{LANES, Lanes};
use crate::{Card, Value};

/// A card as far as play and counting can tell: its value, and for a seven its colour.
pub(super) type Kind = u8;

pub(super) const KINDS: usize = 11;
const PIPS: [u8; KINDS] = [1, 2, 3, 4, 5, 10, 6, 7, 7, 8, 9];
const PER_DECK: [u8; KINDS] = [4, 4, 4, 4, 4, 16, 4, 2, 2, 4, 4];
const TENS: usize = 5;

pub(super) fn kind_of(card: Card) -> Kind {
    let first = PIPS.iter().take_while(|&&pips| pips != card.value().pips()).count();
    first as Kind + Kind::from(card.is_red_seven())
}

#[inline]
pub(super) fn value_of(kind: Kind) -> Value {
    const VALUES: [Value; 16] = {
        let (mut values, mut kind) = ([Value::ACE; 16], 0);
        while kind < KINDS {
            values[kind] = Value::ALL[PIPS[kind] as usize - 1];
            kind += 1;
        }
        values
    };
    VALUES[usize::from(kind % 16)]
}

#[repr(align(64))]
pub(super) struct Shoes {
    /// For each end of the shoe and each kind on that side, the cards left from the end to the
    /// far edge of that kind, less 128.
    edges: [[Lanes<i8>; TENS]; 2],
    /// The cards dealt so far: the first of every shoe, then the second, and so on.
    rows: Vec<Lanes<Kind>>,
    decks: u8,
    wide: [[u64; 4]; 4],
    dice: Dice,
    /// Seeds the reshuffles of shoes that run dry.
    refill_seed: u64,
    pub(super) level: Level,
}

impl Shoes {
    pub(super) fn new(decks: u8, mut dice: Dice) -> Self {
        Self {
            edges: [[[0; LANES]; TENS]; 2],
            rows: Vec::with_capacity(52 * usize::from(decks)),
            decks,
            wide: [(); 4].map(|()| [(); 4].map(|()| dice.word())),
            dice,
            refill_seed: 0,
            level: Level::new(),
        }
    }

    pub(super) fn size(&self) -> usize {
        52 * usize::from(self.decks)
    }

    /// Fills every shoe afresh, and settles its first `cards`, which are sure to be dealt.
    pub(super) fn shuffle(&mut self, cards: usize) {
        for kinds in 1..=TENS {
            let sides = [&PER_DECK[..kinds], &PER_DECK[KINDS - kinds..]];
            for (edges, side) in self.edges.iter_mut().zip(sides) {
                let cards = side.iter().sum::<u8>() * self.decks;
                edges[kinds - 1] = [i8::MIN.wrapping_add_unsigned(cards); LANES];
            }
        }
        self.rows.clear();
        self.refill_seed = self.dice.word();
        self.deal_rows(cards);
    }

    /// Every shoe's card at a depth, which is less than [`Shoes::size`].
    #[inline]
    pub(super) fn row(&mut self, depth: usize) -> &Lanes<Kind> {
        if depth >= self.rows.len() {
            self.deal_rows(depth + 1);
        }
        &self.rows[depth]
    }

    /// What a dry shoe goes on from, the `nth` time: its first cards, the `discards`, shuffled,
    /// or new decks if there are none.
    pub(super) fn refill(&self, lane: usize, discards: usize, nth: u64) -> Vec<Kind> {
        let mut cards: Vec<Kind> = match discards {
            0 => Card::all().map(kind_of).cycle().take(self.size()).collect(),
            _ => self.rows[..discards].iter().map(|row| row[lane]).collect(),
        };
        Dice::stream(self.refill_seed, &[lane as u64, nth]).shuffle(&mut cards);
        cards
    }

    #[inline(never)]
    fn deal_rows(&mut self, rows: usize) {
        dispatch!(self.level, simd => self.deal_rows_with(simd, rows));
    }

    #[inline(always)]
    fn deal_rows_with<S: Simd>(&mut self, simd: S, rows: usize) {
        let (first, size) = (self.rows.len(), self.size());
        self.rows.resize(rows, [0; LANES]);
        let mut wide = WideDice::load(simd, &self.wide);
        for (depth, row) in self.rows.iter_mut().enumerate().skip(first) {
            let left = (size - depth) as i16;
            let bound = Bound::new(left as u16);
            for (group, cards) in row.as_chunks_mut::<32>().0.iter_mut().enumerate() {
                let a: i16x16<S> = wide.below(simd, bound, &mut self.dice).bitcast();
                let b: i16x16<S> = wide.below(simd, bound, &mut self.dice).bitcast();
                let last = i16x16::splat(simd, left - 1 - 128);
                let from_bottom = simd.saturating_narrow_i16x16(a - 128, b - 128);
                let from_top = simd.saturating_narrow_i16x16(last - a, last - b);
                let [bottom, top] = &mut self.edges;
                let kinds =
                    take(simd, bottom, group, from_bottom) - take(simd, top, group, from_top);
                *cards = *(kinds + TENS as i8).cast_unsigned();
            }
        }
        self.wide = wide.state();
    }
}

/// Takes each place's card from one side, if it is there. Gives minus how many kinds from the
/// tens it lay.
#[inline(always)]
fn take<S: Simd>(
    simd: S,
    side: &mut [Lanes<i8>; TENS],
    group: usize,
    places: i8x32<S>,
) -> i8x32<S> {
    let mut kinds = i8x32::splat(simd, 0);
    for edges in side {
        let edges = &mut edges.as_chunks_mut::<32>().0[group];
        let edge = i8x32::load_array(simd, *edges);
        let minus_one_if_within = places.simd_lt(edge).to_vector();
        *edges = *(edge + minus_one_if_within);
        kinds += minus_one_if_within;
    }
    kinds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shoe_deals_exactly_its_decks() {
        let mut shoes = Shoes::new(8, Dice::new(1));
        shoes.shuffle(0);
        for lane in 0..LANES {
            let mut dealt = [0; KINDS];
            (0..416).for_each(|depth| dealt[usize::from(shoes.row(depth)[lane])] += 1);
            assert_eq!(dealt, PER_DECK.map(|cards| 8 * cards));
        }
    }
}
