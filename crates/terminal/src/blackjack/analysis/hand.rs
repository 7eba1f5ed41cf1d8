use oddsroom_blackjack::odds::HandOdds;

use super::{conditions, spaced};
use crate::show::{ACCENT, DIM, GOOD, Present, Table, bar, paint, percent, signed_percent};

/// Each play with its value, the best first.
pub(in crate::blackjack) fn play_values(odds: &HandOdds) -> String {
    let rows = odds.ranked().into_iter().map(|(play, value)| {
        let note = if play == odds.best { paint(GOOD, "best") } else { String::new() };
        [play.to_string(), signed_percent(value, 4), note]
    });
    Table::new(["Play", "Wins per bet", ""]).rows(rows).text()
}

impl Present for HandOdds {
    fn text(&self) -> String {
        let kind = if self.soft { "soft" } else { "hard" };
        let title = format!("{} ({kind} {}) against {}", spaced(&self.hand), self.total, self.up);
        let ends = self.dealer.ends().filter(|&(end, chance)| end != "natural" || chance > 0.0);
        let ends = ends.map(|(end, chance)| [end.to_owned(), percent(chance, 2), bar(chance, 40)]);
        let peeked =
            if self.peeked { "\n\nThe dealer has peeked, and has no natural." } else { "" };
        format!(
            "{}  {}\n\n{}\n\n{}{}",
            paint(ACCENT, title),
            conditions(self.rules, &self.seen),
            play_values(self),
            Table::new(["Dealer", "Chance", ""]).rows(ends).text(),
            paint(DIM, peeked),
        )
    }

    fn csv(&self) -> Table {
        let rows = self.ev.iter().map(|(play, value)| [play.to_string(), value.to_string()]);
        Table::new(["play", "ev"]).rows(rows)
    }
}
