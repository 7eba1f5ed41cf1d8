//! What is allowed in a machine, but is probably not meant.

use num_rational::BigRational;
use num_traits::One;
use oddsroom_input::quote;

use super::means::{Cycle, to_f64};
use crate::Machine;
use crate::pays::{Combination, Phase};
use crate::symbols::Symbols;

/// Names that say a symbol is meant to pay nothing.
const BLANKS: [&str; 3] = ["blank", "-", "_"];

impl Machine {
    /// A warning, as a lower-case clause, if the machine favours the player.
    pub fn generosity(&self) -> Option<String> {
        let rtp = Some(self.exact_rtp()).filter(|rtp| *rtp > BigRational::one())?;
        let fraction =
            Some(format!("{rtp}, or ")).filter(|text| text.len() < 20).unwrap_or_default();
        let percent = 100.0 * to_f64(&rtp);
        Some(format!("this machine favours the player: it returns {fraction}{percent:.2}%"))
    }

    /// A warning for each symbol that can never pay, unless its name says that it is a blank.
    pub fn idle_symbols(&self) -> Vec<String> {
        let free = self.has_free_spins().then_some(Phase::Free);
        let paying = free.into_iter().chain([Phase::Paid]).map(|phase| self.paying_symbols(phase));
        let paying = paying.fold(Symbols::NONE, |all, more| all | more);
        let idle = self.symbols().enumerate().filter(|&(number, name)| {
            !paying.meets(Symbols::only(number)) && !BLANKS.contains(&&*name.to_lowercase())
        });
        idle.map(|(_, name)| format!("symbol {} can never pay", quote(name))).collect()
    }

    fn paying_symbols(&self, phase: Phase) -> Symbols {
        let pays = &self.pays;
        let hit = Cycle::of(self, phase).by_combination(pays).into_keys();
        hit.fold(Symbols::NONE, |all, combination| match combination {
            Combination::Pattern(index) => {
                let named = pays.patterns[index].places.iter().filter(|&&it| it != Symbols::ANY);
                named.fold(all | pays.wild | pays.doubler, |all, &place| all | place)
            }
            Combination::Run { run, .. } => all | pays.wild | pays.runs[run].symbol,
            Combination::Scatters(_) => all | pays.scatter,
        })
    }
}
