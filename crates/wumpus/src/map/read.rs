//! Reading a cave file.

use std::fmt::Display;
use std::ops::Range;

use oddsroom_core::figures::counted;
use oddsroom_input::{File, InputError, Row, Sheet, decode_lines, plain, quote};

use super::cave_map::{CaveMap, Plan};
use super::line::{Layout, is_separator, leading_number};

/// A map as a file gave it, with a line on how it was read.
type Reading = Result<(CaveMap, String), InputError>;

impl CaveMap {
    /// Reads a cave file: an optional count, then a line for each cave with its number, how many
    /// tunnels it has (left out if all have three), where they lead, and its name. If the file
    /// numbers its caves from 1, each is one less in the map.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        Self::read_file(&File::new("", bytes))
    }

    /// As [`CaveMap::read`], where the user points, and telling them how the file was read.
    pub fn read_file(file: &File) -> Result<Self, InputError> {
        let text = (!file.is_table()).then(|| file.read(decode_lines)).transpose()?;
        let map = match text.filter(|text| !is_delimited(text)) {
            None => file.table(from_sheet)?,
            Some(text) => {
                let (map, account) = file.read(|_| from_lines((1..).zip(text.lines())))?;
                file.note(account);
                map
            }
        };
        if (0..map.size()).all(|cave| leading_number(map.name(cave)).is_some()) {
            file.warn(format!(
                "every name starts with a number, as {} does; if that is a spare column, delete \
                 it, and if it is a tunnel, put the count of tunnels after each cave's number",
                quote(map.name(0))
            ));
        }
        Ok(map)
    }
}

/// A spreadsheet's rows keep their numbers and lose their cells.
fn from_sheet(sheet: &Sheet) -> Reading {
    let line = |row: &Row| (row.line(), row.cells().join(" ").replace(['\n', '\r'], " "));
    let lines: Vec<(usize, String)> = sheet.rows().iter().map(line).collect();
    from_lines(lines.iter().map(|(at, line)| (*at, &**line)))
}

fn from_lines<'a>(lines: impl Iterator<Item = (usize, &'a str)> + Clone) -> Reading {
    let lines = lines.filter(|(_, line)| !is_blank(line));
    let heading = lines.clone().take_while(|(_, line)| !is_cave(line));
    let count = heading.clone().filter_map(|(at, line)| Some((at, leading_number(line)?.0))).last();
    let caves = lines.skip_while(|(_, line)| !is_cave(line)).take(CaveMap::MAX_CAVES + 1);
    let caves: Vec<(usize, &str)> = caves.collect();

    let size = check_size(caves.len()).map_err(|e| e.at_line(caves.last().map_or(1, |c| c.0)))?;
    let (layout, mut lowest) = (Layout::of(&caves), usize::MAX);
    // A line that is no cave at all is a better thing to report than the count that it upsets.
    for &(at, line) in &caves {
        let fields = layout.split(line).map_err(|error| error.at_line(at))?;
        lowest = lowest.min(fields.cave.parse().unwrap_or(usize::MAX));
    }
    let declared = count.and_then(|(_, count)| count.parse().ok());
    let room = declared.filter(|&declared| declared <= CaveMap::MAX_CAVES).unwrap_or(0).max(size);
    let first = usize::from(lowest == 1);
    let plans = place(&caves, layout, first..first + room)?;
    if let Some((at, count)) = count.filter(|_| declared != Some(size)) {
        let cause = format!("the count says {} caves, but {size} follow", shortened(count));
        return Err(InputError::new(cause).mend("correct the count or the caves").at_line(at));
    }

    let titles = heading.filter(|line| count.is_none_or(|count| count.0 != line.0));
    let titles: Vec<_> =
        titles.map(|(at, line)| format!("line {at} ({})", quote(line.trim()))).collect();
    let parts = [
        Some(counted(size, "cave")),
        (layout == Layout::Three).then(|| "three tunnels each".to_owned()),
        (first == 1).then(|| "numbered from 1 in the file, and here from 0".to_owned()),
        (!titles.is_empty()).then(|| format!("left out: {}", titles.join(", "))),
    ];
    Ok((CaveMap::join(plans), parts.into_iter().flatten().collect::<Vec<_>>().join("; ")))
}

