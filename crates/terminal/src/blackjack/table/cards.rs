//! Cards in a line of text, and drawn.

use anstyle::{AnsiColor, Style};
use oddsroom_blackjack::Card;
use oddsroom_blackjack::table::{DealerView, HandView, View};
use unicode_width::UnicodeWidthStr;

use crate::show::{ACCENT, BOLD, DIM, paint};

const RED: Style = AnsiColor::Red.on_default().bold();
const BACK: Style = AnsiColor::Blue.on_default();

/// A drawn card's lines, and its columns.
const HEIGHT: usize = 5;
const WIDTH: usize = 7;
const SCREEN_WIDTH: usize = 78;

/// Such as `10♥ 6♠`.
pub(in crate::blackjack) fn named<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    let name = |card: &Card| {
        let name = format!("{}{}", card.rank(), card.suit().symbol());
        if card.suit().is_red() { paint(RED, name) } else { name }
    };
    cards.into_iter().map(name).collect::<Vec<_>>().join(" ")
}

/// Such as `soft 17` or `24, bust`.
pub(super) fn hand_total(hand: &HandView) -> String {
    total(hand.total, hand.soft, hand.natural)
}

pub(super) fn dealer_total(dealer: &DealerView) -> String {
    total(dealer.total, dealer.soft && dealer.cards.len() > 1, dealer.natural)
}

fn total(total: u8, soft: bool, natural: bool) -> String {
    match total {
        _ if natural => "blackjack".to_owned(),
        _ if total > 21 => format!("{total}, bust"),
        ..=20 if soft => format!("soft {total}"),
        _ => total.to_string(),
    }
}

/// The dealer's cards and the hands of some seats, side by side as far as they fit.
pub(super) fn draw(view: &View, shown: impl Fn(usize) -> bool) -> String {
    let dealer = &view.dealer;
    let hole = dealer.face_down.then_some(dealer.revealed);
    let cards = dealer.cards.iter().copied().map(Some).chain(hole).collect();
    let mut piles =
        vec![Pile { caption: format!("dealer: {}", dealer_total(dealer)), style: DIM, cards }];
    for (place, seat) in view.seats.iter().enumerate().filter(|&(place, _)| shown(place)) {
        piles.extend(seat.hands.iter().enumerate().map(|(index, hand)| {
            let in_play = (view.seat, view.hand) == (Some(place), Some(index));
            Pile {
                caption: format!(
                    "{}{}: {}",
                    if in_play { "▸ " } else { "" },
                    seat.name,
                    hand_total(hand)
                ),
                style: if in_play { ACCENT } else { DIM },
                cards: hand.cards.iter().copied().map(Some).collect(),
            }
        }));
    }

    let mut lines: Vec<String> = Vec::new();
    let mut used = SCREEN_WIDTH;
    for pile in piles {
        if used + pile.width() > SCREEN_WIDTH {
            lines.extend(std::iter::repeat_n("  ".to_owned(), HEIGHT + 1));
            used = 0;
        }
        used += pile.width();
        let top = lines.len() - HEIGHT - 1;
        lines[top..].iter_mut().zip(pile.lines()).for_each(|(line, part)| *line += &part);
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// A hand with a caption below it. A card that is `None` lies face down.
struct Pile {
    caption: String,
    style: Style,
    cards: Vec<Option<Card>>,
}

impl Pile {
    fn width(&self) -> usize {
        (WIDTH * self.cards.len()).max(self.caption.width()) + 4
    }

    /// Each line, padded to the width.
    fn lines(&self) -> impl Iterator<Item = String> {
        let gap = |used: usize| " ".repeat(self.width() - used);
        let row = move |line| {
            let cards: String = self.cards.iter().map(|&card| card_line(card, line)).collect();
            cards + &gap(WIDTH * self.cards.len())
        };
        (0..HEIGHT).map(row).chain([paint(self.style, &self.caption) + &gap(self.caption.width())])
    }
}

/// One line of a card, or of its back.
fn card_line(card: Option<Card>, line: usize) -> String {
    let ink = |card: Card| if card.suit().is_red() { RED } else { BOLD };
    let inside = match (line, card) {
        (0, _) => return "╭─────╮".to_owned(),
        (4.., _) => return "╰─────╯".to_owned(),
        (_, None) => paint(BACK, "▒▒▒▒▒"),
        (1, Some(card)) => paint(ink(card), format!("{:<5}", card.rank())),
        (2, Some(card)) => paint(ink(card), format!("{:^5}", card.suit().symbol())),
        (_, Some(card)) => paint(ink(card), format!("{:>5}", card.rank())),
    };
    format!("│{inside}│")
}
