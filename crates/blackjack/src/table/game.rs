use oddsroom_core::{Chance, Dice, Game, Strategy};
use oddsroom_input::InputError;

use super::dealing::Dealing;
use super::event::Event;
use super::moves::Move;
use super::refusal::Refusal;
use super::setup::Setup;
use super::stage;
use super::state::{Awaiting, Table};
use super::view::View;
use crate::strategy::Playbook;
use crate::{Card, Play};

/// Room for the events of most moves.
const USUAL_EVENTS: usize = 12;

impl Game for Table {
    const NAME: &'static str = "blackjack";

    type Setup = Setup;
    type View = View;
    type Move = Move;
    type Event = Event;
    type Outcome = Card;
    type Refusal = Refusal;

    fn start(setup: &Setup, chance: &mut Chance<Card>) -> (Self, Vec<Event>) {
        let mut table = Self::new(setup);
        Dealing { table: &mut table, chance, events: Vec::new() }.open();
        (table, vec![Event::Shuffled { kept_out: Vec::new() }])
    }

    fn stage(setup: &Setup, text: &str) -> Result<Vec<Card>, InputError> {
        stage::cards(text, setup.rules().decks())
    }

    fn to_move(&self) -> Option<usize> {
        self.seat().or((self.awaiting == Awaiting::Deal).then_some(self.players.len()))
    }

    fn view(&self) -> View {
        self.to_view()
    }

    /// Several spots, side bets and sitting out are ways to bet, and are not listed apart.
    fn legal(&self) -> Vec<Move> {
        match self.awaiting {
            Awaiting::Deal => vec![Move::Deal],
            Awaiting::Bet { .. } => vec![Move::Bet(None)],
            Awaiting::EarlySurrender { .. } => vec![Move::Play(Play::Surrender), Move::Decline],
            Awaiting::Insurance { .. } => vec![Move::Insure, Move::Decline],
            Awaiting::Play { .. } => Move::offered(self.plays()).collect(),
            Awaiting::Nothing => Vec::new(),
        }
    }

    fn apply(&mut self, chosen: &Move, chance: &mut Chance<Card>) -> Result<Vec<Event>, Refusal> {
        let mut dealing = Dealing { table: self, chance, events: Vec::with_capacity(USUAL_EVENTS) };
        dealing.apply(*chosen)?;
        Ok(dealing.events)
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

impl Strategy<Table> for Playbook {
    fn choose(&mut self, view: &View, _: &mut Dice) -> Option<Move> {
        self.advise(view)
    }
}
