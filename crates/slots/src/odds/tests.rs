//! Holds the fast paths to plain enumeration of the game itself.

use std::collections::BTreeMap;

use num_rational::BigRational;
use num_traits::{One, Zero};
use oddsroom_core::{Dice, Experiment, UNWATCHED};
use proptest::prelude::*;

use super::basis::Limits;
use super::count::Counter;
use super::means::to_f64;
use super::moments::{Moments, whole};
use super::report::ParSheet;
use crate::draw::{Source, Weights};
use crate::machine::Machine;
use crate::round::{Observer, Round};
use crate::rules::{Combination, Hit, Phase, Rules};
use crate::sim::Simulation;
use crate::testing::{config, machines};

/// The most ways for a spin to go that are followed.
const MAX_PATHS: usize = 20_000;
const SMALL: Limits = Limits { count: 20_000_000, batch: 20_000, sample: 8_000_000 };

/// Makes every series of choices in turn, as an odometer does.
#[derive(Default)]
struct Every {
    /// Each choice, with its weights.
    path: Vec<(usize, Weights)>,
    made: usize,
}

impl Source for Every {
    fn choose(&mut self, weights: &Weights) -> usize {
        if self.made == self.path.len() {
            self.path.push(((0..).find(|&it| weights.of(it) > 0).unwrap(), weights.clone()));
        }
        self.made += 1;
        self.path[self.made - 1].0
    }
}

impl Every {
    fn chance(&self) -> Option<(u128, u128)> {
        self.path.iter().try_fold((1u128, 1u128), |(part, all), (choice, weights)| {
            let total: u64 = (0..weights.len()).map(|it| weights.of(it)).sum();
            Some((
                part * u128::from(weights.of(*choice)),
                all.checked_mul(total.into()).filter(|&it| it < 1 << 100)?,
            ))
        })
    }

    fn advance(&mut self) -> Option<()> {
        self.made = 0;
        loop {
            let (choice, weights) = self.path.pop()?;
            if let Some(next) = (choice + 1..weights.len()).find(|&it| weights.of(it) > 0) {
                self.path.push((next, weights));
                return Some(());
            }
        }
    }
}

#[derive(Default)]
struct Heard(Vec<(Combination, u64, u64)>);

impl Observer for Heard {
    fn win(&mut self, hit: &Hit, pay: u64) {
        self.0.push((hit.combination, hit.ways, pay));
    }
}

/// The chance of each pay and award, by what is drawn once a round; and each combination's hits and pay.
type Spins = BTreeMap<(u64, Option<usize>), BTreeMap<(u64, u64), BigRational>>;
type Name = (String, Option<usize>);
type Hits = BTreeMap<Combination, (f64, f64)>;

fn enumerate(machine: &Machine, phase: Phase) -> Option<(Spins, Hits)> {
    let (mut every, mut start, mut hits) =
        (Every::default(), Round::uncapped(machine), Hits::new());
    let mut weights = BTreeMap::<_, u128>::new();
    (phase == Phase::Free).then(|| start.add((0, 1)));
    for _ in 0..MAX_PATHS {
        let (mut round, mut heard) = (start.clone(), Heard::default());
        let spin = round.spin(&mut every, &mut heard);
        let (part, all) = every.chance()?;
        *weights.entry(((round.multiplier, round.book), spin, all)).or_default() += part;
        for (combination, ways, pay) in heard.0 {
            let (row, chance) = (
                hits.entry(machine.rules(phase).listed(combination)).or_default(),
                part as f64 / all as f64,
            );
            *row = (row.0 + chance * ways as f64, row.1 + chance * pay as f64);
        }
        if every.advance().is_none() {
            let mut spins = Spins::new();
            for ((once, spin, all), part) in weights {
                *spins.entry(once).or_default().entry(spin).or_default() +=
                    whole(part) / whole(all);
            }
            return Some((spins, hits));
        }
    }
    None
}

fn mean(
    spins: &BTreeMap<(u64, u64), BigRational>,
    of: impl Fn(BigRational, BigRational) -> BigRational,
) -> BigRational {
    spins.iter().map(|(&(pay, awarded), chance)| of(whole(pay), whole(awarded)) * chance).sum()
}

