//! The side bets and their events. A new bet is an entry here.

use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote, suggest};
use serde::{Deserialize, Serialize};

use super::deal::{Deal, DealerEnd};

/// What a bet looks at besides the player's first two cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sees {
    Nothing,
    Upcard,
    DealerNatural,
    DealerBust,
}

pub(super) struct Event {
    pub name: &'static str,
    /// What a common table pays to one, in tenths.
    pub usual: Option<i64>,
    pub happens: fn(&Deal) -> bool,
    /// Whether it is only a bonus on a later event, which is paid where a table has no bonus.
    pub is_bonus: bool,
}

struct Entry {
    name: &'static str,
    about: &'static str,
    sees: Sees,
    /// The best first. A deal makes only the first that happens.
    events: &'static [Event],
}

const fn pays(name: &'static str, to_one: f64, happens: fn(&Deal) -> bool) -> Event {
    Event { name, usual: Some((to_one * 10.0) as i64), happens, is_bonus: false }
}

const fn bonus(name: &'static str, happens: fn(&Deal) -> bool) -> Event {
    Event { name, usual: None, happens, is_bonus: true }
}

const BETS: [Entry; 9] = [
    Entry {
        name: "perfect-pairs",
        about: "your first two cards are of one rank",
        sees: Sees::Nothing,
        events: &[
            pays("perfect", 25.0, |it| it.alike(2) && it.suited(2)),
            pays("coloured", 12.0, |it| it.alike(2) && it.is_red(0) == it.is_red(1)),
            pays("mixed", 6.0, |it| it.alike(2)),
        ],
    },
    Entry {
        name: "21+3",
        about: "your two cards and the upcard make a poker hand",
        sees: Sees::Upcard,
        events: &[
            pays("suited_trips", 100.0, |it| it.alike(3) && it.suited(3)),
            pays("straight_flush", 40.0, |it| it.is_straight() && it.suited(3)),
            pays("trips", 30.0, |it| it.alike(3)),
            pays("straight", 10.0, Deal::is_straight),
            pays("flush", 5.0, |it| it.suited(3)),
            bonus("pair", |it| it.alike(2) || it.matches().0 > 0),
        ],
    },
    Entry {
        name: "lucky-ladies",
        about: "your first two cards make 20",
        sees: Sees::DealerNatural,
        events: &[
            pays("qh_pair_dealer_bj", 1000.0, |it| it.ladies() && it.dealer == DealerEnd::Natural),
            pays("qh_pair", 125.0, Deal::ladies),
            pays("matched_20", 19.0, |it| it.total(2) == 20 && it.alike(2) && it.suited(2)),
            pays("suited_20", 9.0, |it| it.total(2) == 20 && it.suited(2)),
            pays("any_20", 4.0, |it| it.total(2) == 20),
        ],
    },
    Entry {
        name: "royal-match",
        about: "your first two cards are of one suit",
        sees: Sees::Nothing,
        events: &[
            pays("royal", 25.0, |it| it.suited(2) && it.ranks() == [12, 13]),
            pays("suited_blackjack", 2.5, |it| it.suited(2) && it.total(2) == 21),
            pays("suited", 2.5, |it| it.suited(2)),
        ],
    },
    Entry {
        name: "lucky-lucky",
        about: "your two cards and the upcard make 19 to 21",
        sees: Sees::Upcard,
        events: &[
            pays("suited_777", 200.0, |it| it.ranks() == [7, 7, 7] && it.suited(3)),
            pays("suited_678", 100.0, |it| it.ranks() == [6, 7, 8] && it.suited(3)),
            pays("777", 50.0, |it| it.ranks() == [7, 7, 7]),
            pays("678", 30.0, |it| it.ranks() == [6, 7, 8]),
            pays("suited_21", 15.0, |it| it.total(3) == 21 && it.suited(3)),
            pays("21", 3.0, |it| it.total(3) == 21),
            pays("20", 2.0, |it| it.total(3) == 20),
            pays("19", 2.0, |it| it.total(3) == 19),
        ],
    },
    Entry {
        name: "match-the-dealer",
        about: "one of your two cards has the upcard's rank",
        sees: Sees::Upcard,
        events: &[
            pays("two_suited", 22.0, |it| it.matches() == (2, 2)),
            pays("suited_and_unsuited", 15.0, |it| it.matches() == (2, 1)),
            pays("one_suited", 11.0, |it| it.matches() == (1, 1)),
            pays("two_unsuited", 8.0, |it| it.matches() == (2, 0)),
            pays("one_unsuited", 4.0, |it| it.matches() == (1, 0)),
        ],
    },
    Entry {
        name: "over-13",
        about: "your first two cards are over 13, an ace being 1",
        sees: Sees::Nothing,
        events: &[pays("over", 1.0, |it| it.pips() > 13)],
    },
    Entry {
        name: "under-13",
        about: "your first two cards are under 13, an ace being 1",
        sees: Sees::Nothing,
        events: &[pays("under", 1.0, |it| it.pips() < 13)],
    },
    Entry {
        name: "buster",
        about: "the dealer busts, and pays by the number of cards",
        sees: Sees::DealerBust,
        events: &[
            bonus("8plus_cards_player_bj", |it| it.bust_cards() >= 8 && it.total(2) == 21),
            bonus("7_cards_player_bj", |it| it.bust_cards() == 7 && it.total(2) == 21),
            pays("8plus_cards", 250.0, |it| it.bust_cards() >= 8),
            pays("7_cards", 50.0, |it| it.bust_cards() == 7),
            pays("6_cards", 12.0, |it| it.bust_cards() == 6),
            pays("5_cards", 4.0, |it| it.bust_cards() == 5),
            pays("4_cards", 2.0, |it| it.bust_cards() == 4),
            pays("3_cards", 2.0, |it| it.bust_cards() == 3),
        ],
    },
];

/// A kind of side bet, which parses from and prints as its name, such as `21+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct SideBet(u8);

impl SideBet {
    /// Every side bet.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..BETS.len() as u8).map(Self)
    }

    /// The name that users type.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// When it wins, as a clause.
    pub fn about(self) -> &'static str {
        self.entry().about
    }

    /// Whether the dealer must draw out the hand while the bet is live.
    pub(crate) fn needs_dealer(self) -> bool {
        self.sees() == Sees::DealerBust
    }

    pub(super) fn sees(self) -> Sees {
        self.entry().sees
    }

    pub(super) fn events(self) -> &'static [Event] {
        self.entry().events
    }

    fn entry(self) -> &'static Entry {
        &BETS[usize::from(self.0)]
    }
}

impl fmt::Display for SideBet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for SideBet {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let key = |name: &str| name.to_lowercase().replace([' ', '-', '_', '+'], "");
        Self::all().find(|bet| key(bet.name()) == key(text)).ok_or_else(|| {
            InputError::new(format!("{} is not a side bet", quote(text)))
                .mend(suggest(text, Self::all().map(Self::name)))
        })
    }
}

serde_as_text!(SideBet);
