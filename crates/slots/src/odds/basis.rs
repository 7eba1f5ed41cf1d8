//! What a sheet rests on: counts where they can be had, and samples for the rest.

use std::cell::OnceCell;

use num_rational::BigRational;
use oddsroom_core::{Stopped, Watch};

use super::batches;
use super::count::{Counter, MAX_STEPS};
use super::counted::{Counted, Halt};
use super::distribution::Distribution;
use super::figures::Spins;
use super::means::Means;
use super::moments::RoundMoments;
use super::sample::Sample;
use super::spread::{Spread, chances};
use crate::draw::Draw;
use crate::kernel::{Kernel, Kernels};
use crate::machine::Machine;
use crate::rules::Phase;

/// How much work a sheet may do.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The steps for counting one kind of spin.
    pub(super) count: u64,
    /// The spins in a batch from the kernel.
    pub(super) batch: usize,
    /// The steps for a sample of rounds. It gets a quarter if the return without a cap is known.
    pub(super) sample: u64,
}

/// Where the figures of one kind of spin come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Origin {
    Counted,
    Batches,
    Rounds,
}

pub(super) struct Kind {
    pub(super) origin: Origin,
    pub(super) spins: Spins,
    pub(super) means: Option<Means<BigRational>>,
    /// For each book symbol, unless the draws make too many pays.
    pub(super) spreads: Option<Vec<Spread>>,
}

pub(super) struct Basis<'a> {
    pub(super) machine: &'a Machine,
    pub(super) paid: Kind,
    pub(super) free: Option<Kind>,
    /// The spins in the kernel's batches, with the errors of the hit frequency and the variance.
    pub(super) batches: Option<(u64, [f64; 2])>,
    pub(super) sample: OnceCell<Sample>,
    sample_steps: u64,
    watch: Watch<'a>,
}

/// The answer, unless it was too much work.
pub(crate) fn within<T>(work: Result<T, Halt>) -> Result<Option<T>, Stopped> {
    match work {
        Ok(answer) => Ok(Some(answer)),
        Err(Halt::TooLarge) => Ok(None),
        Err(Halt::Stopped(stopped)) => Err(stopped),
    }
}

impl Limits {
    pub(super) const USUAL: Self =
        Self { count: MAX_STEPS, batch: batches::BATCH, sample: 1_600_000_000 };
}

