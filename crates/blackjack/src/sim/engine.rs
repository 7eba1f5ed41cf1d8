//! Plays a number of rounds with whichever simulator suits them.

use oddsroom_core::{Dice, Moments, Total};

use super::decisions::Decisions;
use super::kernel::{Histogram, Kernel};
use super::plain::Plain;
use super::shoes::Shoes;
use super::{COUNTS, Conditions, LANES, Results, count_at};
use crate::chart::Chart;
use crate::strategy::Plan;

pub(super) struct Engine {
    pub(super) plain: Plain,
    /// The kernel plays only a seat that is alone.
    pub(super) kernel: Option<Kernel>,
    /// At least one, since a shoe that is shuffled every round still deals that round.
    pub(super) cut: usize,
}

impl Engine {
    pub(super) fn new(conditions: &Conditions) -> Self {
        let Conditions { rules, penetration, ref plan, ref before, ref after, .. } = *conditions;
        // A chart takes as long as a million rounds, so seats with one strategy share it.
        let mut charts: Vec<(&Plan, Chart)> = Vec::new();
        let mut seats = Vec::new();
        for plan in before.iter().chain([plan]).chain(after) {
            let known = charts.iter().find(|(other, _)| other.strategy == plan.strategy);
            let chart =
                known.map_or_else(|| plan.strategy.chart(rules), |(_, chart)| chart.clone());
            seats.push(Decisions::new(rules, plan, chart.clone()));
            charts.push((plan, chart));
        }
        let plain = Plain::new(rules, seats, before.len());
        let kernel = (plain.seats.len() == 1).then(|| Kernel::new(&plain));
        Self { plain, kernel, cut: usize::from(penetration.cut(rules.decks())).max(1) }
    }

    /// Plays exactly so many rounds. Only the last shoe is left before its cut card.
    pub(super) fn play(&self, mut rounds: u64, dice: Dice) -> Results {
        let mut shoes = Shoes::new(self.plain.rules.decks(), dice);
        let mut sums = Sums::new();
        if let Some(kernel) = &self.kernel {
            let mut histogram = Histogram::new();
            // A round takes four cards or more.
            while rounds >= (LANES * self.cut.div_ceil(4)) as u64 {
                shoes.shuffle(self.cut);
                rounds -= kernel.play(&self.plain, &mut shoes, self.cut, &mut histogram, &mut sums);
            }
            histogram.add_to(&mut sums);
        }
        while rounds > 0 {
            shoes.shuffle(self.cut);
            rounds -= self.play_plainly(&mut shoes, rounds, &mut sums);
        }
        sums.into_results()
    }

    /// Plays the shoes one after another, up to `most` rounds, and tells how many it played.
    pub(super) fn play_plainly(&self, shoes: &mut Shoes, most: u64, sums: &mut Sums) -> u64 {
        let mut rounds = 0;
        for lane in 0..LANES {
            let mut cursor = self.plain.top(lane);
            while cursor.dealt < self.cut && rounds < most {
                let played = self.plain.round(shoes, &mut cursor);
                sums.note(played.slot, played.net, 1);
                rounds += 1;
            }
        }
        rounds
    }
}

/// By slot, the rounds, their results and the squares of those. One chunk cannot overflow them.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Sums([[i64; 3]; COUNTS]);

impl Sums {
    pub(super) fn new() -> Self {
        Self([[0; 3]; COUNTS])
    }

    /// Takes in some rounds that each won `net` tenths.
    #[inline]
    pub(super) fn note(&mut self, slot: usize, net: i64, rounds: i64) {
        let [count, sum, squares] = &mut self.0[slot];
        *count += rounds;
        *sum += rounds * net;
        *squares += rounds * net * net;
    }

    fn into_results(self) -> Results {
        let met = self.0.into_iter().enumerate().filter(|(_, [rounds, ..])| *rounds > 0);
        met.map(|(slot, sums)| {
            let [count, sum, squares] = sums.map(|sum| Total(sum.into()));
            (count_at(slot), Moments { count, sum, squares })
        })
        .collect()
    }
}
