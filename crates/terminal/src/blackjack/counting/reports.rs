//! A simulation and a ramp, as text and as CSV.

use oddsroom_blackjack::sim::{
    AtCount, BestRamp, Described, Fact, RampStep, Risk, SimReport, Worth,
};

use crate::show::{BAD, BOLD, DIM, GOOD, Present, Table, WARN, bar, counted, paint, percent};

/// The columns on each side of the bar chart's axis.
const BAR_WIDTH: usize = 12;

impl Present for SimReport {
    fn text(&self) -> String {
        format!(
            "{}; ramp {}\n\n{}\n{}",
            heading(&self.game, self.rounds),
            self.ramp,
            figures(self.facts(), &self.worth, self.risk),
            by_count(&self.game, &self.by_count),
        )
    }

    fn csv(&self) -> Table {
        by_count_csv(&self.by_count)
    }
}

impl Present for BestRamp {
    fn text(&self) -> String {
        let (lowest, highest) = (self.limits.min_bet(), self.limits.max_bet());
        let step = |step: &RampStep| format!(", {} from {:+}", step.bet, step.count);
        let steps: String = self.steps.iter().map(step).collect();
        format!(
            "{}\n\nThe best ramp from {lowest} to {highest}: {}\n\n{}\n{}\n\n\
             To simulate or practise it: --ramp \"{}\", a unit being {lowest}",
            heading(&self.game, self.rounds),
            paint(BOLD, format!("bet {lowest}{steps}")),
            figures(self.facts(), &self.worth, self.risk),
            by_count(&self.game, &self.by_count),
            self.ramp,
        )
    }

    fn csv(&self) -> Table {
        by_count_csv(&self.by_count)
    }
}

fn heading(game: &Described, rounds: u64) -> String {
    format!("{}, {}\n{}", paint(BOLD, game.table()), counted(rounds, "round"), game.play())
}

/// The facts with their footnotes, and a newline at the end.
fn figures(facts: Vec<Fact>, worth: &Worth, risk: Option<Risk>) -> String {
    let table = Table::facts(facts.into_iter().map(|fact| (fact.label, fact.value))).text();
    let notes = [
        risk.map(|_| paint(DIM, Risk::APPROXIMATION)),
        worth.doubt().map(|doubt| paint(WARN, doubt)),
    ];
    [table].into_iter().chain(notes.into_iter().flatten()).map(|part| part + "\n").collect()
}

fn by_count(game: &Described, by_count: &[AtCount]) -> String {
    let common = AtCount::common(by_count);
    let widest = common.iter().map(|at| at.edge.abs()).fold(f64::MIN_POSITIVE, f64::max);
    let row = |at: &AtCount| {
        let share = at.edge.abs() / widest;
        let (losing, winning) = match at.edge < 0.0 {
            true => ("█".repeat((share * BAR_WIDTH as f64).round() as usize), String::new()),
            false => (String::new(), bar(share, BAR_WIDTH)),
        };
        let chart =
            format!("{}│{}", paint(BAD, format!("{losing:>BAR_WIDTH$}")), paint(GOOD, winning));
        let variance =
            if at.variance.is_finite() { format!("{:.2}", at.variance) } else { String::new() };
        [
            format!("{:+}", at.count),
            percent(at.frequency, 1),
            at.bet.to_string(),
            variance,
            at.edge().percent(),
            chart,
        ]
    };
    Table::new([game.count_name(), "Rounds", "Bet", "Variance", "Edge", ""])
        .rows(common.iter().map(row))
        .text()
}

fn by_count_csv(by_count: &[AtCount]) -> Table {
    let known = |figure: f64| if figure.is_finite() { figure.to_string() } else { String::new() };
    let row = |at: &AtCount| {
        let figures = [at.frequency, at.edge, at.std_error, at.variance, at.bet].map(known);
        [at.count.to_string(), at.rounds.to_string()].into_iter().chain(figures)
    };
    Table::new(["count", "rounds", "frequency", "edge", "std_error", "variance", "bet"])
        .rows(by_count.iter().map(row))
}
