//! What one line pays.

use super::{Combination, Fit, Hit, Pattern, Pays};
use crate::reel::{Column, Face, MAX_REELS};
use crate::symbols::Symbols;

/// One way to read a line, and its pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reading {
    pub(crate) combination: Combination,
    pub(crate) pay: u64,
}

/// How far a symbol reaches along a line from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    pub(crate) length: usize,
    has_itself: bool,
    has_stand_in: bool,
}

impl Pays {
    pub(super) fn line_hit(&self, line: usize, window: &[Column]) -> Option<Hit> {
        let faces: [Face; MAX_REELS] = std::array::from_fn(|reel| {
            window.get(reel).map_or(0, |column| column[self.lines[line][reel]])
        });
        let Reading { combination, pay } = self.best_reading(&faces[..self.reels])?;
        Some(Hit { combination, line: Some(line), ways: 1, pay })
    }

    /// The reading that pays most; of equals, the first in the pay table.
    pub(crate) fn best_reading(&self, faces: &[Face]) -> Option<Reading> {
        let patterns = self.patterns.iter().enumerate().filter_map(|(index, pattern)| {
            let pay = self.pattern_pay(pattern, faces)?;
            Some(Reading { combination: Combination::Pattern(index), pay })
        });
        let runs = self.runs.iter().enumerate().map(|(index, table)| {
            let run = self.run(table.symbol, faces);
            let combination = Combination::Run { run: index, length: run.length };
            Reading { combination, pay: self.run_pay(index, run) }
        });
        let paying = patterns.chain(runs).filter(|reading| reading.pay > 0);
        paying.reduce(|best, other| if other.pay > best.pay { other } else { best })
    }

    /// How the faces, which may be only the first few, fit a pattern.
    pub(crate) fn pattern_fit(&self, pattern: &Pattern, faces: &[Face]) -> Option<Fit> {
        faces.iter().zip(&pattern.places).try_fold(Fit::Itself, |so_far, (&face, &wanted)| {
            self.fit(face, wanted).map(|fit| if fit == Fit::Itself { so_far } else { fit })
        })
    }

    pub(crate) fn doublers(&self, faces: &[Face]) -> usize {
        faces.iter().filter(|&&face| self.shows(face, self.doubler)).count()
    }

    pub(crate) fn run(&self, symbol: Symbols, faces: &[Face]) -> Run {
        let fits = faces.iter().map_while(|&face| self.fit(face, symbol));
        fits.fold(Run::default(), |run, fit| Run {
            length: run.length + 1,
            has_itself: run.has_itself || fit == Fit::Itself,
            has_stand_in: run.has_stand_in || fit == Fit::StandsIn,
        })
    }

    pub(crate) fn run_pay(&self, index: usize, run: Run) -> u64 {
        match run {
            // Wilds alone are read as the wild's own run.
            Run { has_itself: false, .. } => 0,
            Run { has_stand_in: false, .. } => self.runs[index].pay(run.length),
            _ => self.runs[index].pay(run.length) * self.wild_multiplier,
        }
    }

    fn pattern_pay(&self, pattern: &Pattern, faces: &[Face]) -> Option<u64> {
        let multiplier = match self.pattern_fit(pattern, faces)? {
            Fit::Itself => 1,
            Fit::StandsIn => self.wild_multiplier,
        };
        Some((pattern.pay * multiplier) << self.doublers(faces))
    }
}
