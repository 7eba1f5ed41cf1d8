//! What a PAR sheet holds.

use std::fmt::Display;

use num_rational::BigRational;
use oddsroom_core::figures::grouped;
use oddsroom_core::{Credits, Estimate};
use serde::{Serialize, Serializer};

use super::distribution::Distribution;
use crate::machine::Money;

/// A machine's probability accounting report. Chances and returns are fractions of 1.
///
/// A round is a paid spin with all the free spins that follow it.
///
/// ```
/// use oddsroom_core::UNWATCHED;
/// use oddsroom_slots::{Machine, ParSheet};
///
/// let sheet = ParSheet::new(&Machine::default(), UNWATCHED)?;
/// assert_eq!(sheet.exact.known_rtp.unwrap().to_string(), "717/512");
/// assert_eq!(sheet.hit_frequency, 23.0 / 128.0);
/// # Ok::<(), oddsroom_core::Stopped>(())
/// ```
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
    /// Set if any figure comes from a sample: with sticky wilds, a cap, or too many spins to count.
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
    /// The range of the return after 1,000 to 10 million spins, nine times in ten.
    pub likely_returns: Vec<LikelyReturn>,
    /// What a designer should know, each as a lower-case clause.
    pub warnings: Vec<String>,
    /// The highest pay of a whole round, unless retriggers leave it without a limit.
    pub top_round: Option<TopRound>,
    /// What the cap does, if the machine has one.
    pub cap: Option<CapOdds>,
    /// The volatility index and the likely returns at 95% and 99% confidence.
    pub confidence: Vec<Confidence>,
    /// The rules, a sentence each.
    pub rules: Vec<String>,
    /// The row that each line takes on each reel, from 0 at the top.
    pub lines: Vec<Vec<usize>>,
    /// The SHA-256 of the machine as it prints, which no comment or layout in its file changes.
    pub checksum: String,
    #[serde(skip)]
    pub(crate) round: Distribution,
    #[serde(skip)]
    pub(crate) money: Money,
}

/// A sheet's main figures as fractions, which serialize as text such as `"717/512"`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Exact {
    /// The return to player; the estimate, if it was simulated.
    #[deprecated = "use `known_rtp`, which is `None` if it was simulated"]
    #[serde(skip)]
    pub rtp: BigRational,
    /// The part of it that free spins pay; the estimate, if it was simulated.
    #[deprecated = "use `known_bonus_rtp`, which is `None` if it was simulated"]
    #[serde(skip)]
    pub bonus_rtp: BigRational,
    /// The return to player, unless it was simulated.
    #[serde(rename = "rtp", serialize_with = "as_optional_text")]
    pub known_rtp: Option<BigRational>,
    /// The part of it that free spins pay, unless that was simulated.
    #[serde(rename = "bonus_rtp", serialize_with = "as_optional_text")]
    pub known_bonus_rtp: Option<BigRational>,
    /// The hit frequency, unless it was simulated.
    #[serde(serialize_with = "as_optional_text")]
    pub hit_frequency: Option<BigRational>,
    /// The variance, unless it was simulated.
    #[serde(serialize_with = "as_optional_text")]
    pub variance: Option<BigRational>,
}

/// The sample behind a sheet's simulated figures, and their standard errors. An exact figure's is 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sampled {
    /// The spins played.
    pub spins: u64,
    /// The standard error of the hit frequency.
    pub hit_frequency_std_error: f64,
    /// The standard error of the variance.
    pub variance_std_error: f64,
    /// The standard error of the return.
    pub rtp_std_error: f64,
    /// The standard error of the part that free spins pay.
    pub bonus_rtp_std_error: f64,
    /// Whether a paid spin's `pays` and `top_win` come from the sample.
    pub pays: bool,
    /// Whether a round's `distribution` and `top_round` do.
    pub distribution: bool,
}

/// The highest pay of a round, in credits at bet 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TopRound {
    /// The pay.
    pub pay: Credits,
    /// Its chance, unless it comes from a sample or is too small to compute.
    pub chance: Option<f64>,
    /// The common logarithm of that, which keeps its digits where the chance rounds to 0.
    pub log10_chance: Option<f64>,
}

/// What a cap on a round's pay does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CapOdds {
    /// The cap, in stakes.
    pub max_win: f64,
    /// The exact return without it, if there is one.
    #[serde(serialize_with = "as_optional_text")]
    pub uncapped_rtp: Option<BigRational>,
    /// The return that it takes away.
    pub cost: f64,
    /// The standard error of that if it was simulated, and otherwise 0.
    pub cost_std_error: f64,
}

/// How far results stray, at some confidence.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Confidence {
    /// The confidence, such as 0.95.
    pub level: f64,
    /// The standard deviations that hold so much of a bell curve, in stakes.
    pub volatility_index: f64,
    /// The range of the return after 1,000 to 10 million spins.
    pub likely_returns: Vec<LikelyReturn>,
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
    /// Whether those come from a sample.
    pub combinations_simulated: bool,
    /// The stops of each reel.
    pub strips: Vec<Vec<String>>,
    /// The weight of each stop, unless all are 1.
    pub stop_weights: Option<Vec<Vec<u64>>>,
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
    /// The entry in whole credits, rounded down.
    #[deprecated = "use `credits`, which keeps tenths"]
    #[serde(skip)]
    pub pay: u64,
    /// The pay table's entry, in credits at bet 1, before any multiplier. For a draw, or for hold
    /// and win, it is the mean to the nearest tenth.
    #[serde(rename = "pay")]
    pub credits: Credits,
    /// The lines or ways that it wins in a cycle, as digits, since it may pass 128 bits. With
    /// drawn heights or multipliers it is the mean, rounded.
    pub hits: String,
    /// Those hits per spin.
    pub frequency: f64,
    /// Its part of the machine's return, before any cap.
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
    /// Whether the chance of a retrigger and the mean number come from a sample.
    pub simulated: bool,
    /// Their reels, and what they hit.
    #[serde(flatten)]
    pub reels: ReelSet,
}

/// A pay in credits at bet 1, and its chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PayChance {
    /// The pay in whole credits, rounded down.
    #[deprecated = "use `credits`, which keeps tenths"]
    #[serde(skip)]
    pub pay: u64,
    /// The pay.
    #[serde(rename = "pay")]
    pub credits: Credits,
    /// Its chance in one spin.
    pub chance: f64,
}

/// A range of a round's pay, and its chance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Band {
    /// The range in words.
    pub label: String,
    /// Its lowest pay in whole credits, rounded down.
    #[deprecated = "use `lowest`, which keeps tenths"]
    #[serde(skip)]
    pub from: u64,
    /// Its highest, likewise.
    #[deprecated = "use `highest`, which keeps tenths"]
    #[serde(skip)]
    pub to: Option<u64>,
    /// Its lowest pay, in credits at bet 1.
    #[serde(rename = "from")]
    pub lowest: Credits,
    /// Its highest, unless it has no end.
    #[serde(rename = "to")]
    pub highest: Option<Credits>,
    /// The chance.
    pub chance: f64,
}

/// The range that holds the return at some confidence, by the normal approximation.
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

impl Sampled {
    /// A chance that was measured in this sample, with its standard error.
    pub fn share(&self, chance: f64) -> Estimate {
        Estimate { value: chance, std_error: (chance * (1.0 - chance) / self.spins as f64).sqrt() }
    }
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

pub(crate) fn as_optional_text<S: Serializer>(
    value: &Option<BigRational>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    value.as_ref().map(BigRational::to_string).serialize(serializer)
}
