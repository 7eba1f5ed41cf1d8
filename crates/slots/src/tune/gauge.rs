//! Measures a machine on other reels, by the quickest way that tells what the brief asks.

use oddsroom_core::{Stopped, Watch};
use oddsroom_input::InputError;

use super::brief::{Brief, Figures, Measures};
use crate::draw::Draw;
use crate::error::OddsError;
use crate::machine::{MAX_MEAN_FREE_SPINS, Machine};
use crate::odds::{Census, Counter, Counts, Means, Moments, Z_90, to_f64, within};
use crate::reel::Reel;
use crate::rules::{Combination, Phase};

/// The most steps for one count: about a second's work, or three if no census tells the return.
const COUNT_STEPS: (u64, u64) = (200_000_000, 600_000_000);
/// The steps between two looks at the watch.
const UNWATCHED_STEPS: u64 = 1_000_000;

pub(super) struct Gauge<'a> {
    pub(super) machine: &'a Machine,
    pub(super) brief: &'a Brief,
    pub(super) watch: Watch<'a>,
    /// The means of a free spin, if it has reels of its own.
    free: Option<Means<f64>>,
    has_census: bool,
    pub(super) steps: u64,
    /// The steps at the last look at the watch, and the share done that it is told.
    looked: u64,
    pub(super) done: f64,
}

impl<'a> Gauge<'a> {
    pub(super) fn new(machine: &'a Machine, brief: &'a Brief, watch: Watch<'a>) -> Self {
        let free = machine.has_free_reels().then(|| Means::of(machine, Phase::Free)).flatten();
        let has_census = machine.census_rtp().is_some();
        Self { machine, brief, watch, free, has_census, steps: 0, looked: 0, done: 0.0 }
    }

    /// All the figures of a machine that can be had soon.
    pub(super) fn figures(machine: &Machine, watch: Watch) -> Result<Figures, OddsError> {
        let mut brief = Brief::default();
        brief.target.hit_frequency = Some(0.0);
        let (mut gauge, reels) =
            (Gauge::new(machine, &brief, watch), &machine.rules(Phase::Paid).reels);
        let counted = gauge.counted(reels)?;
        let rtp = machine.census_rtp().map(|rtp| to_f64(&rtp)).or(counted.and_then(|it| it[0])).ok_or_else(|| {
            let cause = match machine.is_sticky() {
                true => "a machine with sticky wilds has no exact return to tune",
                false => "this machine's exact return takes too long to count, as tuning must many times",
            };
            InputError::new(cause).mend("change its strips or pays by hand, and price it again")
        })?;
        let [_, hit_frequency, bonus, volatility] = match counted {
            Some(measures) => measures,
            None => gauge.measure(reels)?.or(gauge.quickly(reels)).unwrap_or_default(),
        };
        let (bonus_frequency, volatility) = (bonus.map(libm::exp), volatility.map(libm::exp));
        Ok(Figures {
            rtp,
            hit_frequency,
            stops: reels.iter().map(Reel::len).collect(),
            bonus_frequency,
            volatility,
        })
    }

    pub(super) fn has_census(&self) -> bool {
        self.has_census
    }

    /// What the brief asks for, unless the reels are too many to count or their free spins too long.
    pub(super) fn measure(&mut self, reels: &[Reel]) -> Result<Option<Measures>, Stopped> {
        self.look()?;
        if !self.has_census || self.brief.volatility.is_some() {
            return self.counted(reels);
        }
        let (Some(mut measures), wants_hits) =
            (self.quickly(reels), self.brief.target.hit_frequency.is_some())
        else {
            return Ok(None);
        };
        measures[1] = self.hit_frequency(reels)?;
        Ok((measures[1].is_some() == wants_hits).then_some(measures))
    }

    /// The return and the bonus frequency alone, if a census tells them.
    pub(super) fn quickly(&mut self, reels: &[Reel]) -> Option<Measures> {
        self.has_census.then_some(())?;
        let reels = Census::all(&self.machine.rules[0], reels)?;
        let (rtp, bonus) = self.by_census(&reels.iter().collect::<Vec<_>>())?;
        Some([Some(rtp), None, logarithm(bonus), None])
    }

