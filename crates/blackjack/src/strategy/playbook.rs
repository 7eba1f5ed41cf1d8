use crate::chart::Chart;
use crate::counting::{Indices, Ramp};
use crate::{Play, Plays, Rules, Value};

/// Every decision of a seat, at every count. It is the strategy of the table's computers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playbook {
    chart: Chart,
    indices: Indices,
    ramp: Ramp,
    /// The largest hand that goes by an index.
    most_cards: u8,
}

impl Playbook {
    pub(crate) fn new(rules: Rules, chart: Chart, indices: Indices, ramp: Ramp) -> Self {
        Self { chart, indices, ramp, most_cards: Indices::most_cards(rules) }
    }

    /// The chart, before any index.
    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The indices, which may be none.
    pub fn indices(&self) -> &Indices {
        &self.indices
    }

    /// The bet at each count.
    pub fn ramp(&self) -> &Ramp {
        &self.ramp
    }

    /// The chart as the indices leave it at a count.
    pub fn chart_at(&self, count: i32) -> Chart {
        self.chart.retabulate(|cards, upcard, open| self.play(cards, upcard, open, count))
    }

    /// The play for a hand at a count, among those that are open.
    pub fn play(&self, cards: &[Value], upcard: Value, open: Plays, count: i32) -> Play {
        match cards.len() <= self.most_cards.into() {
            true => self.indices.play(&self.chart, cards, upcard, open, count),
            false => self.chart.play(cards, upcard, open),
        }
    }

    /// Whether to insure at a count.
    pub fn insures(&self, count: i32) -> bool {
        self.indices.insures(count)
    }
}
