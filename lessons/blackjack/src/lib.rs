//! Blackjack for one player.
// SKELETON #![allow(unused)]

use std::fmt;
use std::ops::Index;

/// Every hand's bet.
pub const BET: i32 = 10;
/// The most hands that splitting can make.
pub const MAX_HANDS: usize = 4;

/// A rank from 1, the ace, to 13, the king. No rule here asks for a suit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Card(pub u8);

impl Card {
    /// What it counts, an ace being 1.
    pub fn points(self) -> u8 {
        // STEP 1
        self.0.min(10)
        // END
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // STEP 1
        let names = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
        f.write_str(names[usize::from(self.0) - 1])
        // END
    }
}

/// Cards in the order that they came.
#[derive(Clone, Debug, Default)]
pub struct Hand {
    cards: Vec<Card>,
}

impl Hand {
    /// Takes a card.
    pub fn push(&mut self, card: Card) {
        // STEP 2
        self.cards.push(card);
        // END
    }

    /// Its cards.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Whether an ace counts 11 in it.
    pub fn is_soft(&self) -> bool {
        // STEP 2
        self.cards.contains(&Card(1))
            && self.cards.iter().map(|card| card.points()).sum::<u8>() <= 11
        // END
    }

    /// Its best total.
    pub fn total(&self) -> u8 {
        // STEP 2
        self.cards.iter().map(|card| card.points()).sum::<u8>()
            + if self.is_soft() { 10 } else { 0 }
        // END
    }

    /// Whether it is two cards that make 21.
    pub fn is_natural(&self) -> bool {
        // STEP 2
        self.cards.len() == 2 && self.total() == 21
        // END
    }

    /// Whether it is two cards of equal points.
    pub fn is_pair(&self) -> bool {
        // STEP 2
        self.cards.len() == 2 && self[0].points() == self[1].points()
        // END
    }
}

impl Index<usize> for Hand {
    type Output = Card;

    fn index(&self, place: usize) -> &Card {
        // STEP 2
        &self.cards[place]
        // END
    }
}

/// The cards still to be dealt.
pub struct Shoe {
    /// The next card is the last.
    cards: Vec<Card>,
}

impl Shoe {
    /// So many decks, shuffled. `roll(n)` gives a number below `n`.
    pub fn new(decks: usize, roll: &mut dyn FnMut(usize) -> usize) -> Self {
        // STEP 3
        let mut cards: Vec<Card> = (1..=13).map(Card).cycle().take(52 * decks).collect();
        for last in (1..cards.len()).rev() {
            cards.swap(last, roll(last + 1));
        }
        Self { cards }
        // END
    }

    /// A shoe that deals these ranks in order, for tests.
    pub fn stacked(ranks: &[u8]) -> Self {
        Self { cards: ranks.iter().rev().copied().map(Card).collect() }
    }

    /// How many cards are left.
    pub fn left(&self) -> usize {
        self.cards.len()
    }

    /// The next card. There must be one.
    pub fn draw(&mut self) -> Card {
        // STEP 3
        self.cards.pop().expect("the shoe is refilled between rounds")
        // END
    }
}

/// One hand, no money and no choices.
#[derive(Default)]
pub struct Dealer {
    /// The upcard, then the hole card, then those drawn.
    pub hand: Hand,
}

impl Dealer {
    /// The card that the player sees.
    pub fn upcard(&self) -> Card {
        // STEP 4
        self.hand[0]
        // END
    }

    /// Draws to 17.
    pub fn play(&mut self, shoe: &mut Shoe) {
        // STEP 4
        while self.hand.total() < 17 {
            self.hand.push(shoe.draw());
        }
        // END
    }
}

/// What can be done with a hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    Hit,
    Stand,
    Split,
}

/// A way of playing.
pub trait Strategy {
    /// The play for a hand. It is `Split` only if `may_split`.
    fn choose(&mut self, hand: &Hand, upcard: Card, may_split: bool) -> Play;

    /// Whether to insure against the dealer's ace.
    fn insures(&mut self, _hand: &Hand) -> bool {
        false
    }
}

/// Hits below 17.
pub struct LikeTheDealer;

