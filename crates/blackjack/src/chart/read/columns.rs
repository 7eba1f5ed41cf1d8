use oddsroom_input::InputError;

use super::draft::Cells;
use super::words::{is_play, play, upcard};
use crate::Value;
use crate::chart::UPCARDS;

/// Which upcard each column of plays is for. A ten may have several columns.
pub(super) struct Columns {
    upcards: Vec<Value>,
    /// How many columns come before the plays, and how many may follow them.
    before: usize,
    after: usize,
}

impl Columns {
    /// The columns that a row names, if it is a header.
    pub(super) fn from_header(cells: &[&str]) -> Option<Result<Self, InputError>> {
        let named: Vec<Option<Value>> = cells.iter().map(|cell| upcard(cell)).collect();
        let before = named.iter().position(Option::is_some)?;
        let upcards: Vec<Value> = named[before..].iter().map_while(|&upcard| upcard).collect();
        if named.iter().flatten().count() < UPCARDS.len() / 2 {
            return None;
        }
        let times = |upcard| upcards.iter().filter(|&&other| other == upcard).count();
        let fault = UPCARDS.into_iter().find_map(|upcard| match times(upcard) {
            0 => Some(format!("the header has no column for the dealer's {upcard}")),
            2.. if upcard != Value::TEN => Some(format!("the header has {upcard} twice")),
            _ => None,
        });
        let after = cells.len() - before - upcards.len();
        Some(match fault {
            Some(cause) => Err(InputError::new(cause).mend("name the upcards 2 to 10 and A")),
            None => Ok(Self { upcards, before: before.max(1), after }),
        })
    }

    /// The usual order, for a first row with no header above it.
    pub(super) fn usual(cells: &[&str]) -> Self {
        let mut upcards = UPCARDS.to_vec();
        if cells.len() > 13 {
            upcards.splice(9..9, [Value::TEN; 3]);
        }
        Self { upcards, before: 1, after: 0 }
    }

    /// The upcards, from the left.
    pub(super) fn describe(&self) -> String {
        let upcards = self.upcards.iter().map(Value::to_string).collect::<Vec<_>>().join(" ");
        upcards + if self.after > 0 { ", and the columns after them left out" } else { "" }
    }

    /// Parts a row into the cells that name it and the rest.
    pub(super) fn part<'a>(&self, cells: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
        let spare = cells.len().saturating_sub(self.upcards.len());
        let most = spare.max(self.before).min(cells.len());
        cells.split_at((1..most).find(|&at| is_play(cells[at])).unwrap_or(most))
    }

    /// Reads a row's plays, which begin after so many columns.
    pub(super) fn read(&self, plays: &[&str], skipped: usize) -> Result<Cells, InputError> {
        let (found, wanted) = (plays.len(), self.upcards.len());
        if !(wanted..=wanted + self.after).contains(&found) {
            return Err(InputError::new(format!("the row has {found} plays for {wanted} upcards"))
                .mend("give one play under each upcard, or point at the chart with --range"));
        }
        let mut cells = [None; 10];
        for (place, (upcard, text)) in self.upcards.iter().zip(plays).enumerate() {
            let column = skipped + place + 1;
            let cell = play(text).map_err(|error| error.at_column(column))?;
            if cells[upcard.index()].replace(cell).is_some_and(|other| other != cell) {
                let error = InputError::new("the plays against 10, J, Q and K differ");
                return Err(error.mend("make them the same, as all count ten").at_column(column));
            }
        }
        Ok(cells.map(Option::flatten))
    }
}
