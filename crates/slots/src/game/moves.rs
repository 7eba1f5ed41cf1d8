use std::fmt;
use std::str::FromStr;

use oddsroom_input::quote;

/// What a player can do. Both moves spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Spins at the current bet: `spin`, or an empty line.
    Spin,
    /// Sets the bet and spins: `2` or `bet 2`. Without an amount, the bet stays.
    Bet(Option<u64>),
}

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The text is neither a bet nor `spin`.
    #[error("{} is not a move; type a bet, or spin", quote(.0))]
    Unknown(String),
    /// The bet is zero, negative, a fraction or no number.
    #[error("a bet is a whole number, 1 or more")]
    BadBet,
    /// The game is over.
    #[error("the credits cannot cover a spin")]
    NoCredits,
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let lower = text.trim().to_lowercase();
        let is_number = lower.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
        match (lower.as_str(), lower.strip_prefix("bet")) {
            ("" | "spin" | "s", _) => Ok(Self::Spin),
            ("bet", _) => Ok(Self::Bet(None)),
            (_, Some(amount)) => bet(amount.trim()),
            (amount, None) if is_number => bet(amount),
            _ => Err(Refusal::Unknown(text.trim().to_owned())),
        }
    }
}

fn bet(amount: &str) -> Result<Move, Refusal> {
    let is_whole = amount.bytes().all(|byte| byte.is_ascii_digit());
    if !is_whole || amount.trim_start_matches('0').is_empty() {
        return Err(Refusal::BadBet);
    }
    // A number too long to hold is lowered like any other that is too high.
    Ok(Move::Bet(Some(amount.parse().unwrap_or(u64::MAX))))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spin => f.write_str("spin"),
            Self::Bet(None) => f.write_str("bet"),
            Self::Bet(Some(bet)) => write!(f, "bet {bet}"),
        }
    }
}
