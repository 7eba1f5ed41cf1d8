use oddsroom_core::{Game, Step, Summarize, Summary, Watch};

use super::{HuntVerdict, Reviewer};
use crate::{Ending, Hunt, Setup};

/// A win or a loss, beside the chance of coming through the risks that were taken.
impl Summarize for Hunt {
    type Notes = Reviewer;

    fn notes(setup: &Setup) -> Reviewer {
        Reviewer::new(setup)
    }

    fn note(&self, reviewer: &mut Reviewer, step: &Step<Self>) {
        reviewer.hear(step);
    }

    fn summary(&self, reviewer: Reviewer, _: Watch) -> Summary {
        let (outcome, review) = (self.view().outcome, reviewer.review());
        let (won, survival) = (outcome == Some(Ending::Won), outcome.map(|_| review.survival));
        let needless = || review.gambles.iter().filter(|gamble| gamble.needless);
        let mut summary = Summary::new(review.moves as u64, "games won", won.into());
        summary.expected = survival;
        summary.sd = survival.map(|chance| (chance * (1.0 - chance)).sqrt());
        summary.percentile = survival.map(|it| if won { [1.0 - it, 1.0] } else { [0.0, 1.0 - it] });
        summary.mistakes = Some(needless().count() as u64);
        summary.mistake_cost =
            Some(needless().filter_map(|it| it.cost).fold(0.0, |sum, it| sum + it.value));
        let words = |verdict| match verdict {
            HuntVerdict::WellPlayed => "well played",
            HuntVerdict::GoodLuck => "good luck",
            HuntVerdict::BadLuck => "bad luck",
            HuntVerdict::BadPlay => "bad play",
        };
        summary.verdict = review.verdict.map(words).map(str::to_owned);
        summary
    }
}
