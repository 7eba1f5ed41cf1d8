//! A machine's pays, as a player reads them.

use std::cmp::Reverse;
use std::fmt;

use indexmap::IndexSet;
use oddsroom_core::Credits;
use serde::Serialize;

use super::model::Machine;
use super::spelling::Name;
use crate::draw::Draw;
use crate::rules::{Phase, Reading, Rules};
use crate::words::amount;

/// What a machine pays, in credits at bet 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Paytable {
    /// The row that each line takes on each reel; none unless the machine has lines.
    pub lines: Vec<Vec<usize>>,
    /// The most ways through the reels, on a machine that pays for each.
    pub ways: Option<u64>,
    /// The patterns, highest first.
    pub patterns: Vec<PatternPay>,
    /// The symbol that doubles a pattern's pay each time it shows on the line.
    pub doubler: Option<String>,
    /// The pays for symbols alike, highest first.
    pub runs: Vec<SymbolPays>,
    /// The first wild. The [rules](Paytable::rules) tell of all.
    pub wild: Option<WildRule>,
    /// The first of the scatters.
    pub scatter: Option<SymbolPays>,
    /// The free spins.
    pub free_spins: Option<FreeSpinsRule>,
    /// Each scatter's pays, for so many anywhere in the window; the last holds for more.
    pub scatters: Vec<SymbolPays>,
    /// The runs and scatters that pay otherwise in free spins.
    pub in_free_spins: Vec<SymbolPays>,
    #[serde(skip)]
    rules: Vec<String>,
    #[serde(skip)]
    special: Vec<String>,
}

/// A pattern and its pay.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PatternPay {
    /// The symbols that each reel may show; none where anything will do.
    pub places: Vec<Vec<String>>,
    /// The pay in whole credits, rounded down.
    #[deprecated = "use `credits`, which keeps tenths"]
    #[serde(skip)]
    pub pay: u64,
    /// The pay.
    #[serde(rename = "pay")]
    pub credits: Credits,
}

/// A symbol's pays.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SymbolPays {
    /// The symbol.
    pub symbol: String,
    /// The highest pays for 1, 2, 3... of it in whole credits, rounded down.
    #[deprecated = "use `prizes`, which keeps tenths and draws"]
    pub pays: Vec<u64>,
    /// The pays for 1, 2, 3... of it.
    pub prizes: Vec<Prize>,
}

/// A pay, or the range of one that is drawn. It prints as `1,000` or `10–900`, and as nothing if it is 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Prize {
    /// The least that it can be.
    pub lowest: Credits,
    /// The most.
    pub highest: Credits,
}

/// A symbol that stands for others.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WildRule {
    /// The symbol.
    pub symbol: String,
    /// What a pay is multiplied by when the wild stands in; the most, if that is drawn.
    pub multiplier: u64,
}

/// How free spins are won and played. Where a number is drawn, it is the most.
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
        let ([paid, free], pays) = (&self.rules, &self.rules(Phase::Paid).pays);
        let place = |Name(choices): &Name| {
            let choices: Vec<_> = choices.split('|').map(|name| name.trim().to_owned()).collect();
            if choices.iter().any(|name| name == "*") { Vec::new() } else { choices }
        };
        let patterns = self.file.patterns.iter().zip(&pays.patterns).map(|(entry, it)| {
            PatternPay::new(entry.places.iter().map(place).collect(), self.credits(it.pay.top()))
        });
        let mut patterns: Vec<_> = patterns.collect();
        patterns.sort_by_key(|pattern| Reverse(pattern.credits));
        let (name, [runs, scatters]) =
            (|symbol| self.alphabet.name(symbol).to_owned(), self.symbol_pays(paid));
        let mut in_free_spins = self.symbol_pays(free).concat();
        in_free_spins.retain(|it| !runs.contains(it) && !scatters.contains(it));
        let wilds = pays.wilds.iter().chain(&free.pays.wilds).map(|wild| wild.symbol);
        let special = wilds
            .chain(paid.scatters.iter().map(|it| it.symbol))
            .chain(paid.hold.iter().map(|it| it.symbol));
        Paytable {
            lines: pays.reading.lines().to_vec(),
            ways: matches!(pays.reading, Reading::Ways(_))
                .then(|| paid.heights.iter().map(Draw::top).product()),
            patterns,
            doubler: self.file.doubler.as_ref().map(|name| name.0.clone()),
            runs,
            wild: pays
                .wilds
                .first()
                .map(|it| WildRule { symbol: name(it.symbol), multiplier: it.multiplier.top() }),
            scatter: scatters.first().cloned(),
            free_spins: self.has_free_spins().then(|| FreeSpinsRule {
                awarded: paid.awarded.iter().map(Draw::top).collect(),
                multiplier: free.multiplier.top() * self.round_multiplier.top(),
                retrigger: free.awards,
            }),
            scatters,
            in_free_spins,
            rules: self.rules_in_words(),
            special: special.map(name).collect(),
        }
    }

    fn symbol_pays(&self, rules: &Rules) -> [Vec<SymbolPays>; 2] {
        let prize = |it: &Draw| Prize {
            lowest: self.credits(it.values[0].0),
            highest: self.credits(it.top()),
        };
        let pays =
            |name: &str, pays: &[Draw]| SymbolPays::new(name, pays.iter().map(prize).collect());
        let runs = rules.pays.runs.iter().map(|it| pays(&it.name, &it.pays));
        [runs.collect(), rules.scatters.iter().map(|it| pays(&it.name, &it.pays)).collect()]
    }
}

impl Paytable {
    /// The symbols that pay, from the most notable down: wilds, scatters and doubler, then by pay.
    pub fn ranked_symbols(&self) -> Vec<String> {
        let in_patterns = self.patterns.iter().flat_map(|it| it.places.iter().flatten());
        let in_runs = self.runs.iter().chain(&self.in_free_spins).map(|run| &run.symbol);
        let all: IndexSet<_> =
            self.special.iter().chain(&self.doubler).chain(in_patterns).chain(in_runs).collect();
        all.into_iter().cloned().collect()
    }

    /// The rules that the pays alone do not tell, a sentence each.
    pub fn rules(&self) -> Vec<String> {
        self.rules.clone()
    }
}

impl SymbolPays {
    /// Each count that pays with its prize, leaving out those that only repeat the last.
    pub fn paying(&self) -> impl DoubleEndedIterator<Item = (usize, Prize)> {
        let repeats =
            self.prizes.iter().rev().take_while(|&it| Some(it) == self.prizes.last()).count();
        let told = self.prizes.iter().take(self.prizes.len() + 1 - repeats).enumerate();
        told.filter(|(_, it)| it.highest > Credits::ZERO).map(|(place, &it)| (place + 1, it))
    }
}

impl fmt::Display for Prize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.lowest, self.highest) {
            (_, Credits::ZERO) => Ok(()),
            (lowest, highest) if lowest == highest => f.write_str(&amount(lowest)),
            (lowest, highest) => write!(f, "{}–{}", amount(lowest), amount(highest)),
        }
    }
}
