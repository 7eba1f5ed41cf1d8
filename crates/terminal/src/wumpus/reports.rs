//! A simulation's result and a map's oddities.

use oddsroom_core::Estimate;
use oddsroom_wumpus::{HuntContest, HuntNotes, MapReport, SimulationReport};

use crate::bot::Judged;
use crate::show::{BOLD, Present, Table, WARN, counted, grouped, paint};

/// The most oddities of a kind that are listed for a person.
const LISTED: usize = 12;

impl Present for SimulationReport {
    fn text(&self) -> String {
        let Self { strategy, rules, .. } = self;
        let games = counted(self.games, if self.fair { "fair game" } else { "game" });
        let caves = counted(self.caves, "cave");
        let title = format!("{games} by {strategy}, under the {rules} rules, in {caves}");
        format!("{}\n\n{}", paint(BOLD, title), outcomes(&self.outcomes))
    }

    fn csv(&self) -> Table {
        let rows = self.outcomes.iter().map(|(name, share)| {
            [name.to_string(), share.value.to_string(), share.std_error.to_string()]
        });
        Table::new(["outcome", "share", "std_error"]).rows(rows)
    }
}

impl Judged for HuntContest {
    const HEADING: &'static str = "Games won";

    fn notes_text(notes: &HuntNotes) -> String {
        outcomes(&notes.outcomes)
    }
}

fn outcomes(shares: &[(&str, Estimate)]) -> String {
    let row = |(name, share): &(&str, Estimate)| {
        [name.replace('_', " "), if share.value == 0.0 { "0".into() } else { share.percent() }]
    };
    Table::new(["Outcome", "Share"]).rows(shares.iter().map(row)).text()
}

impl Present for MapReport {
    fn text(&self) -> String {
        let one_way = self.one_way.iter().map(|[from, to]| format!("{from} to {to}"));
        let caves = |caves: &[usize]| listed(caves.iter().map(usize::to_string));
        let facts = Table::facts([
            ("Caves", grouped(self.caves)),
            ("Tunnels", grouped(self.tunnels)),
            ("One-way tunnels", listed(one_way)),
            ("Caves with a loop", caves(&self.loops)),
            ("Unreachable from cave 0", caves(&self.unreachable)),
            ("Dead ends", caves(&self.dead_ends)),
            ("No way back to cave 0", caves(&self.no_return)),
        ]);
        let small = paint(WARN, "\n\nA game needs at least six caves.");
        facts.text() + if self.playable { "" } else { &small }
    }

    fn csv(&self) -> Table {
        let one_way = self.one_way.iter().map(|&[from, to]| ("one_way", from, to.to_string()));
        let kinds = [
            ("loops", &self.loops),
            ("unreachable", &self.unreachable),
            ("dead_ends", &self.dead_ends),
            ("no_return", &self.no_return),
        ];
        let caves = kinds
            .into_iter()
            .flat_map(|(kind, caves)| caves.iter().map(move |&cave| (kind, cave, String::new())));
        let rows = one_way.chain(caves).map(|(kind, cave, to)| [kind.into(), cave.to_string(), to]);
        Table::new(["finding", "cave", "to"]).rows(rows)
    }
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let count = items.len();
    let shown = items.take(LISTED).collect::<Vec<_>>().join(", ");
    match count {
        0 => "none".to_owned(),
        1..=LISTED => shown,
        _ => format!("{shown} and {} more", grouped(count - LISTED)),
    }
}
