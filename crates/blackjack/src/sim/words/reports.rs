use oddsroom_core::document::{Document, Fact, Text, ToDocument, Tone};
use oddsroom_core::figures::{counted, percent};

use super::counts;
use super::facts::{as_given, credits};
use crate::sim::best_ramp::BestRamp;
use crate::sim::conditions::Funds;
use crate::sim::report::{Described, SimReport};
use crate::sim::risk::Risk;
use crate::sim::worth::Worth;

pub(super) const SCORE: &str = "N0 is the rounds until the expected win is one standard deviation; SCORE is a million over N0.";

impl ToDocument for SimReport {
    fn document(&self) -> Document {
        let ramp = match self.game.sit_out_below {
            Some(count) => format!("{}, from {count:+} only", self.ramp),
            None => self.ramp.to_string(),
        };
        let document = Document::new(title(&self.game, self.rounds))
            .text(format!("{}; ramp {ramp}", self.game.play()));
        let document = figures(document, self.figures(), &self.game, &self.worth, self.risk);
        counts::add(document, &self.game, &self.by_count, "units")
    }
}

impl ToDocument for BestRamp {
    fn document(&self) -> Document {
        let (lowest, highest) = (self.limits.min_bet(), self.limits.max_bet());
        let risk = self.max_risk.map(|risk| format!(" within a risk of {}", as_given(risk)));
        let heading = match (self.bankroll_needed, self.worth.n0) {
            (Some(_), _) => format!("The safest ramp from {lowest} to {highest}"),
            (_, None) => format!("The ramp from {lowest} to {highest} that loses least"),
            _ => format!("The best ramp from {lowest} to {highest}{}", risk.unwrap_or_default()),
        };
        let document = Document::new(title(&self.game, self.rounds))
            .text(self.game.play())
            .heading(heading)
            .text(Text::new(self.in_words(), Tone::Strong))
            .warnings(self.misfit());
        let document = figures(document, self.figures(), &self.game, &self.worth, self.risk);
        let watching = self.game.sit_out_below.map(|count| format!(" and sit out below {count:+}"));
        counts::add(document, &self.game, &self.by_count, "credits").note(format!(
            "To simulate or practise it, use the ramp \"{}\"{}, a unit being {lowest}.",
            self.ramp,
            watching.unwrap_or_default()
        ))
    }
}

impl BestRamp {
    /// Each bet with the counts that it is for, such as `10` and `below +1`, or `2 x 50` and
    /// `from +2`. Counts that are not bet on have `0`.
    pub fn bets(&self) -> Vec<(String, String)> {
        let (lowest, staked) = self.by_count.split_at(self.by_count.len().min(1));
        let mut steps: Vec<_> =
            lowest.iter().chain(staked.iter().filter(|at| at.bet > 0.0)).collect();
        steps.dedup_by_key(|at| counts::bet(at));
        let below =
            steps.get(1).map_or("at every count".to_owned(), |at| format!("below {:+}", at.count));
        let from = steps.iter().skip(1).map(|at| format!("from {:+}", at.count));
        steps.iter().map(|at| counts::bet(at)).zip([below].into_iter().chain(from)).collect()
    }

    pub(super) fn in_words(&self) -> String {
        let steps = self.bets().into_iter().map(|(bet, counts)| format!("{bet} {counts}"));
        format!("bet {}", steps.collect::<Vec<_>>().join(", "))
    }

    /// What to say if the ramp does not suit the bankroll that was given.
    fn misfit(&self) -> Option<String> {
        let risk = self.risk?;
        let Funds::Bankroll(bankroll) = risk.given else { return None };
        let (kelly, sum) = (self.kelly_bankroll?.value, credits(bankroll));
        let remedy = "Give a risk of ruin too, and the ramp is fitted to both.";
        match (self.max_risk, self.bankroll_needed) {
            (Some(most), Some(needed)) => Some(format!(
                "A lowest bet of {} is too risky for {sum}: a risk of {} needs {needed} credits.",
                self.limits.min_bet(),
                as_given(most)
            )),
            (Some(_), None) => None,
            _ if bankroll < 0.8 * kelly => Some(format!(
                "This ramp does not suit a bankroll of {sum}: it loses it all {} of the time. {remedy}",
                percent(risk.risk_of_ruin, 0)
            )),
            _ if bankroll > 5.0 * kelly => Some(format!(
                "This ramp does not suit a bankroll of {sum}, which could carry far higher bets. {remedy}"
            )),
            _ => None,
        }
    }
}

fn title(game: &Described, rounds: u64) -> String {
    format!("{}, {}", game.table(), counted(rounds, "round"))
}

fn figures(
    document: Document,
    facts: Vec<Fact>,
    game: &Described,
    worth: &Worth,
    risk: Option<Risk>,
) -> Document {
    let approximation = risk.map_or("", |_| Risk::APPROXIMATION);
    document
        .facts(facts)
        .warnings(worth.doubt())
        .note(format!("{SCORE} {}", game.pace_note()))
        .note(approximation)
}
