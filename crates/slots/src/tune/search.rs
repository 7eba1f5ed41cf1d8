//! A beam search over edits: all designs with one, then with two, and so on, so that the first
//! to meet the target has few. Work is counted, not timed, which makes the result repeatable.

use std::collections::HashSet;
use std::rc::Rc;

use oddsroom_core::{Dice, Stopped, Watch};

use super::edit::{Edit, Freedom};
use super::{HIT_STEPS, Target};
use crate::Machine;
use crate::machine::MAX_MEAN_FREE_SPINS;
use crate::odds::{Census, Means, sweep};
use crate::pays::Phase;
use crate::reel::Reel;

/// The steps for one search, with or without lengthening: a few seconds' work.
const BUDGET: u64 = 700_000_000;
/// The steps for one more edit while the target is near; an eighth of it while it is far.
const STAGE: u64 = 40_000_000;
/// The most designs that are carried on.
const MAX_BEAM: usize = 2_000;
/// How many edits in a row may bring nothing nearer.
const PATIENCE: usize = 8;

/// A machine's reels after some edits.
#[derive(Clone)]
struct Design {
    reels: Vec<Rc<(Reel, Census)>>,
    size: u64,
    miss: f64,
}

/// One more edit to a design of the beam.
#[derive(Clone, Copy)]
struct Trial {
    design: usize,
    reel: usize,
    edit: Edit,
    size: u64,
    rtp: f64,
    hit_frequency: Option<f64>,
    miss: f64,
}

