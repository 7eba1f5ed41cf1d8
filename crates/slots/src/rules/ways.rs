//! What a symbol pays by every way through adjacent reels.

use std::ops::{AddAssign, Range};

use super::pays::{Combination, Direction, Hit, Pays, Run};
use super::window::Column;
use crate::reel::Face;
use crate::symbols::bits;

impl Pays {
    pub(super) fn ways_hits<'a>(
        &'a self,
        direction: Direction,
        window: &[Column],
        mut hit: impl FnMut(Hit<'a>),
    ) {
        let last = window.len();
        for run in bits(window[0].runs) {
            let length = window.iter().take_while(|it| it.runs >> run & 1 == 1).count();
            self.ways_hit(run, 0..length, window).into_iter().for_each(&mut hit);
        }
        for run in bits(if direction == Direction::Both { window[last - 1].runs } else { 0 }) {
            // A run through every reel was paid from the left.
            let gap = window.iter().rposition(|it| it.runs >> run & 1 == 0);
            let found = gap.and_then(|gap| self.ways_hit(run, gap + 1..last, window));
            found.into_iter().for_each(&mut hit);
        }
    }

    fn ways_hit(&self, run: usize, reels: Range<usize>, window: &[Column]) -> Option<Hit<'_>> {
        let prize = self.runs[run].prize(reels.len())?;
        let kinds = window[reels.clone()].iter().fold(vec![(Run::NONE, 1u64)], |kinds, column| {
            let faces = column.shown[..self.rows].iter().map(|&face| (face, ()));
            self.ways_through(run, &kinds, faces, |&ways, ()| ways)
        });
        let won = kinds.into_iter().filter(|(kind, _)| kind.has_itself);
        let (ways, times) = won.fold((0, 0u64), |(all, times), (kind, ways)| {
            (all + ways, times.saturating_add(ways.saturating_mul(kind.multiplier)))
        });
        let mut cells = self.cells_of(run, &window[..reels.end]);
        cells.0[..reels.start].fill(0);
        let combination = Combination::Run { run, length: reels.len() };
        (ways > 0).then_some(Hit { ways, ..Hit::new(combination, prize, times, cells) })
    }

    /// A symbol's ways through one more reel, counted by kind. `each` gives the ways that so many
    /// become through one of the reel's faces.
    pub(crate) fn ways_through<N: AddAssign, W: Copy>(
        &self,
        run: usize,
        kinds: &[(Run, N)],
        faces: impl Iterator<Item = (Face, W)>,
        each: impl Fn(&N, W) -> N,
    ) -> Vec<(Run, N)> {
        let mut longer = Vec::<(Run, N)>::new();
        for (face, weight) in faces {
            for (kind, ways) in kinds {
                let Some(kind) = self.extend(*kind, face, self.runs[run].symbol) else { break };
                match longer.iter_mut().find(|(known, _)| *known == kind) {
                    Some((_, known)) => *known += each(ways, weight),
                    None => longer.push((kind, each(ways, weight))),
                }
            }
        }
        longer
    }
}
