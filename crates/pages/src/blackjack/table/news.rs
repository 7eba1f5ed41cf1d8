use oddsroom_blackjack::table::{Event, HandView, Phase, View};
use oddsroom_blackjack::{Card, Hand};

/// What has happened since the table was last shown.
#[derive(Default)]
pub(super) struct News {
    /// The cards in the order of dealing, each with its seat, or none for the dealer's.
    dealt: Vec<(Option<usize>, Option<Card>)>,
    pub settled: bool,
    pub shuffled: bool,
}

impl News {
    pub fn hear(&mut self, events: &[Event]) {
        for event in events {
            match *event {
                Event::Dealt { seat, card, .. } => self.dealt.push((Some(seat), Some(card))),
                Event::HoleDealt => self.dealt.push((None, None)),
                Event::RoundEnded { .. } => self.settled = true,
                Event::Shuffled { .. } => self.shuffled = true,
                _ => self.dealt.extend(event.card().map(|card| (None, Some(card)))),
            }
        }
    }

    /// How many cards were dealt.
    pub fn cards(&self) -> usize {
        self.dealt.len()
    }

    /// A card's place in the order of dealing, if it is new. `None` is a card face down.
    pub fn order(&self, seat: Option<usize>, card: Option<Card>) -> Option<usize> {
        self.dealt.iter().position(|&dealt| dealt == (seat, card))
    }

    /// Whether a seat, or the dealer, has a new card.
    pub fn concerns(&self, seat: Option<usize>) -> bool {
        self.dealt.iter().any(|&(place, _)| place == seat)
    }

    /// The table in words: the round's results, or else the choice that is due.
    pub fn spoken(&self, view: &View) -> String {
        let dealer = &view.dealer;
        let mut sentences = Vec::new();
        if self.settled {
            sentences.push(format!("Dealer: {}, {}.", ranks(&dealer.cards), dealer.total));
            for (seat, net) in view.seats.iter().filter_map(|seat| Some((seat, seat.net?))) {
                let hands: Vec<_> = seat.hands.iter().map(total).collect();
                let (name, bank) = (&seat.name, seat.bank);
                let insurance = seat
                    .insurance_net
                    .map(|net| format!(" with insurance {net:+}"))
                    .unwrap_or_default();
                sentences.push(format!(
                    "{name}: {}, {net:+}{insurance}, bank {bank}.",
                    hands.join(" and ")
                ));
            }
        } else if let Some((seat, hand)) = view.seat.zip(view.hand) {
            let (name, hand) = (&view.seats[seat].name, &view.seats[seat].hands[hand]);
            let (cards, upcard) = (ranks(&hand.cards), dealer.cards[0].rank());
            sentences.push(format!("{name}: {cards}, {}, against {upcard}.", total(hand)));
        }
        if view.phase == Phase::Insurance {
            let offer = if view.early_surrender {
                "Surrender?"
            } else {
                "The dealer shows an ace. Insurance?"
            };
            sentences.push(offer.to_owned());
        }
        sentences.extend((self.shuffled && view.round > 0).then(|| "The dealer shuffles.".into()));
        sentences.join(" ")
    }
}

fn ranks(cards: &Hand) -> String {
    cards.iter().map(|card| card.rank().to_string()).collect::<Vec<_>>().join(" ")
}

/// A hand's total as a player says it.
pub(super) fn total(hand: &HandView) -> String {
    said(hand.total, hand.soft, hand.natural)
}

pub(super) fn said(total: u8, soft: bool, natural: bool) -> String {
    match (natural, soft && total < 21) {
        (true, _) => "blackjack".to_owned(),
        (false, true) => format!("soft {total}"),
        (false, false) => total.to_string(),
    }
}
