use std::fmt;
use std::str::FromStr;

use oddsroom_core::{Dice, Strategy};
use oddsroom_input::{InputError, quote, suggest};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::cautious::Cautious;
use crate::search::Book;
use crate::{Coach, Event, Hunt, Move, Setup, View};

const ALL: [StrategyKind; 4] = [
    StrategyKind::new("random", 200, |setup, _| Box::new(Random(setup.clone()))),
    StrategyKind::new("cautious", 200, |setup, _| Box::new(Cautious::new(setup))),
    StrategyKind::new("bayes", 200, |setup, _| Box::new(Coach::new(setup))),
    StrategyKind::new("search", 5, |setup, book| Box::new(Search(Coach::new(setup), book.clone()))),
];

/// The built-in strategies that answer at once, from the weakest. They are a bot's rivals.
pub const STRATEGIES: [StrategyKind; 3] = [ALL[0], ALL[1], ALL[2]];

/// A built-in strategy, which parses from and prints as its name.
#[derive(Clone, Copy, Debug)]
pub struct StrategyKind {
    name: &'static str,
    /// How many games on 20 caves take some tens of milliseconds.
    pub(crate) chunk: u64,
    build: fn(&Setup, &Book) -> Box<dyn Strategy<Hunt>>,
}

impl StrategyKind {
    const fn new(
        name: &'static str,
        chunk: u64,
        build: fn(&Setup, &Book) -> Box<dyn Strategy<Hunt>>,
    ) -> Self {
        Self { name, chunk, build }
    }

    /// Every built-in strategy, from the weakest.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Players for many games of one set-up, who share what they have worked out.
    pub fn players(self, setup: &Setup) -> impl Fn() -> Box<dyn Strategy<Hunt>> + Sync {
        let book = Book::default();
        move || (self.build)(setup, &book)
    }

    /// A player for one game.
    pub fn build(self, setup: &Setup) -> Box<dyn Strategy<Hunt>> {
        self.players(setup)()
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

/// Takes the coach's hints.
struct Search(Coach, Book);

impl Strategy<Hunt> for Search {
    fn hear(&mut self, event: &Event) {
        self.0.learn(event);
    }

    fn choose(&mut self, _: &View, _: &mut Dice) -> Option<Move> {
        self.0.hint_by(&self.1).map(|advice| advice.chosen)
    }
}

impl FromStr for StrategyKind {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let is_named = |kind: &Self| kind.name.eq_ignore_ascii_case(name.trim());
        ALL.into_iter().find(is_named).ok_or_else(|| {
            InputError::new(format!("there is no strategy called {}", quote(name)))
                .mend(suggest(name, ALL.map(Self::name)))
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
