//! The model, through its public interface.

mod belief;
mod brute_force;
mod classic;
mod coach;
mod dealing;
mod maps;
mod optimum;
mod strategies;
mod yob;

use oddsroom_core::{Chance, Dice, Game, Step};
use oddsroom_wumpus::{CaveMap, Coach, Event, Hunt, Outcome, Refusal, Rules, Setup, View};

fn maze(text: &str) -> CaveMap {
    CaveMap::read(text.as_bytes()).unwrap()
}

fn setup(rules: Rules, text: &str) -> Setup {
    Setup::new(rules, maze(text)).unwrap()
}

/// A map with any oddity: one-way and repeated tunnels, loops, and caves with no way out.
fn tangle(size: usize, most_tunnels: usize, dice: &mut Dice) -> CaveMap {
    let line = |cave| {
        let count = if dice.below(12) == 0 { 0 } else { 1 + dice.below(most_tunnels) };
        let tunnels: Vec<String> = (0..count).map(|_| dice.below(size).to_string()).collect();
        format!("{cave} {count} {} Cave\n", tunnels.join(" "))
    };
    maze(&(0..size).map(line).collect::<String>())
}

fn reference(file: &str) -> CaveMap {
    let folder = std::env::var("ODDSROOM_REFERENCE").expect("ODDSROOM_REFERENCE is set");
    CaveMap::read(&std::fs::read(format!("{folder}/wumpus/{file}")).unwrap()).unwrap()
}

/// A game and its steps so far.
struct Played {
    setup: Setup,
    hunt: Hunt,
    chance: Chance<Outcome>,
    steps: Vec<Step<Hunt>>,
}

impl Clone for Played {
    fn clone(&self) -> Self {
        let step = |it: &Step<Hunt>| Step {
            played: it.played.clone(),
            events: it.events.clone(),
            view: it.view.clone(),
        };
        let (setup, hunt, chance) = (self.setup.clone(), self.hunt.clone(), self.chance.clone());
        Self { setup, hunt, chance, steps: self.steps.iter().map(step).collect() }
    }
}

impl Played {
    fn seeded(setup: &Setup, seed: u64) -> Self {
        Self::start(setup, Chance::new(Dice::new(seed)))
    }

    /// A staged game in which chance goes on to choose some caves.
    fn staged(setup: &Setup, stage: &str, caves: &[usize]) -> Self {
        let mut staged = Hunt::stage(setup, stage).unwrap();
        staged.extend(caves.iter().map(|&cave| Outcome::Cave(cave)));
        Self::start(setup, Chance::staged(Dice::new(1), staged))
    }

    fn start(setup: &Setup, mut chance: Chance<Outcome>) -> Self {
        let (hunt, events) = Hunt::start(setup, &mut chance);
        let steps = vec![Step { played: None, events, view: hunt.view() }];
        Self { setup: setup.clone(), hunt, chance, steps }
    }

    fn attempt(&mut self, text: &str) -> Result<(), Refusal> {
        let chosen = text.parse()?;
        let events = self.hunt.apply(&chosen, &mut self.chance)?;
        self.chance.take().expect("the staged outcomes can happen");
        self.steps.push(Step { played: Some((0, chosen)), events, view: self.hunt.view() });
        Ok(())
    }

    /// Makes moves that are separated by semicolons.
    fn play(&mut self, moves: &str) -> View {
        moves.split(';').for_each(|text| self.attempt(text).unwrap());
        self.hunt.view()
    }

    fn last_events(&self) -> &[Event] {
        &self.steps.last().unwrap().events
    }

    fn coach(&self) -> Coach {
        Coach::after(&self.setup, self.steps.iter().flat_map(|step| &step.events))
    }
}
