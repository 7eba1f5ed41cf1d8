use std::collections::BTreeMap;

use oddsroom_core::Dice;

use super::opening::{Finished, Opening, Spread};
use crate::odds::hands::{self, EMPTY, HANDS};
use crate::settlement::Finish;
use crate::{Play, Points, Value};

impl Opening<'_> {
    /// Plays a split so many times. Tells the variance that this leaves in the mean square.
    pub(super) fn simulate(&self, rounds: u64, dice: &mut Dice, spread: &mut Spread) -> f64 {
        let (matchup, card) = (self.matchup, self.cards[0]);
        let (most, plays) =
            (matchup.split_hands(card, 1), Value::ALL.map(|it| matchup.split_play([card, it])));
        let mut shoe: Vec<Value> =
            Value::ALL.into_iter().flat_map(|it| vec![it; self.left.count(it).into()]).collect();
        let (mut tally, mut finished) = (BTreeMap::<i64, f64>::new(), Vec::new());
        for _ in 0..rounds {
            let (mut left, mut hands) = (shoe.len(), 2);
            let mut draw = || {
                shoe.swap(dice.below(left), left - 1);
                left -= 1;
                shoe[left]
            };
            finished.clear();
            while finished.len() < usize::from(hands) {
                match draw() {
                    second if second == card && hands < most => hands += 1,
                    second => finished.push(self.play_out(
                        [card, second],
                        plays[second.index()],
                        &mut draw,
                    )),
                }
            }
            let mut dealer = Points::default().with(matchup.upcard).with(draw());
            let natural = dealer.total() == 21;
            while matchup.rules.dealer_hits(dealer) {
                dealer = dealer.with(draw());
            }
            let dealer = if natural { Finish::Natural } else { Finish::of(dealer) };
            *tally.entry(self.net(finished.iter().copied(), dealer)).or_default() +=
                1.0 / rounds as f64;
        }
        let scale = self.chance.powi(2) / rounds as f64;
        for (&net, &share) in &tally {
            let (chance, error) = spread.entry(net).or_default();
            *chance += self.chance * share;
            *error += scale * share * (1.0 - share).max(0.0);
        }
        let moment = |power| {
            tally.iter().map(|(&net, share)| share * (net as f64 / 10.0).powi(power)).sum::<f64>()
        };
        scale * (moment(4) - moment(2).powi(2)).max(0.0)
    }

    fn play_out(
        &self,
        cards: [Value; 2],
        mut play: Play,
        mut draw: impl FnMut() -> Value,
    ) -> Finished {
        let mut id = hands::find(cards).unwrap_or(EMPTY);
        loop {
            let hand = &HANDS[id];
            if play == Play::Stand {
                return (self.finish(hand.points, hand.size), 1);
            }
            let card = draw();
            match hand.with(card).filter(|_| play == Play::Hit) {
                Some(next) => (id, play) = (next, self.matchup.next_play(next, Some(cards[0]))),
                None => {
                    let bets = 1 + i64::from(play == Play::Double);
                    return (self.finish(hand.points.with(card), hand.size + 1), bets);
                }
            }
        }
    }
}
