//! The hunt as any view or host drives it.

use oddsroom_core::{Chance, Dice, Game};
use oddsroom_input::InputError;

use super::Hunt;
use crate::{Ammunition, Deal, Event, Move, Outcome, Refusal, Reveal, Rules, Setup, View};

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
        let hunt = Self::begin(setup.clone(), deal.maze(setup.shared_map()), deal.start());
        let began = Event::Began { cave: hunt.here, wumpi: hunt.wumpi(), shots: hunt.shots };
        let events = vec![began, hunt.sensed()];
        (hunt, events)
    }

    fn stage(setup: &Setup, text: &str) -> Result<Vec<Outcome>, InputError> {
        let deal = Deal::parse(text)?;
        deal.clone().fit(setup, &mut Dice::new(0))?;
        Ok(vec![Outcome::Deal(deal)])
    }

    fn to_move(&self) -> Option<usize> {
        (!self.is_over()).then_some(0)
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
            revealed: self.is_over().then(|| Reveal {
                hazards: self.maze.hazards,
                captured: self.captured.clone(),
                history: self.history.clone(),
            }),
        }
    }

    /// Under Yob's rules, only the shots into the next room are listed.
    fn legal(&self) -> Vec<Move> {
        if self.is_over() { Vec::new() } else { self.setup.moves_from(self.here) }
    }

    fn apply(
        &mut self,
        chosen: &Move,
        chance: &mut Chance<Outcome>,
    ) -> Result<Vec<Event>, Refusal> {
        match chosen {
            &Move::Walk(way) => self.walk(way, chance),
            &Move::Toss(tunnel) => self.toss(tunnel, chance),
            _ if *chosen == Move::GIVE_UP => self.give_up(),
            Move::Shoot(rooms) => self.shoot(rooms, chance),
        }
    }

    /// It shows where everything is.
    fn is_practice(chosen: &Move) -> bool {
        *chosen == Move::GIVE_UP
    }
}
