//! Turns a split with all its resplits into single hands.
//!
//! A split hand is played as the same cards would be unsplit, whatever the other hands hold. Its
//! value then depends on them only through what is known of their second cards: that each was,
//! or was not, of the pair's value. "Was not" is "was anything" less "was", so the whole split is
//! a weighted sum over one hand, dealt after a run of none, one, two or more of the pair's cards.

/// Four hands need runs of up to four cards.
pub(super) const RUNS: usize = 5;

/// By the length of a run, how much a hand counts that is dealt after it.
pub(super) type RunWeights = [f64; RUNS];

/// A figure for hands whose second card is not of the pair's value, and one for those whose is.
pub(super) type BySecondCard = [f64; 2];

/// The weights for a pair that is resplit whenever it can be.
pub(super) struct Resplits([BySecondCard; RUNS]);

impl Resplits {
    /// The weights for up to so many hands, from 2 to 4.
    pub(super) fn up_to(hands: u8) -> Self {
        let mut resplits = Self([[0.0; 2]; RUNS]);
        resplits.deal(hands - 2, 0, 0);
        resplits
    }

    /// The weights of the first of those hands alone, which is dealt to until it is no pair.
    pub(super) fn first_of(hands: u8) -> Self {
        let resplits = usize::from(hands - 2);
        Self(std::array::from_fn(|run| [f64::from(run <= resplits), f64::from(run == resplits)]))
    }

    /// The weights of a hand with so much at stake by its second card.
    pub(super) fn weights(&self, stakes: BySecondCard) -> RunWeights {
        self.0.map(|weight| weight[0] * stakes[0] + weight[1] * stakes[1])
    }

    /// Adds every way to go on from so many second cards that were `paired` and `unpaired`.
    fn deal(&mut self, resplits: u8, paired: u8, unpaired: u8) {
        let waiting = 2 + paired - unpaired;
        if waiting > 0 && paired < resplits {
            self.deal(resplits, paired + 1, unpaired);
            return self.deal(resplits, paired, unpaired + 1);
        }
        if unpaired > 0 {
            self.add([unpaired.into(), 0.0], paired, unpaired - 1);
        }
        if waiting > 0 {
            self.add([waiting.into(); 2], paired, unpaired);
        }
    }

    /// Adds some hands, beside which so many other second cards were `paired` and `unpaired`.
    fn add(&mut self, hands: BySecondCard, paired: u8, unpaired: u8) {
        if unpaired == 0 {
            let weight = &mut self.0[usize::from(paired)];
            *weight = [weight[0] + hands[0], weight[1] + hands[1]];
        } else {
            self.add(hands, paired, unpaired - 1);
            self.add(hands.map(|hands| -hands), paired + 1, unpaired - 1);
        }
    }
}
