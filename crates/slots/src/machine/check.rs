//! The one way from a machine file to a [`Machine`].

use oddsroom_input::quote;

use super::Machine;
use super::alphabet::Alphabet;
use super::fault::{Fault, Path, at};
use super::file::{FreeSpinsTable, MachineFile, Name, PatternEntry, Whole};
use crate::odds::free_spins_per_trigger;
use crate::pays::{Pattern, Pays, RunPays};
use crate::reel::{MAX_REELS, MAX_ROWS, Reel};
use crate::symbols::Symbols;
use crate::track::LineTable;

const MAX_NAME: u64 = 100;
const MAX_COST: u64 = 10_000;
const MAX_BET: u64 = 1_000_000;
const MAX_PAY: u64 = 1_000_000_000;
const MAX_MULTIPLIER: u64 = 1_000;
const MAX_LINES: u64 = 1_000;
const MAX_PATTERNS: u64 = 1_000;
const MAX_AWARD: u64 = 1_000;
/// The most that one spin could pay at the top bet, which leaves room to add many of them.
const MAX_SPIN_PAY: f64 = 1e15;
/// The most free spins that a trigger may lead to on average.
pub(crate) const MAX_MEAN_FREE_SPINS: f64 = 10_000.0;

pub(super) fn machine(file: MachineFile) -> Result<Machine, Fault> {
    let name_length = Whole(file.name.0.chars().count() as u64);
    at("name").within("the length of the name", name_length, 1..=MAX_NAME)?;
    at("max_bet").within("max_bet", file.max_bet, 1..=MAX_BET)?;
    let mut alphabet = Alphabet::default();
    let reels = alphabet.reels(&Path::default(), &file.reels, file.weights.as_ref())?;
    let free_reels = free_reels(&file, &mut alphabet, reels.len())?;
    let pays = pays(&file, &alphabet, reels.len())?;
    check_ceiling(&pays, file.max_bet)?;
    let line_table = LineTable::new(&pays).ok_or_else(|| {
        let cause = "the pays overlap in too many ways to be counted";
        at("patterns").fault(cause, "use fewer patterns, or [runs] in their place")
    })?;
    let machine = Machine { file, alphabet, reels, free_reels, pays, line_table };
    check_free_spins_end(&machine)?;
    Ok(machine)
}

fn free_reels(
    file: &MachineFile,
    alphabet: &mut Alphabet,
    count: usize,
) -> Result<Option<Vec<Reel>>, Fault> {
    let here = at("free_spins");
    let own = |table: &&FreeSpinsTable| table.reels.is_some() || table.weights.is_some();
    let Some(table) = file.free_spins.as_ref().filter(own) else { return Ok(None) };
    let strips = table.reels.as_ref().unwrap_or(&file.reels);
    let reels = alphabet.reels(&here, strips, table.weights.as_ref())?;
    if reels.len() != count {
        let cause = format!("the free spins have {} reels and the machine {count}", reels.len());
        return Err(here.then("reels").fault(cause, "give them the same number"));
    }
    Ok(Some(reels))
}

fn pays(file: &MachineFile, alphabet: &Alphabet, reels: usize) -> Result<Pays, Fault> {
    let rows = at("rows").within("rows", file.rows, 1..=MAX_ROWS as u64)? as usize;
    let count = Whole(file.patterns.len() as u64);
    at("patterns").within("the number of patterns", count, 0..=MAX_PATTERNS)?;
    let patterns = file.patterns.iter().enumerate();
    let patterns =
        patterns.map(|(n, entry)| pattern(&at("patterns").then(n), entry, alphabet, reels));
    let runs = file.runs.iter().map(|(name, pays)| run(name, pays, alphabet, reels));
    let mut pays = Pays {
        reels,
        rows,
        cost: at("cost").within("cost", file.cost, 1..=MAX_COST)?,
        faces: alphabet.faces.values().copied().collect(),
        lines: lines(file, reels, rows)?,
        patterns: patterns.collect::<Result<_, _>>()?,
        runs: runs.collect::<Result<_, _>>()?,
        wild_multiplier: 1,
        free_multiplier: 1,
        ..Pays::default()
    };
    pays.runs.sort_by(|a, b| b.pays.iter().rev().cmp(a.pays.iter().rev()));
    add_special_symbols(&mut pays, file, alphabet)?;
    add_free_spins(&mut pays, file)?;
    if pays.patterns.is_empty() && pays.runs.is_empty() && pays.scatter_pays.is_empty() {
        return Err(at("reels").fault("the machine has no pays", "add patterns or [runs]"));
    }
    Ok(pays)
}

