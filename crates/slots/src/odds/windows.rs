//! Counts every spin window by window, for rules that no track can follow.
//!
//! A reel is not stopped until it matters. It stands for all the landings that are still possible
//! on it, and is split only into the classes that the lines left open by the reels before it can
//! tell apart. The rules judge one window of each choice of classes, which speaks for the rest;
//! a cascade then goes on with those landings alone.

use oddsroom_core::Watch;
use rustc_hash::FxHashMap;

use super::counted::{Counted, Extras, Halt, MAX_OUTCOMES, Pending};
use super::possible::{Classifier, Possible, Watched};
use crate::reel::Reel;
use crate::round::MAX_SPIN_PAY;
use crate::rules::{Cascade, Column, Combination, Direction, Judged, Reading, Rules, Tally};
use crate::symbols::{Symbols, bits};

/// The steps between two looks at the watch, and at what the whole will take.
const UNWATCHED_STEPS: u64 = 2_000_000;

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

pub(super) struct Windows<'a> {
    rules: &'a Rules,
    reels: &'a [Reel],
    book: Option<usize>,
    classifier: Classifier<'a>,
    spare: Vec<Level>,
    outcomes: FxHashMap<(u64, Extras, u128), u128>,
    combinations: FxHashMap<Combination, (f64, f64)>,
    /// The weight of the spins that are finished, and of all.
    done: (f64, f64),
    pub(super) steps: u64,
    next_look: u64,
    limit: u64,
    watch: Watch<'a>,
}

impl<'a> Windows<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        reels: &'a [Reel],
        book: Option<usize>,
        limit: u64,
        watch: Watch<'a>,
    ) -> Self {
        let classifier = Classifier::new(rules, book);
        let (spare, outcomes, combinations, done, steps, next_look) = Default::default();
        Self {
            rules,
            reels,
            book,
            classifier,
            spare,
            outcomes,
            combinations,
            done,
            steps,
            next_look,
            limit,
            watch,
        }
    }

    pub(super) fn count(&mut self) -> Result<Counted, Halt> {
        let (mut first, mut total) = (self.level(), 1u128);
        for (number, (possible, reel)) in first.reels.iter_mut().zip(self.reels).enumerate() {
            let landings = self.rules.landings(number, reel).ok_or(Halt::TooLarge)?;
            let weight = landings.iter().map(|it| u128::from(it.weight)).sum();
            total = total.checked_mul(weight).ok_or(Halt::TooLarge)?;
            possible.fill(self.rules, landings.into_iter());
        }
        (self.done.1, first.divisor) = (total as f64, 1);
        self.start(&mut first)?;
        let mut counted = Counted::new(self.rules.multiplier.clone(), self.outcomes.drain());
        let (total, times) = (total as f64, self.rules.multiplier.average());
        let each =
            |(hit, (hits, paid)): (_, (f64, f64))| (hit, (hits / total, times * paid / total));
        counted.combinations = self.combinations.drain().map(each).collect();
        Ok(counted)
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
            self.steps += self.classifier.classify(this, watched);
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
        let (rules, mut pay, mut extras) = (self.rules, level.pay, level.extras.clone());
        let share = as_float(weight) / as_float(level.divisor);
        let mut note = |hit, hits: f64, paid: f64| {
            let sums = self.combinations.entry(hit).or_default();
            *sums = (sums.0 + share * hits, sums.1 + share * paid);
        };
        let mut has_scattered = false;
        let judged = rules.judge(&level.window, level.number, self.book, |hit| {
            pay = pay.saturating_add(extras.win(rules, hit.combination, hit.prize, hit.times));
            let mean = as_float(hit.prize.mean.0) / hit.prize.mean.1 as f64;
            note(rules.listed(hit.combination), hit.ways as f64, hit.times as f64 * mean);
            has_scattered |= matches!(hit.combination, Combination::Scatters { scatter: 0, .. });
        });
        if judged.award.is_some() {
            let count = level.window.iter().map(|it| it.counts.scatters(0)).sum();
            extras.award(rules, count);
            note(
                rules.listed(Combination::Scatters { scatter: 0, count }),
                (!has_scattered).into(),
                0.0,
            );
        }
        if let Some(counts) = judged.hold {
            extras.pend(Pending::Hold { coins: counts.coins(), cells: counts.cells() });
            note(Combination::Hold, 1.0, 0.0);
        }
        self.work(pay)?;
        if judged.cascades {
            let mut next = self.level();
            (next.number, next.pay, next.extras) = (level.number + 1, pay, extras);
            self.fall(level, &judged, &mut next).ok_or(Halt::TooLarge)?;
            self.start(&mut next)?;
            self.spare.push(next);
        } else {
            let spins = self.outcomes.entry((pay, extras, level.divisor)).or_default();
            *spins = spins.checked_add(weight).ok_or(Halt::TooLarge)?;
            self.done.0 += share;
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
            self.steps += 4 + 5 * to.landings().len() as u64;
        }
        Some(())
    }

    /// Counts a window's steps, and gives up as soon as it is clear that there will be too many.
    fn work(&mut self, pay: u64) -> Result<(), Halt> {
        self.steps += self.rules.window_steps();
        let mut is_too_much = pay > MAX_SPIN_PAY / 1_000;
        if self.steps >= self.next_look {
            self.next_look = self.steps + UNWATCHED_STEPS.min(self.limit / 50);
            let done = self.done.0 / self.done.1;
            (self.watch)(done)?;
            let allowed = self.limit as f64 * (0.02 + 3.0 * done).min(1.0);
            is_too_much |= self.steps as f64 > allowed || self.outcomes.len() > MAX_OUTCOMES;
        }
        if is_too_much { Err(Halt::TooLarge) } else { Ok(()) }
    }
}

/// Nearly every count fits a word, from which the conversion is one instruction.
fn as_float(count: u128) -> f64 {
    i64::try_from(count).map_or_else(|_| count as f64, |count| count as f64)
}
