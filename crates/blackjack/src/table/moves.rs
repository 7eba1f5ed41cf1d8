use std::fmt;
use std::str::FromStr;

use oddsroom_core::Credits;
use oddsroom_input::{parse_count, quote};

use super::limits::{BetLimits, MAX_BET, MAX_SPOTS, MIN_BET};
use super::view::Phase;
use crate::side::SideBet;
use crate::{Play, Plays};

/// What a seat can do. It prints as, and parses from, what a person types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Bet so many credits. With no amount, bet as last time, or as much of that as is left.
    Bet(Option<u32>),
    /// Go on, as Enter does: bet exactly as last time, or let a table of computers play a round.
    Deal,
    /// Play the hand.
    Play(Play),
    /// Bet half as much again that the dealer has a natural.
    Insure,
    /// Take no insurance, or no early surrender.
    Decline,
    /// For practice, show the hole card from now on.
    Reveal,
    /// Keep the hole card face down again.
    Conceal,
    /// Bet on two or three spots: `bet 25 25`.
    Spots(u32, u32, Option<u32>),
    /// Bet nothing, and watch the round.
    SitOut,
    /// From now on, put so much on a side bet, or on each, beside every bet: `side 21+3 5`.
    Side(Option<SideBet>, u32),
}

/// The moves that are one word, with their keys.
const WORDS: [(Move, &str); 12] = [
    (Move::Bet(None), "b"),
    (Move::Deal, ""),
    (Move::Play(Play::Hit), "h"),
    (Move::Play(Play::Stand), "s"),
    (Move::Play(Play::Double), "d"),
    (Move::Play(Play::Split), "p"),
    (Move::Play(Play::Surrender), "r"),
    (Move::Insure, "y"),
    (Move::Decline, "n"),
    (Move::SitOut, "sit"),
    (Move::Reveal, "reveal"),
    (Move::Conceal, "conceal"),
];

impl Move {
    /// The open plays as moves, in the order in which a table offers them.
    pub(crate) fn offered(open: Plays) -> impl Iterator<Item = Self> {
        let order = [Play::Hit, Play::Stand, Play::Double, Play::Split, Play::Surrender];
        order.into_iter().filter(move |&play| open.contains(play)).map(Self::Play)
    }

    /// The shortest thing to type for the move, without any amount.
    pub fn key(self) -> &'static str {
        let with_amount = if matches!(self, Self::Side(..)) { "side" } else { "b" };
        WORDS.iter().find(|(word, _)| *word == self).map_or(with_amount, |(_, key)| key)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bet(Some(amount)) => f.pad(&format!("bet {amount}")),
            Self::Bet(None) => f.pad("bet"),
            Self::Deal => f.pad("deal"),
            Self::Play(play) => play.fmt(f),
            Self::Insure => f.pad("insure"),
            Self::Decline => f.pad("decline"),
            Self::Reveal => f.pad("reveal"),
            Self::Conceal => f.pad("conceal"),
            Self::Spots(first, second, None) => f.pad(&format!("bet {first} {second}")),
            Self::Spots(first, second, Some(third)) => {
                f.pad(&format!("bet {first} {second} {third}"))
            }
            Self::SitOut => f.pad("sit out"),
            Self::Side(None, stake) => f.pad(&format!("side {stake}")),
            Self::Side(Some(bet), stake) => f.pad(&format!("side {bet} {stake}")),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let typed = text.trim().to_lowercase();
        let typed = match typed.as_str() {
            "yes" => "y",
            "no" => "n",
            "sit-out" | "pass" | "skip" => "sit",
            other => other,
        };
        let is_typed = |(word, key): &&(Self, &str)| *key == typed || word.to_string() == typed;
        if let Some(&(word, _)) = WORDS.iter().find(is_typed) {
            return Ok(word);
        }
        if let Some(rest) = typed.strip_prefix("side") {
            return side(rest.trim()).ok_or(Refusal::SideUsage);
        }
        let after_verb = typed.strip_prefix("bet").or_else(|| typed.strip_prefix("b "));
        let words = after_verb.unwrap_or(typed).split_whitespace();
        match words.map(amount).collect::<Option<Vec<_>>>().as_deref() {
            Some(&[only]) => Ok(Self::Bet(Some(only))),
            Some(&[first, second]) => Ok(Self::Spots(first, second, None)),
            Some(&[first, second, third]) => Ok(Self::Spots(first, second, Some(third))),
            Some(_) => Err(Refusal::Spots { free: MAX_SPOTS }),
            None if after_verb.is_some() || typed.parse::<f64>().is_ok() => Err(Refusal::Limits),
            None => side(typed).ok_or_else(|| Refusal::Unknown(quote(text.trim()))),
        }
    }
}