    /// The return and the bonus frequency.
    pub(super) fn by_census(&mut self, reels: &[&Census]) -> Option<(f64, f64)> {
        let (machine, pays) = (self.machine, &self.machine.rules[0].pays);
        let states =
            machine.rules[0].line_table.as_ref().map_or(4 * pays.runs.len(), |it| it.states());
        let lines =
            if reels.iter().all(|it| it.is_even()) { 1 } else { pays.reading.lines().len().max(1) };
        let stops: usize = machine.rules[0].reels.iter().map(Reel::len).sum();
        self.steps += (400 + stops + lines * states * pays.faces.len() / 2) as u64;
        let (paid, stake) =
            (Means::<f64>::new(machine, Phase::Paid, reels)?, machine.money.stake as f64);
        if !machine.has_free_spins() {
            return Some((
                paid.pay / stake,
                paid.combinations.get(&Combination::Hold).map_or(0.0, |it| it.0),
            ));
        }
        let free = match &self.free {
            Some(free) => free,
            None if machine.has_free_rules() => {
                let reels: Vec<_> = reels.iter().map(|it| it.reel().clone()).collect();
                &Means::new(
                    machine,
                    Phase::Free,
                    &Census::all(&machine.rules[1], &reels)?.iter().collect::<Vec<_>>(),
                )?
            }
            None => &Means::new(machine, Phase::Free, reels)?,
        };
        let award = machine.rules[0].awarded.iter().map(Draw::top).max().unwrap_or(0) as f64;
        (self.free.is_some() || award < (1.0 - free.awarded) * MAX_MEAN_FREE_SPINS).then_some(())?;
        Some((paid.round_pay(machine, free)? / stake, paid.trigger))
    }

    /// The hit frequency, if the brief asks for it.
    pub(super) fn hit_frequency(&mut self, reels: &[Reel]) -> Result<Option<f64>, Stopped> {
        if self.brief.target.hit_frequency.is_none() {
            return Ok(None);
        }
        let watch = |_| (self.watch)(self.done);
        let mut counter = Counter::new(self.machine, COUNT_STEPS.0, &watch).on(reels);
        let counted = within(counter.paid(true))?;
        self.steps += counter.steps + 2_000;
        Ok(counted
            .and_then(|(paid, _)| Moments::new(&self.machine.rules[0], &paid))
            .map(|it| to_f64(&it.hit)))
    }

    fn counted(&mut self, reels: &[Reel]) -> Result<Option<Measures>, Stopped> {
        let (machine, watch) = (self.machine, |_| (self.watch)(self.done));
        let limit = if self.has_census { COUNT_STEPS.0 } else { COUNT_STEPS.1 };
        let mut counter = Counter::new(machine, limit, &watch).on(reels);
        let counts = within(Counts::new(machine, &mut counter))?;
        self.steps += counter.steps + 100_000;
        Ok(counts.and_then(|counts| {
            let (round, stake) = (counts.round(machine)?, machine.money.stake as f64);
            let bonus = if machine.has_free_spins() {
                to_f64(&counts.paid().trigger)
            } else {
                counts.holds().unwrap_or(0.0)
            };
            let volatility = Z_90 * to_f64(&round.variance).sqrt() / stake;
            Some([
                Some(to_f64(&round.mean) / stake),
                Some(to_f64(&counts.paid().hit)),
                logarithm(bonus),
                logarithm(volatility),
            ])
        }))
    }

    pub(super) fn look(&mut self) -> Result<(), Stopped> {
        if self.steps.abs_diff(self.looked) > UNWATCHED_STEPS {
            self.looked = self.steps;
            (self.watch)(self.done)?;
        }
        Ok(())
    }
}

fn logarithm(figure: f64) -> Option<f64> {
    (figure > 0.0).then(|| libm::log(figure))
}
