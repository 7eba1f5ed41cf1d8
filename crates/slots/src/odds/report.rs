//! What a PAR sheet holds.

use std::fmt::Display;

use num_rational::BigRational;
use oddsroom_core::figures::grouped;
use serde::{Serialize, Serializer};

use super::Round;

/// A machine's probability accounting report. Chances and returns are fractions of 1.
///
/// A round is a paid spin with all the free spins that follow it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ParSheet {
    /// The machine's name.
    pub machine: String,
    /// The credits that a spin takes at bet 1.
    pub cost: u64,
    /// The top bet.
    pub max_bet: u64,
    /// The return to player: a round's mean pay, in stakes.
    pub rtp: f64,
    /// The part of it that free spins pay.
    pub bonus_rtp: f64,
    /// The chance that a paid spin pays anything or awards free spins.
    pub hit_frequency: f64,
    /// The variance of a round's pay, in stakes squared.
    pub variance: f64,
    /// The same four, as reduced fractions.
    pub exact: Exact,
    /// Set if the machine was too large to count. The returns, the combinations and the odds of
    /// free spins are exact even then; the other figures come from this sample.
    pub simulated: Option<Sampled>,
    /// The standard deviation of a round's pay, in stakes.
    pub std_dev: f64,
    /// That times 1.645, for 90% confidence.
    pub volatility_index: f64,
    /// Whether the return is above 1.
    pub favours_player: bool,
    /// The chance that a round pays something, but less than the stake.
    pub below_stake: f64,
    /// The highest pay of a paid spin, without its free spins.
    pub top_win: PayChance,
    /// The reels of a paid spin, and what they hit.
    #[serde(flatten)]
    pub reels: ReelSet,
    /// The free spins, if the machine has them.
    pub free_spins: Option<FreeSpinsOdds>,
    /// How often a round's pay falls in each range.
    pub distribution: Vec<Band>,
    /// Every pay of a paid spin, without its free spins, lowest first.
    pub pays: Vec<PayChance>,
    /// The likely return after 1,000 to 10 million spins.
    pub likely_returns: Vec<LikelyReturn>,
    /// What a designer should know, each as a lower-case clause.
    pub warnings: Vec<String>,
    #[serde(skip)]
    pub(crate) round: Round,
}

/// A sheet's main figures as fractions, which serialize as text such as `"717/512"`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Exact {
    /// The return to player.
    #[serde(serialize_with = "as_text")]
    pub rtp: BigRational,
    /// The part of it that free spins pay.
    #[serde(serialize_with = "as_text")]
    pub bonus_rtp: BigRational,
    /// The hit frequency, unless it was simulated.
    #[serde(serialize_with = "as_optional_text")]
    pub hit_frequency: Option<BigRational>,
    /// The variance, unless it was simulated.
    #[serde(serialize_with = "as_optional_text")]
    pub variance: Option<BigRational>,
}

/// The sample behind a sheet's simulated figures, and their standard errors.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sampled {
    /// The spins played.
    pub spins: u64,
    /// The standard error of the hit frequency.
    pub hit_frequency_std_error: f64,
    /// The standard error of the variance.
    pub variance_std_error: f64,
}

/// A set of reels, and what a cycle of them hits.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ReelSet {
    /// The stops on each reel.
    pub stops: Vec<usize>,
    /// The sum of each reel's weights.
    pub weights: Vec<u64>,
    /// The number of equally likely spins: the product of those sums.
    #[serde(serialize_with = "as_text")]
    pub cycle: u128,
    /// Each symbol's share of the reels.
    pub symbols: Vec<SymbolCounts>,
    /// Each combination that can be hit, patterns first, then runs, then scatters.
    pub combinations: Vec<CombinationOdds>,
}

/// How much of each reel a symbol takes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SymbolCounts {
    /// The symbol.
    pub symbol: String,
    /// The stops of each reel that show it.
    pub counts: Vec<usize>,
    /// The sum of those stops' weights.
    pub weights: Vec<u64>,
}

/// How often a combination is hit, and what it returns.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CombinationOdds {
    /// The symbol, or the places of a pattern.
    pub symbol: String,
    /// How many of the symbol, unless it is a pattern. The most scatters stand for more too.
    pub length: Option<usize>,
    /// The pay table's entry, in credits at bet 1, before any multiplier.
    pub pay: u64,
    /// The lines or ways that it wins in a cycle, as digits, since it may pass 128 bits.
    pub hits: String,
    /// Those hits per spin.
    pub frequency: f64,
    /// Its part of the machine's return.
    pub rtp: f64,
}

/// The odds of free spins.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FreeSpinsOdds {
    /// The chance that a paid spin awards them.
    pub trigger: f64,
    /// The chance that a free spin awards more.
    pub retrigger: f64,
    /// The mean number played after a trigger.
    pub mean_spins: f64,
    /// What they pay on average after a trigger, in stakes.
    pub mean_pay: f64,
    /// The highest pay of one of them.
    pub top_win: PayChance,
    /// Whether their reels are not those of a paid spin.
    pub own_reels: bool,
    /// Their reels, and what they hit.
    #[serde(flatten)]
    pub reels: ReelSet,
}

/// A pay in credits at bet 1, and its chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PayChance {
    /// The pay.
    pub pay: u64,
    /// Its chance in one spin.
    pub chance: f64,
}

/// A range of a round's pay, and its chance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Band {
    /// The range in words.
    pub label: String,
    /// Its lowest pay, in credits at bet 1.
    pub from: u64,
    /// Its highest, unless it has no end.
    pub to: Option<u64>,
    /// The chance.
    pub chance: f64,
}

/// The range that holds the return nine times in ten, by the normal approximation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LikelyReturn {
    /// The spins played.
    pub spins: u64,
    /// The low end.
    pub low: f64,
    /// The high end.
    pub high: f64,
}

impl ReelSet {
    /// Whether any stop weighs other than 1.
    pub fn is_weighted(&self) -> bool {
        let differs = |it: &SymbolCounts| {
            it.counts.iter().zip(&it.weights).any(|(&n, &weight)| n as u64 != weight)
        };
        self.symbols.iter().any(differs)
    }
}

impl CombinationOdds {
    /// The combination in a few words, such as `4 × Moon`.
    pub fn name(&self) -> String {
        self.length.map(|length| format!("{length} × ")).unwrap_or_default() + &self.symbol
    }
}

/// The number in "1 in 89.4", which is how a sheet writes the odds of something so frequent.
pub fn one_in(frequency: f64) -> String {
    match 1.0 / frequency {
        spins if spins < 100.0 && spins.fract() != 0.0 => format!("{spins:.1}"),
        spins => grouped(format!("{spins:.0}")),
    }
}

pub(crate) fn as_text<S: Serializer>(
    value: &impl Display,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

fn as_optional_text<S: Serializer>(
    value: &Option<BigRational>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    value.as_ref().map(BigRational::to_string).serialize(serializer)
}
