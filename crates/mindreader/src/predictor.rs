use std::cmp::Ordering;

use crate::{GuessRound, Past, Side};

/// A way of guessing a player's next choice.
///
/// The simplest read the [`Past`] and keep nothing. Others keep state, which they bring up to date
/// in [`Predictor::learn`]. None holds dice: it gives a chance, and its caller does the tossing.
///
/// ```
/// use oddsroom_mindreader::predictors::{MoreRecent, TimeSeries};
/// use oddsroom_mindreader::{HtCounter, Memory, Past, Predictor};
///
/// let context = "hhht".parse()?;
/// let past = Past::new(context, Memory::from_iter([(context, HtCounter::of(1, 3))]));
/// assert_eq!(TimeSeries.predict(&past), 0.0); // Tails has more often followed this context,
/// assert_eq!(MoreRecent.predict(&past), 1.0); // but heads is commoner in it.
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
pub trait Predictor: Send {
    /// The chance that it guesses heads: 1 for heads, 0 for tails and a half for a toss.
    fn predict(&self, past: &Past) -> f64;

    /// Hears how a round went. `past` is still what it was when the guess was made.
    fn learn(&mut self, _past: &Past, _round: GuessRound) {}

    /// The habit behind the prediction, as a sentence to the player, if it can name one.
    fn why(&self, _past: &Past) -> Option<String> {
        None
    }
}

impl<P: Predictor + ?Sized> Predictor for Box<P> {
    fn predict(&self, past: &Past) -> f64 {
        (**self).predict(past)
    }

    fn learn(&mut self, past: &Past, round: GuessRound) {
        (**self).learn(past, round);
    }

    fn why(&self, past: &Past) -> Option<String> {
        (**self).why(past)
    }
}

/// The prediction that is a toss of the coin.
pub(crate) const TOSS: f64 = 0.5;

/// The chance of taking the first of two options: all for the heavier, and a toss on a tie.
pub(crate) fn heavier<T: PartialOrd>(first: T, second: T) -> f64 {
    match first.partial_cmp(&second) {
        Some(Ordering::Greater) => 1.0,
        Some(Ordering::Less) => 0.0,
        _ => TOSS,
    }
}

/// The prediction that goes with a lean, which is positive toward heads.
pub(crate) fn follow(lean: f64) -> f64 {
    heavier(lean, 0.0)
}

/// The prediction of a side, or a toss if there is none.
pub(crate) fn expect(side: Option<Side>) -> f64 {
    side.map_or(TOSS, |side| side.with_chance(1.0))
}
