use oddsroom_core::UNWATCHED;
use oddsroom_slots::{Machine, Target, Tuned};

use crate::{assert_near, sheet, shipped};

fn to(rtp: f64) -> Target {
    Target { rtp, ..Target::default() }
}

/// Tunes a machine, and checks the file that results rather than the tuner's own account.
fn tune(machine: &Machine, target: Target) -> Tuned {
    let tuned = Tuned::new(machine, target.clone(), UNWATCHED).unwrap();
    let written: Machine = tuned.machine.to_string().parse().unwrap();
    assert_near(written.rtp(), target.rtp, 1e-4);
    target.hit_frequency.inspect(|&due| assert_near(sheet(&written).hit_frequency, due, 1e-3));
    assert_eq!(written.paytable(), machine.paytable());
    tuned
}

#[test]
fn a_machine_on_target_is_left_alone() {
    assert_eq!(tune(&shipped("lucky7-95"), to(0.95)).changes, []);
}

#[test]
fn short_strips_are_lengthened_if_they_must_be() {
    let tuned = tune(&Machine::default(), to(0.95));
    assert!(tuned.changes.len() <= 5 && tuned.after.stops != [8, 8, 8], "{tuned:?}");
}

#[test]
fn long_strips_keep_their_length_and_a_kept_symbol_its_stops() {
    let tuned = tune(&shipped("starlight"), Target { keep: vec!["Wild".into()], ..to(0.92) });
    assert!(tuned.changes.len() <= 3 && tuned.after.stops == tuned.before.stops, "{tuned:?}");
    assert!(tuned.changes.iter().all(|it| it.to != "Wild" && it.from.as_deref() != Some("Wild")));
}

#[test]
fn a_weighted_machine_has_only_its_weights_changed() {
    let machine = shipped("double-gem");
    let tuned = tune(&machine, Target { hit_frequency: Some(0.15), ..to(0.9) });
    assert_eq!(tuned.machine.strips(), machine.strips());
}

#[test]
fn an_unreachable_target_is_an_error_that_gives_the_nearest() {
    let target = Target { max_stops: Some(8), ..to(0.5) };
    let error = Tuned::new(&Machine::default(), target, UNWATCHED).unwrap_err().to_string();
    assert!(error.contains("the nearest returns 1"), "{error}");
}
