//! What the coach says.

use oddsroom_core::document::{Document, Table, Text, Tone, cell};
use oddsroom_core::figures::percent;

use super::Words;
use crate::{Advice, Aim, Danger, Move, MoveOdds, Rules, View, WinChance};

impl Words<'_> {
    /// What the coach goes by, and whether its figures are exact.
    pub fn basis(self, exact: bool) -> &'static str {
        if exact {
            "The coach knows the map and what you have sensed, but not where anything is."
        } else {
            "The coach knows the map. Too much is in doubt here to be exact, so these chances are estimates."
        }
    }

    /// A chance as a percentage, which reads 0% or 100% only when it is certain.
    pub fn chance(self, chance: f64) -> String {
        match chance * 100.0 {
            share if share <= 0.0 => "0%".into(),
            ..0.1 => "<0.1%".into(),
            100.0.. => "100%".into(),
            99.9.. => ">99.9%".into(),
            share => format!("{share:.1}%"),
        }
    }

    /// The chances in a cave, likeliest first, such as `wumpus 50.0%, pit 5.9%`, or `safe`.
    pub fn danger(self, danger: Danger) -> String {
        let mut kinds = [("wumpus", danger.wumpus), ("pit", danger.pit), ("bats", danger.bats)];
        kinds.sort_by(|a, b| b.1.total_cmp(&a.1));
        let possible = kinds.into_iter().filter(|&(_, chance)| chance > 0.0);
        let parts = possible.map(|(kind, chance)| format!("{kind} {}", self.chance(chance)));
        if danger.is_clear() { "safe".into() } else { parts.collect::<Vec<_>>().join(", ") }
    }

    /// Why the coach advises a move, or that it has none.
    pub fn reason(self, advice: Option<&Advice>) -> String {
        let Some(Advice { aim, detour, goal, .. }) = advice else {
            return "No move can lead to a capture from here.".into();
        };
        let (capture, risk) = (self.chance(goal.capture), self.risk(goal));
        let way = match detour {
            1 => "It is safe, and leads to".to_owned(),
            _ => format!("It is the first of {detour} safe moves to"),
        };
        match (aim, detour) {
            (Aim::Scout, 0) => "It is certainly safe, and you will learn something there.".into(),
            (Aim::Scout, _) => "It is safe, and on the way to where you can learn more.".into(),
            (Aim::Attack, 0) if goal.capture == 1.0 => format!("It cannot miss, and has {risk}."),
            (Aim::Attack, 0) => {
                format!("It is the best gamble: it captures {capture} of the time, with {risk}.")
            }
            (Aim::Attack, _) if goal.capture == 1.0 => {
                format!("{way} a sure capture, with {risk}.")
            }
            (Aim::Attack, _) => {
                format!("{way} an attack that captures {capture} of the time, with {risk}.")
            }
            (Aim::Venture, 0) => format!("It is the best way to learn more, and has {risk}."),
            (Aim::Venture, _) => format!("{way} the best way to learn more, which has {risk}."),
            (Aim::Fly, 0) => format!("The bats may carry you somewhere new, with {risk}."),
            (Aim::Fly, _) => format!("{way} the bats, who may carry you somewhere new."),
        }
    }

    /// The advice and its reason, naming a room as a room, since a tunnel may have that number too.
    pub fn hint(self, advice: Option<&Advice>) -> String {
        let advised = advice.map(|advice| match (&advice.chosen, self.setup.rules()) {
            (Move::Walk(room), Rules::Yob) => format!("Try moving to room {room}. "),
            (chosen, _) => format!("Try {chosen}. "),
        });
        cell(advised) + &self.reason(advice)
    }

    /// A chance of winning, to the digits that it has earned.
    pub fn win(self, win: WinChance) -> String {
        match win.std_error {
            0.0 => self.chance(win.value),
            error if error.is_nan() => format!("up to {}", percent(win.value, 0)),
            error => format!(
                "{} ± {}",
                percent(win.value, usize::from(error < 0.005)),
                percent(error.max(0.001), usize::from(error < 0.005))
            ),
        }
    }

    /// A [`forecast`](crate::Coach::forecast) as a table.
    pub fn odds(self, odds: &[MoveOdds], view: &View) -> Document {
        let name = |chosen: &Move| match (chosen, self.setup.rules()) {
            (Move::Walk(way) | Move::Toss(way), Rules::Classic) => {
                format!("{chosen} ({})", view.tunnels[way - 1])
            }
            _ => chosen.to_string(),
        };
        let row = |odds: &MoveOdds| {
            let shown = |chance: f64| cell((chance > 0.0).then(|| self.chance(chance)));
            let death = Text::new(
                self.chance(odds.death),
                if odds.death > 0.0 { Tone::Bad } else { Tone::Good },
            );
            let win = cell(odds.win.map(|win| self.win(win)));
            [
                name(&odds.chosen).into(),
                death,
                shown(odds.bats).into(),
                shown(odds.capture).into(),
                win.into(),
            ]
        };
        let is_solved = odds.iter().all(|odds| odds.win.is_some_and(|win| win.exact));
        let win = if is_solved { "Win (exact)" } else { "Win (estimated)" };
        let table =
            Table::new(["Move", "Death", "Bats", "Capture", win]).rows(odds.iter().map(row));
        let is_sampled = odds.iter().any(|odds| !odds.exact);
        Document::default().table(table).warnings(is_sampled.then_some("These are all estimates."))
    }

    pub(super) fn risk(self, odds: &MoveOdds) -> String {
        let about = if odds.exact { "" } else { "about " };
        let stake = if odds.loss > odds.death { "losing" } else { "death" };
        if odds.loss == 0.0 {
            "no risk".into()
        } else {
            format!("{about}{} risk of {stake}", self.chance(odds.loss))
        }
    }
}
