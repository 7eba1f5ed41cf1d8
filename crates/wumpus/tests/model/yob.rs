use oddsroom_core::Game;
use oddsroom_wumpus::{Ammunition, Ending, Hazard, Refusal, Rules, Setup};

use crate::Played;

/// Room 0 leads to 1, 4 and 7, and rooms 0 to 4 form a ring.
fn game(hazards: &str, caves: &[usize]) -> Played {
    Played::staged(&Setup::standard(Rules::Yob), &format!("you=0 {hazards}"), caves)
}

const FAR: &str = "pit=15,16 bats=18,19";

#[test]
fn there_is_a_warning_for_each_hazard_and_rooms_go_by_number() {
    let view = game("wumpus=7 pit=1,4 bats=18,19", &[]).hunt.view();
    assert_eq!(view.senses, [Hazard::Wumpus, Hazard::Pit, Hazard::Pit]);
    assert_eq!(view.tunnels, ["1".into(), "4".into(), "7".into()]);
    assert_eq!(view.ammunition, Ammunition::Arrows(5));
}

#[test]
fn an_arrow_hits_whatever_it_passes() {
    let end = |wumpus| game(&format!("wumpus={wumpus} {FAR}"), &[]).play("s 1 2 3 4 0").outcome;
    assert_eq!([end(2), end(10)], [Some(Ending::Won), Some(Ending::ShotSelf)]);
}

#[test]
fn an_impossible_step_sends_the_arrow_down_a_random_tunnel() {
    assert_eq!(game(&format!("wumpus=3 {FAR}"), &[4]).play("s 12 3").outcome, Some(Ending::Won));
}

#[test]
fn impossible_shots_and_walks_are_refused() {
    let mut game = game(&format!("wumpus=10 {FAR}"), &[]);
    assert_eq!(game.attempt("s 1 2 1"), Err(Refusal::TooCrooked));
    assert_eq!(game.attempt("s 1 2 3 4 5 6"), Err(Refusal::Range));
    assert_eq!(game.attempt("s 20"), Err(Refusal::NoRoom(20)));
    assert_eq!(game.attempt("m 2"), Err(Refusal::NotAdjacent(2)));
    assert_eq!(game.attempt("t 1"), Err(Refusal::NoGrenades));
}

#[test]
fn a_miss_wakes_the_wumpus() {
    assert_eq!(game(&format!("wumpus=1 {FAR}"), &[0]).play("s 4").outcome, Some(Ending::Charged));
}

#[test]
fn a_wumpus_that_you_walk_in_on_eats_you_only_if_it_stays() {
    let end = |to| game(&format!("wumpus=1 {FAR}"), &[to]).play("m 1").outcome;
    assert_eq!([end(1), end(2)], [Some(Ending::WalkedIntoWumpus), None]);
}

#[test]
fn bats_drop_you_anywhere_even_among_more_bats() {
    let view = game("wumpus=10 pit=15,16 bats=1,19", &[19, 15]).play("m 1");
    assert_eq!((view.cave, view.outcome), (15, Some(Ending::Pit)));
}

#[test]
fn the_fifth_miss_loses() {
    let view = game(&format!("wumpus=10 {FAR}"), &[10; 5]).play("s 1; s 1; s 1; s 1; s 1");
    assert_eq!(view.outcome, Some(Ending::OutOfArrows));
}
