use std::fmt;

use serde::Serialize;

/// A measured figure with its standard error.
///
/// It prints as `0.4271 ± 0.0032`: two digits of the error, and no more of the value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// The figure.
    pub value: f64,
    /// Its standard error, or NaN (null in JSON) when there were too few trials to tell.
    pub std_error: f64,
}

impl Estimate {
    /// The mean of independent samples.
    pub fn mean_of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - value) * (sample - value)).sum();
        Self { value, std_error: (squares / (count - 1.0) / count).sqrt() }
    }

    /// The share of trials that were hits.
    pub fn share(hits: u64, trials: u64) -> Self {
        let value = hits as f64 / trials as f64;
        Self { value, std_error: (value * (1.0 - value) / trials as f64).sqrt() }
    }

    /// The same figure in another unit.
    pub fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, std_error: self.std_error * factor.abs() }
    }

    /// The figure as a percentage, such as `42.71% ± 0.32%`.
    pub fn percent(self) -> String {
        self.times(100.0).written("%", false)
    }

    /// How many decimals the error supports.
    pub fn decimals(self) -> usize {
        if self.std_error > 0.0 {
            (1.0 - self.std_error.log10().floor()).clamp(0.0, 12.0) as usize
        } else {
            2
        }
    }

    fn written(self, unit: &str, signed: bool) -> String {
        let Self { value, std_error } = self;
        let decimals = self.decimals();
        let sign = if signed && value >= 0.0 { "+" } else { "" };
        match (value.is_finite(), std_error.is_finite()) {
            (false, _) => "unknown".to_owned(),
            (true, false) => format!("{sign}{value:.decimals$}{unit} (error unknown)"),
            (true, true) => {
                format!("{sign}{value:.decimals$}{unit} ± {std_error:.decimals$}{unit}")
            }
        }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written("", f.sign_plus()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_stop_where_the_error_does() {
        let estimate = Estimate { value: 0.427_123_4, std_error: 0.003_21 };
        assert_eq!(format!("{estimate:+}"), "+0.4271 ± 0.0032");
        assert_eq!(estimate.percent(), "42.71% ± 0.32%");
        assert_eq!(estimate.times(1e4).to_string(), "4271 ± 32");
    }

    #[test]
    fn a_mean_has_the_sample_standard_error() {
        assert_eq!(Estimate::mean_of(&[1.0, 3.0]), Estimate { value: 2.0, std_error: 1.0 });
        assert_eq!(Estimate::mean_of(&[1.0]).to_string(), "1.00 (error unknown)");
    }
}
