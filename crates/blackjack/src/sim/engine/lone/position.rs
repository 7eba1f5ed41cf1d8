//! The positions of one seat's round, and what each card makes of them.

use crate::sim::engine::dealer::{DRAWS, DealerId, Outcome, is_ace};
use crate::sim::engine::decisions::Step;
use crate::sim::engine::game::Game;
use crate::sim::engine::hands::HandId;
use crate::sim::engine::shoes::{Kind, value_of};

/// All that matters of a round so far, named for the card that it waits for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Position {
    Opening,
    Upcard {
        first: Kind,
    },
    SecondCard {
        first: Kind,
        upcard: Kind,
    },
    Hole {
        hand: HandId,
        upcard: Kind,
        insured: bool,
    },
    OwnCard {
        hand: HandId,
        column: u8,
        dealer: Dealer,
        insured: bool,
    },
    DealersCard {
        own: Outcome,
        contests: bool,
        dealer: Dealer,
        insured: bool,
    },
    /// The round is over, and one unit won so many tenths.
    Settled {
        net: i32,
    },
    /// Several hands would multiply the positions many times over, so these are not followed.
    Split,
}

/// The dealer's cards, the hole card among them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Dealer {
    Upcard(Kind),
    Holding(DealerId),
}

impl Position {
    /// The position after a card, when the seat's count is then at a level.
    pub(super) fn after(self, game: &Game, card: Kind, level: u8) -> Self {
        let (decisions, hands) = (&game.seats[0].decisions, &game.hands);
        let play = |hand, column, dealer, insured| match decisions.step(hand, column, level) {
            Step::SPLIT => Self::Split,
            step if step.draws() => {
                let column = if hands.is_doubling(step.0) { 0 } else { column };
                Self::OwnCard { hand: step.0, column, dealer, insured }
            }
            step => face(game, step.outcome(), step.0 & Step::CONTESTS != 0, dealer, insured),
        };
        match self {
            Self::Opening => Self::Upcard { first: card },
            Self::Upcard { first } => Self::SecondCard { first, upcard: card },
            Self::SecondCard { first, upcard } => {
                let (hand, dealer) = (hands.dealt(first, card, 1), Dealer::Upcard(upcard));
                let insured = is_ace(upcard) && decisions.insures(level);
                match decisions.surrenders_early(hand, value_of(upcard), level) {
                    Some(step) if game.offers_early => {
                        face(game, step.outcome(), false, dealer, false)
                    }
                    _ if game.rules.peeks() => Self::Hole { hand, upcard, insured },
                    _ => play(hand, value_of(upcard).index() as u8, dealer, insured),
                }
            }
            Self::Hole { hand, upcard, insured } => {
                let (dealer, column) = game.dealer.dealt(upcard, card);
                play(hand, column, Dealer::Holding(dealer), insured)
            }
            Self::OwnCard { hand, column, dealer, insured } => {
                play(hands.after(hand, card), column, dealer, insured)
            }
            Self::DealersCard { own, contests, dealer, insured } => {
                let dealer = match dealer {
                    Dealer::Upcard(upcard) => game.dealer.dealt(upcard, card).0,
                    Dealer::Holding(dealer) => game.dealer.after(dealer, card),
                };
                face(game, own, contests, Dealer::Holding(dealer), insured)
            }
            Self::Settled { .. } | Self::Split => self,
        }
    }
}

/// Settles a finished hand, unless the dealer must first take a card.
fn face(game: &Game, own: Outcome, contests: bool, dealer: Dealer, insured: bool) -> Position {
    match dealer {
        Dealer::Holding(dealer) if !(contests && dealer >= DRAWS) => {
            let insurance = i32::from(insured) * game.dealer.pays_insurance(dealer);
            Position::Settled { net: game.dealer.pays(own, dealer) + insurance }
        }
        _ => Position::DealersCard { own, contests, dealer, insured },
    }
}
