//! The chance of each net result of a round.
//!
//! A round of one or two hands is enumerated. Every order of the same cards is as likely, so a
//! hand is listed once for each set of cards that it may end on, and the dealer's chances are
//! worked out once for each set that the hands take together. A pair that may be resplit makes
//! far too many sets, and those rounds alone are simulated.

use std::collections::BTreeMap;

use oddsroom_core::Dice;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::dealer::ENDS;
use super::hands::{self, EMPTY, HANDS, Id};
use super::matchup::Matchup;
use super::unseen::Unseen;
use crate::chart::Chart;
use crate::settlement::Finish;
use crate::{Play, Points, Rules, Value};

/// The resplittable pairs are dealt as often as they would be in so many rounds.
const ROUNDS: f64 = 1e8;

/// How a round's net result is spread, in first bets and without insurance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Outcomes {
    /// `exact`, or `simulated` if the rounds that may be resplit were.
    pub method: &'static str,
    /// The chance of a round that was simulated.
    pub simulated_share: f64,
    /// How many such rounds were played.
    pub simulated_rounds: u64,
    /// The variance of the net result.
    pub variance: f64,
    /// Its standard error, which is 0 if it is exact.
    pub variance_se: f64,
    /// Each result that was found, the worst first.
    pub outcomes: Vec<Outcome>,
}

/// One net result of a round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// What is won, in first bets.
    pub net: f64,
    /// Its chance.
    pub chance: f64,
    /// The standard error of that, which is 0 if it is exact.
    pub chance_se: f64,
}

/// By net result in tenths, its chance and the variance of that estimate.
type Spread = BTreeMap<i64, (f64, f64)>;

impl Outcomes {
    /// The results from a shoe that lasts any round, by a chart or else the best play.
    pub(super) fn new(rules: Rules, shoe: Unseen, chart: Option<&Chart>) -> Self {
        let (mut spread, mut dice) = (Spread::new(), Dice::new(1));
        let (mut simulated_share, mut simulated_rounds, mut squares_error) = (0.0, 0, 0.0);
        for (upcard, shown, shoe) in shoe.draws() {
            let matchup = Matchup::new(rules, upcard, shoe, chart.map(|it| it.column(upcard)));
            for (cards, chance, left) in matchup.deals() {
                let (play, chance) =
                    (matchup.choose(cards, matchup.open(cards, 1)).0, shown * chance);
                let opening = Opening { matchup: &matchup, cards, left, chance };
                if play == Play::Split && matchup.split_hands(cards[0], 1) > 2 {
                    let rounds = (chance * ROUNDS).ceil().max(1000.0) as u64;
                    squares_error += opening.simulate(rounds, &mut dice, &mut spread);
                    simulated_share += chance;
                    simulated_rounds += rounds;
                } else {
                    opening.enumerate(play, &mut spread);
                }
            }
        }
        let outcome = |(tenths, (chance, error)): (i64, (f64, f64))| Outcome {
            net: tenths as f64 / 10.0,
            chance,
            chance_se: error.sqrt(),
        };
        let outcomes: Vec<_> =
            spread.into_iter().map(outcome).filter(|it| it.chance > 0.0).collect();
        let moment = |power| outcomes.iter().map(|it| it.chance * it.net.powi(power)).sum::<f64>();
        Self {
            method: if simulated_rounds == 0 { "exact" } else { "simulated" },
            simulated_share,
            simulated_rounds,
            variance: moment(2) - moment(1).powi(2),
            variance_se: f64::sqrt(squares_error),
            outcomes,
        }
    }
}

/// A hand that is played out, with the bets on it.
type Finished = (Finish, i64);

/// The cards that a hand draws, six bits to a value so that two hands' add up.
type Drawn = u64;

/// Two cards against the upcard.
struct Opening<'a> {
    matchup: &'a Matchup,
    cards: [Value; 2],
    left: Unseen,
    chance: f64,
}

impl Opening<'_> {
    fn enumerate(&self, play: Play, spread: &mut Spread) {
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

    /// The dealer never stands below 17, so all lower totals fare alike.
    fn finish(&self, points: Points, cards: u8) -> Finish {
        match self.matchup.rules.finish(points, cards) {
            Finish::Total(..17) => Finish::Total(16),
            finish => finish,
        }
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

    /// What the hands win, in tenths. A natural that a peek finds leaves them unplayed.
    fn net(&self, hands: impl Iterator<Item = Finished>, dealer: Finish) -> i64 {
        let rules = self.matchup.rules;
        let settle = |(place, (own, bets))| match own {
            Finish::Natural | Finish::SurrenderedEarly => rules.settle(own, dealer, 1, true).tenths,
            _ if dealer == Finish::Natural && rules.peeks() => match place {
                0 => {
                    rules
                        .settle(Finish::of(self.cards.into_iter().collect()), dealer, 1, true)
                        .tenths
                }
                _ => 0,
            },
            _ => rules.settle(own, dealer, bets, place == 0).tenths,
        };
        hands.enumerate().map(settle).sum()
    }

    /// Plays a split so many times. Tells the variance that this leaves in the mean square.
    fn simulate(&self, rounds: u64, dice: &mut Dice, spread: &mut Spread) -> f64 {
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

fn count(drawn: Drawn, card: Value) -> u8 {
    (drawn >> (6 * card.index()) & 63) as u8
}
