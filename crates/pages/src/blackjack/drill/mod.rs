//! The drills. The card on show travels in the form, and progress is shared with the terminal.

mod draw;
mod page;
mod session;

pub(super) use page::DRILLS;
