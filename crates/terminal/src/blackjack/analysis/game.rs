use oddsroom_blackjack::odds::{ChartFaults, GameOdds, Removal, RuleChange};

use super::conditions;
use crate::show::{
    ACCENT, BAD, BOLD, GOOD, Present, Table, counted, paint, percent, signed_percent,
};

/// How many wrong cells a person is shown.
const WRONG_CELLS: usize = 20;

impl Present for GameOdds {
    fn text(&self) -> String {
        let against = if self.chart.is_some() { "this chart" } else { "the best play" };
        let favour = if self.house_edge < 0.0 { ", which favours the player" } else { "" };
        let edge = format!(
            "{}\nHouse edge against {against}: {}{favour}",
            paint(ACCENT, conditions(self.rules, &self.seen)),
            paint(BOLD, percent(self.house_edge, 4)),
        );
        let parts = [
            Some(edge + &self.chart.as_ref().map_or(String::new(), faults)),
            self.compare.as_deref().map(rule_changes),
            self.removal.as_deref().map(removals),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
    }

    fn csv(&self) -> Table {
        let rules = || self.rules.to_string();
        if let Some(changes) = &self.compare {
            Table::new(["from", "to", "house_edge", "change_in_player_ev"]).rows(
                changes.iter().map(|change| {
                    let figures = [change.house_edge, change.change_in_player_ev];
                    [change.from, change.to]
                        .map(String::from)
                        .into_iter()
                        .chain(figures.map(|f| f.to_string()))
                }),
            )
        } else if let Some(removals) = &self.removal {
            let row = |r: &Removal| [rules(), r.removed.into(), r.change_in_player_ev.to_string()];
            Table::new(["rules", "removed", "change_in_player_ev"]).rows(removals.iter().map(row))
        } else if let Some(faults) = &self.chart {
            let rows = faults.wrong_cells.iter().map(|cell| {
                [
                    cell.hand.to_string(),
                    cell.up.into(),
                    cell.play.into(),
                    cell.best.into(),
                    cell.cost.to_string(),
                ]
            });
            Table::new(["hand", "up", "play", "best", "cost"]).rows(rows)
        } else {
            Table::new(["rules", "house_edge"]).rows([[rules(), self.house_edge.to_string()]])
        }
    }

    fn aside(&self) -> Option<String> {
        let tables = [self.compare.is_some(), self.removal.is_some(), self.chart.is_some()];
        let edge = format!("The house edge is {}.", self.house_edge);
        match tables.into_iter().filter(|&asked| asked).count() {
            0 => None,
            1 => Some(edge),
            _ => Some(edge + " CSV holds one table; --json has them all."),
        }
    }
}

fn faults(faults: &ChartFaults) -> String {
    let [chart, play] =
        [faults.best_chart_house_edge, faults.best_house_edge].map(|e| percent(e, 4));
    let others =
        format!("\nAgainst the best chart it is {chart}, and against the best play {play}.");
    let wrong = &faults.wrong_cells;
    if wrong.is_empty() {
        return others + "\n\nNo cell is wrong.";
    }
    let rows = wrong.iter().take(WRONG_CELLS).map(|cell| {
        let [play, best] = [cell.play, cell.best].map(|cell| cell.in_words());
        [cell.hand.to_string(), cell.up.into(), play, best, percent(cell.cost, 5)]
    });
    let rest = match wrong.len().saturating_sub(WRONG_CELLS) {
        0 => String::new(),
        more => format!("\nand {more} more, which --csv lists."),
    };
    let table = Table::new(["Hand", "Up", "The chart says", "Better", "Cost"]).rows(rows).text();
    format!(
        "{others}\n\n{}, each priced as the only one:\n{table}{rest}",
        counted(wrong.len(), "wrong cell")
    )
}

fn gain(change: f64) -> String {
    paint(if change < 0.0 { BAD } else { GOOD }, signed_percent(change, 4))
}

fn rule_changes(changes: &[RuleChange]) -> String {
    let rows = changes.iter().map(|change| {
        let words = format!("{} to {}", change.from, change.to);
        [words, percent(change.house_edge, 4), gain(change.change_in_player_ev)]
    });
    Table::new(["Change", "House edge", "Worth to you"]).rows(rows).text()
}

fn removals(removals: &[Removal]) -> String {
    let rows = removals.iter().map(|one| [one.removed.into(), gain(one.change_in_player_ev)]);
    Table::new(["Card removed", "Worth to you"]).rows(rows).text()
}
