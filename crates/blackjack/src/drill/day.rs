use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote};
use serde::{Deserialize, Serialize};

/// A date. It prints as `2031-03-09`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day {
    year: u16,
    month: u8,
    day: u8,
}

const LAST_YEAR: u16 = 9999;

fn days_in(year: u16, month: u8) -> u8 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u8::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl Day {
    /// The date in Greenwich, so many seconds after 1970 began.
    pub fn from_unix_time(seconds: u64) -> Self {
        let mut days = seconds / 86_400;
        for (year, month) in (1970..=LAST_YEAR).flat_map(|y| (1..=12).map(move |m| (y, m))) {
            match days.checked_sub(days_in(year, month).into()) {
                Some(later) => days = later,
                None => return Self { year, month, day: days as u8 + 1 },
            }
        }
        Self { year: LAST_YEAR, month: 12, day: 31 }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Day {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let (year, month, day) = (year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
            let exists = (1..=12).contains(&month) && (1..=days_in(year, month)).contains(&day);
            exists.then_some(Self { year, month, day })
        };
        read().ok_or_else(|| InputError::new(format!("{} is not a date", quote(text))))
    }
}

serde_as_text!(Day);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_follow_the_calendar() {
        let dates = [0, 951_868_799, 951_868_800, u64::MAX].map(Day::from_unix_time);
        assert_eq!(
            dates.map(String::from),
            ["1970-01-01", "2000-02-29", "2000-03-01", "9999-12-31"]
        );
        assert!("2100-02-29".parse::<Day>().is_err());
    }
}
