//! Hunt the Wumpus, with a coach that knows the odds.
//!
//! Three things are kept apart. A [`CaveMap`] is the map, which anyone may know. A [`Maze`] adds
//! where things lurk, which only the [`Hunt`] knows. [`Event`]s are what the player noticed.
//! A [`Belief`] is built from the map and the events alone, so the [`Coach`] and the strategies
//! that rest on it cannot cheat: nothing ever hands them the hazards.
//!
//! The two sets of [`Rules`] share the game, the belief and the view. They differ in a table of
//! counts and in their weapon, and the belief follows the events (a grenade was tossed, an arrow
//! missed) without asking which rules produced them.
//!
//! ```
//! use oddsroom_core::{Chance, Dice, Game, Strategy};
//! use oddsroom_wumpus::{Coach, Hunt, Rules, Setup};
//!
//! let setup = Setup::standard(Rules::Classic);
//! let staged = Hunt::stage(&setup, "wumpus=2 pit=9 bats=17")?;
//! let (hunt, events) = Hunt::start(&setup, &mut Chance::staged(Dice::new(1), staged));
//!
//! // The wumpus is down one of three tunnels, and the coach cannot tell which.
//! let mut coach = Coach::new(&setup);
//! events.iter().for_each(|event| coach.hear(event));
//! assert_eq!(hunt.view().tunnels.len(), 3);
//! assert!((coach.odds()[0].death - 1.0 / 3.0).abs() < 1e-12);
//! # Ok::<(), oddsroom_input::InputError>(())
//! ```

mod arrow;
mod belief;
mod cave;
mod coach;
mod compat;
mod contest;
mod deal;
mod event;
mod explored;
mod hazards;
mod hunt;
mod map;
mod maze;
mod moves;
mod options;
mod reports;
mod rules;
mod search;
mod setup;
mod simulation;
mod strategy;
mod view;
mod words;

pub use belief::{Belief, Chances, Danger};
pub use cave::Cave;
pub use coach::{Advice, Aim, Coach, Gamble, HuntVerdict, MoveOdds, Review, Reviewer, WinChance};
pub use compat::*;
pub use contest::{HuntContest, HuntNotes};
pub use deal::Deal;
pub use event::{Ending, Event, Outcome};
pub use explored::Explored;
pub use hazards::{CaveContents, Hazard, Hazards};
pub use hunt::Hunt;
pub use map::{CaveMap, MapReport};
pub use maze::Maze;
pub use moves::{Move, Refusal};
pub use oddsroom_core::{Chance, Dice, Game};
pub use options::HuntOptions;
pub use rules::Rules;
pub use setup::Setup;
pub use simulation::{MOVE_LIMIT, Simulation, SimulationReport};
pub use strategy::{STRATEGIES, StrategyKind};
pub use view::{Ammunition, Reveal, View};
pub use words::Words;
