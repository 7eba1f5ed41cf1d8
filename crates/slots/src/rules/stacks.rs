//! A multiplier for adjacent reels that one symbol fills.

use super::window::Column;
use crate::draw::by_count;
use crate::symbols::Symbols;

#[derive(Clone, Debug)]
pub(crate) struct Stacks {
    pub(crate) symbols: Symbols,
    /// For a block of 1, 2, 3... reels.
    pub(crate) multipliers: Vec<u64>,
}

impl Stacks {
    pub(super) fn multiplier(&self, window: &[Column]) -> u64 {
        let block = |start: usize| {
            let mut filling = self.symbols;
            let fills = |column: &&Column| {
                filling = filling & column.all;
                filling != Symbols::NONE
            };
            window[start..].iter().take_while(fills).count()
        };
        let longest = (0..window.len()).map(block).max().unwrap_or(0);
        by_count(&self.multipliers, longest).copied().unwrap_or(1)
    }
}