/// Reads the caves, which may come in any order, into the order of their numbers.
fn place(
    lines: &[(usize, &str)],
    layout: Layout,
    numbers: Range<usize>,
) -> Result<Vec<Plan>, InputError> {
    let mut places: Vec<Option<(usize, Plan)>> = numbers.clone().map(|_| None).collect();
    let Range { start, end } = numbers;
    let mut tunnel_fault = None;
    for &(at, line) in lines {
        let fields = layout.split(line)?;
        let number =
            fields.cave.parse().ok().filter(|it| numbers.contains(it)).ok_or_else(|| {
                InputError::new(format!(
                    "a map of {} caves has no cave {}",
                    numbers.len(),
                    shortened(fields.cave)
                ))
                .mend(format!("number the caves from {start} to {}", end - 1))
                .at_line(at)
            })?;
        if let Some((first, _)) = places[number - start] {
            return Err(InputError::new(format!("cave {number} is repeated from line {first}"))
                .mend("give each cave one line and a number of its own")
                .at_line(at));
        }
        let tunnel = |to: &&str| to.parse().map_err(|_| nowhere(number, shortened(to), &numbers));
        let tunnels = fields.tunnels.iter().map(tunnel).collect::<Result<_, _>>();
        // A fault in the numbering comes first: it is what sends good tunnels to nowhere.
        let plan =
            tunnels.and_then(|tunnels| Plan::new(number, fields.rest.trim(), tunnels, &numbers));
        let plan = plan.unwrap_or_else(|fault| {
            tunnel_fault.get_or_insert(fault.at_line(at));
            Plan { name: "".into(), tunnels: Vec::new() }
        });
        places[number - start] = Some((at, plan));
    }
    tunnel_fault
        .map_or_else(|| Ok(places.into_iter().flatten().map(|(_, plan)| plan).collect()), Err)
}

impl Plan {
    /// Checks one cave of a map whose caves have these numbers, and numbers its tunnels from 0.
    pub(super) fn new(
        number: usize,
        name: &str,
        mut tunnels: Vec<usize>,
        numbers: &Range<usize>,
    ) -> Result<Self, InputError> {
        if tunnels.len() > CaveMap::MAX_TUNNELS {
            return Err(InputError::new(format!("cave {number} has {} tunnels", tunnels.len()))
                .mend(format!("keep to {}", CaveMap::MAX_TUNNELS)));
        }
        if let Some(to) = tunnels.iter().find(|to| !numbers.contains(to)) {
            return Err(nowhere(number, to, numbers));
        }
        if name.chars().nth(CaveMap::MAX_NAME).is_some() {
            return Err(InputError::new(format!("the name {} is too long", quote(name)))
                .mend(format!("keep to {} characters", CaveMap::MAX_NAME)));
        }
        let name =
            if name.is_empty() { format!("Cave {number}").into() } else { plain(name).into() };
        tunnels.iter_mut().for_each(|to| *to -= numbers.start);
        Ok(Self { name, tunnels })
    }
}

pub(super) fn check_size(size: usize) -> Result<usize, InputError> {
    match size {
        0 => Err(InputError::new("there are no caves")
            .mend("give each a line like \"0 3 1 2 3 Lantern Porch\"")),
        1..=CaveMap::MAX_CAVES => Ok(size),
        _ => Err(InputError::new(format!("there are over {} caves", CaveMap::MAX_CAVES))
            .mend("use a smaller map")),
    }
}

fn nowhere(from: usize, to: impl Display, numbers: &Range<usize>) -> InputError {
    InputError::new(format!("a tunnel from cave {from} leads to cave {to}, which does not exist"))
        .mend(format!("use {} to {}", numbers.start, numbers.end - 1))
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

/// Whether a spreadsheet wrote it, so that its cells may be in quotes.
fn is_delimited(text: &str) -> bool {
    let first = text.lines().find(|line| is_cave(line)).and_then(leading_number);
    let is_quoted = |rest: &str| rest.starts_with('\t') && text.contains("\t\"");
    first.is_some_and(|(_, rest)| rest.starts_with([',', ';']) || is_quoted(rest))
}