fn lines(file: &MachineFile, reels: usize, rows: usize) -> Result<Vec<Vec<usize>>, Fault> {
    if file.ways && (file.lines.is_some() || !file.patterns.is_empty()) {
        let cause = "a machine with ways has neither lines nor patterns";
        return Err(at("ways").fault(cause, "take out one or the other"));
    }
    let Some(lines) = &file.lines else {
        return Ok(if file.ways { Vec::new() } else { vec![vec![0; reels]] });
    };
    at("lines").within("the number of lines", Whole(lines.len() as u64), 1..=MAX_LINES)?;
    let line = |(number, line): (usize, &Vec<Whole>)| {
        let here = at("lines").then(number);
        one_per_reel(&here, "the line", line.len(), reels, "give its row on each reel")?;
        let row = |&row| here.within("a row, counted from 0 at the top,", row, 0..=rows as u64 - 1);
        line.iter().map(|written| Ok(row(written)? as usize)).collect()
    };
    lines.iter().enumerate().map(line).collect()
}

fn pattern(
    here: &Path,
    entry: &PatternEntry,
    alphabet: &Alphabet,
    reels: usize,
) -> Result<Pattern, Fault> {
    let mend = "give one for each reel, with \"*\" for anything";
    one_per_reel(here, "the pattern", entry.places.len(), reels, mend)?;
    let place = |Name(choices): &Name| {
        choices.split('|').try_fold(Symbols::NONE, |set, name| match name.trim() {
            "*" => Ok(Symbols::ANY),
            name => Ok(set | alphabet.symbol(&here.then("match"), name)?),
        })
    };
    let places = entry.places.iter().map(place).collect::<Result<_, _>>()?;
    Ok(Pattern { places, pay: here.then("pay").within("a pay", entry.pay, 0..=MAX_PAY)? })
}

fn run(name: &Name, pays: &[Whole], alphabet: &Alphabet, reels: usize) -> Result<RunPays, Fault> {
    let here = at("runs").then(&name.0);
    let symbol = alphabet.symbol(&here, &name.0)?;
    let mend = "give the pay for 1, 2, 3... alike, with 0 where there is none";
    one_per_reel(&here, &format!("the list for {}", quote(&name.0)), pays.len(), reels, mend)?;
    Ok(RunPays { name: name.0.clone(), symbol, pays: numbers(&here, "a pay", pays, MAX_PAY)? })
}

fn add_special_symbols(pays: &mut Pays, file: &MachineFile, names: &Alphabet) -> Result<(), Fault> {
    if let Some(Name(doubler)) = &file.doubler {
        pays.doubler = names.symbol(&at("doubler"), doubler)?;
        if pays.patterns.is_empty() {
            let mend = "for [runs], give [wild] a multiplier";
            return Err(at("doubler").fault("a doubler doubles only patterns", mend));
        }
    }
    if let Some(wild) = &file.wild {
        pays.wild = names.symbol(&at("wild").then("symbol"), &wild.symbol.0)?;
        pays.wild_multiplier = multiplier(&at("wild"), wild.multiplier)?;
    }
    if let Some(scatter) = &file.scatter {
        let here = at("scatter");
        pays.scatter = names.symbol(&here.then("symbol"), &scatter.symbol.0)?;
        pays.scatter_pays = numbers(&here.then("pays"), "a pay", &scatter.pays, MAX_PAY)?;
        if pays.scatter == pays.wild {
            let mend = "give them two names; a stop written wild+scatter is both";
            return Err(here.then("symbol").fault("the scatter is also the wild", mend));
        }
    }
    Ok(())
}

