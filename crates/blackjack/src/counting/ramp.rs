use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote};
use serde::{Deserialize, Serialize};

use super::parse_threshold;

/// The most units that a step may bet.
const MAX_UNITS: f64 = 10_000.0;

/// The bet at each count, in units. The default is flat.
///
/// `1:2 2:4` bets two units from a count of 1, four from 2, and one unit below.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Ramp {
    /// From each count, the bet in hundredths of a unit.
    steps: BTreeMap<i32, u32>,
}

impl Ramp {
    /// The ramp that `hi-lo` bets at the table.
    pub(crate) fn hi_lo() -> Self {
        Self::from_steps([(1, 2.0), (2, 4.0), (3, 8.0), (4, 12.0)])
    }

    /// The units bet at a count.
    pub fn units(&self, count: i32) -> f64 {
        f64::from(self.hundredths(count)) / 100.0
    }

    /// Whether the bet is one unit at every count.
    pub(crate) fn is_flat(&self) -> bool {
        self.steps.values().all(|&hundredths| hundredths == 100)
    }

    pub(crate) fn hundredths(&self, count: i32) -> u32 {
        self.steps.range(..=count).next_back().map_or(100, |(_, &hundredths)| hundredths)
    }

    /// The ramp with these counts and units, which are rounded to hundredths.
    pub(crate) fn from_steps(steps: impl IntoIterator<Item = (i32, f64)>) -> Self {
        let step = |(count, units): (i32, f64)| (count, (units * 100.0).round() as u32);
        Self { steps: steps.into_iter().map(step).collect() }
    }
}

fn parse_step(word: &str) -> Result<(i32, f64), InputError> {
    let (count, units) = word.split_once(':').ok_or_else(|| {
        InputError::new(format!("{} is not a step of a ramp", quote(word)))
            .mend("write count:units, as in \"1:2 2:4 3:8 4:12\"")
    })?;
    let fits = |units: &f64| {
        (0.0..=MAX_UNITS).contains(units) && (units * 100.0).round() / 100.0 == *units
    };
    let bet = units.parse().ok().filter(fits).ok_or_else(|| {
        InputError::new(format!("{} is not a bet", quote(units)))
            .mend(format!("use 0 to {MAX_UNITS} units, with at most two decimals"))
    })?;
    Ok((parse_threshold(count)?, bet))
}

impl FromStr for Ramp {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut steps = BTreeMap::new();
        if !text.trim().eq_ignore_ascii_case("flat") {
            let words = text.split(|c: char| c.is_whitespace() || c == ',');
            for word in words.filter(|word| !word.is_empty()) {
                let (count, units) = parse_step(word)?;
                if steps.insert(count, units).is_some() {
                    return Err(InputError::new(format!("the ramp has two bets at {count}"))
                        .mend("keep one of them"));
                }
            }
        }
        Ok(Self::from_steps(steps))
    }
}

impl fmt::Display for Ramp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let step = |&count: &i32| format!("{count}:{}", self.units(count));
        let steps: Vec<String> = self.steps.keys().map(step).collect();
        f.pad(&if steps.is_empty() { "flat".to_owned() } else { steps.join(" ") })
    }
}

serde_as_text!(Ramp);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_holds_from_its_count_up_to_the_next() {
        let ramp: Ramp = "3:8, -1:1.15 +1:2".parse().unwrap();
        assert_eq!(
            [-2, -1, 0, 1, 2, 9].map(|count| ramp.units(count)),
            [1., 1.15, 1.15, 2., 2., 8.]
        );
        assert_eq!(ramp.to_string(), "-1:1.15 1:2 3:8");
    }

    #[test]
    fn steps_that_make_no_sense_are_refused() {
        for text in ["1", "1:", "1.5:2", "1:-2", "1:2 1:3", "1:nan", "1:1e9", "999:2", "1:1.001"] {
            assert!(text.parse::<Ramp>().is_err(), "{text}");
        }
    }
}
