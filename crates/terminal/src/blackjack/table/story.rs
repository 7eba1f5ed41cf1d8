//! A round in words: a line for each thing that happens, under the name of whom it happens to.

use std::cmp::Ordering;

use oddsroom_blackjack::Play;
use oddsroom_blackjack::table::{Event, SeatView, View};
use oddsroom_core::Credits;
use unicode_width::UnicodeWidthStr;

use super::cards::{dealer_total, hand_total, named};
use crate::show::{BAD, BOLD, DIM, GOOD, WARN, paint};

/// Tells of the table as it stands after a move.
pub(super) struct Story<'a>(pub &'a View);

impl Story<'_> {
    /// What happened up to the pay.
    pub fn play(&self, events: &[Event]) -> Vec<String> {
        let view = self.0;
        let is_deal = events.iter().any(|event| matches!(event, Event::Upcard { .. }));
        let mut lines = Vec::new();
        let mut played = None;
        for event in events.iter().take_while(|event| !matches!(event, Event::RoundEnded { .. })) {
            // No hand is played in the move that deals, so each still lies as it was dealt.
            if matches!(event, Event::Upcard { .. }) {
                lines.extend(self.hands());
            }
            lines.extend(match *event {
                Event::Played { seat, hand, play } => {
                    played = matches!(play, Play::Hit | Play::Double).then_some((seat, hand));
                    Some(match play {
                        Play::Split => self.line(&view.seats[seat].name, "split"),
                        _ => self.hand(&view.seats[seat], hand, &play.to_string()),
                    })
                }
                Event::Dealt { seat, hand, .. } if !is_deal && played != Some((seat, hand)) => {
                    Some(self.hand(&view.seats[seat], hand, "dealt"))
                }
                Event::Insured { seat, amount } => {
                    Some(self.line(&view.seats[seat].name, &format!("insurance of {amount}")))
                }
                Event::Declined { seat } => Some(self.line(&view.seats[seat].name, "no insurance")),
                Event::PlayedOn { seat, .. } => {
                    Some(self.line(&view.seats[seat].name, "no surrender"))
                }
                Event::SatOut { seat } => {
                    Some(self.line(&view.seats[seat].name, "sits this round out"))
                }
                Event::SideStaked { seat, bet, amount } => {
                    let on = bet.map_or("each side bet", |bet| bet.name());
                    Some(self.line(
                        &view.seats[seat].name,
                        &format!("{amount} on {on}, beside every bet from now on"),
                    ))
                }
                Event::Peeked { natural: false } => {
                    Some(self.line("dealer", "peeks: no blackjack"))
                }
                Event::Shuffled { .. } if view.round > 0 => Some(paint(
                    WARN,
                    "The shoe has run dry, and goes on from the shuffled discards.",
                )),
                Event::Practice { revealing } => Some(match view.dealer.revealed {
                    Some(card) => {
                        format!("The hole card is {}; `conceal` hides it again.", named([&card]))
                    }
                    None if revealing => {
                        "The hole card will be shown; `conceal` hides it again.".into()
                    }
                    None => "The hole card stays face down.".into(),
                }),
                _ => None,
            });
        }
        lines
    }

    /// The dealer's hand, the pay, and what follows a round.
    pub fn ending(&self, events: &[Event], drawing: Option<String>) -> Vec<String> {
        let view = self.0;
        let mut lines = vec![self.dealer()];
        lines.push(drawing.unwrap_or_default());
        for (place, seat) in view.seats.iter().enumerate() {
            let Some(net) = seat.net else { continue };
            let parts = events.iter().filter_map(|event| match *event {
                Event::InsuranceSettled { seat, net } if seat == place => Some(format!(
                    "insurance {} {}",
                    if net > Credits::ZERO { "won" } else { "lost" },
                    net.max(-net)
                )),
                Event::SideSettled { seat, bet, paid_for, net, .. } if seat == place => {
                    Some(match paid_for {
                        Some(event) => format!("{bet} won {net} ({event})"),
                        None => format!("{bet} lost {}", -net),
                    })
                }
                Event::Settled { seat, result, .. } if seat == place => Some(result.to_string()),
                _ => None,
            });
            let parts = parts.collect::<Vec<_>>().join(", ");
            let out = if seat.out { ", and out" } else { "" };
            lines.push(self.line(
                &seat.name,
                &format!("{}      bank {:<7} {parts}{out}", won(net, 6), seat.bank),
            ));
        }
        if matches!(events.last(), Some(Event::Shuffled { .. })) {
            lines.push(paint(DIM, "The dealer shuffles."));
        }
        lines.push(String::new());
        lines
    }

    /// Every hand as it lies.
    pub fn hands(&self) -> Vec<String> {
        let mut lines = vec![paint(BOLD, format!("Round {}", self.0.round))];
        for seat in &self.0.seats {
            for (index, hand) in seat.hands.iter().enumerate() {
                lines.push(self.hand(seat, index, &format!("bet {}", hand.stake)));
            }
        }
        lines.push(self.upcard());
        lines
    }

    /// Each seat's bank.
    pub fn banks(&self) -> Vec<String> {
        let bank =
            |seat: &SeatView| self.line(&seat.name, &format!("bank {}", seat.bank + seat.staked));
        self.0.seats.iter().map(bank).collect()
    }

    fn upcard(&self) -> String {
        let dealer = &self.0.dealer;
        let hole = dealer.revealed.map(|card| format!(" and, face down, {}", named([&card])));
        self.line(
            "dealer",
            &format!(
                "{:<11} {}{}",
                "shows",
                named(dealer.cards.iter().take(1)),
                hole.unwrap_or_default()
            ),
        )
    }

    fn dealer(&self) -> String {
        let dealer = &self.0.dealer;
        self.line(
            "dealer",
            &format!("{:<11} {} ({})", "has", named(&dealer.cards), dealer_total(dealer)),
        )
    }

    fn hand(&self, seat: &SeatView, index: usize, verb: &str) -> String {
        let hand = &seat.hands[index];
        let which =
            if seat.hands.len() > 1 { format!(", hand {}", index + 1) } else { String::new() };
        self.line(
            &seat.name,
            &format!("{verb:<11} {} ({}){which}", named(&hand.cards), hand_total(hand)),
        )
    }

    pub fn line(&self, name: &str, text: &str) -> String {
        let widest =
            self.0.seats.iter().map(|seat| seat.name.width()).fold("dealer".len(), usize::max);
        format!("  {name}{}  {text}", " ".repeat(widest.saturating_sub(name.width())))
    }
}

/// A result with its sign, in its colour.
pub(super) fn won(net: Credits, width: usize) -> String {
    match net.cmp(&Credits::ZERO) {
        Ordering::Greater => paint(GOOD, format!("{net:>+width$}")),
        Ordering::Less => paint(BAD, format!("{net:>width$}")),
        Ordering::Equal => format!("{net:>width$}"),
    }
}
