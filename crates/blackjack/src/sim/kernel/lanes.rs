//! One card for every shoe: the count, and the automaton's step.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i8x16, i16x16, mask16x16, u8x16, u16x16};

use super::Kernel;
use super::automaton::{self, ESCAPED, Entries, Entry, FRESH, IN_ROUND, State};
use crate::sim::shoes::{KINDS, Kind};
use crate::sim::slots::SLOT_OF_ZERO;
use crate::sim::{LANES, Lanes};

/// The lanes in one vector.
const WIDTH: usize = 16;

/// Where each shoe is in its round.
#[repr(align(64))]
pub(super) struct Progress {
    pub(super) state: Lanes<State>,
    /// The round's cards that came before the latest.
    pub(super) before: Lanes<i16>,
    /// The running count in halves, a hole card included.
    pub(super) running: Lanes<i16>,
    /// The slot of the count before the deal.
    bet: Lanes<i16>,
    /// The tag of a card that is not yet counted.
    hidden: Lanes<i16>,
    /// Where a round that has just been settled belongs in the histogram.
    pub(super) results: Lanes<u16>,
    places: Lanes<u16>,
    entries: Lanes<Entry>,
}

#[inline(always)]
fn group<T>(lanes: &mut Lanes<T>, group: usize) -> &mut [T; WIDTH] {
    &mut lanes.as_chunks_mut().0[group]
}

impl Progress {
    pub(super) fn new(running: i16) -> Self {
        let none = [0; LANES];
        Self {
            state: [FRESH; LANES],
            before: none,
            running: [running; LANES],
            bet: none,
            hidden: none,
            results: [0; LANES],
            places: [0; LANES],
            entries: [0; LANES],
        }
    }

    /// Fetches the entry for each shoe's next card.
    #[inline(always)]
    pub(super) fn look_up<S: Simd>(&mut self, simd: S, kernel: &Kernel, cards: &Lanes<Kind>) {
        for (at, &cards) in cards.as_chunks().0.iter().enumerate() {
            let (low, high) = simd.widen_u8x16(u8x16::load_array(simd, cards));
            let state = u16x16::load_array(simd, *group(&mut self.state, at));
            *group(&mut self.places, at) = *(state * KINDS as u16 + simd.combine_u16x8(low, high));
        }
        fetch(&kernel.entries, &self.places, &mut self.entries);
    }

    /// Deals each shoe that card, which leaves so many. Gives a bit for each round that it
    /// settles, and one for each that escapes.
    #[inline(always)]
    pub(super) fn advance<S: Simd>(
        &mut self,
        simd: S,
        kernel: &Kernel,
        cards: &Lanes<Kind>,
        left: usize,
    ) -> (u64, u64) {
        let scales = [kernel.scales[left], kernel.scales[left + 1]];
        let (mut settled, mut escaped) = (0, 0);
        for (at, &cards) in cards.as_chunks().0.iter().enumerate() {
            let (slots, bet) = self.count(simd, kernel, at, u8x16::load_array(simd, cards), scales);
            let state = automaton::next(simd, group(&mut self.entries, at), slots);
            *group(&mut self.state, at) = *state.cast_unsigned();
            *group(&mut self.results, at) = *(state << 8 | bet).cast_unsigned();
            settled |= state.simd_lt(FRESH as i16).to_bitmask() << (WIDTH * at);
            escaped |= state.simd_eq(ESCAPED as i16).to_bitmask() << (WIDTH * at);
        }
        (settled, escaped)
    }

    /// Counts the cards of one group of lanes, and gives the slots for its decisions and its bets.
    ///
    /// A round's first card calls for no decision, so it is left out as a hole card is: that
    /// gives the count for the bet from the same sum.
    #[inline(always)]
    fn count<S: Simd>(
        &mut self,
        simd: S,
        kernel: &Kernel,
        at: usize,
        cards: u8x16<S>,
        scales: [f32; 2],
    ) -> (i16x16<S>, i16x16<S>) {
        let (low, high) = simd.widen_i8x16(i8x16::load_array(simd, kernel.tags).swizzle_dyn(cards));
        let tag = simd.combine_i16x8(low, high);
        let zero = i16x16::splat(simd, 0);
        let state = u16x16::load_array(simd, *group(&mut self.state, at));
        let opens = state.cast_signed().simd_lt(IN_ROUND as i16);
        let before = opens.select(zero, i16x16::load_array(simd, *group(&mut self.before, at)) + 1);
        let (hides, hid) = (opens | before.simd_eq(kernel.hole), before.simd_gt(kernel.hole));
        let hidden = tag & hides.to_vector()
            | i16x16::load_array(simd, *group(&mut self.hidden, at)) & hid.to_vector();
        let running = tag + i16x16::load_array(simd, *group(&mut self.running, at));
        let slot = slots(simd, running - hidden, hides | hid, scales);
        let bet = opens.select(slot, i16x16::load_array(simd, *group(&mut self.bet, at)));
        *group(&mut self.before, at) = *before;
        *group(&mut self.hidden, at) = *hidden;
        *group(&mut self.running, at) = *running;
        *group(&mut self.bet, at) = *bet;
        (slot, bet)
    }
}

/// Plain loads beat the vector gathers that the compiler would make of this if it were inlined.
#[inline(never)]
fn fetch(table: &Entries, places: &Lanes<u16>, entries: &mut Lanes<Entry>) {
    for (entry, &place) in entries.iter_mut().zip(places) {
        *entry = table[usize::from(place)];
    }
}

/// The slots of running counts times a scale, floored. Lanes that hide a card take the second.
#[inline(always)]
fn slots<S: Simd>(
    simd: S,
    halves: i16x16<S>,
    hiding: mask16x16<S>,
    [seen, hidden]: [f32; 2],
) -> i16x16<S> {
    let ((low, high), (low_hiding, high_hiding)) =
        (simd.widen_i16x16(halves), simd.widen_mask16x16(hiding));
    let (seen, hidden) = (f32x8::splat(simd, seen), f32x8::splat(simd, hidden));
    let low = low.to_float::<f32x8<S>>().mul_add(low_hiding.select(hidden, seen), SLOT_OF_ZERO);
    let high = high.to_float::<f32x8<S>>().mul_add(high_hiding.select(hidden, seen), SLOT_OF_ZERO);
    simd.saturating_narrow_i32x8(low.to_int(), high.to_int()).clamp(0, 255)
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::sim::slots::{scale, slot};

    #[test]
    fn vectors_give_the_slots_that_one_number_does() {
        let firsts = (-2000..=2000).step_by(WIDTH);
        for (first, scale) in firsts.flat_map(|first| (1..=416).map(move |by| (first, scale(by)))) {
            let halves: [i16; WIDTH] = std::array::from_fn(|lane| first + lane as i16);
            let floored = dispatch!(Level::new(), simd => {
                *slots(simd, halves.simd_into(simd), mask16x16::splat(simd, true), [0.0, scale])
            });
            assert_eq!(floored, halves.map(|halves| slot(halves, scale) as i16));
        }
    }
}
