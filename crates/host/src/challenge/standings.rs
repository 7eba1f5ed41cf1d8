use oddsroom_core::document::{Document, Table, Text, ToDocument, Tone, cell};
use oddsroom_core::figures::grouped;
use oddsroom_core::{Contest, Estimate, Score};
use serde::{Serialize, Serializer};
use serde_json::json;

/// How a player did, beside the built-in strategies.
///
/// In JSON the figures have the names that the game's simulation gives them.
#[non_exhaustive]
pub struct Standings<C: Contest> {
    /// The trials that the player had.
    pub trials: u64,
    /// The player's figure.
    pub measure: Estimate,
    /// The built-in strategies.
    pub rivals: Vec<Standing>,
    /// What else the game has to say of the player.
    pub notes: C::Notes,
}

/// How a built-in strategy did in the same games.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// The strategy.
    pub name: String,
    /// Its figure.
    pub measure: Estimate,
    /// The player's figure less this one. Luck that they shared is not in its error.
    pub difference: Estimate,
}

impl<C: Contest> Standings<C> {
    pub(super) fn new(trials: u64, pairs: &[Pairs], notes: C::Notes) -> Self {
        let unknown = Estimate { value: f64::NAN, std_error: f64::NAN };
        let measure = pairs.first().map_or(unknown, |pairs| pairs.estimate([1.0, 0.0]));
        let standing = |pairs: &Pairs| Standing {
            name: pairs.rival.clone(),
            measure: pairs.estimate([0.0, 1.0]),
            difference: pairs.estimate([1.0, -1.0]),
        };
        Self { trials, measure, rivals: pairs.iter().map(standing).collect(), notes }
    }
}

impl<C: Contest> Serialize for Standings<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rival = |Standing { name, measure, difference }: &Standing| {
            json!({
                "name": name,
                C::MEASURE: measure.value,
                "std_error": measure.std_error,
                "difference": difference.value,
                "difference_std_error": difference.std_error,
            })
        };
        let figures = json!({
            C::TRIALS: self.trials,
            C::MEASURE: self.measure.value,
            "std_error": self.measure.std_error,
            "rivals": self.rivals.iter().map(rival).collect::<Vec<_>>(),
        });
        let notes = json!(self.notes);
        serializer
            .collect_map([&figures, &notes].into_iter().flat_map(|part| part.as_object()).flatten())
    }
}

impl<C: Contest> ToDocument for Standings<C> {
    fn document(&self) -> Document {
        let lead = |figure: Estimate| {
            format!("{}{}", if figure.value > 0.0 { "+" } else { "" }, figure.percent())
        };
        let own = ["bot".to_owned(), self.measure.percent()].map(|it| Text::new(it, Tone::Strong));
        let rival = |it: &Standing| [it.name.clone(), it.measure.percent(), lead(it.difference)];
        let table = Table::new(["Player", C::HEADING, "The bot's lead"]).rows([own]);
        Document::new(format!(
            "{} {}, each player on the same seeds",
            grouped(self.trials),
            C::TRIALS
        ))
        .table(table.rows(self.rivals.iter().map(rival)))
        .sections([C::describe(&self.notes)])
        .data(self.data())
    }
}

impl<C: Contest> Standings<C> {
    fn data(&self) -> Table {
        let figures = |figure: Estimate| {
            [figure.value, figure.std_error].map(|part| cell(part.is_finite().then_some(part)))
        };
        let row = |name: &str, measure, difference: [String; 2]| {
            [name.to_owned()].into_iter().chain(figures(measure)).chain(difference)
        };
        let rival = |it: &Standing| row(&it.name, it.measure, figures(it.difference));
        Table::new(["name", C::MEASURE, "std_error", "difference", "difference_std_error"])
            .rows([row("bot", self.measure, Default::default())])
            .rows(self.rivals.iter().map(rival))
    }
}

/// Sums over the games that the player and one rival both played, enough for the error of
/// either's ratio of gain to weight, or of the difference between the two.
pub(super) struct Pairs {
    rival: String,
    games: f64,
    /// The player's gain and weight, then the rival's.
    sums: [f64; 4],
    products: [[f64; 4]; 4],
}

impl Pairs {
    pub fn new(rival: String) -> Self {
        Self { rival, games: 0.0, sums: [0.0; 4], products: [[0.0; 4]; 4] }
    }

    pub fn add(&mut self, player: Score, rival: Score) {
        let game = [player.gain, player.weight, rival.gain, rival.weight];
        self.games += 1.0;
        for ((sum, products), part) in self.sums.iter_mut().zip(&mut self.products).zip(game) {
            *sum += part;
            products.iter_mut().zip(game).for_each(|(product, other)| *product += part * other);
        }
    }

    /// So much of the player's ratio plus so much of the rival's, by the delta method.
    fn estimate(&self, [of_player, of_rival]: [f64; 2]) -> Estimate {
        let [gain, weight, rival_gain, rival_weight] = self.sums;
        let (player, rival) = (gain / weight, rival_gain / rival_weight);
        let (own, theirs) = (of_player / weight, of_rival / rival_weight);
        let slopes = [own, -own * player, theirs, -theirs * rival];
        let dot =
            |row: [f64; 4]| row.iter().zip(slopes).map(|(part, slope)| part * slope).sum::<f64>();
        let squares = dot(self.products.map(dot)).max(0.0);
        let variance =
            if self.games > 1.0 { squares * self.games / (self.games - 1.0) } else { f64::NAN };
        Estimate { value: of_player * player + of_rival * rival, std_error: variance.sqrt() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(games: &[(f64, f64)]) -> Pairs {
        let score = |gain| {
            let mut score = Score::default();
            (score.gain, score.weight) = (gain, 1.0);
            score
        };
        let mut pairs = Pairs::new(String::new());
        games.iter().for_each(|&(player, rival)| pairs.add(score(player), score(rival)));
        pairs
    }

    #[test]
    fn with_equal_weights_the_errors_are_those_of_plain_means() {
        let pairs = pairs(&[(1.0, 0.0), (4.0, 5.0), (-2.0, -2.5), (7.0, 3.0)]);
        let plain = [([1.0, 0.0], [1.0, 4.0, -2.0, 7.0]), ([1.0, -1.0], [1.0, -1.0, 0.5, 4.0])];
        for (parts, samples) in plain {
            let (found, expected) = (pairs.estimate(parts), Estimate::mean_of(&samples));
            assert!((found.value - expected.value).abs() < 1e-12);
            assert!((found.std_error - expected.std_error).abs() < 1e-12);
        }
    }
}
