//! A count as a place in a table, found without dividing.

/// Counts from -128 to 127 each have a slot; those beyond share the last, as no index is there.
pub(super) const COUNTS: usize = 256;

/// A count is a fraction over 416 or less, so a nudge of 1/1024 outweighs any rounding within
/// the slots, and carries no count over a whole number.
pub(super) const SLOT_OF_ZERO: f32 = 128.0 + 1.0 / 1024.0;

/// What turns a running count in halves into the count, when it is spread over so many cards.
pub(super) fn scale(divisor: i32) -> f32 {
    26.0 / divisor as f32
}

/// The slot of a running count in halves, times a scale, floored.
#[inline(always)]
pub(super) fn slot(halves: i16, scale: f32) -> usize {
    usize::from((f32::from(halves) * scale + SLOT_OF_ZERO) as u8)
}

pub(super) fn count_at(slot: usize) -> i32 {
    slot as i32 - 128
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_floor_every_count_as_integers_do() {
        for (halves, divisor) in
            (-8320..=8320).flat_map(|halves| (1..=416).map(move |by| (halves, by)))
        {
            let exact = (i32::from(halves) * 26).div_euclid(divisor).clamp(-128, 127);
            assert_eq!(count_at(slot(halves, scale(divisor))), exact);
        }
    }
}
