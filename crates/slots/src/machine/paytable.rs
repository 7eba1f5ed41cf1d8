//! A machine's pays, as a player reads them.

use std::cmp::Reverse;

use indexmap::IndexSet;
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

impl Paytable {
    /// The symbols that pay, from the most notable down: wild, scatter and doubler, then by pay.
    pub fn ranked_symbols(&self) -> Vec<String> {
        let special = [
            self.wild.as_ref().map(|wild| &wild.symbol),
            self.scatter.as_ref().map(|scatter| &scatter.symbol),
            self.doubler.as_ref(),
        ];
        let in_patterns = self.patterns.iter().flat_map(|it| it.places.iter().flatten());
        let in_runs = self.runs.iter().map(|run| &run.symbol);
        let all: IndexSet<_> =
            special.into_iter().flatten().chain(in_patterns).chain(in_runs).collect();
        all.into_iter().cloned().collect()
    }

    /// The rules that the pays alone do not tell, a sentence each.
    pub fn rules(&self) -> Vec<String> {
        let mut rules = vec![match (self.ways, self.lines.len()) {
            (Some(ways), _) => {
                format!("All {ways} ways through adjacent reels pay, from the left.")
            }
            (None, 1) => "Only the highest match pays.".to_owned(),
            (None, lines) => format!("Each of the {lines} lines pays its highest match."),
        }];
        rules.extend(
            self.doubler.iter().map(|it| format!("Each {it} on the line doubles the pay.")),
        );
        rules.extend(self.wild.iter().map(|WildRule { symbol, multiplier }| {
            let but = self.scatter.as_ref().map(|it| format!(" but {}", it.symbol));
            let times =
                (*multiplier > 1).then(|| format!(", and then multiplies the pay by {multiplier}"));
            format!(
                "{symbol} stands for any symbol{}{}.",
                but.unwrap_or_default(),
                times.unwrap_or_default()
            )
        }));
        if let (Some(free), Some(scatter)) = (&self.free_spins, &self.scatter) {
            rules.extend(free.sentences(&scatter.symbol));
        }
        rules
    }
}

impl FreeSpinsRule {
    fn sentences(&self, scatter: &str) -> [String; 2] {
        // The last award holds for any more scatters.
        let repeated = self.awarded.iter().rev().take_while(|&it| Some(it) == self.awarded.last());
        let told = self.awarded.len() + 1 - repeated.count();
        let awards = (1..).zip(&self.awarded[..told]).filter(|&(_, &spins)| spins > 0);
        let awards = awards.map(|(count, spins)| {
            format!("{spins} for {count}{}", if count == told { " or more" } else { "" })
        });
        let pay = match self.multiplier {
            1 => "Free spins pay as others do".to_owned(),
            times => format!("Free spins pay {times} times as much"),
        };
        [
            format!(
                "{scatter} anywhere awards free spins: {}.",
                awards.collect::<Vec<_>>().join(", ")
            ),
            format!("{pay}, and {} award more.", if self.retrigger { "can" } else { "cannot" }),
        ]
    }
}
