//! One card for every shoe: the count, and the automaton's step.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i8x16, i16x16, mask16x16, u8x16, u16x16};

use super::Kernel;
use super::automaton::{self, ESCAPED, Entries, Entry, FRESH, IN_ROUND, SPENT, State};
use crate::sim::shoes::{KINDS, Kind};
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
    pub(super) bet: Lanes<i16>,
    /// The tag of a card that is not yet counted.
    hidden: Lanes<i16>,
    /// The slot of the count that a decision goes by.
    slot: Lanes<i16>,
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
            slot: none,
            places: [0; LANES],
            entries: [0; LANES],
        }
    }

    /// Deals each shoe a card, which leaves so many. Gives a bit for each round that it ends.
    #[inline(always)]
    pub(super) fn step<S: Simd>(
        &mut self,
        simd: S,
        kernel: &Kernel,
        cards: &Lanes<Kind>,
        left: usize,
    ) -> u64 {
        let cards = cards.as_chunks::<WIDTH>().0;
        for (at, &cards) in cards.iter().enumerate() {
            let (low, high) = simd.widen_u8x16(u8x16::load_array(simd, cards));
            let state = u16x16::load_array(simd, *group(&mut self.state, at));
            *group(&mut self.places, at) = *(state * KINDS as u16 + simd.combine_u16x8(low, high));
        }
        look_up(&kernel.entries, &self.places, &mut self.entries);
        for (at, &cards) in cards.iter().enumerate() {
            self.count(simd, kernel, at, u8x16::load_array(simd, cards), left);
        }
        let mut ended = 0;
        for at in 0..LANES / WIDTH {
            let slots = i16x16::load_array(simd, *group(&mut self.slot, at));
            let state = automaton::next(simd, group(&mut self.entries, at), slots);
            *group(&mut self.state, at) = *state.cast_unsigned();
            ended |= state.simd_lt(IN_ROUND as i16).to_bitmask() << (WIDTH * at);
        }
        ended
    }

    /// Counts the cards of one group of lanes.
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
        left: usize,
    ) {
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
        let slot = slots(
            simd,
            running - hidden,
            hides | hid,
            [kernel.scales[left], kernel.scales[left + 1]],
        );
        let bet = opens.select(slot, i16x16::load_array(simd, *group(&mut self.bet, at)));
        *group(&mut self.before, at) = *before;
        *group(&mut self.hidden, at) = *hidden;
        *group(&mut self.running, at) = *running;
        *group(&mut self.slot, at) = *slot;
        *group(&mut self.bet, at) = *bet;
    }

    /// At the end of the shoes, gives up the rounds that want more cards. Gives a bit for each
    /// lane that is not spent.
    #[cold]
    pub(super) fn escape_unfinished(&mut self) -> u64 {
        self.state.iter_mut().filter(|state| **state > SPENT).for_each(|state| *state = ESCAPED);
        self.state.iter().rev().fold(0, |bits, &state| bits << 1 | u64::from(state != SPENT))
    }
}

/// Plain loads beat the vector gathers that the compiler would make of this if it were inlined.
#[inline(never)]
fn look_up(table: &Entries, places: &Lanes<u16>, entries: &mut Lanes<Entry>) {
    for (entry, &place) in entries.iter_mut().zip(places) {
        *entry = table[usize::from(place)];
    }
}

/// The slots of running counts times a scale, floored. Lanes that hide a card take the second.
///
/// The exact product is a fraction over 416 or less, so a nudge of 1/1024 outweighs the rounding
/// of any count that has a slot, and carries none over a whole number.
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
    let low =
        low.to_float::<f32x8<S>>().mul_add(low_hiding.select(hidden, seen), 128.0 + 1.0 / 1024.0);
    let high =
        high.to_float::<f32x8<S>>().mul_add(high_hiding.select(hidden, seen), 128.0 + 1.0 / 1024.0);
    simd.saturating_narrow_i32x8(low.to_int(), high.to_int()).clamp(0, 255)
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::sim::slot_of;

    #[test]
    fn floats_floor_every_count_as_integers_do() {
        for level in [Level::new(), Level::baseline()] {
            for (first, divisor) in
                (-8320..=8320).step_by(WIDTH).flat_map(|first| (1..=416).map(move |by| (first, by)))
            {
                let halves: [i16; WIDTH] = std::array::from_fn(|lane| first + lane as i16);
                let exact = halves
                    .map(|halves| slot_of((i32::from(halves) * 26).div_euclid(divisor)) as i16);
                let scales = [26.0 / divisor as f32, 0.0];
                let floored = dispatch!(level, simd => *slots(simd, halves.simd_into(simd), mask16x16::splat(simd, false), scales));
                assert_eq!(floored, exact);
            }
        }
    }
}
