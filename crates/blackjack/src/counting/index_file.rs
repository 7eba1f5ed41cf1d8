//! Indices as a table: `hand`, `up`, `at_or_above`, `below`, and `index` or one for each way of
//! playing soft 17. An optional `count` column names the system that they were made for.

use oddsroom_input::{InputError, Row, Sheet};

use super::{Index, Indices, System, parse_threshold};
use crate::Rules;

const HEADER: &str = "hand,up,at_or_above,below,index";

impl Indices {
    /// The header of a file that [`Indices::read`] takes.
    pub const COLUMNS: [&str; 6] = ["count", "hand", "up", "at_or_above", "below", "index"];

    /// The Illustrious 18 and the Fab 4, Don Schlesinger's indices for Hi-Lo.
    pub fn hi_lo(rules: Rules) -> Self {
        Self::read(include_bytes!("hi_lo.csv"), rules, System::HI_LO)
            .expect("a test reads the built-in indices")
    }

    /// Reads a file of indices, for play under some rules with some system.
    pub fn read(bytes: &[u8], rules: Rules, system: System) -> Result<Self, InputError> {
        let sheet = Sheet::read(bytes)?;
        let mut rows = sheet.rows().iter().skip_while(|row| find(row, &["hand"]).is_none());
        let header = rows.next().ok_or_else(|| {
            InputError::new("there is no header with a hand column")
                .mend(format!("begin with {HEADER}"))
        })?;
        let columns = Columns::of(header, rules).map_err(|error| error.at_line(header.line()))?;
        let mut indices = Self::default();
        for row in rows {
            let added = columns.index(row, system).and_then(|index| match index {
                Some(index) => indices.push(index),
                None => Ok(()),
            });
            added.map_err(|error| error.at_line(row.line()))?;
        }
        if indices.iter().next().is_none() {
            return Err(header.error("there are no indices for these rules below the header"));
        }
        Ok(indices)
    }

    /// The indices as rows under [`Indices::COLUMNS`], marked as a system's.
    pub fn rows(&self, system: System) -> impl Iterator<Item = [String; 6]> {
        // A spreadsheet would take a leading minus for a formula.
        let named = System::published().any(|published| published == system);
        let count = if named { system.to_string() } else { format!("tags {system}") };
        self.iter().map(move |&Index { hand, up, play, below, index }| {
            [count.clone(), hand.into(), up.into(), play.into(), below.into(), index.to_string()]
        })
    }
}

struct Columns {
    count: Option<usize>,
    hand: usize,
    up: usize,
    play: usize,
    below: usize,
    index: usize,
    /// The index column for the other way of playing soft 17.
    other_index: Option<usize>,
    width: usize,
}

impl Columns {
    fn of(header: &Row, rules: Rules) -> Result<Self, InputError> {
        let needed = |names: &[&str]| {
            let column = find(header, names).ok_or_else(|| {
                InputError::new(format!("there is no {} column", names[0]))
                    .mend(format!("use the header {HEADER}"))
            })?;
            let name = key(header.cell(column));
            match header.cells().iter().filter(|cell| key(cell) == name).count() {
                1 => Ok(column),
                _ => Err(InputError::new(format!("there are two {name} columns")).mend("keep one")),
            }
        };
        let [own, other] = match rules.hits_soft_17() {
            true => ["index_h17", "index_s17"],
            false => ["index_s17", "index_h17"],
        };
        Ok(Self {
            count: find(header, &["count", "system"]),
            hand: needed(&["hand"])?,
            up: needed(&["up", "upcard", "dealer"])?,
            play: needed(&["at_or_above", "play"])?,
            below: needed(&["below"])?,
            index: needed(&[own, "index"])?,
            other_index: find(header, &[other]),
            width: header.cells().len(),
        })
    }

    /// A row's index, or none if it has one only for the other way of playing soft 17.
    fn index(&self, row: &Row, system: System) -> Result<Option<Index>, InputError> {
        if row.cells().len() > self.width {
            return Err(InputError::new("the row has more cells than the header")
                .mend("remove the extra ones, or name their column"));
        }
        if let Some(count) = self.count.map(|at| row.cell(at)).filter(|cell| !cell.is_empty()) {
            let count = count.to_lowercase();
            check_system(count.strip_prefix("tags").unwrap_or(&count).parse()?, system)?;
        }
        let elsewhere = self.other_index.is_some_and(|at| !row.cell(at).is_empty());
        if row.cell(self.index).is_empty() && elsewhere {
            return Ok(None);
        }
        Ok(Some(Index {
            hand: row.cell(self.hand).parse()?,
            up: row.cell(self.up).parse()?,
            play: row.cell(self.play).parse()?,
            below: row.cell(self.below).parse()?,
            index: parse_threshold(row.cell(self.index))?,
        }))
    }
}

/// Refuses indices that were made for one system and are to be played with another.
pub(crate) fn check_system(made_for: System, system: System) -> Result<(), InputError> {
    if made_for == system {
        return Ok(());
    }
    Err(InputError::new(format!("the indices are for {made_for}, but the count is {system}")).mend(
        format!(
            "derive its own with `oddsroom blackjack indices --count '{system}' --csv`, \
             and play that file with --indices"
        ),
    ))
}

fn key(cell: &str) -> String {
    cell.to_lowercase().replace([' ', '-'], "_")
}

/// The column with the first of `names` that a row has.
fn find(row: &Row, names: &[&str]) -> Option<usize> {
    names.iter().find_map(|name| row.cells().iter().position(|cell| key(cell) == *name))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Indices, InputError> {
        Indices::read(text.as_bytes(), Rules::default(), System::HI_LO)
    }

    #[test]
    fn the_rule_for_soft_17_picks_the_column() {
        let eleven = |rules: &str| {
            let indices = Indices::hi_lo(rules.parse().unwrap());
            assert_eq!(indices.iter().count(), 22);
            indices.iter().find(|index| index.hand.to_string() == "hard 11").unwrap().index
        };
        assert_eq!([eleven("S17"), eleven("H17")], [1, -1]);
    }

    #[test]
    fn a_written_file_is_read_back_for_its_own_system_only() {
        let (rules, own) = (Rules::default(), "-2 1 1 2 2 1 1 0 -2 -1".parse().unwrap());
        let rows: Vec<_> = Indices::hi_lo(rules).rows(own).map(|row| row.join(",")).collect();
        let csv = format!("{}\n{}", Indices::COLUMNS.join(","), rows.join("\n"));
        assert_eq!(Indices::read(csv.as_bytes(), rules, own), Ok(Indices::hi_lo(rules)));
        assert!(read(&csv).unwrap_err().to_string().contains("but the count is Hi-Lo"));
    }

    #[test]
    fn a_bad_row_is_refused_at_its_line() {
        let rows = [
            "hard 16,10,stand,hit,1",
            "hard 26,10,stand,hit,0",
            "hard 12,10,split,hit,0",
            "hard 12,10,stand,stand,0",
            "hard 12,10,stand,hit,0.5",
            "hard 12,10,stand,hit,0,5",
            "hard 12,10,stand,hit",
            "insurance,10,insure,decline,3",
        ];
        for row in rows {
            let error = read(&format!("{HEADER}\nHard 16,T,Stand,Hit,+0\n{row}")).unwrap_err();
            assert_eq!(error.line(), Some(3), "{row}");
        }
    }
}
