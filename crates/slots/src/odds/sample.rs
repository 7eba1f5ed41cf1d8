//! Whole rounds played with fixed dice, for the figures that cannot be counted.

use std::collections::BTreeMap;

use oddsroom_core::{Dice, Estimate, Stopped, Watch};
use rustc_hash::FxHashMap;

use super::counted::Counted;
use super::distribution::Distribution;
use crate::machine::Machine;
use crate::round::{Observer, Round};
use crate::rules::{Cells, Column, Combination, Hit, Rules};

const MAX_ROUNDS: u64 = 50_000_000;
/// The steps between two looks at the watch.
const UNWATCHED_STEPS: u64 = 2_000_000;

/// Rounds that were played to their end, whatever the cap.
pub(super) struct Sample {
    pub(super) rounds: u64,
    /// The paid spins, and the free ones.
    pub(super) spins: [Counted; 2],
    /// How often the paid spin and the whole round paid so much.
    pays: Vec<((u64, u64), u64)>,
}

/// What one kind of spin has shown so far.
struct Seen<'a> {
    rules: &'a Rules,
    windows: u64,
    spins: FxHashMap<(u64, u64), u64>,
    combinations: FxHashMap<Combination, (f64, f64)>,
}

impl Observer for Seen<'_> {
    fn window(&mut self, _: &[Column], _: Cells) {
        self.windows += 1;
    }

    fn win(&mut self, hit: &Hit, pay: u64) {
        let (hits, paid) = self.combinations.entry(self.rules.listed(hit.combination)).or_default();
        (*hits, *paid) = (*hits + hit.ways as f64, *paid + pay as f64);
    }
}

impl Sample {
    /// Plays for about so many steps.
    pub(super) fn new(machine: &Machine, steps: u64, watch: Watch) -> Result<Self, Stopped> {
        let seen = |rules| Seen {
            rules,
            windows: 0,
            spins: Default::default(),
            combinations: Default::default(),
        };
        let (mut seen, mut dice) = (machine.rules.each_ref().map(seen), Dice::new(0));
        let each = machine.rules.iter().map(Rules::window_steps).max().unwrap_or(1);
        let (mut pays, mut rounds, mut spent, mut next_look) = (FxHashMap::default(), 0, 0, 0);
        // A round number of rounds reads better, unless it is far off.
        while rounds < MAX_ROUNDS && (spent < steps || rounds % 10_000 > 0 && spent < 2 * steps) {
            let (mut round, mut first) = (Round::uncapped(machine), None);
            while let Some(phase) = round.phase() {
                let spin = round.spin(&mut dice, &mut seen[phase as usize]);
                *seen[phase as usize].spins.entry(spin).or_default() += 1;
                first.get_or_insert(spin.0);
                spent = (seen[0].windows + seen[1].windows) * each;
                if spent >= next_look {
                    next_look = spent + UNWATCHED_STEPS;
                    watch((spent as f64 / steps as f64).min(1.0))?;
                }
            }
            *pays.entry((first.unwrap_or(0), round.paid)).or_default() += 1;
            rounds += 1;
        }
        let spins = seen.map(|Seen { mut spins, combinations, .. }| {
            // Free spins too rare to be seen are taken to pay nothing.
            spins.extend(spins.is_empty().then_some(((0, 0), 1)));
            let count = spins.values().sum::<u64>() as f64;
            let each = |(hit, (hits, paid)): (_, (f64, f64))| (hit, (hits / count, paid / count));
            Counted {
                combinations: combinations.into_iter().map(each).collect(),
                ..Counted::of_sample(spins)
            }
        });
        let mut pays: Vec<_> = pays.into_iter().collect();
        pays.sort_unstable();
        Ok(Self { rounds, spins, pays })
    }

    /// The mean of something that follows from what a round's paid spin and all of it paid.
    pub(super) fn mean(&self, of: impl Fn(u64, u64) -> f64) -> Estimate {
        let count = self.rounds as f64;
        let mean = |power: i32, about: f64| {
            let terms =
                self.pays.iter().map(|&((a, b), n)| (of(a, b) - about).powi(power) * n as f64);
            terms.sum::<f64>() / count
        };
        let value = mean(1, 0.0);
        Estimate { value, std_error: (mean(2, value) / (count - 1.0)).sqrt() }
    }

    pub(super) fn distribution(&self, cap: u64) -> Distribution {
        let mut pays = BTreeMap::<_, u64>::new();
        self.pays.iter().for_each(|&((_, pay), n)| *pays.entry(pay.min(cap)).or_default() += n);
        let chances = pays.into_iter().map(|(pay, n)| (pay, n as f64 / self.rounds as f64));
        Distribution::of_pays(chances.collect(), 0.0)
    }
}
