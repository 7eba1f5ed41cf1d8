use oddsroom_core::Estimate;
use oddsroom_core::document::{Document, Table, ToDocument, cell};
use oddsroom_core::figures::{counted, grouped, percent};
use serde::Serialize;

/// Predictors ranked on the same people.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Scoreboard {
    /// How many people were replayed.
    pub people: usize,
    /// How many choices they made in all.
    pub choices: usize,
    /// The seed of the tosses.
    pub seed: u64,
    /// The best first.
    pub predictors: Vec<Rank>,
}

/// How one predictor did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rank {
    /// The predictor.
    pub name: String,
    /// The mean, per person, of the chance of a right guess.
    pub accuracy: f64,
    /// Its standard error across people, or NaN (null in JSON) for one person.
    pub std_error: f64,
    /// The best predictor's accuracy less this one's. Its error is paired by person.
    pub behind_best: Estimate,
}

impl Rank {
    /// The accuracy with its error.
    pub fn estimate(&self) -> Estimate {
        Estimate { value: self.accuracy, std_error: self.std_error }
    }
}

impl ToDocument for Scoreboard {
    fn document(&self) -> Document {
        let shown =
            |it: Estimate| if self.people == 1 { percent(it.value, 1) } else { it.percent() };
        let row = |(place, rank): (usize, &Rank)| {
            let behind = cell((place > 1).then(|| shown(rank.behind_best)));
            [place.to_string(), rank.name.clone(), shown(rank.estimate()), behind]
        };
        let known = |error: f64| cell(error.is_finite().then_some(error));
        let figures = |Rank { name, accuracy, std_error, behind_best: behind }: &Rank| {
            let [accuracy, gap] = [*accuracy, behind.value].map(|share| share.to_string());
            [name.clone(), accuracy, known(*std_error), gap, known(behind.std_error)]
        };
        let people = if self.people == 1 { "person" } else { "people" };
        let (count, choices) = (grouped(self.people), counted(self.choices, "choice"));
        let table = Table::new(["", "Predictor", "Accuracy", "Behind the best"]);
        let data =
            Table::new(["name", "accuracy", "std_error", "behind_best", "behind_best_std_error"]);
        Document::new(format!(
            "{count} {people}, {choices}, seed {}. A coin scores 50%.",
            self.seed
        ))
        .table(table.rows((1..).zip(&self.predictors).map(row)))
        .data(data.rows(self.predictors.iter().map(figures)))
    }
}
