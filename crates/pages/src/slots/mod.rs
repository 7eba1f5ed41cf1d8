//! The slot machine: a cabinet to play at, with its pays and its odds beside it.

mod art;
mod cabinet;
mod choice;
mod drawing;
mod fortune;
mod odds;
mod paytable;
mod pictures;
mod reels;
mod round;
mod scene;

pub(crate) use scene::SlotScene;
