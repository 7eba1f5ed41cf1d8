//! Puts together the rules of a paid spin and of a free one.

use std::sync::Arc;

use oddsroom_input::quote;

use super::faces;
use super::fault::{Fault, Path, at};
use super::file::{CascadeTable, DrawTable, Drawn, FreeSpinsTable, HoldTable, ScatterTime, each};
use super::numbers::{self, draw, list, multiplier};
use super::spelling::{Name, Shape, Whole};
use super::table::Checker;
use crate::draw::{Draw, Weights};
use crate::reel::{Face, Reel};
use crate::rules::{Cascade, Direction, Hold, LineScreen, LineTable, Pays, Reading, Rules, Stacks};
use crate::symbols::Symbols;

const MAX_RESPINS: u64 = 20;

impl Checker<'_> {
    /// The rules of a paid spin; or of a free spin, given its table and the paid spin's rules.
    pub(super) fn rules(
        &self,
        reels: Vec<Reel>,
        heights: Vec<Draw>,
        free: Option<(&FreeSpinsTable, &Rules)>,
    ) -> Result<Rules, Fault> {
        let (file, own) = (self.file, free.map(|(table, _)| table));
        let (here, runs) = either("runs", own.and_then(|it| it.runs.as_ref()), Some(&file.runs));
        let reading = self.reading(&heights)?;
        let runs = self.runs(&here, runs.unwrap_or(&file.runs), &reading)?;
        let (patterns, doubler) = self.patterns()?;
        let (here, tables) =
            either("scatter", own.and_then(|it| it.scatter.as_ref()), file.scatter.as_ref());
        let scatters = self.scatters(&here, each(tables))?;
        let hold = file.hold.as_ref().map(|table| self.hold(table, &heights)).transpose()?;
        let coin = hold.as_ref().map(|hold| hold.symbol);
        let counted = scatters.iter().map(|it| it.symbol).chain(coin).collect();
        let (here, tables) =
            either("wild", own.and_then(|it| it.wild.as_ref()), file.wild.as_ref());
        let wilds = self.wilds(&here, each(tables), counted)?;
        let (here, table) =
            either("cascade", own.and_then(|it| it.cascade.as_ref()), file.cascade.as_ref());
        let cascade = table.map(|table| cascade(&here, table)).transpose()?;

        let rows = heights.iter().map(Draw::top).max().unwrap_or(1);
        let is_plain = cascade.is_none()
            && matches!(reading, Reading::Lines(_, Direction::Left))
            && runs.iter().flat_map(|run| &run.pays).all(|pay| pay.only().is_some());
        let mut pays = Pays {
            reels: self.reels,
            rows: rows as usize,
            reading,
            faces: Vec::new(),
            wild: wilds.iter().map(|wild| wild.symbol).collect(),
            wilds,
            combine: file.wild_multipliers.unwrap_or_default(),
            patterns,
            doubler,
            runs,
            prefers_longer: !is_plain,
        };
        let has_empty = heights.iter().any(|height| height.only() != Some(rows));
        faces::fill(&mut pays, self.alphabet, &scatters, coin, has_empty)?;
        let line_table = match (free, &pays.reading) {
            (Some((table, paid)), _) if table.reads_alike() => paid.line_table.clone(),
            (_, Reading::Lines(_, direction)) => LineTable::new(&pays, *direction).map(Arc::new),
            _ => None,
        };
        if line_table.is_none() && !pays.patterns.is_empty() {
            let cause = "the pays overlap in too many ways to be counted";
            return Err(at("patterns").fault(cause, "use fewer patterns, or [runs] in their place"));
        }
        let mut rules = Rules {
            settled: Vec::new(),
            line_screens: LineScreen::blocks(&pays),
            stops: reels.iter().map(|reel| Weights::new(&reel.weights)).collect(),
            reels,
            heights,
            empty: self.alphabet.faces.len() as Face + if has_empty { 0 } else { 128 },
            pays,
            line_table,
            scatters,
            awarded: self.awarded(own)?,
            awards: own.is_none_or(|table| table.retrigger != Shape::Plain(false)),
            multiplier: match (own, &file.multiplier) {
                (Some(table), _) => free_multipliers(table)?.0,
                (None, Some(written)) => draw(&at("multiplier"), written, multiplier)?,
                (None, None) => Draw::fixed(1),
            },
            stacks: self.stacks()?,
            cascade,
            hold,
        };
        rules.settled = rules.settled_columns();
        Ok(rules)
    }

    fn awarded(&self, free: Option<&FreeSpinsTable>) -> Result<Vec<Draw>, Fault> {
        let (key, awards) = match (free.map(|table| &table.retrigger), &self.file.free_spins) {
            (Some(Shape::List(awards)), _) => ("retrigger", awards),
            (_, Some(table)) => ("awarded", &table.awarded),
            (_, None) => return Ok(Vec::new()),
        };
        list(&at("free_spins").then(key), awards, |here, it| draw(here, it, numbers::award))
    }

    fn stacks(&self) -> Result<Option<Stacks>, Fault> {
        let (Some(table), here) = (&self.file.stacks, at("stacks")) else { return Ok(None) };
        let symbols = self.alphabet.set(&here.then("symbols"), &table.symbols)?;
        let multipliers = multipliers(&here, &table.multipliers)?;
        Ok(Some(Stacks { symbols, multipliers }))
    }

    fn hold(&self, table: &HoldTable, heights: &[Draw]) -> Result<Hold, Fault> {
        let key = |key: &str| at("hold").then(key);
        let symbol: Symbols = self.alphabet.symbol(&key("symbol"), &table.symbol.0)?;
        let cells = heights.iter().map(Draw::top).sum();
        let trigger = key("trigger").within("trigger", table.trigger, 1..=cells)?;
        let respins = key("respins").within("respins", table.respins, 1..=MAX_RESPINS)?;
        let full = table.full.map_or(Ok(0), |full| self.money.stakes(&key("full"), full))?;
        let Some((lock, whole)) = table.chance.ratio().filter(|(lock, whole)| lock <= whole) else {
            let cause = format!("a chance cannot be {}", table.chance.0);
            return Err(key("chance").fault(cause, "use 0 to 1, with at most nine decimals"));
        };
        let values = draw(&key("values"), &table.values, |at, pay| self.money.stakes(at, pay))?;
        Ok(Hold::new(symbol, [trigger, respins, full], Weights::new(&[whole - lock, lock]), values))
    }
}

