//! The table in play.

mod change;
mod coach;
mod controls;
mod felt;
mod menus;
mod news;
mod scene;
mod strategy;

pub(crate) use scene::TableScene;
