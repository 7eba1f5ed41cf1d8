use std::sync::Arc;

use oddsroom_core::Credits;

use super::moves::why_barred;
use super::verdict::{Finish, insurance_tenths};
use super::{Event, HandView, MAX_BET, MIN_BET, Refusal, Seat, SeatView, Verdict};
use crate::counting::{Count, Counting, Seen};
use crate::{Card, Hand, Play, Plays, Rules};

/// A seat in play: its bank, its bet, its way of counting and its hands.
///
/// Its strategy lives outside the state, as every game's does, and is only named here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Player {
    name: Arc<str>,
    computer: bool,
    strategy: Arc<str>,
    counting: Counting,
    /// Without what is staked.
    bank: Credits,
    staked: Credits,
    base_bet: u32,
    bet: u32,
    /// The hands and insurance stay on the table, settled, until the next deal.
    hands: Vec<Stake>,
    insurance: Credits,
    net: Option<Credits>,
}

/// A hand with money on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Stake {
    hand: Hand,
    /// In whole credits, so that every pay is whole tenths.
    credits: i64,
    /// The play that ended the hand.
    ended_by: Option<Play>,
    result: Option<(Verdict, Credits)>,
}

impl Stake {
    /// How it stands, in a seat that holds so many hands.
    fn finish(&self, hands: usize) -> Finish {
        match self.ended_by {
            Some(Play::Surrender) => Finish::Surrendered,
            _ if hands == 1 && self.hand.is_two_card_21() => Finish::Natural,
            _ => Finish::of(self.hand.points()),
        }
    }
}

impl Player {
    pub(super) fn new(seat: &Seat) -> Self {
        Self {
            name: seat.name.as_str().into(),
            computer: seat.computer,
            strategy: seat.plan.strategy.name().into(),
            counting: seat.plan.counting,
            bank: seat.bank,
            staked: Credits::ZERO,
            base_bet: seat.bet,
            bet: seat.bet,
            hands: Vec::new(),
            insurance: Credits::ZERO,
            net: None,
        }
    }

    pub(super) fn is_computer(&self) -> bool {
        self.computer
    }

    pub(super) fn has_bet(&self) -> bool {
        self.staked > Credits::ZERO
    }

    pub(super) fn is_out(&self) -> bool {
        !self.has_bet() && self.top_bet() < MIN_BET
    }

    pub(super) fn last_bet(&self) -> u32 {
        self.bet
    }

    /// The most that both the table and the bank allow.
    pub(super) fn top_bet(&self) -> u32 {
        (self.bank.tenths() / 10).min(MAX_BET.into()) as u32
    }

    pub(super) fn place_bet(&mut self, bet: u32) -> Result<Credits, Refusal> {
        if !(MIN_BET..=MAX_BET).contains(&bet) {
            return Err(Refusal::Limits);
        }
        let amount = self.stake(Credits::whole(bet.into()))?;
        self.bet = bet;
        Ok(amount)
    }

    /// Clears the last round away, and opens a hand if the seat has bet.
    pub(super) fn begin_round(&mut self) {
        self.hands.clear();
        (self.insurance, self.net) = (Credits::ZERO, None);
        if self.has_bet() {
            self.hands.push(Stake { credits: self.bet.into(), ..Stake::default() });
        }
    }

    pub(super) fn can_insure(&self) -> bool {
        self.has_bet() && self.bank >= self.half_bet()
    }

    pub(super) fn insure(&mut self) -> Result<Credits, Refusal> {
        self.insurance = self.stake(self.half_bet())?;
        Ok(self.insurance)
    }

    pub(super) fn hand(&self, hand: usize) -> Option<&Hand> {
        self.hands.get(hand).map(|stake| &stake.hand)
    }

    pub(super) fn hands(&self) -> usize {
        self.hands.len()
    }

    pub(super) fn net(&self) -> Option<Credits> {
        self.net
    }

    pub(super) fn count(&self, seen: &Seen) -> Count {
        self.counting.count(seen)
    }

    pub(super) fn take(&mut self, hand: usize, card: Card) {
        self.hands[hand].hand.take(card);
    }

