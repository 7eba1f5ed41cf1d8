use oddsroom_core::Dice;

use super::sampler::{BATCH, Pick, Sampler};
use super::screen::Screen;
use super::tables::Tables;
use crate::machine::Machine;
use crate::rules::{Phase, Rules};
use crate::track::{LineTrack, Track, WaysTrack};

/// The most entries in one reel's table, unless it is for a single line.
const MAX_TABLE: usize = 1 << 18;
/// Past so many parts of tables, or so many lines, screening the lines is quicker.
const MAX_PARTS: usize = 3;
const MAX_LINES: usize = 100;

/// One kind of spin, ready to be played fast.
pub(crate) struct Kernel<'a> {
    rules: &'a Rules,
    sampler: Sampler,
    payer: Payer<'a>,
}

/// A machine's kernels. Free spins share the paid spins' if they can.
pub(crate) struct Kernels<'a>(Kernel<'a>, Option<Kernel<'a>>);

enum Payer<'a> {
    Tables(Tables),
    Screen(Screen<'a>),
    /// Ways that are too many for tables are followed afresh.
    Ways(WaysTrack<'a>),
}

/// Some spins: what each shows, what it pays on lines or ways, and its scatters.
pub(crate) struct Batch {
    picks: Vec<[Pick; BATCH]>,
    pays: [u64; BATCH],
    scatters: [u8; BATCH],
}

impl<'a> Kernels<'a> {
    /// The kernels, if they can play this machine.
    pub(crate) fn new(machine: &'a Machine) -> Option<Self> {
        Self::suit(machine).then_some(())?;
        let [paid, free] = &machine.rules;
        let is_own = machine.has_free_reels() || machine.has_free_rules();
        let free = if is_own { Some(Kernel::new(free, MAX_TABLE)?) } else { None };
        Some(Self(Kernel::new(paid, MAX_TABLE)?, free))
    }

    /// Whether a track can follow the machine, and nothing is left to draw once its reels land.
    pub(crate) fn suit(machine: &Machine) -> bool {
        let is_followed = |it| LineTrack::new(it).is_some() || WaysTrack::new(it).is_some();
        draws_nothing(machine) && machine.rules.iter().all(is_followed)
    }

    pub(crate) fn of(&self, phase: Phase) -> &Kernel<'a> {
        self.1.as_ref().filter(|_| phase == Phase::Free).unwrap_or(&self.0)
    }
}

/// Whether nothing is drawn or remembered but the reels and what their runs pay.
pub(super) fn draws_nothing(machine: &Machine) -> bool {
    let mut draws = machine.rules.iter().flat_map(|rules| {
        let pays = rules.scatters.iter().flat_map(|scatter| &scatter.pays);
        pays.chain(&rules.awarded).chain([&rules.multiplier])
    });
    machine.book.is_none()
        && !machine.is_sticky()
        && machine.round_multiplier.top() == 1
        && draws.all(|draw| draw.only().is_some())
}

impl<'a> Kernel<'a> {
    fn new(rules: &'a Rules, entries: usize) -> Option<Self> {
        let sampler = Sampler::new(rules)?;
        let (reels, lines) = (&sampler.reels[..], rules.pays.reading.lines().len());
        let payer = match LineTrack::new(rules) {
            Some(track) => {
                let tables =
                    (lines <= MAX_LINES).then(|| Tables::new(&track, reels, entries, MAX_PARTS));
                tables
                    .flatten()
                    .map_or_else(|| Payer::Screen(Screen::new(rules, track, reels)), Payer::Tables)
            }
            None => {
                let track = WaysTrack::new(rules)?;
                Tables::new(&track, reels, entries, usize::MAX)
                    .map_or(Payer::Ways(track), Payer::Tables)
            }
        };
        Some(Self { rules, sampler, payer })
    }

    /// How many times fewer spins than usual are played at a stretch: 1 but for huge windows.
    pub(crate) fn slowness(rules: &Rules) -> usize {
        let steps = rules.window_steps() as usize;
        if steps <= 145 { 1 } else { (steps / 16).next_power_of_two() }
    }

    /// Endless random spins, each as its pay on lines or ways and its scatters.
    pub(crate) fn spins(&self, mut dice: Dice) -> impl Iterator<Item = (u64, u8)> {
        let (mut batch, mut next) = (self.batch(), BATCH);
        std::iter::repeat_with(move || {
            if next >= BATCH {
                self.play(&mut dice, &mut batch);
                next = 0;
            }
            next += 1;
            (batch.pays[next - 1], batch.scatters[next - 1])
        })
    }

    pub(crate) fn batch(&self) -> Batch {
        let picks = vec![[Pick::default(); BATCH]; self.rules.reels.len()];
        Batch { picks, pays: [0; BATCH], scatters: [0; BATCH] }
    }

    /// Fills a batch with new random spins.
    #[inline(never)]
    pub(crate) fn play(&self, dice: &mut Dice, batch: &mut Batch) {
        let Batch { picks, pays, scatters } = batch;
        self.sampler.turn(dice, picks);
        (*pays, *scatters) = ([0; BATCH], [0; BATCH]);
        for picks in &*picks {
            scatters.iter_mut().zip(picks).for_each(|(sum, pick)| *sum += pick.scatters as u8);
        }
        match &self.payer {
            Payer::Tables(tables) => tables.pay(picks, pays),
            Payer::Screen(screen) => {
                screen.read(&self.sampler.reels, picks, BATCH, |spin, _, _, pay| pays[spin] += pay)
            }
            Payer::Ways(track) => {
                for (spin, pay) in pays.iter_mut().enumerate() {
                    let (mut open, mut next) = (track.start(), Vec::new());
                    for (reel, (sampler, picks)) in
                        self.sampler.reels.iter().zip(&*picks).enumerate()
                    {
                        let faces = &sampler.columns[usize::from(picks[spin].column)];
                        *pay += track.advance(reel, &open, faces, &mut next);
                        std::mem::swap(&mut open, &mut next);
                    }
                }
            }
        }
    }
}

impl Batch {
    pub(crate) fn spins(&self) -> impl Iterator<Item = (u64, u8)> {
        self.pays.iter().copied().zip(self.scatters.iter().copied())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Combination;
    use crate::testing::{config, machines_where};

    proptest! {
        #![proptest_config(config())]

        #[test]
        fn every_payer_pays_what_the_rules_do(machine in machines_where(Kernels::suit), limit in 0..60usize, seed: u64) {
            let rules = machine.rules(Phase::Paid);
            let mut kernel = Kernel::new(rules, limit).unwrap();
            if let Some(track) = WaysTrack::new(rules).filter(|_| limit < 10) {
                kernel.payer = Payer::Ways(track);
            }
            let mut batch = kernel.batch();
            kernel.play(&mut Dice::new(seed), &mut batch);
            let columns = rules.reels.iter().enumerate().map(|(n, reel)| rules.columns(n, reel).unwrap());
            let columns: Vec<_> = columns.collect();
            for (spin, (pay, scatters)) in batch.spins().enumerate() {
                let reels = columns.iter().zip(&batch.picks);
                let window: Vec<_> = reels.map(|(all, it)| all[it[spin].column as usize].0).collect();
                let mut due = 0;
                rules.judge(&window, 0, None, |hit| {
                    let is_run = !matches!(hit.combination, Combination::Scatters { .. });
                    due += u64::from(is_run) * hit.prize.top() * hit.times;
                });
                prop_assert_eq!(usize::from(scatters), window.iter().map(|it| it.counts.scatters(0)).sum::<usize>());
                prop_assert_eq!(pay, due);
            }
        }
    }
}
