//! The buttons under the felt.

use maud::{Markup, html};
use oddsroom_blackjack::coach::ChoiceOdds;
use oddsroom_blackjack::table::{MAX_SPOTS, Move, Phase, SeatView, Setup, Table, View};
use oddsroom_core::Game;
use oddsroom_core::document::ToDocument;
use oddsroom_core::figures::signed_percent;

use super::menus::beat;
use super::news::News;
use crate::blackjack::cards::chip;
use crate::draw::{blocks, key_button};
use crate::visit::Visit;

/// The beats that a finished round stays on a table of computers.
const PAUSE: usize = 8;

/// What the seat to move is asked, and its ways to answer.
pub(super) struct Controls<'a> {
    pub game: &'a Table,
    pub view: &'a View,
    pub setup: &'a Setup,
    pub advised: Option<Move>,
    pub news: &'a News,
    pub visit: &'a Visit,
}

impl Controls<'_> {
    pub fn draw(&self, remark: Markup) -> Markup {
        let Self { view, visit, .. } = *self;
        let wants_values = visit.is_on("values", false) && view.phase != Phase::Over;
        let odds = wants_values.then(|| ChoiceOdds::new(self.setup.rules(), view));
        html! {
            #controls.controls tabindex="-1" data-start role="group" aria-label="Your move" {
                (remark)
                .answers.late[self.news.settled] {
                    p.ask { (self.question()) }
                    @match (view.phase, view.seat) {
                        (Phase::Over, _) => form.moves method="post" action=(visit.next_url()) {
                            button.primary name="refill" value="on" { "Play again with fresh banks" }
                        },
                        (_, None) => (self.dealing()),
                        (Phase::Betting, Some(seat)) => (self.bets(&view.seats[seat])),
                        _ => (visit.moves(self.choices(odds.as_ref().and_then(|it| it.as_ref().ok())))),
                    }
                    @match &odds {
                        Some(Ok(odds @ ChoiceOdds::Bet { .. })) => .note { (blocks(&odds.document().blocks)) },
                        Some(Ok(_)) => p.note { "What each move wins on average, as a share of the bet, for the cards still unseen." },
                        Some(Err(why)) => p.note { "No values: " (why) "." },
                        None => {}
                    }
                }
            }
        }
    }

    fn question(&self) -> String {
        let view = self.view;
        let several = view.seats.iter().filter(|seat| !seat.computer).count() > 1;
        let who = view.seat.filter(|_| several).map(|seat| format!("{}: ", view.seats[seat].name));
        let question = match view.phase {
            Phase::Betting => "Place your bet.",
            _ if view.early_surrender => "Surrender half your bet, before the dealer peeks?",
            Phase::Insurance => {
                "Insurance? It bets half as much again that the dealer has blackjack."
            }
            Phase::Playing => "Your move.",
            Phase::Waiting => "Only computers are seated. Click a seat to take it.",
            Phase::Over => "The bank cannot cover a bet.",
        };
        let shuffled =
            if self.news.shuffled && view.round > 0 { "The dealer shuffles. " } else { "" };
        format!("{shuffled}{}{question}", who.unwrap_or_default())
    }

    fn choices(&self, odds: Option<&ChoiceOdds>) -> Markup {
        html! {
            @for chosen in self.game.legal() {
                @let right = self.advised == Some(chosen);
                @let label = html! {
                    span {
                        (chosen) @if right { span.unseen { " (advised)" } }
                        @if let Some(value) = odds.and_then(|odds| odds.value_of(chosen)) { " " small.value { (signed_percent(value, 1)) } }
                    }
                };
                (key_button(label, &chosen.to_string(), chosen.key(), if right { "choice right" } else { "choice" }))
            }
        }
    }

    fn bets(&self, seat: &SeatView) -> Markup {
        let Self { view, visit, .. } = *self;
        let last: Vec<u32> = seat.bets().collect();
        let spots =
            visit.option("spots").and_then(|spots| spots.parse().ok()).unwrap_or(last.len());
        let spots = spots.min(view.free_spots).max(1);
        let chips = html! {
            @for value in self.setup.limits().chips() {
                button.chip-button name="move" value=(vec![value.to_string(); spots].join(" "))
                    aria-label={ "Bet " (value) } disabled[value > view.max_bet] {
                    svg viewBox="-25 -25 50 50" aria-hidden="true" { (chip(value, &value.to_string())) }
                }
            }
        };
        let amounts = html! {
            input type="hidden" name="move" value="bet";
            @for spot in 0..spots {
                input.amount name="move" inputmode="numeric" autocomplete="off" required data-digits
                    aria-label={ "Bet in credits" @if spots > 1 { ", spot " (spot + 1) } }
                    value=((*last.get(spot).unwrap_or(&last[0])).min(view.max_bet).max(view.min_bet));
            }
            button.primary data-key="Enter" { "Deal" kbd aria-hidden="true" { "Enter" } }
        };
        html! {
            .betting { (visit.moves(chips)) (visit.moves(amounts)) }
            .betting.other-bets {
                .segments role="group" aria-label="Spots to play" {
                    span.note { "Spots" }
                    @for count in 1..=MAX_SPOTS {
                        button.quiet id={ "spots-" (count) } aria-pressed=(count == spots) disabled[count > view.free_spots]
                            data-swap=(visit.url_with("spots", count)) { (count) }
                    }
                }
                (self.side_bets(seat))
                (visit.moves(html! { button.quiet name="move" value=(Move::SitOut) { "Sit out" } }))
            }
            @if let Some(advised @ (Move::Bet(Some(_)) | Move::Spots(..))) = self.advised {
                @if advised != Move::Bet(Some(seat.base_bet)) { p.note { "At this count " (seat.strategy) " would " (advised) "." } }
            }
        }
    }

    fn side_bets(&self, seat: &SeatView) -> Markup {
        let limits = self.setup.limits();
        html! {
            @for (pays, &standing) in self.setup.side_bets().iter().zip(&seat.side_stakes) {
                @let stakes = std::collections::BTreeSet::from([0, 1, 5, 25, limits.min(), standing]);
                (self.visit.moves(html! {
                    .segments role="group" aria-label=(pays.bet()) {
                        span.note { (pays.bet()) }
                        @for stake in stakes.into_iter().filter(|&stake| stake <= limits.max()) {
                            button.quiet name="move" value=(Move::Side(Some(pays.bet()), stake)) aria-pressed=(stake == standing) { (stake) }
                        }
                    }
                }))
            }
        }
    }

    fn dealing(&self) -> Markup {
        let visit = self.visit;
        let wait =
            visit.is_on("auto", false).then(|| (self.news.cards() + PAUSE) * beat(visit).max(30));
        visit.moves(html! {
            button.primary name="move" value="deal" data-key="Enter" data-auto=[wait] {
                "Deal" kbd aria-hidden="true" { "Enter" }
            }
            (visit.switch("auto", "Keep dealing", false))
        })
    }
}
