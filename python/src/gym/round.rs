//! Blackjack, with a round as the episode.

use oddsroom_blackjack::strategy::Plan;
use oddsroom_blackjack::table::{Glance, MIN_BET, Move, Phase, Seat, Setup, Table};
use oddsroom_blackjack::{Card, Hand, Play, Value};
use oddsroom_core::{Chance, Credits, Dice, Game};
use pyo3::prelude::*;

use crate::bridge::Answer;

/// The first two are numbered as in Gymnasium's own blackjack.
pub const ACTIONS: [Move; 7] = [
    Move::Play(Play::Stand),
    Move::Play(Play::Hit),
    Move::Play(Play::Double),
    Move::Play(Play::Split),
    Move::Play(Play::Surrender),
    Move::Insure,
    Move::Decline,
];

/// The count is told up to this far from 0.
const MAX_COUNT: i32 = 20;

/// Total, upcard, soft, may double, may split, may surrender, hands, phase and count.
pub type Observation = [i8; 9];
pub type Mask = [bool; ACTIONS.len()];

/// One seat with an endless bank, betting flat.
#[pyclass(module = "oddsroom._native")]
#[derive(Clone)]
pub struct Round {
    setup: Setup,
    table: Table,
    chance: Chance<Card>,
    seat: Glance,
}

#[pymethods]
impl Round {
    #[classattr]
    const MAX_COUNT: i32 = MAX_COUNT;

    #[new]
    fn new(rules: &str, penetration: &str, count: &str) -> Answer<Self> {
        let mut plan = Plan::default();
        plan.counting.system = count.parse()?;
        let seat = Seat { bank: Credits::MAX_START, ..Seat::person(plan) };
        Ok(Self::open(Setup::new(rules.parse()?, penetration.parse()?, vec![seat])?, Dice::new(0)))
    }

    /// Starts again from a full shoe.
    fn seed(&mut self, seed: u64) {
        *self = self.with_dice(Dice::new(seed));
    }

    /// Deals the next round, after standing on any that is unfinished.
    pub fn deal(&mut self) {
        while !self.is_settled() {
            self.act(0);
        }
        self.apply(Move::Bet(Some(MIN_BET)));
    }

    /// Takes an action, or stands if it is barred. Gives the round's result once it has one.
    pub fn act(&mut self, action: usize) -> Option<f64> {
        if !self.is_settled() {
            let passive =
                if self.seat.phase == Phase::Insurance { Move::Decline } else { ACTIONS[0] };
            let allowed = self.mask().get(action) == Some(&true);
            self.apply(if allowed { ACTIONS[action] } else { passive });
        }
        Some(self.seat.net?.to_f64() / f64::from(MIN_BET))
    }

    pub fn observation(&self) -> Observation {
        let seat = &self.seat;
        let may = |play| i8::from(seat.plays.contains(play));
        [
            seat.points.total() as i8,
            seat.upcard.map_or(0, Value::pips) as i8,
            seat.points.is_soft().into(),
            may(Play::Double),
            may(Play::Split),
            may(Play::Surrender),
            seat.hands as i8,
            match self.seat.phase {
                Phase::Playing => 0,
                Phase::Insurance => 1,
                _ => 2,
            },
            seat.count.value.clamp(-MAX_COUNT, MAX_COUNT) as i8,
        ]
    }

    /// A round that the deal settled still takes one action, since an episode needs a step.
    pub fn mask(&self) -> Mask {
        ACTIONS.map(|action| match (self.seat.phase, action) {
            (Phase::Playing, Move::Play(play)) => self.seat.plays.contains(play),
            (Phase::Insurance, Move::Insure | Move::Decline) => true,
            _ => self.is_settled() && action == ACTIONS[0],
        })
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.clone()
    }

    fn render(&self) -> String {
        let cards = |hand: &Hand| hand.iter().map(|card| format!("{card} ")).collect::<String>();
        let view = self.table.view();
        let dealer = &view.dealer;
        let hole = if dealer.face_down { "?? " } else { "" };
        let mut text = format!("Dealer  {}{hole}({})\n", cards(&dealer.cards), dealer.total);
        for (place, hand) in view.seats[0].hands.iter().enumerate() {
            let soft = if hand.soft { "soft " } else { "" };
            let turn = (view.hand == Some(place)).then(|| " to play".to_owned());
            let note = hand.result.map(|result| format!(" {result}")).or(turn).unwrap_or_default();
            text += &format!("You     {}({soft}{}){note}\n", cards(&hand.cards), hand.total);
        }
        text + if self.seat.phase == Phase::Insurance { "Insurance?\n" } else { "" }
    }
}

impl Round {
    /// A fresh table like this one.
    pub fn with_dice(&self, dice: Dice) -> Self {
        Self::open(self.setup.clone(), dice)
    }

    fn open(setup: Setup, dice: Dice) -> Self {
        let mut chance = Chance::new(dice);
        let (table, _) = Table::start(&setup, &mut chance);
        Self { seat: table.summary(0).expect("it has a seat"), setup, table, chance }
    }

    fn is_settled(&self) -> bool {
        self.seat.phase.is_between_rounds()
    }

    fn apply(&mut self, chosen: Move) {
        self.table.apply(&chosen, &mut self.chance).expect("the view offered the move");
        self.chance.take().expect("nothing was staged");
        self.seat = self.table.summary(0).expect("it has a seat");
    }
}
