//! Counts a machine's spins by whichever way suits its rules.

use oddsroom_core::Watch;

use super::anywhere::Anywhere;
use super::counted::{Count, Counted, Halt};
use super::counting::Counting;
use super::sweep::Sweeping;
use super::windows::Windows;
use crate::machine::Machine;
use crate::reel::Reel;
use crate::rules::Phase;

/// The most steps for one kind of spin: about a minute's work.
pub(super) const MAX_STEPS: u64 = 12_000_000_000;

/// Counts spins within a limit of work.
pub(crate) struct Counter<'a> {
    machine: &'a Machine,
    /// The reels of a paid spin, which the tuner changes.
    reels: &'a [Reel],
    limit: u64,
    watch: Watch<'a>,
    pub(crate) steps: u64,
}

/// The free spins for each book symbol with its weight, or for none.
pub(crate) type FreeCounts = Vec<(u64, Counted)>;

impl<'a> Counter<'a> {
    pub(crate) fn new(machine: &'a Machine, limit: u64, watch: Watch<'a>) -> Self {
        Self { machine, reels: &machine.rules(Phase::Paid).reels, limit, watch, steps: 0 }
    }

    pub(crate) fn on(self, reels: &'a [Reel]) -> Self {
        Self { reels, ..self }
    }

    /// The paid spins, and the free ones if the same count tells of them.
    pub(crate) fn paid(&mut self, first_win: bool) -> Result<(Counted, Option<FreeCounts>), Halt> {
        let machine = self.machine;
        let [paid, free] = &machine.rules;
        let is_alike = !machine.has_free_reels() && !machine.has_free_rules();
        if let Some(counts) = self.sweep(Phase::Paid, first_win) {
            let (counts, rules) = (counts?, [paid, free]);
            let [paid, free] = rules.map(|rules| Counted::of_counts(rules, &counts));
            return Ok((paid, is_alike.then(|| vec![(1, free)])));
        }
        let counted = self.windows(Phase::Paid, None, self.watch)?;
        let is_same = is_alike && free.awards && free.awarded == paid.awarded;
        let free = is_same.then(|| vec![(1, counted.clone().times(free.multiplier.clone()))]);
        Ok((counted, free))
    }

    /// The free spins, leaving out what sticky wilds and the round's own multiplier add.
    pub(crate) fn free(&mut self) -> Result<FreeCounts, Halt> {
        let Some(book) = &self.machine.book else {
            let rules = self.machine.rules(Phase::Free);
            let counted = match self.sweep(Phase::Free, false) {
                Some(counts) => Counted::of_counts(rules, &counts?),
                None => self.windows(Phase::Free, None, self.watch)?,
            };
            return Ok(vec![(1, counted)]);
        };
        let (watch, books) = (self.watch, book.values.len() as f64);
        let each = book.values.iter().zip(0..).map(|(&(run, weight), number)| {
            let watch = |done: f64| watch((f64::from(number) + done) / books);
            Ok((weight, self.windows(Phase::Free, Some(run as usize), &watch)?))
        });
        each.collect()
    }

    fn reels(&self, phase: Phase) -> &'a [Reel] {
        let is_own = phase == Phase::Free && self.machine.has_free_reels();
        if is_own { &self.machine.rules(phase).reels } else { self.reels }
    }

    fn sweep(&mut self, phase: Phase, first_win: bool) -> Option<Result<Vec<Count>, Halt>> {
        let Self { machine, limit, watch, .. } = *self;
        let most_scatters = machine.rules.iter().map(|it| it.most_scatters(0)).max().unwrap_or(0);
        let (rules, reels) = (machine.rules(phase), self.reels(phase));
        let (counts, steps) =
            Sweeping { rules, reels, most_scatters, first_win, limit, watch }.run()?;
        self.steps += steps;
        Some(counts)
    }

    fn windows(
        &mut self,
        phase: Phase,
        book: Option<usize>,
        watch: Watch,
    ) -> Result<Counted, Halt> {
        let books = self.machine.book.as_ref().filter(|_| book.is_some());
        let limit = self.limit / books.map_or(1, |it| it.values.len() as u64);
        let (rules, reels) = (self.machine.rules(phase), self.reels(phase));
        let mut counting = Counting::new(rules, book, limit, watch);
        let result = Anywhere::count(&mut counting, reels)
            .unwrap_or_else(|| Windows::count(&mut counting, reels));
        self.steps += counting.steps;
        result.map(|()| counting.finish())
    }
}
