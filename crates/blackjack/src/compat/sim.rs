//! A simulation's figures as they were given before reports became documents.

use oddsroom_core::document;

use crate::sim::{BestRamp, SimReport};

/// A figure as people read it, with its error and its unit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fact {
    /// What it is. A star refers to [`Risk::APPROXIMATION`](crate::sim::Risk::APPROXIMATION).
    pub label: String,
    /// The figure.
    pub value: String,
}

fn plain(facts: Vec<document::Fact>) -> Vec<Fact> {
    facts.into_iter().map(|fact| Fact { label: fact.label, value: fact.value.words }).collect()
}

impl SimReport {
    /// The report's figures, the weightiest first.
    #[deprecated = "use `ToDocument::document`, which has the whole report"]
    pub fn facts(&self) -> Vec<Fact> {
        plain(self.figures())
    }
}

impl BestRamp {
    /// The ramp's figures, the weightiest first.
    #[deprecated = "use `ToDocument::document`, which has the whole report"]
    pub fn facts(&self) -> Vec<Fact> {
        plain(self.figures())
    }
}