fn add_free_spins(pays: &mut Pays, file: &MachineFile) -> Result<(), Fault> {
    let (Some(table), here) = (&file.free_spins, at("free_spins")) else { return Ok(()) };
    if file.scatter.is_none() {
        return Err(here.fault("nothing awards the free spins", "add a [scatter] with its symbol"));
    }
    pays.awarded = numbers(&here.then("awarded"), "an award", &table.awarded, MAX_AWARD)?;
    pays.free_multiplier = multiplier(&here, table.multiplier)?;
    pays.retrigger = table.retrigger;
    Ok(())
}

/// Holds a bound on any window's pay to the limit, so that no later sum needs checking.
fn check_ceiling(pays: &Pays, Whole(max_bet): Whole) -> Result<(), Fault> {
    let top = |list: &[u64]| list.iter().copied().max().unwrap_or(0) as f64;
    let power = |base: usize| (base as u64).pow(pays.reels as u32) as f64;
    let runs = pays.runs.iter().map(|run| top(&run.pays));
    let wins = if pays.has_ways() {
        runs.sum::<f64>() * power(pays.rows)
    } else {
        let doubled = if pays.doubler == Symbols::NONE { 1.0 } else { power(2) };
        let patterns = pays.patterns.iter().map(|pattern| pattern.pay as f64 * doubled);
        runs.chain(patterns).fold(0.0, f64::max) * pays.lines.len() as f64
    };
    let spin = wins * pays.wild_multiplier as f64 + top(&pays.scatter_pays) * pays.cost as f64;
    if spin * (pays.free_multiplier * max_bet) as f64 > MAX_SPIN_PAY {
        let cause = format!("one spin at the top bet could pay over {MAX_SPIN_PAY:e} credits");
        let key = if pays.runs.is_empty() { "patterns" } else { "runs" };
        return Err(at(key).fault(cause, "lower the pays, the multipliers or max_bet"));
    }
    Ok(())
}

fn check_free_spins_end(machine: &Machine) -> Result<(), Fault> {
    let cause = match free_spins_per_trigger(machine) {
        Some(mean) if mean <= MAX_MEAN_FREE_SPINS => return Ok(()),
        Some(mean) => {
            format!(
                "a trigger leads to {mean:.0} free spins on average, over {MAX_MEAN_FREE_SPINS}"
            )
        }
        None => "the free spins never end on average: each awards one more or over".to_owned(),
    };
    let mend = "award fewer, show fewer scatters, or set retrigger = false";
    Err(at("free_spins").then("awarded").fault(cause, mend))
}

fn one_per_reel(
    here: &Path,
    what: &str,
    len: usize,
    reels: usize,
    mend: &str,
) -> Result<(), Fault> {
    let refuse = || here.fault(format!("{what} has {len} entries for {reels} reels"), mend);
    (len == reels).then_some(()).ok_or_else(refuse)
}

fn multiplier(table: &Path, written: Whole) -> Result<u64, Fault> {
    table.then("multiplier").within("a multiplier", written, 1..=MAX_MULTIPLIER)
}

fn numbers(here: &Path, what: &str, list: &[Whole], most: u64) -> Result<Vec<u64>, Fault> {
    let cells = (MAX_REELS * MAX_ROWS) as u64;
    here.within("the length of the list", Whole(list.len() as u64), 0..=cells)?;
    list.iter().map(|&number| here.within(what, number, 0..=most)).collect()
}
