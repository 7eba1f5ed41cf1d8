//! The table's menu and each seat's.

use maud::{Markup, html};
use oddsroom_blackjack::counting::System;
use oddsroom_blackjack::side::{PayTable, SideBet};
use oddsroom_blackjack::strategy::{Method, Named};
use oddsroom_blackjack::table::{MAX_SEATS, Move, Seat, Setup, View};

use crate::blackjack::rules;
use crate::draw::{choice, dialog, field, teacher_fields};
use crate::visit::Visit;

/// Each speed, with the milliseconds between two cards.
const SPEEDS: [(&str, usize); 4] = [("slow", 450), ("normal", 180), ("fast", 70), ("instant", 0)];

fn speed(visit: &Visit) -> (&'static str, usize) {
    SPEEDS.into_iter().find(|(name, _)| visit.option("speed") == Some(name)).unwrap_or(SPEEDS[1])
}

pub(super) fn beat(visit: &Visit) -> usize {
    speed(visit).1
}

pub(super) fn dialogs(setup: &Setup, view: &View, visit: &Visit) -> Markup {
    html! {
        (dialog("table-menu", "Table and rules", table_menu(setup, view, visit)))
        @for (place, seat) in setup.seats().iter().enumerate() {
            (dialog(&format!("seat-{place}"), &format!("Seat {}", place + 1), seat_menu(place, seat, view, visit)))
        }
    }
}

fn table_menu(setup: &Setup, view: &View, visit: &Visit) -> Markup {
    let seats = (1..=MAX_SEATS).map(|seats| (seats, seats));
    let practice = html! {
        button #hole.switch role="switch" aria-checked=(view.revealing) name="move"
            value=(if view.revealing { Move::Conceal } else { Move::Reveal }) { "Show the hole card, for practice" }
    };
    html! {
        #viewing.viewing data-region {
            .segments role="group" aria-label="Speed" {
                span.note { "Speed" }
                @for (name, _) in SPEEDS {
                    button.quiet id={ "speed-" (name) } aria-pressed=(name == speed(visit).0)
                        data-swap=(visit.url_with("speed", name)) { (name) }
                }
            }
            (visit.switch("counts", "Show the counts", false))
            (visit.moves(practice))
        }
        form method="post" action=(visit.next_url()) {
            .fields {
                (rules::fields(setup.rules()))
                (field("Seats", choice("seats", seats, setup.seats().len())))
                (field("Lowest bet, in credits", number("min_bet", setup.limits().min())))
                (field("Highest bet, in credits", number("max_bet", setup.limits().max())))
                (field("Share of the shoe dealt", html! { input name="penetration" value=(setup.penetration()); }))
                (field("Or decks cut off", html! { input name="cut_off" inputmode="decimal" placeholder="such as 1.5"; }))
            }
            (side_bets(setup.side_bets()))
            (teacher_fields(Some("8 6 8 T")))
            (apply("table", view, visit, html! {}))
        }
    }
}

fn number(name: &str, value: u32) -> Markup {
    html! { input name=(name) inputmode="numeric" value=(value); }
}

fn side_bets(laid: &[PayTable]) -> Markup {
    html! {
        details open[!laid.is_empty()] {
            summary { "Side bets" }
            input type="hidden" name="side_bets" value="none";
            @for bet in SideBet::all() {
                @let own = laid.iter().find(|pays| pays.bet() == bet);
                label.tick {
                    input type="checkbox" name="side_bets" value=(own.cloned().unwrap_or(bet.into())) checked[own.is_some()];
                    span { (bet) " " span.note { "wins when " (bet.about()) } }
                }
            }
        }
    }
}

fn seat_menu(place: usize, seat: &Seat, view: &View, visit: &Visit) -> Markup {
    let (strategy, system) = (seat.plan.strategy.name(), seat.plan.counting.system);
    let own_chart = matches!(seat.plan.strategy, Method::Chart { .. }).then_some(strategy);
    let strategies = Named::all().map(Named::name).map(|name| -> &str { name }).chain(own_chart);
    let own_tags = Some(system).filter(|&system| System::published().all(|other| other != system));
    let systems = System::published().chain(own_tags).map(|system| (system, system));
    let players = [("person", "a person"), ("computer", "the computer")];
    let leave =
        html! { @if view.seats.len() > 1 { button name="leave" value="on" { "Remove the seat" } } };
    html! {
        form method="post" action=(visit.next_url()) {
            input type="hidden" name="seat" value=(place);
            .fields {
                (field("Name", html! { input name="name" value=(seat.name); }))
                (field("Played by", choice("player", players, players[usize::from(seat.computer)].0)))
                (field("Strategy", choice("strategy", strategies.map(|name| (name, name)), strategy)))
                (field("Counting system", choice("count", systems, system)))
                (field("Base bet, in credits", number("bet", seat.bet)))
            }
            (apply(&format!("seat-{place}"), view, visit, leave))
        }
    }
}

/// The buttons that change the table. They carry the viewer's options as they are by now.
fn apply(form: &str, view: &View, visit: &Visit, others: Markup) -> Markup {
    let open = view.phase.is_between_rounds();
    html! {
        fieldset.row id={ "apply-" (form) } data-region disabled[!open] {
            button.primary formaction=(visit.next_url()) { "Apply" }
            (others)
            span.note { @if open { "A new shoe, with the same banks and ledger." } @else { "Finish this round first." } }
        }
    }
}
