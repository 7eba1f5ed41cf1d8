//! The model through its public interface.

mod files;
mod mechanics;
mod odds;
mod play;
mod reference;
mod ruin;
mod rules;
mod strips;
mod tune;

use oddsroom_core::UNWATCHED;
use oddsroom_slots::{Machine, ParSheet};

fn machine(text: &str) -> Machine {
    text.parse().unwrap()
}

fn shipped(name: &str) -> Machine {
    Machine::shipped(name).unwrap()
}

fn sheet(machine: &Machine) -> ParSheet {
    ParSheet::new(machine, UNWATCHED).unwrap()
}

#[track_caller]
fn assert_near(found: f64, due: f64, tolerance: f64) {
    assert!((found - due).abs() <= tolerance, "{found} is not within {tolerance} of {due}");
}
