use oddsroom_core::document::Document;
use oddsroom_core::figures::{counted, grouped};
use oddsroom_core::{Contest, Dice, Rival, Score, Step, Strategy};
use serde::Serialize;

use crate::game::{Ledger, Move, Setup, Slot, View};

/// The most spins in one game.
const SPINS: u64 = 100;

/// Tests a player by what its stakes return, in games of up to a hundred spins.
///
/// No way of betting changes the return, which is the lesson. It does change how often a player
/// goes broke.
pub struct SlotContest {
    setup: Setup,
    notes: SlotNotes,
}

/// How a player's games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SlotNotes {
    /// How many there were.
    pub games: u64,
    /// In how many the credits ran out.
    pub ruined: u64,
}

impl SlotContest {
    /// Games with this set-up.
    pub fn new(setup: Setup) -> Self {
        Self { setup, notes: SlotNotes::default() }
    }
}

impl Contest for SlotContest {
    type Game = Slot;
    type Notes = SlotNotes;

    const TRIALS: &'static str = "spins";
    const MEASURE: &'static str = "rtp";
    const HEADING: &'static str = "Return";

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn rivals(&self) -> Vec<Rival<Slot>> {
        vec![
            ("min-bet".to_owned(), Box::new(Steady(|view| view.min_bet))),
            ("max-bet".to_owned(), Box::new(Steady(|view| view.max_bet))),
        ]
    }

    fn score(&self, score: &mut Score, step: &Step<Slot>) {
        let spin: Ledger = step.events.iter().collect();
        score.gain += spin.paid.to_f64();
        score.weight += spin.staked.to_f64();
        score.trials = step.view.spins;
        score.lost = score.gain < score.weight;
        score.done = score.trials >= SPINS;
    }

    fn note(&mut self, step: &Step<Slot>) {
        self.notes.games += u64::from(step.played.is_none());
        self.notes.ruined += u64::from(step.view.covered_bet == 0);
    }

    fn notes(&self) -> SlotNotes {
        self.notes
    }

    fn describe(&SlotNotes { games, ruined }: &SlotNotes) -> Document {
        let (ruined, games) = (grouped(ruined), counted(games, "game"));
        Document::default().text(format!("The bot went broke in {ruined} of its {games}."))
    }
}

/// Always asks for the same one of the view's bets.
struct Steady(fn(&View) -> u64);

impl Strategy<Slot> for Steady {
    fn choose(&mut self, view: &View, _: &mut Dice) -> Option<Move> {
        Some(Move::Bet(Some(self.0(view))))
    }
}
