//! What a simulation leaves: its rounds by the count before the deal.

use std::collections::BTreeMap;

use oddsroom_core::{Moments, Total};

/// Counts from -128 to 127 each have a level; those beyond share the last, as no index is there.
pub(super) const LEVELS: usize = 256;
pub(super) const LOWEST_COUNT: i32 = -128;

pub(super) fn count_at(level: usize) -> i32 {
    level as i32 + LOWEST_COUNT
}

/// At each count, what a bet of one unit on each spot won, in tenths. Keys beyond the counts hold
/// the rest: see [`WATCHED`], [`SHOES`] and [`LEFT`].
pub(super) type Results = BTreeMap<i32, Moments>;

/// Added to a count, the rounds at it in which the seat was dealt no cards.
const WATCHED: i32 = 1000;
/// The shoes that were played to their end or left, and the sum of their rounds.
pub(super) const SHOES: i32 = 2000;
/// Those of them that the seat left.
pub(super) const LEFT: i32 = 2001;

/// Each count that came up, with the rounds that were played and the number that were watched.
pub(super) fn by_count(results: &Results) -> impl Iterator<Item = (i32, Moments, i128)> {
    (0..LEVELS).map(count_at).filter_map(|count| {
        let [played, watched] = [count, WATCHED + count].map(|key| results.get(&key).copied());
        played.or(watched)?;
        Some((count, played.unwrap_or_default(), watched.unwrap_or_default().count.0))
    })
}

/// The same, while one thread plays: each entry is a number, a sum and a sum of squares.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Counts {
    /// By whether the seat played, and then by level.
    rounds: [[[i64; 3]; LEVELS]; 2],
    shoes: [i64; 3],
    left: i64,
}

impl Counts {
    pub fn new() -> Self {
        Self { rounds: [[[0; 3]; LEVELS]; 2], shoes: [0; 3], left: 0 }
    }

    #[inline(always)]
    pub fn note(&mut self, level: u8, was_played: bool, net: i32) {
        add(&mut self.rounds[usize::from(was_played)][usize::from(level)], 1, net.into());
    }

    /// Takes in so many rounds that were played and won the same.
    pub fn note_played(&mut self, level: u8, net: i32, rounds: u32) {
        add(&mut self.rounds[1][usize::from(level)], rounds.into(), net.into());
    }

    /// Takes in shoes that ended after so many rounds in all, some of them because the seat left.
    pub fn note_shoes(&mut self, shoes: i64, rounds: i64, left: i64) {
        self.shoes = [self.shoes[0] + shoes, self.shoes[1] + rounds, 0];
        self.left += left;
    }

    pub fn rounds_of_ended_shoes(&self) -> u64 {
        self.shoes[1] as u64
    }

    pub fn results(&self) -> Results {
        let [watched, played] = &self.rounds;
        let keyed = |key: i32, sums: &[[i64; 3]; LEVELS]| (key + LOWEST_COUNT..).zip(*sums);
        let all = keyed(0, played).chain(keyed(WATCHED, watched));
        let all = all.chain([(SHOES, self.shoes), (LEFT, [self.left, 0, 0])]);
        let moments = |(key, sums): (i32, [i64; 3])| {
            let [count, sum, squares] = sums.map(|sum| Total(sum.into()));
            (key, Moments { count, sum, squares })
        };
        all.filter(|(_, [count, ..])| *count > 0).map(moments).collect()
    }
}

#[inline(always)]
fn add([count, sum, squares]: &mut [i64; 3], times: i64, value: i64) {
    *count += times;
    *sum += times * value;
    *squares += times * value * value;
}
