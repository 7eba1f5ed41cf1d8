use std::fmt;

use oddsroom_core::document::{Document, Table, ToDocument};
use oddsroom_input::{InputError, quote, suggest};
use serde::Serialize;

use crate::predictors::*;
use crate::{Model, Predictor};

/// A built-in predictor, by name.
#[derive(Clone, Copy, Serialize)]
pub struct Method {
    name: &'static str,
    about: &'static str,
    #[serde(skip)]
    build: Build,
}

type Build = fn(Option<&Model>) -> Box<dyn Predictor>;

/// Every predictor, the default first. Adding one is a type and a line here.
const METHODS: &[Method] = &[
    Method {
        name: "crowd",
        about: "Small networks, trained on other people, weigh the player's habits.",
        build: |model| Box::new(model.map_or_else(Crowd::default, Crowd::new)),
    },
    Method {
        name: "logistic-mix",
        about: "One weighted sum of the same habits, fitted to other people.",
        build: |model| Box::new(model.map_or_else(LogisticMix::default, LogisticMix::new)),
    },
    plain::<TimeSeries>("time-series", "The side that more often followed the context."),
    plain::<MoreRecent>("more-recent", "The side that is commoner in the context itself."),
    plain::<Aaronson>("aaronson", "The commoner follower of the last five choices."),
    plain::<BackOff>("back-off", "The longest context that has come up often enough."),
    plain::<LeeBarraclough>("lee-barraclough", "The most lopsided count that is significant."),
    plain::<RunLength>("run-length", "Whether runs of this length have tended to go on."),
    plain::<Periodic>("periodic", "The distance at which choices echo each other most."),
    plain::<ContextTree>("ctw", "A Bayesian average of all context trees, on heads and tails."),
    plain::<ContextTreeOnChanges>("ctw-changes", "That average on same and different."),
    plain::<ExpertTree>("expert-tree", "Freund and Schapire's weighted vote of all trees."),
    plain::<LongestMatch>("longest-match", "What followed the longest earlier match."),
    plain::<Lz78>("lz78", "The likelier way to go on with a Lempel-Ziv phrase."),
    plain::<Shannon>("shannon", "Shannon's 1953 machine: a habit seen twice running."),
    plain::<Seer>("seer", "Hagelbarger's 1956 machine: counters, trusted while they win."),
    plain::<Perceptron>("perceptron", "A weighted sum of eight choices, mended as it errs."),
    plain::<Mixture>("mixture", "Twelve untrained experts, weighted by their record."),
    plain::<Iocaine>("iocaine", "The best so far of seven predictors and their opposites."),
    plain::<ZeroTom>("zero-tom", "A drifting belief in the player's bias."),
    plain::<WinStayLoseShift>("win-stay-lose-shift", "A winner stays and a loser switches."),
    plain::<StreakBreaker>("streak-breaker", "A switch after three alike; otherwise a toss."),
    plain::<Majority>("majority", "The side that has been chosen more in all."),
    plain::<Repeat>("repeat", "The last choice again."),
    plain::<Alternate>("alternate", "The opposite of the last choice."),
    plain::<Coin>("coin", "A fair toss."),
];

const fn plain<P: Predictor + Default + 'static>(
    name: &'static str,
    about: &'static str,
) -> Method {
    Method { name, about, build: |_| Box::new(P::default()) }
}

impl Method {
    /// Every method, the default first.
    pub fn all() -> &'static [Self] {
        METHODS
    }

    /// The method of that name, in any letter case.
    pub fn named(name: &str) -> Result<Self, InputError> {
        let spelling = name.trim().to_lowercase().replace(['_', ' '], "-");
        METHODS.iter().find(|method| method.name == spelling).copied().ok_or_else(|| {
            InputError::new(format!("there is no predictor called {}", quote(name)))
                .mend(suggest(name, METHODS.iter().map(Self::name)))
        })
    }

    /// The methods of these names, each once, or all of them if there is no name.
    pub fn chosen(names: &[String]) -> Result<Vec<Self>, InputError> {
        let named: Vec<Self> =
            names.iter().map(|name| Self::named(name)).collect::<Result<_, _>>()?;
        let is_chosen =
            |method: &&Self| named.is_empty() || named.iter().any(|m| m.name == method.name);
        Ok(METHODS.iter().filter(is_chosen).copied().collect())
    }

    /// Its name in commands and settings.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// How it works, in a line.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// A predictor that has yet to meet the player. Only the trained ones read the model, and
    /// without one they take the shipped one.
    pub fn build(&self, model: Option<&Model>) -> Box<dyn Predictor> {
        (self.build)(model)
    }
}

impl Default for Method {
    fn default() -> Self {
        METHODS[0]
    }
}

impl fmt::Debug for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// Every built-in predictor, as a report.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct MethodList {
    predictors: &'static [Method],
}

impl Default for MethodList {
    fn default() -> Self {
        Self { predictors: METHODS }
    }
}

impl ToDocument for MethodList {
    fn document(&self) -> Document {
        let rows = || self.predictors.iter().map(|method| [method.name, method.about]);
        Document::new("")
            .table(Table::new(["Predictor", "How it guesses"]).rows(rows()))
            .text(Model::shipped().credit())
            .data(Table::new(["name", "about"]).rows(rows()))
    }
}
