//! A simulation's result and a map's oddities, in words.

use oddsroom_core::Estimate;
use oddsroom_core::document::{Document, Table, ToDocument};
use oddsroom_core::figures::{counted, grouped};

use crate::{MapReport, SimulationReport};

/// The most oddities of a kind that are listed for a person.
const LISTED: usize = 12;

impl ToDocument for SimulationReport {
    fn document(&self) -> Document {
        let Self { strategy, rules, .. } = self;
        let games = counted(self.games, if self.fair { "fair game" } else { "game" });
        let caves = counted(self.caves, "cave");
        let title = format!("{games} by {strategy}, under the {rules} rules, in {caves}");
        with_outcomes(Document::new(title), &self.outcomes)
    }
}

pub(crate) fn with_outcomes(document: Document, shares: &[(&str, Estimate)]) -> Document {
    let row = |(name, share): &(&str, Estimate)| {
        [name.replace('_', " "), if share.value == 0.0 { "0".into() } else { share.percent() }]
    };
    let figures = |(name, share): &(&str, Estimate)| {
        [name.to_string(), share.value.to_string(), share.std_error.to_string()]
    };
    document
        .table(Table::new(["Outcome", "Share"]).rows(shares.iter().map(row)))
        .data(Table::new(["outcome", "share", "std_error"]).rows(shares.iter().map(figures)))
}

impl ToDocument for MapReport {
    fn document(&self) -> Document {
        let one_way = self.one_way.iter().map(|[from, to]| format!("{from} to {to}"));
        let caves = |caves: &[usize]| listed(caves.iter().map(usize::to_string));
        let facts = Document::new("").facts([
            ("Caves", grouped(self.caves)),
            ("Tunnels", grouped(self.tunnels)),
            ("One-way tunnels", listed(one_way)),
            ("Caves with a loop", caves(&self.loops)),
            ("Unreachable from cave 0", caves(&self.unreachable)),
            ("Dead ends", caves(&self.dead_ends)),
            ("No way back to cave 0", caves(&self.no_return)),
        ]);
        let small = (!self.playable).then_some("A game needs at least six caves.");
        facts.warnings(small).data(self.findings())
    }
}

impl MapReport {
    fn findings(&self) -> Table {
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
