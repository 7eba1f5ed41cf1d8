//! The exact value of a split: one hand is played out, and [`Resplits`] makes it stand for all.

use super::Unseen;
use super::dealer::Stand;
use super::hands::{self, EMPTY, HANDS, Id};
use super::matchup::Matchup;
use super::resplits::{BySecondCard, Resplits, RunWeights};
use crate::{Play, Value};

impl Matchup {
    /// The most hands that a pair can become, in a seat that holds so many `hands` with it.
    pub fn split_hands(&self, card: Value, hands: u8) -> u8 {
        let resplits = |&hands: &u8| self.rules.plays(&[card; 2], hands).contains(Play::Split);
        let most = 2 + (hands + 1..).take_while(resplits).count() as u8;
        most.min(self.shoe.count(card).max(2))
    }

    /// The gain of splitting a pair, in a seat that holds so many `hands` with it.
    pub fn split(&self, card: Value, hands: u8) -> f64 {
        let Some(shoe) = self.shoe.without(card).and_then(|shoe| shoe.without(card)) else {
            return 0.0;
        };
        let mut hand = SplitHand {
            matchup: self,
            card,
            shoe,
            resplits: Resplits::up_to(self.split_hands(card, hands)),
            stands: Vec::new(),
            weights: Vec::new(),
        };
        let mut drawing = vec![[0.0; 2]; hands::with_room_for(card).len()];
        let staked = hand.take_second_card(&mut drawing);
        hand.draw_on(&mut drawing);
        let paybacks = self.dealer.weighted_paybacks(shoe, &hand.stands, card, &hand.weights);
        paybacks.into_iter().sum::<f64>() - staked
    }
}

/// Every way that one split hand goes. Hands are named by the cards drawn to the split one.
struct SplitHand<'a> {
    matchup: &'a Matchup,
    card: Value,
    /// The cards left by the pair.
    shoe: Unseen,
    resplits: Resplits,
    /// The hands that it may stand on, and the stake that is expected on each.
    stands: Vec<Stand>,
    weights: Vec<RunWeights>,
}

impl SplitHand<'_> {
    /// Makes the first play with each second card. Tells what the split is expected to stake.
    fn take_second_card(&mut self, drawing: &mut [BySecondCard]) -> f64 {
        let Self { matchup, card, shoe, .. } = *self;
        let mut staked = 0.0;
        for ((second, chance, left), cards) in shoe.draws().map(|draw| (draw, [card, draw.0])) {
            let drawn = HANDS[EMPTY].with(second).unwrap_or(EMPTY);
            let (play, _) =
                matchup.choose(cards, matchup.rules.plays(&cards, matchup.rules.max_hands()));
            let mut stakes = [0.0; 2];
            stakes[usize::from(second == card)] =
                if play == Play::Double { 2.0 * chance } else { chance };
            match play {
                Play::Double => {
                    next(shoe, card, drawn, stakes).for_each(|(id, stakes)| self.stand(id, stakes));
                }
                Play::Hit => hit(shoe, card, drawn, stakes, drawing),
                _ => self.stand(drawn, stakes),
            }
            for ((chance, left), weight) in left.runs(card).zip(self.resplits.weights(stakes)) {
                staked += weight * chance * matchup.played_out(left);
            }
        }
        staked
    }

    /// Hits or stands with each longer hand. `drawing` holds the stakes that reach them.
    fn draw_on(&mut self, drawing: &mut [BySecondCard]) {
        for (drawn, cards) in hands::with_room_for(self.card).iter().enumerate() {
            let stakes = drawing[drawn];
            match cards.with(self.card) {
                _ if stakes[0] + stakes[1] == 0.0 => {}
                Some(id) if self.matchup.hits[id] => {
                    hit(self.shoe, self.card, drawn, stakes, drawing)
                }
                _ => self.stand(drawn, stakes),
            }
        }
    }

    fn stand(&mut self, drawn: Id, stakes: BySecondCard) {
        self.stands.push(Stand::new(drawn, HANDS[drawn].points.with(self.card)));
        self.weights.push(self.resplits.weights(stakes));
    }
}

fn hit(shoe: Unseen, card: Value, drawn: Id, stakes: BySecondCard, drawing: &mut [BySecondCard]) {
    for (id, stakes) in next(shoe, card, drawn, stakes) {
        drawing[id] = [drawing[id][0] + stakes[0], drawing[id][1] + stakes[1]];
    }
}

/// Each draw that does not bust a split `card` with those `drawn`, and its share of the stakes.
fn next(
    shoe: Unseen,
    card: Value,
    drawn: Id,
    stakes: BySecondCard,
) -> impl Iterator<Item = (Id, BySecondCard)> {
    let hand = &HANDS[drawn];
    let (share, room) = (shoe.share_after(hand), hands::with_room_for(card).len());
    hand.draws().take_while(move |&(_, id)| id < room).map(move |(next, id)| {
        let chance = shoe.left_after(hand, next) * share;
        (id, [stakes[0] * chance, stakes[1] * chance])
    })
}
