use serde::{Deserialize, Serialize};

use crate::{Deal, Hazard, Hazards, Rules};

/// Something that the player noticed. Every move ends with `Sensed`, `Ended` or `GaveUp`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The hunt began.
    Began {
        /// Where the player starts.
        cave: usize,
        /// How many wumpi there are.
        wumpi: usize,
        /// How many grenades or arrows the player has.
        shots: usize,
    },
    /// The player walked through a tunnel.
    Walked {
        /// Where it led.
        cave: usize,
    },
    /// Bats carried the player off.
    Carried {
        /// The bats' cave.
        from: usize,
        /// Where they let go.
        to: usize,
    },
    /// The player came upon Yob's wumpus and woke it.
    Bumped {
        /// Where it was.
        cave: usize,
    },
    /// A grenade went off.
    Tossed {
        /// Where it landed.
        cave: usize,
        /// Whether it captured a wumpus.
        captured: bool,
    },
    /// An arrow flew.
    Shot {
        /// The rooms that the player named, which it may not have followed.
        rooms: Vec<usize>,
        /// Whether it hit the wumpus.
        captured: bool,
    },
    /// The player stands in an empty cave, and takes in what lies beyond its tunnels.
    Sensed {
        /// The player's cave.
        cave: usize,
        /// The warnings, in the order of [`Hazard::ALL`].
        senses: Vec<Hazard>,
    },
    /// The hunt is over.
    Ended {
        /// How.
        outcome: Ending,
        /// Where the hazards are, captured wumpi apart.
        hazards: Hazards,
    },
    /// The player gave up, so the hunt is over with no ending.
    GaveUp {
        /// Where the hazards are.
        hazards: Hazards,
    },
}

/// How a hunt ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Every wumpus was captured.
    Won,
    /// The player fell.
    Pit,
    /// The player came to a wumpus.
    WalkedIntoWumpus,
    /// A wumpus came to the player.
    Charged,
    /// The last grenade left a wumpus free.
    OutOfGrenades,
    /// The last arrow missed.
    OutOfArrows,
    /// An arrow came back.
    ShotSelf,
}

impl Ending {
    /// The ways in which a game by some rules can end.
    pub fn under(rules: Rules) -> &'static [Self] {
        use Ending::*;
        match rules {
            Rules::Classic => &[Won, Pit, WalkedIntoWumpus, Charged, OutOfGrenades],
            Rules::Yob => &[Won, Pit, WalkedIntoWumpus, Charged, OutOfArrows, ShotSelf],
        }
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Pit => "pit",
            Self::WalkedIntoWumpus => "walked_into_wumpus",
            Self::Charged => "charged",
            Self::OutOfGrenades => "out_of_grenades",
            Self::OutOfArrows => "out_of_arrows",
            Self::ShotSelf => "shot_self",
        }
    }
}

/// One decision of chance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Where everyone starts.
    Deal(Deal),
    /// The cave in which the bats drop the player, a wumpus ends up, or a stray arrow flies on.
    Cave(usize),
}