    /// The plays that both the rules and the bank open to a hand.
    pub(super) fn plays(&self, hand: usize, rules: Rules) -> Plays {
        let plays = self.plays_by_rule(hand, rules);
        match self.bank >= Credits::whole(self.bet.into()) {
            true => plays,
            false => plays.without(Play::Double).without(Play::Split),
        }
    }

    fn plays_by_rule(&self, hand: usize, rules: Rules) -> Plays {
        match &self.hands[hand] {
            Stake { ended_by: Some(_), .. } => Plays::default(),
            Stake { hand, .. } => {
                rules.plays_of(hand.iter().map(|card| card.value()), self.hands.len() as u8)
            }
        }
    }

    /// Makes a play, short of taking any card that it calls for.
    pub(super) fn play(&mut self, hand: usize, play: Play, rules: Rules) -> Result<(), Refusal> {
        if !self.plays_by_rule(hand, rules).contains(play) {
            let cards = self.hands[hand].hand.values();
            let why = why_barred(play, &cards, self.hands.len(), rules);
            return Err(Refusal::Barred { play, why });
        }
        let credits = i64::from(self.bet);
        if matches!(play, Play::Double | Play::Split) {
            self.stake(Credits::whole(credits))?;
        }
        let stake = &mut self.hands[hand];
        match play {
            Play::Hit => {}
            Play::Stand | Play::Surrender => stake.ended_by = Some(play),
            Play::Double => (stake.ended_by, stake.credits) = (Some(play), 2 * credits),
            Play::Split => {
                let second = Stake { hand: stake.hand.split(), credits, ..Stake::default() };
                self.hands.insert(hand + 1, second);
            }
        }
        Ok(())
    }

    pub(super) fn finishes(&self) -> impl Iterator<Item = Finish> {
        self.hands.iter().map(|stake| stake.finish(self.hands.len()))
    }

    /// Pays or takes every stake, and tells what the seat won in all.
    pub(super) fn settle(
        &mut self,
        seat: usize,
        dealer: Finish,
        rules: Rules,
        events: &mut Vec<Event>,
    ) -> Credits {
        let mut total = Credits::ZERO;
        if self.insurance > Credits::ZERO {
            total = Credits::from_tenths(i64::from(self.bet) * insurance_tenths(dealer));
            events.push(Event::InsuranceSettled { seat, net: total });
        }
        let hands = self.hands.len();
        for (hand, stake) in self.hands.iter_mut().enumerate() {
            let result = stake.finish(hands).against(dealer);
            let net = Credits::from_tenths(stake.credits * result.tenths(rules));
            stake.result = Some((result, net));
            total += net;
            events.push(Event::Settled { seat, hand, result, net });
        }
        self.bank += std::mem::take(&mut self.staked) + total;
        self.net = Some(total);
        total
    }

    fn half_bet(&self) -> Credits {
        Credits::from_tenths(5 * i64::from(self.bet))
    }

    fn stake(&mut self, cost: Credits) -> Result<Credits, Refusal> {
        if cost > self.bank {
            return Err(Refusal::Bank { cost, bank: self.bank });
        }
        self.bank -= cost;
        self.staked += cost;
        Ok(cost)
    }

    pub(super) fn view(&self, seen: &Seen) -> SeatView {
        let hand = |(stake, finish): (&Stake, Finish)| HandView {
            cards: stake.hand.clone(),
            total: stake.hand.points().total(),
            soft: stake.hand.points().is_soft(),
            natural: finish == Finish::Natural,
            bust: finish == Finish::Bust,
            doubled: stake.ended_by == Some(Play::Double),
            surrendered: finish == Finish::Surrendered,
            stake: Credits::whole(stake.credits),
            result: stake.result.map(|(result, _)| result),
            net: stake.result.map(|(_, net)| net),
        };
        SeatView {
            name: self.name.clone(),
            computer: self.computer,
            strategy: self.strategy.clone(),
            bank: self.bank,
            staked: self.staked,
            bet: self.bet,
            base_bet: self.base_bet,
            insurance: self.insurance,
            hands: self.hands.iter().zip(self.finishes()).map(hand).collect(),
            net: self.net,
            count: self.count(seen),
            out: self.is_out(),
        }
    }
}
