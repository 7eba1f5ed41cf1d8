//! How reels come to show a window: heights, wilds that draw their multipliers, and expansion.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::spin_rules::Rules;
use super::window::{Column, Tally};
use crate::draw::{Draw, Source};
use crate::reel::{Face, Faces, Reel};
use crate::symbols::Symbols;

/// The most ways in which one reel can land that are listed.
const MAX_LANDINGS: usize = 120_000;
/// The most that their weights may add up to.
const MAX_TOTAL: u64 = 1 << 60;

/// One way in which a reel can land.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landing {
    pub(crate) faces: Faces,
    /// The highest stop that it has used.
    pub(crate) top: usize,
    pub(crate) weight: u64,
}

impl Rules {
    /// What a reel of this height shows at a stop.
    #[inline]
    pub(crate) fn rest(&self, reel: &Reel, stop: usize, height: usize) -> Faces {
        let mut faces = Faces::default();
        reel.show(stop, &mut faces[..height]);
        faces[height..self.pays.rows].iter_mut().for_each(|cell| *cell = self.empty);
        faces
    }

    pub(crate) fn height(&self, faces: &Faces) -> usize {
        faces[..self.pays.rows].iter().take_while(|&&face| face != self.empty).count()
    }

    /// Lets each wild that has just landed draw its multiplier.
    #[inline]
    pub(crate) fn draw_multipliers(&self, cells: &mut [Face], source: &mut impl Source) {
        for cell in cells {
            if let Some(draw) = self.undrawn(*cell) {
                *cell = self.with_multiplier(*cell, draw.sample(source));
            }
        }
    }

    #[inline]
    pub(crate) fn column(&self, landed: Faces) -> Column {
        let pays = &self.pays;
        let (mut column, mut wild) =
            (Column { landed, shown: landed, all: Symbols::ANY, ..Column::default() }, None);
        for face in
            landed[..pays.rows].iter().take_while(|&&it| it != self.empty).map(|&it| pays.face(it))
        {
            (column.runs, column.tally) = (column.runs | face.runs, column.tally.plus(face.tally));
            (column.any, column.all) = (column.any | face.shown, column.all & face.shown);
            column.counts = [column.counts, face.counts].into_iter().sum();
            wild = wild.or(face.expands_as);
        }
        if let Some(wild) = wild {
            let (height, face) = (self.height(&landed), pays.face(wild));
            column.shown[..height].fill(wild);
            (column.runs, column.tally) =
                (face.runs, (0..height).fold(Tally::default(), |it, _| it.plus(face.tally)));
        }
        column
    }

    pub(crate) fn settled_columns(&self) -> Vec<Vec<Column>> {
        let draws = self.pays.wilds.iter().any(|wild| wild.multiplier.only().is_none());
        let columns = |(reel, height): (&Reel, &Draw)| match height.only().filter(|_| !draws) {
            Some(height) => (0..reel.len())
                .map(|it| self.column(self.rest(reel, it, height as usize)))
                .collect(),
            None => Vec::new(),
        };
        self.reels.iter().zip(&self.heights).map(columns).collect()
    }

    /// Every way in which a reel can land, in the order of its strip, unless there are too many.
    pub(crate) fn landings(&self, number: usize, reel: &Reel) -> Option<Vec<Landing>> {
        let mut landings = Vec::with_capacity(reel.len());
        for &(height, share) in &self.heights[number].values {
            for (top, &weight) in reel.weights.iter().enumerate().filter(|(_, it)| **it > 0) {
                let faces = self.rest(reel, top, height as usize);
                landings.push(Landing { faces, top, weight: weight.checked_mul(share)? });
            }
        }
        self.split_by_multipliers(&mut landings).map(|_| landings)
    }

    /// Each different column that a reel can show, with its weight.
    pub(crate) fn columns(&self, number: usize, reel: &Reel) -> Option<Vec<(Column, u64)>> {
        let mut columns = IndexMap::<_, u64, FxBuildHasher>::default();
        for landing in self.landings(number, reel)? {
            *columns.entry(landing.faces).or_default() += landing.weight;
        }
        Some(columns.into_iter().map(|(faces, weight)| (self.column(faces), weight)).collect())
    }

    /// Splits landings by the multipliers that their new wilds can draw, and gives the factor by
    /// which their total weight grows.
    pub(crate) fn split_by_multipliers(&self, landings: &mut Vec<Landing>) -> Option<u64> {
        let (rows, mut factor) = (self.pays.rows, 1u64);
        for wild in self.pays.wilds.iter().filter(|wild| wild.multiplier.only().is_none()) {
            let is_new = |&face: &Face| {
                self.undrawn(face).is_some_and(|draw| std::ptr::eq(draw, &wild.multiplier))
            };
            while landings.iter().any(|landing| landing.faces[..rows].iter().any(is_new)) {
                let Draw { values, total, .. } = &wild.multiplier;
                factor = factor.checked_mul(*total)?;
                (landings.len() <= MAX_LANDINGS).then_some(())?;
                for mut landing in std::mem::take(landings) {
                    let Landing { faces, weight, .. } = landing;
                    landing.weight = weight.checked_mul(*total)?;
                    let Some(row) = faces[..rows].iter().position(is_new) else {
                        landings.push(landing);
                        continue;
                    };
                    landings.extend(values.iter().map(|&(value, share)| {
                        landing.faces[row] = self.with_multiplier(faces[row], value);
                        Landing { weight: weight * share, ..landing }
                    }));
                }
            }
        }
        let total = landings.iter().try_fold(0u64, |sum, it| sum.checked_add(it.weight))?;
        (landings.len() <= MAX_LANDINGS && total <= MAX_TOTAL).then_some(factor)
    }

    #[inline]
    fn undrawn(&self, face: Face) -> Option<&Draw> {
        let face = self.pays.face(face);
        if face.landings.is_empty() { None } else { Some(&self.pays.wilds[face.wild?].multiplier) }
    }

    fn with_multiplier(&self, face: Face, multiplier: u64) -> Face {
        let mut landings = self.pays.face(face).landings.iter();
        landings.find(|&&(value, _)| value == multiplier).map_or(face, |&(_, face)| face)
    }
}
