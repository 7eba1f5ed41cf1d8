use oddsroom_core::document::{Document, ToDocument};
use serde::Serialize;

/// An experiment's report with what it takes to repeat it. In JSON it is one flat object.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Simulated<R> {
    /// The figures.
    #[serde(flatten)]
    pub report: R,
    /// The seed that gave them.
    pub seed: u64,
    /// Whether the run was stopped early, so that the figures rest on fewer trials.
    pub partial: bool,
}

impl<R> Simulated<R> {
    /// The same run, with other figures drawn from its report.
    pub fn map<T>(self, derive: impl FnOnce(R) -> T) -> Simulated<T> {
        Simulated { report: derive(self.report), seed: self.seed, partial: self.partial }
    }
}

impl<R: ToDocument> ToDocument for Simulated<R> {
    fn document(&self) -> Document {
        let mut document = self.report.document();
        let stopped = self.partial.then_some("Partial result: the run was stopped early.");
        document.blocks.splice(..0, Document::default().warnings(stopped).blocks);
        let seed =
            format!("Seed {}{}.", self.seed, if self.partial { ", partial result" } else { "" });
        let beside_data =
            document.data_note.iter().fold(seed, |seed, note| format!("{note} {seed}"));
        document.note(format!("Seed {}", self.seed)).data_note(beside_data)
    }
}
