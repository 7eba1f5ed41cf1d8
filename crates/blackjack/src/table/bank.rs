use oddsroom_core::Credits;

use super::refusal::Refusal;

/// A seat's money: what it has in hand, and what lies on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bank {
    pub free: Credits,
    pub staked: Credits,
}

impl Bank {
    pub(super) fn covers(self, credits: i64) -> bool {
        self.free >= Credits::whole(credits)
    }

    pub(super) fn stake(&mut self, cost: Credits) -> Result<Credits, Refusal> {
        if cost > self.free {
            return Err(Refusal::Bank { cost, bank: self.free });
        }
        self.free -= cost;
        self.staked += cost;
        Ok(cost)
    }

    /// Takes back the stakes, with what they won or lost.
    pub(super) fn collect(&mut self, net: Credits) {
        self.free += std::mem::take(&mut self.staked) + net;
    }
}
