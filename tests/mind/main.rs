//! The mind reader at the command line.

#[path = "../common/mod.rs"]
mod common;

use common::Desk;

#[test]
fn a_player_who_always_picks_heads_loses() {
    let game = "mind --predictor time-series --target 10 --seed 1 --json";
    let lines = Desk::new().pipe(&"H\n".repeat(30), game).lines();
    let last = lines.last().unwrap();
    assert_eq!(last["over"], true);
    assert_eq!(last["view"]["score"]["computer"], 10);
}
