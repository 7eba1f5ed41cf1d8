use crate::{Points, Value};

/// A table's rules, which parse from and print as players' words, such as `6D H17 DAS LS`.
///
/// The table, the analyzer and the simulator all ask this type what is allowed and what it pays.
///
/// ```
/// use oddsroom_blackjack::{Play, Rules, Value};
///
/// let rules: Rules = "8d, h17, es10".parse()?;
/// assert_eq!((rules.decks(), rules.to_string()), (8, "8D H17 DAS ES10".to_owned()));
///
/// let twenty = [Value::TEN; 2];
/// assert!(rules.plays_against(&twenty, Value::TEN, 1).contains(Play::Surrender));
/// assert!(!rules.plays_against(&twenty, Value::ACE, 1).contains(Play::Surrender));
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Rules {
    pub(super) decks: u8,
    pub(super) hits_soft_17: bool,
    pub(super) double_after_split: bool,
    pub(super) doubling: Doubling,
    pub(super) max_hands: u8,
    pub(super) resplit_aces: bool,
    pub(super) hit_split_aces: bool,
    pub(super) late_surrender: bool,
    pub(super) hole_card: HoleCard,
    pub(super) natural_tenths: u8,
    pub(super) early_surrender: EarlySurrender,
    pub(super) charlie: Option<u8>,
    pub(super) doubles_any_number: bool,
    pub(super) double_split_aces: bool,
}

/// Which totals may double.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Doubling {
    /// `DOA`: any.
    Any,
    /// `D9`: hard 9 to 11.
    NineToEleven,
    /// `D10`: hard 10 and 11.
    TenAndEleven,
}

/// When the dealer's natural is found, and what it then takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HoleCard {
    /// `PEEK`: before play, by a look at the hole card.
    Peek,
    /// `ENHC`: after play, and it takes every bet.
    European,
    /// `OBO`: after play, and it takes the original bet only.
    OriginalBetsOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum EarlySurrender {
    Never,
    ExceptAgainstAce,
    Always,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            decks: 6,
            hits_soft_17: false,
            double_after_split: true,
            doubling: Doubling::Any,
            max_hands: 4,
            resplit_aces: false,
            hit_split_aces: false,
            late_surrender: false,
            hole_card: HoleCard::Peek,
            natural_tenths: 15,
            early_surrender: EarlySurrender::Never,
            charlie: None,
            doubles_any_number: false,
            double_split_aces: false,
        }
    }
}

impl Rules {
    /// Decks in the shoe, from 1 to 8.
    pub fn decks(self) -> u8 {
        self.decks
    }

    /// `H17` rather than `S17`.
    pub fn hits_soft_17(self) -> bool {
        self.hits_soft_17
    }

    /// `DAS` rather than `NDAS`.
    pub fn double_after_split(self) -> bool {
        self.double_after_split
    }

    /// Which totals may double.
    pub fn doubling(self) -> Doubling {
        self.doubling
    }

    /// `DAN`: a hand may double after it has hit.
    pub fn doubles_any_number(self) -> bool {
        self.doubles_any_number
    }

    /// The most hands that splitting may make, from 2 to 4.
    pub fn max_hands(self) -> u8 {
        self.max_hands
    }

    /// `RSA` rather than `NRSA`.
    pub fn resplit_aces(self) -> bool {
        self.resplit_aces
    }

    /// `HSA` rather than `NHSA`.
    pub fn hit_split_aces(self) -> bool {
        self.hit_split_aces
    }

    /// `LS` rather than `NS`.
    pub fn late_surrender(self) -> bool {
        self.late_surrender
    }

    /// Whether a hand may surrender against this upcard before a natural can take the whole bet.
    pub fn surrenders_early(self, upcard: Value) -> bool {
        match self.early_surrender {
            EarlySurrender::Never => false,
            EarlySurrender::ExceptAgainstAce => upcard != Value::ACE,
            EarlySurrender::Always => true,
        }
    }

    /// Whether there is any surrender, early or late.
    pub fn surrenders(self) -> bool {
        self.late_surrender || self.early_surrender != EarlySurrender::Never
    }

    /// When the dealer's natural is found.
    pub fn hole_card(self) -> HoleCard {
        self.hole_card
    }

    /// `PEEK`: the dealer has a hole card and checks it for a natural.
    pub fn peeks(self) -> bool {
        self.hole_card == HoleCard::Peek
    }

    /// Whether the dealer looks at the hole card under this upcard.
    pub fn peeks_under(self, upcard: Value) -> bool {
        self.peeks() && matches!(upcard, Value::ACE | Value::TEN)
    }

    /// What a natural pays on a bet of one, in tenths.
    pub fn natural_tenths(self) -> i64 {
        self.natural_tenths.into()
    }

    /// The number of cards that wins at once without a bust, if one does.
    pub fn charlie(self) -> Option<u8> {
        self.charlie
    }

    /// Whether the dealer must draw to a hand.
    pub fn dealer_hits(self, points: Points) -> bool {
        points.total() < 17 || (points.total() == 17 && points.is_soft() && self.hits_soft_17)
    }
}