fn amount(word: &str) -> Option<u32> {
    word.parse().ok().or_else(|| parse_count(word).ok()?.try_into().ok())
}

/// Reads `5`, or `21+3 5`.
fn side(text: &str) -> Option<Move> {
    let (name, stake) = text.rsplit_once(' ').unzip();
    Some(Move::Side(name.map(str::parse).transpose().ok()?, amount(stake.unwrap_or(text))?))
}

/// Why some text is not a move, or a move is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The text is no move at all.
    #[error(
        "{0} is not a move; use a bet, hit, stand, double, split, surrender, insure or decline"
    )]
    Unknown(String),
    /// The bet is no whole number, or is outside the usual limits at a table that has them.
    #[error("a bet is a whole number within the table's limits, usually {MIN_BET} to {MAX_BET}")]
    Limits,
    /// The move costs more than the seat has.
    #[error("that takes {cost} credits, and the bank has {bank}")]
    Bank {
        /// What the move would stake.
        cost: Credits,
        /// What the seat has.
        bank: Credits,
    },
    /// The rules do not open this play to the hand.
    #[error("you cannot {play}: {why}")]
    Barred {
        /// The play.
        play: Play,
        /// The rule in the way.
        why: &'static str,
    },
    /// The move belongs to another part of the round.
    #[error("{}", expected(*.0))]
    OutOfTurn(Phase),
    /// The bet is outside the limits that the table has set.
    #[error("a bet is a whole number from {0}")]
    TableLimits(BetLimits),
    /// The seat's bet for this round is down already.
    #[error("the seat has bet already")]
    AlreadyBet,
    /// There are more bets than places for them.
    #[error("there is room for {}", oddsroom_core::figures::counted(free, "spot"))]
    Spots {
        /// The spots that the seat may play.
        free: usize,
    },
    /// The dealer waits for an answer before peeking.
    #[error("early surrender comes first: surrender (r) or decline (n)")]
    SurrenderFirst,
    /// The text begins as a side bet, but is none.
    #[error("write a side bet as \"side 5\" for each, or with its name, as \"side 21+3 5\"")]
    SideUsage,
    /// The side bet is not on the felt.
    #[error("this table does not have that side bet")]
    NoSideBet,
    /// The side bet is over the table's limit.
    #[error("a side bet is at most {max}")]
    SideLimit {
        /// The limit.
        max: u32,
    },
}

impl Refusal {
    pub(super) fn outside(limits: BetLimits) -> Self {
        if limits.is_default() { Self::Limits } else { Self::TableLimits(limits) }
    }
}

fn expected(phase: Phase) -> &'static str {
    match phase {
        Phase::Waiting => "only computers are playing; press Enter to deal",
        Phase::Betting => "place a bet first",
        Phase::Insurance => "insurance comes first: insure (y) or decline (n)",
        Phase::Playing => "there is a hand to play: hit (h) or stand (s), for example",
        Phase::Over => "the game is over",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_read_from_its_word_or_its_key_in_any_case() {
        for (word, key) in WORDS {
            assert_eq!(word.to_string().to_uppercase().parse(), Ok(word));
            assert_eq!(key.parse(), Ok(word));
        }
        assert_eq!(
            [" 25 ", "Bet 25"].map(|text| text.parse().ok()),
            [Some(Move::Bet(Some(25))); 2]
        );
    }

    #[test]
    fn spots_and_side_bets_are_read_back_from_their_words() {
        for text in ["bet 25 50", "bet 5 5 1000", "side 0", "side 21+3 5"] {
            assert_eq!(text.parse::<Move>().unwrap().to_string(), text);
        }
        assert_eq!("1,000".parse(), Ok(Move::Bet(Some(1000))));
        assert_eq!("Perfect Pairs 5".parse::<Move>().unwrap().to_string(), "side perfect-pairs 5");
        assert_eq!("5 5 5 5".parse::<Move>(), Err(Refusal::Spots { free: 3 }));
    }

    #[test]
    fn a_bet_that_is_not_whole_is_refused_as_a_bet() {
        for text in ["7.5", "-5", "bet ten", "99999999999999999999"] {
            assert_eq!(text.parse::<Move>(), Err(Refusal::Limits), "{text}");
        }
    }
}
