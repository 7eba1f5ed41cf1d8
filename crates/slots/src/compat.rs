//! What earlier versions offered under other names, or in whole credits only.
#![allow(deprecated)]

use num_rational::BigRational;
use oddsroom_core::Credits;

use crate::draw::{Source, Weights};
pub use crate::game::RoundResult as Verdict;
use crate::machine::{Machine, PatternPay, Prize, SymbolPays};
use crate::odds::{Band, CombinationOdds, Exact, PayChance};
use crate::round::Round;
pub use crate::tune::Figures as Standing;

impl Machine {
    /// The exact return to player. Where none is known, the sheet's estimate as a fraction.
    #[deprecated = "use `known_rtp`, which is `None` where no exact return is known"]
    pub fn exact_rtp(&self) -> BigRational {
        let from_sheet =
            || crate::ParSheet::new(self, oddsroom_core::UNWATCHED).map(|it| it.exact.rtp);
        self.known_rtp().unwrap_or_else(|| from_sheet().unwrap_or_default())
    }

    /// What a paid spin that rests at these stops pays at bet 1, and the free spins it awards.
    /// There is no answer unless each reel is given a stop that it has, nothing is left to draw,
    /// and the pay is whole credits. A [`Slot`](crate::Slot) with staged chance tells the rest.
    pub fn evaluate(&self, stops: &[usize]) -> Option<(u64, u64)> {
        struct Given<'a>(std::slice::Iter<'a, usize>, bool);
        impl Source for Given<'_> {
            fn choose(&mut self, weights: &Weights) -> usize {
                let stop = self.0.next().copied().filter(|&stop| stop < weights.len());
                self.1 &= stop.is_some();
                stop.unwrap_or(0)
            }
        }
        let (mut round, mut given) =
            (Round::new(self), Given(stops.iter(), stops.len() == self.rules[0].reels.len()));
        let (_, awarded) = round.spin(&mut given, &mut ());
        (given.1 && round.paid % self.money.credit == 0)
            .then_some((round.paid / self.money.credit, awarded))
    }
}

fn whole(credits: Credits) -> u64 {
    credits.tenths() as u64 / 10
}

impl PatternPay {
    pub(crate) fn new(places: Vec<Vec<String>>, credits: Credits) -> Self {
        Self { places, pay: whole(credits), credits }
    }
}

impl SymbolPays {
    pub(crate) fn new(symbol: &str, prizes: Vec<Prize>) -> Self {
        Self {
            symbol: symbol.to_owned(),
            pays: prizes.iter().map(|it| whole(it.highest)).collect(),
            prizes,
        }
    }
}

impl PayChance {
    pub(crate) fn new(credits: Credits, chance: f64) -> Self {
        Self { pay: whole(credits), credits, chance }
    }
}

impl Band {
    pub(crate) fn new(
        label: String,
        lowest: Credits,
        highest: Option<Credits>,
        chance: f64,
    ) -> Self {
        Self { label, from: whole(lowest), to: highest.map(whole), lowest, highest, chance }
    }
}

impl CombinationOdds {
    pub(crate) fn new(
        (symbol, length): (String, Option<usize>),
        credits: Credits,
        hits: String,
        [frequency, rtp]: [f64; 2],
    ) -> Self {
        Self { symbol, length, pay: whole(credits), credits, hits, frequency, rtp }
    }
}

impl Exact {
    /// From the return and its bonus part, each with its estimate.
    pub(crate) fn new(
        returns: [(Option<BigRational>, f64); 2],
        hit_frequency: Option<BigRational>,
        variance: Option<BigRational>,
    ) -> Self {
        let [rtp, bonus_rtp] = returns
            .clone()
            .map(|(known, it)| known.or(BigRational::from_float(it)).unwrap_or_default());
        let [known_rtp, known_bonus_rtp] = returns.map(|(known, _)| known);
        Self { rtp, bonus_rtp, known_rtp, known_bonus_rtp, hit_frequency, variance }
    }
}
