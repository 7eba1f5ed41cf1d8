//! The hunt itself: the only place that knows where the hazards are.

mod attack;
mod walk;

use std::sync::Arc;

use oddsroom_core::{Chance, Dice, Game};
use oddsroom_input::InputError;

use crate::{
    Ammunition, Cave, Deal, Ending, Event, Hazard, Hazards, Move, Outcome, Refusal, Reveal, Rules,
    Setup, View, arrow,
};

/// A game of Hunt the Wumpus, by either set of rules.
#[derive(Clone)]
pub struct Hunt {
    setup: Setup,
    hazards: Hazards,
    here: usize,
    visited: Vec<bool>,
    shots: usize,
    captured: Vec<usize>,
    ending: Option<Ending>,
    history: Vec<Hazards>,
    unknown: Arc<str>,
}

/// What a move needs as it unfolds, and what it has to tell.
struct Turn<'a> {
    chance: &'a mut Chance<Outcome>,
    events: Vec<Event>,
}

impl Game for Hunt {
    const NAME: &'static str = "wumpus";

    type Setup = Setup;
    type View = View;
    type Move = Move;
    type Event = Event;
    type Outcome = Outcome;
    type Refusal = Refusal;

    fn start(setup: &Setup, chance: &mut Chance<Outcome>) -> (Self, Vec<Event>) {
        let fit = |staged, dice: &mut Dice| match staged {
            Outcome::Deal(deal) => deal.fit(setup, dice).map(Outcome::Deal),
            Outcome::Cave(_) => Err(InputError::new("a game begins with a deal")),
        };
        let Outcome::Deal(deal) = chance.decide(|dice| Outcome::Deal(Deal::draw(setup, dice)), fit)
        else {
            unreachable!("only a deal is drawn or let through")
        };
        let hazards = deal.hazards();
        let wumpi = hazards.caves(Hazard::Wumpus).count();
        let mut hunt = Self {
            setup: setup.clone(),
            hazards,
            here: deal.start(),
            visited: vec![false; setup.maze().size()],
            shots: wumpi * setup.rules().shots_per_wumpus(),
            captured: Vec::new(),
            ending: None,
            history: Vec::new(),
            unknown: "unknown".into(),
        };
        hunt.visited[hunt.here] = true;
        let events =
            hunt.conclude(vec![Event::Began { cave: hunt.here, wumpi, shots: hunt.shots }]);
        (hunt, events)
    }

    fn stage(setup: &Setup, text: &str) -> Result<Vec<Outcome>, InputError> {
        let deal = Deal::parse(text)?;
        deal.clone().fit(setup, &mut Dice::new(0))?;
        Ok(vec![Outcome::Deal(deal)])
    }

    fn to_move(&self) -> Option<usize> {
        self.ending.is_none().then_some(0)
    }

    fn view(&self) -> View {
        let leads_to = self.setup.maze().tunnels(self.here);
        View {
            cave: self.here,
            name: self.name(self.here),
            tunnels: leads_to.iter().map(|&cave| self.name(cave)).collect(),
            leads_to: leads_to.to_vec(),
            senses: self.senses(),
            ammunition: match self.setup.rules() {
                Rules::Classic => Ammunition::Grenades(self.shots),
                Rules::Yob => Ammunition::Arrows(self.shots),
            },
            wumpi: self.wumpi(),
            outcome: self.ending,
            revealed: self.ending.map(|_| Reveal {
                hazards: self.hazards,
                captured: self.captured.clone(),
                history: self.history.clone(),
            }),
        }
    }

    /// Under Yob's rules, only the shots into the next room are listed.
    fn legal(&self) -> Vec<Move> {
        if self.ending.is_some() { Vec::new() } else { self.setup.moves_from(self.here) }
    }

    fn apply(
        &mut self,
        chosen: &Move,
        chance: &mut Chance<Outcome>,
    ) -> Result<Vec<Event>, Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::Over);
        }
        let mut turn = Turn { chance, events: Vec::new() };
        self.ending = match (chosen, self.setup.rules()) {
            (&Move::Walk(way), _) => self.walk(self.setup.destination(self.here, way)?, &mut turn),
            (&Move::Toss(way), Rules::Classic) => {
                self.toss(self.setup.destination(self.here, way)?, &mut turn)
            }
            (Move::Shoot(rooms), Rules::Yob) => {
                arrow::check(self.setup.maze(), rooms)?;
                self.shoot(rooms, &mut turn)
            }
            (Move::Toss(_), Rules::Yob) => return Err(Refusal::NoGrenades),
            (Move::Shoot(_), Rules::Classic) => return Err(Refusal::NoArrows),
        };
        Ok(self.conclude(turn.events))
    }
}

impl Hunt {
    fn cave(&self, number: usize) -> Cave<'_> {
        self.setup.maze().cave(number, &self.hazards, self.visited[number])
    }

    fn name(&self, cave: usize) -> Arc<str> {
        match self.setup.rules() {
            Rules::Classic if self.visited[cave] => self.setup.maze().shared_name(cave),
            Rules::Classic => self.unknown.clone(),
            Rules::Yob => cave.to_string().into(),
        }
    }

    fn wumpi(&self) -> usize {
        self.hazards.caves(Hazard::Wumpus).count()
    }

    fn senses(&self) -> Vec<Hazard> {
        let near = self.setup.maze().neighbours(self.here);
        let warnings = |hazard| self.setup.rules().warnings(self.hazards.among(hazard, near));
        Hazard::ALL.into_iter().flat_map(|kind| std::iter::repeat_n(kind, warnings(kind))).collect()
    }

    fn conclude(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        self.history.push(self.hazards);
        events.push(match self.ending {
            Some(outcome) => Event::Ended { outcome, hazards: self.hazards },
            None => Event::Sensed { cave: self.here, senses: self.senses() },
        });
        events
    }
}

impl Turn<'_> {
    /// One of a list of equally likely caves, or `None` if it is empty.
    fn pick(&mut self, caves: &[usize]) -> Option<usize> {
        match caves {
            [] => None,
            &[only] => Some(only),
            _ => {
                Some(self.cave(|dice| caves[dice.below(caves.len())], |cave| caves.contains(&cave)))
            }
        }
    }

    fn cave(
        &mut self,
        draw: impl FnOnce(&mut Dice) -> usize,
        is_possible: impl FnOnce(usize) -> bool,
    ) -> usize {
        let fit = |staged, _: &mut Dice| match staged {
            Outcome::Cave(cave) if is_possible(cave) => Ok(staged),
            _ => Err(InputError::new("chance cannot have led to that cave")),
        };
        match self.chance.decide(|dice| Outcome::Cave(draw(dice)), fit) {
            Outcome::Cave(cave) => cave,
            Outcome::Deal(_) => unreachable!("only a cave is drawn or let through"),
        }
    }
}
