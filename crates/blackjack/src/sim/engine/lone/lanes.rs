//! One card for every shoe: the count, and the automaton's step.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i8x32, i16x32, mask16x32, u8x32, u16x32};

use super::automaton::{self, Automaton, ESCAPED, Entries, Entry, FRESH, IN_ROUND, State};
use crate::sim::engine::shoes::{KINDS, Kind, LANES, Lanes};

/// A count is a fraction over 416 or less, so a nudge of 1/1024 outweighs any rounding within
/// the levels, and carries no count over a whole number.
const LEVEL_OF_ZERO: f32 = 128.0 + 1.0 / 1024.0;

/// The lanes in one vector.
const WIDTH: usize = 32;

/// Where each shoe is in its round.
#[repr(align(64))]
pub(super) struct Progress {
    pub(super) state: Lanes<State>,
    /// The round's cards that came before the latest.
    pub(super) before: Lanes<i16>,
    /// The running count in halves, a hole card included.
    pub(super) running: Lanes<i16>,
    /// The level of the count before the deal.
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
    pub(super) fn look_up<S: Simd>(&mut self, simd: S, table: &Automaton, cards: &Lanes<Kind>) {
        for (at, &cards) in cards.as_chunks().0.iter().enumerate() {
            let (low, high) = simd.widen_u8x32(u8x32::load_array(simd, cards));
            let state = u16x32::load_array(simd, *group(&mut self.state, at));
            *group(&mut self.places, at) = *(state * KINDS as u16 + simd.combine_u16x16(low, high));
        }
        fetch(&table.entries, &self.places, &mut self.entries);
    }

    /// Deals each shoe that card, the last of so many. Gives a bit for each round that it
    /// settles, and one for each that escapes.
    #[inline(always)]
    pub(super) fn advance<S: Simd>(
        &mut self,
        simd: S,
        table: &Automaton,
        cards: &Lanes<Kind>,
        dealt: usize,
    ) -> (u64, u64) {
        let scales = [table.scales[dealt], table.scales[dealt - 1]];
        let (mut settled, mut escaped) = (0, 0);
        for (at, &cards) in cards.as_chunks().0.iter().enumerate() {
            let (levels, bet) = self.count(simd, table, at, u8x32::load_array(simd, cards), scales);
            let state = automaton::next(simd, group(&mut self.entries, at), levels);
            *group(&mut self.state, at) = *state.cast_unsigned();
            *group(&mut self.results, at) = *(state << 8 | bet).cast_unsigned();
            settled |= state.simd_lt(FRESH as i16).to_bitmask() << (WIDTH * at);
            escaped |= state.simd_eq(ESCAPED as i16).to_bitmask() << (WIDTH * at);
        }
        (settled, escaped)
    }

    /// Counts the cards of one group of lanes, and gives the levels for its decisions and its bets.
    ///
    /// A round's first card calls for no decision, so it is left out as a hole card is: that
    /// gives the count for the bet from the same sum.
    #[inline(always)]
    fn count<S: Simd>(
        &mut self,
        simd: S,
        table: &Automaton,
        at: usize,
        cards: u8x32<S>,
        scales: [f32; 2],
    ) -> (i16x32<S>, i16x32<S>) {
        let (low, high) =
            simd.widen_i8x32(i8x32::load_array(simd, table.tags).swizzle_dyn_within_blocks(cards));
        let tag = simd.combine_i16x16(low, high);
        let zero = i16x32::splat(simd, 0);
        let state = u16x32::load_array(simd, *group(&mut self.state, at));
        let opens = state.cast_signed().simd_lt(IN_ROUND as i16);
        let before = opens.select(zero, i16x32::load_array(simd, *group(&mut self.before, at)) + 1);
        let (hides, hid) = (opens | before.simd_eq(table.hole), before.simd_gt(table.hole));
        let hidden = tag & hides.to_vector()
            | i16x32::load_array(simd, *group(&mut self.hidden, at)) & hid.to_vector();
        let running = tag + i16x32::load_array(simd, *group(&mut self.running, at));
        let level = levels(simd, running - hidden, hides | hid, scales);
        let bet = opens.select(level, i16x32::load_array(simd, *group(&mut self.bet, at)));
        *group(&mut self.before, at) = *before;
        *group(&mut self.hidden, at) = *hidden;
        *group(&mut self.running, at) = *running;
        *group(&mut self.bet, at) = *bet;
        (level, bet)
    }
}

/// Plain loads beat the vector gathers that the compiler would make of this if it were inlined.
#[inline(never)]
fn fetch(table: &Entries, places: &Lanes<u16>, entries: &mut Lanes<Entry>) {
    for (entry, &place) in entries.iter_mut().zip(places) {
        *entry = table[usize::from(place)];
    }
}

/// The levels of running counts times a scale, floored. Lanes that hide a card take the second.
#[inline(always)]
fn levels<S: Simd>(
    simd: S,
    halves: i16x32<S>,
    hiding: mask16x32<S>,
    [seen, hidden]: [f32; 2],
) -> i16x32<S> {
    let ((low, high), (low_hiding, high_hiding)) =
        (simd.widen_i16x32(halves), simd.widen_mask16x32(hiding));
    let (seen, hidden) = (f32x16::splat(simd, seen), f32x16::splat(simd, hidden));
    let low = low.to_float::<f32x16<S>>().mul_add(low_hiding.select(hidden, seen), LEVEL_OF_ZERO);
    let high =
        high.to_float::<f32x16<S>>().mul_add(high_hiding.select(hidden, seen), LEVEL_OF_ZERO);
    simd.saturating_narrow_i32x16(low.to_int(), high.to_int()).clamp(0, 255)
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::sim::engine::counter::Counter;

    #[test]
    fn vectors_give_the_levels_that_one_number_does() {
        let counter = Counter::new(Default::default(), 8);
        let (firsts, scales) = ((-2000..=2000).step_by(WIDTH), counter.scales_for_halves());
        for (first, seen) in firsts.flat_map(|first| (0..416).map(move |seen| (first, seen))) {
            let halves: [i16; WIDTH] = std::array::from_fn(|lane| first + lane as i16);
            let floored = dispatch!(Level::new(), simd => {
                *levels(simd, halves.simd_into(simd), mask16x32::splat(simd, true), [0.0, scales[seen]])
            });
            assert_eq!(floored, halves.map(|halves| i16::from(counter.level(halves.into(), seen))));
        }
    }
}
