use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

use super::named::Named;
use super::playbook::Playbook;
use crate::Rules;
use crate::chart::Chart;
use crate::counting::{Counting, Indices, Ramp, System};

/// Where a seat's chart comes from. The default is `basic`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Method {
    /// A built-in strategy.
    Named(Named),
    /// The user's own chart.
    Chart {
        /// What to call it, such as its file's name.
        name: String,
        /// The chart.
        chart: Chart,
    },
}

impl Method {
    /// The strategy's name.
    pub fn name(&self) -> &str {
        match self {
            Self::Named(named) => named.name(),
            Self::Chart { name, .. } => name,
        }
    }

    /// Its chart under some rules, before any index. A built-in one is computed, so keep it.
    pub fn chart(&self, rules: Rules) -> Chart {
        match self {
            Self::Named(named) => named.chart(rules),
            Self::Chart { chart, .. } => chart.clone(),
        }
    }

    /// Whether the two have one chart under any rules.
    pub(crate) fn shares_chart(&self, other: &Self) -> bool {
        let is_basic = |method: &Self| method.counts() || *method == Self::default();
        self == other || is_basic(self) && is_basic(other)
    }

    /// Whether the strategy comes with Hi-Lo's indices and ramp.
    pub fn counts(&self) -> bool {
        matches!(self, Self::Named(named) if named.counts())
    }
}

impl Default for Method {
    fn default() -> Self {
        Self::Named(Named::default())
    }
}

/// A way to play and bet, before the rules are known. The default is `basic`, flat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The chart to play.
    pub strategy: Method,
    /// The count to keep.
    pub counting: Counting,
    /// Indices in place of the strategy's own.
    pub indices: Option<Indices>,
    /// A ramp in place of the strategy's own.
    pub ramp: Option<Ramp>,
}

impl Plan {
    /// Refuses Hi-Lo's indices with another count.
    pub fn check(&self, rules: Rules) -> Result<(), InputError> {
        let system = self.counting.system;
        let published = || Indices::hi_lo(rules).usable_under(rules);
        if system != System::HI_LO && self.indices_for(rules) == published() {
            system.check_plays(System::HI_LO)?;
        }
        Ok(())
    }

    /// The plan worked out for some rules. This computes a chart, so keep the result.
    pub fn playbook(&self, rules: Rules) -> Playbook {
        self.playbook_with(self.strategy.chart(rules), rules)
    }

    /// The same, for a caller that already has the strategy's chart.
    pub(crate) fn playbook_with(&self, chart: Chart, rules: Rules) -> Playbook {
        let own_ramp = || match self.strategy.counts() {
            true => Ramp::hi_lo(),
            false => Ramp::default(),
        };
        let ramp = self.ramp.clone().unwrap_or_else(own_ramp);
        Playbook::new(rules, chart, self.indices_for(rules), ramp)
    }

    pub(crate) fn indices_for(&self, rules: Rules) -> Indices {
        let own = || self.strategy.counts().then(|| Indices::hi_lo(rules));
        self.indices.clone().or_else(own).unwrap_or_default().usable_under(rules)
    }
}

impl From<Named> for Plan {
    fn from(named: Named) -> Self {
        Self { strategy: Method::Named(named), ..Self::default() }
    }
}
