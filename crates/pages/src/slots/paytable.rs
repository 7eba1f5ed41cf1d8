//! What the machine pays, in pictures.

use maud::{Markup, html};
use oddsroom_core::figures::counted;
use oddsroom_slots::{Machine, PatternPay, SymbolPays, amount};

use super::art::Faces;

pub(super) fn draw(machine: &Machine, faces: &Faces) -> Markup {
    let table = machine.paytable();
    html! {
        h2 { "Pay table" }
        p.note { "In credits at bet 1, which costs " (counted(machine.cost(), "credit")) ". A higher bet multiplies both." }
        @if !table.patterns.is_empty() {
            ul.slot-patterns { @for pattern in &table.patterns { (pattern_row(pattern, faces)) } }
        }
        ul.slot-runs {
            @for run in &table.runs { (card(run, None, faces)) }
            @for scatter in &table.scatters { (card(scatter, Some("anywhere"), faces)) }
            @for other in &table.in_free_spins { (card(other, Some("free spins"), faces)) }
        }
        @if machine.rows() > 1 && !table.lines.is_empty() {
            ol.slot-lines aria-label="The lines" {
                @for (line, number) in table.lines.iter().zip(1..) { (diagram(number, line, machine.rows())) }
            }
        }
        p.note { (table.rules().join(" ")) }
    }
}

fn pattern_row(pattern: &PatternPay, faces: &Faces) -> Markup {
    html! {
        li {
            @for choices in &pattern.places {
                span.slot-place.several[choices.len() > 1] {
                    @if choices.is_empty() { "any" }
                    @for (index, name) in choices.iter().enumerate() {
                        @if index > 0 { span.unseen { "or" } }
                        (faces.icon(name))
                    }
                }
            }
            strong { span.unseen { "pays " } (amount(pattern.credits)) }
        }
    }
}

fn card(symbol: &SymbolPays, place: Option<&str>, faces: &Faces) -> Markup {
    html! {
        @if symbol.paying().next().is_some() {
            li {
                div { (faces.icon(&symbol.symbol)) @if let Some(place) = place { small { (place) } } }
                dl { @for (count, prize) in symbol.paying().rev() { dt { (count) "×" } dd { (prize) } } }
            }
        }
    }
}

fn diagram(number: usize, line: &[usize], rows: usize) -> Markup {
    let taken: Vec<_> = line.iter().map(|row| (row + 1).to_string()).collect();
    let cells: String =
        line.iter().enumerate().map(|(reel, row)| format!("M{reel} {row}h1v1h-1z")).collect();
    html! {
        li {
            svg viewBox={ "0 0 " (line.len()) " " (rows) } role="img" aria-label={ "Rows " (taken.join(", ")) } {
                path d=(cells) {}
            }
            (number)
        }
    }
}
