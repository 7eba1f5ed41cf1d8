//! Any [`Document`] as text for a terminal.

use comfy_table::{CellAlignment, ContentArrangement, TableComponent, presets};
use oddsroom_core::document::{Block, Document, Fact, Table, Text, Tone};
use oddsroom_input::plain;

use super::bar::bar;
use super::plot::plot;
use super::streams::wrapped;
use super::style::{ACCENT, BAD, BOLD, DIM, paint, style};

const BAR_COLUMNS: usize = 24;

/// The document within so many columns, with no newline at its end.
pub(crate) fn text(document: &Document, width: Option<usize>) -> String {
    let mut text = title(&document.title, width);
    let mut follows_title = true;
    for block in &document.blocks {
        let part = match block {
            Block::Heading(heading) => title(heading, width),
            Block::Text(words) => wrapped(&painted(words), width),
            Block::Facts(all) => facts(all, width),
            Block::Table(rows) => under(&rows.caption, table(rows, width), width),
            Block::Plot(it) if !it.is_optional => under(&it.caption, plot(it, width), width),
            _ => continue,
        };
        let is_close = follows_title && matches!(block, Block::Text(_));
        text += if text.is_empty() {
            ""
        } else if is_close {
            "\n"
        } else {
            "\n\n"
        };
        text += &part;
        follows_title = matches!(block, Block::Heading(_));
    }
    text
}

fn title(words: &str, width: Option<usize>) -> String {
    if words.is_empty() { String::new() } else { wrapped(&paint(ACCENT, plain(words)), width) }
}

fn under(caption: &str, figure: String, width: Option<usize>) -> String {
    if caption.is_empty() { figure } else { format!("{}\n{figure}", title(caption, width)) }
}

fn painted(text: &Text) -> String {
    paint(style(text.tone), plain(&text.words))
}

fn facts(facts: &[Fact], width: Option<usize>) -> String {
    let row = |fact: &Fact| {
        let detail =
            (!fact.detail.is_empty()).then(|| paint(DIM, format!(" {}", plain(&fact.detail))));
        [plain(&fact.label).into_owned(), painted(&fact.value) + &detail.unwrap_or_default()]
    };
    grid(facts.iter().map(row), width).trim_fmt()
}

/// The bars of a row follow it, as a column of their own.
fn table(table: &Table, width: Option<usize>) -> String {
    let is_signed = table.has_losses();
    let row = |cells: &Vec<Text>| {
        let bars = cells.iter().filter_map(|cell| {
            let share = cell.bar?;
            let style = if cell.tone == Tone::Plain { ACCENT } else { style(cell.tone) };
            Some(paint(
                if share < 0.0 { BAD } else { style },
                if is_signed { either_way(share) } else { bar(share, BAR_COLUMNS) },
            ))
        });
        let words = (0..table.header.len().max(cells.len())).map(|at| cells.get(at).map(painted));
        words.map(Option::unwrap_or_default).chain(bars).collect::<Vec<_>>()
    };
    let mut grid = grid(table.rows.iter().map(row), width);
    if table.header.iter().any(|name| !name.is_empty()) {
        grid.set_header(table.header.iter().map(|name| paint(BOLD, plain(name))));
        grid.set_style(TableComponent::HeaderLines, '─');
    }
    for (index, column) in grid.column_iter_mut().enumerate().take(table.header.len()) {
        if table.holds_numbers(index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    grid.trim_fmt()
}

/// A bar to the left of an axis for a loss, and to the right for a gain.
fn either_way(share: f64) -> String {
    let half = BAR_COLUMNS / 2;
    let loss = "█".repeat((-share * half as f64).round() as usize);
    format!("{loss:>half$}│{}", bar(share, half))
}

fn grid(
    rows: impl Iterator<Item: Into<comfy_table::Row>>,
    width: Option<usize>,
) -> comfy_table::Table {
    let mut grid = comfy_table::Table::new();
    grid.load_preset(presets::NOTHING).add_rows(rows);
    if let Some(width) = width {
        grid.set_content_arrangement(ContentArrangement::Dynamic).set_width(width as u16);
    }
    for (index, column) in grid.column_iter_mut().enumerate() {
        column.set_padding((if index == 0 { 0 } else { 2 }, 0));
    }
    grid
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;

    use super::*;

    fn shown(document: &Document, width: Option<usize>) -> String {
        strip_str(&text(document, width)).to_string()
    }

    #[test]
    fn numbers_stand_to_the_right_and_words_to_the_left() {
        let table = Table::new(["Name", "Net"]).rows([["Zoë", "-7.5"], ["Li", "120"]]);
        let text = shown(&Document::default().table(table), None);
        assert_eq!(text, "Name   Net\n──────────\nZoë   -7.5\nLi     120");
    }

    #[test]
    fn prose_facts_and_tables_fit_the_width_and_lose_no_word() {
        let long = "word ".repeat(30);
        let table = Table::new(["a", "b"]).rows([[&long, &long]]);
        let text =
            shown(&Document::new(&long).note(&long).facts([("c", &long)]).table(table), Some(40));
        assert!(text.lines().all(|line| line.chars().count() <= 40), "{text}");
        assert_eq!(text.matches("word").count(), 150);
    }

    #[test]
    fn a_users_escape_code_does_not_reach_the_terminal() {
        let name = "a\x1b[2Jb";
        let document =
            Document::new(name).facts([(name, name)]).table(Table::new([name]).rows([[name]]));
        assert!(!text(&document, None).contains("\x1b[2J"));
    }
}
