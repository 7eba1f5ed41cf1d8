//! Numbers as people read them.

/// A chance or a return as a percentage with so many decimals.
pub(crate) fn percent(fraction: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", fraction * 100.0)
}

/// A whole number with its thousands apart: `1,000,000`.
pub(crate) fn grouped(number: impl ToString) -> String {
    let text = number.to_string();
    let (sign, digits) = text.split_at(usize::from(text.starts_with('-')));
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    format!("{sign}{}", groups.collect::<Vec<_>>().join(","))
}

/// A count with its noun, which must make its plural with an s: `1 spin`, `2,000 spins`.
pub(crate) fn counted(count: impl ToString, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A bar that fills `share` of `width` columns, to an eighth of a column.
pub(crate) fn bar(share: f64, width: usize) -> String {
    let eighths = (share.clamp(0.0, 1.0) * (width * 8) as f64).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_set_apart() {
        assert_eq!([999, -1_000, 33_554_432].map(grouped), ["999", "-1,000", "33,554,432"]);
        assert_eq!([counted(1, "spin"), counted(2_000, "spin")], ["1 spin", "2,000 spins"]);
    }

    #[test]
    fn a_bar_ends_in_part_of_a_column() {
        assert_eq!([bar(0.0, 4), bar(0.625, 4), bar(9.0, 4)], ["", "██▌", "████"]);
    }
}
