//! Checks the pay table: how the window is read, runs, patterns, wilds and scatters.

use oddsroom_input::quote;

use super::alphabet::Alphabet;
use super::fault::{Fault, Path, at};
use super::file::{Drawn, MachineFile, PatternEntry, ReadingWord, Runs, ScatterTable, WildTable};
use super::numbers::{self, Money, draw, length, one_per_reel};
use super::spelling::{Decimal, Name, Shape, Whole};
use crate::draw::Draw;
use crate::reel::MAX_ROWS;
use crate::rules::{Direction, MAX_SCATTERS, Pattern, Reading, RunPays, Scatter, Wild};
use crate::symbols::Symbols;

const MAX_LINES: u64 = 1_000;
const MAX_PATTERNS: u64 = 1_000;

/// A machine file whose strips and money have been checked.
pub(super) struct Checker<'a> {
    pub(super) file: &'a MachineFile,
    pub(super) alphabet: &'a Alphabet,
    pub(super) money: Money,
    pub(super) reels: usize,
}

impl Checker<'_> {
    pub(super) fn heights(&self) -> Result<Vec<Draw>, Fault> {
        let (here, limits) = (at("rows"), 1..=MAX_ROWS as u64);
        let height = |here: &Path, written: &Drawn<Whole>| {
            let height = draw(here, written, |here, it| here.within("rows", it, limits.clone()))?;
            here.within("rows", Whole(height.top()), limits.clone()).map(|_| height)
        };
        let each = match &self.file.rows {
            Shape::Plain(rows) => Shape::Plain(*rows),
            Shape::Table(table) => Shape::Table(table.clone()),
            Shape::List(list) => {
                one_per_reel(&here, "rows", list.len(), self.reels, "give one for each reel")?;
                return numbers::list(&here, list, height);
            }
        };
        Ok(vec![height(&here, &each)?; self.reels])
    }

    pub(super) fn reading(&self, heights: &[Draw]) -> Result<Reading, Fault> {
        let direction = match self.file.reading.unwrap_or(ReadingWord::Left) {
            ReadingWord::Anywhere => return Ok(Reading::Anywhere),
            ReadingWord::Clusters => return Ok(Reading::Clusters),
            ReadingWord::Left => Direction::Left,
            ReadingWord::Both => Direction::Both,
            ReadingWord::Adjacent => Direction::Adjacent,
        };
        let lines = match &self.file.lines {
            None if self.file.ways => return Ok(Reading::Ways(direction)),
            None => return Ok(Reading::Lines(vec![vec![0; self.reels]], direction)),
            Some(lines) => lines,
        };
        length(&at("lines"), "the number of lines", lines.len(), 1..=MAX_LINES)?;
        let line = |(number, line): (usize, &Vec<Whole>)| {
            let here = at("lines").then(number);
            one_per_reel(&here, "the line", line.len(), self.reels, "give its row on each reel")?;
            let rows = line.iter().zip(heights).map(|(&row, height)| {
                here.within("a row, counted from 0 at the top,", row, 0..=height.top() - 1)
            });
            rows.map(|row| Ok(row? as usize)).collect()
        };
        Ok(Reading::Lines(lines.iter().enumerate().map(line).collect::<Result<_, _>>()?, direction))
    }

    pub(super) fn patterns(&self) -> Result<(Vec<Pattern>, Symbols), Fault> {
        let (here, entries) = (at("patterns"), &self.file.patterns);
        length(&here, "the number of patterns", entries.len(), 0..=MAX_PATTERNS)?;
        let patterns = entries.iter().enumerate().map(|(n, it)| self.pattern(&here.then(n), it));
        let patterns = patterns.collect::<Result<Vec<_>, _>>()?;
        let Some(doubler) = &self.file.doubler else { return Ok((patterns, Symbols::NONE)) };
        let doubler = self.alphabet.symbol(&at("doubler"), &doubler.0)?;
        if patterns.is_empty() {
            let mend = "for [runs], give [wild] a multiplier";
            return Err(at("doubler").fault("a doubler doubles only patterns", mend));
        }
        Ok((patterns, doubler))
    }

    fn pattern(&self, here: &Path, entry: &PatternEntry) -> Result<Pattern, Fault> {
        let mend = "give one for each reel, with \"*\" for anything";
        one_per_reel(here, "the pattern", entry.places.len(), self.reels, mend)?;
        let place = |Name(choices): &Name| {
            let choice = |name: &str| match name.trim() {
                "*" => Ok(Symbols::ANY),
                name => self.alphabet.symbol(&here.then("match"), name),
            };
            choices.split('|').map(choice).collect()
        };
        Ok(Pattern {
            name: entry.places.iter().map(|place| &place.0[..]).collect::<Vec<_>>().join(" "),
            places: entry.places.iter().map(place).collect::<Result<_, _>>()?,
            pay: Draw::fixed(self.money.credits(&here.then("pay"), entry.pay)?),
        })
    }

    /// The runs, highest first.
    pub(super) fn runs(
        &self,
        here: &Path,
        runs: &Runs,
        by: &Reading,
    ) -> Result<Vec<RunPays>, Fault> {
        let run = |(Name(name), pays): (&Name, &Vec<Drawn<Decimal>>)| {
            let here = here.then(name);
            let symbol = self.alphabet.symbol(&here, name)?;
            if matches!(by, Reading::Lines(..) | Reading::Ways(_)) {
                let mend = "give the pay for 1, 2, 3... alike, with 0 where there is none";
                let what = format!("the list for {}", quote(name));
                one_per_reel(&here, &what, pays.len(), self.reels, mend)?;
            }
            let pay = |at: &Path, it: &_| draw(at, it, |at, pay| self.money.credits(at, pay));
            let pays = numbers::list(&here, pays, pay)?;
            let fewest = pays.iter().position(|pay| pay.top() > 0).map_or(1 << 16, |it| it + 1);
            Ok(RunPays { name: name.clone(), symbol, pays, fewest, faces: 0 })
        };
        let mut runs = runs.iter().map(run).collect::<Result<Vec<_>, Fault>>()?;
        let means = |run: &RunPays| -> Vec<_> {
            run.pays.iter().rev().map(|pay| pay.mean.0 / u128::from(pay.mean.1)).collect()
        };
        runs.sort_by_cached_key(|run| std::cmp::Reverse(means(run)));
        Ok(runs)
    }

    pub(super) fn scatters(&self, at: &Path, all: &[ScatterTable]) -> Result<Vec<Scatter>, Fault> {
        length(at, "the number of scatters", all.len(), 0..=MAX_SCATTERS as u64)?;
        let scatter = |(number, table): (usize, &ScatterTable)| {
            let here = at.then(number);
            let pay = |at: &Path, it: &_| draw(at, it, |at, pay| self.money.stakes(at, pay));
            Ok(Scatter {
                name: table.symbol.0.clone(),
                symbol: self.distinct(
                    &here,
                    &table.symbol,
                    all[..number].iter().map(|it| &it.symbol),
                )?,
                pays: numbers::list(&here.then("pays"), &table.pays, pay)?,
            })
        };
        all.iter().enumerate().map(scatter).collect()
    }

    /// The wilds, which never stand for the symbols that are `counted`.
    pub(super) fn wilds(
        &self,
        at: &Path,
        all: &[WildTable],
        counted: Symbols,
    ) -> Result<Vec<Wild>, Fault> {
        let wild = |(number, table): (usize, &WildTable)| {
            let here = at.then(number);
            let symbol =
                self.distinct(&here, &table.symbol, all[..number].iter().map(|it| &it.symbol))?;
            if symbol.meets(counted) {
                let cause = "a scatter or the hold symbol is also the wild";
                let mend = "give them two names; a stop written wild+scatter is both";
                return Err(here.then("symbol").fault(cause, mend));
            }
            let except = self.alphabet.set(&here.then("except"), &table.except)?;
            Ok(Wild {
                symbol,
                stands_for: Symbols::ANY.without(counted | except),
                multiplier: draw(&here.then("multiplier"), &table.multiplier, numbers::multiplier)?,
                expands: table.expand,
                is_sticky: table.sticky,
            })
        };
        all.iter().enumerate().map(wild).collect()
    }

    /// The symbol of a table, unless an earlier table has it.
    fn distinct<'a>(
        &self,
        table: &Path,
        name: &Name,
        mut earlier: impl Iterator<Item = &'a Name>,
    ) -> Result<Symbols, Fault> {
        let here = table.then("symbol");
        if earlier.any(|other| other == name) {
            return Err(here.fault(format!("{} has two tables", quote(&name.0)), "keep one"));
        }
        self.alphabet.symbol(&here, &name.0)
    }
}
