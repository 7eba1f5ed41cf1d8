use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote, suggest};
use serde::{Deserialize, Serialize};

use crate::chart::Chart;
use crate::{Play, Points, Rules};

struct Entry {
    name: &'static str,
    about: &'static str,
    chart: fn(Rules) -> Chart,
    /// Whether Hi-Lo's indices and ramp come with it.
    counts: bool,
}

/// The built-in strategies, the default first. A new one is a function and an entry here.
const STRATEGIES: [Entry; 4] = [
    Entry { name: "basic", about: "the best chart for the rules", chart: basic, counts: false },
    Entry { name: "hi-lo", about: "basic, bent by the true count", chart: basic, counts: true },
    Entry { name: "dealer", about: "plays as the dealer must", chart: dealer, counts: false },
    Entry {
        name: "never-bust",
        about: "basic, but never risks a bust",
        chart: never_bust,
        counts: false,
    },
];

fn basic(rules: Rules) -> Chart {
    Chart::best(&rules)
}

fn dealer(rules: Rules) -> Chart {
    Chart::from_fn(|cards, _, _| match rules.dealer_hits(cards.iter().copied().collect()) {
        true => Play::Hit,
        false => Play::Stand,
    })
}

fn never_bust(rules: Rules) -> Chart {
    let basic = basic(rules);
    basic.retabulate(|cards, upcard, open| {
        let points: Points = cards.iter().copied().collect();
        match basic.play(cards, upcard, open) {
            Play::Hit | Play::Double if points.total() >= 12 && !points.is_soft() => Play::Stand,
            play => play,
        }
    })
}

/// A built-in strategy, which parses from and prints as its name. The default is `basic`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Named(usize);

impl Named {
    /// Every built-in strategy.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..STRATEGIES.len()).map(Self)
    }

    /// The name that users type.
    pub fn name(self) -> &'static str {
        STRATEGIES[self.0].name
    }

    /// A few words on how it plays.
    pub fn about(self) -> &'static str {
        STRATEGIES[self.0].about
    }

    pub(super) fn chart(self, rules: Rules) -> Chart {
        (STRATEGIES[self.0].chart)(rules)
    }

    pub(super) fn counts(self) -> bool {
        STRATEGIES[self.0].counts
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Named {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let key = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        Self::all().find(|named| key(named.name()) == key(text)).ok_or_else(|| {
            InputError::new(format!("{} is not a strategy", quote(text)))
                .mend(suggest(text, Self::all().map(Self::name)))
        })
    }
}

serde_as_text!(Named);
