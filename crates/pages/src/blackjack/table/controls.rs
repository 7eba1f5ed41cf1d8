//! The buttons under the felt.

use maud::{Markup, html};
use oddsroom_blackjack::table::{Move, Phase, Table, View};
use oddsroom_core::Game;

use super::news::News;
use super::settings::beat;
use crate::blackjack::cards::{CHIPS, chip};
use crate::draw::key_button;
use crate::visit::Visit;

/// The beats that a finished round stays on a table of computers.
const PAUSE: usize = 8;

pub(super) fn draw(game: &Table, advised: Option<Move>, news: &News, visit: &Visit) -> Markup {
    let view = game.view();
    let advised = advised.filter(|_| visit.is_on("glow", true));
    html! {
        #controls.controls tabindex="-1" data-start role="group" aria-label="Your move" {
            p.ask { (question(&view, news)) }
            @match view.phase {
                Phase::Betting => (bets(&view, advised, visit)),
                Phase::Waiting => (dealing(news, visit)),
                Phase::Over => form.moves method="post" action=(visit.next_url()) {
                    button.primary name="refill" value="on" { "Play again with fresh banks" }
                },
                Phase::Insurance | Phase::Playing => (visit.moves(choices(game, advised))),
            }
            @if visit.is_on("values", false) && view.phase != Phase::Over { (visit.panel("values")) }
        }
    }
}

fn question(view: &View, news: &News) -> String {
    let several = view.seats.iter().filter(|seat| !seat.computer).count() > 1;
    let who = view.seat.filter(|_| several).map(|seat| format!("{}: ", view.seats[seat].name));
    let question = match view.phase {
        Phase::Betting => "Place your bet.",
        Phase::Insurance => "Insurance? It bets half as much again that the dealer has blackjack.",
        Phase::Playing => "Your move.",
        Phase::Waiting => "Only computers are seated. Click a seat to take it.",
        Phase::Over => "The bank cannot cover a bet.",
    };
    let shuffled = if news.shuffled && view.round > 0 { "The dealer shuffles. " } else { "" };
    format!("{shuffled}{}{question}", who.unwrap_or_default())
}

fn choices(game: &Table, advised: Option<Move>) -> Markup {
    html! {
        @for chosen in game.legal() {
            @let right = advised == Some(chosen);
            @let label = html! { (chosen) @if right { span.unseen { " (advised)" } } };
            (key_button(label, &chosen.to_string(), chosen.key(), if right { "choice right" } else { "choice" }))
        }
    }
}

fn bets(view: &View, advised: Option<Move>, visit: &Visit) -> Markup {
    let seat = view.seat.map(|seat| &view.seats[seat]);
    let last = seat.map_or(view.min_bet, |seat| seat.bet.min(view.max_bet));
    let chips = html! {
        @for (key, value) in (1..).zip(CHIPS) {
            button.chip-button name="move" value=(value) data-key=(key) aria-keyshortcuts=(key)
                aria-label={ "Bet " (value) } disabled[value > view.max_bet] {
                svg viewBox="-25 -25 50 50" aria-hidden="true" { (chip(value, &value.to_string())) }
            }
        }
    };
    let amount = html! {
        input.amount name="move" type="number" aria-label="Bet" required min=(view.min_bet) max=(view.max_bet) value=(last);
        button.primary data-key="Enter" { "Deal" kbd aria-hidden="true" { "Enter" } }
    };
    html! {
        .betting { (visit.moves(chips)) (visit.moves(amount)) }
        @if let (Some(Move::Bet(Some(bet))), Some(seat)) = (advised, seat) {
            @if bet != seat.base_bet { p.note { "At this count " (seat.strategy) " bets " (bet) "." } }
        }
    }
}

fn dealing(news: &News, visit: &Visit) -> Markup {
    let wait = visit.is_on("auto", false).then(|| (news.cards() + PAUSE) * beat(visit).max(30));
    let deal = html! {
        button.primary name="move" value="deal" data-key="Enter" data-auto=[wait] {
            "Deal" kbd aria-hidden="true" { "Enter" }
        }
        (visit.switch("auto", "Keep dealing", false))
    };
    visit.moves(deal)
}
