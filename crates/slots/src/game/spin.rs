use std::fmt;

use oddsroom_core::Credits;
use serde::Serialize;

/// All that chance decides in a spin: where each reel rests, by stop number from 0, and then the
/// place from 0 of each entry that the spin draws, in the order in which it does.
pub type Stops = Vec<usize>;

/// What each reel shows, from the top.
pub(super) type Window = Vec<Vec<String>>;

/// One turn of the reels, and what it won. What a machine's rules never use is not in the JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Spin {
    /// Where each reel rests.
    pub stops: Stops,
    /// What each reel shows, from the top, after wilds expand and before any cascade.
    pub window: Vec<Vec<String>>,
    /// Everything that pays.
    pub wins: Vec<Win>,
    /// The sum of the wins, or what the cap leaves of it.
    pub pay: Credits,
    /// The reel and row of each scatter that counts towards free spins.
    pub scatters: Vec<(usize, usize)>,
    /// The free spins that the scatters award.
    pub awarded: u64,
    /// The window as it landed, if wilds then expanded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub landed: Option<Vec<Vec<String>>>,
    /// The reel, row and multiplier of each wild that drew one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wilds: Vec<(usize, usize, u64)>,
    /// The reel and row of each wild that stays for the rest of the round.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sticky: Vec<(usize, usize)>,
    /// The multiplier on all its pays, if that was drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub multiplier: Option<u64>,
    /// The round's book symbol.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub book: Option<String>,
    /// The windows that followed the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub falls: Vec<Fall>,
    /// Hold and win, if the spin started it. Its pay is the last of the wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub held: Option<Held>,
    /// Whether the round reached its cap, and so ends.
    #[serde(skip_serializing_if = "is_default")]
    pub capped: bool,
}

/// Something in the window that pays.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Win {
    /// The symbol, or the places of a pattern.
    pub symbol: String,
    /// How many of the symbol there are, unless it is a pattern.
    pub length: Option<usize>,
    /// The line, from 0, if it is on one.
    pub line: Option<usize>,
    /// How many ways it is won; 1 unless the machine has ways.
    pub ways: u64,
    /// The reel and row of each symbol that takes part.
    pub cells: Vec<(usize, usize)>,
    /// The pay, with the bet and every multiplier.
    pub pay: Credits,
    /// How many falls came before it.
    #[serde(skip_serializing_if = "is_default")]
    pub fall: usize,
    /// The wheel or the picks that decided its prize.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawing: Option<Drawing>,
}

/// A wheel, or prizes to pick from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Drawing {
    /// The prizes at the bet, before any multiplier.
    pub prizes: Vec<Credits>,
    /// The places from 0 of those that were won: one on a wheel, or each pick.
    pub taken: Vec<usize>,
}

/// One more window of a cascade.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Fall {
    /// The reel and row of each cell that left the window before.
    pub removed: Vec<(usize, usize)>,
    /// What each reel then shows, from the top.
    pub window: Vec<Vec<String>>,
    /// The reel, row and multiplier of each wild that drew one.
    pub wilds: Vec<(usize, usize, u64)>,
    /// What its runs are multiplied by.
    pub multiplier: u64,
}

/// A game of hold and win.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Held {
    /// The symbol that locks.
    pub symbol: String,
    /// The respins that each new coin restores.
    pub respins: u64,
    /// The coins, in the order in which they locked.
    pub coins: Vec<Coin>,
}

/// A cell that locked in hold and win.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Coin {
    /// Its reel and row.
    pub cell: (usize, usize),
    /// The respin in which it locked, or 0 if it started the game.
    pub respin: u64,
    /// What it pays, with the bet and every multiplier.
    pub pay: Credits,
}

impl Spin {
    /// Whether the symbol at this place of the first window takes part in a win, or in an award.
    pub fn is_winning(&self, reel: usize, row: usize) -> bool {
        let awards =
            self.awarded > 0 && self.falls.is_empty() && self.scatters.contains(&(reel, row));
        awards || self.wins.iter().any(|win| win.fall == 0 && win.cells.contains(&(reel, row)))
    }

    /// What the reels show once everything has fallen.
    pub fn last_window(&self) -> &[Vec<String>] {
        self.falls.last().map_or(&self.window, |fall| &fall.window)
    }
}

/// Prints as `Line 3: 4 × Moon pays 50`, with lines counted from 1.
impl fmt::Display for Win {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.ways) {
            (Some(line), _) => write!(f, "Line {}: ", line + 1)?,
            (None, 1) => {}
            (None, ways) => write!(f, "{ways} ways: ")?,
        }
        self.length.map_or(Ok(()), |length| write!(f, "{length} × "))?;
        write!(f, "{} pays {}", self.symbol, self.pay)
    }
}

/// Prints what was drawn, and that it was chance.
impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let taken: Vec<_> =
            self.taken.iter().map(|&place| self.prizes[place].to_string()).collect();
        match &taken[..] {
            [only] => write!(f, "The wheel stops at {only}, by chance."),
            _ => write!(
                f,
                "{} of {} hidden prizes are picked: {}. The outcome is chance; no choice changes it.",
                taken.len(),
                self.prizes.len(),
                taken.join(" + ")
            ),
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
