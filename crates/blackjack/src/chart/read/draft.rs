use std::collections::BTreeMap;

use oddsroom_input::{InputError, quote};

use crate::chart::{Cell, Chart, Kind, Line, Row, UPCARDS};
use crate::{Play, Value};

/// A row's cells by [`Value::index`]. `None` is a pair's "do not split".
pub(super) type Cells = [Option<Cell>; 10];

/// The rows of a chart that have been read so far.
#[derive(Default)]
pub(super) struct Draft(BTreeMap<Row, Cells>);

/// Whether any of the cells splits.
pub(super) fn splits(cells: &Cells) -> bool {
    cells.iter().flatten().flat_map(|cell| cell.plays()).any(|play| play == Play::Split)
}

impl Draft {
    pub(super) fn put(&mut self, row: Row, cells: Cells) -> Result<(), InputError> {
        if row.kind() != Kind::Pair && (splits(&cells) || cells.contains(&None)) {
            return Err(InputError::new(format!("{row} says whether to split, but is not a pair"))
                .mend("give pairs rows of their own, such as 88, and use P only for split"));
        }
        match self.0.insert(row, cells) {
            Some(earlier) if earlier != cells => {
                Err(InputError::new(format!("{row} is given twice, with different plays"))
                    .mend("keep one of the rows, or name them hard, soft and pair"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn finish(self, notes: &mut Vec<String>) -> Result<Chart, InputError> {
        let left_out = Row::all().filter(|row| !self.0.contains_key(row));
        let (obvious, missing): (Vec<Row>, _) = left_out.partition(|&row| self.may_lack(row));
        if !missing.is_empty() {
            return Err(InputError::new(format!("the chart has no row for {}", list(&missing)))
                .mend("add what is missing"));
        }
        if !obvious.is_empty() {
            notes.push(format!("left out, and given the obvious play: {}", list(&obvious)));
        }
        let mut chart = Chart::obvious();
        for row in Row::all().chain(Row::by_cards()) {
            for upcard in Value::ALL {
                let written = self.0.get(&row).and_then(|cells| cells[upcard.index()]);
                let by_total = chart.cell(Row::total(row.points()), upcard);
                chart.set(row, upcard, written.unwrap_or(by_total));
            }
        }
        Ok(chart)
    }

    /// Whether a row has an obvious play and lies beyond those given, as a gap does not.
    fn may_lack(&self, row: Row) -> bool {
        let mut given = self.0.keys().filter(|it| it.kind() == row.kind() && it.cards().is_none());
        match (row.kind(), row.points().total()) {
            (Kind::Hard, ..=8) | (Kind::Soft, 12) => given.all(|&given| given > row),
            (Kind::Hard, 17..) | (Kind::Soft, 19..) => given.all(|&given| given < row),
            // Nobody splits fives or tens, so charts often leave them to their totals.
            (Kind::Pair, total) => matches!(total, 10 | 20),
            _ => false,
        }
    }
}

impl TryFrom<Vec<Line>> for Chart {
    type Error = InputError;

    fn try_from(lines: Vec<Line>) -> Result<Self, InputError> {
        let mut draft = Draft::default();
        for Line { kind, hand, cells } in lines {
            let mut rows = Row::all().chain(Row::by_cards());
            let row = rows.find(|row| row.kind() == kind && row.label() == hand);
            let unknown = || InputError::new(format!("a chart has no {kind} {}", quote(&hand)));
            let mut by_value = [None; 10];
            for (upcard, cell) in UPCARDS.into_iter().zip(cells) {
                by_value[upcard.index()] = Some(cell);
            }
            draft.put(row.ok_or_else(unknown)?, by_value)?;
        }
        draft.finish(&mut Vec::new())
    }
}

fn list(rows: &[Row]) -> String {
    let of_a_kind = |rows: &[Row]| {
        let labels: Vec<String> = rows.iter().map(|row| row.label()).collect();
        format!("{} {}", rows[0].kind(), labels.join(" "))
    };
    rows.chunk_by(|a, b| a.kind() == b.kind()).map(of_a_kind).collect::<Vec<_>>().join(", ")
}
