//! Hunt the Wumpus: a map that grows, and at the end a walk back through the game.

mod art;
mod chamber;
mod counsel;
mod debrief;
mod hunting;
mod layout;
mod map;
mod new_game;
mod point;
mod scene;
mod sketch;
mod state;

pub(crate) use state::HuntScene;
