use std::fmt;
use std::str::FromStr;

use chrono::NaiveDate;
use oddsroom_input::{InputError, quote};
use serde::{Deserialize, Serialize};

/// A date. It prints as `2031-03-09`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day(NaiveDate);

/// The last day of the year 9999.
const LAST: i64 = 2_932_896;

impl Day {
    /// The date so many days after 1970 began, by the user's own clock.
    pub fn since_1970(days: i64) -> Self {
        Self(NaiveDate::from_epoch_days(days.clamp(0, LAST) as i32).unwrap_or_default())
    }

    /// The date in Greenwich, so many seconds after 1970 began.
    pub fn from_unix_time(seconds: u64) -> Self {
        Self::since_1970((seconds / 86_400) as i64)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        text.parse()
            .map(Self)
            .map_err(|_| InputError::new(format!("{} is not a date", quote(text))))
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
