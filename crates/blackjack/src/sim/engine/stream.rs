//! The shoes with every running count worked out ahead, so that a count is one load.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i8x16, i16x16, u8x16};

use super::game::Game;
use super::shoes::{Kind, LANES, PLACES, Place, Shoes, depth};

/// At each place, the sum of some tags over the cards before it.
pub(super) struct Sums {
    tags: [i8; 16],
    pub at: Box<[i16; PLACES]>,
}

/// The sums for each of a game's counters, and last those of its side count of aces.
pub(super) fn sums_for(game: &Game) -> Vec<Sums> {
    let counters = game.counters.iter().map(|counter| (counter.tags, counter.start));
    let sums = |(tags, start)| Sums { tags, at: Box::new([start; PLACES]) };
    counters.chain(game.aces.map(|(_, tags)| (tags, 0))).map(sums).collect()
}

pub(super) struct Stream<'a> {
    pub shoes: &'a mut Shoes,
    pub sums: &'a mut [Sums],
    /// The cards before this place are dealt and summed.
    ready: usize,
}

impl<'a> Stream<'a> {
    pub fn new(shoes: &'a mut Shoes, sums: &'a mut [Sums], rows: usize) -> Self {
        let mut stream = Self { shoes, sums, ready: 0 };
        stream.extend(rows);
        stream
    }

    /// Whether the card at a place can be read from the shoes.
    #[inline(always)]
    pub fn has(&self, place: Place) -> bool {
        usize::from(place) < self.ready
    }

    /// The card at a place, after which every earlier card and the next sums can be read.
    #[inline(always)]
    pub fn card(&mut self, place: Place) -> Kind {
        if !self.has(place) {
            self.extend(depth(place) + 1);
        }
        self.shoes.card(place)
    }

    #[cold]
    #[inline(never)]
    fn extend(&mut self, rows: usize) {
        self.shoes.deal_rows(rows);
        let places = std::mem::replace(&mut self.ready, rows * LANES)..rows * LANES;
        let cards = self.shoes.cards(places.clone());
        for Sums { tags, at } in self.sums.iter_mut() {
            let at = &mut at[places.start..places.end + LANES];
            dispatch!(self.shoes.level, simd => add_up(simd, *tags, cards, at));
        }
    }
}

#[inline(always)]
fn add_up<S: Simd>(simd: S, tags: [i8; 16], cards: &[Kind], sums: &mut [i16]) {
    let (tags, (first, sums)) = (i8x16::load_array(simd, tags), sums.split_at_mut(LANES));
    let mut running: [i16x16<S>; LANES / 16] =
        std::array::from_fn(|group| i16x16::from_slice(simd, &first[16 * group..][..16]));
    for (cards, sums) in cards.as_chunks::<LANES>().0.iter().zip(sums.as_chunks_mut::<LANES>().0) {
        for (group, running) in running.iter_mut().enumerate() {
            let (low, high) = simd
                .widen_i8x16(tags.swizzle_dyn(u8x16::load_array(simd, cards.as_chunks().0[group])));
            *running += simd.combine_i16x8(low, high);
            sums.as_chunks_mut().0[group] = **running;
        }
    }
}
