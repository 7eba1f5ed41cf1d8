//! A machine's pays, as a player reads them.

use std::cmp::Reverse;

use serde::Serialize;

use super::Machine;
use super::file::Name;

/// What a machine pays, in credits at bet 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Paytable {
    /// The row that each line takes on each reel; none on a machine with ways.
    pub lines: Vec<Vec<usize>>,
    /// The number of ways through the reels, on a machine that pays for each.
    pub ways: Option<u64>,
    /// The patterns, highest first.
    pub patterns: Vec<PatternPay>,
    /// The symbol that doubles a pattern's pay each time it shows on the line.
    pub doubler: Option<String>,
    /// The pays for symbols alike from the left, highest first.
    pub runs: Vec<SymbolPays>,
    /// The wild.
    pub wild: Option<WildRule>,
    /// The scatter's pays, for so many anywhere in the window; the last holds for more.
    pub scatter: Option<SymbolPays>,
    /// The free spins.
    pub free_spins: Option<FreeSpinsRule>,
}

/// A pattern and its pay.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PatternPay {
    /// The symbols that each reel may show; none where anything will do.
    pub places: Vec<Vec<String>>,
    /// The pay.
    pub pay: u64,
}

/// A symbol's pays.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SymbolPays {
    /// The symbol.
    pub symbol: String,
    /// The pays for 1, 2, 3... of it.
    pub pays: Vec<u64>,
}

/// The symbol that stands for all but the scatter.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WildRule {
    /// The symbol.
    pub symbol: String,
    /// What a pay is multiplied by, once, when the wild stands in.
    pub multiplier: u64,
}

/// How free spins are won and played.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FreeSpinsRule {
    /// The spins for 1, 2, 3... scatters; the last holds for more.
    pub awarded: Vec<u64>,
    /// What every pay in them is multiplied by.
    pub multiplier: u64,
    /// Whether they can award more.
    pub retrigger: bool,
}

impl Machine {
    /// What the machine pays.
    pub fn paytable(&self) -> Paytable {
        let (file, pays) = (&self.file, &self.pays);
        let place = |Name(choices): &Name| {
            let choices: Vec<_> = choices.split('|').map(|name| name.trim().to_owned()).collect();
            if choices.iter().any(|name| name == "*") { Vec::new() } else { choices }
        };
        let mut patterns: Vec<_> = (file.patterns.iter())
            .map(|entry| (entry.places.iter().map(place).collect(), entry.pay.0))
            .map(|(places, pay)| PatternPay { places, pay })
            .collect();
        patterns.sort_by_key(|pattern| Reverse(pattern.pay));
        let runs = pays
            .runs
            .iter()
            .map(|run| SymbolPays { symbol: run.name.clone(), pays: run.pays.clone() });
        Paytable {
            lines: pays.lines.clone(),
            ways: pays.has_ways().then(|| (pays.rows as u64).pow(pays.reels as u32)),
            patterns,
            doubler: file.doubler.as_ref().map(|name| name.0.clone()),
            runs: runs.collect(),
            wild: file.wild.as_ref().map(|wild| WildRule {
                symbol: wild.symbol.0.clone(),
                multiplier: pays.wild_multiplier,
            }),
            scatter: file.scatter.as_ref().map(|scatter| SymbolPays {
                symbol: scatter.symbol.0.clone(),
                pays: (1..=pays.scatter_pays.len()).map(|count| pays.scatter_pay(count)).collect(),
            }),
            free_spins: self.has_free_spins().then(|| FreeSpinsRule {
                awarded: pays.awarded.clone(),
                multiplier: pays.free_multiplier,
                retrigger: pays.retrigger,
            }),
        }
    }
}
