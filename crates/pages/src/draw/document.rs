//! Any [`Document`] in HTML.

use maud::{Markup, html};
use oddsroom_core::document::{Block, Document, Fact, Table, Text, Tone};

use super::plot::{class, plot};

/// A table with more columns takes the page's whole width.
const NARROW_COLUMNS: usize = 6;
/// In a wider table, on a phone, each row becomes a card.
const PHONE_CHARACTERS: usize = 40;

/// A report under its title, in panels that fill the page's width.
pub(crate) fn document(document: &Document) -> Markup {
    panels(&document.title, &document.blocks)
}

/// The same without the title, for a page that has it as its heading.
pub(crate) fn document_body(document: &Document) -> Markup {
    panels("", &document.blocks)
}

/// Blocks one below another, for a panel that is there already.
pub(crate) fn blocks(blocks: &[Block]) -> Markup {
    html! {
        @for block in blocks {
            @match block {
                Block::Heading(heading) => h2 { (heading) },
                Block::Text(text) => p.note[text.tone == Tone::Muted] { (words(text)) },
                Block::Facts(all) => dl.facts { @for one in all { (fact(one)) } },
                Block::Table(rows) => (table(rows)),
                Block::Plot(chart) => (plot(chart)),
                _ => {}
            }
        }
    }
}

/// A heading begins a panel, and so does a table or a plot that is not under a heading.
fn panels(title: &str, all: &[Block]) -> Markup {
    let mut panels =
        vec![Vec::from_iter((!title.is_empty()).then(|| Block::Heading(title.into())))];
    let is_figure = |block: &Block| matches!(block, Block::Table(_) | Block::Plot(_));
    let is_wide =
        |block: &Block| matches!(block, Block::Table(it) if it.header.len() > NARROW_COLUMNS);
    for block in all {
        let last = &panels[panels.len() - 1];
        let has_figures = last.iter().any(|it| is_figure(it) || matches!(it, Block::Facts(_)));
        if matches!(block, Block::Heading(_)) && !last.is_empty() || is_figure(block) && has_figures
        {
            panels.push(Vec::new());
        }
        panels.last_mut().into_iter().for_each(|panel| panel.push(block.clone()));
    }
    html! {
        .document {
            @for (place, panel) in panels.iter().enumerate() {
                section.panel.whole[place == 0 || panel.iter().any(is_wide)] { (blocks(panel)) }
            }
        }
    }
}

fn words(text: &Text) -> Markup {
    html! { @if let Some(class) = class(text.tone) { span class=(class) { (text.words) } } @else { (text.words) } }
}

fn fact(Fact { label, value, detail, .. }: &Fact) -> Markup {
    html! {
        div {
            dt { (label) }
            dd { (words(value)) }
            @if !detail.is_empty() { dd.detail { (detail) } }
        }
    }
}

fn table(table: &Table) -> Markup {
    let label =
        if table.caption.is_empty() { table.header.join(", ") } else { table.caption.clone() };
    let is_words: Vec<_> = (0..table.header.len()).map(|at| !table.holds_numbers(at)).collect();
    let is_signed = table.has_losses();
    let longest_word = |name: &str| name.split(' ').map(str::len).max().unwrap_or(0);
    let width = |(at, name): (usize, &String)| {
        let cells = table.rows.iter().filter_map(|row| row.get(at));
        2 + cells.map(|cell| cell.words.chars().count()).fold(longest_word(name), usize::max)
    };
    let is_wide = table.header.iter().enumerate().map(width).sum::<usize>() > PHONE_CHARACTERS;
    html! {
        .scrolls tabindex="0" role="group" aria-label=(label) {
            table.data.cards[table.header.len() > 3 && is_wide] {
                @if !table.caption.is_empty() { caption { (table.caption) } }
                thead { tr {
                    @for (name, &is_words) in table.header.iter().zip(&is_words) {
                        @if name.is_empty() { td {} } @else { th.words[is_words] scope="col" { (name) } }
                    }
                } }
                tbody {
                    @for row in &table.rows {
                        tr {
                            @for (at, cell) in row.iter().enumerate() {
                                @if at == 0 { th scope="row" { (words(cell)) } } @else {
                                    td.words[is_words.get(at) == Some(&true)] data-label=[table.header.get(at)] {
                                        @if let Some(share) = cell.bar { (bar(share, is_signed)) }
                                        (words(cell))
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// A bar from the left, or from the middle in a table that has losses.
fn bar(share: f64, is_signed: bool) -> Markup {
    let (zero, scale) = if is_signed { (50.0, 50.0) } else { (0.0, 100.0) };
    let style =
        format!("left:{:.1}%;width:{:.1}%", zero + scale * share.min(0.0), scale * share.abs());
    let tone = if share < 0.0 {
        "bad"
    } else if is_signed {
        "good"
    } else {
        "gold"
    };
    html! { span.gauge { i class=(tone) style=(style) {} } }
}