/// The chances of a round's pay, by playing on until next to no round has spins left.
fn played_out(paid: &Spins, free: &Spins, cap: u64) -> BTreeMap<u64, f64> {
    let mut ended = BTreeMap::new();
    for free in free.values() {
        let share = to_f64(&free.values().sum());
        let mut going: Vec<_> =
            paid[&(1, None)].iter().map(|(&spin, it)| (spin, share * to_f64(it))).collect();
        let free: Vec<_> = free.iter().map(|(&spin, it)| (spin, to_f64(it) / share)).collect();
        while !going.is_empty() {
            let mut next = BTreeMap::<_, f64>::new();
            for ((pay, left), chance) in going {
                if left == 0 || pay >= cap {
                    *ended.entry(pay.min(cap)).or_default() += chance;
                    continue;
                }
                for &((more, awarded), share) in &free {
                    *next.entry((pay + more, left - 1 + awarded)).or_default() += chance * share;
                }
            }
            going = next.into_iter().filter(|&(_, chance)| chance > 1e-13).collect();
        }
    }
    ended
}

fn is_near(found: f64, due: f64) -> bool {
    (found - due).abs() <= 1e-7 * due.max(1.0)
}

fn names(rules: &Rules, hits: Hits) -> BTreeMap<Name, Vec<(f64, f64)>> {
    let mut named = BTreeMap::<_, Vec<_>>::new();
    hits.into_iter().for_each(|(it, row)| named.entry(rules.describe(it)).or_default().push(row));
    named
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_sheets_fractions_and_tables_are_those_of_enumeration(machine in machines()) {
        let (Some((paid, hits)), Some((free, _))) = (enumerate(&machine, Phase::Paid), enumerate(&machine, Phase::Free)) else { return Ok(()) };
        let (paid, stake) = (&paid[&(1, None)], whole(machine.money.stake));
        let (mut rtp, mut square) = (BigRational::zero(), BigRational::zero());
        for free in free.values() {
            // A free spin with all it leads to is its own pay and so many copies of itself.
            let share: BigRational = free.values().sum();
            let ends = BigRational::one() - mean(free, |_, awarded| awarded) / &share;
            if ends <= BigRational::zero() { return Ok(()) }
            let chain = mean(free, |pay, _| pay) / &share / &ends;
            let own = |pay: BigRational, n: BigRational| (pay + &n * &chain).pow(2) - n * &chain * &chain;
            let chain_square = mean(free, own) / &share / ends;
            rtp += mean(paid, |pay, n| pay + n * &chain) * &share / &stake;
            square += mean(paid, |pay, n| own(pay, n.clone()) + n * &chain_square) * share / &stake / &stake;
        }
        let (sheet, hit) = (ParSheet::within(&machine, SMALL, UNWATCHED).unwrap(), BigRational::one() - paid.get(&(0, 0)).cloned().unwrap_or_default());
        prop_assert_eq!(sheet.exact.variance, Some(square - &rtp * &rtp));
        prop_assert_eq!(&sheet.exact.known_rtp, &Some(rtp));
        prop_assert_eq!(machine.known_rtp(), sheet.exact.known_rtp);
        let (first_win, _) = Counter::new(&machine, SMALL.count, UNWATCHED).paid(true).unwrap();
        prop_assert_eq!(&Moments::new(machine.rules(Phase::Paid), &first_win).unwrap().hit, &hit);
        prop_assert_eq!(sheet.exact.hit_frequency, Some(hit));
        for (name, rows) in names(machine.rules(Phase::Paid), hits) {
            let listed = sheet.reels.combinations.iter().filter(|it| (it.symbol.clone(), it.length) == name);
            let (frequency, rtp) = listed.fold((0.0, 0.0), |sum, it| (sum.0 + it.frequency, sum.1 + it.rtp));
            prop_assert!(is_near(rtp, rows.iter().map(|it| it.1).sum::<f64>() / to_f64(&stake)), "{name:?}");
            prop_assert!(name.0 == "s" || is_near(frequency, rows.iter().map(|it| it.0).sum()), "{name:?}");
        }
        let all = sheet.reels.combinations.iter().chain(sheet.free_spins.iter().flat_map(|it| &it.reels.combinations));
        prop_assert!(is_near(all.map(|it| it.rtp).sum(), sheet.rtp));
    }

    #[test]
    fn a_rounds_bands_are_those_of_playing_it_out(mut machine in machines(), cap in prop::option::of(1..30u64)) {
        let (Some((paid, _)), Some((free, _))) = (enumerate(&machine, Phase::Paid), enumerate(&machine, Phase::Free)) else { return Ok(()) };
        let more: f64 = free.values().map(|it| to_f64(&mean(it, |_, awarded| awarded))).sum();
        if more > 0.2 || free.values().chain(paid.values()).any(|it| it.len() > 25 || it.keys().any(|it| it.1 > 4)) { return Ok(()) }
        machine.cap = cap.map(|cap| cap * machine.money.stake);
        let limits = Limits { sample: 1_000_000, ..SMALL };
        let (sheet, pays) = (ParSheet::within(&machine, limits, UNWATCHED).unwrap(), played_out(&paid, &free, machine.cap.unwrap_or(u64::MAX)));
        for band in &sheet.distribution {
            let is_in = |pay: &u64| machine.credits(*pay) >= band.lowest && band.highest.is_none_or(|it| machine.credits(*pay) <= it);
            prop_assert!(is_near(band.chance, pays.iter().filter(|it| is_in(it.0)).map(|it| it.1).sum()), "{band:?}");
        }
        if let (Some(top), 0.0, None) = (sheet.top_round, more, cap) && top.chance > Some(1e-9) {
            let (&pay, &chance) = pays.last_key_value().unwrap();
            prop_assert!(top.pay == machine.credits(pay) && is_near(top.chance.unwrap(), chance), "{top:?}");
        }
        if let Some(cap) = sheet.cap {
            let rtp = pays.iter().map(|(&pay, it)| pay as f64 * it).sum::<f64>() / machine.money.stake as f64;
            prop_assert!(is_near(to_f64(&cap.uncapped_rtp.unwrap()) - cap.cost, rtp));
            prop_assert!((sheet.rtp - rtp).abs() <= 5.0 * sheet.simulated.map_or(0.0, |it| it.rtp_std_error) + 1e-7 * rtp);
        }
    }

    #[test]
    fn a_simulation_agrees_with_the_count(machine in machines()) {
        let Ok(counts) = super::Counts::new(&machine, &mut Counter::new(&machine, 1_000_000, UNWATCHED)) else { return Ok(()) };
        let Some(round) = counts.round(&machine).filter(|_| to_f64(&counts.paid().awarded) < 0.5) else { return Ok(()) };
        let (stake, simulation) = (machine.money.stake as f64, Simulation::new(machine));
        let report = simulation.report(&simulation.prepare()(1_500, Dice::new(1)).unwrap());
        let error = (to_f64(&round.variance) / 1_500.0).sqrt();
        prop_assert!((report.rtp * stake - to_f64(&round.mean)).abs() <= 6.0 * error + 1e-9, "{report:?}");
    }

    #[test]
    fn a_machine_prints_as_a_file_that_reads_back_the_same(machine in machines()) {
        prop_assert_eq!(&machine.to_string().parse::<Machine>().unwrap(), &machine);
        let json = serde_json::to_string(&machine).unwrap();
        prop_assert_eq!(serde_json::from_str::<Machine>(&json).unwrap(), machine);
    }
}

