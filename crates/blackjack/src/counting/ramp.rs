use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use oddsroom_input::{InputError, quote};
use serde::{Deserialize, Serialize};

use super::count::parse_threshold;

/// The most units that a step may bet on a spot.
const MAX_UNITS: f64 = 10_000.0;
/// The key of the step that has no count, and holds below all others.
const BELOW_ALL: i32 = i32::MIN;

/// The bet at each count, in units. The default is flat.
///
/// `1:2 2:4` bets two units from a count of 1, four from 2, and one unit below. A step may play
/// several spots, and the first may have no count, to be the bet below the others.
///
/// ```
/// let ramp: oddsroom_blackjack::counting::Ramp = "0.5 1:2 2:2x3".parse()?;
/// assert_eq!([0, 1, 2].map(|count| (ramp.spots(count), ramp.units(count))), [(1, 0.5), (1, 2.0), (2, 3.0)]);
/// # Ok::<(), oddsroom_input::InputError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Ramp {
    steps: BTreeMap<i32, Bet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Bet {
    spots: u8,
    /// Of a unit, on each spot.
    hundredths: u32,
}

const ONE_UNIT: Bet = Bet { spots: 1, hundredths: 100 };

impl Ramp {
    /// The most spots that a step may play.
    pub const MAX_SPOTS: u8 = 3;

    /// The ramp that `hi-lo` bets at the table.
    pub(crate) fn hi_lo() -> Self {
        Self::from_steps([(1, 1, 2.0), (2, 1, 4.0), (3, 1, 8.0), (4, 1, 12.0)])
    }

    /// The units bet on each spot at a count.
    pub fn units(&self, count: i32) -> f64 {
        f64::from(self.hundredths(count)) / 100.0
    }

    /// The spots played at a count.
    pub fn spots(&self, count: i32) -> u8 {
        self.at(count).spots
    }

    /// What the user must be told if the bet rises again below the first step.
    pub fn warning(&self) -> Option<String> {
        let (&count, first) = self.steps.first_key_value()?;
        let is_less = u32::from(first.spots) * first.hundredths < 100;
        (count != BELOW_ALL && is_less).then(|| {
            format!(
                "the ramp bets one unit again below {count}; \
                 to bet {first} there too, write \"{first} {self}\""
            )
        })
    }

    /// Whether the bet is one unit at every count.
    pub(crate) fn is_flat(&self) -> bool {
        self.steps.values().all(|&bet| bet == ONE_UNIT)
    }

    pub(crate) fn most_spots(&self) -> u8 {
        self.steps.values().map(|bet| bet.spots).fold(1, u8::max)
    }

    pub(crate) fn hundredths(&self, count: i32) -> u32 {
        self.at(count).hundredths
    }

    /// The ramp with these counts, spots and units, which are rounded to hundredths. A count of
    /// `i32::MIN` gives the bet below the others.
    pub(crate) fn from_steps(steps: impl IntoIterator<Item = (i32, u8, f64)>) -> Self {
        let step = |(count, spots, units): (i32, u8, f64)| {
            (count, Bet { spots, hundredths: (units * 100.0).round() as u32 })
        };
        Self { steps: steps.into_iter().map(step).collect() }
    }

    fn at(&self, count: i32) -> Bet {
        self.steps.range(..=count).next_back().map_or(ONE_UNIT, |(_, &bet)| bet)
    }
}

impl FromStr for Bet {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (spots, units) = text.split_once(['x', 'X', '×']).unwrap_or(("1", text));
        let fits = |units: &f64| {
            (0.0..=MAX_UNITS).contains(units) && (units * 100.0).round() / 100.0 == *units
        };
        let spots = spots.parse().ok().filter(|spots| (1..=Ramp::MAX_SPOTS).contains(spots));
        let (spots, units) = spots.zip(units.parse().ok().filter(fits)).ok_or_else(|| {
            InputError::new(format!("{} is not a bet", quote(text))).mend(format!(
                "use 0 to {MAX_UNITS} units with at most two decimals, or 2x4 for two spots of 4; \
                 {} spots at most",
                Ramp::MAX_SPOTS
            ))
        })?;
        Ok(Self { spots, hundredths: (units * 100.0).round() as u32 })
    }
}

impl FromStr for Ramp {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut steps = BTreeMap::new();
        if !text.trim().eq_ignore_ascii_case("flat") {
            let words = text.split(|c: char| c.is_whitespace() || c == ',');
            for word in words.filter(|word| !word.is_empty()) {
                let (count, bet) = match word.split_once(':') {
                    Some((count, bet)) => (parse_threshold(count)?, bet),
                    None if steps.is_empty() => (BELOW_ALL, word),
                    None => {
                        return Err(InputError::new(format!("{} has no count", quote(word)))
                            .mend("write count:units, as in \"1:2 2:4 3:8 4:12\""));
                    }
                };
                if steps.insert(count, bet.parse()?).is_some() {
                    return Err(InputError::new(format!("the ramp has two bets at {count}"))
                        .mend("keep one of them"));
                }
            }
        }
        Ok(Self { steps })
    }
}

impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.spots > 1 {
            write!(f, "{}x", self.spots)?;
        }
        write!(f, "{}", f64::from(self.hundredths) / 100.0)
    }
}

impl fmt::Display for Ramp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let step = |(&count, bet): (&i32, &Bet)| match count {
            BELOW_ALL => bet.to_string(),
            _ => format!("{count}:{bet}"),
        };
        let steps: Vec<String> = self.steps.iter().map(step).collect();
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
    fn a_bet_that_rises_again_below_the_first_step_is_pointed_out_with_its_remedy() {
        let warning = |text: &str| text.parse::<Ramp>().unwrap().warning();
        assert!(warning("-1:0 0:1").unwrap().ends_with("write \"0 -1:0 0:1\""));
        assert_eq!([warning("0 -1:0 0:1"), warning("1:2"), warning("2x1")], [None, None, None]);
    }

    #[test]
    fn steps_that_make_no_sense_are_refused() {
        let steps = "1: 1.5:2 1:-2 1:nan 1:1e9 999:2 1:1.001 1:0x2 1:4x2 1:2x x".split(' ');
        for text in steps.chain(["1:2 1:3", "1:2 4", "1 2 4"]) {
            assert!(text.parse::<Ramp>().is_err(), "{text}");
        }
    }
}
