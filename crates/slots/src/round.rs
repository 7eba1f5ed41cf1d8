//! A paid spin with the free spins that follow it. Play, staging and simulation all run this.

use crate::draw::Source;
use crate::machine::Machine;
use crate::reel::{Face, MAX_REELS, MAX_ROWS};
use crate::rules::{Cascade, Cells, Column, Combination, Hit, Phase, Rules};
use crate::symbols::Symbols;

/// The most that a spin pays at bet 1, in the machine's units.
pub(crate) const MAX_SPIN_PAY: u64 = 10_000_000_000_000_000;

/// Hears what happens in a spin. Pays have every multiplier in them.
pub(crate) trait Observer {
    fn start(&mut self, _stops: &[usize], _multiplier: u64, _book: Option<usize>) {}

    /// A window is about to be read, after these cells left the one before.
    fn window(&mut self, _window: &[Column], _removed: Cells) {}

    /// The entry at this place was drawn for the coming win.
    fn drew(&mut self, _place: usize) {}

    /// A cell locked in hold and win, with this value.
    fn locked(&mut self, _respin: u64, _cell: (usize, usize), _value: u64) {}

    fn win(&mut self, _hit: &Hit, _pay: u64) {}
}

impl Observer for () {}

/// How far a round has come.
#[derive(Clone, Debug)]
pub(crate) struct Round<'a> {
    machine: &'a Machine,
    cap: u64,
    pub(crate) paid: u64,
    /// The spins played, the paid one included, and those still to come.
    pub(crate) played: u64,
    pub(crate) left: u64,
    /// What is drawn once for all the free spins: their multiplier, and the book symbol's run.
    pub(crate) multiplier: u64,
    pub(crate) book: Option<usize>,
    /// The sticky wild in each cell. There are no reels here until the free spins start.
    stuck: Vec<[Option<Face>; MAX_ROWS]>,
}

impl<'a> Round<'a> {
    #[inline]
    pub(crate) fn new(machine: &'a Machine) -> Self {
        Self { cap: machine.cap.unwrap_or(u64::MAX), ..Self::uncapped(machine) }
    }

    #[inline]
    pub(crate) fn uncapped(machine: &'a Machine) -> Self {
        let (cap, stuck) = (u64::MAX, Vec::new());
        Self { machine, cap, paid: 0, played: 0, left: 1, multiplier: 1, book: None, stuck }
    }

    /// The kind of the next spin, unless the round is over.
    #[inline]
    pub(crate) fn phase(&self) -> Option<Phase> {
        (self.left > 0).then_some(if self.played == 0 { Phase::Paid } else { Phase::Free })
    }

    pub(crate) fn is_capped(&self) -> bool {
        self.paid == self.cap
    }

    /// Takes in a spin that paid and awarded so much.
    #[inline]
    pub(crate) fn add(&mut self, (pay, awarded): (u64, u64)) {
        self.paid = self.paid.saturating_add(pay).min(self.cap);
        self.played += 1;
        let is_over = self.is_capped() || self.played > self.machine.most_free_spins;
        self.left = if is_over { 0 } else { self.left - 1 + awarded };
    }

    /// Plays the next spin. Gives its pay before any cap, and the free spins that it awards.
    pub(crate) fn spin(&mut self, source: &mut impl Source, see: &mut impl Observer) -> (u64, u64) {
        let machine = self.machine;
        let rules = machine.rules(if self.played == 0 { Phase::Paid } else { Phase::Free });
        let (mut tops, mut window) = ([0; MAX_REELS], [Column::default(); MAX_REELS]);
        let (tops, window) = (&mut tops[..rules.reels.len()], &mut window[..rules.reels.len()]);
        tops.iter_mut().zip(&rules.stops).for_each(|(top, stops)| *top = source.choose(stops));
        if self.played == 1 {
            self.multiplier = machine.round_multiplier.sample(source);
            self.book = machine.book.as_ref().map(|book| book.sample(source) as usize);
            self.stuck = vec![[None; MAX_ROWS]; if machine.is_sticky() { tops.len() } else { 0 }];
        }
        let multiplier = self.multiplier * rules.multiplier.sample(source);
        see.start(tops, multiplier, self.book);
        for (reel, column) in window.iter_mut().enumerate() {
            *column = self.land(rules, reel, tops[reel], source);
        }

        let (mut pay, mut awarded, mut removed) = (0u64, 0, Cells::default());
        for number in 0.. {
            see.window(window, removed);
            let judged = rules.judge(window, number, self.book, |hit| {
                let prize = hit.prize.take(source, |place| see.drew(place));
                let won = prize.saturating_mul(hit.times).saturating_mul(multiplier);
                see.win(&hit, won.min(MAX_SPIN_PAY));
                pay = pay.saturating_add(won);
            });
            awarded += judged.award.map_or(0, |award| award.sample(source));
            if judged.hold.is_some() {
                pay = pay.saturating_add(hold(rules, window, multiplier, source, see));
            }
            if !judged.cascades || self.paid.saturating_add(pay) >= self.cap {
                break;
            }
            removed = judged.won;
            if judged.scattered != Symbols::NONE {
                removed |= rules.pays.cells_with(judged.scattered, window);
            }
            for (reel, column) in window.iter_mut().enumerate().filter(|it| removed.0[it.0] != 0) {
                let mut faces = column.landed;
                let cells = &mut faces[..rules.height(&column.landed)];
                let new =
                    Cascade::fall(&rules.reels[reel], &mut tops[reel], cells, removed.0[reel]);
                rules.draw_multipliers(&mut cells[..new], source);
                *column = rules.column(faces);
            }
        }
        let spin = (pay.min(MAX_SPIN_PAY), awarded);
        self.add(spin);
        spin
    }

    /// A reel at its stop, under the sticky wilds, to which it adds its own.
    #[inline]
    fn land(
        &mut self,
        rules: &Rules,
        reel: usize,
        stop: usize,
        source: &mut impl Source,
    ) -> Column {
        if let Some(column) = rules.settled[reel].get(stop).filter(|_| self.stuck.is_empty()) {
            return *column;
        }
        let height = rules.heights[reel].sample(source) as usize;
        let mut faces = rules.rest(&rules.reels[reel], stop, height);
        for (face, stuck) in faces.iter_mut().zip(self.stuck.get(reel).into_iter().flatten()) {
            *face = stuck.unwrap_or(*face);
        }
        rules.draw_multipliers(&mut faces[..height], source);
        let column = rules.column(faces);
        let cells = self.stuck.get_mut(reel).into_iter().flatten().zip(&column.shown[..height]);
        cells.for_each(|(stuck, &face)| *stuck = stuck.or(rules.pays.face(face).sticks_as));
        column
    }
}

fn hold(
    rules: &Rules,
    window: &[Column],
    multiplier: u64,
    source: &mut impl Source,
    see: &mut impl Observer,
) -> u64 {
    let Some(hold) = &rules.hold else { return 0 };
    let [coins, all] = [hold.symbol, Symbols::ANY].map(|it| rules.pays.cells_with(it, window));
    let times = |value: u64| value.saturating_mul(multiplier).min(MAX_SPIN_PAY);
    let pay = hold.play(coins, all, source, |respin, cell, it| see.locked(respin, cell, times(it)));
    see.win(&Hit::new(Combination::Hold, &hold.values, 1, coins), times(pay));
    times(pay)
}
