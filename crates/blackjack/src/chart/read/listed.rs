//! A chart with a row for each cell, as programs write them: a hand, an upcard and a play.

use std::collections::BTreeSet;

use oddsroom_input::{InputError, Row, Sheet, quote};

use super::draft::Cells;
use super::label::{self, Label};
use super::words::{is_play, play, upcard};
use crate::chart::UPCARDS;

/// More values than this in a column do not name hands.
const MAX_NAMES: usize = 80;

/// A hand's first line, its name and its cells.
type Hand = (usize, String, Cells);

/// The hands, if the sheet has one column of plays and one that holds every upcard.
pub(super) fn hands(
    sheet: &Sheet,
    notes: &mut Vec<String>,
) -> Result<Option<Vec<Hand>>, InputError> {
    let width = sheet.rows().iter().map(|row| row.cells().len()).max().unwrap_or(0);
    let mostly = |column: usize, fits: &dyn Fn(&str) -> bool| {
        let fitting = sheet.rows().iter().filter(|row| fits(row.cell(column)));
        10 * fitting.count() >= 9 * sheet.rows().len()
    };
    let holds_upcards = |&column: &usize| {
        let cards = sheet.rows().iter().filter_map(|row| upcard(row.cell(column)));
        cards.collect::<BTreeSet<_>>().len() == UPCARDS.len()
            && mostly(column, &|cell| upcard(cell).is_some())
    };
    // A kind may be written S or P, but no column of plays is without H and D.
    let holds_plays = |&column: &usize| {
        let has_doubles = sheet.rows().iter().any(|row| row.cell(column).starts_with(['d', 'D']));
        (has_doubles || column + 1 == width) && mostly(column, &is_play)
    };
    let plays: Vec<usize> = (0..width).filter(holds_plays).collect();
    let (&[plays], Some(up)) = (&plays[..], (0..width).rfind(holds_upcards)) else {
        return Ok(None);
    };
    let is_cell = |row: &&Row| upcard(row.cell(up)).is_some();
    let header = sheet.rows().iter().take_while(|row| !is_cell(row)).last();
    let rows: Vec<&Row> = sheet.rows().iter().filter(is_cell).collect();
    let word = |row: &Row, column| word(header.map_or("", |it| it.cell(column)), row.cell(column));
    let names_hands = |&column: &usize| {
        let words: BTreeSet<_> = rows.iter().map(|row| word(row, column)).collect();
        let mut filled = words.iter().filter(|word| !word.is_empty());
        (2..=MAX_NAMES).contains(&words.len()) && filled.all(|word| is_part_of_name(word))
    };
    let others = (0..width).filter(|column| ![up, plays].contains(column));
    let (named, unused): (Vec<usize>, Vec<usize>) = others.partition(names_hands);

    let mut hands: Vec<(usize, String, [Option<_>; 10])> = Vec::new();
    for row in &rows {
        let name = name(named.iter().map(|&column| word(row, column)).collect());
        let place = hands.iter().position(|hand| hand.1 == name).unwrap_or(hands.len());
        if place == hands.len() {
            hands.push((row.line(), name.clone(), [None; 10]));
        }
        let cell =
            play(row.cell(plays)).map_err(|it| it.at_line(row.line()).at_column(plays + 1))?;
        let Some(up) = upcard(row.cell(up)) else { continue };
        if hands[place].2[up.index()].replace(cell).is_some_and(|other| other != cell) {
            let cause =
                format!("{} against {up} is given twice, with different plays", quote(&name));
            return Err(row.error(cause).mend("keep one, or add a column for hard, soft and pair"));
        }
    }
    let letters = |columns: &[usize]| {
        columns.iter().map(|&column| sheet.column_name(column)).collect::<Vec<_>>().join(" ")
    };
    let [named, up, plays, unused] = [&named[..], &[up], &[plays], &unused].map(letters);
    notes.push(format!(
        "a row for each cell, with hands in {named}, upcards in {up} and plays in {plays}"
    ));
    notes.extend((!unused.is_empty()).then(|| format!("columns left out: {unused}")));
    let whole = |(line, name, cells): (usize, String, [Option<_>; 10])| match UPCARDS
        .iter()
        .find(|up| cells[up.index()].is_none())
    {
        Some(up) => Err(InputError::new(format!("{} has no play against {up}", quote(&name)))
            .mend("add a row for it")
            .at_line(line)),
        None => Ok((line, name, cells.map(Option::flatten))),
    };
    hands.into_iter().map(whole).collect::<Result<_, _>>().map(Some)
}

/// What a cell adds to a hand's name. A yes under a heading such as `is_soft` adds the kind.
fn word(heading: &str, cell: &str) -> String {
    let heading = heading.to_lowercase();
    let kinds = [("soft", "soft"), ("ace", "soft"), ("pair", "pair"), ("split", "pair")];
    let kind = kinds.into_iter().find(|(sign, _)| heading.contains(sign));
    let is_switch = kind.is_some() && !heading.contains("card");
    let cell = cell.trim_end_matches(".0").to_lowercase();
    match (cell.as_str(), kind) {
        ("na" | "n/a" | "nan" | "none" | "null" | "-" | "0" | "false" | "no", _) => String::new(),
        ("1" | "true" | "yes", Some((_, kind))) if is_switch => kind.to_owned(),
        _ => cell,
    }
}

fn is_part_of_name(word: &str) -> bool {
    word.len() == 1 || label::heading(word).is_some() || Label::read(word).is_some()
}

/// A pair that is given both a total and a card goes by the card, which is the shorter or less.
fn name(mut words: Vec<String>) -> String {
    words.retain(|word| !word.is_empty());
    let is_pair = |word: &String| label::heading(word) == Some(crate::chart::Kind::Pair);
    let cards = words.iter().filter(|word| Label::read(word).is_some());
    match cards.min_by_key(|word| word.parse::<u8>().ok()) {
        Some(card) if words.iter().any(is_pair) => format!("pair {card}"),
        _ => words.join(" "),
    }
}
