use std::fmt;
use std::str::FromStr;

use oddsroom_core::Credits;
use oddsroom_input::quote;

use super::{MAX_BET, MIN_BET, Phase};
use crate::{Play, Plays, Rules, Value};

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
    /// Take no insurance.
    Decline,
    /// For practice, show the hole card from now on.
    Reveal,
    /// Keep the hole card face down again.
    Conceal,
}

/// The moves that are one word, with their keys.
const WORDS: [(Move, &str); 11] = [
    (Move::Bet(None), "b"),
    (Move::Deal, ""),
    (Move::Play(Play::Hit), "h"),
    (Move::Play(Play::Stand), "s"),
    (Move::Play(Play::Double), "d"),
    (Move::Play(Play::Split), "p"),
    (Move::Play(Play::Surrender), "r"),
    (Move::Insure, "y"),
    (Move::Decline, "n"),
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
        WORDS.iter().find(|(word, _)| *word == self).map_or("b", |(_, key)| key)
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
            other => other,
        };
        let is_typed = |(word, key): &&(Self, &str)| *key == typed || word.to_string() == typed;
        if let Some(&(word, _)) = WORDS.iter().find(is_typed) {
            return Ok(word);
        }
        let after_verb = typed.strip_prefix("bet").or_else(|| typed.strip_prefix("b "));
        let amount = after_verb.unwrap_or(typed).trim();
        match amount.parse() {
            Ok(amount) => Ok(Self::Bet(Some(amount))),
            Err(_) if after_verb.is_some() || amount.parse::<f64>().is_ok() => Err(Refusal::Limits),
            Err(_) => Err(Refusal::Unknown(quote(text.trim()))),
        }
    }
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
    /// The bet is not one that the table takes.
    #[error("a bet is a whole number from {MIN_BET} to {MAX_BET}")]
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

/// Words for why [`Rules::plays`] leaves a play out.
pub(super) fn why_barred(play: Play, cards: &[Value], hands: usize, rules: Rules) -> &'static str {
    let split = hands > 1;
    match play {
        Play::Surrender if !rules.late_surrender() => "this table has no surrender (NS)",
        Play::Hit | Play::Stand => "a split ace takes one card (NHSA)",
        _ if cards.len() > 2 => "that is only for a hand's first two cards",
        Play::Surrender => "there is no surrender after a split",
        Play::Double if split && cards[0] == Value::ACE => "a split ace is never doubled",
        Play::Double if split && !rules.double_after_split() => {
            "this table has no double after a split (NDAS)"
        }
        Play::Double => "this table does not double on that total",
        Play::Split if cards[0] != cards[1] => "the cards are not a pair",
        Play::Split if hands >= rules.max_hands().into() => "the seat has all the hands it may",
        Play::Split => "aces are split only once (NRSA)",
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
    fn a_bet_that_is_not_whole_is_refused_as_a_bet() {
        for text in ["7.5", "-5", "bet ten", "99999999999999999999"] {
            assert_eq!(text.parse::<Move>(), Err(Refusal::Limits), "{text}");
        }
    }
}
