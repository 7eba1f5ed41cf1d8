//! Fair games: nothing is sensed at the start, and no pit cuts a wumpus off.

use oddsroom_core::Dice;
use oddsroom_input::InputError;

use super::Deal;
use crate::{CaveMap, Hazard, Hazards, Rules};

/// Caves that the search for a fair deal may look at, so that it ends quickly on any map.
const EFFORT: usize = 5_000_000;

/// What is known about a map's fair games, once it is known to have some.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fairness {
    /// One of them, for a map where they are so rare that a search can fail.
    example: Deal,
    /// False if no placing of the pits cuts any cave off. A belief can then ignore fairness.
    pub(crate) pits_may_cut: bool,
}

impl Fairness {
    pub(crate) fn of(rules: Rules, maze: &CaveMap) -> Result<Self, InputError> {
        let example =
            complete(&Deal::default(), rules, maze, &mut Dice::new(0)).ok_or_else(|| {
                InputError::new("no fair game was found on this map")
                    .mend("it needs room for the hazards beyond the start's tunnels, within reach")
            })?;
        Ok(Self { example, pits_may_cut: pits_may_cut(rules, maze) })
    }

    pub(super) fn draw(&self, rules: Rules, maze: &CaveMap, dice: &mut Dice) -> Deal {
        complete(&Deal::default(), rules, maze, dice).unwrap_or_else(|| self.example.clone())
    }
}

/// Draws the rest of a deal until it is fair.
pub(super) fn complete(
    staged: &Deal,
    rules: Rules,
    maze: &CaveMap,
    dice: &mut Dice,
) -> Option<Deal> {
    (0..(EFFORT / maze.size()).clamp(20, 20_000)).find_map(|_| {
        let deal = staged.clone().with_start(rules, maze, dice);
        let near = maze.neighbours(deal.start());
        let deal = deal.with_hazards(rules, maze, near, dice)?;
        let hazards = deal.hazards();
        let quiet = near.iter().all(|&cave| hazards.is_empty(cave));
        (quiet && wumpi_in_reach(maze, deal.start(), &hazards)).then_some(deal)
    })
}

pub(crate) fn wumpi_in_reach(maze: &CaveMap, start: usize, hazards: &Hazards) -> bool {
    let reached = maze.reachable(start, |cave| !hazards.holds(Hazard::Pit, cave));
    hazards.caves(Hazard::Wumpus).all(|cave| reached[cave])
}

/// Tries every placing of the pits, or answers yes if there are too many.
fn pits_may_cut(rules: Rules, maze: &CaveMap) -> bool {
    let size = maze.size();
    let starts = rules.start().map_or(0..size, |start| start..start + 1);
    let two_pits = *rules.dealt(Hazard::Pit).end() > 1;
    let work = [starts.len(), size, if two_pits { size } else { 1 }, size];
    if work.into_iter().fold(1, usize::saturating_mul) > EFFORT {
        return true;
    }
    starts.into_iter().any(|start| {
        let far = |cave: &usize| *cave != start && !maze.neighbours(start).contains(cave);
        (0..size).filter(far).any(|pit| {
            (pit..if two_pits { size } else { pit + 1 }).filter(far).any(|other| {
                let open = |cave| cave != pit && cave != other;
                let reached = maze.reachable(start, open);
                (0..size).any(|cave| open(cave) && !reached[cave])
            })
        })
    })
}
