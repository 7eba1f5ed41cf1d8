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
use crate::{Card, Value};

/// Shoes that are dealt side by side. It is the same on every CPU, and so are the results.
pub(super) const LANES: usize = 64;
/// Room for the largest shoe, and for a round that runs past its end.
pub(super) const DEPTHS: usize = 1024;
pub(super) const PLACES: usize = DEPTHS * LANES;

/// One number for each shoe.
pub(super) type Lanes<T> = [T; LANES];

/// The lanes whose bit is set, in order.
#[inline(always)]
pub(super) fn lanes_in(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = std::num::NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(lane as usize)
    })
}

/// Where a card lies: the first card of every shoe comes first. Any `u16` is in bounds.
pub(super) type Place = u16;

pub(super) fn place(depth: usize, lane: usize) -> Place {
    (depth * LANES + lane) as Place
}

#[inline(always)]
pub(super) fn depth(place: Place) -> usize {
    usize::from(place) / LANES
}

#[inline(always)]
pub(super) fn lane_of(place: Place) -> usize {
    usize::from(place) % LANES
}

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

/// The one kind of a card's value, whatever its colour.
pub(super) fn plain_kind(kind: Kind) -> Kind {
    PIPS.iter().take_while(|&&pips| pips != PIPS[usize::from(kind)]).count() as Kind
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
pub(in crate::sim) struct Shoes {
    /// For each end of the shoe and each kind on that side, the cards left from the end to the
    /// far edge of that kind, less 128.
    edges: [[Lanes<i8>; TENS]; 2],
    /// By place. Past the end of the shoe are tens, which soon end any round.
    cards: Box<[Kind; PLACES]>,
    /// How many cards of each shoe are settled.
    rows: usize,
    decks: u8,
    wide: [[u64; 4]; 4],
    dice: Dice,
    /// Seeds the reshuffles of shoes that run dry.
    refill_seed: u64,
    pub(super) level: Level,
}

impl Shoes {
    pub fn new(decks: u8, mut dice: Dice) -> Self {
        Self {
            edges: [[[0; LANES]; TENS]; 2],
            cards: Box::new([TENS as Kind; PLACES]),
            rows: 0,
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

    /// Fills every shoe afresh.
    pub fn shuffle(&mut self) {
        for kinds in 1..=TENS {
            let sides = [&PER_DECK[..kinds], &PER_DECK[KINDS - kinds..]];
            for (edges, side) in self.edges.iter_mut().zip(sides) {
                let cards = side.iter().sum::<u8>() * self.decks;
                edges[kinds - 1] = [i8::MIN.wrapping_add_unsigned(cards); LANES];
            }
        }
        self.rows = 0;
        self.refill_seed = self.dice.word();
    }

    /// A card that [`Shoes::deal_rows`] has settled.
    #[inline(always)]
    pub(super) fn card(&self, place: Place) -> Kind {
        self.cards[usize::from(place)]
    }

    /// Every shoe's card at a depth.
    #[inline(always)]
    pub(super) fn row(&self, depth: usize) -> &Lanes<Kind> {
        &self.cards.as_chunks().0[depth % DEPTHS]
    }

    pub(super) fn cards(&self, places: std::ops::Range<usize>) -> &[Kind] {
        &self.cards[places]
    }

    /// What a dry shoe goes on from, the `nth` time: its first cards, the `discards`, shuffled,
    /// or new decks if there are none.
    pub(super) fn refill(&self, lane: usize, discards: usize, nth: u64) -> Vec<Kind> {
        let mut cards: Vec<Kind> = match discards {
            0 => Card::all().map(kind_of).cycle().take(self.size()).collect(),
            _ => (0..discards).map(|depth| self.card(place(depth, lane))).collect(),
        };
        Dice::stream(self.refill_seed, &[lane as u64, nth]).shuffle(&mut cards);
        cards
    }

    /// Settles the first cards of every shoe, or all that it has.
    #[inline(always)]
    pub(super) fn deal_rows(&mut self, rows: usize) {
        if rows > self.rows {
            self.deal_more(rows.min(self.size()));
        }
    }

    #[inline(never)]
    fn deal_more(&mut self, rows: usize) {
        dispatch!(self.level, simd => self.deal_rows_with(simd, rows));
    }

    #[inline(always)]
    fn deal_rows_with<S: Simd>(&mut self, simd: S, rows: usize) {
        let (first, size) = (std::mem::replace(&mut self.rows, rows), self.size());
        let mut wide = WideDice::load(simd, &self.wide);
        for (depth, row) in (first..).zip(&mut self.cards.as_chunks_mut::<LANES>().0[first..rows]) {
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
        shoes.shuffle();
        shoes.deal_rows(416);
        for lane in 0..LANES {
            let mut dealt = [0; KINDS];
            (0..416).for_each(|depth| dealt[usize::from(shoes.card(place(depth, lane)))] += 1);
            assert_eq!(dealt, PER_DECK.map(|cards| 8 * cards));
        }
    }
}
