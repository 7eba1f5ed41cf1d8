//! Predictors taken from data compression, whose contexts have no fixed length.

use crate::experts::Matcher;
use crate::predictor::{expect, heavier};
use crate::{GuessRound, HtCounter, Past, Predictor};

/// Finds the longest ending of the choices that came before, and predicts what followed it.
#[derive(Clone, Debug, Default)]
pub struct LongestMatch(Matcher);

impl Predictor for LongestMatch {
    fn predict(&self, _: &Past) -> f64 {
        expect(self.0.longest().map(|(_, next)| next))
    }

    fn learn(&mut self, _: &Past, round: GuessRound) {
        self.0.learn(round.choice);
    }

    fn why(&self, _: &Past) -> Option<String> {
        let (length, next) = self.0.longest().filter(|&(length, _)| length > 1)?;
        Some(format!("You had made the same {length} choices before, and then {}.", next.word()))
    }
}

/// Cuts the choices into phrases not seen before, as Lempel and Ziv did in 1978, and predicts
/// the commoner way to go on with the phrase in hand.
#[derive(Clone, Debug)]
pub struct Lz78 {
    phrases: Vec<Phrase>,
    current: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Phrase {
    followers: HtCounter,
    /// The phrase that is this one and a side, or 0, the empty phrase, if there is none yet.
    longer: [usize; 2],
}

impl Default for Lz78 {
    fn default() -> Self {
        Self { phrases: vec![Phrase::default()], current: 0 }
    }
}

impl Predictor for Lz78 {
    fn predict(&self, _: &Past) -> f64 {
        let followers = self.phrases[self.current].followers;
        heavier(followers.heads(), followers.tails())
    }

    fn learn(&mut self, _: &Past, GuessRound { choice, .. }: GuessRound) {
        let new = self.phrases.len();
        let phrase = &mut self.phrases[self.current];
        phrase.followers.increment(choice);
        self.current = phrase.longer[choice as usize];
        if self.current == 0 {
            phrase.longer[choice as usize] = new;
            self.phrases.push(Phrase::default());
        }
    }
}
