use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Play money, exact to a tenth of a credit. In JSON it is a number of credits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Credits {
    tenths: i64,
}

impl Credits {
    /// No money.
    pub const ZERO: Self = Self::whole(0);

    /// The most that a set-up may start with, which leaves room for any winnings.
    pub const MAX_START: Self = Self::whole(1_000_000_000_000);

    /// So many whole credits.
    pub const fn whole(credits: i64) -> Self {
        Self::from_tenths(credits.saturating_mul(10))
    }

    /// So many tenths of a credit.
    pub const fn from_tenths(tenths: i64) -> Self {
        Self { tenths }
    }

    /// The amount in tenths of a credit.
    pub const fn tenths(self) -> i64 {
        self.tenths
    }

    /// The amount in credits, for statistics and charts.
    pub fn to_f64(self) -> f64 {
        self.tenths as f64 / 10.0
    }
}

impl Add for Credits {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::from_tenths(self.tenths.saturating_add(other.tenths))
    }
}

impl Neg for Credits {
    type Output = Self;
    fn neg(self) -> Self {
        Self::from_tenths(self.tenths.saturating_neg())
    }
}

impl Sub for Credits {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl AddAssign for Credits {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Credits {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Credits {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// Prints `12` or `7.5`, honouring width and `{:+}`.
impl fmt::Display for Credits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.tenths.unsigned_abs();
        let digits = match size % 10 {
            0 => (size / 10).to_string(),
            tenth => format!("{}.{tenth}", size / 10),
        };
        f.pad_integral(self.tenths >= 0, "", &digits)
    }
}

impl Serialize for Credits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.tenths % 10 {
            0 => serializer.serialize_i64(self.tenths / 10),
            _ => serializer.serialize_f64(self.to_f64()),
        }
    }
}

impl<'de> Deserialize<'de> for Credits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let credits = f64::deserialize(deserializer)?;
        let amount = Self::from_tenths((credits * 10.0).round() as i64);
        if amount.to_f64() != credits || credits.abs() > Self::MAX_START.to_f64() {
            let limit = Self::MAX_START;
            return Err(de::Error::custom(format!(
                "money is whole tenths of a credit, up to {limit}"
            )));
        }
        Ok(amount)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_print_and_whole_credits_have_no_point() {
        let (half, lost) = (Credits::from_tenths(75), Credits::from_tenths(-5));
        assert_eq!(format!("{half:+} {lost} {:>4}", Credits::whole(12)), "+7.5 -0.5   12");
        assert_eq!(serde_json::to_string(&[half, Credits::whole(3)]).unwrap(), "[7.5,3]");
    }

    #[test]
    fn only_tenths_are_read() {
        assert_eq!(serde_json::from_str::<Credits>("7.3").unwrap(), Credits::from_tenths(73));
        assert!(serde_json::from_str::<Credits>("7.25").is_err());
        assert!(serde_json::from_str::<Credits>("1e30").is_err());
    }
}
