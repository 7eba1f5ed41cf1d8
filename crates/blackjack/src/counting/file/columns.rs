//! Which column of a table of indices holds what. Contents decide, and headings break ties.

use oddsroom_input::{InputError, Row, Sheet};

use super::cells;
use crate::Rules;
use crate::chart::read::label;

const EXAMPLE: &str = "write rows such as 16,10,0,stand under hand,up,index,play";

/// What a column can hold.
struct Role {
    name: &'static str,
    /// Words of its usual headings.
    headings: &'static [&'static str],
    fits: fn(&str) -> bool,
}

const UP: Role = Role {
    name: "upcards",
    headings: &["up", "upcard", "dealer", "vs"],
    fits: |cell| cells::upcard(cell).is_ok(),
};
const HAND: Role = Role {
    name: "hands",
    headings: &["hand", "total", "player", "you", "my"],
    fits: |cell| cells::hand(cell).is_ok(),
};
const INDEX: Role = Role {
    name: "counts",
    headings: &["index", "tc", "count", "threshold", "s17", "h17"],
    fits: |cell| cells::threshold(cell).is_ok(),
};

pub(super) struct Columns {
    /// Hard, soft or pair, apart from the total.
    pub kind: Option<usize>,
    pub hand: usize,
    /// None if the hands are written as `16 vs 10`.
    pub up: Option<usize>,
    /// A mark such as `>=`, apart from the count.
    pub side: Option<usize>,
    pub index: usize,
    /// The counts for the other way of playing soft 17.
    other_index: Option<usize>,
    pub play: usize,
    /// What is played otherwise.
    pub other_play: Option<usize>,
    /// Whether the headings say that `play` is made at or above the count; or that it is not.
    pub is_above: Option<bool>,
    pub account: String,
}

/// The columns that are not yet spoken for.
struct Free<'a> {
    sheet: &'a Sheet,
    header: Option<&'a Row>,
    rows: &'a [&'a Row],
    columns: Vec<usize>,
}

impl Columns {
    /// Whether a row has a count only for the other way of playing soft 17.
    pub(super) fn is_for_other_rule(&self, row: &Row) -> bool {
        row.cell(self.index).is_empty()
            && self.other_index.is_some_and(|it| !row.cell(it).is_empty())
    }

    pub(super) fn find(
        sheet: &Sheet,
        header: Option<&Row>,
        rows: &[&Row],
        rules: Rules,
    ) -> Result<Self, InputError> {
        let width = rows.iter().copied().chain(header).map(|row| row.cells().len()).max();
        let mut free = Free { sheet, header, rows, columns: (0..width.unwrap_or(0)).collect() };
        free.take(|cell| cells::system(cell).is_ok());
        let side = free.take(cells::is_side);
        let kind =
            free.take(|cell| label::heading(cell).is_some_and(|_| cells::action(cell).is_err()));
        let [first, second] = [(); 2].map(|()| free.take(|cell| cells::action(cell).is_ok()));
        let mut plays = (first.ok_or_else(|| missing("plays"))?, second);
        let is_otherwise = |column| {
            free.says(column, &["below", "basic", "normal", "default", "else", "otherwise"])
        };
        if let (first, Some(second)) = plays
            && is_otherwise(first)
        {
            plays = (second, Some(first));
        }
        let other_rule = if rules.hits_soft_17() { "s17" } else { "h17" };
        let is_above = free.says(plays.0, &["above"]).then_some(true);
        let is_above = is_above.or(free.says(plays.0, &["below"]).then_some(false));
        let other_index = free.columns.iter().copied().find(|&it| free.says(it, &[other_rule]));
        free.columns.retain(|&column| Some(column) != other_index);
        let (up, hand) = match free.take(|cell| cells::matchup(cell).is_some()) {
            Some(both) => (None, both),
            None => (Some(free.choose(&UP)?), free.choose(&HAND)?),
        };
        let index = free.choose(&INDEX)?;
        let mut account = format!(
            "hands in column {}, counts in {}, plays in {}",
            free.letters([kind, Some(hand), up].into_iter().flatten()),
            free.letters([side, Some(index)].into_iter().flatten()),
            free.letters([Some(plays.0), plays.1].into_iter().flatten()),
        );
        let unused = free.letters(free.columns.iter().copied().chain(other_index));
        account.extend((!unused.is_empty()).then(|| format!("; columns left out: {unused}")));
        let (play, other_play) = plays;
        Ok(Self { kind, hand, up, side, index, other_index, play, other_play, is_above, account })
    }
}

impl Free<'_> {
    /// How many cells of a column fit, if at least half of those that are filled do.
    fn fitting(&self, column: usize, fits: fn(&str) -> bool) -> Option<usize> {
        let filled = self.rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        let fitting = filled.clone().filter(|cell| fits(cell)).count();
        (fitting > 0 && 2 * fitting >= filled.count()).then_some(fitting)
    }

    /// The first column of something that nothing else looks like.
    fn take(&mut self, fits: fn(&str) -> bool) -> Option<usize> {
        let place = self.columns.iter().position(|&column| self.fitting(column, fits).is_some())?;
        Some(self.columns.remove(place))
    }

    /// The one column for a role. Hands, upcards and counts can all be small numbers.
    fn choose(&mut self, role: &Role) -> Result<usize, InputError> {
        let merit = |column: usize| {
            let named = [UP, HAND, INDEX].into_iter().find(|it| self.says(column, it.headings));
            let heading = named.map_or(0, |named| if named.name == role.name { 1 } else { -1 });
            let numbers_the_rows = self.rows.len() > 3
                && self.rows.is_sorted_by(|a, b| {
                    let [a, b] = [a, b].map(|row| row.cell(column).parse::<u16>().map(u32::from));
                    a.is_ok_and(|a| b.is_ok_and(|b| (a + 1..=a + 2).contains(&b)))
                });
            Some((heading, !numbers_the_rows, self.fitting(column, role.fits)?))
        };
        let best = self.columns.iter().filter_map(|&column| merit(column)).max();
        let best = best.filter(|best| best.0 >= 0).ok_or_else(|| missing(role.name))?;
        let tied: Vec<usize> =
            self.columns.iter().copied().filter(|&it| merit(it) == Some(best)).collect();
        let [column] = tied[..] else {
            let cause = format!("columns {} could each hold the {}", self.letters(tied), role.name);
            let mend = format!("head only one of them {}, or point with --range", role.headings[0]);
            return Err(InputError::new(cause).mend(mend));
        };
        self.columns.retain(|&other| other != column);
        Ok(column)
    }

    /// Whether a column's heading has one of some words, at either end of a word of its own.
    fn says(&self, column: usize, words: &[&str]) -> bool {
        let heading = self.header.map_or("", |header| header.cell(column)).to_lowercase();
        let mut own = heading.split(|c: char| !c.is_alphanumeric());
        own.any(|own| words.iter().any(|word| own.starts_with(word) || own.ends_with(word)))
    }

    fn letters(&self, columns: impl IntoIterator<Item = usize>) -> String {
        columns.into_iter().map(|it| self.sheet.column_name(it)).collect::<Vec<_>>().join(" ")
    }
}

pub(super) fn missing(what: &str) -> InputError {
    InputError::new(format!("the table has no column of {what}")).mend(EXAMPLE)
}
