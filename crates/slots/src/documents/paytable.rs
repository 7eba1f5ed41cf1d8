use oddsroom_core::document::{Document, Table, ToDocument};

use crate::machine::{PatternPay, Paytable, SymbolPays};
use crate::words::{amount, joined};

/// The most counts that get a column each.
const COLUMNS: usize = 8;

impl ToDocument for Paytable {
    fn document(&self) -> Document {
        let reels = self.patterns.first().map_or(0, |pattern| pattern.places.len());
        let place =
            |names: &Vec<String>| if names.is_empty() { "any".into() } else { names.join("|") };
        let pattern = |it: &PatternPay| {
            it.places.iter().map(place).chain([amount(it.credits)]).collect::<Vec<_>>()
        };
        let header = (1..=reels).map(|reel| format!("Reel {reel}")).chain(["Pay".to_owned()]);
        let has_lines = self.lines.len() > 1 || self.lines.iter().flatten().any(|&row| row > 0);
        let document = Document::new("Pays, in credits at bet 1")
            .table(Table::new(header).rows(self.patterns.iter().map(pattern)))
            .table(by_count("Symbol", &self.runs))
            .table(by_count("Anywhere", &self.scatters))
            .table(by_count("In free spins", &self.in_free_spins))
            .table(line_map(if has_lines { &self.lines } else { &[] }));
        self.rules().into_iter().fold(document, Document::text)
    }
}

fn by_count(title: &str, symbols: &[SymbolPays]) -> Table {
    let symbols: Vec<_> = symbols.iter().filter(|it| it.paying().next().is_some()).collect();
    let fewest =
        symbols.iter().flat_map(|it| it.paying()).map(|(count, _)| count).min().unwrap_or(1);
    let counts = fewest..symbols.iter().map(|it| it.prizes.len()).max().unwrap_or(0) + 1;
    if counts.len() > COLUMNS {
        // A long list names only the counts at which its pay changes.
        let steps = |it: &SymbolPays| {
            let steps = it
                .prizes
                .iter()
                .zip(1..)
                .filter(|&(prize, count)| count == 1 || *prize != it.prizes[count - 2]);
            joined(
                steps
                    .filter(|it| it.1 >= fewest)
                    .map(|(prize, count)| format!("{count}+: {}", amount(prize.highest))),
                ", ",
            )
        };
        return Table::new([title, "Pays"])
            .rows(symbols.iter().map(|it| [it.symbol.clone(), steps(it)]));
    }
    let prize =
        |it: &SymbolPays, count: usize| it.prizes[count.min(it.prizes.len()) - 1].to_string();
    let row = |it: &&SymbolPays| {
        [it.symbol.clone()]
            .into_iter()
            .chain(counts.clone().map(|n| prize(it, n)))
            .collect::<Vec<_>>()
    };
    Table::new([title.to_owned()].into_iter().chain(counts.clone().map(|n| n.to_string())))
        .rows(symbols.iter().map(row))
}

/// Each line as the rows that it takes, several abreast.
pub(super) fn line_map(lines: &[Vec<usize>]) -> Table {
    let abreast = (60 / (2 * lines.first().map_or(1, Vec::len) + 2)).clamp(1, 5);
    let row = |(place, lines): (usize, &[Vec<usize>])| {
        let (first, last) = (place * abreast + 1, place * abreast + lines.len());
        let rows = lines.iter().map(|rows| joined(rows.iter().map(|row| row + 1), "-"));
        [
            if first == last { first.to_string() } else { format!("{first} to {last}") },
            joined(rows, "   "),
        ]
    };
    Table::new(["Lines", "Their rows, from 1 at the top"])
        .rows(lines.chunks(abreast).enumerate().map(row))
}
