//! Many shoes, shuffled side by side and only as far as they are dealt.
//!
//! A shoe is no list of cards here, only how many of each kind are left. To deal is to pick a
//! place among the cards left and see which kind's stretch it falls in. Unlike swapping cards in
//! a list, that is the same few comparisons for every shoe, so it runs in vector lanes.

use oddsroom_core::Dice;

use super::vector::{LANES, Lanes, flagged, widest};
use crate::{Card, Value};

/// A card as far as play and counting can tell: its [`Value::index`], or [`RED_SEVEN`].
pub(super) type Kind = u8;

pub(super) const KINDS: usize = 11;
const RED_SEVEN: Kind = 10;
const PER_DECK: [i16; KINDS] = [4, 4, 4, 4, 4, 4, 2, 4, 4, 16, 2];

pub(super) fn kind_of(card: Card) -> Kind {
    if card.is_red_seven() { RED_SEVEN } else { card.value().index() as Kind }
}

#[inline]
pub(super) fn value_of(kind: Kind) -> Value {
    Value::ALL[if kind == RED_SEVEN { 6 } else { usize::from(kind) }]
}

#[repr(align(64))]
pub(super) struct Shoes {
    /// For each kind but the last, how many cards of that kind or an earlier one are left.
    ends: [Lanes<i16>; KINDS - 1],
    /// The cards dealt so far: the first of every shoe, then the second, and so on.
    rows: Vec<Lanes<Kind>>,
    decks: u8,
    dice: Dice,
    /// Seeds the reshuffles of shoes that run dry.
    refill_seed: u64,
}

impl Shoes {
    pub(super) fn new(decks: u8, dice: Dice) -> Self {
        let rows = Vec::with_capacity(52 * usize::from(decks));
        Self { ends: [[0; LANES]; KINDS - 1], rows, decks, dice, refill_seed: 0 }
    }

    pub(super) fn size(&self) -> usize {
        52 * usize::from(self.decks)
    }

    /// Fills every shoe afresh, and settles its first `cards`, which are sure to be dealt.
    pub(super) fn shuffle(&mut self, cards: usize) {
        let mut end = 0;
        for (ends, per_deck) in self.ends.iter_mut().zip(PER_DECK) {
            end += per_deck * i16::from(self.decks);
            *ends = [end; LANES];
        }
        self.rows.clear();
        self.refill_seed = self.dice.word();
        self.deal_rows(cards);
    }

    /// Every shoe's card at a depth, which is less than [`Shoes::size`].
    #[inline]
    pub(super) fn row(&mut self, depth: usize) -> &Lanes<Kind> {
        if depth >= self.rows.len() {
            self.deal_rows(depth + 1);
        }
        &self.rows[depth]
    }

    /// What a dry shoe goes on from, the `nth` time: its first cards, the `discards`, shuffled,
    /// or new decks if there are none.
    pub(super) fn refill(&self, lane: usize, discards: usize, nth: u64) -> Vec<Kind> {
        let mut cards: Vec<Kind> = match discards {
            0 => Card::all().map(kind_of).cycle().take(self.size()).collect(),
            _ => self.rows[..discards].iter().map(|row| row[lane]).collect(),
        };
        Dice::stream(self.refill_seed, &[lane as u64, nth]).shuffle(&mut cards);
        cards
    }

    #[inline(never)]
    fn deal_rows(&mut self, rows: usize) {
        widest(
            #[inline(always)]
            || {
                for depth in self.rows.len()..rows {
                    let places =
                        places(&mut self.dice, (52 * usize::from(self.decks) - depth) as u16);
                    self.rows.push(take(&mut self.ends, &places));
                }
            },
        );
    }
}

/// For each lane a place below `left`, each equally likely: [`Dice::below`] in sixteen bits.
#[inline(always)]
fn places(dice: &mut Dice, left: u16) -> Lanes<i16> {
    let mut bytes = [0; 2 * LANES];
    for word in bytes.as_chunks_mut().0 {
        *word = dice.word().to_le_bytes();
    }
    let uneven = left.wrapping_neg() % left;
    let (mut places, mut biased) = ([0; LANES], [0; LANES]);
    for (lane, &pair) in bytes.as_chunks().0.iter().enumerate() {
        let random = u16::from_le_bytes(pair);
        places[lane] = ((u32::from(random) * u32::from(left)) >> 16) as i16;
        biased[lane] = u8::from(random.wrapping_mul(left) < uneven);
    }
    if biased != [0; LANES] {
        flagged(&biased).for_each(|lane| places[lane] = dice.below(left.into()) as i16);
    }
    places
}

/// Takes the card at a place out of each shoe.
#[inline(always)]
fn take(ends: &mut [Lanes<i16>; KINDS - 1], places: &Lanes<i16>) -> Lanes<Kind> {
    let mut kinds = [0; LANES];
    for lane in 0..LANES {
        let mut kind = KINDS as i16 - 1;
        for ends in &mut *ends {
            let within = i16::from(places[lane] < ends[lane]);
            ends[lane] -= within;
            kind -= within;
        }
        kinds[lane] = kind as Kind;
    }
    kinds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shoe_deals_exactly_its_decks() {
        let mut shoes = Shoes::new(8, Dice::new(1));
        shoes.shuffle(0);
        for lane in 0..LANES {
            let mut dealt = [0; KINDS];
            (0..416).for_each(|depth| dealt[usize::from(shoes.row(depth)[lane])] += 1);
            assert_eq!(dealt, PER_DECK.map(|cards| 8 * cards));
        }
    }

    #[test]
    fn places_are_even_where_sixteen_bits_do_not_divide() {
        // Without the second draw, multiples of three would come up half the time.
        let mut dice = Dice::new(1);
        let drawn = (0..500).flat_map(|_| places(&mut dice, 3 << 14));
        let thirds = drawn.filter(|&place| (place as u16).is_multiple_of(3)).count();
        assert!((10_350..11_000).contains(&thirds), "{thirds}");
    }
}
