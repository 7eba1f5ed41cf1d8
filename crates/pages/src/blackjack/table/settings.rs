//! The table's menu and each seat's, and the set-up that they ask for.

use maud::{Markup, html};
use oddsroom_blackjack::counting::System;
use oddsroom_blackjack::strategy::{Method, Named, Plan};
use oddsroom_blackjack::table::{MAX_BET, MAX_SEATS, MIN_BET, Move, Seat, Setup, View};
use oddsroom_input::InputError;

use crate::blackjack::rules;
use crate::draw::{choice, dialog, field, teacher_fields};
use crate::form::Form;
use crate::visit::Visit;

/// Each speed, with the milliseconds between two cards.
const SPEEDS: [(&str, usize); 4] = [("slow", 450), ("normal", 180), ("fast", 70), ("instant", 0)];

fn speed(visit: &Visit) -> (&'static str, usize) {
    SPEEDS.into_iter().find(|(name, _)| visit.option("speed") == Some(name)).unwrap_or(SPEEDS[1])
}

pub(super) fn beat(visit: &Visit) -> usize {
    speed(visit).1
}

/// The table as it was, with the banks as they are and the form's changes.
pub(super) fn read(form: &Form, before: Option<(&Setup, View)>) -> Result<Setup, InputError> {
    let default = Setup::default();
    let old = before.as_ref().map_or(&default, |(setup, _)| setup);
    let mut seats = match &before {
        Some((setup, view)) => setup.seats_carried(view).ok_or_else(|| {
            InputError::new("the table changes only between rounds").mend("finish this one first")
        })?,
        None => old.seats().to_vec(),
    };
    if form.text("refill").is_some() {
        let fresh = Seat::person(Plan::default()).bank;
        seats.iter_mut().for_each(|seat| seat.bank = fresh);
    }
    if let Some(place) = form.parse::<usize>("seat")?.filter(|&place| place < seats.len()) {
        match form.text("leave") {
            Some(_) => drop(seats.remove(place)),
            None => change_seat(&mut seats[place], form)?,
        }
    }
    let wanted = form.parse::<usize>("seats")?.unwrap_or(seats.len());
    seats.resize(wanted.min(MAX_SEATS + 1), Seat::computer(Plan::default()));
    let penetration = form.parse("penetration")?.unwrap_or(old.penetration());
    Setup::new(rules::read(form, old.rules())?, penetration, seats)
}

fn change_seat(seat: &mut Seat, form: &Form) -> Result<(), InputError> {
    let was = seat.clone();
    seat.computer = form.text("player").map_or(was.computer, |player| player == "computer");
    if form.text("strategy") != Some(was.plan.strategy.name())
        && let Some(named) = form.parse("strategy")?
    {
        seat.plan =
            Plan { strategy: Method::Named(named), counting: was.plan.counting, ..Plan::default() };
    }
    seat.plan.counting.system = form.parse("count")?.unwrap_or(was.plan.counting.system);
    seat.bet = form.parse("bet")?.unwrap_or(was.bet);
    // A seat that still has the name it was given follows whoever now sits in it.
    let given = |seat: &Seat| {
        let sit = if seat.computer { Seat::computer } else { Seat::person };
        sit(seat.plan.clone()).name
    };
    let typed =
        form.text("name").filter(|&name| name != was.name || !name.starts_with(&given(&was)));
    seat.name = typed.map_or_else(|| given(seat), str::to_owned);
    Ok(())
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
                (field("Share dealt", html! { input name="penetration" value=(setup.penetration()); }))
                (field("Seats", choice("seats", seats, setup.seats().len())))
            }
            (teacher_fields(Some("8 6 8 T")))
            (apply("table", view, visit, html! {}))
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
                (field("Base bet", html! { input name="bet" type="number" min=(MIN_BET) max=(MAX_BET) value=(seat.bet); }))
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
            span.note { @if open { "A new shoe, with the same banks." } @else { "Finish this round first." } }
        }
    }
}
