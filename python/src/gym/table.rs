//! Blackjack, with a round as the episode.

use oddsroom_blackjack::table::{Event, MIN_BET, Move, Phase, Seat, SeatSummary, Setup, Table};
use oddsroom_blackjack::{Card, Hand, Play, TableOptions, Value};
use oddsroom_core::{Chance, Credits, Dice, Game};
use oddsroom_input::InputError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::Keywords;
use crate::bridge::{Answer, json};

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

/// Total, upcard, soft, may double, may split, may surrender, hands, phase, cards and count.
pub type Observation = [i16; 10];
pub type Mask = [bool; ACTIONS.len()];

/// The set-up as JSON, the seed, the cards drawn before this shoe, and the moves since.
type Pickle = (String, u64, u64, Vec<String>);

/// One seat with an endless bank, betting flat.
#[pyclass(module = "oddsroom._native", from_py_object)]
#[derive(Clone)]
pub struct BlackjackTable {
    setup: Setup,
    table: Table,
    chance: Chance<Card>,
    seat: SeatSummary,
    seed: u64,
    drawn: u64,
    drawn_before_shoe: u64,
    shoe_moves: Vec<Move>,
    is_shuffled: bool,
}

#[pymethods]
impl BlackjackTable {
    #[new]
    fn new(keywords: Keywords) -> Answer<Self> {
        let options: TableOptions = keywords.options()?;
        let seat = Seat { bank: Credits::MAX_START, ..Seat::person(options.plan()?) };
        Ok(Self::open(options.setup_with(vec![seat])?, 0, 0))
    }

    /// Starts again from a full shoe.
    pub fn seed(&mut self, seed: u64) {
        *self = Self::open(self.setup.clone(), seed, 0);
    }

    /// Deals the next round, after standing on any that is unfinished.
    pub fn deal(&mut self) {
        while !self.is_settled() {
            self.act(0);
        }
        if self.is_shuffled {
            self.drawn_before_shoe = self.drawn;
            self.shoe_moves.clear();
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
        let may = |play| i16::from(seat.plays.contains(play));
        [
            seat.points.total().into(),
            seat.upcard.map_or(0, Value::pips).into(),
            seat.points.is_soft().into(),
            may(Play::Double),
            may(Play::Split),
            may(Play::Surrender),
            seat.hands as i16,
            match seat.phase {
                Phase::Playing => 0,
                Phase::Insurance => 1,
                _ => 2,
            },
            seat.cards as i16,
            seat.count.value as i16,
        ]
    }

    /// A round that the deal settled still takes one action, since an episode needs a step.
    pub fn mask(&self) -> Mask {
        let offered =
            if self.seat.early_surrender { Move::Play(Play::Surrender) } else { Move::Insure };
        ACTIONS.map(|action| match (self.seat.phase, action) {
            (Phase::Playing, Move::Play(play)) => self.seat.plays.contains(play),
            (Phase::Insurance, _) => action == offered || action == Move::Decline,
            _ => self.is_settled() && action == ACTIONS[0],
        })
    }

    /// The number of cards that wins at once, if one does.
    fn charlie(&self) -> Option<u8> {
        self.setup.rules().charlie()
    }

    /// The lowest and the highest count that the shoe can reach.
    fn count_range(&self) -> (i32, i32) {
        let (system, decks) =
            (self.setup.seats()[0].plan.counting.system, self.setup.rules().decks());
        let tags = || Card::all().map(|card| system.tag(card));
        let reach = |further: fn(f64, f64) -> f64| match system.is_balanced() {
            // The true count is furthest out when one card is left.
            true => 52.0 * tags().map(|tag| -tag).fold(0.0, further),
            false => {
                system.start(decks)
                    + f64::from(decks) * tags().map(|tag| further(tag, 0.0)).sum::<f64>()
            }
        };
        (reach(f64::min).floor() as i32, reach(f64::max).floor() as i32)
    }

    pub fn render(&self) -> String {
        let cards = |hand: &Hand| hand.iter().map(|card| format!("{card} ")).collect::<String>();
        let view = self.table.view();
        let dealer = &view.dealer;
        let hole = if dealer.face_down { "?? " } else { "" };
        let mut text = format!("Dealer  {}{hole}({})\n", cards(&dealer.cards), dealer.total);
        for (place, hand) in view.seats[0].hands.iter().enumerate() {
            let turn = (view.hand == Some(place)).then(|| " to play".to_owned());
            let note = hand.result.map(|result| format!(" {result}")).or(turn).unwrap_or_default();
            text += &format!("You     {}{note}\n", hand.cards);
        }
        text + match view.phase {
            _ if view.early_surrender => "Surrender?\n",
            Phase::Insurance => "Insurance?\n",
            _ => "",
        }
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyDict>,) {
        (PyDict::new(py),)
    }

    fn __getstate__(&self) -> Answer<Pickle> {
        let moves = self.shoe_moves.iter().map(Move::to_string).collect();
        Ok((json(&self.setup)?, self.seed, self.drawn_before_shoe, moves))
    }

    fn __setstate__(&mut self, pickle: Pickle) -> Answer<()> {
        let (setup, seed, drawn, moves) = pickle;
        *self = Self::open(serde_json::from_str(&setup).map_err(InputError::new)?, seed, drawn);
        for text in moves {
            self.apply(text.parse().map_err(InputError::new)?);
        }
        Ok(())
    }
}

impl BlackjackTable {
    /// A full shoe, after so many cards were `drawn` from a seed. Each took one word of its dice.
    fn open(setup: Setup, seed: u64, drawn: u64) -> Self {
        let mut dice = Dice::new(seed);
        (0..drawn).for_each(|_| _ = dice.word());
        let mut chance = Chance::new(dice);
        let (table, _) = Table::start(&setup, &mut chance);
        Self {
            seat: table.seat_summary(0).expect("it has a seat"),
            setup,
            table,
            chance,
            seed,
            drawn,
            drawn_before_shoe: drawn,
            shoe_moves: Vec::new(),
            is_shuffled: true,
        }
    }

    fn is_settled(&self) -> bool {
        self.seat.phase.is_between_rounds()
    }

    fn apply(&mut self, chosen: Move) {
        let events =
            self.table.apply(&chosen, &mut self.chance).expect("the view offered the move");
        self.is_shuffled = matches!(events.last(), Some(Event::Shuffled { .. }));
        self.drawn += self.chance.take().expect("nothing was staged").len() as u64;
        self.shoe_moves.push(chosen);
        self.seat = self.table.seat_summary(0).expect("it has a seat");
    }
}
