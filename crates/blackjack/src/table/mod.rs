//! The table: up to seven players against the dealer, one move at a time.
//!
//! [`Table`] stops only where a seat has a choice. The deal, the peek, hands with nothing left
//! to decide, the dealer's draws and the pay all follow from the move before, as its events.
//!
//! The game ends when no person can bet. A table of computers alone waits between rounds for an
//! onlooker, who moves as one seat more than there are and can only [`Move::Deal`].

mod dealer;
mod event;
mod moves;
mod player;
mod round;
mod setup;
mod stage;
pub(crate) mod verdict;
mod view;

use oddsroom_core::{Chance, Credits, Game, Strategy};
use oddsroom_input::InputError;

pub use event::Event;
pub use moves::{Move, Refusal};
pub use setup::{Seat, Setup, check_seat_count};
pub use verdict::Verdict;
pub use view::{DealerView, Glance, HandView, Phase, SeatView, ShoeView, Turn, View};

use crate::{Card, Hand, Plays, Rules, Shoe};
use dealer::Dealer;
use player::Player;
use round::Round;

/// The lowest bet, in credits.
pub const MIN_BET: u32 = 5;
/// The highest bet, in credits.
pub const MAX_BET: u32 = 500;
/// The most seats at a table.
pub const MAX_SEATS: usize = 7;
/// Room for the events of most moves.
const USUAL_EVENTS: usize = 12;

/// A game of blackjack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    rules: Rules,
    shoe: Shoe,
    cut: u16,
    dealer: Dealer,
    players: Vec<Player>,
    house: Credits,
    round: u64,
    awaiting: Awaiting,
    revealing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Awaiting {
    Deal,
    Bet { seat: usize },
    Insurance { seat: usize },
    Play { seat: usize, hand: usize },
    Nothing,
}

impl Table {
    /// The table from one seat, if there is such a seat. Unlike a view, it allocates nothing.
    pub fn glance(&self, seat: usize) -> Option<Glance> {
        let player = self.players.get(seat)?;
        let (hand, plays) = match self.awaiting {
            Awaiting::Play { seat: playing, hand } if playing == seat => (hand, self.plays()),
            _ => (player.hands().saturating_sub(1), Plays::default()),
        };
        Some(Glance {
            phase: self.phase(),
            points: player.hand(hand).map(Hand::points).unwrap_or_default(),
            upcard: self.dealer.upcard(),
            plays,
            hands: player.hands(),
            net: player.net(),
            count: player.count(self.shoe.seen()),
        })
    }

    fn phase(&self) -> Phase {
        match self.awaiting {
            Awaiting::Deal => Phase::Waiting,
            Awaiting::Bet { .. } => Phase::Betting,
            Awaiting::Insurance { .. } => Phase::Insurance,
            Awaiting::Play { .. } => Phase::Playing,
            Awaiting::Nothing => Phase::Over,
        }
    }

    fn plays(&self) -> Plays {
        match self.awaiting {
            Awaiting::Play { seat, hand } => self.players[seat].plays(hand, self.rules),
            _ => Plays::default(),
        }
    }
}

impl Game for Table {
    const NAME: &'static str = "blackjack";

    type Setup = Setup;
    type View = View;
    type Move = Move;
    type Event = Event;
    type Outcome = Card;
    type Refusal = Refusal;

    fn start(setup: &Setup, chance: &mut Chance<Card>) -> (Self, Vec<Event>) {
        let rules = setup.rules();
        let mut table = Self {
            rules,
            shoe: Shoe::new(rules.decks()),
            cut: setup.penetration().cut(rules.decks()),
            dealer: Dealer::default(),
            players: setup.seats().iter().map(Player::new).collect(),
            house: Credits::ZERO,
            round: 0,
            awaiting: Awaiting::Nothing,
            revealing: false,
        };
        Round { table: &mut table, chance, events: Vec::new() }.open();
        (table, vec![Event::Shuffled { kept_out: Vec::new() }])
    }

    fn stage(setup: &Setup, text: &str) -> Result<Vec<Card>, InputError> {
        stage::cards(text, setup.rules().decks())
    }

    fn to_move(&self) -> Option<usize> {
        match self.awaiting {
            Awaiting::Deal => Some(self.players.len()),
            Awaiting::Bet { seat } | Awaiting::Insurance { seat } | Awaiting::Play { seat, .. } => {
                Some(seat)
            }
            Awaiting::Nothing => None,
        }
    }

    fn view(&self) -> View {
        let seen = self.shoe.seen();
        View {
            round: self.round,
            phase: self.phase(),
            seat: self.to_move().filter(|&seat| seat < self.players.len()),
            hand: match self.awaiting {
                Awaiting::Play { hand, .. } => Some(hand),
                _ => None,
            },
            plays: self.plays(),
            min_bet: MIN_BET,
            max_bet: match self.awaiting {
                Awaiting::Bet { seat } => self.players[seat].top_bet(),
                _ => MAX_BET,
            },
            dealer: self.dealer.view(self.revealing),
            seats: self.players.iter().map(|player| player.view(seen)).collect(),
            shoe: ShoeView {
                size: self.shoe.size(),
                left: self.shoe.left(),
                cut: self.cut,
                unseen: seen.unseen(),
            },
            house: self.house,
            revealing: self.revealing,
        }
    }

    fn legal(&self) -> Vec<Move> {
        match self.awaiting {
            Awaiting::Deal => vec![Move::Deal],
            Awaiting::Bet { .. } => vec![Move::Bet(None)],
            Awaiting::Insurance { .. } => vec![Move::Insure, Move::Decline],
            Awaiting::Play { .. } => Move::offered(self.plays()).collect(),
            Awaiting::Nothing => Vec::new(),
        }
    }

    fn apply(&mut self, chosen: &Move, chance: &mut Chance<Card>) -> Result<Vec<Event>, Refusal> {
        let mut round = Round { table: self, chance, events: Vec::with_capacity(USUAL_EVENTS) };
        round.apply(*chosen)?;
        Ok(round.events)
    }

    fn computer(setup: &Setup, seat: usize) -> Option<Box<dyn Strategy<Self>>> {
        let seat = setup.seats().get(seat).filter(|seat| seat.computer)?;
        Some(Box::new(seat.plan.playbook(setup.rules())))
    }

    fn seats(setup: &Setup) -> usize {
        let onlooker = setup.seats().iter().all(|seat| seat.computer);
        setup.seats().len() + usize::from(onlooker)
    }

    fn is_practice(chosen: &Move) -> bool {
        matches!(chosen, Move::Reveal | Move::Conceal)
    }
}
