//! What a count says about the cards that are left.
//!
//! A card's *lean* is its tag less the mean tag. The *richness* of the unseen cards is the summed
//! lean of those seen, per card unseen: for a balanced system, the true count per card.

use std::collections::BTreeMap;

use crate::counting::{Counting, System};
use crate::odds::Unseen;
use crate::{Card, Value};

/// The cards of a round that are usually face up when its seat decides.
const FACE_UP: u16 = 3;

/// A system's tags in a shoe, in halves.
pub(super) struct Tilt {
    system: System,
    decks: u8,
    mean: f64,
    variance: f64,
    /// The mean lean of each value.
    leans: [f64; 10],
}

/// One richness that a count can stand for, and the share of all decisions made there.
pub(super) struct Moment {
    pub richness: f64,
    pub share: f64,
}

impl Tilt {
    /// None if every card has the same tag, so that the count says nothing.
    pub fn new(system: System, decks: u8) -> Option<Self> {
        let tag = |card| f64::from(system.halves(card));
        let mean = Card::all().map(tag).sum::<f64>() / 52.0;
        let variance = Card::all().map(|card| (tag(card) - mean).powi(2)).sum::<f64>() / 52.0;
        let lean = |value: Value| {
            let cards = Card::all().filter(|card| card.value() == value);
            cards.map(tag).sum::<f64>() / f64::from(value.per_deck()) - mean
        };
        (variance > 0.0).then(|| Self {
            system,
            decks,
            mean,
            variance,
            leans: Value::ALL.map(lean),
        })
    }

    pub fn size(&self) -> f64 {
        52.0 * f64::from(self.decks)
    }

    /// The standard deviation of a card's tag.
    pub fn sd(&self) -> f64 {
        self.variance.sqrt()
    }

    /// How many of each value a whole shoe of some richness is expected to hold.
    pub fn shoe(&self, richness: f64) -> [f64; 10] {
        Value::ALL.map(|value| {
            let full = f64::from(value.per_deck() * u16::from(self.decks));
            full * (1.0 - richness * self.leans[value.index()] / self.variance).max(0.0)
        })
    }

    /// The richness of such a shoe once an upcard and a hand have been seen.
    pub fn after(&self, richness: f64, upcard: Value, hand: [u8; 10]) -> f64 {
        let leaning = hand.iter().zip(self.leans).map(|(&cards, lean)| f64::from(cards) * lean);
        let lean = leaning.sum::<f64>() + self.leans[upcard.index()];
        let seen = f64::from(hand.iter().sum::<u8>() + 1);
        (self.size() * richness + lean) / (self.size() - seen)
    }

    /// For each count, the moments of a shoe at which a seat decides by it.
    ///
    /// Rounds begin evenly down to the cut card, and the running count is about normal.
    pub fn moments(&self, counting: Counting, cut: u16) -> BTreeMap<i32, Vec<Moment>> {
        let size = 52 * u16::from(self.decks);
        let step = Card::all().map(|card| self.system.halves(card).abs()).fold(0, gcd);
        let depths = (0..cut.max(1)).map(|dealt| (dealt + FACE_UP).min(size - FACE_UP));
        let mut moments = BTreeMap::<i32, Vec<Moment>>::new();
        for seen in depths.clone() {
            let (drift, unseen) = (self.mean * f64::from(seen), size - seen);
            let sd =
                (self.variance * f64::from(seen) * f64::from(unseen) / (self.size() - 1.0)).sqrt();
            let [low, high] = [-5.0, 5.0].map(|sds| ((drift + sds * sd) / f64::from(step)) as i32);
            for tags in (low..=high).map(|steps| steps * step) {
                let lean = f64::from(tags) - drift;
                let density =
                    libm::exp(-(lean / sd).powi(2) / 2.0) / (sd * std::f64::consts::TAU.sqrt());
                let count = counting.value(self.system.start_halves(self.decks) + tags, unseen);
                let share = density * f64::from(step) / depths.len() as f64;
                moments
                    .entry(count)
                    .or_default()
                    .push(Moment { richness: lean / f64::from(unseen), share });
            }
        }
        moments
    }
}

/// Whole shoes whose weighted mean is a shoe with fractions of cards.
///
/// Each rounds up the values whose fraction passes some mark, as the mark runs from 0 to 1.
pub(super) fn whole_shoes(shoe: [f64; 10]) -> Vec<(Unseen, f64)> {
    let mut marks: Vec<f64> = shoe.iter().map(|cards| cards.fract()).chain([0.0, 1.0]).collect();
    marks.sort_by(f64::total_cmp);
    let stretches = marks.windows(2).filter(|ends| ends[1] - ends[0] > 1e-9);
    let rounded = |mark: f64| shoe.map(|cards| cards as u8 + u8::from(cards.fract() > mark));
    stretches
        .map(|ends| (Unseen::of(rounded(ends[0].midpoint(ends[1]))), ends[1] - ends[0]))
        .collect()
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_shoes_average_to_the_shoe() {
        let tilt = Tilt::new("Wong Halves".parse().unwrap(), 1).unwrap();
        let shoe = tilt.shoe(0.17);
        for value in Value::ALL {
            let held = |(whole, weight): (Unseen, f64)| f64::from(whole.count(value)) * weight;
            let mean: f64 = whole_shoes(shoe).into_iter().map(held).sum();
            assert!((mean - shoe[value.index()]).abs() < 1e-6);
        }
    }

    #[test]
    fn the_moments_of_a_shoe_are_all_its_decisions() {
        for system in System::published() {
            let moments = Tilt::new(system, 6).unwrap().moments(system.into(), 234);
            let all: f64 = moments.values().flatten().map(|moment| moment.share).sum();
            assert!((all - 1.0).abs() < 1e-4, "{system}: {all}");
        }
    }
}
