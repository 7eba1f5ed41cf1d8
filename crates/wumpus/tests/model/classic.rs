use oddsroom_core::Game;
use oddsroom_wumpus::{Ammunition, Ending, Hazard, Refusal, Rules, View};

use crate::{Played, setup};

const MAP: &str = "
    0 3 1 2 3 Porch
    1 3 0 2 4 Stair
    2 2 3 5   Kettle
    3 3 0 6 6 Loft
    4 1 1     Cellar
    5 1 5     Mere
    6 2 3 7   Hall
    7 1 6     Deep";

fn game(stage: &str, caves: &[usize]) -> Played {
    Played::staged(&setup(Rules::Classic, MAP), stage, caves)
}

fn wumpi(view: &View) -> Vec<usize> {
    view.revealed.as_ref().unwrap().hazards.caves(Hazard::Wumpus).collect()
}

#[test]
fn a_cave_is_unknown_until_visited() {
    let view = game("wumpus=7 pit=5 bats=6", &[]).play("m 1");
    assert_eq!(view.tunnels, ["Porch".into(), "unknown".into(), "unknown".into()]);
    assert_eq!((&*view.name, view.revealed), ("Stair", None));
}

#[test]
fn each_kind_of_hazard_is_sensed_once_in_a_fixed_order() {
    let senses = |stage| game(stage, &[]).hunt.view().senses;
    assert_eq!(senses("wumpus=3 pit=2 bats=1"), Hazard::ALL);
    assert_eq!(senses("wumpus=1,2,3 pit=5 bats=6"), [Hazard::Wumpus]);
}

#[test]
fn there_are_three_grenades_for_each_wumpus() {
    let view = game("wumpus=4,7", &[]).hunt.view();
    assert_eq!((view.wumpi, view.ammunition), (2, Ammunition::Grenades(6)));
}

#[test]
fn a_tunnel_that_is_not_there_is_refused() {
    let mut game = game("wumpus=7", &[]);
    assert_eq!(game.attempt("m 4"), Err(Refusal::NoTunnel { asked: 4, tunnels: 3 }));
    assert_eq!(game.attempt("t 0"), Err(Refusal::NoTunnel { asked: 0, tunnels: 3 }));
    assert_eq!(game.attempt("s 1"), Err(Refusal::NoArrows));
    assert_eq!(game.hunt.view(), game.steps[0].view);
}

#[test]
fn the_pit_and_a_wumpus_end_the_game() {
    let end = |moves| game("wumpus=1 pit=2 bats=3", &[]).play(moves).outcome;
    assert_eq!([end("m 1"), end("m 2")], [Some(Ending::WalkedIntoWumpus), Some(Ending::Pit)]);
}

#[test]
fn bats_stay_and_drop_you_only_in_an_empty_cave() {
    let setup = setup(Rules::Classic, MAP);
    let mut landings = [0; 8];
    for seed in 0..1000 {
        let mut game = Played::staged(&setup, "wumpus=7 pit=5 bats=1", &[]);
        game.chance.use_dice(oddsroom_core::Dice::new(seed));
        landings[game.play("m 1").cave] += 1;
    }
    assert_eq!([1, 5, 7].map(|cave| landings[cave]), [0; 3]);
    assert!([0, 2, 3, 4, 6].iter().all(|&cave| (160..240).contains(&landings[cave])));
    assert_eq!(game("wumpus=7 pit=5 bats=1", &[0, 4]).play("m 1; m 1").cave, 4);
}

#[test]
fn a_startled_wumpus_may_charge() {
    assert_eq!(game("wumpus=1 pit=5 bats=6", &[0]).play("t 2").outcome, Some(Ending::Charged));
}

#[test]
fn a_capture_startles_the_others_too() {
    let view = game("wumpus=2,3 pit=5 bats=6", &[]).play("t 2");
    assert_eq!((view.outcome, view.wumpi), (Some(Ending::Charged), 1));
}

#[test]
fn a_wumpus_runs_at_most_once() {
    let view = game("wumpus=1 pit=3 bats=6", &[2]).play("t 3; m 3");
    assert_eq!(wumpi(&view), [2]);
}

#[test]
fn a_wumpus_with_nowhere_to_run_stays() {
    let view = game("wumpus=2 pit=3 bats=5", &[]).play("t 1; t 1; t 2");
    assert_eq!((view.outcome, view.ammunition), (Some(Ending::Won), Ammunition::Grenades(0)));
}

#[test]
fn the_last_grenade_loses_unless_it_brings_a_charge() {
    let end = |caves| game("wumpus=4 pit=5 bats=6", caves).play("t 1; t 1; m 1; t 1").outcome;
    assert_eq!(end(&[]), Some(Ending::Charged));
    let mut game = game("wumpus=7 pit=5 bats=6", &[]);
    assert_eq!(game.play("t 1; t 1; t 1").outcome, Some(Ending::OutOfGrenades));
    assert_eq!((game.hunt.legal(), game.attempt("m 1")), (vec![], Err(Refusal::Over)));
}
