use oddsroom_input::InputError;
use serde::Serialize;

use super::matchup::Matchup;
use super::outcomes::Outcomes;
use super::unseen::Unseen;
use crate::chart::{Cell, Chart, Row};
use crate::{Rules, Value};

/// A difference in the house edge that is no more than rounding.
const ROUNDING: f64 = 1e-13;

/// What to work out about a game. The default is the edge of the default rules.
#[derive(Clone, Debug, Default)]
pub struct Question {
    /// The table's rules.
    pub rules: Rules,
    /// Cards that have left the shoe.
    pub seen: Vec<Value>,
    /// A chart to play, in place of the best play by composition.
    pub chart: Option<Chart>,
    /// Whether to price each change of one rule.
    pub compare: bool,
    /// Whether to give the effects of removal.
    pub removal: bool,
}

/// The exact odds of a game. Edges are the house's, per first bet, without insurance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GameOdds {
    /// The table's rules.
    pub rules: Rules,
    /// Cards that have left the shoe.
    pub seen: Vec<Value>,
    /// The edge against the chart, if one was given, or else against the best play.
    pub house_edge: f64,
    /// How the chart compares with the best.
    #[serde(flatten)]
    pub chart: Option<ChartFaults>,
    /// Each change of one rule that the seen cards allow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compare: Option<Vec<RuleChange>>,
    /// The effect of removing each card that the shoe holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removal: Option<Vec<Removal>>,
    /// The chance of each net result, and the variance.
    #[serde(flatten)]
    pub outcomes: Option<Outcomes>,
}

/// Where a chart falls short.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ChartFaults {
    /// The edge against the best play by composition.
    pub best_house_edge: f64,
    /// The edge against the best chart by totals.
    pub best_chart_house_edge: f64,
    /// The cells that lose to the best chart's, the costliest first.
    pub wrong_cells: Vec<WrongCell>,
}

/// A cell that the best chart plays otherwise.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WrongCell {
    /// The cell's row.
    pub hand: Row,
    /// The cell's column.
    pub up: Value,
    /// What the chart has.
    pub play: Cell,
    /// What the best chart has.
    pub best: Cell,
    /// What this cell alone would add to the best chart's edge.
    pub cost: f64,
}

/// The same game with one rule changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RuleChange {
    /// The word that goes.
    pub from: &'static str,
    /// The word that takes its place.
    pub to: &'static str,
    /// The edge then.
    pub house_edge: f64,
    /// What the player gains by it.
    pub change_in_player_ev: f64,
}

/// The same game with one more card gone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Removal {
    /// The card.
    pub removed: Value,
    /// What the player gains by it.
    pub change_in_player_ev: f64,
}

impl Question {
    /// Works out the odds, unless the seen cards are not in the shoe or leave too few.
    pub fn answer(&self) -> Result<GameOdds, InputError> {
        let house_edge = house_edge(self.rules, &self.seen, self.chart.as_ref())?;
        Ok(GameOdds {
            rules: self.rules,
            seen: self.seen.clone(),
            house_edge,
            chart: self.chart.as_ref().map(|chart| self.faults(chart)).transpose()?,
            compare: self.compare.then(|| self.rule_changes(house_edge)),
            removal: self.removal.then(|| self.removals(house_edge)).transpose()?,
            outcomes: None,
        })
    }

    /// The same, with the chance of each net result of a round. That takes about a second.
    pub fn answer_with_outcomes(&self) -> Result<GameOdds, InputError> {
        let (odds, shoe) = (self.answer()?, Unseen::after(self.rules, &self.seen)?);
        Ok(GameOdds {
            outcomes: Some(Outcomes::new(self.rules, shoe, self.chart.as_ref())),
            ..odds
        })
    }

    fn rule_changes(&self, edge: f64) -> Vec<RuleChange> {
        let change = |(from, to)| {
            let rules = self.rules.with(to).ok().filter(|_| from != to)?;
            let house_edge = house_edge(rules, &self.seen, self.chart.as_ref()).ok()?;
            Some(RuleChange { from, to, house_edge, change_in_player_ev: edge - house_edge })
        };
        let words =
            self.rules.words().flat_map(|(from, all)| all.iter().map(move |&to| (from, to)));
        words.filter_map(change).collect()
    }

    fn removals(&self, edge: f64) -> Result<Vec<Removal>, InputError> {
        let removal = |(removed, ..): (Value, f64, Unseen)| {
            let seen = [&self.seen[..], &[removed]].concat();
            let after = house_edge(self.rules, &seen, self.chart.as_ref())?;
            Ok(Removal { removed, change_in_player_ev: edge - after })
        };
        Unseen::after(self.rules, &self.seen)?.draws().map(removal).collect()
    }

    fn faults(&self, chart: &Chart) -> Result<ChartFaults, InputError> {
        let (mut best_house_edge, mut best_chart_house_edge) = (0.0, 0.0);
        let mut wrong_cells = Vec::new();
        for (up, chance, shoe) in Unseen::after(self.rules, &self.seen)?.draws() {
            let mut matchup = Matchup::new(self.rules, up, shoe, None);
            best_house_edge -= chance * matchup.round();
            let best_column = matchup.best_column();
            let best_round = matchup.round();
            best_chart_house_edge -= chance * best_round;
            let own = chart.column(up);
            let by_cards = Row::by_cards().filter(|&row| own.has(row) || best_column.has(row));
            for hand in
                Row::all().chain(by_cards).filter(|&row| own.cell(row) != best_column.cell(row))
            {
                let (play, best) = (chart.cell(hand, up), best_column.cell(hand));
                let mut column = best_column;
                column.set(hand, play);
                matchup.follow(Some(&column));
                let cost = chance * (best_round - matchup.round());
                wrong_cells.extend((cost > ROUNDING).then_some(WrongCell {
                    hand,
                    up,
                    play,
                    best,
                    cost,
                }));
            }
        }
        wrong_cells.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        Ok(ChartFaults { best_house_edge, best_chart_house_edge, wrong_cells })
    }
}

/// The house's edge per first bet, once the `seen` cards have left the shoe, against a chart or
/// else the best play by composition.
pub fn house_edge(rules: Rules, seen: &[Value], chart: Option<&Chart>) -> Result<f64, InputError> {
    let unseen = Unseen::after(rules, seen)?;
    let most_of_a_value = Value::ALL.into_iter().map(|card| unseen.count(card)).max();
    unseen.check_lasts(most_of_a_value.unwrap_or(0).clamp(1, rules.max_hands()))?;
    let round = |(upcard, chance, shoe): (Value, f64, Unseen)| {
        chance * Matchup::new(rules, upcard, shoe, chart.map(|chart| chart.column(upcard))).round()
    };
    Ok(-unseen.draws().map(round).sum::<f64>())
}

pub(crate) fn full_shoe_edge(rules: Rules, chart: Option<&Chart>) -> f64 {
    house_edge(rules, &[], chart).expect("a full shoe lasts any round")
}
