use serde::Serialize;

use super::game::full_shoe_edge;
use crate::Rules;
use crate::chart::Chart;
use crate::counting::Indices;
use crate::strategy::Plan;

/// What a player would carry to the table: a strategy's chart, its indices, and its worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StrategyCard {
    /// The table's rules.
    pub rules: Rules,
    /// The strategy's name.
    pub strategy: String,
    /// The count at which the indices are written into the chart, if they are.
    pub count: Option<i32>,
    /// The chart.
    pub chart: Chart,
    /// The strategy's indices, which may be none.
    pub indices: Indices,
    /// The house's edge against this chart, from a full shoe.
    pub house_edge: f64,
}

impl StrategyCard {
    /// A plan's card, with its chart as it stands at a count, or else before any index.
    pub fn new(rules: Rules, plan: &Plan, count: Option<i32>) -> Self {
        let playbook = plan.playbook(rules);
        let chart =
            count.map_or_else(|| playbook.chart().clone(), |count| playbook.chart_at(count));
        Self {
            rules,
            strategy: plan.strategy.name().to_owned(),
            count,
            indices: playbook.indices().clone(),
            house_edge: full_shoe_edge(rules, Some(&chart)),
            chart,
        }
    }
}
