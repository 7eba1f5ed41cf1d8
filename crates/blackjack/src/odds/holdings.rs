//! Every hand that a seat comes to decide on, with what each play would gain.

use super::hands::{self, HANDS};
use super::matchup::Matchup;
use super::unseen::Unseen;
use crate::chart::{Chart, Row};
use crate::rules::Held;
use crate::{Play, Plays, Rules, Value};

/// An unsplit hand with a choice to make.
pub(crate) struct Holding {
    /// Its cards, by [`Value::index`].
    pub counts: [u8; 10],
    /// The row of its pair, or else of its total.
    pub row: Row,
    /// The chance that the best play for this shoe comes to hold it, under this upcard.
    pub chance: f64,
    /// By play, the gain of each that is open, counting nothing for a round that a peek ends.
    pub gains: [Option<f64>; Play::ALL.len()],
}

/// The hands against an upcard, dealt from a shoe that is without it.
pub(crate) fn holdings(rules: Rules, upcard: Value, shoe: Unseen) -> Vec<Holding> {
    let matchup = Matchup::new(rules, upcard, shoe, None);
    let mut found = Vec::new();
    let mut note = |id: usize, row, chance, open: Plays| {
        let gain = |play| open.contains(play).then(|| matchup.gain(id, play, 1));
        if HANDS[id].points.total() < 21 && open.contains(Play::Hit) {
            found.push(Holding {
                counts: HANDS[id].counts,
                row,
                chance,
                gains: Play::ALL.map(gain),
            });
        }
    };

    let mut reached = vec![0.0; HANDS.len()];
    for (cards, chance, _) in matchup.deals() {
        let (id, open) = (hands::find(cards).unwrap_or_default(), matchup.open(cards, 1));
        note(id, Chart::row_for(&cards, open), chance, open);
        reached[id] = if matchup.choose(cards, open).0 == Play::Hit { chance } else { 0.0 };
    }
    for (id, hand) in HANDS.iter().enumerate() {
        let chance = reached[id];
        let Some(left) = shoe.without_hand(hand).filter(|_| chance > 0.0) else { continue };
        if hand.size > 2 {
            note(id, hand.row, chance, rules.open_to(Held::drawn(hand.points, hand.size, None)));
        }
        if hand.size == 2 || matchup.next_play(id, None) == Play::Hit {
            hand.draws().for_each(|(card, next)| reached[next] += chance * left.chance(card));
        }
    }
    found
}
