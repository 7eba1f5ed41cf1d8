use std::collections::HashMap;

use serde::Serialize;

use crate::{HtCounter, ShiftBuffer, Side};

/// A guess, and the choice that it was meant to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Round {
    /// What the computer sealed.
    pub guess: Side,
    /// What the player picked.
    pub choice: Side,
}

impl Round {
    /// Whether the computer guessed right.
    pub fn hit(self) -> bool {
        self.guess == self.choice
    }
}

/// All that a predictor may know: the context, the memory and every round so far.
#[derive(Clone, Debug)]
pub struct Past {
    context: ShiftBuffer,
    memory: HashMap<ShiftBuffer, HtCounter>,
    rounds: Vec<Round>,
}

impl Past {
    pub(crate) fn new(size: usize) -> Self {
        Self { context: ShiftBuffer::blank(size), memory: HashMap::new(), rounds: Vec::new() }
    }

    /// The player's last few choices.
    pub fn context(&self) -> ShiftBuffer {
        self.context
    }

    /// The choices that have followed a context.
    pub fn after(&self, context: ShiftBuffer) -> HtCounter {
        self.memory.get(&context).copied().unwrap_or_default()
    }

    /// Every round, oldest first.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The player's latest choice.
    pub fn last_choice(&self) -> Option<Side> {
        self.rounds.last().map(|round| round.choice)
    }

    pub(crate) fn store(&mut self, round: Round) {
        self.memory.entry(self.context).or_default().increment(round.choice);
        self.context = self.context.shift(round.choice);
        self.rounds.push(round);
    }
}
