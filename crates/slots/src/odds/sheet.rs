//! Fills in a PAR sheet.

use num_rational::BigRational;
use num_traits::Zero;
use oddsroom_core::{Estimate, Stopped, Watch};

use super::bands::{Z_90, bands, confidence, likely_returns};
use super::basis::{Basis, Kind, Limits, Origin, within};
use super::distribution::Distribution;
use super::means::to_f64;
use super::moments::whole;
use super::report::{Band, CapOdds, Exact, FreeSpinsOdds, ParSheet, PayChance, Sampled, TopRound};
use super::spread::{Amounts, Spread};
use super::tables::reel_set;
use super::warnings::generosity;
use crate::machine::Machine;
use crate::rules::Phase;

/// A figure in stakes, with its fraction if it is exact.
struct Figure(Option<BigRational>, Estimate);

/// What rounds pay, under any cap.
struct Rounds {
    distribution: Distribution,
    bands: Vec<Band>,
    is_sampled: bool,
    /// The cap, unless no round can pass it.
    cap: Option<u64>,
}

impl ParSheet {
    /// Counts every spin of a machine. With sticky wilds or a cap, or if counting would take over
    /// about a minute or a gigabyte, what cannot be had otherwise is [simulated](ParSheet::simulated).
    pub fn new(machine: &Machine, watch: Watch) -> Result<Self, Stopped> {
        Self::within(machine, Limits::USUAL, watch)
    }

    pub(super) fn within(machine: &Machine, limits: Limits, watch: Watch) -> Result<Self, Stopped> {
        let (basis, stake) = (Basis::new(machine, limits, watch)?, whole(machine.money.stake));
        let (rounds, moments, paid) =
            (Rounds::new(&basis, watch)?, basis.moments(), basis.paid.spins.first());
        let uncapped =
            moments.as_ref().map(|it| &it.mean / &stake).or_else(|| machine.census_rtp());
        let [rtp, bonus] = returns(&basis, uncapped.clone(), rounds.cap)?;
        let variance = match (moments.filter(|_| rounds.cap.is_none()), basis.batches) {
            (Some(it), None) => Figure::exact(it.variance / &stake / &stake),
            (Some(it), Some((_, [_, error]))) => {
                let std_error = error / machine.money.stake.pow(2) as f64;
                Figure(
                    None,
                    Estimate { value: to_f64(&(it.variance / &stake / &stake)), std_error },
                )
            }
            (None, _) => {
                let stakes = |pay: u64| {
                    pay.min(rounds.cap.unwrap_or(pay)) as f64 / machine.money.stake as f64
                };
                Figure(None, basis.sample()?.mean(|_, pay| (stakes(pay) - rtp.1.value).powi(2)))
            }
        };
        let (hit_frequency, std_dev) = (to_f64(&paid.hit), variance.1.value.max(0.0).sqrt());
        let counted_pays = basis.paid.spreads.as_ref().map(|spreads| spreads[0].pays());
        let has_sampled_pays = counted_pays.is_none() || basis.paid.origin != Origin::Counted;
        let pays =
            pay_chances(machine, counted_pays.map_or_else(|| sampled_pays(&basis, 0, watch), Ok)?);
        let free_spins =
            basis.free.as_ref().map(|it| free_spins(&basis, it, &bonus, watch)).transpose()?;
        let cap = cap_odds(&basis, &rounds, uncapped)?;

        let spins = basis.batches.map(|it| it.0).or(basis.sample.get().map(|it| it.rounds));
        let simulated = spins.map(|spins| Sampled {
            spins,
            hit_frequency_std_error: match (basis.paid.origin, basis.batches) {
                (Origin::Counted, _) => 0.0,
                (_, Some((_, [error, _]))) => error,
                (_, None) => (hit_frequency * (1.0 - hit_frequency) / spins as f64).sqrt(),
            },
            variance_std_error: variance.1.std_error,
            rtp_std_error: rtp.1.std_error,
            bonus_rtp_std_error: bonus.1.std_error,
            pays: has_sampled_pays,
            distribution: rounds.is_sampled,
        });
        let below_stake = rounds.bands.get(1).filter(|_| machine.money.stake > 1);
        let warning = rtp.0.as_ref().map_or_else(|| generous_sample(rtp.1), generosity);
        Ok(Self {
            machine: machine.name().to_owned(),
            cost: machine.cost(),
            max_bet: machine.max_bet(),
            rtp: rtp.1.value,
            bonus_rtp: bonus.1.value,
            hit_frequency,
            variance: variance.1.value,
            simulated,
            std_dev,
            volatility_index: Z_90 * std_dev,
            favours_player: rtp.0.as_ref().map_or(rtp.1.value > 1.0, |rtp| *rtp > whole(1)),
            below_stake: below_stake.map_or(0.0, |band| band.chance),
            top_win: pays.last().copied().unwrap_or_default(),
            reels: reel_set(machine, Phase::Paid, &basis.paid, &whole(1)),
            free_spins,
            pays,
            likely_returns: likely_returns(Z_90, rtp.1.value, std_dev),
            warnings: warning.into_iter().chain(machine.idle_symbols()).collect(),
            top_round: rounds.top(machine),
            cap,
            confidence: confidence(rtp.1.value, std_dev),
            rules: machine.paytable().rules(),
            lines: machine.rules(Phase::Paid).pays.reading.lines().to_vec(),
            checksum: machine.checksum(),
            exact: Exact::new(
                [(rtp.0, rtp.1.value), (bonus.0, bonus.1.value)],
                (basis.paid.origin == Origin::Counted).then(|| paid.hit.clone()),
                variance.0,
            ),
            distribution: rounds.bands,
            round: rounds.distribution,
            money: machine.money,
        })
    }
}

