//! Writes down a spin as it is played, in names and credits.

use oddsroom_core::Credits;

use super::spin::{Coin, Drawing, Fall, Held, Spin, Win, Window};
use crate::draw::Source;
use crate::machine::Machine;
use crate::reel::{Face, Faces};
use crate::round::{Observer, Round};
use crate::rules::{Cells, Column, Hit, Phase, Rules};
use crate::symbols::Symbols;

struct Teller<'a> {
    machine: &'a Machine,
    phase: Phase,
    bet: u64,
    spin: Spin,
    taken: Vec<usize>,
}

/// Plays a round's next spin at a bet.
pub(super) fn tell(
    machine: &Machine,
    round: &mut Round,
    bet: u64,
    source: &mut impl Source,
) -> Spin {
    let (phase, before) = (round.phase().unwrap_or(Phase::Paid), round.paid);
    let mut teller = Teller { machine, phase, bet, spin: Spin::default(), taken: Vec::new() };
    let (_, awarded) = round.spin(source, &mut teller);
    let (pay, capped) = (teller.credits(round.paid - before), round.is_capped());
    Spin { pay, awarded: if capped { 0 } else { awarded }, capped, ..teller.spin }
}

/// The names of what each reel shows.
pub(super) fn names(rules: &Rules, reels: impl Iterator<Item = Faces>) -> Window {
    let name = |&face: &Face| rules.pays.face(face).name.clone();
    reels.map(|faces| faces[..rules.height(&faces)].iter().map(name).collect()).collect()
}

impl<'a> Teller<'a> {
    fn rules(&self) -> &'a Rules {
        self.machine.rules(self.phase)
    }

    fn credits(&self, units: u64) -> Credits {
        self.machine.credits(units.saturating_mul(self.bet))
    }
}

impl Observer for Teller<'_> {
    fn start(&mut self, stops: &[usize], multiplier: u64, book: Option<usize>) {
        let once = (self.phase == Phase::Free).then_some(&self.machine.round_multiplier);
        let is_drawn =
            once.into_iter().chain([&self.rules().multiplier]).any(|it| it.only().is_none());
        self.spin.stops = stops.to_vec();
        self.spin.multiplier = is_drawn.then_some(multiplier);
        self.spin.book = book.map(|run| self.rules().pays.runs[run].name.clone());
    }

    fn window(&mut self, columns: &[Column], removed: Cells) {
        let (rules, pays, spin) = (self.rules(), &self.rules().pays, &mut self.spin);
        let shown = || columns.iter().map(|column| &column.shown);
        let drawn = pays.cells(shown(), |it| {
            it.wild.is_some_and(|it| pays.wilds[it].multiplier.only().is_none())
        });
        let wilds = drawn
            .iter()
            .map(|(reel, row)| (reel, row, pays.face(columns[reel].shown[row]).multiplier));
        let (window, wilds) = (names(rules, shown().copied()), wilds.collect());
        let scatter = rules.scatters.first().map_or(Symbols::NONE, |scatter| scatter.symbol);
        spin.scatters = pays.cells_with(scatter, columns).iter().collect();
        if let Some(cascade) = rules.cascade.as_ref().filter(|_| !spin.window.is_empty()) {
            let multiplier = cascade.multiplier(spin.falls.len() + 1);
            return spin.falls.push(Fall {
                removed: removed.iter().collect(),
                window,
                wilds,
                multiplier,
            });
        }
        let is_free = self.phase == Phase::Free;
        spin.sticky =
            pays.cells(shown(), |face| is_free && face.sticks_as.is_some()).iter().collect();
        spin.landed =
            Some(names(rules, columns.iter().map(|it| it.landed))).filter(|it| *it != window);
        (spin.window, spin.wilds) = (window, wilds);
    }

    fn drew(&mut self, place: usize) {
        self.taken.push(place);
    }

    fn locked(&mut self, respin: u64, cell: (usize, usize), value: u64) {
        let (Some(hold), pay) = (&self.rules().hold, self.credits(value)) else { return };
        let symbol = self.machine.alphabet.name(hold.symbol).to_owned();
        let held =
            self.spin.held.get_or_insert(Held { symbol, respins: hold.respins, coins: Vec::new() });
        held.coins.push(Coin { cell, respin, pay });
    }

    fn win(&mut self, hit: &Hit, pay: u64) {
        let ((symbol, length), taken) =
            (self.rules().describe(hit.combination), std::mem::take(&mut self.taken));
        let prizes = || hit.prize.entries.iter().map(|&prize| self.credits(prize)).collect();
        let drawing = (!taken.is_empty()).then(|| Drawing { prizes: prizes(), taken });
        let (Hit { line, ways, cells, .. }, fall, pay) =
            (*hit, self.spin.falls.len(), self.credits(pay));
        self.spin.wins.push(Win {
            symbol,
            length,
            line,
            ways,
            cells: cells.iter().collect(),
            pay,
            fall,
            drawing,
        });
    }
}
