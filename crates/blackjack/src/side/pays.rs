use std::fmt;
use std::str::FromStr;

use oddsroom_core::Credits;
use oddsroom_input::{InputError, quote, suggest};
use serde::{Deserialize, Serialize};

use super::bets::SideBet;
use super::deal::Deal;
use crate::text::words;

/// The most that an event may pay to one.
const MAX_PAY: f64 = 1e6;

/// A side bet with what each event pays to one. An event that it leaves out loses.
///
/// It parses from a bet's name, which has a common table, or the name and its pays:
/// `perfect-pairs perfect=25 coloured=12 mixed=6`. It prints with the pays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct PayTable {
    bet: SideBet,
    /// By event, in tenths.
    pays: Vec<Option<i64>>,
}

impl PayTable {
    /// A bet with pays such as `perfect=25 coloured=12 mixed=6`, or if none is given its usual.
    pub fn new(bet: SideBet, text: &str) -> Result<Self, InputError> {
        let (events, text) = (bet.events(), text.split('=').map(str::trim).collect::<Vec<_>>());
        let mut pays = vec![None; events.len()];
        for word in words(&text.join("=")) {
            let (name, pay) = word.split_once('=').ok_or_else(|| {
                InputError::new(format!("{} is not an event with its pay", quote(word)))
                    .mend(format!("write pays like {}", Self::from(bet).in_words()))
            })?;
            let key = name.to_lowercase().replace('-', "_").replace("colored", "coloured");
            let event = events.iter().position(|event| event.name == key).ok_or_else(|| {
                InputError::new(format!("{} is not an event of {bet}", quote(name)))
                    .mend(suggest(name, events.iter().map(|event| event.name)))
            })?;
            if pays[event].replace(tenths(pay)?).is_some() {
                return Err(InputError::new(format!("{key} has two pays")).mend("keep one"));
            }
        }
        Ok(if pays.iter().any(Option::is_some) { Self { bet, pays } } else { bet.into() })
    }

    /// Reads bets such as `perfect-pairs,21+3`. Pays may follow any of the names.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, InputError> {
        let mut written: Vec<(SideBet, String)> = Vec::new();
        for word in words(text).filter(|word| !word.eq_ignore_ascii_case("none")) {
            match written.last_mut() {
                Some((_, pays)) if word.contains('=') => *pays = format!("{pays} {word}"),
                _ => written.push((word.parse()?, String::new())),
            }
        }
        written.iter().map(|(bet, pays)| Self::new(*bet, pays)).collect()
    }

    /// The bet.
    pub fn bet(&self) -> SideBet {
        self.bet
    }

    /// Each event that is paid, the best first, with what one credit wins on it.
    pub fn pays(&self) -> impl Iterator<Item = (&'static str, Credits)> {
        let pays = self.bet.events().iter().zip(&self.pays);
        pays.filter_map(|(event, pay)| Some((event.name, Credits::from_tenths((*pay)?))))
    }

    /// The pays as they are typed.
    pub fn in_words(&self) -> String {
        self.pays().map(|(event, pay)| format!("{event}={pay}")).collect::<Vec<_>>().join(" ")
    }

    /// The event that a deal is paid for, with its pay in tenths.
    pub(crate) fn settle(&self, deal: &Deal) -> Option<(&'static str, i64)> {
        let events = self.bet.events().iter().zip(&self.pays);
        let mut counted = events.filter(|(event, pay)| pay.is_some() || !event.is_bonus);
        let (event, pay) = counted.find(|(event, _)| (event.happens)(deal))?;
        Some((event.name, (*pay)?))
    }
}

/// Reads a pay such as `25`, `2.5` or `5:2`.
fn tenths(text: &str) -> Result<i64, InputError> {
    let (wins, stakes) = text.split_once(':').unwrap_or((text, "1"));
    let pay = wins.parse::<f64>().ok().zip(stakes.parse::<f64>().ok()).map(|(a, b)| a / b);
    let tenths = pay.filter(|pay| (0.0..=MAX_PAY).contains(pay)).map(|pay| pay * 10.0);
    let whole = tenths.filter(|tenths| (tenths - tenths.round()).abs() < 1e-6);
    whole.map(|tenths| tenths.round() as i64).ok_or_else(|| {
        InputError::new(format!("{} is not a pay", quote(text)))
            .mend("give what one credit wins, to a tenth and up to a million, like 25 or 2.5")
    })
}

impl From<SideBet> for PayTable {
    fn from(bet: SideBet) -> Self {
        Self { bet, pays: bet.events().iter().map(|event| event.usual).collect() }
    }
}

impl fmt::Display for PayTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.bet, self.in_words())
    }
}

impl FromStr for PayTable {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (name, pays) = text.trim().split_once(' ').unwrap_or((text, ""));
        Self::new(name.parse()?, pays)
    }
}

serde_as_text!(PayTable);
