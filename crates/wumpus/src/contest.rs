use oddsroom_core::document::Document;
use oddsroom_core::{Contest, Estimate, Rival, Score, Step, Total};
use serde::Serialize;

use crate::reports::with_outcomes;
use crate::simulation::{Endings, GAVE_UP, outcomes, shares};
use crate::{Ending, Hunt, MOVE_LIMIT, STRATEGIES, Setup};

/// Tests a player by the share of hunts that it wins.
pub struct HuntContest {
    setup: Setup,
    endings: Endings,
}

/// How a player's hunts ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HuntNotes {
    /// The share of each ending, as in a simulation's report.
    #[serde(serialize_with = "shares")]
    pub outcomes: Vec<(&'static str, Estimate)>,
}

impl HuntContest {
    /// Hunts with this set-up.
    pub fn new(setup: Setup) -> Self {
        Self { setup, endings: Endings::new() }
    }

    fn count(&mut self, ending: &str, games: i128) {
        let Total(count) = self.endings.entry(ending.into()).or_default();
        *count += games;
    }
}

impl Contest for HuntContest {
    type Game = Hunt;
    type Notes = HuntNotes;

    const TRIALS: &'static str = "games";
    const MEASURE: &'static str = "win_rate";
    const HEADING: &'static str = "Games won";

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn rivals(&self) -> Vec<Rival<Hunt>> {
        STRATEGIES.iter().map(|kind| (kind.name().to_owned(), kind.build(&self.setup))).collect()
    }

    fn score(&self, score: &mut Score, step: &Step<Hunt>) {
        let won = step.view.outcome == Some(Ending::Won);
        (score.gain, score.weight, score.lost) = (won.into(), 1.0, !won);
        score.done = step.view.outcome.is_some() || score.moves >= MOVE_LIMIT as u64;
        score.trials = score.done.into();
    }

    /// A hunt counts as given up until it has an ending.
    fn note(&mut self, step: &Step<Hunt>) {
        if step.played.is_none() {
            self.count(GAVE_UP, 1);
        }
        if let Some(ending) = step.view.outcome {
            self.count(GAVE_UP, -1);
            self.count(ending.name(), 1);
        }
    }

    fn notes(&self) -> HuntNotes {
        HuntNotes { outcomes: outcomes(self.setup.rules(), &self.endings).1 }
    }

    fn describe(notes: &HuntNotes) -> Document {
        with_outcomes(Document::default(), &notes.outcomes)
    }
}
