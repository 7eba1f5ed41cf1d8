//! A count as a level: its place in a table, found without dividing.

use super::shoes::{DEPTHS, Kind, kind_of};
use crate::Card;
use crate::counting::Counting;
use crate::sim::tally::{LEVELS, LOWEST_COUNT};

/// A count is a fraction over 13 times 416 or less, so a nudge of 2^-14 outweighs a scale's
/// rounding, and carries no count over a whole number.
const LEVEL_OF_ZERO: i64 = (-LOWEST_COUNT as i64) << 32 | 1 << 18;

/// One way of counting, in a shoe of some size.
#[derive(PartialEq)]
pub(super) struct Counter {
    /// By kind, in halves.
    pub tags: [i8; 16],
    /// The running count of a fresh shoe.
    pub start: i16,
    /// By the cards seen, what turns a running count in 26ths into the count, times 2^32.
    scales: Box<[i64; DEPTHS]>,
}

impl Counter {
    pub fn new(counting: Counting, decks: u8) -> Self {
        let scale = |seen: usize| {
            let unseen = (52 * u16::from(decks)).saturating_sub(seen as u16);
            let divisor = i64::from(counting.divisor(unseen));
            ((2 << 32) + divisor / 2) / divisor
        };
        Self {
            tags: by_kind(|card| counting.system.halves(card) as i8),
            start: counting.system.start_halves(decks) as i16,
            scales: Box::new(std::array::from_fn(scale)),
        }
    }

    /// By the cards seen, what turns a running count in halves into the count.
    pub fn scales_for_halves(&self) -> Vec<f32> {
        self.scales.iter().map(|&scale| (13.0 * scale as f64 / 2f64.powi(32)) as f32).collect()
    }

    /// The level of a running count in halves.
    #[inline(always)]
    pub fn level(&self, halves: i32, seen: usize) -> u8 {
        self.level_of_26ths(13 * halves, seen)
    }

    #[inline(always)]
    pub fn level_of_26ths(&self, running: i32, seen: usize) -> u8 {
        let level = (i64::from(running) * self.scales[seen % DEPTHS] + LEVEL_OF_ZERO) >> 32;
        level.clamp(0, LEVELS as i64 - 1) as u8
    }
}

/// Tags that add up to how many aces are left beyond their share, in thirteenths of an ace.
pub(super) fn ace_tags() -> [i8; 16] {
    by_kind(|card| if card.value() == crate::Value::ACE { -12 } else { 1 })
}

fn by_kind(tag: impl Fn(Card) -> i8) -> [i8; 16] {
    let of = |kind| Card::all().find(|&card| kind_of(card) == kind as Kind).map_or(0, &tag);
    std::array::from_fn(of)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn multiplying_floors_every_count_as_dividing_does() {
        let counter = Counter::new(Counting::default(), 8);
        for (running, unseen) in (-28_000..28_000).flat_map(|at| (1..=416).map(move |by| (at, by)))
        {
            let exact = i32::div_euclid(2 * running, unseen).clamp(-128, 127);
            let level = counter.level_of_26ths(running, 416 - unseen as usize);
            assert_eq!(i32::from(level) + LOWEST_COUNT, exact);
        }
    }
}
