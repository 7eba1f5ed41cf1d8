//! Counts every spin window by window, for rules that no track can follow.
//!
//! A reel is not stopped until it matters. It stands for all the landings that are still possible
//! on it, and is split only into the classes that the lines left open by the reels before it can
//! tell apart. The rules judge one window of each choice of classes, which speaks for the rest;
//! a cascade then goes on with those landings alone.

use super::counted::{Extras, Halt};
use super::counting::{Counting, as_float};
use super::possible::{Classifier, Possible, Watched};
use crate::reel::Reel;
use crate::rules::{Cascade, Column, Direction, Judged, Reading, Rules, Tally};
use crate::symbols::{Symbols, bits};

/// One window of a spin, with what those before it came to.
#[derive(Default)]
struct Level {
    number: usize,
    reels: Vec<Possible>,
    window: Vec<Column>,
    pay: u64,
    extras: Extras,
    /// What the weights are to be divided by, for the multipliers that fallen wilds drew.
    divisor: u128,
}

pub(super) struct Windows<'a, 'b> {
    counting: &'b mut Counting<'a>,
    rules: &'a Rules,
    reels: &'b [Reel],
    classifier: Classifier<'a>,
    spare: Vec<Level>,
}

impl<'a, 'b> Windows<'a, 'b> {
    pub(super) fn count(counting: &'b mut Counting<'a>, reels: &'b [Reel]) -> Result<(), Halt> {
        let (rules, classifier) = (counting.rules, Classifier::new(counting.rules, counting.book));
        let mut this = Self { counting, rules, reels, classifier, spare: Vec::new() };
        let (mut first, mut total) = (this.level(), 1u128);
        for (number, (possible, reel)) in first.reels.iter_mut().zip(reels).enumerate() {
            let landings = rules.landings(number, reel).ok_or(Halt::TooLarge)?;
            let weight = landings.iter().map(|it| u128::from(it.weight)).sum();
            total = total.checked_mul(weight).ok_or(Halt::TooLarge)?;
            possible.fill(rules, landings.into_iter());
        }
        (this.counting.total, first.divisor) = (total as f64, 1);
        this.start(&mut first)
    }

    fn level(&mut self) -> Level {
        self.spare.pop().unwrap_or_else(|| {
            let mut reels: Vec<Possible> =
                (0..=self.reels.len()).map(|_| Possible::default()).collect();
            let lines = 0..self.rules.pays.reading.lines().len();
            let table = self.rules.line_table.iter();
            reels[0].open.extend(table.flat_map(|it| lines.clone().map(|line| (line, it.start()))));
            Level { reels, window: vec![Column::default(); self.reels.len()], ..Level::default() }
        })
    }

    fn start(&mut self, level: &mut Level) -> Result<(), Halt> {
        let mut reach = Tally::default();
        for possible in level.reels.iter_mut().rev() {
            reach = reach.plus(possible.most);
            possible.reach = reach;
        }
        self.choose(
            level,
            0,
            1,
            u64::MAX >> (64 - self.rules.pays.runs.len().max(1)),
            Tally::default(),
        )
    }

    /// Goes through the classes of this reel and those after it. `runs` may still pay by ways or
    /// by number, of which `tally` counts the cells so far.
    fn choose(
        &mut self,
        level: &mut Level,
        reel: usize,
        weight: u128,
        mut runs: u64,
        tally: Tally,
    ) -> Result<(), Halt> {
        let [this, _, ..] = &mut level.reels[reel..] else { return self.judge(level, weight) };
        if !this.is_decided() {
            let watched = self.watched(this, reel, &mut runs, tally);
            self.counting.steps += self.classifier.classify(this, watched);
        }
        let (pays, table) = (&self.rules.pays, self.rules.line_table.as_deref());
        let (lines, by_ways) =
            (pays.reading.lines(), pays.reading == Reading::Ways(Direction::Left));
        for class in 0..this.classes.len() {
            let [this, next, ..] = &mut level.reels[reel..] else { break };
            let (share, column) = this.choose(class);
            if let Some(table) = table {
                let step = |&(line, it): &(usize, _)| {
                    (line, table.step(it, column.shown[lines[line][reel]]))
                };
                next.open.clear();
                next.open.extend(this.open.iter().map(step).filter(|it| table.is_open(it.1)));
            }
            level.window[reel] = column;
            let (weight, runs) =
                (weight.checked_mul(share.into()), if by_ways { runs & column.runs } else { runs });
            self.choose(
                level,
                reel + 1,
                weight.ok_or(Halt::TooLarge)?,
                runs,
                tally.plus(column.tally),
            )?;
        }
        Ok(())
    }

