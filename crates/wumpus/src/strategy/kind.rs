use std::fmt;
use std::str::FromStr;

use oddsroom_core::{Dice, Strategy};
use oddsroom_input::{InputError, quote, suggest};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::cautious::Cautious;
use crate::{Coach, Event, Hunt, Move, Setup, View};

/// Every built-in strategy, from the weakest.
pub const STRATEGIES: [StrategyKind; 3] = [
    StrategyKind::new("random", |setup| Box::new(Random(setup.clone()))),
    StrategyKind::new("cautious", |setup| Box::new(Cautious::new(setup))),
    StrategyKind::new("bayes", |setup| Box::new(Coach::new(setup))),
];

/// A built-in strategy, which parses from and prints as its name.
#[derive(Clone, Copy, Debug)]
pub struct StrategyKind {
    name: &'static str,
    build: fn(&Setup) -> Box<dyn Strategy<Hunt>>,
}

impl StrategyKind {
    const fn new(name: &'static str, build: fn(&Setup) -> Box<dyn Strategy<Hunt>>) -> Self {
        Self { name, build }
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// A player for one game.
    pub fn build(self, setup: &Setup) -> Box<dyn Strategy<Hunt>> {
        (self.build)(setup)
    }
}

/// Makes any legal move, evenly.
struct Random(Setup);

impl Strategy<Hunt> for Random {
    fn choose(&mut self, view: &View, dice: &mut Dice) -> Option<Move> {
        dice.pick(&self.0.moves_from(view.cave)).cloned()
    }
}

impl Strategy<Hunt> for Coach {
    fn hear(&mut self, event: &Event) {
        self.learn(event);
    }

    fn choose(&mut self, _: &View, _: &mut Dice) -> Option<Move> {
        self.advice().map(|advice| advice.chosen)
    }
}

impl FromStr for StrategyKind {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let is_named = |kind: &Self| kind.name.eq_ignore_ascii_case(name.trim());
        STRATEGIES.into_iter().find(is_named).ok_or_else(|| {
            InputError::new(format!("there is no strategy called {}", quote(name)))
                .mend(suggest(name, STRATEGIES.map(Self::name)))
        })
    }
}

impl fmt::Display for StrategyKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl Serialize for StrategyKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for StrategyKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
