use oddsroom_core::document::{Document, Table, ToDocument};
use oddsroom_core::figures::percent;
use serde::Serialize;

use crate::counting::{DeckEstimate, Index, Indices, Ramp, System};
use crate::{Penetration, Rules};

/// Indices for one game and one way of counting.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Derived {
    /// The rules.
    pub rules: Rules,
    /// How much of the shoe is dealt.
    pub penetration: Penetration,
    /// The system.
    pub count: System,
    /// How the decks left are judged.
    pub deck_estimate: DeckEstimate,
    /// The bets by which the indices are ranked.
    pub ramp: Ramp,
    /// The indices, the most valuable first.
    pub indices: Vec<Ranked>,
    /// What all that were derived are worth, however few are kept.
    #[serde(skip)]
    pub(super) worth_of_all: f64,
}

/// An index, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ranked {
    /// The index.
    #[serde(flatten)]
    pub index: Index,
    /// About what it wins in a round over the plan's chart, in units. The bet is taken to be
    /// the ramp's at the count of the decision.
    pub worth: f64,
}

impl Derived {
    /// Only the most valuable.
    #[must_use]
    pub fn top(mut self, most: usize) -> Self {
        self.indices.truncate(most);
        self
    }

    /// The indices, as a plan takes them and a file holds them.
    pub fn to_indices(&self) -> Indices {
        let indices: Vec<Index> = self.indices.iter().map(|ranked| ranked.index).collect();
        indices.try_into().expect("each decision has at most one index, and it names two plays")
    }
}

impl ToDocument for Derived {
    fn document(&self) -> Document {
        let Self { count, rules, ramp, worth_of_all, .. } = self;
        let dealt = self.penetration.in_words(rules.decks());
        let document = Document::new(format!("{count} indices for {rules}, {dealt}"))
            .data(Table::new(Indices::COLUMNS).rows(self.to_indices().rows(*count)));
        if self.indices.is_empty() {
            return document.text("The count never moves far enough to change a play.");
        }
        let mut so_far = 0.0;
        let row = |&Ranked { index: Index { hand, up, play, below, index }, worth }| {
            so_far += worth;
            let share = (*worth_of_all > 0.0).then(|| percent(so_far / worth_of_all, 0));
            let (index, worth) = (format!("{index:+}"), format!("{:.4}", worth * 100.0));
            [
                hand.into(),
                up.into(),
                index,
                play.into(),
                below.into(),
                worth,
                share.unwrap_or_default(),
            ]
        };
        let table = Table::new(["Hand", "Up", "Index", "At or above", "Below", "Worth", "So far"]);
        let count = if count.is_balanced() { "floored true count" } else { "running count" };
        document.table(table.rows(self.indices.iter().map(row))).note(format!(
            "An index is a {count}. Worth is an estimate, in units per 100 rounds, with the ramp \
             {ramp}. So far is the share of what all indices together are worth."
        ))
    }
}
