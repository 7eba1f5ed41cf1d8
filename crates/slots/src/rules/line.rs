//! What one line pays.

use super::pays::{Combination, Direction, Hit, Pattern, Pays, Run};
use super::window::{Cells, Column};
use crate::draw::Draw;
use crate::reel::Face;
use crate::symbols::Symbols;

/// One way to read a line: a combination on some reels, which pays its prize so many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LineWin {
    pub(crate) combination: Combination,
    start: usize,
    length: usize,
    pub(crate) times: u64,
}

impl Pays {
    /// What a line with these faces wins: one thing, or one from each end.
    pub(crate) fn line_wins(&self, direction: Direction, faces: &[Face]) -> [Option<LineWin>; 2] {
        let from = |start: usize| {
            (0..self.runs.len()).filter_map(move |index| {
                self.run_win(index, start, self.run(index, faces[start..].iter()))
            })
        };
        let patterns = self.patterns.iter().enumerate().filter_map(|(index, pattern)| {
            let run = self.pattern_run(pattern, faces).filter(|_| pattern.pay.top() > 0)?;
            let times = run.multiplier.saturating_mul(1 << self.doublers(faces));
            let combination = Combination::Pattern(index);
            Some(LineWin { combination, start: 0, length: run.length, times })
        });
        match direction {
            Direction::Left => [self.best(patterns.chain(from(0))), None],
            Direction::Adjacent => [self.best((0..faces.len()).flat_map(from)), None],
            Direction::Both => {
                let left = self.best(from(0));
                let right = self.best((0..self.runs.len()).filter_map(|index| {
                    let run = self.run(index, faces.iter().rev());
                    self.run_win(index, faces.len() - run.length, run)
                }));
                let spans = |win: &LineWin| win.length == faces.len();
                [left, right.filter(|right| !(spans(right) && left.iter().any(spans)))]
            }
        }
    }

    /// How far a symbol reaches along these faces.
    pub(super) fn run<'a>(&self, index: usize, mut faces: impl Iterator<Item = &'a Face>) -> Run {
        let symbol = self.runs[index].symbol;
        let reach = faces.try_fold(Run::NONE, |run, &it| self.extend(run, it, symbol).ok_or(run));
        reach.unwrap_or_else(|ended| ended)
    }

    pub(super) fn run_win(&self, index: usize, start: usize, run: Run) -> Option<LineWin> {
        let Run { length, has_itself, multiplier: times } = run;
        self.runs[index].prize(length).filter(|_| has_itself)?;
        Some(LineWin { combination: Combination::Run { run: index, length }, start, length, times })
    }

    /// How the faces, which may be only the first few, fit a pattern.
    pub(super) fn pattern_run(&self, pattern: &Pattern, faces: &[Face]) -> Option<Run> {
        let mut places = faces.iter().zip(&pattern.places);
        places.try_fold(Run::NONE, |run, (&face, &wanted)| self.extend(run, face, wanted))
    }

    pub(super) fn doublers(&self, faces: &[Face]) -> usize {
        faces.iter().filter(|&&face| self.shows(face, self.doubler)).count()
    }

    /// The win that pays most on average; of equals, the first.
    pub(super) fn best(&self, wins: impl Iterator<Item = LineWin>) -> Option<LineWin> {
        let rank = |win: &LineWin, rival: &LineWin| {
            let pay = self.line_prize(win).mean.0.saturating_mul(win.times.into());
            let pay = pay.saturating_mul(self.line_prize(rival).mean.1.into());
            (pay, if self.prefers_longer { win.length } else { 0 })
        };
        wins.reduce(
            |best, other| if rank(&other, &best) > rank(&best, &other) { other } else { best },
        )
    }

    #[inline]
    pub(crate) fn line_prize(&self, win: &LineWin) -> &Draw {
        match win.combination {
            Combination::Pattern(index) => &self.patterns[index].pay,
            Combination::Run { run, length } => &self.runs[run].pays[length - 1],
            _ => unreachable!("a line wins only patterns and runs"),
        }
    }

    #[inline]
    pub(crate) fn line_hit(&self, line: usize, win: &LineWin, window: &[Column]) -> Hit<'_> {
        let (rows, mut cells) = (&self.reading.lines()[line], Cells::default());
        for reel in win.start..win.start + win.length {
            let is_idle = matches!(win.combination, Combination::Pattern(index)
                if self.patterns[index].places[reel] == Symbols::ANY
                    && !self.shows(window[reel].shown[rows[reel]], self.doubler));
            cells.0[reel] = u16::from(!is_idle) << rows[reel];
        }
        Hit {
            line: Some(line),
            ..Hit::new(win.combination, self.line_prize(win), win.times, cells)
        }
    }
}

#[cfg(test)]
mod tests {
    use oddsroom_core::Dice;
    use proptest::prelude::*;

    use super::super::pays::Reading;
    use crate::testing::{config, machines};

    proptest! {
        #![proptest_config(config())]

        #[test]
        fn the_screen_and_the_table_find_what_reading_each_line_does(machine in machines(), seed: u64) {
            let (rules, mut dice) = (&machine.rules[0], Dice::new(seed));
            let Reading::Lines(lines, direction) = &rules.pays.reading else { return Ok(()) };
            for _ in 0..50 {
                let column = |(number, reel)| dice.pick(&rules.columns(number, reel).unwrap()).unwrap().0;
                let window: Vec<_> = rules.reels.iter().enumerate().map(column).collect();
                let (mut found, mut due) = (Vec::new(), Vec::new());
                rules.judge(&window, 0, None, |hit| found.extend(hit.line.map(|it| (it, hit.combination))));
                for (line, rows) in lines.iter().enumerate() {
                    let faces: Vec<_> = window.iter().zip(rows).map(|(it, &row)| it.shown[row]).collect();
                    due.extend(rules.pays.line_wins(*direction, &faces).iter().flatten().map(|it| (line, it.combination)));
                }
                prop_assert_eq!(found, due);
            }
        }
    }
}
