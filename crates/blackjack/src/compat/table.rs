//! Those of the rules and the table.

use crate::Rules;
use crate::table::{Glance, Table};

/// What a natural pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[deprecated = "use `Rules::natural_tenths`, which knows every pay"]
pub enum Payout {
    /// `3:2`.
    ThreeToTwo,
    /// `6:5`.
    SixToFive,
    /// `1:1`.
    Even,
}

impl Payout {
    /// The pay on a bet of one, in tenths.
    pub const fn tenths(self) -> i64 {
        match self {
            Self::ThreeToTwo => 15,
            Self::SixToFive => 12,
            Self::Even => 10,
        }
    }
}

impl Rules {
    /// What a natural pays. For `7:5` and `2:1` it gives the nearest, `3:2`.
    #[deprecated = "use `Rules::natural_tenths`, which knows every pay"]
    pub fn payout(self) -> Payout {
        let mut lesser = [Payout::SixToFive, Payout::Even].into_iter();
        lesser.find(|pay| pay.tenths() == self.natural_tenths()).unwrap_or(Payout::ThreeToTwo)
    }
}

impl Table {
    /// The table from one seat.
    #[deprecated = "use `Table::seat_summary`"]
    pub fn glance(&self, seat: usize) -> Option<Glance> {
        self.seat_summary(seat)
    }
}