    /// The faces that matter on a reel. Runs that can no longer be long enough are dropped.
    fn watched(&self, possible: &Possible, reel: usize, runs: &mut u64, tally: Tally) -> Watched {
        let (pays, mut watched) = (&self.rules.pays, Watched::default());
        if let Some(table) = &self.rules.line_table {
            let (lines, open) = (pays.reading.lines(), possible.open.iter());
            open.for_each(|&(line, it)| watched[lines[line][reel]] |= table.watched[it as usize]);
            return watched;
        }
        let (reach, mut faces) = (tally.plus(possible.reach), 0);
        for (number, run) in pays.runs.iter().enumerate() {
            *runs &= !(u64::from(reach.of(number) < run.fewest) << number);
            faces |= run.faces * (*runs >> number & 1);
        }
        watched.map(|_| faces)
    }

    fn judge(&mut self, level: &Level, weight: u128) -> Result<(), Halt> {
        let (share, mut extras) =
            (as_float(weight) / as_float(level.divisor), level.extras.clone());
        let (won, judged) = self.counting.judge(&level.window, level.number, share, &mut extras);
        let pay = level.pay.saturating_add(won);
        self.counting.work(self.rules.window_steps())?;
        if judged.cascades {
            let mut next = self.level();
            (next.number, next.pay, next.extras) = (level.number + 1, pay, extras);
            self.fall(level, &judged, &mut next).ok_or(Halt::TooLarge)?;
            self.start(&mut next)?;
            self.spare.push(next);
        } else {
            self.counting.end((pay, extras), weight, level.divisor)?;
            self.counting.done += share;
        }
        Ok(())
    }

    /// Gives the next window the chosen landings, after what won has left them.
    fn fall(&mut self, level: &Level, judged: &Judged, next: &mut Level) -> Option<()> {
        let (rules, pays) = (self.rules, &self.rules.pays);
        next.divisor = level.divisor;
        for (reel, (from, to)) in
            level.reels.iter().zip(&mut next.reels).take(self.reels.len()).enumerate()
        {
            let (won, shown) = (judged.won.0[reel], &level.window[reel].shown);
            // What stands elsewhere in other landings of the class is found by its face.
            let (rows, faces) = match self.classifier.is_orderless {
                true => (0, bits(won.into()).fold(0u64, |faces, row| faces | 1 << shown[row])),
                false => (won, 0),
            };
            let leaves = |&face: &u8| faces >> face & 1 == 1 || pays.shows(face, judged.scattered);
            let is_touched = won != 0 || judged.scattered != Symbols::NONE;
            if !is_touched {
                to.keep(from);
            } else {
                to.fill(
                    rules,
                    from.chosen().map(|mut landing| {
                        let height = rules.height(&landing.faces);
                        let cells = &mut landing.faces[..height];
                        let rows = rows
                            | cells
                                .iter()
                                .rev()
                                .fold(0, |all, it| all << 1 | u16::from(leaves(it)));
                        Cascade::fall(&self.reels[reel], &mut landing.top, cells, rows);
                        landing
                    }),
                );
            }
            if is_touched && pays.wilds.iter().any(|wild| wild.multiplier.only().is_none()) {
                let mut landings = to.landings().collect();
                let factor = rules.split_by_multipliers(&mut landings)?;
                next.divisor = next.divisor.checked_mul(factor.into())?;
                to.fill(rules, landings.into_iter());
            }
            self.counting.steps += 4 + 5 * to.landings().len() as u64;
        }
        Some(())
    }
}
