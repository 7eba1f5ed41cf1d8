use std::cell::LazyCell;

use oddsroom_core::figures::counted;
use oddsroom_input::{File, InputError, Row, Sheet};

use super::cells::{self, Threshold};
use super::columns::{Columns, missing};
use crate::chart::{Chart, Kind};
use crate::counting::decision::{Action, Situation};
use crate::counting::indices::{Index, Indices};
use crate::counting::system::System;
use crate::{Play, Rules, Value};

/// Far more than there are decisions.
const MAX_ROWS: usize = 2000;
const MAX_CELLS: usize = 100;

impl Indices {
    /// The header of a file that [`Indices::read`] takes.
    pub const COLUMNS: [&str; 6] = ["count", "hand", "up", "at_or_above", "below", "index"];

    /// Reads a file of indices, for play under some rules with some system.
    pub fn read(bytes: &[u8], rules: Rules, system: System) -> Result<Self, InputError> {
        Self::open(&File::new("", bytes), rules, system)
    }

    /// The same, telling the user how the file was read.
    pub fn open(file: &File, rules: Rules, system: System) -> Result<Self, InputError> {
        file.table(|sheet| read(sheet, rules, system))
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

fn read(sheet: &Sheet, rules: Rules, system: System) -> Result<(Indices, String), InputError> {
    let all = sheet.rows();
    if all.len() > MAX_ROWS || all.iter().any(|row| row.cells().len() > MAX_CELLS) {
        let cause = format!("a table of indices has at most {MAX_ROWS} rows of {MAX_CELLS} cells");
        return Err(InputError::new(cause).mend("check that this is the right file"));
    }
    let first = all.iter().position(is_index).ok_or_else(|| missing("plays, or none of counts"))?;
    let header = all[..first].last().filter(|row| row.cells().len() > 1);
    let (rows, others): (Vec<&Row>, Vec<&Row>) = all.iter().partition(|row| is_index(row));
    let hands: Vec<&Row> = rows.iter().copied().filter(|row| !insures(row)).collect();
    // Insurance needs only its count, so it is no guide to the columns.
    let columns =
        (!hands.is_empty()).then(|| Columns::find(sheet, header, &hands, rules)).transpose()?;

    let (mut indices, chart) = (Indices::default(), LazyCell::new(|| Chart::best(&rules)));
    let mut left_out: Vec<&Row> = others.into_iter().filter(|&row| Some(row) != header).collect();
    for row in rows {
        let charted =
            |cards: &[Value], up| chart.play(cards, up, rules.plays_against(cards, up, 1));
        let index = match &columns {
            _ if header.is_some_and(|header| row.cells().len() > header.cells().len()) => {
                Err(InputError::new("the row has more cells than the header")
                    .mend("remove the extra ones, or name their column"))
            }
            Some(columns) if columns.is_for_other_rule(row) => {
                left_out.push(row);
                continue;
            }
            Some(columns) if !insures(row) => index(row, columns, charted),
            _ => insurance(row, columns.as_ref()),
        };
        let mut made_for = row.cells().iter().filter_map(|cell| cells::system(cell).ok());
        let checked = made_for.try_for_each(|made_for| system.check_plays(made_for));
        checked
            .and(index)
            .and_then(|it| indices.push(it))
            .map_err(|error| error.at_line(row.line()))?;
    }
    let mut account = counted(indices.iter().count(), "row");
    account.extend(columns.map(|columns| format!(", with {}", columns.account)));
    let lines: Vec<String> = left_out.iter().map(|row| row.line().to_string()).collect();
    account.extend((!lines.is_empty()).then(|| format!("; lines left out: {}", lines.join(" "))));
    Ok((indices, account))
}

/// Titles, headers and legends are narrow, or have no bare number or card.
fn is_index(row: &Row) -> bool {
    let is_figure = |cell: &String| cells::threshold(cell).is_ok() || cell.parse::<Value>().is_ok();
    let filled = row.cells().iter().filter(|cell| !cell.is_empty()).count();
    let is_matchup = row.cells().iter().any(|cell| cells::matchup(cell).is_some());
    filled >= 3 && is_matchup || (filled >= 3 || insures(row)) && row.cells().iter().any(is_figure)
}

fn insures(row: &Row) -> bool {
    row.cells().iter().any(|cell| cells::is_insurance(cell))
}

/// A row that has too few cells for the columns goes by its last count.
fn insurance(row: &Row, columns: Option<&Columns>) -> Result<Index, InputError> {
    let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
    let placed =
        columns.map(|it| cells::threshold(&format!("{} {}", cell(it.side), row.cell(it.index))));
    let last = row.cells().iter().rev().map(|cell| cells::threshold(cell)).find(Result::is_ok);
    let is_placed = columns.is_some_and(|it| !row.cell(it.index).is_empty());
    let threshold = if is_placed { placed } else { last.or(placed) };
    let index = threshold.ok_or_else(|| missing("counts"))??.index;
    let up = cells::upcard(cell(columns.and_then(|it| it.up))).ok().filter(|_| is_placed);
    let (hand, up) = (Situation::Insurance, up.unwrap_or(Value::ACE));
    let above = cell(columns.filter(|it| it.is_above == Some(true)).map(|it| it.play));
    let [play, below] = match above.parse() {
        Ok(Action::Decline) => [Action::Decline, Action::Insure],
        _ => [Action::Insure, Action::Decline],
    };
    Ok(Index { hand, up, play, below, index })
}

fn index(
    row: &Row,
    columns: &Columns,
    charted: impl Fn(&[Value], Value) -> Play,
) -> Result<Index, InputError> {
    let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
    let joined = |first, second| format!("{} {}", cell(first), row.cell(second)).trim().to_owned();
    let Threshold { index, is_above } = cells::threshold(&joined(columns.side, columns.index))?;
    let hand = cells::hand(&joined(columns.kind, columns.hand))?;
    let up = match cells::matchup(row.cell(columns.hand)) {
        Some((_, up)) => up,
        None => cells::upcard(cell(columns.up))?,
    };
    let play = cells::action(row.cell(columns.play))?;
    let below = match (cell(columns.other_play), hand) {
        ("", Situation::Hand(row)) => match charted(&row.example(), up) {
            // A hit that is said to be for low counts gives way to the next bolder play.
            Play::Hit if is_above == Some(false) && row.kind() == Kind::Hard => alternative(
                play,
                if row.points().total() > 11 { Play::Stand } else { Play::Double },
            )?,
            charted => alternative(play, charted)?,
        },
        (text, _) => cells::action(text)?,
    };
    // Unless the table says, it is the bolder play that a high count calls for.
    let as_written = Index { hand, up, play, below, index };
    let is_bolder = as_written.subject().map(Action::Play) == Some(play);
    Ok(match is_above.or(columns.is_above).unwrap_or(is_bolder) {
        true => as_written,
        false => Index { play: below, below: play, ..as_written },
    })
}

/// What is played when a row's only play is not, given the best chart's play.
fn alternative(play: Action, charted: Play) -> Result<Action, InputError> {
    Ok(match (play, charted) {
        (Action::Play(Play::Stand), Play::Double | Play::Split) => Action::Play(charted),
        (Action::Play(Play::Stand), _) => Action::Play(Play::Hit),
        (Action::Play(Play::Hit), Play::Hit) => {
            return Err(InputError::new("this hand hits in any case, and no other play is named")
                .mend("name the play that is made at or above the count"));
        }
        (Action::Play(Play::Hit), _) => Action::Play(charted),
        _ => Action::PlayOn,
    })
}
