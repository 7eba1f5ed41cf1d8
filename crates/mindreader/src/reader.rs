use oddsroom_core::{Dice, Strategy};

use crate::{Duel, Event, Move, Past, Predictor, Round, Side, View};

/// The computer's seat: a memory of the player, and a predictor that reads it.
pub struct MindReader {
    past: Past,
    predictor: Box<dyn Predictor>,
}

impl MindReader {
    /// A reader with a context of `size` asterisks and an empty memory.
    ///
    /// Panics if `size` is over [`ShiftBuffer::MAX_SIZE`](crate::ShiftBuffer::MAX_SIZE).
    pub fn new(size: usize, predictor: impl Predictor + 'static) -> Self {
        Self { past: Past::new(size), predictor: Box::new(predictor) }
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
        self.store_round(Round { guess, choice });
    }

    /// As [`MindReader::store_guess`], when the reader's own guess is known.
    pub fn store_round(&mut self, round: Round) {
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

impl Strategy<Duel> for MindReader {
    fn hear(&mut self, event: &Event) {
        if let Event::Revealed { guess, choice, .. } = *event {
            self.store_round(Round { guess, choice });
        }
    }

    fn choose(&mut self, _view: &View, dice: &mut Dice) -> Option<Move> {
        Some(Move::Pick(self.guess(dice)))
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
