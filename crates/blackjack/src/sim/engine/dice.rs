//! Random places in a shoe, sixteen at a time.

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u64x4};
use oddsroom_core::Dice;

/// Four generators side by side, each the xoshiro256++ that [`Dice`] is.
pub(super) struct WideDice<S: Simd>([u64x4<S>; 4]);

impl<S: Simd> WideDice<S> {
    #[inline(always)]
    pub(super) fn load(simd: S, state: &[[u64; 4]; 4]) -> Self {
        let [a, b, c, d] = *state;
        Self([a.simd_into(simd), b.simd_into(simd), c.simd_into(simd), d.simd_into(simd)])
    }

    #[inline(always)]
    pub(super) fn state(&self) -> [[u64; 4]; 4] {
        let [a, b, c, d] = self.0;
        [*a, *b, *c, *d]
    }

    #[inline(always)]
    fn words(&mut self) -> u64x4<S> {
        let [a, b, c, d] = self.0;
        let (sum, c, d) = (a + d, c ^ a, d ^ b);
        self.0 = [a ^ d, b ^ c, c ^ (b << 17), (d << 45) | (d >> 19)];
        ((sum << 23) | (sum >> 41)) + a
    }

    /// Numbers below `bound`, each equally likely: [`Dice::below`] in sixteen bits. The few
    /// that would be biased are thrown again with `spare`.
    #[inline(always)]
    pub(super) fn below(&mut self, simd: S, bound: Bound, spare: &mut Dice) -> u16x16<S> {
        // Shifts, unlike a cast to bytes, would give the same on a big-endian CPU.
        let words = self.words();
        let random: u16x16<S> = if cfg!(target_endian = "little") {
            words.bitcast()
        } else {
            u16x16::from_fn(simd, |lane| (words[lane / 4] >> (16 * (lane % 4))) as u16)
        };
        let high = |lane: usize| ((u32::from(random[lane]) * u32::from(bound.cards)) >> 16) as u16;
        let places = u16x16::from_fn(simd, high);
        match (random * bound.cards).simd_lt(bound.uneven).to_bitmask() {
            0 => places,
            biased => throw_again(*places, biased, bound.cards, spare).simd_into(simd),
        }
    }
}

/// A number of cards to choose among.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    cards: u16,
    /// What is left over when the sixteen-bit numbers are shared out among them.
    uneven: u16,
}

impl Bound {
    #[inline(always)]
    pub(super) fn new(cards: u16) -> Self {
        Self { cards, uneven: cards.wrapping_neg() % cards }
    }
}

#[cold]
fn throw_again(mut places: [u16; 16], lanes: u64, cards: u16, dice: &mut Dice) -> [u16; 16] {
    for lane in (0..16).filter(|lane| lanes >> lane & 1 == 1) {
        places[lane] = dice.below(cards.into()) as u16;
    }
    places
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use rand_xoshiro::Xoshiro256PlusPlus;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    use super::*;

    fn state() -> [[u64; 4]; 4] {
        let mut dice = Dice::new(1);
        [(); 4].map(|()| [(); 4].map(|()| dice.word()))
    }

    #[test]
    fn each_lane_is_xoshiro() {
        let seed = state().map(|lanes| lanes[2].to_le_bytes());
        let mut plain = Xoshiro256PlusPlus::from_seed(seed.as_flattened().try_into().unwrap());
        dispatch!(Level::new(), simd => {
            let mut wide = WideDice::load(simd, &state());
            (0..100).for_each(|_| assert_eq!(wide.words()[2], plain.next_u64()));
        });
    }

    #[test]
    fn places_are_even_where_sixteen_bits_do_not_divide() {
        // Without the second throw, multiples of three would come up half the time.
        let thirds = dispatch!(Level::new(), simd => {
            let (mut wide, mut spare) = (WideDice::load(simd, &state()), Dice::new(2));
            let drawn = (0..2_000).flat_map(|_| *wide.below(simd, Bound::new(3 << 14), &mut spare));
            drawn.filter(|place| place.is_multiple_of(3)).count()
        });
        assert!((10_350..11_000).contains(&thirds), "{thirds}");
    }
}
