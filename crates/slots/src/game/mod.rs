//! Playing a machine.

mod event;
mod ledger;
mod moves;
mod setup;
mod spin;
mod stage;

use std::sync::Arc;

use oddsroom_core::{Chance, Credits, Game};
use oddsroom_input::InputError;

pub use self::event::{BetLimit, Event, Verdict, View};
pub use self::ledger::{Expected, Ledger};
pub use self::moves::{Move, Refusal};
pub use self::setup::Setup;
pub use self::spin::{Spin, Win};
use crate::Machine;
use crate::pays::Phase;

/// Where each reel rests, by stop number from 0: the one thing that chance decides.
pub type Stops = Vec<usize>;

/// A player at a machine.
///
/// The fields are private, so the credits change only by a spin, and the bet is always one that
/// the machine takes.
#[derive(Clone, Debug)]
pub struct Slot {
    machine: Arc<Machine>,
    credits: Credits,
    bet: u64,
    spins: u64,
    last: Option<Spin>,
    paid: Credits,
}

impl Slot {
    /// Sits down at the set-up's machine, with its credits and a bet of 1.
    pub fn new(setup: &Setup) -> Self {
        let (machine, credits) = (Arc::clone(setup.machine()), setup.credits());
        Self { machine, credits, bet: 1, spins: 0, last: None, paid: Credits::ZERO }
    }

    /// The machine.
    pub fn machine(&self) -> &Arc<Machine> {
        &self.machine
    }

    /// The credits left.
    pub fn credits(&self) -> Credits {
        self.credits
    }

    /// The bet. A spin takes this many times the machine's cost.
    pub fn bet(&self) -> u64 {
        self.bet
    }

    /// The last spin, free or paid.
    pub fn last(&self) -> Option<&Spin> {
        self.last.as_ref()
    }

    /// What the last paid spin paid, with its free spins.
    pub fn paid(&self) -> Credits {
        self.paid
    }

    /// Sets the bet. One above the top bet or the credits is lowered to fit, as the event tells.
    pub fn set_bet(&mut self, asked: u64) -> Result<Option<Event>, Refusal> {
        let (top, covered) = (self.machine.max_bet(), self.covered_bet());
        match (asked, covered) {
            (_, 0) => return Err(Refusal::NoCredits),
            (0, _) => return Err(Refusal::BadBet),
            _ => self.bet = asked.min(top).min(covered),
        }
        let limit = if covered < top { BetLimit::Credits } else { BetLimit::TopBet };
        Ok((self.bet < asked).then_some(Event::BetLowered { asked, bet: self.bet, limit }))
    }

    /// Takes the stake, spins, plays out any free spins, and adds the pay.
    pub fn spin(&mut self, chance: &mut Chance<Stops>) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::from_iter(self.set_bet(self.bet)?);
        let stake = self.stake();
        self.credits -= stake;
        self.paid = Credits::ZERO;
        self.spins += 1;
        events.push(Event::Staked { bet: self.bet, stake });

        let mut left = self.turn_reels(Phase::Paid, chance).awarded;
        events.extend(self.last.clone().map(Event::Spun));
        let mut number = 0;
        while left > 0 {
            let spin = self.turn_reels(Phase::Free, chance).clone();
            (number, left) = (number + 1, left - 1 + spin.awarded);
            events.push(Event::FreeSpin { number, left, spin });
        }

        self.credits += self.paid;
        let Self { paid, credits, .. } = *self;
        events.push(Event::Settled { stake, paid, verdict: Verdict::of(stake, paid), credits });
        events.extend(self.end());
        Ok(events)
    }

    fn turn_reels(&mut self, phase: Phase, chance: &mut Chance<Stops>) -> &Spin {
        let reels = self.machine.reels(phase);
        let stops = chance.decide(
            |dice| reels.iter().map(|reel| reel.draw(dice)).collect(),
            |staged, _| stage::check(reels, &staged).map(|()| staged),
        );
        let spin = Spin::new(&self.machine, phase, stops, self.bet);
        self.paid += spin.pay;
        self.last.insert(spin)
    }

    fn stake(&self) -> Credits {
        Credits::whole((self.bet * self.machine.cost()) as i64)
    }

    /// The highest bet that the credits cover.
    fn covered_bet(&self) -> u64 {
        (self.credits.tenths() / Credits::whole(self.machine.cost() as i64).tenths()) as u64
    }

    fn end(&self) -> Option<Event> {
        (self.covered_bet() == 0).then_some(Event::OutOfCredits { credits: self.credits })
    }
}

/// Lucky 7, with 100 credits.
impl Default for Slot {
    fn default() -> Self {
        Self::new(&Setup::default())
    }
}

impl Game for Slot {
    const NAME: &'static str = "slots";

    type Setup = Setup;
    type View = View;
    type Move = Move;
    type Event = Event;
    type Outcome = Stops;
    type Refusal = Refusal;

    fn start(setup: &Setup, _: &mut Chance<Stops>) -> (Self, Vec<Event>) {
        let slot = Self::new(setup);
        let events = Vec::from_iter(slot.end());
        (slot, events)
    }

    fn stage(setup: &Setup, text: &str) -> Result<Vec<Stops>, InputError> {
        stage::read(setup.machine(), text)
    }

    fn to_move(&self) -> Option<usize> {
        (self.covered_bet() > 0).then_some(0)
    }

    fn view(&self) -> View {
        let at_rest = || spin::names(&self.machine, Phase::Paid, &vec![0; self.machine.pays.reels]);
        View {
            credits: self.credits,
            bet: self.bet,
            paid: self.paid,
            stake: self.stake(),
            min_bet: 1,
            max_bet: self.machine.max_bet(),
            covered_bet: self.covered_bet().min(self.machine.max_bet()),
            spins: self.spins,
            window: self.last.as_ref().map_or_else(at_rest, |spin| spin.window.clone()),
        }
    }

    fn legal(&self) -> Vec<Move> {
        self.to_move().map_or_else(Vec::new, |_| vec![Move::Spin, Move::Bet(None)])
    }

    fn apply(&mut self, chosen: &Move, chance: &mut Chance<Stops>) -> Result<Vec<Event>, Refusal> {
        let lowered = match *chosen {
            Move::Bet(Some(bet)) => self.set_bet(bet)?,
            Move::Bet(None) | Move::Spin => None,
        };
        Ok(lowered.into_iter().chain(self.spin(chance)?).collect())
    }
}
