//! The strategy window: one seat's chart as it stands at the count.

use maud::{Markup, html};
use oddsroom_blackjack::strategy::Playbook;
use oddsroom_blackjack::table::View;

use crate::blackjack::chart;
use crate::visit::Visit;

/// The seat that the viewer picked, or else the one to move.
pub(super) fn chosen_seat(view: &View, visit: &Visit) -> usize {
    let picked = visit.option("chart-seat").and_then(|seat| seat.parse().ok());
    picked.filter(|&seat| seat < view.seats.len()).or(view.seat).unwrap_or(0)
}

pub(super) fn window(view: &View, visit: &Visit) -> Markup {
    let chosen = chosen_seat(view, visit);
    html! {
        .titlebar.close { h2 { "Strategy" } (visit.switch("chart", "Show the chart", true)) }
        @if visit.is_on("chart", true) {
            .segments role="group" aria-label="Whose chart" {
                @for (place, seat) in view.seats.iter().enumerate() {
                    button.quiet id={ "chart-seat-" (place) } aria-pressed=(place == chosen)
                        data-swap=(visit.url_with("chart-seat", place)) { (seat.name) }
                }
            }
            (visit.panel("chart"))
        }
    }
}

pub(super) fn chart(playbook: &Playbook, place: usize, view: &View) -> Markup {
    let (seat, turn) = (&view.seats[place], view.turn());
    let drawn = playbook.chart_at(seat.count.value);
    let marked = turn.map(|turn| (drawn.row_of(&turn.cards, turn.open), turn.upcard));
    html! {
        p.note.chart-title {
            (seat.strategy)
            @if playbook.indices().iter().next().is_some() {
                " at a count of " (format!("{:+}", seat.count.value)) ": "
                @if playbook.insures(seat.count.value) { "insure" } @else { "no insurance" }
            }
        }
        (chart::draw(&drawn, marked))
    }
}
