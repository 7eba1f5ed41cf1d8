//! The felt: the dealer, the shoe, and the seats in an arc.

use maud::{Markup, html};
use oddsroom_blackjack::table::{HandView, SeatView, Setup, ShoeView, View};
use oddsroom_blackjack::{Card, Hand, Rules};
use oddsroom_core::Credits;

use super::news::{News, said, total};
use crate::blackjack::cards::{self, back, chip, face, pile};
use crate::visit::Visit;

pub(super) fn draw(view: &View, setup: &Setup, news: &News, visit: &Visit) -> Markup {
    let counts = visit.is_on("counts", false);
    html! {
        .felt.settled[news.settled] style={ "--seats:" (view.seats.iter().map(|seat| seat.bets().count()).sum::<usize>()) } data-menu="table-menu" {
            p.placard { (setup.rules()) br; "Bets " (setup.limits()) @for pays in setup.side_bets() { br; (pays.bet()) } }
            (dealer(view, news))
            (shoe(view.shoe))
            (legend(setup.rules()))
            ol.seats {
                @for (place, seat) in view.seats.iter().enumerate() {
                    li.seat.to-move[view.seat == Some(place)] data-menu={ "seat-" (place) }
                        style={ "--lift:" (lift(place, view.seats.len())) } {
                        (hands(place, view, news))
                        (plate(place, seat, counts))
                    }
                }
            }
        }
    }
}

/// How far a seat is from the middle of the arc, from 0 to 1 at a full table's ends.
fn lift(place: usize, seats: usize) -> f64 {
    ((place as f64 - (seats - 1) as f64 / 2.0) / 3.0).powi(2)
}

fn dealer(view: &View, news: &News) -> Markup {
    let dealer = &view.dealer;
    html! {
        .dealer role="group" aria-label="Dealer" {
            .fan {
                (fan(&dealer.cards, None, news))
                @if let Some(card) = dealer.revealed {
                    .practice title="The hole card, shown for practice" { (cards::card(card)) }
                } @else if dealer.face_down {
                    (dealt(news.order(None, None), back()))
                }
            }
            @if !dealer.cards.is_empty() {
                span.total.late[news.concerns(None)] {
                    (said(dealer.total, dealer.soft, dealer.natural))
                    @if dealer.total > 21 { ", bust" }
                }
            }
        }
    }
}

fn hands(place: usize, view: &View, news: &News) -> Markup {
    let seat = &view.seats[place];
    html! {
        .hands {
            @for (index, hand) in seat.hands.iter().enumerate() {
                .hand.in-play[(view.seat, view.hand) == (Some(place), Some(index))] {
                    .fan { (fan(&hand.cards, Some(place), news)) }
                    span.total.late[news.concerns(Some(place))] { (total(hand)) }
                    (stake(hand))
                }
            }
            @if seat.hands.is_empty() { .spot {} }
        }
        @if seat.insurance > Credits::ZERO { (aside("insurance", seat.insurance, seat.insurance_net)) }
        @for side in &seat.side_bets {
            (aside(&side.event.map_or(side.bet.to_string(), |event| format!("{}: {}", side.bet, event.replace('_', " "))), side.stake, side.net))
        }
    }
}

/// A stake beside the hands, and once it is settled what it won or lost.
fn aside(name: &str, stake: Credits, net: Option<Credits>) -> Markup {
    html! {
        @if let Some(net) = net {
            p.paid.aside.won[net > Credits::ZERO].lost[net < Credits::ZERO] { (name) " " (format!("{net:+}")) }
        } @else { p.aside { (name) ", " (stake) " staked" } }
    }
}

/// What the side bets on the felt pay, if it has any.
pub(super) fn pay_tables(setup: &Setup) -> Markup {
    html! {
        @if !setup.side_bets().is_empty() {
            section.panel {
                h2 { "Side bets" }
                @for pays in setup.side_bets() {
                    p { b { (pays.bet()) } " wins when " (pays.bet().about()) ". " span.note {
                        @for (event, pay) in pays.pays() { (event.replace('_', " ")) " pays " (pay) " to 1. " }
                    } }
                }
            }
        }
    }
}

