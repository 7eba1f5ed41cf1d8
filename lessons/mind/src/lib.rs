//! A computer that guesses whether you will pick heads or tails.
// SKELETON #![allow(unused)]

use std::collections::HashMap;
use std::fmt;

/// A side of a coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Heads,
    Tails,
}

/// A count of heads and of tails.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HtCounter {
    heads: u32,
    tails: u32,
}

impl HtCounter {
    /// Counts one more of a side.
    pub fn increment(&mut self, side: Side) {
        // STEP 1
        match side {
            Side::Heads => self.heads += 1,
            Side::Tails => self.tails += 1,
        }
        // END
    }

    /// The side that was counted more often, unless they are level.
    pub fn commoner(&self) -> Option<Side> {
        // STEP 1
        match self.heads.cmp(&self.tails) {
            std::cmp::Ordering::Greater => Some(Side::Heads),
            std::cmp::Ordering::Less => Some(Side::Tails),
            std::cmp::Ordering::Equal => None,
        }
        // END
    }
}

impl fmt::Display for HtCounter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // STEP 1
        write!(f, "[h:{}, t:{}]", self.heads, self.tails)
        // END
    }
}

/// The last few choices, the oldest first. It never changes, and equal buffers hash alike, so it
/// can be a key.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ShiftBuffer {
    /// `None` is a place from before the first choice.
    marks: Vec<Option<Side>>,
}

impl ShiftBuffer {
    /// So many places, with no choice in any.
    pub fn blank(size: usize) -> Self {
        // STEP 3
        Self { marks: vec![None; size] }
        // END
    }

    /// The buffer after one more choice.
    pub fn shift(&self, choice: Side) -> Self {
        // STEP 3
        Self { marks: self.marks.iter().copied().chain([Some(choice)]).skip(1).collect() }
        // END
    }

    /// The heads and tails in it.
    pub fn count(&self) -> HtCounter {
        // STEP 3
        let mut counter = HtCounter::default();
        self.marks.iter().flatten().for_each(|&side| counter.increment(side));
        counter
        // END
    }
}

impl fmt::Display for ShiftBuffer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // STEP 3
        self.marks.iter().try_for_each(|mark| match mark {
            Some(Side::Heads) => f.write_str("h"),
            Some(Side::Tails) => f.write_str("t"),
            None => f.write_str("*"),
        })
        // END
    }
}

/// What followed each context.
pub type Memory = HashMap<ShiftBuffer, HtCounter>;

/// A way of guessing.
pub trait Predictor {
    /// The side that it expects next, unless it does not know.
    fn predict(&self, context: &ShiftBuffer, memory: &Memory) -> Option<Side>;
}

/// Expects the side that is commoner in the context.
pub struct MoreRecent;

impl Predictor for MoreRecent {
    fn predict(&self, context: &ShiftBuffer, _memory: &Memory) -> Option<Side> {
        // STEP 5
        context.count().commoner()
        // END
    }
}

/// Expects the side that has more often followed this context.
pub struct TimeSeries;

impl Predictor for TimeSeries {
    fn predict(&self, context: &ShiftBuffer, memory: &Memory) -> Option<Side> {
        // STEP 5
        memory.get(context)?.commoner()
        // END
    }
}

/// Remembers a player, and leaves the guessing to a predictor.
pub struct MindReader {
    context: ShiftBuffer,
    memory: Memory,
    predictor: Box<dyn Predictor>,
}

impl MindReader {
    /// A reader with a blank context of `size` places, and an empty memory.
    pub fn new(size: usize, predictor: impl Predictor + 'static) -> Self {
        // STEP 4
        Self {
            context: ShiftBuffer::blank(size),
            memory: Memory::new(),
            predictor: Box::new(predictor),
        }
        // END
    }

    /// The last few choices.
    pub fn context(&self) -> &ShiftBuffer {
        &self.context
    }

    /// What followed each context.
    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Hears the player's choice.
    pub fn store(&mut self, choice: Side) {
        // STEP 4
        self.memory.entry(self.context.clone()).or_default().increment(choice);
        self.context = self.context.shift(choice);
        // END
    }

    /// Its next guess. Where the predictor does not know, `roll(2)` gives 0 for heads.
    pub fn guess(&self, roll: &mut dyn FnMut(usize) -> usize) -> Side {
        // STEP 6
        let toss = || [Side::Heads, Side::Tails][roll(2)];
        self.predictor.predict(&self.context, &self.memory).unwrap_or_else(toss)
        // END
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn step_2_a_new_counter() {
        // STEP 2
        assert_eq!(HtCounter::default().to_string(), "[h:0, t:0]");
        // END
    }

    #[test]
    fn step_2_one_side_alone() {
        // STEP 2
        let mut counter = HtCounter::default();
        counter.increment(Side::Tails);
        assert_eq!(counter.commoner(), Some(Side::Tails));
        // END
    }

    #[test]
    fn step_2_a_copy() {
        // STEP 2
        let first = HtCounter::default();
        let mut second = first;
        second.increment(Side::Heads);
        assert_ne!(first, second);
        // END
    }
}
