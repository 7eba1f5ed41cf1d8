//! Hunt the Wumpus, with a game as the episode.

use oddsroom_core::{Chance, Dice, Game};
use oddsroom_input::InputError;
use oddsroom_wumpus::{Event, Hazard, Hunt, HuntOptions, MOVE_LIMIT, Move, Setup, Words};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::Keywords;
use crate::bridge::{Answer, json};

/// The set-up as JSON, the seed of the game in hand, and its actions.
type Pickle = (String, u64, Vec<usize>);

/// One game after another on a map.
#[pyclass(module = "oddsroom._native")]
pub struct Hunts {
    setup: Setup,
    hunt: Hunt,
    chance: Chance<<Hunt as Game>::Outcome>,
    /// What the last move led to.
    events: Vec<Event>,
    seed: u64,
    actions: Vec<usize>,
    /// The most tunnels in any cave. So many actions walk, and as many more attack.
    #[pyo3(get)]
    ways: usize,
}

#[pymethods]
impl Hunts {
    #[classattr]
    const MOVE_LIMIT: usize = MOVE_LIMIT;

    #[new]
    fn new(keywords: Keywords) -> Answer<Self> {
        Ok(Self::start(keywords.options::<HuntOptions>()?.setup()?, 0))
    }

    /// Where each cave's tunnels lead.
    fn tunnels(&self) -> Vec<Vec<usize>> {
        let maze = self.setup.maze();
        (0..maze.size()).map(|cave| maze.tunnels(cave).to_vec()).collect()
    }

    fn deal(&mut self, seed: u64) {
        (self.seed, self.chance) = (seed, Chance::new(Dice::new(seed)));
        self.actions.clear();
        (self.hunt, self.events) = Hunt::start(&self.setup, &mut self.chance);
    }

    /// Takes an action, unless it is barred. Gives the game's outcome once it has one.
    fn act(&mut self, action: usize) -> Option<&'static str> {
        self.actions.push(action);
        let chosen = self.moves().get(action).cloned().flatten();
        let events = chosen.and_then(|chosen| self.hunt.apply(&chosen, &mut self.chance).ok());
        self.events = events.unwrap_or_default();
        self.hunt.view().outcome.map(|ending| ending.name())
    }

    /// The cave, the three senses, the shots left and the wumpi left.
    fn observation(&self) -> [usize; 6] {
        let view = self.hunt.view();
        let [wumpus, pit, bats] = [Hazard::Wumpus, Hazard::Pit, Hazard::Bats]
            .map(|hazard| view.senses.contains(&hazard).into());
        [view.cave, wumpus, pit, bats, view.ammunition.left(), view.wumpi]
    }

    fn mask(&self) -> Vec<bool> {
        self.moves().iter().map(Option::is_some).collect()
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyDict>,) {
        (PyDict::new(py),)
    }

    fn __getstate__(&self) -> Answer<Pickle> {
        Ok((json(&self.setup)?, self.seed, self.actions.clone()))
    }

    fn __setstate__(&mut self, pickle: Pickle) -> Answer<()> {
        let (setup, seed, actions) = pickle;
        *self = Self::start(serde_json::from_str(&setup).map_err(InputError::new)?, seed);
        actions.into_iter().for_each(|action| _ = self.act(action));
        Ok(())
    }

    fn render(&self) -> String {
        let (view, words) = (self.hunt.view(), Words::new(&self.setup));
        let mut lines: Vec<String> = self.events.iter().filter_map(|it| words.event(it)).collect();
        if let Some(ending) = view.outcome {
            lines.push(words.ending(ending).to_owned());
        } else {
            let shots = words.shots(view.ammunition.left());
            lines.push(format!("You are in {}, with {shots}.", words.cave(view.cave)));
            lines.extend(view.senses.iter().map(|&hazard| words.warning(hazard).to_owned()));
            lines.push(format!("Tunnels lead to {:?}.", view.leads_to));
        }
        lines.join("\n") + "\n"
    }
}

impl Hunts {
    fn start(setup: Setup, seed: u64) -> Self {
        let mut chance = Chance::new(Dice::new(seed));
        let ((hunt, events), maze) = (Hunt::start(&setup, &mut chance), setup.maze());
        let ways = (0..maze.size()).map(|cave| maze.tunnels(cave).len()).fold(1, usize::max);
        Self { setup, hunt, chance, events, seed, actions: Vec::new(), ways }
    }

    /// The move that each action makes from here, if it makes one.
    fn moves(&self) -> Vec<Option<Move>> {
        let view = self.hunt.view();
        let end = |way: usize| view.leads_to.get(way).copied().filter(|_| view.outcome.is_none());
        let walks = (0..self.ways).map(|way| self.setup.walk(view.cave, end(way)?));
        walks.chain((0..self.ways).map(|way| self.setup.attack(view.cave, end(way)?))).collect()
    }
}
