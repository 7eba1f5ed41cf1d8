//! The value of every hand against one upcard.
//!
//! The dealer's second card is taken to be drawn after the player's cards, which changes no
//! chance. A peek is then a matter of accounting: rounds with a dealer natural are left out of
//! every sum, and put back or divided away at the end.

use super::dealer::{Formula, Stand};
use super::hands::{self, HANDS, Hand, Id};
use super::unseen::Unseen;
use crate::chart::{Cell, Column};
use crate::rules::Held;
use crate::settlement::Finish;
use crate::{HoleCard, Play, Plays, Rules, Value};

/// Any end of the dealer's but a natural, for a hand whose pay does not depend on which.
const NO_NATURAL: Finish = Finish::Bust;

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
    hits: Vec<bool>,
    /// By hand of three cards or more, whether it doubles when it may.
    doubles: Vec<bool>,
}

impl Matchup {
    /// Solves every hand that the shoe, which is without the upcard, can deal.
    pub fn new(rules: Rules, upcard: Value, shoe: Unseen, column: Option<&Column>) -> Self {
        let dealer = Formula::showing(upcard, rules);
        let standing = HANDS.iter().enumerate().map(|(id, hand)| Stand::new(id, hand.points));
        let stand = dealer.paybacks(shoe, &standing.collect::<Vec<_>>());
        let (hit, hits) = (vec![0.0; HANDS.len()], vec![false; HANDS.len()]);
        let doubles = hits.clone();
        let mut matchup =
            Self { rules, upcard, shoe, dealer, column: None, stand, hit, hits, doubles };
        if rules.charlie().is_some() {
            for (id, hand) in HANDS.iter().enumerate().filter(|(_, it)| rules.is_charlie(it.size)) {
                let left = shoe.without_hand(hand).unwrap_or(shoe);
                matchup.stand[id] = matchup.payback(Finish::Charlie) * matchup.played_out(left);
            }
        }
        matchup.follow(column);
        matchup
    }

    /// Plays another way from now on.
    pub fn follow(&mut self, column: Option<&Column>) {
        self.column = column.copied();
        let rules = self.rules;
        let mut played = vec![0.0; HANDS.len()];
        for (id, hand) in HANDS.iter().enumerate().rev() {
            let held = Held::drawn(hand.points, hand.size, None);
            let (stand, hit) = (self.stand[id], self.after_one_card(hand, &played));
            let cell = column.map(|column| column.cell(hand.row_by_cards));
            let wanted = cell.map_or(hit > stand, |cell| cell.last() == Play::Hit);
            self.hits[id] = wanted && rules.allows(Play::Hit, held);
            self.hit[id] = hit;
            played[id] = if self.hits[id] { hit } else { stand };
            if rules.doubles_any_number() && hand.size > 2 && rules.allows(Play::Double, held) {
                let stake = self.shoe.without_hand(hand).map_or(0.0, |left| self.played_out(left));
                let doubled = self.gain(id, Play::Double, 1) + stake;
                let asked = |cell: Cell| cell.play(rules.open_to(held)) == Play::Double;
                self.doubles[id] = cell.map_or(doubled > played[id], asked);
                played[id] = if self.doubles[id] { doubled } else { played[id] };
            }
        }
    }

    /// The play of a hand that has been hit, after the split of a card if one is given.
    #[inline]
    pub fn next_play(&self, id: Id, split: Option<Value>) -> Play {
        let may_double = || {
            self.rules.allows(Play::Double, Held::drawn(HANDS[id].points, HANDS[id].size, split))
        };
        match self.hits[id] {
            _ if self.doubles[id] && may_double() => Play::Double,
            true => Play::Hit,
            false => Play::Stand,
        }
    }

    /// The plays open to two cards, on a spot that holds so many hands.
    pub fn open(&self, cards: [Value; 2], hands: u8) -> Plays {
        self.rules.plays_against(&cards, self.upcard, hands)
    }

    /// What the rules pay an original bet on a hand.
    fn pay(&self, own: Finish, dealer: Finish) -> f64 {
        self.rules.settle(own, dealer, 1, true).tenths as f64 / 10.0
    }

    /// What such a bet brings back if the dealer has no natural.
    pub fn payback(&self, own: Finish) -> f64 {
        1.0 + self.pay(own, NO_NATURAL)
    }

    /// What is handed back of a double or a split, per bet that a dealer natural beats.
    pub fn refund(&self) -> f64 {
        f64::from(self.rules.hole_card() == HoleCard::OriginalBetsOnly)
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

    /// What a play wins per first bet, counting nothing for a round that a peek ends. Early
    /// surrender escapes that peek, so it also counts what the peek would have taken.
    ///
    /// The spot holds so many `hands`, which limits how far this one may be split.
    pub fn gain(&self, id: Id, play: Play, hands: u8) -> f64 {
        let hand = &HANDS[id];
        let Some(left) = self.shoe.without_hand(hand) else { return 0.0 };
        let stake = self.played_out(left);
        match play {
            Play::Stand if hand.size == 2 && hand.points.total() == 21 && hands == 1 => {
                self.pay(Finish::Natural, NO_NATURAL) * (1.0 - self.natural(left))
            }
            Play::Stand => self.stand[id] - stake,
            Play::Hit => self.hit[id] - stake,
            Play::Double => {
                2.0 * (self.after_one_card(hand, &self.stand) - stake)
                    + self.double_refund(hand, left)
            }
            Play::Split => self.split(hand.lowest.0, hands),
            Play::Surrender => self.surrender(self.rules.surrender(self.upcard), left),
        }
    }

    fn surrender(&self, own: Finish, left: Unseen) -> f64 {
        let (natural, kept) = (self.natural(left), 1.0 + self.pay(own, Finish::Natural));
        self.payback(own) * (1.0 - natural) + kept * natural - self.played_out(left)
    }

    /// What comes back of a double on average, for the naturals that beat it.
    fn double_refund(&self, hand: &Hand, left: Unseen) -> f64 {
        if self.refund() == 0.0 {
            return 0.0;
        }
        let wins_at_once = |card| self.rules.is_charlie(hand.size + 1) && hand.with(card).is_some();
        let beaten = left.draws().filter(|&(card, ..)| !wins_at_once(card));
        beaten.map(|(_, chance, left)| chance * self.natural(left)).sum()
    }

    /// What a play wins per bet where it is chosen: `before_peek`, or once a peek has passed.
    pub fn value(&self, id: Id, play: Play, hands: u8, before_peek: bool) -> Option<f64> {
        let left = self.shoe.without_hand(&HANDS[id])?;
        let played_out =
            Some(self.played_out(left)).filter(|&chance| before_peek || chance > 0.0)?;
        Some(match play {
            _ if before_peek => self.gain(id, play, hands) - (1.0 - played_out),
            Play::Surrender if self.rules.peeks() => {
                self.surrender(Finish::Surrendered, left) / played_out
            }
            _ => self.gain(id, play, hands) / played_out,
        })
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
            chance * (self.choose(cards, self.open(cards, 1)).1 - lost_to_peek)
        };
        self.deals().map(round).sum()
    }
}

/// The play that gains most, the earlier of two that tie.
pub(super) fn best(plays: impl Iterator<Item = (Play, f64)>) -> (Play, f64) {
    let better = |best: (Play, f64), next: (Play, f64)| if next.1 > best.1 { next } else { best };
    plays.fold((Play::Stand, f64::NEG_INFINITY), better)
}
