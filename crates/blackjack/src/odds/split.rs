//! The exact value of a split: one hand is played out, and [`Resplits`] makes it stand for all.

use super::dealer::Stand;
use super::hands::{self, EMPTY, HANDS, Id};
use super::matchup::Matchup;
use super::resplits::{BySecondCard, Resplits, RunWeights};
use super::unseen::Unseen;
use crate::settlement::Finish;
use crate::{Play, Value};

impl Matchup {
    /// The most hands that a pair can become, on a spot that holds so many `hands` with it.
    pub fn split_hands(&self, card: Value, hands: u8) -> u8 {
        let resplits = |&hands: &u8| self.open([card; 2], hands).contains(Play::Split);
        let most = 2 + (hands + 1..).take_while(resplits).count() as u8;
        most.min(self.shoe.count(card).max(2))
    }

    /// The first play of a split hand that is not split again.
    pub fn split_play(&self, cards: [Value; 2]) -> Play {
        self.choose(cards, self.open(cards, self.rules.max_hands())).0
    }

    /// The gain of splitting a pair, on a spot that holds so many `hands` with it.
    pub fn split(&self, card: Value, hands: u8) -> f64 {
        let Some(shoe) = self.shoe.without(card).and_then(|shoe| shoe.without(card)) else {
            return 0.0;
        };
        let most = self.split_hands(card, hands);
        let mut hand = SplitHand {
            matchup: self,
            card,
            shoe,
            every: Resplits::up_to(most),
            first: Resplits::first_of(most),
            drawing: vec![[0.0; 2]; hands::with_room_for(card).len()],
            stands: Vec::new(),
            weights: Vec::new(),
            // The original bet is never handed back.
            staked: self.refund() * self.natural(shoe),
        };
        hand.take_second_card();
        hand.draw_on();
        let paybacks = self.dealer.weighted_paybacks(shoe, &hand.stands, card, &hand.weights);
        paybacks.into_iter().sum::<f64>() - hand.staked
    }
}

/// Every way that one split hand goes. Hands are named by the cards drawn to the split one.
struct SplitHand<'a> {
    matchup: &'a Matchup,
    card: Value,
    /// The cards left by the pair.
    shoe: Unseen,
    every: Resplits,
    first: Resplits,
    /// The chance that each longer hand is reached by a hit.
    drawing: Vec<BySecondCard>,
    /// The hands that it may stand on, and the stake that is expected on each.
    stands: Vec<Stand>,
    weights: Vec<RunWeights>,
    /// What the split is expected to stake, less all that comes back whatever the dealer's total.
    staked: f64,
}

impl SplitHand<'_> {
    /// Makes the first play with each second card.
    fn take_second_card(&mut self) {
        for (second, chance, left) in self.shoe.draws() {
            let play = self.matchup.split_play([self.card, second]);
            let mut reach = [0.0; 2];
            reach[usize::from(second == self.card)] = chance;
            self.play(HANDS[EMPTY].with(second).unwrap_or(EMPTY), play, reach);
            self.stake(left, reach, if play == Play::Double { 2.0 } else { 1.0 });
        }
    }

    /// Plays each longer hand that is reached.
    fn draw_on(&mut self) {
        for (drawn, cards) in hands::with_room_for(self.card).iter().enumerate() {
            let reach = self.drawing[drawn];
            let Some(id) = cards.with(self.card).filter(|_| reach[0] + reach[1] > 0.0) else {
                continue;
            };
            let play = self.matchup.next_play(id, Some(self.card));
            self.play(drawn, play, reach);
            if play == Play::Double {
                self.stake(self.left(drawn), reach, 1.0);
            }
        }
    }

    #[inline]
    fn play(&mut self, drawn: Id, play: Play, reach: BySecondCard) {
        let (shoe, hand) = (self.shoe, &HANDS[drawn]);
        if !matches!(play, Play::Hit | Play::Double) {
            return self.stand(drawn, reach, 1.0);
        }
        let (share, room) = (shoe.share_after(hand), self.drawing.len());
        for (next, id) in hand.draws().take_while(|&(_, id)| id < room) {
            let chance = shoe.left_after(hand, next) * share;
            let reach = reach.map(|reach| reach * chance);
            match play {
                Play::Hit => self.drawing[id] = [0, 1].map(|by| self.drawing[id][by] + reach[by]),
                _ => self.stand(id, reach, 2.0),
            }
        }
    }

    /// Puts so many bets on a hand. They are at risk unless a natural ends the round or spares them.
    fn stake(&mut self, left: Unseen, reach: BySecondCard, bets: f64) {
        let matchup = self.matchup;
        let weights = self.every.weights(reach.map(|reach| bets * reach));
        for ((chance, left), weight) in left.runs(self.card).zip(weights) {
            let at_risk = matchup.played_out(left) - matchup.refund() * matchup.natural(left);
            self.staked += weight * chance * at_risk;
        }
    }

    #[inline]
    fn stand(&mut self, drawn: Id, reach: BySecondCard, bets: f64) {
        let weights = self.every.weights(reach.map(|reach| bets * reach));
        if self.matchup.rules.is_charlie(HANDS[drawn].size + 1) {
            return self.win_at_once(drawn, weights, self.first.weights(reach));
        }
        self.stands.push(Stand::new(drawn, HANDS[drawn].points.with(self.card)));
        self.weights.push(weights);
    }

    /// Pays a Charlie. A natural hands none of it back, nor takes the original bet if it has that.
    fn win_at_once(&mut self, drawn: Id, bets: RunWeights, original: RunWeights) {
        let matchup = self.matchup;
        for (run, (chance, left)) in self.left(drawn).runs(self.card).take(bets.len()).enumerate() {
            let paid = matchup.payback(Finish::Charlie) * matchup.played_out(left);
            let spared = matchup.refund() * matchup.natural(left);
            self.staked -= chance * (bets[run] * (paid - spared) + original[run] * spared);
        }
    }

    fn left(&self, drawn: Id) -> Unseen {
        self.shoe.without_hand(&HANDS[drawn]).unwrap_or(self.shoe)
    }
}
