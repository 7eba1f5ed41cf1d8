//! The map: caves, their names and their tunnels.

mod built_in;
mod cave_map;
mod check;
mod generate;
mod line;
mod links;
mod names;
mod read;
mod stored;

pub use cave_map::CaveMap;
pub use check::MapReport;
