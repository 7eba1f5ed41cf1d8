//! Fills in a PAR sheet.

use std::collections::BTreeMap;

use num_rational::BigRational;
use num_traits::{One, Zero};
use oddsroom_core::{Estimate, Stopped, Watch};

use super::census::Number;
use super::means::{Cycle, free_spins_per_trigger, to_f64, trigger};
use super::report::*;
use super::spread::{Batches, Spread};
use super::{Prices, Round};
use crate::Machine;
use crate::pays::{Combination, Phase};
use crate::reel::{self, Reel};
use crate::symbols::Symbols;

/// The standard deviations either side of a bell curve's mean that hold 90% of it.
pub(super) const Z_90: f64 = 1.644_853_626_951_472_2;
/// The tops of the ranges of winning rounds, in stakes.
const BAND_TOPS: [u64; 6] = [2, 5, 10, 20, 50, 100];

impl ParSheet {
    /// Counts every spin of a machine. If that would take over about a minute or a gigabyte,
    /// what cannot be had otherwise is [simulated](ParSheet::simulated).
    pub fn new(machine: &Machine, watch: Watch) -> Result<Self, Stopped> {
        if !machine.has_free_reels() {
            let batches = Batches::new(machine, Phase::Paid, watch)?;
            return Ok(Self::from_batches(machine, &batches, &batches));
        }
        let paid = Batches::new(machine, Phase::Paid, &|done| watch(done / 2.0))?;
        let free = Batches::new(machine, Phase::Free, &|done| watch((1.0 + done) / 2.0))?;
        Ok(Self::from_batches(machine, &paid, &free))
    }

    fn from_batches(machine: &Machine, paid_batches: &Batches, free_batches: &Batches) -> Self {
        let (cost, prices) = (machine.cost(), Prices::new(machine));
        let paid = paid_batches.spread(&machine.pays, Phase::Paid);
        let free = free_batches.spread(&machine.pays, Phase::Free);
        let simulated = sampled(machine, paid_batches, free_batches, &prices);
        let variance = paid.round_variance(&free, &prices) / BigRational::of(cost * cost);
        let (rtp, std_dev) = (to_f64(&prices.rtp()), to_f64(&variance).max(0.0).sqrt());
        let round = Round::new(&paid, &free);
        let (distribution, pays) = (distribution(&round, cost), pay_chances(&paid));
        let below_stake = distribution.iter().find(|band| band.from == 1 && band.from < cost);
        Self {
            machine: machine.name().to_owned(),
            cost,
            max_bet: machine.max_bet(),
            rtp,
            bonus_rtp: to_f64(&prices.bonus_rtp()),
            hit_frequency: to_f64(&paid.hit_frequency()),
            variance: to_f64(&variance),
            exact: Exact {
                rtp: prices.rtp(),
                bonus_rtp: prices.bonus_rtp(),
                hit_frequency: (!paid_batches.is_sampled()).then(|| paid.hit_frequency()),
                variance: simulated.is_none().then_some(variance),
            },
            simulated,
            std_dev,
            volatility_index: Z_90 * std_dev,
            favours_player: prices.rtp() > BigRational::one(),
            below_stake: below_stake.map_or(0.0, |band| band.chance),
            top_win: pays.last().copied().unwrap_or_default(),
            reels: reel_set(machine, Phase::Paid, &BigRational::one()),
            free_spins: machine.has_free_spins().then(|| free_spins(machine, &free, &prices)),
            distribution,
            pays,
            likely_returns: (3..=7)
                .map(|power| likely_return(10u64.pow(power), rtp, std_dev))
                .collect(),
            warnings: machine.generosity().into_iter().chain(machine.idle_symbols()).collect(),
            round,
        }
    }
}

impl Sampled {
    /// A chance that was measured in this sample, with its standard error.
    pub fn share(&self, chance: f64) -> Estimate {
        Estimate { value: chance, std_error: (chance * (1.0 - chance) / self.spins as f64).sqrt() }
    }
}

fn sampled(machine: &Machine, paid: &Batches, free: &Batches, prices: &Prices) -> Option<Sampled> {
    let sample = [paid, free].into_iter().find(|batches| batches.is_sampled())?;
    let batches = paid.each(&machine.pays, Phase::Paid).zip(free.each(&machine.pays, Phase::Free));
    let (hits, variances): (Vec<_>, Vec<_>) = batches
        .map(|(paid, free)| (paid.hit_chance(), to_f64(&paid.round_variance(&free, prices))))
        .unzip();
    Some(Sampled {
        spins: sample.0.iter().flatten().map(|count| count.spins as u64).sum(),
        hit_frequency_std_error: Estimate::mean_of(&hits).std_error,
        variance_std_error: Estimate::mean_of(&variances).std_error / machine.cost().pow(2) as f64,
    })
}