impl Figure {
    fn exact(fraction: BigRational) -> Self {
        let estimate = Estimate { value: to_f64(&fraction), std_error: 0.0 };
        Self(Some(fraction), estimate)
    }
}

impl Rounds {
    fn new(basis: &Basis, watch: Watch) -> Result<Self, Stopped> {
        let (machine, counted) = (basis.machine, basis.distribution());
        let top = counted.as_ref().and_then(Distribution::top);
        let cap = machine.cap.filter(|&cap| top.is_none_or(|(top, _)| top > cap));
        let counted = match (counted, cap) {
            (Some(counted), Some(cap)) => within(counted.capped(cap, watch))?,
            (counted, _) => counted,
        };
        if let Some(distribution) = counted
            && let Some(bands) = within(bands(machine, &distribution, watch))?
        {
            return Ok(Self { distribution, bands, is_sampled: basis.batches.is_some(), cap });
        }
        let distribution = basis.sample()?.distribution(machine.cap.unwrap_or(u64::MAX));
        let bands = within(bands(machine, &distribution, watch))?.unwrap_or_default();
        Ok(Self { distribution, bands, is_sampled: true, cap })
    }

    fn top(&self, machine: &Machine) -> Option<TopRound> {
        let (pay, power) = self.distribution.top()?;
        let is_known = !self.is_sampled && power > libm::log10(10.0 * self.distribution.error);
        let log10_chance = is_known.then_some(power);
        Some(TopRound {
            pay: machine.credits(pay),
            chance: log10_chance.map(libm::exp10),
            log10_chance,
        })
    }
}

/// The return, and the part of it that free spins pay.
fn returns(
    basis: &Basis,
    uncapped: Option<BigRational>,
    cap: Option<u64>,
) -> Result<[Figure; 2], Stopped> {
    let stake = basis.machine.money.stake;
    if let (Some(rtp), None) = (&uncapped, cap) {
        let paid = basis.paid.means.as_ref().map_or(&basis.paid.spins.first().pay, |it| &it.pay);
        return Ok([rtp.clone(), rtp - paid / whole(stake)].map(Figure::exact));
    }
    let (sample, cap) = (basis.sample()?, cap.unwrap_or(u64::MAX));
    let mean = |of: &dyn Fn(u64, u64) -> u64| {
        sample.mean(|first, all| of(first, all) as f64 / stake as f64)
    };
    let played = mean(&|_, all| all.min(cap));
    // Where the return without the cap is known, only what the cap cuts off need be sampled. That
    // is rare, so its error allows for one round more than was seen, cut by the cap's own size.
    let cut = uncapped.map(|rtp| {
        let (cut, unseen) = (
            mean(&|_, all| all.saturating_sub(cap)),
            cap as f64 / stake as f64 / sample.rounds as f64,
        );
        Estimate { value: to_f64(&rtp) - cut.value, std_error: libm::hypot(cut.std_error, unseen) }
    });
    let rtp = Figure(None, cut.filter(|it| it.std_error < played.std_error).unwrap_or(played));
    let bonus = Figure(None, mean(&|first, all| all.min(cap) - first.min(cap)));
    Ok([rtp, if basis.free.is_some() { bonus } else { Figure::exact(BigRational::zero()) }])
}

