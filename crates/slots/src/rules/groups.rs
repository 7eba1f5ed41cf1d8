//! What a symbol pays by its number of cells: anywhere, or in clusters.

use super::pays::{Combination, Hit, Pays, Reading, Run};
use super::window::{Cells, Column, Tally};

impl Pays {
    pub(super) fn group_hits<'a>(&'a self, window: &[Column], mut hit: impl FnMut(Hit<'a>)) {
        let tally = window.iter().fold(Tally::default(), |tally, column| tally.plus(column.tally));
        for (run, table) in self.runs.iter().enumerate() {
            if tally.of(run) < table.fewest {
                continue;
            }
            let mut left = self.cells_of(run, window);
            while left.count() >= table.fewest {
                let group = if self.reading == Reading::Clusters { cluster(left) } else { left };
                left.0.iter_mut().zip(group.0).for_each(|(rows, taken)| *rows &= !taken);
                self.group_hit(run, group, window).into_iter().for_each(&mut hit);
            }
        }
    }

    fn group_hit(&self, run: usize, cells: Cells, window: &[Column]) -> Option<Hit<'_>> {
        let (table, length) = (&self.runs[run], cells.count());
        let prize = table.prize(length)?;
        let mut faces = cells.iter().map(|(reel, row)| window[reel].shown[row]);
        let group = faces.try_fold(Run::NONE, |it, face| self.extend(it, face, table.symbol))?;
        let combination = Combination::Run { run, length };
        group.has_itself.then_some(Hit::new(combination, prize, group.multiplier, cells))
    }
}

/// The first of some cells, with all that are joined to it by edges.
fn cluster(cells: Cells) -> Cells {
    let mut group = Cells::default();
    cells.iter().take(1).for_each(|(reel, row)| group.0[reel] = 1 << row);
    loop {
        let beside = |reel: usize| group.0.get(reel).copied().unwrap_or(0);
        let grown = Cells(std::array::from_fn(|reel| {
            let rows = group.0[reel];
            let near = rows << 1 | rows >> 1 | beside(reel.wrapping_sub(1)) | beside(reel + 1);
            (rows | near) & cells.0[reel]
        }));
        if grown == group {
            return group;
        }
        group = grown;
    }
}
