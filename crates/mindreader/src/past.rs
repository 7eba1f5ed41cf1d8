use serde::Serialize;

use crate::{HtCounter, Memory, ShiftBuffer, Side};

/// A guess, and the choice that it was meant to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct GuessRound {
    /// What the computer sealed.
    pub guess: Side,
    /// What the player picked.
    pub choice: Side,
}

impl GuessRound {
    /// Whether the computer guessed right.
    pub fn hit(self) -> bool {
        self.guess == self.choice
    }
}

/// All that a predictor may know: the context, the memory and every round so far.
#[derive(Clone, Debug)]
pub struct Past {
    context: ShiftBuffer,
    memory: Memory,
    rounds: Vec<GuessRound>,
}

impl Past {
    /// A chosen context and memory, with no rounds behind them.
    pub fn new(context: ShiftBuffer, memory: Memory) -> Self {
        Self { context, memory, rounds: Vec::new() }
    }

    /// The choices that have followed each context.
    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// The player's last few choices.
    pub fn context(&self) -> ShiftBuffer {
        self.context
    }

    /// The choices that have followed a context.
    pub fn after(&self, context: ShiftBuffer) -> HtCounter {
        self.memory.after(context)
    }

    /// Every round, oldest first.
    pub fn rounds(&self) -> &[GuessRound] {
        &self.rounds
    }

    /// The player's latest choice.
    pub fn last_choice(&self) -> Option<Side> {
        self.rounds.last().map(|round| round.choice)
    }

    pub(crate) fn store(&mut self, round: GuessRound) {
        self.memory.store(self.context, round.choice);
        self.context = self.context.shift(round.choice);
        self.rounds.push(round);
    }
}
