use std::fmt;
use std::str::FromStr;

use oddsroom_input::{parse_count, quote};

use super::limits::MAX_SPOTS;
use super::refusal::Refusal;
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
