use super::lines::{Chart, UPCARDS};
use super::row::{Kind, Row};

/// Rows that a drawn chart shows as one line, since they play alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Band(Vec<Row>);

impl Chart {
    /// A part of the chart, for any number of `cards` or for one. Its lowest hard totals share a
    /// line where they play alike, and so do its highest totals.
    pub fn bands(&self, kind: Kind, cards: Option<u8>) -> Vec<Band> {
        let rows: Vec<Row> =
            self.rows().filter(|row| (row.kind(), row.cards()) == (kind, cards)).collect();
        let alike =
            |a: &Row, b: &Row| UPCARDS.iter().all(|&up| self.cell(*a, up) == self.cell(*b, up));
        let may_join = kind != Kind::Pair && cards.is_none();
        let runs: Vec<&[Row]> = rows.chunk_by(|a, b| may_join && alike(a, b)).collect();
        let bands = |(place, run): (usize, &&[Row])| {
            let is_end = place + 1 == runs.len() || (place == 0 && kind == Kind::Hard);
            let bands = run.chunks(if is_end { run.len() } else { 1 });
            bands.map(|rows| Band(rows.to_vec())).collect::<Vec<_>>()
        };
        runs.iter().enumerate().flat_map(bands).collect()
    }
}

impl Band {
    /// Its row nearest the middle of the chart, whose hands are the ones worth a look.
    pub fn row(&self) -> Row {
        self.0[if self.is_highest() { 0 } else { self.0.len() - 1 }]
    }

    /// Whether it shows a row.
    pub fn contains(&self, row: Row) -> bool {
        self.0.contains(&row)
    }

    /// Such as `16`, `5–8`, `17+` or `T,T`.
    pub fn label(&self) -> String {
        let [first, last] = [0, self.0.len() - 1].map(|end| self.0[end].plain().label());
        match self.0[0].kind() {
            Kind::Pair => format!("{0},{0}", first.replace("10", "T")),
            _ if first == last => first,
            _ if self.is_highest() => format!("{first}+"),
            _ => format!("{first}–{last}"),
        }
    }

    fn is_highest(&self) -> bool {
        self.0.last().is_some_and(|row| row.label() == "21")
    }
}