impl<'a> Basis<'a> {
    pub(super) fn new(
        machine: &'a Machine,
        limits: Limits,
        watch: Watch<'a>,
    ) -> Result<Self, Stopped> {
        let is_alike = !machine.has_free_reels() && !machine.has_free_rules();
        let share = if is_alike { 1.0 } else { 0.5 };
        let counted = Counter::new(machine, limits.count, &|it| watch(share * it)).paid(false);
        let (paid, shared) = within(counted)?.unzip();
        let free = match shared {
            _ if machine.is_sticky() || !machine.has_free_spins() => None,
            Some(Some(free)) => Some(free),
            None if is_alike => None,
            _ => within(Counter::new(machine, limits.count, &|it| watch(0.5 + it / 2.0)).free())?,
        };
        let counted = [paid.map(|paid| vec![(1, paid)]), free];
        let mut spins =
            counted.into_iter().zip(&machine.rules).map(|(it, rules)| Spins::new(rules, it?).ok());
        let mut spins = [spins.next().flatten(), spins.next().flatten()];
        // Cascades can hide free spins that never end from the check that a machine is given.
        spins[1].take_if(|free| free.first().awarded >= BigRational::from_integer(1.into()));
        let means = [Phase::Paid, Phase::Free].map(|phase| {
            Means::of(machine, phase).filter(|_| phase == Phase::Paid || !machine.is_sticky())
        });
        let wanted = 1 + usize::from(machine.has_free_spins());
        let mut origins =
            spins.each_ref().map(|it| if it.is_some() { Origin::Counted } else { Origin::Rounds });
        let is_known = (0..wanted).all(|kind| spins[kind].is_some() || means[kind].is_some());
        let sample_steps = limits.sample / if is_known { 4 } else { 1 };

        let mut batches = None;
        if let (true, [Some(paid), Some(free)]) =
            (origins[..wanted].contains(&Origin::Rounds), &means)
            && let Some(kernels) = machine.cap.is_none().then(|| Kernels::new(machine)).flatten()
        {
            let (mut each, mut counts, mut size) = ([Vec::new(), Vec::new()], Vec::new(), 0);
            for (kind, phase) in [Phase::Paid, Phase::Free].into_iter().enumerate().take(wanted) {
                let (rules, means) = (machine.rules(phase), [paid, free][kind]);
                if let Some(spins) = &spins[kind] {
                    each[kind].push(spins.first().clone());
                    continue;
                }
                if kind == 0 || !is_alike {
                    counts = batches::sample(
                        kernels.of(phase),
                        phase,
                        limits.batch / Kernel::slowness(rules),
                        watch,
                    )?;
                }
                each[kind].extend(counts.iter().map(|it| batches::moments(rules, it, means)));
                let all = counts.concat();
                let (counted, moments) =
                    (Counted::of_counts(rules, &all), batches::moments(rules, &all, means));
                size = all.iter().map(|it| it.spins as u64).sum();
                spins[kind] =
                    Some(Spins { counted: vec![(1, counted)], moments: vec![(1, moments)] });
                origins[kind] = Origin::Batches;
            }
            each[1].resize_with(each[1].len().max(1), Default::default);
            batches = Some((size, batches::errors(&each[0], &each[1])));
        }

        let sample = OnceCell::new();
        let mut kinds = spins.into_iter().zip(means).zip(origins).zip(0..wanted).map(
            |(((spins, means), origin), kind)| {
                let rules = &machine.rules[kind];
                let spins = match spins {
                    Some(spins) => spins,
                    None => {
                        let counted =
                            sampled(&sample, machine, sample_steps, watch)?.spins[kind].clone();
                        Spins::one(rules, counted).expect("a sample has no draws left")
                    }
                };
                let spreads =
                    spins.counted.iter().map(|(_, counted)| Spread::new(rules, counted, watch));
                Ok(Kind { origin, means, spreads: within(spreads.collect())?, spins })
            },
        );
        let (paid, free) =
            (kinds.next().expect("every machine has paid spins")?, kinds.next().transpose()?);
        drop(kinds);
        Ok(Self { machine, paid, free, batches, sample, sample_steps, watch })
    }

    pub(super) fn sample(&self) -> Result<&Sample, Stopped> {
        sampled(&self.sample, self.machine, self.sample_steps, self.watch)
    }

    pub(super) fn kinds(&self) -> impl Iterator<Item = &Kind> {
        [&self.paid].into_iter().chain(&self.free)
    }

    /// A round's moments before any cap, unless whole rounds had to be played.
    pub(super) fn moments(&self) -> Option<RoundMoments> {
        self.kinds().all(|kind| kind.origin != Origin::Rounds).then_some(())?;
        let free = self.free.as_ref().map_or(&[][..], |free| &free.spins.moments);
        RoundMoments::new(self.paid.spins.first(), free, &self.machine.round_multiplier)
    }

    /// Likewise its distribution.
    pub(super) fn distribution(&self) -> Option<Distribution> {
        self.kinds().all(|it| it.origin != Origin::Rounds && it.spreads.is_some()).then_some(())?;
        Some(Distribution::new(&self.paid.spreads.as_ref()?[0], self.free_spreads().into_iter()))
    }

    /// The free spins under each thing that is drawn once a round: its chance, their pays, and
    /// what those are still to be multiplied by.
    pub(super) fn free_spreads(&self) -> Vec<(f64, &Spread, u64)> {
        let Some(Kind { origin, spins, spreads: Some(spreads), .. }) = &self.free else {
            return Vec::new();
        };
        let once = if *origin == Origin::Rounds {
            &Draw::fixed(1)
        } else {
            &self.machine.round_multiplier
        };
        let total = spins.counted.iter().map(|it| it.0).sum::<u64>() as f64;
        let books = spins.counted.iter().map(|it| it.0 as f64 / total).zip(spreads);
        let once = chances(Some(once), 1);
        books
            .flat_map(|(book, spread)| once.iter().map(move |it| (it.1 * book, spread, it.0)))
            .collect()
    }
}

fn sampled<'a>(
    cell: &'a OnceCell<Sample>,
    machine: &Machine,
    steps: u64,
    watch: Watch,
) -> Result<&'a Sample, Stopped> {
    match cell.get() {
        Some(sample) => Ok(sample),
        None => Sample::new(machine, steps, watch).map(|sample| cell.get_or_init(|| sample)),
    }
}
