//! The built-in indices for Hi-Lo, fitted to the rules.
//!
//! The published set is for a shoe whose dealer peeks. Where other rules make an index clearly
//! wrong, it is dropped, or replaced by the one that `indexing` derives.

use super::decision::{Action, Situation};
use super::indices::{Index, Indices};
use crate::Play::{Double, Split, Stand, Surrender};
use crate::{HoleCard, Play, Rules, Value};

/// The hand, the upcard's pips and the play from the index up. The indices are Don Schlesinger's
/// for S17 and for H17, and then those derived for one deck.
const PLAYS: [(&str, u8, Play, [i32; 4]); 21] = [
    ("hard 16", 10, Stand, [0, 0, 1, 1]),
    ("hard 15", 10, Stand, [4, 4, 4, 4]),
    ("pair 10", 5, Split, [5, 5, 5, 5]),
    ("pair 10", 6, Split, [4, 4, 5, 5]),
    ("hard 10", 10, Double, [4, 4, 3, 3]),
    ("hard 12", 3, Stand, [2, 2, 3, 3]),
    ("hard 12", 2, Stand, [3, 3, 5, 4]),
    ("hard 11", 1, Double, [1, -1, -2, -3]),
    ("hard 9", 2, Double, [1, 1, 1, 1]),
    ("hard 10", 1, Double, [4, 3, 2, 2]),
    ("hard 9", 7, Double, [3, 3, 3, 3]),
    ("hard 16", 9, Stand, [5, 5, 6, 6]),
    ("hard 13", 2, Stand, [-1, -1, 1, 0]),
    ("hard 12", 4, Stand, [0, 0, 1, 1]),
    ("hard 12", 5, Stand, [-2, -2, 0, 0]),
    ("hard 12", 6, Stand, [-1, -3, 1, -3]),
    ("hard 13", 3, Stand, [-2, -2, 0, -2]),
    ("hard 14", 10, Surrender, [3, 3, 4, 4]),
    ("hard 15", 10, Surrender, [0, 0, 0, 0]),
    ("hard 15", 9, Surrender, [2, 2, 2, 2]),
    ("hard 15", 1, Surrender, [1, -1, 0, -3]),
];

impl Indices {
    /// The Illustrious 18 and the Fab 4, Don Schlesinger's indices for Hi-Lo, less or in place of
    /// those that are wrong under these rules.
    pub fn hi_lo(rules: Rules) -> Self {
        let one_deck = rules.decks() == 1;
        let column = 2 * usize::from(one_deck) + usize::from(rules.hits_soft_17());
        let plays = PLAYS.into_iter().map(|(hand, up, play, all)| (hand, up, play, all[column]));
        // With few decks the chart hits 16 against 9, and would then stand where it should surrender.
        let sixteen = (rules.surrenders() && rules.decks() <= 3)
            .then(|| ("hard 16", 9, Surrender, 3 - i32::from(rules.decks())));
        let fitted = |(hand, up, play, index): (&str, u8, Play, i32)| {
            // In two decks, a ten and a two lose nearly 4% by standing at the published index.
            let index = index + i32::from((hand, up, rules.decks()) == ("hard 12", 2, 2));
            let (hand, up) = (hand.parse().ok()?, Value::new(up)?);
            let may_be_natural = matches!(up, Value::ACE | Value::TEN);
            let below = match play {
                Double if may_be_natural && rules.hole_card() == HoleCard::European => return None,
                Surrender if may_be_natural && rules.surrenders_early(up) => return None,
                Surrender => Action::PlayOn,
                Split => Action::Play(Stand),
                _ => Action::Play(Play::Hit),
            };
            Some(Index { hand, up, play: Action::Play(play), below, index })
        };
        let insurance = Index {
            hand: Situation::Insurance,
            up: Value::ACE,
            play: Action::Insure,
            below: Action::Decline,
            index: if one_deck { 2 } else { 3 },
        };
        Self([insurance].into_iter().chain(plays.chain(sixteen).filter_map(fitted)).collect())
    }
}
