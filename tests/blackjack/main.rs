//! Blackjack at the command line.

#[path = "../common/mod.rs"]
mod common;

mod analysis;
mod casino;
mod coach;
mod counting;
mod drill;
mod play;

#[track_caller]
fn assert_near(found: &serde_json::Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 1e-10, "{found} is not {expected}");
}
