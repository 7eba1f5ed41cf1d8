//! A beam search over edits: all designs with one, then with two, and so on, so that the first
//! to meet the target has few. It prices every edit, and so needs a census.

use std::collections::HashSet;
use std::rc::Rc;

use oddsroom_core::{Dice, Stopped};

use super::brief::TOLERANCES;
use super::edit::{Edit, Freedom};
use super::gauge::Gauge;
use crate::odds::Census;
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

struct Search<'a, 'b> {
    gauge: &'b mut Gauge<'a>,
    dice: Dice,
    /// The steps that the first hit frequency took, as a guide to the others.
    hit_steps: u64,
}

/// The reels that meet the target, or else the nearest that were found.
pub(super) fn search(
    gauge: &mut Gauge,
    freedom: &Freedom,
    reels: &[Reel],
) -> Result<Vec<Reel>, Stopped> {
    gauge.steps = 0;
    let hit_frequency = gauge.hit_frequency(reels)?;
    let mut search = Search { hit_steps: gauge.steps, gauge, dice: Dice::new(0) };
    let counted =
        reels.iter().enumerate().map(|(number, reel)| search.counted(number, reel.clone()));
    let Some(counted) = counted.collect::<Option<Vec<_>>>() else { return Ok(reels.to_vec()) };
    let rtp = search.gauge.by_census(&counted.iter().map(|it| &it.1).collect::<Vec<_>>());
    let miss = search.miss(rtp.map_or(f64::INFINITY, |it| it.0), hit_frequency);
    let start = Design { reels: counted, size: 0, miss };

    let mut best = search.descend(start.clone(), &Freedom::fixed_length(freedom), 0.0)?;
    let can_grow = reels.iter().any(|reel| reel.len() < freedom.max_stops);
    if best.miss > 0.0 && can_grow && !search.gauge.machine.is_weighted() {
        let longer = search.descend(start, freedom, 0.5)?;
        best = if longer.miss < best.miss { longer } else { best };
    }
    Ok(best.reels.iter().map(|counted| counted.0.clone()).collect())
}

impl Search<'_, '_> {
    /// How far figures are outside the tolerances; 0 if they meet the target.
    fn miss(&self, rtp: f64, hit_frequency: Option<f64>) -> f64 {
        let target = &self.gauge.brief.target;
        let beyond = |off: f64, tolerance: f64| (off.abs() - tolerance).max(0.0);
        let hits = target.hit_frequency.zip(hit_frequency).map_or(0.0, |(due, found)| found - due);
        // A change moves the return further than the hit frequency, which so counts for more.
        beyond(rtp - target.rtp, TOLERANCES[0]) + 4.0 * beyond(hits, TOLERANCES[1])
    }

    fn descend(&mut self, start: Design, freedom: &Freedom, done: f64) -> Result<Design, Stopped> {
        // A machine whose hit frequency is slow to count gets more, so that it gets anywhere.
        let scale = (self.hit_steps / 100_000).clamp(1, 16);
        let (mut best, mut beam) = (start.clone(), vec![start]);
        let (mut seen, mut idle, mut is_near) = (HashSet::new(), 0, true);
        self.gauge.steps = 0;
        while best.miss > 0.0 && idle < PATIENCE && self.gauge.steps < BUDGET * scale {
            self.gauge.done = done + self.gauge.steps as f64 / (2 * BUDGET * scale) as f64;
            (self.gauge.watch)(self.gauge.done)?;
            let stage = if is_near { STAGE * scale } else { STAGE * scale / 8 };
            let mut trials = self.try_edits(&beam, freedom, stage)?;
            if self.gauge.brief.target.hit_frequency.is_some() {
                trials = self.with_hit_frequencies(&beam, trials, stage)?;
            }
            sort(&mut trials);
            trials.retain(|it| seen.insert((it.rtp.to_bits(), it.hit_frequency.map(f64::to_bits))));
            let Some(&leader) = trials.first() else { break };
            let gain = best.miss - leader.miss;
            is_near = leader.miss < 2.0 * gain || gain < 1e-3;
            self.thin(&mut trials, if is_near { MAX_BEAM } else { 2 });
            beam = trials.iter().filter_map(|trial| self.apply(&beam, trial)).collect();
            (best, idle) = if gain > 0.0 { (beam[0].clone(), 0) } else { (best, idle + 1) };
        }
        Ok(best)
    }

