use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Play, Plays, Points, Value};

/// The three parts of a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Totals in which no ace counts eleven.
    Hard,
    /// Totals in which an ace counts eleven.
    Soft,
    /// Two cards of one value that may be split.
    Pair,
}

impl Kind {
    /// Every kind, in a chart's order.
    pub const ALL: [Self; 3] = [Self::Hard, Self::Soft, Self::Pair];

    /// The numbers of this kind's rows. A pair goes by its card, an ace being 11.
    pub(super) const fn numbers(self) -> std::ops::RangeInclusive<u8> {
        match self {
            Self::Hard => 4..=21,
            Self::Soft => 12..=21,
            Self::Pair => 2..=11,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Hard => "hard",
            Self::Soft => "soft",
            Self::Pair => "pair",
        })
    }
}

/// The numbers of cards that may have rows of their own.
const SIZES: std::ops::Range<u8> = 3..7;

/// The hands that share a row of a chart. It prints as `hard 16`, `soft 18` or `pair A`.
///
/// Where a Charlie wins, a total may also have a row for one number of cards: `hard 16 (4 cards)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row {
    kind: Kind,
    number: u8,
    cards: Option<u8>,
}

impl Row {
    pub(crate) const COUNT: usize = 38;
    /// The same, with room for the rows by number of cards.
    pub(crate) const COUNT_BY_CARDS: usize = Self::COUNT + Self::TOTALS * 4;
    const TOTALS: usize = 28;

    /// The row of a total, or of a pair's card with 11 for an ace, if a chart has one.
    pub fn new(kind: Kind, number: u8) -> Option<Self> {
        kind.numbers().contains(&number).then_some(Self { kind, number, cards: None })
    }

    /// Every row that a chart must have, in its order.
    pub fn all() -> impl Iterator<Item = Self> {
        let rows =
            |kind: Kind| kind.numbers().map(move |number| Self { kind, number, cards: None });
        Kind::ALL.into_iter().flat_map(rows)
    }

    /// Every row for one number of cards, the fewest first.
    pub fn by_cards() -> impl Iterator<Item = Self> {
        SIZES.flat_map(|cards| Self::all().filter_map(move |row| row.with_cards(cards.into())))
    }

    /// This total's row for hands of 3 to 6 cards, if so many can make it.
    #[inline]
    pub fn with_cards(self, cards: usize) -> Option<Self> {
        let cards = u8::try_from(cards).ok().filter(|cards| SIZES.contains(cards))?;
        let fits = match self.kind {
            Kind::Hard => self.number >= 12.min(2 * cards),
            Kind::Soft => self.number >= 10 + cards,
            Kind::Pair => false,
        };
        fits.then_some(Self { cards: Some(cards), ..self })
    }

    /// The number of cards that the row is for, if it is for only one.
    pub fn cards(self) -> Option<u8> {
        self.cards
    }

    /// The row for any number of cards.
    pub(crate) fn plain(self) -> Self {
        Self { cards: None, ..self }
    }

    /// The plain row of a hand. A pair that may not be split goes by its total.
    pub(super) fn of(cards: &[Value], open: Plays) -> Self {
        match cards {
            [first, second] if first == second && open.contains(Play::Split) => Self::pair(*first),
            _ => Self::total(cards.iter().copied().collect()),
        }
    }

    /// The row of a hand's total. A bust hand gets that of 21.
    pub fn total(points: Points) -> Self {
        match points.is_soft() {
            true => Self { kind: Kind::Soft, number: points.total().max(12), cards: None },
            false => Self { kind: Kind::Hard, number: points.total().clamp(4, 21), cards: None },
        }
    }

    /// The row of a pair.
    pub fn pair(card: Value) -> Self {
        Self { kind: Kind::Pair, number: Points::default().with(card).total(), cards: None }
    }

    /// The part of the chart that the row is in.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// The row's name within its kind: `16`, or for a pair `8` or `A`.
    pub fn label(self) -> String {
        match (self.kind, self.number, self.cards) {
            (Kind::Pair, 11, _) => Value::ACE.to_string(),
            (_, number, Some(cards)) => format!("{number} ({cards} cards)"),
            (_, number, None) => number.to_string(),
        }
    }

    /// A hand that belongs in this row: two cards, and no pair, wherever that can be.
    pub fn example(self) -> Vec<Value> {
        let pips = match (self.kind, self.number) {
            (kind, total) if let Some(cards) = self.cards => {
                // The pips are shared out evenly, but for a soft hand's ace.
                let aces = u8::from(kind == Kind::Soft);
                let (pips, others) = (total - 11 * aces, cards - aces);
                (0..aces).map(|_| 1).chain((0..others).map(|card| (pips + card) / others)).collect()
            }
            (Kind::Pair, 11) => vec![1, 1],
            (Kind::Pair, card) => vec![card, card],
            (Kind::Soft, total) => vec![1, total - 11],
            (Kind::Hard, 21) => vec![10, 9, 2],
            (Kind::Hard, total @ 12..) => vec![10, total - 10],
            (Kind::Hard, total) => vec![total - 2, 2],
        };
        pips.into_iter().filter_map(Value::new).collect()
    }

    /// What the row's hands add up to.
    pub(crate) fn points(self) -> Points {
        self.example().into_iter().collect()
    }

    /// Whether the row is one that charts leave out, its play being obvious.
    pub(crate) fn is_obvious(self) -> bool {
        matches!((self.kind, self.number), (Kind::Hard, 4) | (Kind::Soft, 12))
    }

    /// The place in [`Row::all`], or for one number of cards a place after them.
    #[inline]
    pub(crate) fn index(self) -> usize {
        let after = |cards| Self::COUNT + Self::TOTALS * usize::from(cards - SIZES.start);
        self.cards.map_or(0, after)
            + usize::from(match self.kind {
                Kind::Hard => self.number - 4,
                Kind::Soft => self.number + 6,
                Kind::Pair => self.number + 26,
            })
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}", self.kind, self.label()))
    }
}

impl Serialize for Row {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_numbered_in_order() {
        assert!(Row::all().map(Row::index).eq(0..Row::COUNT));
    }

    #[test]
    fn each_row_holds_its_own_example() {
        for row in Row::all() {
            let found = match row.kind() {
                Kind::Pair => Row::pair(row.example()[0]),
                _ => Row::total(row.points()),
            };
            assert_eq!(found, row);
        }
        for row in Row::by_cards() {
            assert_eq!(Row::total(row.points()).with_cards(row.example().len()), Some(row));
        }
    }
}
