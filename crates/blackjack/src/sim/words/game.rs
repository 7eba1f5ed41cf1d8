//! The conditions of a report, in words.

use oddsroom_core::figures::counted;

use crate::counting::DeckEstimate;
use crate::sim::report::Described;

/// A rule of thumb for the hands that a dealer gets through, the dealer's own among them.
const HANDS_PER_HOUR: usize = 420;

impl Described {
    /// Such as `6D S17 DAS, 234 of 312 cards dealt, 1 seat`.
    pub fn table(&self) -> String {
        let dealt = self.penetration.in_words(self.rules.decks());
        format!("{}, {dealt}, {}", self.rules, counted(self.seats, "seat"))
    }

    /// Such as `hi-lo, counting Hi-Lo, 22 indices`.
    pub fn play(&self) -> String {
        let mut words = format!("{}, counting {}", self.strategy, self.count);
        match self.indices {
            0 => {}
            1 => words += ", 1 index",
            indices => words += &format!(", {indices} indices"),
        }
        if self.deck_estimate != DeckEstimate::Exact {
            words += &format!(", to the {} deck", self.deck_estimate);
        }
        words.extend(self.sit_out_below.map(|count| format!(", sitting out below {count}")));
        if let (Some(sits), Some(stands)) = (self.sit_in_at, self.stand_up_below) {
            words += &format!(", sitting in at {sits:+} and standing up below {stands:+}");
        }
        words.extend(self.leave_at.map(|count| format!(", leaving at {count:+}")));
        words + if self.ace_side_count { ", with a side count of aces" } else { "" }
    }

    /// The pace that the hourly figures assume, beside the usual one for so many seats.
    pub(super) fn pace_note(&self) -> String {
        // The dealer's hand takes about as long as a player's.
        let usual = (HANDS_PER_HOUR / (self.seats + 1) + 5) / 10 * 10;
        format!(
            "An hour is {} rounds here. A table with {} deals about {usual}.",
            self.rounds_per_hour,
            counted(self.seats, "seat")
        )
    }

    /// What the counts of the report are.
    pub fn count_name(&self) -> &'static str {
        if self.count.is_balanced() { "True count" } else { "Running count" }
    }
}
