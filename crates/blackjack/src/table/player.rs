use std::sync::{Arc, OnceLock};

use oddsroom_core::Credits;

use super::bank::Bank;
use super::dealer::Dealer;
use super::limits::BetLimits;
use super::refusal::Refusal;
use super::seat::Seat;
use super::seat_view::SeatView;
use super::side_stakes::SideStakes;
use super::stake::Stake;
use crate::counting::{Count, Seen};
use crate::side::{Deal, PayTable};
use crate::strategy::{Plan, Playbook};
use crate::{Card, Hand, Play, Plays, Rules, Value};

/// A seat in play: its bank, its bets, its strategy and its hands, numbered from 0.
///
/// ```
/// use oddsroom_blackjack::table::Seat;
/// use oddsroom_blackjack::{Dealer, Play, Player, Rules, Shoe};
///
/// let rules = Rules::default();
/// let mut player = Player::new(&Seat::person(Default::default()), rules);
/// let mut dealer = Dealer::new(rules);
/// player.bet(&[10])?;
/// player.begin_round();
/// player.take(0, "Ks".parse()?);
/// dealer.take("9d".parse()?);
/// player.take(0, "Qh".parse()?);
///
/// assert_eq!(player.choose(0, &dealer, Shoe::new(6).seen()), Play::Stand);
/// player.play(0, Play::Stand, &dealer)?;
/// dealer.take("10c".parse()?);
/// assert_eq!(player.settle(&dealer).to_string(), "10");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: Arc<str>,
    strategy: Arc<str>,
    pub(super) is_computer: bool,
    plan: Arc<(Plan, OnceLock<Playbook>)>,
    rules: Rules,
    limits: BetLimits,
    bank: Bank,
    base_bet: u32,
    /// Its latest bets, one for each spot.
    pub(super) bets: Vec<u32>,
    /// The hands stay on the table, settled, until the next deal.
    pub(super) stakes: Vec<Stake>,
    pub(super) side: SideStakes,
    pub(super) net: Option<Credits>,
}

impl Player {
    /// The player in a seat, at a table with the usual limits and no side bets.
    pub fn new(seat: &Seat, rules: Rules) -> Self {
        Self::at_table(seat, rules, BetLimits::default(), &[])
    }

    pub(super) fn at_table(
        seat: &Seat,
        rules: Rules,
        limits: BetLimits,
        side: &[PayTable],
    ) -> Self {
        Self {
            name: seat.name.as_str().into(),
            strategy: seat.plan.strategy.name().into(),
            is_computer: seat.computer,
            plan: Arc::new((seat.plan.clone(), OnceLock::new())),
            rules,
            limits,
            bank: Bank { free: seat.bank, staked: Credits::ZERO },
            base_bet: seat.bet,
            bets: vec![seat.bet],
            stakes: Vec::new(),
            side: SideStakes::new(side),
            net: None,
        }
    }

    /// Its credits, without those on the table.
    pub fn bank(&self) -> Credits {
        self.bank.free
    }

    /// Its hands, in the order of play.
    pub fn hands(&self) -> impl ExactSizeIterator<Item = &Hand> {
        self.stakes.iter().map(|stake| &stake.hand)
    }

    /// One of them. Like every method that takes a hand's number, it panics if there is none.
    pub fn hand(&self, hand: usize) -> &Hand {
        &self.stakes[hand].hand
    }

    /// Its strategy's chart, indices and ramp, which are worked out when first asked for.
    pub fn strategy(&self) -> &Playbook {
        let (plan, playbook) = &*self.plan;
        playbook.get_or_init(|| plan.playbook(self.rules))
    }

    /// Its count of the cards that were seen.
    pub fn count(&self, seen: &Seen) -> Count {
        self.plan.0.counting.count(seen)
    }

    /// Whether it can no longer make the lowest bet.
    pub fn is_out(&self) -> bool {
        !self.has_bet() && !self.bank.covers(self.limits.min().into())
    }

    /// Stakes a bet on each spot that it will play.
    pub fn bet(&mut self, bets: &[u32]) -> Result<(), Refusal> {
        if self.has_bet() {
            return Err(Refusal::AlreadyBet);
        }
        if bets.is_empty() || !bets.iter().all(|&bet| self.limits.contains(bet)) {
            return Err(Refusal::outside(self.limits));
        }
        let cost = bets.iter().map(|&bet| i64::from(bet) + self.side.per_spot()).sum();
        self.bank.stake(Credits::whole(cost))?;
        bets.clone_into(&mut self.bets);
        Ok(())
    }

    /// Clears the last round away, and opens a hand on each spot that it has bet on.
    pub fn begin_round(&mut self) {
        let bets = self.bets.iter().take(self.spots()).enumerate();
        self.stakes.clear();
        self.stakes.extend(bets.map(|(spot, &bet)| Stake::new(spot, bet.into())));
        self.side.lay(self.stakes.len());
        self.net = None;
    }

    /// Adds a card to a hand.
    pub fn take(&mut self, hand: usize, card: Card) {
        self.stakes[hand].take(card);
    }

    /// Whether a hand waits for a card: one of its first two, or one that it asked for.
    pub fn needs_card(&self, hand: usize) -> bool {
        self.stakes[hand].needs_card()
    }

    /// The first hand that waits for a card or has a choice to make.
    pub fn next_hand(&self, dealer: &Dealer) -> Option<usize> {
        let chooses = |hand| self.plays(hand, dealer).without(Play::Stand) != Plays::default();
        (0..self.stakes.len()).find(|&hand| self.needs_card(hand) || chooses(hand))
    }