fn cap_odds(
    basis: &Basis,
    rounds: &Rounds,
    uncapped: Option<BigRational>,
) -> Result<Option<CapOdds>, Stopped> {
    let (Some(cap), stake) = (basis.machine.cap, basis.machine.money.stake as f64) else {
        return Ok(None);
    };
    let Estimate { value, std_error } = match (&uncapped, rounds.distribution.finite_pays()) {
        _ if rounds.cap.is_none() => Estimate { value: 0.0, std_error: 0.0 },
        (Some(rtp), Some(pays)) if !rounds.is_sampled => {
            let capped: f64 = pays.iter().map(|&(pay, chance)| pay as f64 * chance).sum();
            Estimate { value: (to_f64(rtp) - capped / stake).max(0.0), std_error: 0.0 }
        }
        _ => basis.sample()?.mean(|_, all| all.saturating_sub(cap) as f64 / stake),
    };
    Ok(Some(CapOdds {
        max_win: cap as f64 / stake,
        uncapped_rtp: uncapped,
        cost: value,
        cost_std_error: std_error,
    }))
}

fn free_spins(
    basis: &Basis,
    free: &Kind,
    bonus: &Figure,
    watch: Watch,
) -> Result<FreeSpinsOdds, Stopped> {
    let awards = |kind: &Kind| match (&kind.means, kind.spins.first()) {
        (Some(means), _) => (means.trigger.clone(), means.awarded.clone()),
        (None, moments) => (moments.trigger.clone(), moments.awarded.clone()),
    };
    let (machine, (trigger, awarded), (retrigger, more)) =
        (basis.machine, awards(&basis.paid), awards(free));
    let spins = if more < whole(1) { awarded / (whole(1) - more) } else { BigRational::zero() };
    let per_trigger =
        |mean: &BigRational| if trigger.is_zero() { 0.0 } else { to_f64(&(mean / &trigger)) };
    let mut tops = Vec::new();
    for (share, spread, times) in basis.free_spreads() {
        tops.extend(spread.pays().iter().map(|&(pay, it)| (pay.saturating_mul(times), it * share)));
    }
    tops.sort_by_key(|&(pay, _)| pay);
    let tops = if tops.is_empty() { sampled_pays(basis, 1, watch)? } else { tops };
    let bonus = bonus.0.clone().or(BigRational::from_float(bonus.1.value)).unwrap_or_default();
    Ok(FreeSpinsOdds {
        trigger: to_f64(&trigger),
        retrigger: to_f64(&retrigger),
        mean_spins: per_trigger(&spins),
        mean_pay: per_trigger(&bonus),
        top_win: pay_chances(machine, tops).pop().unwrap_or_default(),
        own_reels: machine.has_free_reels(),
        simulated: free.means.is_none() && free.origin != Origin::Counted,
        reels: reel_set(machine, Phase::Free, free, &spins),
    })
}

fn sampled_pays(basis: &Basis, kind: usize, watch: Watch) -> Result<Amounts, Stopped> {
    let spread = Spread::new(&basis.machine.rules[kind], &basis.sample()?.spins[kind], watch);
    Ok(within(spread)?.map(|spread| spread.pays()).unwrap_or_default())
}

/// Pays in order, with those that are equal under the cap joined.
fn pay_chances(machine: &Machine, pays: Amounts) -> Vec<PayChance> {
    let capped = |pay: u64| pay.min(machine.cap.unwrap_or(pay));
    let equal = pays.chunk_by(|one, other| capped(one.0) == capped(other.0));
    equal
        .map(|it| PayChance::new(machine.credits(capped(it[0].0)), it.iter().map(|it| it.1).sum()))
        .collect()
}

fn generous_sample(rtp: Estimate) -> Option<String> {
    (rtp.value > 1.0)
        .then(|| format!("this machine seems to favour the player: it returns {}", rtp.percent()))
}
