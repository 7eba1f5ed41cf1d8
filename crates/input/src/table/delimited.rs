//! Text with commas, semicolons or tabs between its cells.

use super::builder::{Builder, check_size};
use super::sheet::CellKind;
use crate::error::InputError;

/// In order of preference on a tie: the rarer a mark is inside a cell, the earlier.
const SEPARATORS: [u8; 3] = *b"\t;,";

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), InputError> {
    let declared = declared_separator(text);
    let separator = declared.unwrap_or_else(|| likeliest_separator(text));
    let ends_cell = |byte: &u8| *byte == separator || *byte == b'\n';
    let rows = text.lines().filter(|line| !line.is_empty()).count();
    check_size(rows, text.bytes().filter(ends_cell).count())?;

    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    while reader.read_record(&mut record).map_err(InputError::new)? {
        // The reader's position is where it began to look, before any empty lines.
        let (mut line, start) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let raw = &text.as_bytes()[start as usize..reader.position().byte() as usize];
        line += raw.iter().take_while(|&&byte| byte == b'\n').count() as u64;
        // A table that is pasted from a chat or a web page may bring its code fence along.
        let is_fence = record.len() == 1 && record[0].starts_with("```");
        if is_fence || declared.is_some() && line == 1 {
            continue;
        }
        if record.iter().any(|cell| cell.contains('\n')) && has_open_quote(raw) {
            return Err(InputError::new("a quotation mark is never closed")
                .mend("close it or take it out")
                .at_line(line as usize));
        }
        for (column, cell) in record.iter().enumerate() {
            builder.put(line as usize, column, without_padded_quotes(cell), CellKind::Text)?;
        }
    }
    Ok(())
}

fn has_open_quote(raw: &[u8]) -> bool {
    raw.iter().filter(|&&byte| byte == b'"').count() % 2 == 1
}

/// People type `a, "b"`, where the space keeps a CSV reader from seeing the quotes.
fn without_padded_quotes(cell: &str) -> &str {
    let quoted = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|_| cell.starts_with(' ')).unwrap_or(cell)
}

/// Excel's convention: a first line of `sep=;`.
fn declared_separator(text: &str) -> Option<u8> {
    match text.lines().next()?.trim_matches('"').as_bytes() {
        [b's', b'e', b'p', b'=', separator] => Some(*separator),
        _ => None,
    }
}

/// The separator that stands outside quotes in the most of the first lines.
fn likeliest_separator(text: &str) -> u8 {
    let lines_with = |separator: u8| {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(200);
        let separates = |line: &&str| {
            line.split('"').step_by(2).any(|part| part.as_bytes().contains(&separator))
        };
        lines.filter(separates).count()
    };
    SEPARATORS.into_iter().rev().max_by_key(|&separator| lines_with(separator)).unwrap_or(b',')
}
