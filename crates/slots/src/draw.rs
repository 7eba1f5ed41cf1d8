//! What chance decides: one of several weighted entries, or a few taken without replacement.

use std::collections::BTreeMap;

use num_integer::Integer;
use oddsroom_core::Dice;

/// The most different sums that picks may come to.
pub(crate) const MAX_SUMS: usize = 20_000;

/// How likely each of some choices is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Weights {
    total: u64,
    /// The running sums, unless every weight is 1.
    bounds: Vec<u64>,
}

/// Whatever makes chance's choices: the dice, or a staged or recorded spin.
pub(crate) trait Source {
    fn choose(&mut self, weights: &Weights) -> usize;
}

/// A number in a machine, which may be left to chance. A fixed one has a single entry.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draw {
    pub(crate) entries: Vec<u64>,
    pub(crate) weights: Weights,
    pub(crate) picks: usize,
    /// Each value that it can come to with its weight, lowest first.
    pub(crate) values: Vec<(u64, u64)>,
    /// The sum of those weights.
    pub(crate) total: u64,
    /// The mean, as a numerator and a denominator.
    pub(crate) mean: (u128, u64),
}

impl Weights {
    pub(crate) fn even(count: usize) -> Self {
        Self { total: count as u64, bounds: Vec::new() }
    }

    pub(crate) fn new(weights: &[u64]) -> Self {
        if weights.iter().all(|&weight| weight == 1) {
            return Self::even(weights.len());
        }
        let mut total = 0;
        let running = weights.iter().map(|weight| {
            total += weight;
            total
        });
        Self { bounds: running.collect(), total }
    }

    pub(crate) fn len(&self) -> usize {
        if self.bounds.is_empty() { self.total as usize } else { self.bounds.len() }
    }

    /// The weight of a choice, which is 0 past the last.
    pub(crate) fn of(&self, choice: usize) -> u64 {
        match self.bounds.get(choice) {
            Some(bound) => bound - self.bounds[..choice].last().unwrap_or(&0),
            None => (choice < self.len()).into(),
        }
    }
}

impl Source for Dice {
    #[inline]
    fn choose(&mut self, weights: &Weights) -> usize {
        let ticket = self.below_u64(weights.total);
        match &weights.bounds[..] {
            [] => ticket as usize,
            bounds => bounds.partition_point(|&bound| bound <= ticket),
        }
    }
}

impl Draw {
    pub(crate) fn fixed(value: u64) -> Self {
        Self::weighted(vec![value], &[1])
    }

    pub(crate) fn weighted(entries: Vec<u64>, weights: &[u64]) -> Self {
        let mut values = BTreeMap::new();
        for (&entry, &weight) in entries.iter().zip(weights).filter(|(_, weight)| **weight > 0) {
            *values.entry(entry).or_default() += weight;
        }
        Self::of(entries, Weights::new(weights), 1, values)
    }

    /// The sum of so many entries, unless there are too many ways to take them.
    pub(crate) fn picked(entries: Vec<u64>, picks: usize) -> Option<Self> {
        let mut sums = vec![BTreeMap::<u64, u64>::new(); picks + 1];
        sums[0].insert(0, 1);
        for (seen, &entry) in entries.iter().enumerate() {
            // With fewer taken than this, too few entries are left to make up the number.
            for taken in ((picks + seen).saturating_sub(entries.len())..picks).rev() {
                for (sum, ways) in sums[taken].clone() {
                    let more = sums[taken + 1].entry(sum + entry).or_default();
                    *more = more.checked_add(ways).filter(|&ways| ways < 1 << 48)?;
                }
                (sums[taken + 1].len() <= MAX_SUMS).then_some(())?;
            }
        }
        let weights = Weights::even(entries.len());
        Some(Self::of(entries, weights, picks, sums.pop()?))
    }

    fn of(entries: Vec<u64>, weights: Weights, picks: usize, values: BTreeMap<u64, u64>) -> Self {
        let common = values.values().fold(0, |common: u64, weight| common.gcd(weight));
        let values: Vec<_> = values.into_iter().map(|(it, weight)| (it, weight / common)).collect();
        let terms =
            (0..).zip(&entries).map(|(at, &it)| u128::from(it) * u128::from(weights.of(at)));
        let mean = (terms.sum::<u128>() * picks as u128, weights.total);
        Self { entries, weights, picks, total: values.iter().map(|it| it.1).sum(), values, mean }
    }

    /// The value, if chance has no say in it.
    #[inline]
    pub(crate) fn only(&self) -> Option<u64> {
        if let [(value, _)] = self.values[..] { Some(value) } else { None }
    }

    #[inline]
    pub(crate) fn top(&self) -> u64 {
        self.values.last().map_or(0, |&(value, _)| value)
    }

    pub(crate) fn average(&self) -> f64 {
        self.mean.0 as f64 / self.mean.1 as f64
    }

    /// Draws a value, telling the place of each entry that is taken.
    #[inline]
    pub(crate) fn take(&self, source: &mut impl Source, mut taken: impl FnMut(usize)) -> u64 {
        if let Some(value) = self.only() {
            return value;
        }
        let mut entry = |place: usize| {
            taken(place);
            self.entries[place]
        };
        if self.picks == 1 {
            return entry(source.choose(&self.weights));
        }
        let mut left: Vec<_> = (0..self.entries.len()).collect();
        (0..self.picks).map(|_| entry(left.remove(source.choose(&Weights::even(left.len()))))).sum()
    }

    #[inline]
    pub(crate) fn sample(&self, source: &mut impl Source) -> u64 {
        self.take(source, |_| {})
    }
}

/// The entry for a count from 1; past the list's end, its last.
#[inline]
pub(crate) fn by_count<T>(list: &[T], count: usize) -> Option<&T> {
    list[..count.min(list.len())].last()
}

/// The same from a list of pays or awards, unless it is nothing.
#[inline]
pub(crate) fn prize(list: &[Draw], count: usize) -> Option<&Draw> {
    by_count(list, count).filter(|draw| draw.top() > 0)
}
