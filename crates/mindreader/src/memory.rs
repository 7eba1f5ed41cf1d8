use std::collections::HashMap;

use crate::{HtCounter, ShiftBuffer, Side};

/// For each context, the choices that have followed it.
///
/// ```
/// use oddsroom_mindreader::{HtCounter, Memory, Side};
///
/// let context = "hhtt".parse()?;
/// let mut memory = Memory::from_iter([(context, HtCounter::of(2, 0))]);
/// memory.store(context, Side::Tails);
/// assert_eq!(memory.after(context).to_string(), "[h:2, t:1]");
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory(HashMap<ShiftBuffer, HtCounter>);

impl Memory {
    /// A memory of nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// The choices that have followed a context.
    pub fn after(&self, context: ShiftBuffer) -> HtCounter {
        self.0.get(&context).copied().unwrap_or_default()
    }

    /// Counts a choice that followed a context.
    pub fn store(&mut self, context: ShiftBuffer, choice: Side) {
        self.0.entry(context).or_default().increment(choice);
    }
}

impl FromIterator<(ShiftBuffer, HtCounter)> for Memory {
    fn from_iter<I: IntoIterator<Item = (ShiftBuffer, HtCounter)>>(counts: I) -> Self {
        Self(counts.into_iter().collect())
    }
}
