use std::fmt;
use std::str::FromStr;

use oddsroom_core::figures::percent;
use oddsroom_input::{InputError, quote};
use serde::{Deserialize, Serialize};

use crate::counting::{Action, Situation};
use crate::{Hand, Rules, Value};

/// What a move is judged against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standard {
    /// The seat's own strategy, priced from a full shoe, so that following a chart is never
    /// wrong. A play that an index changes is priced for the unseen cards, as only they justify it.
    /// A move that those cards make worth more is never a mistake.
    #[default]
    Strategy,
    /// The best move for the cards still unseen.
    Exact,
}

impl fmt::Display for Standard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["strategy", "exact"][*self as usize])
    }
}

impl FromStr for Standard {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let named = |standard: &Self| standard.to_string().eq_ignore_ascii_case(text.trim());
        [Self::Strategy, Self::Exact].into_iter().find(named).ok_or_else(|| {
            InputError::new(format!("{} is not a way to judge", quote(text)))
                .mend("use strategy or exact")
        })
    }
}

/// A move that was worse than another.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The round, from 1.
    pub round: u64,
    /// The seat, from 0.
    pub seat: usize,
    /// The hand's cards.
    pub cards: Hand,
    /// The chart's row, or the offer of insurance.
    pub hand: Situation,
    /// The dealer's upcard.
    pub up: Value,
    /// The seat's count, if that is what made the other move better.
    pub count: Option<i32>,
    /// The move that was made.
    pub played: Action,
    /// The move that should have been.
    pub better: Action,
    /// What the mistake costs on average, per credit bet.
    pub cost_per_bet: f64,
    /// The same, in credits.
    pub cost: f64,
    /// What it was judged against.
    pub standard: Standard,
    /// The rules that it was made under.
    #[serde(skip)]
    pub rules: Rules,
}

impl Mistake {
    /// What was better and what the mistake cost, in two sentences.
    pub fn remark(&self) -> String {
        let Self { played, better, cost, cost_per_bet, .. } = self;
        format!(
            "On {}, it is better to {better}. To {played} costs {cost:.2} credits on average, {} of the bet.",
            self.situation(),
            percent(*cost_per_bet, 1)
        )
    }

    /// Such as `hard 16 against 10: stand instead of hit cost 0.05`.
    pub fn summary(&self) -> String {
        format!(
            "{}: {} instead of {} cost {:.2}",
            self.situation(),
            self.played,
            self.better,
            self.cost
        )
    }

    /// Where it was made, such as `hard 16 against 10` or `insurance at +3`.
    pub fn situation(&self) -> String {
        let at = self.count.map_or(String::new(), |count| format!(" at {count:+}"));
        match self.hand {
            Situation::Insurance => format!("insurance{at}"),
            Situation::Hand(row) => format!("{row} against {}{at}", self.up),
        }
    }
}
