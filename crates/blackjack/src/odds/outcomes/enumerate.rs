use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::opening::{Finished, Opening, Spread};
use crate::odds::dealer::ENDS;
use crate::odds::hands::{self, EMPTY, HANDS, Id};
use crate::odds::unseen::Unseen;
use crate::settlement::Finish;
use crate::{Play, Value};

/// The cards that a hand draws, six bits to a value so that two hands' add up.
type Drawn = u64;

impl Opening<'_> {
    /// Adds every way that the round goes from a first play, which must not be a resplit.
    pub(super) fn enumerate(&self, play: Play, spread: &mut Spread) {
        let (rules, [card, other]) = (self.matchup.rules, self.cards);
        let mut finishes = Vec::new();
        let mut numbered = |ends: Vec<(Drawn, f64, Option<Finished>)>| {
            let number = |(drawn, orders, finished)| {
                let known = finishes.iter().position(|&it| it == finished);
                (
                    drawn,
                    orders,
                    known.unwrap_or_else(|| {
                        finishes.push(finished);
                        finishes.len() - 1
                    }),
                )
            };
            ends.into_iter().map(number).collect::<Vec<_>>()
        };
        let alone = |finish| vec![(0, 1.0, Some((finish, 1)))];
        let first = numbered(match play {
            _ if [card, other] == [Value::ACE, Value::TEN] => alone(Finish::Natural),
            Play::Surrender => alone(rules.surrender(self.matchup.upcard)),
            Play::Split => self.ends(&[card], |cards| self.matchup.split_play(cards)),
            _ => self.ends(&self.cards, |_| play),
        });
        let second =
            if play == Play::Split { first.clone() } else { numbered(vec![(0, 1.0, None)]) };

        let mut dealers = FxHashMap::default();
        let mut chances = vec![[0.0; 7]; finishes.len().pow(2)];
        for &(drawn, orders, finished) in &first {
            for &(more, more_orders, other) in &second {
                let ends = dealers.entry(drawn + more).or_insert_with(|| self.dealer(drawn + more));
                let sums = chances[finished * finishes.len() + other].iter_mut();
                sums.zip(ends).for_each(|(sum, chance)| *sum += orders * more_orders * *chance);
            }
        }
        for (place, chances) in chances.into_iter().enumerate() {
            let hands = [place / finishes.len(), place % finishes.len()].map(|it| finishes[it]);
            for (dealer, chance) in ENDS.into_iter().zip(chances) {
                let net = self.net(hands.into_iter().flatten(), dealer);
                spread.entry(net).or_default().0 += self.chance * chance;
            }
        }
    }

    /// Each way for a hand to end from its first cards: what it draws, in how many orders.
    fn ends(
        &self,
        start: &[Value],
        with_two: impl Fn([Value; 2]) -> Play,
    ) -> Vec<(Drawn, f64, Option<Finished>)> {
        let split = Some(start[0]).filter(|_| start.len() == 1);
        let mut ends = Vec::new();
        let mut open: BTreeMap<Id, (Drawn, f64)> = BTreeMap::new();
        open.insert(hands::find(start.iter().copied()).unwrap_or(EMPTY), (0, 1.0));
        while let Some((id, (drawn, orders))) = open.pop_first() {
            let hand = &HANDS[id];
            let play = match hand.size {
                1 => Play::Hit,
                2 => with_two([start[0], Value::ALL[drawn.trailing_zeros() as usize / 6 % 10]]),
                _ => self.matchup.next_play(id, split),
            };
            let finished = |points, cards, bets| Some((self.finish(points, cards), bets));
            if play == Play::Stand {
                ends.push((drawn, orders, finished(hand.points, hand.size, 1)));
                continue;
            }
            for card in Value::ALL {
                let (drawn, bets) =
                    (drawn + (1 << (6 * card.index())), 1 + i64::from(play == Play::Double));
                match hand.with(card).filter(|_| play == Play::Hit) {
                    _ if count(drawn, card) > self.left.count(card) => {}
                    Some(next) => open.entry(next).or_insert((drawn, 0.0)).1 += orders,
                    None => ends.push((
                        drawn,
                        orders,
                        finished(hand.points.with(card), hand.size + 1, bets),
                    )),
                }
            }
        }
        ends
    }

    /// The chance that some cards are drawn in one order, and then of each of the dealer's ends.
    fn dealer(&self, drawn: Drawn) -> [f64; 7] {
        let cards =
            Value::ALL.into_iter().flat_map(|card| (0..count(drawn, card)).map(move |_| card));
        let draw = |(chance, left): (f64, Unseen), card| {
            Some((chance * left.chance(card), left.without(card)?))
        };
        cards.into_iter().try_fold((1.0, self.left), draw).map_or([0.0; 7], |(chance, left)| {
            self.matchup.dealer.chances(left).0.map(|end| chance * end)
        })
    }
}

fn count(drawn: Drawn, card: Value) -> u8 {
    (drawn >> (6 * card.index()) & 63) as u8
}
