/// A bar that fills `share` of `width` columns, to an eighth of a column.
pub(crate) fn bar(share: f64, width: usize) -> String {
    let eighths = (share.clamp(0.0, 1.0) * (width * 8) as f64).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_ends_in_part_of_a_column() {
        assert_eq!([bar(0.0, 4), bar(0.625, 4), bar(9.0, 4)], ["", "██▌", "████"]);
    }
}