fn stake(hand: &HandView) -> Markup {
    html! {
        .stake {
            (pile(hand.stake))
            @if let Some((result, net)) = hand.result.zip(hand.net) {
                p.paid.won[net > Credits::ZERO].lost[net < Credits::ZERO] {
                    (result) @if net != Credits::ZERO { " " (format!("{net:+}")) }
                }
            }
        }
    }
}

fn fan(hand: &Hand, seat: Option<usize>, news: &News) -> Markup {
    html! { @for &card in hand { (dealt(news.order(seat, Some(card)), cards::card(card))) } }
}

/// A card, which flies in at its turn if it is new.
fn dealt(order: Option<usize>, card: Markup) -> Markup {
    html! { div.flying[order.is_some()] style=[order.map(|order| format!("--order:{order}"))] { (card) } }
}

fn plate(place: usize, seat: &SeatView, counts: bool) -> Markup {
    html! {
        button.plate.person[!seat.computer] id={ "plate-" (place) } data-open={ "seat-" (place) }
            aria-haspopup="dialog" title="This seat's settings" {
            strong { (seat.name) }
            span.bank { @if seat.out { "out" } @else { (seat.bank) } }
            @if counts {
                span.count {
                    "count " (format!("{:+}", seat.count.running))
                    @if let Some(count) = seat.count.true_count { " " span { "true " (format!("{count:+}")) } }
                }
            }
        }
    }
}

/// The cards that are left, seen from the side, with the cut card among them.
fn shoe(ShoeView { size, left, cut, .. }: ShoeView) -> Markup {
    let across = |cards: u16| 4.0 + 92.0 * f64::from(cards) / f64::from(size);
    let (front, cut_at) = (across(size - left), across(cut.min(size)));
    html! {
        figure.shoe {
            svg viewBox="0 0 100 40" aria-hidden="true" {
                rect.tray y="8" width="100" height="32" rx="4" {}
                line.edges x1=(front) x2="96" y1="22" y2="22" {}
                @if cut_at > front { line.cut x1=(cut_at) x2=(cut_at) y1="1" y2="36" {} }
            }
            figcaption { (left) " cards" @if cut_at > front { ", cut in " (cut - (size - left)) } }
        }
    }
}

/// The rules that a casino prints on its felt.
fn legend(rules: Rules) -> Markup {
    let pays = rules
        .words()
        .find(|(word, _)| word.contains(':'))
        .unwrap_or_default()
        .0
        .replace(':', " to ");
    let soft = if rules.hits_soft_17() { "hits soft 17" } else { "stands on all 17s" };
    html! {
        svg.legend viewBox="0 0 560 78" aria-hidden="true" {
            path #upper d="M20 -8Q280 72 540 -8" {}
            path #lower d="M0 12Q280 100 560 12" {}
            path.rule d="M0 22Q280 114 560 22" {}
            text.pays { textPath href="#upper" startOffset="50%" { "Blackjack pays " (pays) } }
            text { textPath href="#lower" startOffset="50%" { "Dealer " (soft) " · Insurance pays 2 to 1" } }
        }
    }
}

pub(super) fn lobby() -> Markup {
    let cards = [("As", "translate(98 52) rotate(-13)"), ("Kh", "translate(150 34) rotate(9)")];
    let cards = cards.map(|(card, place)| card.parse::<Card>().map(|card| (card, place)));
    html! {
        svg viewBox="0 0 320 200" {
            path d="M-10 120Q160 250 330 120M-10 132Q160 264 330 132" fill="none" stroke="#e9bd5c" opacity=".45" {}
            @for (card, place) in cards.into_iter().flatten() {
                g transform={ (place) " scale(1.15)" } { (face(card)) }
            }
            @for (value, x, y) in [(100, 52, 136), (25, 52, 130), (25, 52, 124), (10, 272, 84), (5, 262, 132), (5, 262, 126)] {
                g transform={ "translate(" (x) " " (y) ")" } { (chip(value, &value.to_string())) }
            }
        }
    }
}