#[test]
fn a_sheet_past_the_limit_says_what_is_simulated_and_is_within_its_errors() {
    let cascading = "rows = 2\nways = true\nreels = [['a', 'b', 'c'], ['a', 'b', 'c', 'c']]\nruns.a = [0, 1]\n[cascade]";
    for (machine, has_census) in
        [(Machine::shipped("double-gem").unwrap(), true), (cascading.parse().unwrap(), false)]
    {
        let exact = ParSheet::new(&machine, UNWATCHED).unwrap();
        let sheet = ParSheet::within(&machine, Limits { count: 0, ..SMALL }, UNWATCHED).unwrap();
        let sample = sheet.simulated.unwrap();
        assert_eq!(sheet.exact.known_rtp, exact.exact.known_rtp.filter(|_| has_census));
        assert_eq!((&sheet.exact.hit_frequency, &sheet.exact.variance), (&None, &None));
        assert!((sheet.rtp - exact.rtp).abs() <= 4.0 * sample.rtp_std_error);
        assert!((sheet.variance - exact.variance).abs() < 4.0 * sample.variance_std_error);
        assert!(
            (sheet.hit_frequency - exact.hit_frequency).abs()
                < 4.0 * sample.hit_frequency_std_error
        );
        assert!(sheet.caveat().unwrap().contains("the hit frequency, the variance"));
    }
}
