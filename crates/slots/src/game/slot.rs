use std::fmt;
use std::sync::Arc;

use oddsroom_core::{Chance, Credits, Dice, Game};
use oddsroom_input::InputError;

use super::event::{BetLimit, Event, RoundResult, View};
use super::moves::{Move, Refusal};
use super::setup::Setup;
use super::spin::{Spin, Stops};
use super::stage::{self, Script};
use super::telling;
use crate::machine::Machine;
use crate::round::Round;
use crate::rules::Phase;
use crate::words::joined;

/// A player at a machine.
///
/// The fields are private, so the credits change only by a spin, and the bet is always one that
/// the machine takes.
///
/// ```
/// use oddsroom_core::{Chance, Credits, Dice};
/// use oddsroom_slots::Slot;
///
/// // Lucky 7, with its first spin staged to show three sevens.
/// let mut slot = Slot::with_credits(10);
/// slot.set_bet(2)?;
/// let played = slot.pull(&mut Chance::staged(Dice::new(1), [vec![1, 1, 1]]))?;
/// assert_eq!(played.to_string(), "| 7 | 7 | 7 |\nYou win 1000!");
/// assert_eq!(slot.credits(), Credits::whole(1008));
/// # Ok::<(), oddsroom_slots::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Slot {
    machine: Arc<Machine>,
    credits: Credits,
    bet: u64,
    spins: u64,
    last: Option<Spin>,
    paid: Credits,
}

/// All that happened in one round. It prints as its windows and what they came to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Played {
    /// The events, in order.
    pub events: Vec<Event>,
}

impl Slot {
    /// Sits down at Lucky 7 with so many credits.
    pub fn with_credits(credits: u32) -> Self {
        Self { credits: Credits::whole(credits.into()), ..Self::default() }
    }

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

    /// Whether the credits can no longer cover a spin.
    pub fn is_broke(&self) -> bool {
        self.covered_bet() == 0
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

        let (mut round, reels) = (Round::new(&self.machine), self.machine.rules[0].reels.len());
        while let Some(phase) = round.phase() {
            let choices = chance.decide(
                |dice| Script::new(&[], dice).complete(&round),
                |staged, dice| Script::new(&staged, dice).check(&mut round.clone(), reels),
            );
            let spin = telling::tell(
                &self.machine,
                &mut round,
                self.bet,
                &mut Script::new(&choices, &mut Dice::new(0)),
            );
            self.paid += spin.pay;
            self.last = Some(spin.clone());
            events.push(match phase {
                Phase::Paid => Event::Spun(spin),
                Phase::Free => Event::FreeSpin { number: round.played - 1, left: round.left, spin },
            });
        }

        self.credits += self.paid;
        let Self { paid, credits, .. } = *self;
        events.push(Event::Settled { stake, paid, verdict: RoundResult::of(stake, paid), credits });
        events.extend(self.end());
        Ok(events)
    }

    /// The same, with a result that prints.
    pub fn pull(&mut self, chance: &mut Chance<Stops>) -> Result<Played, Refusal> {
        self.spin(chance).map(|events| Played { events })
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

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.events.iter().filter_map(|event| match event {
            Event::Spun(spin) | Event::FreeSpin { spin, .. } => {
                Some(joined(spin.pictures(), "\n\n"))
            }
            other => other.words(),
        });
        f.write_str(&joined(lines, "\n"))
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
        let rules = self.machine.rules(Phase::Paid);
        let reels = rules.reels.iter().zip(&rules.heights);
        let at_rest = || {
            telling::names(rules, reels.map(|(reel, it)| rules.rest(reel, 0, it.top() as usize)))
        };
        View {
            credits: self.credits,
            bet: self.bet,
            paid: self.paid,
            stake: self.stake(),
            min_bet: 1,
            max_bet: self.machine.max_bet(),
            covered_bet: self.covered_bet().min(self.machine.max_bet()),
            spins: self.spins,
            window: self.last.as_ref().map_or_else(at_rest, |spin| spin.last_window().to_vec()),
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
