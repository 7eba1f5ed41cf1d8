//! Blackjack's analyzer, coach and drills at the command line.

mod analysis;
mod coach;
#[path = "../common/mod.rs"]
mod common;
mod drill;

#[track_caller]
fn assert_near(found: &serde_json::Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 1e-10, "{found} is not {expected}");
}
