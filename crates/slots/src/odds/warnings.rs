//! What is allowed in a machine, but is probably not meant.

use num_rational::BigRational;
use num_traits::One;
use oddsroom_input::quote;

use super::means::{Means, to_f64};
use crate::machine::Machine;
use crate::rules::{Combination, Phase};
use crate::symbols::Symbols;

/// Names that say a symbol is meant to pay nothing.
const BLANKS: [&str; 3] = ["blank", "-", "_"];

impl Machine {
    /// A warning, as a lower-case clause, if the machine is known to favour the player.
    pub fn generosity(&self) -> Option<String> {
        generosity(&self.known_rtp()?)
    }

    /// A warning for each symbol that can never pay, unless its name says that it is a blank.
    pub fn idle_symbols(&self) -> Vec<String> {
        let phases = self.has_free_spins().then_some(Phase::Free).into_iter().chain([Phase::Paid]);
        let paying: Symbols = phases.map(|phase| self.paying_symbols(phase)).collect();
        let idle = self.alphabet.names(Symbols::ANY.without(paying));
        let idle = idle.filter(|name| !BLANKS.contains(&&*name.to_lowercase()));
        idle.map(|name| format!("symbol {} can never pay", quote(name))).collect()
    }

    fn paying_symbols(&self, phase: Phase) -> Symbols {
        let (rules, pays) = (self.rules(phase), &self.rules(phase).pays);
        let coin = rules.hold.iter().map(|hold| hold.symbol).collect();
        let Some(means) = Means::<f64>::of(self, phase).filter(|_| !self.is_sticky()) else {
            // Where nothing quick tells what can be hit, whatever has a pay is taken to.
            let runs = pays.runs.iter().map(|run| run.symbol);
            let places = pays.patterns.iter().flat_map(|pattern| &pattern.places).copied();
            let scatters = rules.scatters.iter().map(|scatter| scatter.symbol);
            return runs.chain(places).chain(scatters).chain([pays.wild, coin]).collect();
        };
        let symbols = means.combinations.into_keys().map(|combination| match combination {
            Combination::Pattern(index) => {
                let named = pays.patterns[index].places.iter().filter(|&&it| it != Symbols::ANY);
                named.copied().chain([pays.wild, pays.doubler]).collect()
            }
            Combination::Run { run, .. } => pays.wild | pays.runs[run].symbol,
            Combination::Book { run, .. } => pays.runs[run].symbol,
            Combination::Scatters { scatter, .. } => rules.scatters[scatter].symbol,
            Combination::Hold => coin,
        });
        symbols.collect()
    }
}

pub(super) fn generosity(rtp: &BigRational) -> Option<String> {
    let fraction = Some(format!("{rtp}, or ")).filter(|text| text.len() < 20).unwrap_or_default();
    let percent = 100.0 * to_f64(rtp);
    (*rtp > BigRational::one())
        .then(|| format!("this machine favours the player: it returns {fraction}{percent:.2}%"))
}