impl Strategy for LikeTheDealer {
    fn choose(&mut self, hand: &Hand, _: Card, _: bool) -> Play {
        // STEP 5
        if hand.total() < 17 { Play::Hit } else { Play::Stand }
        // END
    }
}

/// Splits aces and eights, and lets a weak dealer bust first.
pub struct ByTheUpcard;

impl Strategy for ByTheUpcard {
    fn choose(&mut self, hand: &Hand, upcard: Card, may_split: bool) -> Play {
        // STEP 5
        if may_split && [1, 8].contains(&hand[0].points()) {
            Play::Split
        } else if (2..=6).contains(&upcard.points()) && hand.total() >= 12 && !hand.is_soft() {
            Play::Stand
        } else {
            LikeTheDealer.choose(hand, upcard, may_split)
        }
        // END
    }
}

/// Someone who has a strategy and hands.
pub struct Player {
    strategy: Box<dyn Strategy>,
    /// From left to right.
    pub hands: Vec<Hand>,
}

impl Player {
    /// A player with no cards yet.
    pub fn new(strategy: impl Strategy + 'static) -> Self {
        Self { strategy: Box::new(strategy), hands: Vec::new() }
    }

    /// Plays each hand in turn. One of 21 or more is finished, and so is a split ace.
    pub fn play(&mut self, upcard: Card, shoe: &mut Shoe) {
        // STEP 7
        let mut place = 0;
        while let Some(hand) = self.hands.get(place) {
            let is_split_ace = self.hands.len() > 1 && hand[0] == Card(1);
            let may_split = hand.is_pair() && self.hands.len() < MAX_HANDS;
            let play = match hand.cards().len() {
                1 => Play::Hit,
                _ if hand.total() >= 21 || is_split_ace => Play::Stand,
                _ => self.strategy.choose(hand, upcard, may_split),
            };
            match play {
                Play::Hit => self.hands[place].push(shoe.draw()),
                Play::Stand => place += 1,
                Play::Split => self.split(place),
            }
        }
        // END
    }

    /// Moves the second card of a hand to a new hand on its right.
    pub fn split(&mut self, place: usize) {
        // STEP 8
        let cards = self.hands[place].cards.split_off(1);
        self.hands.insert(place + 1, Hand { cards });
        // END
    }

    /// Offers insurance if the upcard is an ace, and gives what it wins or loses.
    pub fn insure(&mut self, dealer: &Dealer) -> i32 {
        // SKELETON // Step 9 goes here. Until then nobody is insured.
        // SKELETON 0
        // ANSWER
        if dealer.upcard() != Card(1) || !self.strategy.insures(&self.hands[0]) {
            return 0;
        }
        if dealer.hand.is_natural() { BET } else { -BET / 2 }
        // END
    }
}

/// Takes away the old hands, and deals two cards each, the player first.
pub fn deal(player: &mut Player, dealer: &mut Dealer, shoe: &mut Shoe) {
    // STEP 6
    (player.hands, dealer.hand) = (vec![Hand::default()], Hand::default());
    for _ in 0..2 {
        player.hands[0].push(shoe.draw());
        dealer.hand.push(shoe.draw());
    }
    // END
}

/// What a finished hand wins or loses against the dealer's, naturals apart.
pub fn winnings(hand: &Hand, dealer: &Hand) -> i32 {
    // STEP 7
    match (hand.total(), dealer.total()) {
        (22.., _) => -BET,
        (_, 22..) => BET,
        (ours, theirs) => BET * (i32::from(ours) - i32::from(theirs)).signum(),
    }
    // END
}

/// Plays a round, and gives what the player wins or loses. This is the code that the objects were
/// chosen for.
pub fn play_round(player: &mut Player, dealer: &mut Dealer, shoe: &mut Shoe) -> i32 {
    deal(player, dealer, shoe);
    let insurance = player.insure(dealer);
    match (player.hands[0].is_natural(), dealer.hand.is_natural()) {
        (true, true) => return insurance,
        (true, false) => return insurance + BET * 3 / 2,
        (false, true) => return insurance - BET,
        (false, false) => player.play(dealer.upcard(), shoe),
    }
    if player.hands.iter().any(|hand| hand.total() <= 21) {
        dealer.play(shoe);
    }
    insurance + player.hands.iter().map(|hand| winnings(hand, &dealer.hand)).sum::<i32>()
}
