//! The value of every hand against one upcard.
//!
//! The dealer's second card is taken to be drawn after the player's cards, which changes no
//! chance. A peek is then a matter of accounting: rounds with a dealer natural are left out of
//! every sum, and put back or divided away at the end.

use super::Unseen;
use super::dealer::{Formula, Stand};
use super::hands::{self, HANDS, Hand, Id};
use crate::chart::{Column, Row};
use crate::{Play, Plays, Rules, Value};

/// Every hand against one upcard, played in some way.
pub(super) struct Matchup {
    pub rules: Rules,
    pub upcard: Value,
    /// The cards that the player's hand is dealt from.
    pub shoe: Unseen,
    pub dealer: &'static Formula,
    /// The chart that is played, or `None` for the best play by composition.
    column: Option<Column>,
    /// By hand, what a stake of one brings back by standing and by hitting.
    stand: Vec<f64>,
    hit: Vec<f64>,
    /// By hand, whether it hits when it may only hit or stand.
    pub hits: Vec<bool>,
}

impl Matchup {
    /// Solves every hand that the shoe, which is without the upcard, can deal.
    pub fn new(rules: Rules, upcard: Value, shoe: Unseen, column: Option<&Column>) -> Self {
        let dealer = Formula::showing(upcard, rules);
        let standing = HANDS.iter().enumerate().map(|(id, hand)| Stand::new(id, hand.points));
        let stand = dealer.paybacks(shoe, &standing.collect::<Vec<_>>());
        let (hit, hits) = (vec![0.0; HANDS.len()], vec![false; HANDS.len()]);
        let mut matchup = Self { rules, upcard, shoe, dealer, column: None, stand, hit, hits };
        matchup.follow(column);
        matchup
    }

    /// Plays another way from now on.
    pub fn follow(&mut self, column: Option<&Column>) {
        self.column = column.copied();
        let mut row_hits = [false; Row::COUNT];
        for (row, column) in Row::all().zip(column.into_iter().cycle()) {
            row_hits[row.index()] = column.cell(row).last() == Play::Hit;
        }
        let mut played = vec![0.0; HANDS.len()];
        for (id, hand) in HANDS.iter().enumerate().rev() {
            let (stand, hit) = (self.stand[id], self.after_one_card(hand, &played));
            let wanted = if column.is_some() { row_hits[hand.row.index()] } else { hit > stand };
            self.hits[id] = wanted && hand.points.total() < 21;
            self.hit[id] = hit;
            played[id] = if self.hits[id] { hit } else { stand };
        }
    }

    /// The mean of some paybacks over the next card. A bust brings nothing back.
    #[inline]
    fn after_one_card(&self, hand: &Hand, paybacks: &[f64]) -> f64 {
        let paid = |(card, id): (Value, Id)| self.shoe.left_after(hand, card) * paybacks[id];
        hand.draws().map(paid).sum::<f64>() * self.shoe.share_after(hand)
    }

    /// The chance that the dealer has a natural, if these are the cards left.
    pub fn natural(&self, left: Unseen) -> f64 {
        match self.upcard {
            Value::ACE => left.chance(Value::TEN),
            Value::TEN => left.chance(Value::ACE),
            _ => 0.0,
        }
    }

    /// The chance that the round gets as far as the player's moves.
    pub fn played_out(&self, left: Unseen) -> f64 {
        if self.rules.peeks() { 1.0 - self.natural(left) } else { 1.0 }
    }

    /// What a play wins per first bet, counting nothing for a round that a peek ends.
    ///
    /// The seat holds so many `hands`, which limits how far this one may be split.
    pub fn gain(&self, id: Id, play: Play, hands: u8) -> f64 {
        let hand = &HANDS[id];
        let Some(left) = self.shoe.without_hand(hand) else { return 0.0 };
        let stake = self.played_out(left);
        match play {
            Play::Stand if hand.size == 2 && hand.points.total() == 21 && hands == 1 => {
                self.rules.payout().tenths() as f64 / 10.0 * (1.0 - self.natural(left))
            }
            Play::Stand => self.stand[id] - stake,
            Play::Hit => self.hit[id] - stake,
            Play::Double => 2.0 * (self.after_one_card(hand, &self.stand) - stake),
            Play::Split => self.split(hand.lowest.0, hands),
            Play::Surrender => (1.0 - self.natural(left)) / 2.0 - stake,
        }
    }

    /// The play that is made with a seat's first two cards, or those of a split hand, and its
    /// gain as an unsplit hand.
    pub fn choose(&self, cards: [Value; 2], open: Plays) -> (Play, f64) {
        let id = hands::find(cards).unwrap_or_default();
        let priced = |play| (play, self.gain(id, play, 1));
        match &self.column {
            Some(column) => priced(column.play(&cards, open)),
            None => best(open.iter().map(priced)),
        }
    }

    /// Each two cards that the player may be dealt, with their chance and what they leave.
    pub fn deals(&self) -> impl Iterator<Item = ([Value; 2], f64, Unseen)> {
        self.shoe.draws().flat_map(|(first, chance, rest)| {
            rest.draws().filter(move |&(second, ..)| second >= first).map(
                move |(second, next, left)| {
                    let orders = if first == second { 1.0 } else { 2.0 };
                    ([first, second], orders * chance * next, left)
                },
            )
        })
    }

    /// What a round wins per first bet under this upcard.
    pub fn round(&self) -> f64 {
        let round = |(cards, chance, left): ([Value; 2], f64, Unseen)| {
            let pushes = cards == [Value::ACE, Value::TEN];
            let lost_to_peek = if pushes { 0.0 } else { 1.0 - self.played_out(left) };
            chance * (self.choose(cards, self.rules.plays(&cards, 1)).1 - lost_to_peek)
        };
        self.deals().map(round).sum()
    }
}

/// The play that gains most, the earlier of two that tie.
pub(super) fn best(plays: impl Iterator<Item = (Play, f64)>) -> (Play, f64) {
    let better = |best: (Play, f64), next: (Play, f64)| if next.1 > best.1 { next } else { best };
    plays.fold((Play::Stand, f64::NEG_INFINITY), better)
}