    /// Whether a hand is in play and the bank covers its insurance.
    pub fn can_insure(&self, hand: usize) -> bool {
        let stake = &self.stakes[hand];
        stake.ended_by.is_none() && self.bank.free >= stake.half_bet()
    }

    /// Stakes half of a hand's bet on a dealer natural, and tells how much that is.
    pub fn insure(&mut self, hand: usize) -> Result<Credits, Refusal> {
        let stake = &mut self.stakes[hand];
        if !stake.is_insured {
            self.bank.stake(stake.half_bet())?;
            stake.is_insured = true;
        }
        Ok(stake.half_bet())
    }

    /// The plays that both the rules and the bank open to a hand, once the dealer has peeked.
    pub fn plays(&self, hand: usize, dealer: &Dealer) -> Plays {
        self.plays_while(hand, self.early_against(dealer))
    }

    /// Its strategy's play for a hand, at its count of the cards that were seen.
    pub fn choose(&self, hand: usize, dealer: &Dealer, seen: &Seen) -> Play {
        let (cards, open) = (self.hand(hand).values(), self.plays(hand, dealer));
        let play = |up| self.strategy().play(&cards, up, open, self.count(seen).value);
        dealer.upcard().map_or(Play::Stand, play)
    }

    /// Makes a play, short of taking any card that it calls for.
    pub fn play(&mut self, hand: usize, play: Play, dealer: &Dealer) -> Result<(), Refusal> {
        self.play_while(hand, play, self.early_against(dealer))
    }

    /// Whether any of its bets depends on the dealer's total.
    pub fn needs_dealer(&self) -> bool {
        let stands = |stake: &Stake| {
            stake.ended_by != Some(Play::Surrender)
                && stake.finish(self.rules, None).needs_beating()
        };
        self.stakes.iter().any(stands) || self.side.needs_dealer()
    }

    /// Is paid or loses each of its stakes, and tells what it won in all.
    pub fn settle(&mut self, dealer: &Dealer) -> Credits {
        if !self.has_bet() {
            return Credits::ZERO;
        }
        let (rules, finish) = (self.rules, dealer.finish());
        let mut net = self.side.settle(|spot| {
            let [first, second] = self.stakes.iter().find(|stake| stake.spot == spot)?.dealt?;
            Some(Deal {
                cards: [first, second, *dealer.hand().iter().next()?],
                dealer: dealer.end(),
            })
        });
        for stake in &mut self.stakes {
            net += stake.settle(rules, stake.finish(rules, dealer.upcard()), finish);
        }
        self.bank.collect(net);
        *self.net.insert(net)
    }

    pub(super) fn has_bet(&self) -> bool {
        self.bank.staked > Credits::ZERO
    }

    /// The spots that it has bet on.
    pub(super) fn spots(&self) -> usize {
        if self.has_bet() { self.bets.len() } else { 0 }
    }

    /// The most that the table and the bank allow on one spot, beside its side bets.
    pub(super) fn top_bet(&self) -> u32 {
        (self.bank.free.tenths() / 10 - self.side.per_spot()).clamp(0, self.limits.max().into())
            as u32
    }

    /// A peek ends early surrender.
    fn early_against(&self, dealer: &Dealer) -> Option<Value> {
        dealer.upcard().filter(|&up| !self.rules.peeks_under(up))
    }

    pub(super) fn plays_while(&self, hand: usize, early_against: Option<Value>) -> Plays {
        let stake = &self.stakes[hand];
        if stake.ended_by.is_some() {
            return Plays::default();
        }
        let plays = self.rules.open_to(stake.held(early_against));
        if self.bank.covers(stake.bet) {
            plays
        } else {
            plays.without(Play::Double).without(Play::Split)
        }
    }

    pub(super) fn play_while(
        &mut self,
        hand: usize,
        play: Play,
        early_against: Option<Value>,
    ) -> Result<(), Refusal> {
        let stake = &mut self.stakes[hand];
        let is_over = stake.ended_by.map(|_| "the hand is finished");
        if let Some(why) = is_over.or(self.rules.why_barred(play, stake.held(early_against))) {
            return Err(Refusal::Barred { play, why });
        }
        if matches!(play, Play::Double | Play::Split) {
            self.bank.stake(Credits::whole(stake.bet))?;
        }
        stake.is_owed_card = matches!(play, Play::Hit | Play::Double);
        stake.ended_by = Some(play).filter(|play| !matches!(play, Play::Hit | Play::Split));
        if play == Play::Split {
            let (second, spot) = (stake.split(), stake.spot);
            self.stakes.insert(hand + 1, second);
            self.stakes
                .iter_mut()
                .filter(|it| it.spot == spot)
                .for_each(|it| it.hands_on_spot += 1);
        }
        Ok(())
    }

    pub(super) fn view(&self, seen: &Seen) -> SeatView {
        SeatView {
            name: self.name.clone(),
            computer: self.is_computer,
            strategy: self.strategy.clone(),
            bank: self.bank.free,
            staked: self.bank.staked,
            bet: self.bets[0],
            base_bet: self.base_bet,
            insurance: self.stakes.iter().filter(|it| it.is_insured).map(Stake::half_bet).sum(),
            insurance_net: self
                .stakes
                .iter()
                .filter_map(|it| it.insurance_net)
                .reduce(|a, b| a + b),
            hands: self.stakes.iter().map(Stake::view).collect(),
            net: self.net,
            count: self.count(seen),
            out: self.is_out(),
            other_bets: self.bets[1..].to_vec(),
            side_stakes: self.side.standing.clone(),
            side_bets: self.side.placed.clone(),
        }
    }
}
