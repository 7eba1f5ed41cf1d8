//! The exact value of a split, resplits included.
//!
//! A split hand is played as the same cards would be unsplit, whatever the other hands hold. Its
//! value then depends on them only through what is known of their second cards: that each was,
//! or was not, another of the pair's value. "Was not" is "was anything" less "was", so the whole
//! split is a weighted sum over single hands dealt with a few more of the pair's cards gone.

use super::Unseen;
use super::hands::{self, HANDS};
use super::matchup::Matchup;
use crate::{Play, Value};

/// A figure for hands whose second card is not of the pair's value, and one for those whose is.
type BySecondCard = [f64; 2];

/// How much a hand counts in the sum with 0, 1, 2 and so on more of the pair's cards gone.
struct Weights(Vec<BySecondCard>);

impl Weights {
    /// The weights for a pair that is resplit whenever it can be, up to `most` hands.
    fn new(most: u8) -> Self {
        let mut weights = Self(vec![[0.0; 2]; 2 * usize::from(most) - 3]);
        weights.deal(most - 2, 0, 0);
        weights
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

    /// The shoes that a hand which leaves `left` stands for, each with its share of `stakes`.
    fn spread(
        &self,
        card: Value,
        stakes: BySecondCard,
        left: Unseen,
    ) -> impl Iterator<Item = (f64, Unseen)> {
        let take = move |&(chance, left): &(f64, Unseen)| {
            Some((chance * left.chance(card), left.without(card)?))
        };
        let shoes = std::iter::successors(Some((1.0, left)), take);
        self.0.iter().zip(shoes).map(move |(weight, (chance, left))| {
            (chance * (weight[0] * stakes[0] + weight[1] * stakes[1]), left)
        })
    }
}

impl Matchup {
    /// The most hands that a pair can become, in a seat that holds so many `hands` with it.
    pub fn split_hands(&self, card: Value, hands: u8) -> u8 {
        let resplits = |&hands: &u8| self.rules.plays(&[card; 2], hands).contains(Play::Split);
        let most = 2 + (hands + 1..).take_while(resplits).count() as u8;
        most.min(self.shoe.count(card).max(2))
    }

    /// The gain of splitting a pair, in a seat that holds so many `hands` with it.
    pub fn split(&self, card: Value, hands: u8) -> f64 {
        let weights = Weights::new(self.split_hands(card, hands));
        let Some(shoe) = self.shoe.without(card) else { return 0.0 };
        let (staked, standing) = self.play_split_hand(card, shoe, &weights);
        let (mut stakes, mut shoes) = (Vec::new(), Vec::new());
        for (hand, stake) in HANDS.iter().zip(standing).filter(|(_, stake)| *stake != [0.0; 2]) {
            let Some(left) = shoe.without_hand(hand) else { continue };
            for (stake, left) in weights.spread(card, stake, left) {
                stakes.push((stake, hand.points.total()));
                shoes.push(left);
            }
        }
        let ends = stakes.into_iter().zip(self.dealer.chances(&shoes));
        ends.map(|((stake, total), chances)| stake * chances.payback(total)).sum::<f64>() - staked
    }

    /// Plays one split hand from a shoe that holds its first card. Gives what the whole split is
    /// expected to stake, and by hand the stake that is expected to stand on it.
    fn play_split_hand(
        &self,
        card: Value,
        shoe: Unseen,
        weights: &Weights,
    ) -> (f64, Vec<BySecondCard>) {
        let mut standing = vec![[0.0; 2]; HANDS.len()];
        let mut drawing = standing.clone();
        let pass_on = |id: usize, stakes: BySecondCard, to: &mut [BySecondCard]| {
            let Some(left) = shoe.without_hand(&HANDS[id]) else { return };
            for (card, next) in HANDS[id].draws() {
                to[next] =
                    [0, 1].map(|second| to[next][second] + stakes[second] * left.chance(card));
            }
        };
        let mut staked = 0.0;
        for (second, chance, left) in shoe.without(card).into_iter().flat_map(Unseen::draws) {
            let cards = [card, second];
            let id = hands::find(cards).unwrap_or_default();
            let (play, _) = self.choose(cards, self.rules.plays(&cards, self.rules.max_hands()));
            let mut stakes = [0.0; 2];
            stakes[usize::from(second == card)] =
                chance * if play == Play::Double { 2.0 } else { 1.0 };
            match play {
                Play::Double => pass_on(id, stakes, &mut standing),
                Play::Hit => pass_on(id, stakes, &mut drawing),
                _ => standing[id] = stakes,
            }
            let shares = weights.spread(card, stakes, left);
            staked += shares.map(|(stake, left)| stake * self.played_out(left)).sum::<f64>();
        }
        for id in 0..HANDS.len() {
            match drawing[id] {
                [0.0, 0.0] => {}
                stakes if self.hits[id] => pass_on(id, stakes, &mut drawing),
                stakes => standing[id] = [0, 1].map(|second| standing[id][second] + stakes[second]),
            }
        }
        (staked, standing)
    }
}