pub(super) struct Search<'a> {
    machine: &'a Machine,
    target: &'a Target,
    watch: Watch<'a>,
    /// The means of a free spin, if it has reels of its own.
    free: Option<Means<f64>>,
    dice: Dice,
    steps: u64,
    /// The steps that the first hit frequency took, as a guide to the others.
    hit_steps: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(machine: &'a Machine, target: &'a Target, watch: Watch<'a>) -> Self {
        let free = machine.has_free_reels().then(|| {
            let reels = machine.reels(Phase::Free).iter();
            let reels: Vec<_> = reels.map(|reel| Census::new(&machine.pays, reel)).collect();
            let [_, free] = Means::of(machine, &reels.iter().collect::<Vec<_>>());
            free
        });
        Self { machine, target, watch, free, dice: Dice::new(0), steps: 0, hit_steps: 0 }
    }

    /// The reels that meet the target, or else the nearest that were found.
    pub(super) fn run(mut self, freedom: Freedom) -> Result<Vec<Reel>, Stopped> {
        let reels = self.machine.reels(Phase::Paid);
        let mut start = Design { reels: Vec::new(), size: 0, miss: 0.0 };
        start.reels.extend(reels.iter().map(|reel| self.counted(reel.clone())));
        let hit_frequency = self.hit_frequency(reels);
        self.hit_steps = self.steps;
        let rtp = self.rtp(&start.reels.iter().map(|it| &it.1).collect::<Vec<_>>());
        start.miss = self.target.miss(rtp.unwrap_or(f64::INFINITY), hit_frequency);

        let mut best = self.descend(start.clone(), Freedom { max_stops: 0, ..freedom }, 0.0)?;
        let can_grow = reels.iter().any(|reel| reel.len() < freedom.max_stops);
        if best.miss > 0.0 && can_grow && !self.machine.is_weighted() {
            let longer = self.descend(start, freedom, 0.5)?;
            best = if longer.miss < best.miss { longer } else { best };
        }
        Ok(best.reels.iter().map(|counted| counted.0.clone()).collect())
    }

    fn descend(&mut self, start: Design, freedom: Freedom, done: f64) -> Result<Design, Stopped> {
        // A machine whose hit frequency is slow to count gets more, so that it gets anywhere.
        let scale = (self.hit_steps / 100_000).clamp(1, 16);
        let (mut best, mut beam) = (start.clone(), vec![start]);
        let (mut seen, mut idle, mut is_near) = (HashSet::new(), 0, true);
        self.steps = 0;
        while best.miss > 0.0 && idle < PATIENCE && self.steps < BUDGET * scale {
            (self.watch)(done + self.steps as f64 / (2 * BUDGET * scale) as f64)?;
            let stage = if is_near { STAGE * scale } else { STAGE * scale / 8 };
            let mut trials = self.try_edits(&beam, freedom, stage);
            if self.target.hit_frequency.is_some() {
                trials = self.with_hit_frequencies(&beam, trials, stage);
            }
            sort(&mut trials);
            trials.retain(|it| seen.insert((it.rtp.to_bits(), it.hit_frequency.map(f64::to_bits))));
            let Some(&leader) = trials.first() else { break };
            let gain = best.miss - leader.miss;
            is_near = leader.miss < 2.0 * gain || gain < 1e-3;
            self.thin(&mut trials, if is_near { MAX_BEAM } else { 2 });
            beam = trials.iter().map(|trial| self.apply(&beam, trial)).collect();
            (best, idle) = if gain > 0.0 { (beam[0].clone(), 0) } else { (best, idle + 1) };
        }
        Ok(best)
    }

    /// Prices every edit to the designs in turn, until so many steps are spent.
    fn try_edits(&mut self, beam: &[Design], freedom: Freedom, steps: u64) -> Vec<Trial> {
        let (mut trials, until) = (Vec::new(), self.steps + steps);
        for (index, design) in beam.iter().enumerate() {
            for (reel, counted) in design.reels.iter().enumerate() {
                for edit in freedom.edits(self.machine, &counted.0, &mut self.dice) {
                    let census = Census::new(&self.machine.pays, &edit.applied_to(&counted.0));
                    let mut reels: Vec<_> = design.reels.iter().map(|it| &it.1).collect();
                    reels[reel] = &census;
                    self.steps += self.pricing_steps(&counted.0);
                    let Some(rtp) = self.rtp(&reels) else { continue };
                    let (size, miss) = (design.size + edit.size(), self.target.miss(rtp, None));
                    trials.push(Trial {
                        design: index,
                        reel,
                        edit,
                        size,
                        rtp,
                        hit_frequency: None,
                        miss,
                    });
                    if self.steps > until + BUDGET {
                        return trials;
                    }
                }
            }
            if self.steps > until {
                break;
            }
        }
        trials
    }

    /// As many of the trials as so many steps can give a hit frequency.
    fn with_hit_frequencies(
        &mut self,
        beam: &[Design],
        mut trials: Vec<Trial>,
        steps: u64,
    ) -> Vec<Trial> {
        sort(&mut trials);
        self.thin(&mut trials, (steps / self.hit_steps.max(1)).max(8) as usize);
        let priced = trials.into_iter().filter_map(|trial| {
            let mut reels: Vec<_> =
                beam[trial.design].reels.iter().map(|it| it.0.clone()).collect();
            reels[trial.reel] = trial.edit.applied_to(&reels[trial.reel]);
            let hit_frequency = Some(self.hit_frequency(&reels)?);
            Some(Trial { hit_frequency, miss: self.target.miss(trial.rtp, hit_frequency), ..trial })
        });
        priced.collect()
    }

    /// Keeps so many sorted trials: in turn the nearest left, and any other. The nearest alone
    /// would not do, since every further edit may be too coarse for them.
    fn thin(&mut self, trials: &mut Vec<Trial>, count: usize) {
        let mut others = trials.split_off(count.min(trials.len()).div_ceil(2));
        self.dice.shuffle(&mut others);
        let mut others = others.into_iter();
        *trials = trials.iter().flat_map(|&near| [Some(near), others.next()]).flatten().collect();
    }

    fn apply(&self, beam: &[Design], trial: &Trial) -> Design {
        let mut reels = beam[trial.design].reels.clone();
        reels[trial.reel] = self.counted(trial.edit.applied_to(&reels[trial.reel].0));
        Design { reels, size: trial.size, miss: trial.miss }
    }

    fn counted(&self, reel: Reel) -> Rc<(Reel, Census)> {
        let census = Census::new(&self.machine.pays, &reel);
        Rc::new((reel, census))
    }

    /// The return, unless the free spins could go on for too long.
    fn rtp(&self, reels: &[&Census]) -> Option<f64> {
        let [paid, free] = Means::of(self.machine, reels);
        let free = self.free.as_ref().unwrap_or(&free);
        let award = self.machine.pays.awarded.iter().copied().max().unwrap_or(0) as f64;
        let ends = self.free.is_some() || award < (1.0 - free.awarded) * MAX_MEAN_FREE_SPINS;
        ends.then(|| paid.round_pay(free) / self.machine.cost() as f64)
    }

    fn hit_frequency(&mut self, reels: &[Reel]) -> Option<f64> {
        self.target.hit_frequency?;
        let (found, steps) = sweep::hit_frequency(self.machine, reels, HIT_STEPS);
        self.steps += steps + 500;
        found
    }

    /// About what one return costs, in the sweep's steps.
    fn pricing_steps(&self, reel: &Reel) -> u64 {
        let pays = &self.machine.pays;
        let lines = if self.machine.is_weighted() && pays.rows > 1 { pays.lines.len() } else { 1 };
        let per_cell = if pays.has_ways() { pays.runs.len() / 2 + 1 } else { 1 };
        let table = self.machine.line_table.states.len() * pays.faces.len();
        (200 + reel.len() * pays.rows * per_cell + lines * table / 2) as u64
    }
}

fn sort(trials: &mut [Trial]) {
    trials.sort_by(|a, b| a.miss.total_cmp(&b.miss).then(a.size.cmp(&b.size)));
}
