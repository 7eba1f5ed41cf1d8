use std::collections::BTreeMap;

use oddsroom_input::InputError;
use serde::Serialize;

use super::dealer::DealerChances;
use super::hands;
use super::matchup::{Matchup, best};
use super::unseen::Unseen;
use crate::turn::Turn;
use crate::{Play, Points, Rules, Value};

/// What each play is worth with one hand against one upcard.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HandOdds {
    /// The table's rules.
    pub rules: Rules,
    /// The player's cards.
    pub hand: Vec<Value>,
    /// Their total.
    pub total: u8,
    /// Whether an ace in them counts eleven.
    pub soft: bool,
    /// The dealer's upcard.
    pub up: Value,
    /// The other cards that have left the shoe.
    pub seen: Vec<Value>,
    /// Whether the dealer has peeked, so that all below is given that he has no natural.
    pub peeked: bool,
    /// What each legal play wins per bet, the best play following it.
    pub ev: BTreeMap<Play, f64>,
    /// The play that wins most.
    pub best: Play,
    /// How the dealer's hand ends if the player stands.
    pub dealer: DealerChances,
}

impl HandOdds {
    /// The odds of a seat's only hand: after any peek, unless it may surrender before that.
    pub fn new(
        rules: Rules,
        hand: &[Value],
        up: Value,
        seen: &[Value],
    ) -> Result<Self, InputError> {
        let open = rules.plays_against(hand, up, 1);
        let before_peek =
            rules.peeks_under(up) && rules.surrenders_early(up) && open.contains(Play::Surrender);
        Self::in_play(
            rules,
            &Turn { cards: hand.to_vec(), upcard: up, open, hands: 1, before_peek },
            seen,
        )
    }

    /// Each legal play with its value, the best first.
    pub fn ranked(&self) -> Vec<(Play, f64)> {
        let mut plays: Vec<_> = self.ev.clone().into_iter().collect();
        plays.sort_by(|a, b| b.1.total_cmp(&a.1));
        plays
    }

    /// The odds of a hand at a table.
    pub(crate) fn in_play(rules: Rules, turn: &Turn, seen: &[Value]) -> Result<Self, InputError> {
        let Turn { cards: ref hand, upcard: up, open, hands, before_peek } = *turn;
        let points: Points = hand.iter().copied().collect();
        let left = Unseen::after(rules, &[seen, hand, &[up]].concat())?;
        if hand.len() < 2 {
            return Err(
                InputError::new("a hand has at least two cards").mend("write it like \"T 6\"")
            );
        }
        let Some(id) = hands::find(hand.iter().copied()) else {
            return Err(InputError::new("the hand is bust, so it has no play to make")
                .mend("leave out its last card"));
        };
        let before = Unseen::after(rules, seen)?;
        before.check_lasts(1)?;
        let matchup = Matchup::new(rules, up, before.without(up).unwrap_or(before), None);
        if open.contains(Play::Split) {
            before.check_lasts(matchup.split_hands(hand[0], hands))?;
        }
        let priced = |play| Some((play, matchup.value(id, play, hands, before_peek)?));
        let ev: BTreeMap<Play, f64> =
            open.iter().map(priced).collect::<Option<_>>().ok_or_else(|| {
                InputError::new(
                    "every card left gives the dealer a natural, so the hand is never played",
                )
            })?;
        let peeked = rules.peeks_under(up) && !before_peek;
        let dealer = DealerChances::new(rules, up, left);
        Ok(Self {
            rules,
            hand: hand.to_vec(),
            total: points.total(),
            soft: points.is_soft(),
            up,
            seen: seen.to_vec(),
            peeked,
            best: best(ev.iter().map(|(&play, &value)| (play, value))).0,
            ev,
            dealer: if peeked { dealer.after_peek() } else { dealer },
        })
    }
}

/// Reads cards such as `T 6`, `5,5,K` or `A7`.
pub fn parse_cards(text: &str) -> Result<Vec<Value>, InputError> {
    let mut cards = Vec::new();
    for word in crate::text::words(text) {
        let run_together = |error| {
            let letters = word.replace("10", "T");
            let cards = letters.chars().map(|letter| letter.to_string().parse());
            cards.collect::<Result<Vec<Value>, _>>().or(Err(error))
        };
        cards.extend(word.parse().map(|card| vec![card]).or_else(run_together)?);
    }
    Ok(cards)
}
