//! Numbers as people read them, the same in every view.

/// A chance or a return as a percentage with so many decimals.
pub fn percent(fraction: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", fraction * 100.0)
}

/// A gain as a percentage with its sign. One that rounds to nothing has no sign.
pub fn signed_percent(gain: f64, decimals: usize) -> String {
    let size = percent(gain.abs(), decimals);
    match size.contains(|digit| ('1'..='9').contains(&digit)) {
        true => format!("{}{size}", if gain < 0.0 { '-' } else { '+' }),
        false => size,
    }
}

/// A whole number with its thousands apart: `1,000,000`.
pub fn grouped(number: impl ToString) -> String {
    let text = number.to_string();
    let (sign, digits) = text.split_at(usize::from(text.starts_with('-')));
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    format!("{sign}{}", groups.collect::<Vec<_>>().join(","))
}

/// A count with its noun, which must make its plural with an s: `1 spin`, `2,000 spins`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gain_too_small_to_show_has_no_sign() {
        let gains = [0.25, -0.001, -0.000_1].map(|gain| signed_percent(gain, 1));
        assert_eq!(gains, ["+25.0%", "-0.1%", "0.0%"]);
    }

    #[test]
    fn thousands_are_set_apart() {
        assert_eq!([999, -1_000, 33_554_432].map(grouped), ["999", "-1,000", "33,554,432"]);
        assert_eq!([counted(1, "spin"), counted(2_000, "spin")], ["1 spin", "2,000 spins"]);
    }
}
