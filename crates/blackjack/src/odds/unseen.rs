use oddsroom_input::InputError;

use super::hands::Hand;
use crate::{Rules, Value};

/// How many cards of each value a player has not seen: the shoe, and the hole card with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Unseen {
    counts: [u8; 10],
    size: u16,
}

impl Unseen {
    pub(crate) fn full(rules: Rules) -> Self {
        let decks = u16::from(rules.decks());
        Self { counts: Value::ALL.map(|card| (card.per_deck() * decks) as u8), size: 52 * decks }
    }

    /// So many cards of each value, by [`Value::index`].
    pub(crate) fn of(counts: [u8; 10]) -> Self {
        Self { counts, size: counts.into_iter().map(u16::from).sum() }
    }

    /// The rules' shoe less some cards, which it must hold.
    pub(crate) fn after(rules: Rules, seen: &[Value]) -> Result<Self, InputError> {
        let full = Self::full(rules);
        seen.iter().try_fold(full, |shoe, &card| {
            shoe.without(card).ok_or_else(|| {
                let named = seen.iter().filter(|&&other| other == card).count();
                let (decks, held) = (rules.decks(), full.count(card));
                InputError::new(format!(
                    "{named} cards of value {card} are named, but a {decks}D shoe holds {held}"
                ))
                .mend("name fewer, or give the rules more decks")
            })
        })
    }

    pub(crate) fn without(mut self, card: Value) -> Option<Self> {
        self.counts[card.index()] = self.count(card).checked_sub(1)?;
        self.size -= 1;
        Some(self)
    }

    /// These cards less a hand's, if they hold it.
    pub(super) fn without_hand(mut self, hand: &Hand) -> Option<Self> {
        let mut short = false;
        for (left, &taken) in self.counts.iter_mut().zip(&hand.counts) {
            short |= *left < taken;
            *left = left.wrapping_sub(taken);
        }
        (!short).then(|| Self { size: self.size - u16::from(hand.size), ..self })
    }

    pub(crate) fn count(self, card: Value) -> u8 {
        self.counts[card.index()]
    }

    pub(crate) fn size(self) -> u16 {
        self.size
    }

    /// The chance that the next card has a value.
    pub(crate) fn chance(self, card: Value) -> f64 {
        f64::from(self.count(card)) / f64::from(self.size.max(1))
    }

    /// Each card that may come next, with its chance and what it leaves.
    pub(super) fn draws(self) -> impl Iterator<Item = (Value, f64, Self)> {
        let draw = move |card| Some((card, self.chance(card), self.without(card)?));
        Value::ALL.into_iter().filter_map(draw)
    }

    /// The runs of none, one, two and more of a value, with their chances and what they leave.
    pub(super) fn runs(self, card: Value) -> impl Iterator<Item = (f64, Self)> {
        let longer = move |&(chance, left): &(f64, Self)| {
            Some((chance * left.chance(card), left.without(card)?))
        };
        std::iter::successors(Some((1.0, self)), longer)
    }

    /// How many of a value are left once a hand is dealt.
    #[inline]
    pub(super) fn left_after(&self, hand: &Hand, card: Value) -> f64 {
        self.counts[card.index()].saturating_sub(hand.counts[card.index()]).into()
    }

    /// The chance of each single card to come next once a hand is dealt.
    #[inline]
    pub(super) fn share_after(&self, hand: &Hand) -> f64 {
        1.0 / f64::from(self.size.saturating_sub(hand.size.into()).max(1))
    }

    /// Refuses cards that a seat playing so many hands and the dealer might use up.
    ///
    /// The odds would then depend on the discards, and so would not be exact.
    pub(crate) fn check_lasts(self, hands: u8) -> Result<(), InputError> {
        // A hand ends on 30 pips at most, and a dealer with 16 pips or fewer may want another
        // card. He wants only his second card if the one hand is bust.
        let needed = 30 * u32::from(hands) + 10;
        let pips = Value::ALL.map(|card| u32::from(self.count(card)) * u32::from(card.pips()));
        if pips.iter().sum::<u32>() > needed {
            return Ok(());
        }
        Err(InputError::new(
            "the shoe is so nearly empty that the round could run it dry, so it has no exact odds",
        ))
    }
}
