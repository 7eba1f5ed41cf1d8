use oddsroom_core::{Step, Summarize, Summary, Watch};

use super::{Duel, Expectation, Setup};
use crate::report::heads_below;

/// The player's points, beside those of a fair coin in as many rounds.
impl Summarize for Duel {
    type Notes = ();

    fn notes(_: &Setup) {}

    fn note(&self, (): &mut (), _: &Step<Self>) {}

    fn summary(&self, (): (), _: Watch) -> Summary {
        let Expectation { rounds, points, expected, std_dev, .. } = self.expectation();
        let mut summary = Summary::new(rounds.into(), "points won", points.into());
        (summary.expected, summary.sd) = (Some(expected), Some(std_dev));
        summary.percentile =
            Some([points, points + 1].map(|it| heads_below(it as usize, rounds as usize)));
        summary
    }
}
