use crate::{Card, Points, Suit};

/// What a side bet is settled on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deal {
    /// The player's first two cards, then the dealer's upcard.
    pub cards: [Card; 3],
    pub dealer: DealerEnd,
}

/// How the dealer's hand ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DealerEnd {
    Stood,
    Natural,
    Bust { cards: u8 },
}

/// Each takes the first two cards, or all three.
impl Deal {
    pub(super) fn alike(&self, cards: usize) -> bool {
        self.cards[1..cards].iter().all(|card| card.rank() == self.cards[0].rank())
    }

    pub(super) fn suited(&self, cards: usize) -> bool {
        self.cards[1..cards].iter().all(|card| card.suit() == self.cards[0].suit())
    }

    pub(super) fn total(&self, cards: usize) -> u8 {
        self.cards[..cards].iter().map(|card| card.value()).collect::<Points>().total()
    }

    pub(super) fn ranks<const CARDS: usize>(&self) -> [u8; CARDS] {
        let mut ranks = std::array::from_fn(|place| self.cards[place].rank().number());
        ranks.sort_unstable();
        ranks
    }

    pub(super) fn is_red(&self, place: usize) -> bool {
        self.cards[place].suit().is_red()
    }

    pub(super) fn is_straight(&self) -> bool {
        let [low, middle, high] = self.ranks();
        (low + 1 == middle && middle + 1 == high) || [low, middle, high] == [1, 12, 13]
    }

    pub(super) fn ladies(&self) -> bool {
        self.ranks() == [12, 12] && self.suited(2) && self.cards[0].suit() == Suit::Hearts
    }

    pub(super) fn pips(&self) -> u8 {
        self.cards[..2].iter().map(|card| card.value().pips()).sum()
    }

    /// How many of the player's cards have the upcard's rank, and how many its suit too.
    pub(super) fn matches(&self) -> (usize, usize) {
        let [own @ .., up] = self.cards;
        let ranked = own.iter().filter(|card| card.rank() == up.rank());
        (ranked.clone().count(), ranked.filter(|&&card| card == up).count())
    }

    pub(super) fn bust_cards(&self) -> u8 {
        if let DealerEnd::Bust { cards } = self.dealer { cards } else { 0 }
    }
}
