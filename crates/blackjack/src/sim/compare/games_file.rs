//! A table of games, with a row for each. Contents decide, and headings break ties.

use oddsroom_core::figures::counted;
use oddsroom_input::{Arguments, File, InputError, Options, Row, Sheet, parse_number};

use super::search::{MAX_GAMES, too_many};
use crate::counting::System;
use crate::{Penetration, Rules, TableOptions};

/// By a part of its heading, what a column holds whose cells do not tell. The first that fits.
const HEADINGS: [(&str, &str); 8] = [
    ("cut", "cut_off"),
    ("pen", "penetration"),
    ("deck", "decks"),
    ("min", "min_bet"),
    ("max", "max_bet"),
    ("rule", "rules"),
    ("system", "count"),
    ("count", "count"),
];

/// Each game as the options that its row gives, and its `name` if it has one.
pub(in crate::sim) fn read_games(file: &File) -> Result<Vec<Arguments>, InputError> {
    file.table(read)
}

fn read(sheet: &Sheet) -> Result<(Vec<Arguments>, String), InputError> {
    let is_game = |row: &Row| row.cells().iter().any(|cell| kind_of(cell).is_some());
    let first = sheet.rows().iter().position(is_game).ok_or_else(|| {
        InputError::new("no row names any rules, penetration or count")
            .mend("write rows such as 6D H17 LS,0.8,Hi-Lo")
    })?;
    let (above, rows) = sheet.rows().split_at(first);
    if rows.len() > MAX_GAMES {
        return Err(too_many());
    }
    let width = rows.iter().map(|row| row.cells().len()).max().unwrap_or(0);
    let mut kinds: Vec<_> = (0..width).map(|column| kind(above.last(), rows, column)).collect();
    let is_words = |column| rows.iter().any(|row| row.cell(column).contains(char::is_alphabetic));
    if let Some(column) = (0..width).find(|&column| kinds[column].is_none() && is_words(column)) {
        kinds[column] = Some("name");
    }
    let twice = |kind: &&&str| {
        **kind != "rules" && kinds.iter().filter(|it| **it == Some(kind)).count() > 1
    };
    if let Some(kind) = kinds.iter().flatten().find(twice) {
        return Err(InputError::new(format!("two columns could each hold the {kind}"))
            .mend("head only one of them so, or point with --range"));
    }
    let games = rows.iter().map(|row| game(row, &kinds).map_err(|it| row.error(it)));
    let column = |(column, kind): (usize, &Option<&str>)| {
        format!("{} {}", sheet.column_name(column), kind.unwrap_or("left out").replace('_', " "))
    };
    let columns: Vec<String> = kinds.iter().enumerate().map(column).collect();
    let account = format!(
        "{} from line {}; columns {}",
        counted(rows.len(), "game"),
        rows[0].line(),
        columns.join(", ")
    );
    Ok((games.collect::<Result<_, _>>()?, account))
}

fn kind_of(cell: &str) -> Option<&'static str> {
    let is_share = cell.parse::<Penetration>().is_ok_and(|share| f64::from(share) >= 0.2);
    match cell {
        "" => None,
        _ if cell.parse::<System>().is_ok() => Some("count"),
        _ if cell.parse::<Rules>().is_ok() => Some("rules"),
        _ => is_share.then_some("penetration"),
    }
}

fn kind(header: Option<&Row>, rows: &[Row], column: usize) -> Option<&'static str> {
    let heading = header.map_or("", |header| header.cell(column)).to_lowercase();
    let says = |part| {
        heading
            .split(|c: char| !c.is_alphabetic())
            .any(|word| word.starts_with(part) && word != "country")
    };
    let headed = HEADINGS.iter().find(|(part, _)| says(*part)).map(|&(_, kind)| kind);
    let filled = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    let mostly = |kind| {
        2 * filled.clone().filter(|cell| kind_of(cell) == Some(kind)).count()
            > filled.clone().count()
    };
    // A small number may be any figure, so under a heading it is a share only if that says so.
    let unheaded = Some("penetration").filter(|&kind| heading.is_empty() && mostly(kind));
    ["rules", "count"].into_iter().find(|&kind| mostly(kind)).or(headed).or(unheaded)
}

fn game(row: &Row, kinds: &[Option<&str>]) -> Result<Arguments, InputError> {
    let (mut game, mut rules) = (Arguments::default(), Vec::new());
    for (kind, cell) in kinds.iter().zip(row.cells()).filter(|(_, cell)| !cell.is_empty()) {
        match *kind {
            Some("rules") => rules.push(cell.clone()),
            Some("decks") => rules.push(format!("{}D", parse_number::<u8>(cell)?)),
            Some(name @ ("min_bet" | "max_bet")) => {
                game.push(name, parse_number::<u32>(cell.trim_matches(['$', '£', '€']))?);
            }
            Some(name) => game.push(name, cell),
            None => {}
        }
    }
    if !rules.is_empty() {
        game.push("rules", rules.join(" "));
    }
    if kinds
        .iter()
        .zip(row.cells())
        .all(|(kind, cell)| cell.is_empty() || matches!(kind, None | Some("name")))
    {
        return Err(
            InputError::new("the row names no game").mend("remove it, or point with --range")
        );
    }
    TableOptions::read(&game)?.plan().map(|_| game)
}
