use crate::Side;

/// Finds the longest ending of the choices that also came earlier.
///
/// It is a suffix automaton, so a choice takes constant time on average however long the match.
#[derive(Clone, Debug)]
pub(crate) struct Matcher {
    choices: Vec<Side>,
    states: Vec<State>,
    /// The state of the whole sequence.
    whole: usize,
}

/// The stretches of choices that end in the same places.
#[derive(Clone, Copy, Debug, Default)]
struct State {
    /// The longest of them.
    length: usize,
    /// The state of their longest ending that ends in more places. The empty stretch has none.
    link: Option<usize>,
    /// The state that each side leads to, or 0.
    next: [usize; 2],
    /// How many choices had been made when they first ended.
    first_end: usize,
}

impl Default for Matcher {
    fn default() -> Self {
        Self { choices: Vec::new(), states: vec![State::default()], whole: 0 }
    }
}

impl Matcher {
    /// The length of the match, and what followed it the first time.
    pub fn longest(&self) -> Option<(usize, Side)> {
        let State { length, first_end, .. } = self.states[self.states[self.whole].link?];
        (length > 0).then(|| (length, self.choices[first_end]))
    }

    pub fn learn(&mut self, choice: Side) {
        self.choices.push(choice);
        let (side, length, new) = (choice as usize, self.choices.len(), self.states.len());
        self.states.push(State { length, first_end: length, ..State::default() });
        let seen_before = self.redirect(self.whole, side, 0, new);
        self.states[new].link = Some(seen_before.map_or(0, |ending| self.extend(ending, side)));
        self.whole = new;
    }

    /// The state whose longest stretch is that of `ending` and one more choice.
    fn extend(&mut self, ending: usize, side: usize) -> usize {
        let (shared, length) = (self.states[ending].next[side], self.states[ending].length + 1);
        if self.states[shared].length == length {
            return shared;
        }
        let split = self.states.len();
        self.states.push(State { length, ..self.states[shared] });
        self.states[shared].link = Some(split);
        self.redirect(ending, side, shared, split);
        split
    }

    /// Follows links while `side` leads to `old`, making it lead to `new`. Tells where it stopped.
    fn redirect(&mut self, mut at: usize, side: usize, old: usize, new: usize) -> Option<usize> {
        while self.states[at].next[side] == old {
            self.states[at].next[side] = new;
            at = self.states[at].link?;
        }
        Some(at)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_automaton_finds_what_a_search_would(bits in prop::collection::vec(any::<bool>(), 1..60)) {
            let choices: Vec<Side> = bits.into_iter().map(Side::heads_if).collect();
            let mut matcher = Matcher::default();
            choices.iter().for_each(|&choice| matcher.learn(choice));

            let earlier = &choices[..choices.len() - 1];
            let searched = (1..choices.len()).rev().find_map(|length| {
                let start = earlier.windows(length).position(|part| choices.ends_with(part))?;
                Some((length, choices[start + length]))
            });
            prop_assert_eq!(matcher.longest(), searched);
        }
    }
}