    /// Prices every edit to the designs in turn, until so many steps are spent.
    fn try_edits(
        &mut self,
        beam: &[Design],
        freedom: &Freedom,
        steps: u64,
    ) -> Result<Vec<Trial>, Stopped> {
        let (mut trials, until, machine) =
            (Vec::new(), self.gauge.steps + steps, self.gauge.machine);
        for (design, Design { reels: all, size, .. }) in beam.iter().enumerate() {
            for (reel, counted) in all.iter().enumerate() {
                for edit in freedom.edits(machine, &counted.0, &mut self.dice) {
                    self.gauge.look()?;
                    let edited = edit.applied_to(&counted.0);
                    let mut reels: Vec<_> = all.iter().map(|it| &it.0).collect();
                    reels[reel] = &edited;
                    self.gauge.steps += 20 + edited.len() as u64;
                    let census = freedom
                        .order
                        .allows(&reels)
                        .then(|| Census::new(&machine.rules[0], reel, &edited));
                    let Some(census) = census.flatten() else { continue };
                    let mut reels: Vec<_> = all.iter().map(|it| &it.1).collect();
                    reels[reel] = &census;
                    let Some((rtp, _)) = self.gauge.by_census(&reels) else { continue };
                    let (size, miss) = (size + edit.size(), self.miss(rtp, None));
                    trials.push(Trial { design, reel, edit, size, rtp, hit_frequency: None, miss });
                    if self.gauge.steps > until + BUDGET {
                        return Ok(trials);
                    }
                }
            }
            if self.gauge.steps > until {
                break;
            }
        }
        Ok(trials)
    }

    /// As many of the trials as so many steps can give a hit frequency.
    fn with_hit_frequencies(
        &mut self,
        beam: &[Design],
        mut trials: Vec<Trial>,
        steps: u64,
    ) -> Result<Vec<Trial>, Stopped> {
        sort(&mut trials);
        self.thin(&mut trials, (steps / self.hit_steps.max(1)).max(8) as usize);
        let mut priced = Vec::new();
        for trial in trials {
            let mut reels: Vec<_> =
                beam[trial.design].reels.iter().map(|it| it.0.clone()).collect();
            reels[trial.reel] = trial.edit.applied_to(&reels[trial.reel]);
            let hit_frequency = self.gauge.hit_frequency(&reels)?;
            priced.extend(hit_frequency.map(|_| Trial {
                hit_frequency,
                miss: self.miss(trial.rtp, hit_frequency),
                ..trial
            }));
        }
        Ok(priced)
    }

    /// Keeps so many sorted trials: in turn the nearest left, and any other. The nearest alone
    /// would not do, since every further edit may be too coarse for them.
    fn thin(&mut self, trials: &mut Vec<Trial>, count: usize) {
        let mut others = trials.split_off(count.min(trials.len()).div_ceil(2));
        self.dice.shuffle(&mut others);
        let mut others = others.into_iter();
        *trials = trials.iter().flat_map(|&near| [Some(near), others.next()]).flatten().collect();
    }

    fn apply(&self, beam: &[Design], trial: &Trial) -> Option<Design> {
        let mut reels = beam[trial.design].reels.clone();
        reels[trial.reel] =
            self.counted(trial.reel, trial.edit.applied_to(&reels[trial.reel].0))?;
        Some(Design { reels, size: trial.size, miss: trial.miss })
    }

    fn counted(&self, number: usize, reel: Reel) -> Option<Rc<(Reel, Census)>> {
        Census::new(&self.gauge.machine.rules[0], number, &reel)
            .map(|census| Rc::new((reel, census)))
    }
}

fn sort(trials: &mut [Trial]) {
    trials.sort_by(|a, b| a.miss.total_cmp(&b.miss).then(a.size.cmp(&b.size)));
}
