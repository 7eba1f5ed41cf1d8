use std::fmt;
use std::str::FromStr;

use oddsroom_input::quote;
use serde::{Serialize, Serializer};

use crate::{Rules, Setup};

/// What the player can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// `move N`: through tunnel N, from 1, or under Yob's rules to room N.
    Walk(usize),
    /// `toss N`: a grenade down tunnel N, from 1.
    Toss(usize),
    /// `shoot A B C`: one of Yob's arrows through one to five rooms.
    Shoot(Vec<usize>),
}

impl Move {
    /// `give up`: end the hunt and see where everything is. It is the shot at no room at all.
    pub const GIVE_UP: Self = Self::Shoot(Vec::new());
}

/// Why some text is not a move, or a move cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The first word is no move.
    #[error("{0} is not a move; moves are a word and a number, like \"move 1\"")]
    Unknown(String),
    /// The word came without its number.
    #[error("say where, with a number after the word")]
    NoNumber,
    /// Something else stood in place of the number.
    #[error("{0} is not the number of one tunnel or room")]
    BadNumber(String),
    /// This cave has no tunnel of that number.
    #[error("there is no tunnel {asked}; this cave has {tunnels}")]
    NoTunnel {
        /// The number given.
        asked: usize,
        /// How many there are.
        tunnels: usize,
    },
    /// No tunnel leads from here to that room.
    #[error("no tunnel leads from here to room {0}")]
    NotAdjacent(usize),
    /// The map has no such room.
    #[error("there is no room {0}")]
    NoRoom(usize),
    /// An arrow's path is empty or too long.
    #[error("an arrow flies through one to five rooms")]
    Range,
    /// An arrow's path turns straight back.
    #[error("an arrow cannot turn straight back to the room it has just left")]
    TooCrooked,
    /// A toss under Yob's rules.
    #[error("you have arrows, not grenades; \"shoot\" and name one to five rooms")]
    NoGrenades,
    /// A shot under the classic rules.
    #[error("you have grenades, not arrows; \"toss\" one down a tunnel")]
    NoArrows,
    /// The game has ended.
    #[error("the game is over")]
    Over,
}

/// The classic rules name a way by its tunnel, and Yob's by the room at its end.
impl Setup {
    /// The move from one cave to another, if a tunnel leads there.
    pub fn walk(&self, from: usize, to: usize) -> Option<Move> {
        self.way(from, to).map(Move::Walk)
    }

    /// The toss or shot from one cave into another, if a tunnel leads there.
    pub fn attack(&self, from: usize, to: usize) -> Option<Move> {
        self.way(from, to).map(|way| self.attack_by(way))
    }

    pub(crate) fn moves_from(&self, cave: usize) -> Vec<Move> {
        let ways: Vec<usize> = match self.rules() {
            Rules::Classic => (1..=self.maze().tunnels(cave).len()).collect(),
            Rules::Yob => self.maze().neighbours(cave).to_vec(),
        };
        let walks = ways.iter().map(|&way| Move::Walk(way));
        walks.chain(ways.iter().map(|&way| self.attack_by(way))).collect()
    }

    pub(crate) fn destination(&self, from: usize, way: usize) -> Result<usize, Refusal> {
        let tunnels = self.maze().tunnels(from);
        match self.rules() {
            Rules::Classic => (tunnels.get(way.wrapping_sub(1)).copied())
                .ok_or(Refusal::NoTunnel { asked: way, tunnels: tunnels.len() }),
            Rules::Yob => tunnels.contains(&way).then_some(way).ok_or(Refusal::NotAdjacent(way)),
        }
    }

    fn way(&self, from: usize, to: usize) -> Option<usize> {
        let tunnel = self.maze().tunnels(from).iter().position(|&cave| cave == to)?;
        Some(match self.rules() {
            Rules::Classic => tunnel + 1,
            Rules::Yob => to,
        })
    }

    fn attack_by(&self, way: usize) -> Move {
        match self.rules() {
            Rules::Classic => Move::Toss(way),
            Rules::Yob => Move::Shoot(vec![way]),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    /// Any word with the right first letter will do.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.trim();
        let rest = text.trim_start_matches(char::is_alphabetic).trim();
        let number = |word: &str| word.parse().map_err(|_| Refusal::BadNumber(quote(word)));
        match text.chars().next().map(|letter| letter.to_ascii_lowercase()) {
            _ if text.eq_ignore_ascii_case("give up") => Ok(Self::GIVE_UP),
            Some('m' | 't' | 's') if rest.trim_matches([',', ' ', '\t']).is_empty() => {
                Err(Refusal::NoNumber)
            }
            Some('m') => number(rest).map(Self::Walk),
            Some('t') => number(rest).map(Self::Toss),
            Some('s') => {
                let rooms = rest.split([' ', '\t', ',']).filter(|word| !word.is_empty());
                rooms.map(number).collect::<Result<_, _>>().map(Self::Shoot)
            }
            _ => Err(Refusal::Unknown(quote(text))),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Walk(number) => write!(f, "move {number}"),
            Self::Toss(tunnel) => write!(f, "toss {tunnel}"),
            _ if *self == Self::GIVE_UP => f.write_str("give up"),
            Self::Shoot(rooms) => {
                f.write_str("shoot")?;
                rooms.iter().try_for_each(|room| write!(f, " {room}"))
            }
        }
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_word_with_the_first_letter_is_the_move() {
        for text in ["m 2", "M2", "  meander   2 "] {
            assert_eq!(text.parse(), Ok(Move::Walk(2)));
        }
        assert_eq!("Throw 1".parse(), Ok(Move::Toss(1)));
        assert_eq!("s 1, 2 3".parse(), Ok(Move::Shoot(vec![1, 2, 3])));
    }

    #[test]
    fn a_move_needs_one_whole_number() {
        assert_eq!("toss".parse::<Move>(), Err(Refusal::NoNumber));
        for text in ["m -1", "m 1.5", "m 1 2", "t two", "m 99999999999999999999", "", "2", "é"] {
            assert!(text.parse::<Move>().is_err(), "{text}");
        }
    }
}