/// The table for a set of reels, of which a round plays `spins` on average.
fn reel_set(machine: &Machine, phase: Phase, spins: &BigRational) -> ReelSet {
    let (pays, reels, cycle) = (&machine.pays, machine.reels(phase), Cycle::of(machine, phase));
    let worth = spins * BigRational::of(pays.multiplier(phase)) / BigRational::of(pays.cost);
    let combinations = cycle.by_combination(pays).into_iter().map(|(combination, (hits, paid))| {
        let (symbol, length) = machine.describe(combination);
        let pay = match combination {
            Combination::Pattern(index) => pays.patterns[index].pay,
            Combination::Run { run, length } => pays.runs[run].pays[length - 1],
            Combination::Scatters(count) => pays.scatter_pay(count),
        };
        let rtp = to_f64(&(cycle.share(paid) * &worth));
        let frequency = to_f64(&cycle.share(hits.clone()));
        CombinationOdds { symbol, length, pay, hits: hits.to_string(), frequency, rtp }
    });
    let symbols = machine.symbols().enumerate().map(|(number, symbol)| {
        let share = |reel: &Reel| {
            let stops = reel.faces.iter().zip(&reel.weights);
            let showing = stops.filter(|&(&face, _)| pays.shows(face, Symbols::only(number)));
            showing.fold((0, 0), |(count, sum), (_, weight)| (count + 1, sum + weight))
        };
        let (counts, weights) = reels.iter().map(share).unzip();
        SymbolCounts { symbol: symbol.to_owned(), counts, weights }
    });
    ReelSet {
        stops: reels.iter().map(Reel::len).collect(),
        weights: reels.iter().map(Reel::total_weight).collect(),
        cycle: reel::cycle(reels),
        symbols: symbols.collect(),
        combinations: combinations.collect(),
    }
}

fn free_spins(machine: &Machine, free: &Spread, prices: &Prices) -> FreeSpinsOdds {
    let (chance, _) = trigger(machine, Phase::Paid);
    FreeSpinsOdds {
        trigger: to_f64(&chance),
        retrigger: to_f64(&trigger(machine, Phase::Free).0),
        mean_spins: free_spins_per_trigger(machine).unwrap_or(f64::INFINITY),
        mean_pay: if chance.is_zero() { 0.0 } else { to_f64(&(prices.bonus_rtp() / chance)) },
        top_win: pay_chances(free).pop().unwrap_or_default(),
        own_reels: machine.has_free_reels(),
        reels: reel_set(machine, Phase::Free, &(&prices.paid.awarded * prices.free.chain_length())),
    }
}

fn pay_chances(spread: &Spread) -> Vec<PayChance> {
    let mut by_pay = BTreeMap::<_, u128>::new();
    spread.spins.iter().for_each(|(&(pay, _), spins)| *by_pay.entry(pay).or_default() += spins);
    by_pay.into_iter().map(|(pay, spins)| PayChance { pay, chance: spread.chance(spins) }).collect()
}

fn distribution(round: &Round, cost: u64) -> Vec<Band> {
    let (unit, highest) = (round.unit(cost), BAND_TOPS[BAND_TOPS.len() - 1]);
    let chances = round.chances(1, unit as f64, (highest * cost / unit) as usize + 1);
    let sum = |from: u64, to: u64| -> f64 {
        chances.each[from.div_ceil(unit) as usize..=(to / unit) as usize].iter().sum()
    };
    let band = |label: &str, from, to: Option<u64>| {
        let chance = match (round.finite_pays(), to) {
            (_, Some(to)) => sum(from, to),
            (Some(pays), None) => pays.iter().filter(|it| it.0 >= from).map(|it| it.1).sum(),
            (None, None) => 1.0 - sum(0, from - 1),
        };
        let is_noise = round.finite_pays().is_none() && chance < chances.error;
        Band {
            label: label.to_owned(),
            from,
            to,
            chance: if is_noise { 0.0 } else { chance + 0.0 },
        }
    };
    let mut bands = vec![band("nothing", 0, Some(0))];
    bands.extend((cost > 1).then(|| band("less than the stake", 1, Some(cost - 1))));
    bands.push(band("the stake back", cost, Some(cost)));
    for (&over, top) in [1].iter().chain(&BAND_TOPS).zip(BAND_TOPS) {
        bands.push(band(&format!("up to {top} stakes"), over * cost + 1, Some(top * cost)));
    }
    bands.push(band(&format!("over {highest} stakes"), highest * cost + 1, None));
    bands
}

fn likely_return(spins: u64, rtp: f64, std_dev: f64) -> LikelyReturn {
    let margin = Z_90 * std_dev / (spins as f64).sqrt();
    LikelyReturn { spins, low: (rtp - margin).max(0.0), high: rtp + margin }
}

#[cfg(test)]
mod tests {
    use oddsroom_core::UNWATCHED;

    use super::*;

    #[test]
    fn a_sampled_sheet_says_so_and_is_within_its_errors() {
        let machine = Machine::default();
        let exact = ParSheet::new(&machine, UNWATCHED).unwrap();
        let batches = Batches::sample(&machine, Phase::Paid, 50_000, UNWATCHED).unwrap();
        let sheet = ParSheet::from_batches(&machine, &batches, &batches);
        let sample = sheet.simulated.unwrap();
        assert_eq!((sample.spins, &sheet.exact.rtp), (1_000_000, &exact.exact.rtp));
        assert_eq!((&sheet.exact.hit_frequency, &sheet.exact.variance), (&None, &None));
        assert!((sheet.variance - exact.variance).abs() < 4.0 * sample.variance_std_error);
        let off = (sheet.hit_frequency - exact.hit_frequency).abs();
        assert!(off < 4.0 * sample.hit_frequency_std_error && off < 0.002);
    }
}
