//! A machine as the text of its file.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::file::{CascadeTable, Reels, Runs, ScatterTable, Tables, WildTable, each};
use super::model::Machine;
use super::spelling::{Name, Shape, Whole};
use crate::rules::Rules;
use crate::words::joined;

/// The width at which a long strip goes on to another line.
const WIDTH: usize = 100;

/// Prints a machine file that reads back as this machine, with its strips written out.
impl Display for Machine {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (file, [paid, free]) = (&self.file, &self.rules);
        writeln!(f, "name = {}\ncost = {}\nmax_bet = {}", file.name, file.cost, file.max_bet)?;
        key(f, "rows", Some(&file.rows))?;
        key(f, "reading", file.reading)?;
        key(f, "wild_multipliers", file.wild_multipliers)?;
        key(f, "multiplier", file.multiplier.as_ref())?;
        key(f, "max_win", file.max_win)?;
        reels(f, Some(&file.reels), file.weights.as_deref())?;
        file.lines.iter().try_for_each(|lines| writeln!(f, "lines = {}", Lists(lines)))?;
        key(f, "ways", file.ways.then_some(true))?;
        file.doubler.iter().try_for_each(|doubler| writeln!(f, "doubler = {doubler}"))?;
        if !file.patterns.is_empty() {
            let patterns = file
                .patterns
                .iter()
                .map(|it| format!("  {{ match = {}, pay = {} }},\n", list(&it.places), it.pay.0));
            writeln!(f, "patterns = [\n{}]", joined(patterns, ""))?;
        }
        runs(f, "runs", Some(&file.runs).filter(|runs| !runs.is_empty()), paid)?;
        features(f, "", file.wild.as_ref(), file.scatter.as_ref(), file.cascade.as_ref())?;
        file.stacks.iter().try_for_each(|it| table(f, "[stacks]", it))?;
        file.hold.iter().try_for_each(|it| table(f, "[hold]", it))?;
        let Some(table) = &file.free_spins else { return Ok(()) };
        writeln!(f, "\n[free_spins]")?;
        key(f, "awarded", Some(&table.awarded))?;
        key(f, "multiplier", Some(&table.multiplier))?;
        key(f, "retrigger", Some(&table.retrigger))?;
        key(f, "book", table.book.as_ref())?;
        reels(f, table.reels.as_ref(), table.weights.as_deref())?;
        runs(f, "free_spins.runs", table.runs.as_ref(), free)?;
        features(
            f,
            "free_spins.",
            table.wild.as_ref(),
            table.scatter.as_ref(),
            table.cascade.as_ref(),
        )
    }
}

impl Machine {
    /// The SHA-256 of the machine as it prints, in hexadecimal.
    pub fn checksum(&self) -> String {
        Sha256::digest(self.to_string()).iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

fn key(f: &mut Formatter<'_>, key: impl Display, value: Option<impl Serialize>) -> fmt::Result {
    let value = value.map(toml::Value::try_from).transpose().map_err(|_| fmt::Error)?;
    value.iter().try_for_each(|value| writeln!(f, "{key} = {value}"))
}

/// A table, with its symbol first.
fn table(f: &mut Formatter<'_>, header: &str, table: impl Serialize) -> fmt::Result {
    let table = toml::Table::try_from(table).map_err(|_| fmt::Error)?;
    let mut keys: Vec<_> = table.iter().collect();
    keys.sort_by_key(|&(key, _)| (key != "symbol", key));
    writeln!(f, "\n{header}")?;
    keys.into_iter().try_for_each(|(key, value)| writeln!(f, "{key} = {value}"))
}

fn tables<T: Serialize>(
    f: &mut Formatter<'_>,
    name: &str,
    tables: Option<&Tables<T>>,
) -> fmt::Result {
    let header = if matches!(tables, Some(Shape::List(_))) {
        format!("[[{name}]]")
    } else {
        format!("[{name}]")
    };
    each(tables).iter().try_for_each(|it| table(f, &header, it))
}

fn features(
    f: &mut Formatter<'_>,
    prefix: &str,
    wild: Option<&Tables<WildTable>>,
    scatter: Option<&Tables<ScatterTable>>,
    cascade: Option<&CascadeTable>,
) -> fmt::Result {
    tables(f, &format!("{prefix}wild"), wild)?;
    tables(f, &format!("{prefix}scatter"), scatter)?;
    cascade.iter().try_for_each(|it| table(f, &format!("[{prefix}cascade]"), it))
}

/// The runs, highest first.
fn runs(f: &mut Formatter<'_>, name: &str, runs: Option<&Runs>, rules: &Rules) -> fmt::Result {
    let Some(runs) = runs else { return Ok(()) };
    writeln!(f, "\n[{name}]")?;
    let mut names = rules.pays.runs.iter().map(|run| Name::new(&run.name));
    names.try_for_each(|name| key(f, &name, runs.get(&name)))
}

fn reels(
    f: &mut Formatter<'_>,
    reels: Option<&Reels>,
    weights: Option<&[Vec<Whole>]>,
) -> fmt::Result {
    if let Some(Shape::List(strips)) = reels {
        writeln!(f, "reels = {}", Lists(strips))?;
    }
    weights.map_or(Ok(()), |weights| writeln!(f, "weights = {}", Lists(weights)))
}

pub(crate) fn list<T: Display>(items: &[T]) -> String {
    format!("[{}]", joined(items, ", "))
}

/// A list of lists, each starting a line.
pub(crate) struct Lists<'a, T>(pub(crate) &'a [Vec<T>]);

impl<T: Display> Display for Lists<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "[")?;
        for items in self.0 {
            let mut line = "  [".to_owned();
            for item in items.iter().map(T::to_string) {
                if line.len() + item.len() + 2 > WIDTH {
                    writeln!(f, "{}", line.trim_end())?;
                    line = "   ".to_owned();
                }
                line += &format!("{item}, ");
            }
            writeln!(f, "{}],", line.trim_end_matches([',', ' ']))?;
        }
        write!(f, "]")
    }
}

/// Prints as a TOML string or key. A name holds no control characters to escape.
impl Display for Name {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0.replace('\\', "\\\\").replace('"', "\\\""))
    }
}

impl Display for Whole {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
