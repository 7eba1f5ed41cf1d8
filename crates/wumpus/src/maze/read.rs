//! Reading a cave file.

use std::fmt::Display;

use oddsroom_input::{InputError, Sheet, decode_lines, plain, quote};

use super::line::{Layout, is_separator, leading_number};
use super::{CaveMaze, Plan};

impl CaveMaze {
    /// Reads a cave file: an optional count, then a line for each cave with its number, how many
    /// tunnels it has (left out if all have three), where they lead, and its name.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        let text = as_text(bytes)?;
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_blank(line));
        let heading = lines.clone().take_while(|(_, line)| !is_cave(line));
        let count = heading.filter_map(|(at, line)| Some((at, leading_number(line)?.0))).last();
        let caves = lines.skip_while(|(_, line)| !is_cave(line)).take(Self::MAX_CAVES + 1);
        let caves: Vec<(usize, &str)> = caves.collect();

        let size =
            check_size(caves.len()).map_err(|e| e.at_line(caves.last().map_or(1, |c| c.0)))?;
        let layout = Layout::of(&caves);
        // A line that is no cave at all is a better thing to report than the count that it upsets.
        for &(at, line) in &caves {
            layout.split(line).map_err(|error| error.at_line(at))?;
        }
        let declared = count.and_then(|(_, count)| count.parse().ok());
        let room = declared.filter(|&declared| declared <= Self::MAX_CAVES).unwrap_or(0).max(size);
        let plans = place(&caves, layout, room)?;
        if let Some((at, count)) = count.filter(|_| declared != Some(size)) {
            let cause = format!("the count says {} caves, but {size} follow", shortened(count));
            return Err(InputError::new(cause).mend("correct the count or the caves").at_line(at));
        }
        Ok(Self::join(plans))
    }
}

/// Reads the caves, which may come in any order, into the order of their numbers.
fn place(lines: &[(usize, &str)], layout: Layout, size: usize) -> Result<Vec<Plan>, InputError> {
    let mut places: Vec<Option<(usize, Plan)>> = (0..size).map(|_| None).collect();
    let mut tunnel_fault = None;
    for &(at, line) in lines {
        let fields = layout.split(line)?;
        let number = fields.cave.parse().ok().filter(|&number| number < size).ok_or_else(|| {
            InputError::new(format!("a map of {size} caves has no cave {}", shortened(fields.cave)))
                .mend(format!("number the caves from 0 to {}", size - 1))
                .at_line(at)
        })?;
        if let Some((first, _)) = places[number] {
            return Err(InputError::new(format!("cave {number} is repeated from line {first}"))
                .mend("give each cave one line and a number of its own")
                .at_line(at));
        }
        let tunnel = |to: &&str| to.parse().map_err(|_| nowhere(number, shortened(to), size));
        let tunnels = fields.tunnels.iter().map(tunnel).collect::<Result<_, _>>();
        // A fault in the numbering comes first: it is what sends good tunnels to nowhere.
        let plan = tunnels.and_then(|tunnels| Plan::new(number, fields.rest.trim(), tunnels, size));
        let plan = plan.unwrap_or_else(|fault| {
            tunnel_fault.get_or_insert(fault.at_line(at));
            Plan { name: "".into(), tunnels: Vec::new() }
        });
        places[number] = Some((at, plan));
    }
    tunnel_fault
        .map_or_else(|| Ok(places.into_iter().flatten().map(|(_, plan)| plan).collect()), Err)
}

impl Plan {
    /// Checks one cave of a map of `size`.
    pub(super) fn new(
        number: usize,
        name: &str,
        tunnels: Vec<usize>,
        size: usize,
    ) -> Result<Self, InputError> {
        if tunnels.len() > CaveMaze::MAX_TUNNELS {
            return Err(InputError::new(format!("cave {number} has {} tunnels", tunnels.len()))
                .mend(format!("keep to {}", CaveMaze::MAX_TUNNELS)));
        }
        if let Some(to) = tunnels.iter().find(|&&to| to >= size) {
            return Err(nowhere(number, to, size));
        }
        if name.chars().nth(CaveMaze::MAX_NAME).is_some() {
            return Err(InputError::new(format!("the name {} is too long", quote(name)))
                .mend(format!("keep to {} characters", CaveMaze::MAX_NAME)));
        }
        let name =
            if name.is_empty() { format!("Cave {number}").into() } else { plain(name).into() };
        Ok(Self { name, tunnels })
    }
}

pub(super) fn check_size(size: usize) -> Result<usize, InputError> {
    match size {
        0 => Err(InputError::new("there are no caves")
            .mend("give each a line like \"0 3 1 2 3 Lantern Porch\"")),
        1..=CaveMaze::MAX_CAVES => Ok(size),
        _ => Err(InputError::new(format!("there are over {} caves", CaveMaze::MAX_CAVES))
            .mend("use a smaller map")),
    }
}

fn nowhere(from: usize, to: impl Display, size: usize) -> InputError {
    InputError::new(format!("a tunnel from cave {from} leads to cave {to}, which does not exist"))
        .mend(format!("use 0 to {}", size - 1))
}

/// A number as written, which is ASCII, cut short if it is absurdly long.
fn shortened(number: &str) -> String {
    number.get(..21).map_or_else(|| number.to_owned(), |start| format!("{start}..."))
}

/// A cave's line starts with two numbers, which a title or a count does not.
fn is_cave(line: &str) -> bool {
    leading_number(line).and_then(|(_, rest)| leading_number(rest)).is_some()
}

fn is_blank(line: &str) -> bool {
    let line = line.trim_start_matches(is_separator);
    line.is_empty() || line.starts_with('#')
}

/// The file as lines of words. A spreadsheet's rows keep their numbers and lose their cells.
fn as_text(bytes: &[u8]) -> Result<String, InputError> {
    if !Sheet::is_workbook(bytes) {
        let text = decode_lines(bytes)?;
        let first = text.lines().find(|line| is_cave(line)).and_then(leading_number);
        let is_quoted = |rest: &str| rest.starts_with('\t') && text.contains("\t\"");
        if !first.is_some_and(|(_, rest)| rest.starts_with([',', ';']) || is_quoted(rest)) {
            return Ok(text);
        }
    }
    let (mut text, mut line) = (String::new(), 1);
    for row in Sheet::read(bytes)?.rows() {
        text.extend(std::iter::repeat_n('\n', row.line().saturating_sub(line).min(1 << 20)));
        text += &row.cells().join(" ").replace(['\n', '\r'], " ");
        line = row.line();
    }
    Ok(text)
}
