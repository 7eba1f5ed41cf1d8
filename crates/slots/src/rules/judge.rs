//! Everything that one window wins. Chance has no part in it.

use super::cascade::MAX_WINDOWS;
use super::line_screen::BLOCK;
use super::pays::{Combination, Hit, Reading};
use super::spin_rules::Rules;
use super::window::{Cells, Column, Counts};
use crate::draw::{Draw, prize};
use crate::reel::{Face, MAX_REELS};
use crate::symbols::{Symbols, bits};

/// What follows from a window, besides its pays.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Judged<'a> {
    pub(crate) award: Option<&'a Draw>,
    /// What landed, if it starts hold and win.
    pub(crate) hold: Option<Counts>,
    /// Whether another window follows, without these cells and these scatters.
    pub(crate) cascades: bool,
    pub(crate) won: Cells,
    pub(crate) scattered: Symbols,
}

impl Rules {
    /// Tells `hit` of each win in a spin's window, counted from 0. `book` is the run of the
    /// round's book symbol.
    #[inline]
    pub(crate) fn judge<'a>(
        &'a self,
        window: &[Column],
        number: usize,
        book: Option<usize>,
        mut hit: impl FnMut(Hit<'a>),
    ) -> Judged<'a> {
        let mut judged = Judged::default();
        let factor = match (&self.cascade, &self.stacks) {
            (Some(cascade), _) => cascade.multiplier(number),
            (None, stacks) => stacks.as_ref().map_or(1, |stacks| stacks.multiplier(window)),
        };
        self.run_hits(window, |found| {
            judged.won |= found.cells;
            hit(Hit { times: found.times.saturating_mul(factor), ..found });
        });
        let cascade = self.cascade.as_ref().filter(|_| number + 1 < MAX_WINDOWS);
        judged.cascades = cascade.is_some() && !judged.won.is_empty();
        if judged.cascades && cascade.is_some_and(|it| !it.scatters_each) {
            return judged;
        }

        let counts: Counts = window.iter().map(|column| column.counts).sum();
        judged.award = self.award(counts.scatters(0));
        for (scatter, table) in self.scatters.iter().enumerate() {
            let count = counts.scatters(scatter);
            let pays = prize(&table.pays, count);
            if let Some(prize) = pays {
                let cells = self.pays.cells_with(table.symbol, window);
                hit(Hit::new(Combination::Scatters { scatter, count }, prize, 1, cells));
            }
            let counted = pays.is_some() || scatter == 0 && judged.award.is_some();
            if counted && cascade.is_some_and(|it| it.scatters_each) {
                (judged.cascades, judged.scattered) = (true, judged.scattered | table.symbol);
            }
        }
        book.and_then(|run| self.book_hit(run, window)).into_iter().for_each(hit);
        judged.hold = self.hold.as_ref().filter(|hold| hold.starts(counts)).map(|_| counts);
        judged
    }

    #[inline]
    fn run_hits<'a>(&'a self, window: &[Column], mut hit: impl FnMut(Hit<'a>)) {
        let pays = &self.pays;
        let (lines, direction) = match &pays.reading {
            Reading::Lines(lines, direction) => (lines, *direction),
            Reading::Ways(direction) => return pays.ways_hits(*direction, window, hit),
            Reading::Anywhere | Reading::Clusters => return pays.group_hits(window, hit),
        };
        let screens = self.line_screens.iter().zip((0..).step_by(BLOCK));
        for line in
            screens.flat_map(|(it, first)| bits(it.open(pays, window)).map(move |n| first + n))
        {
            let faces = window.iter().zip(&lines[line]).map(|(column, &row)| column.shown[row]);
            let wins = match &self.line_table {
                Some(table) => match faces.fold(table.start(), |it, face| table.step(it, face)) {
                    0 => continue,
                    ending => &table.endings[ending as usize],
                },
                None => {
                    let mut all: [Face; MAX_REELS] = Default::default();
                    all.iter_mut().zip(faces).for_each(|(cell, face)| *cell = face);
                    &pays.line_wins(direction, &all[..window.len()])
                }
            };
            wins.iter().flatten().for_each(|win| hit(pays.line_hit(line, win, window)));
        }
    }

    /// The book symbol pays on every line, by the number of reels that it landed on.
    fn book_hit(&self, run: usize, window: &[Column]) -> Option<Hit<'_>> {
        let (pays, table) = (&self.pays, &self.pays.runs[run]);
        let reels = window.iter().filter(|column| column.any.meets(table.symbol)).count();
        let (prize, lines) = (table.prize(reels)?, pays.reading.lines().len() as u64);
        let cells = pays.cells_with(table.symbol, window);
        Some(Hit::new(Combination::Book { run, reels }, prize, lines, cells))
    }
}
