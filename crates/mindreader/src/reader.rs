use oddsroom_core::Dice;

use crate::{GuessRound, Memory, Past, Predictor, ShiftBuffer, Side};

/// The computer's seat: a memory of the player, and a predictor that reads it.
///
/// ```
/// use oddsroom_mindreader::predictors::TimeSeries;
/// use oddsroom_mindreader::{Dice, MindReader, Side};
///
/// let mut reader = MindReader::new(1, TimeSeries);
/// [Side::Tails; 3].into_iter().for_each(|choice| reader.store_guess(choice));
/// assert_eq!(reader.past().after("t".parse()?).to_string(), "[h:0, t:2]");
/// assert_eq!(reader.guess(&mut Dice::new(1)), Side::Tails);
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
pub struct MindReader {
    past: Past,
    predictor: Box<dyn Predictor>,
}

impl MindReader {
    /// A reader with a context of `size` asterisks and an empty memory.
    ///
    /// Panics if `size` is over [`ShiftBuffer::MAX_SIZE`].
    pub fn new(size: usize, predictor: impl Predictor + 'static) -> Self {
        Self {
            past: Past::new(ShiftBuffer::blank(size), Memory::new()),
            predictor: Box::new(predictor),
        }
    }

    /// The chance that it guesses heads next.
    pub fn prediction(&self) -> f64 {
        self.predictor.predict(&self.past)
    }

    /// Its next guess, with the dice settling whatever the predictor leaves to chance.
    pub fn guess(&self, dice: &mut Dice) -> Side {
        toss(self.prediction(), dice)
    }

    /// Counts the player's choice under the current context, then shifts the context.
    ///
    /// The reader is taken to have guessed the side that it favoured, or heads on a tie.
    pub fn store_guess(&mut self, choice: Side) {
        let guess = Side::heads_if(self.prediction() >= 0.5);
        self.store_round(GuessRound { guess, choice });
    }

    /// As [`MindReader::store_guess`], when the reader's own guess is known.
    pub fn store_round(&mut self, round: GuessRound) {
        self.predictor.learn(&self.past, round);
        self.past.store(round);
    }

    /// What it remembers.
    pub fn past(&self) -> &Past {
        &self.past
    }

    /// The habit behind its next guess, if the predictor can name one. It gives the guess away.
    pub fn why(&self) -> Option<String> {
        self.predictor.why(&self.past)
    }
}

pub(crate) fn toss(heads: f64, dice: &mut Dice) -> Side {
    Side::heads_if(dice.fraction() < heads)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::predictors::TimeSeries;

    #[test]
    fn a_choice_is_counted_under_the_context_before_it() {
        let mut reader = MindReader::new(4, TimeSeries);
        assert_eq!(reader.past().context().to_string(), "****");
        reader.store_guess(Side::Tails);
        let after = |marks: &str| reader.past().after(marks.parse().unwrap()).to_string();
        assert_eq!([after("****"), after("***t")], ["[h:0, t:1]", "[h:0, t:0]"]);
        assert_eq!(reader.past().context().to_string(), "***t");
    }
}
