use super::Setup;
use crate::predictors::Crowd;
use crate::{GuessRound, MindReader, Model};

/// Watches a player, and says which choices their habits gave away.
pub struct Coach {
    reader: MindReader,
    said: String,
}

impl Coach {
    /// A coach who has yet to meet the player. It reads them as `crowd` does, whoever guesses.
    pub fn new(setup: &Setup) -> Self {
        let crowd = Crowd::new(setup.model().unwrap_or(Model::shipped()));
        Self { reader: MindReader::new(setup.size(), crowd), said: String::new() }
    }

    /// Hears a round, and comments on it unless that would repeat the last comment.
    pub fn hear(&mut self, round: GuessRound) -> Option<&str> {
        let was_foreseen = round.choice.with_chance(self.reader.prediction()) > 0.5;
        let comment = match self.reader.why().filter(|_| was_foreseen) {
            Some(habit) => format!("That could be foreseen. {habit}"),
            None => "Good: your habits did not give that away.".to_owned(),
        };
        self.reader.store_round(round);
        (std::mem::replace(&mut self.said, comment) != self.said).then_some(&self.said)
    }
}
