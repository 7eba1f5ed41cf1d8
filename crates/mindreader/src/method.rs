use std::fmt;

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
    plain::<TimeSeries>("time-series", "The side that more often followed the context."),
    plain::<MoreRecent>("more-recent", "The side that is commoner in the context itself."),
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

    /// Its name in commands and settings.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// How it works, in a line.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// A predictor that has yet to meet the player. Only `crowd` reads the model, and without
    /// one it takes the shipped one.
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