impl FreeSpinsTable {
    /// Whether a window wins in a free spin what it would in a paid one.
    pub(crate) fn reads_alike(&self) -> bool {
        self.runs.is_none()
            && self.wild.is_none()
            && self.scatter.is_none()
            && self.cascade.is_none()
    }
}

/// The free spins' own value for a key, or else the machine's, with its place in the file.
fn either<'a, T>(key: &str, own: Option<&'a T>, all: Option<&'a T>) -> (Path, Option<&'a T>) {
    if own.is_some() { (at("free_spins").then(key), own) } else { (at(key), all) }
}

fn cascade(here: &Path, table: &CascadeTable) -> Result<Cascade, Fault> {
    let multipliers = multipliers(here, &table.multipliers)?;
    Ok(Cascade { multipliers, scatters_each: table.scatters == ScatterTime::Each })
}

fn multipliers(table: &Path, written: &[Whole]) -> Result<Vec<u64>, Fault> {
    list(&table.then("multipliers"), written, |here, &it| multiplier(here, it))
}

/// The multiplier that is drawn for each free spin, and the one that is drawn for each round.
pub(super) fn free_multipliers(table: &FreeSpinsTable) -> Result<(Draw, Draw), Fault> {
    let read = |written| draw(&at("free_spins").then("multiplier"), written, multiplier);
    Ok(match &table.multiplier {
        Shape::Table(once @ DrawTable { once: true, .. }) => {
            (Draw::fixed(1), read(&Shape::Table(DrawTable { once: false, ..once.clone() }))?)
        }
        each => (read(each)?, Draw::fixed(1)),
    })
}

/// A draw of the book symbol, as its run in the free spins' pays.
pub(super) fn book(written: &Drawn<Name>, pays: &Pays) -> Result<Draw, Fault> {
    let here = at("free_spins").then("book");
    let book = draw(&here, written, |here, Name(name)| {
        let run = pays.runs.iter().position(|run| run.name == name).map(|run| run as u64);
        let cause = format!("the book symbol {} has no pays", quote(&name));
        run.ok_or_else(|| here.fault(cause, "name a symbol from [runs]"))
    })?;
    if book.picks > 1 {
        Err(here.fault("a round has one book symbol", "take out picks"))
    } else {
        Ok(book)
    }
}
