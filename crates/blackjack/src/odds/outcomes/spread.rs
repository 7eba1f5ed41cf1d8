use oddsroom_core::Dice;
use serde::Serialize;

use super::opening::{Opening, Spread};
use crate::chart::Chart;
use crate::odds::matchup::Matchup;
use crate::odds::unseen::Unseen;
use crate::{Play, Rules};

/// The resplittable pairs are dealt as often as they would be in so many rounds.
const ROUNDS: f64 = 1e8;

/// How a round's net result is spread, in first bets and without insurance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Outcomes {
    /// `exact`, or `simulated` if the rounds that may be resplit were.
    pub method: &'static str,
    /// The chance of a round that was simulated.
    pub simulated_share: f64,
    /// How many such rounds were played.
    pub simulated_rounds: u64,
    /// The variance of the net result.
    pub variance: f64,
    /// Its standard error, which is 0 if it is exact.
    pub variance_se: f64,
    /// Each result that was found, the worst first.
    pub outcomes: Vec<Outcome>,
}

/// One net result of a round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// What is won, in first bets.
    pub net: f64,
    /// Its chance.
    pub chance: f64,
    /// The standard error of that, which is 0 if it is exact.
    pub chance_se: f64,
}

impl Outcomes {
    /// The results from a shoe that lasts any round, by a chart or else the best play.
    pub(crate) fn new(rules: Rules, shoe: Unseen, chart: Option<&Chart>) -> Self {
        let (mut spread, mut dice) = (Spread::new(), Dice::new(1));
        let (mut simulated_share, mut simulated_rounds, mut squares_error) = (0.0, 0, 0.0);
        for (upcard, shown, shoe) in shoe.draws() {
            let matchup = Matchup::new(rules, upcard, shoe, chart.map(|it| it.column(upcard)));
            for (cards, chance, left) in matchup.deals() {
                let (play, chance) =
                    (matchup.choose(cards, matchup.open(cards, 1)).0, shown * chance);
                let opening = Opening { matchup: &matchup, cards, left, chance };
                if play == Play::Split && matchup.split_hands(cards[0], 1) > 2 {
                    let rounds = (chance * ROUNDS).ceil().max(1000.0) as u64;
                    squares_error += opening.simulate(rounds, &mut dice, &mut spread);
                    simulated_share += chance;
                    simulated_rounds += rounds;
                } else {
                    opening.enumerate(play, &mut spread);
                }
            }
        }
        let outcome = |(tenths, (chance, error)): (i64, (f64, f64))| Outcome {
            net: tenths as f64 / 10.0,
            chance,
            chance_se: error.sqrt(),
        };
        let outcomes: Vec<_> =
            spread.into_iter().map(outcome).filter(|it| it.chance > 0.0).collect();
        let moment = |power| outcomes.iter().map(|it| it.chance * it.net.powi(power)).sum::<f64>();
        Self {
            method: if simulated_rounds == 0 { "exact" } else { "simulated" },
            simulated_share,
            simulated_rounds,
            variance: moment(2) - moment(1).powi(2),
            variance_se: f64::sqrt(squares_error),
            outcomes,
        }
    }
}
