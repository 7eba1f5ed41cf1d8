use oddsroom_core::Game;
use oddsroom_wumpus::{Hazard, Hazards, Hunt, Rules, Setup};

use crate::{Played, setup};

/// The start and the hazards of a game, found by throwing every shot away.
fn deal(setup: &Setup, seed: u64) -> (usize, Hazards) {
    let mut game = Played::seeded(setup, seed);
    while let Some(attack) = game.hunt.legal().pop() {
        game.play(&attack.to_string());
    }
    (game.steps[0].view.cave, game.hunt.view().revealed.unwrap().history[0])
}

#[test]
fn everyone_starts_in_a_different_cave() {
    for (rules, hazards) in [(Rules::Classic, 3..=5), (Rules::Yob, 5..=5)] {
        for seed in 0..300 {
            let (start, dealt) = deal(&Setup::standard(rules), seed);
            let mut caves: Vec<usize> = Hazard::ALL.iter().flat_map(|&h| dealt.caves(h)).collect();
            let count = caves.len();
            caves.push(start);
            caves.sort_unstable();
            caves.dedup();
            assert!(hazards.contains(&count) && caves.len() == count + 1);
        }
    }
}

#[test]
fn one_two_and_three_wumpi_are_equally_likely() {
    let (setup, mut games) = (Setup::standard(Rules::Classic), [0; 3]);
    (0..3000).for_each(|seed| games[Played::seeded(&setup, seed).hunt.view().wumpi - 1] += 1);
    assert!(games.iter().all(|count| (920..1080).contains(count)), "{games:?}");
}

#[test]
fn an_impossible_staging_says_why() {
    for (stage, cause) in [
        ("wumpus=0", "cave 0 is taken"),
        ("wumpus=4 pit=4", "cave 4 is taken"),
        ("bats=20", "no cave 20"),
        ("wumpus=1,2,3,4", "too many"),
        ("pit=1,2", "too many"),
        ("you=3", "start in cave 0"),
        ("wumpos=3", "did you mean \"wumpus\""),
        ("pit=", "one list"),
        ("pit=1 pit=2", "one list"),
        ("pit=-1", "not a cave's number"),
    ] {
        let error = Hunt::stage(&Setup::standard(Rules::Classic), stage).unwrap_err().to_string();
        assert!(error.contains(cause), "{stage}: {error}");
    }
}

#[test]
fn a_fair_game_starts_quietly_with_no_wumpus_behind_the_pit() {
    let corridor = "0 1 1\n1 2 0 2\n2 2 1 3\n3 2 2 4\n4 2 3 5\n5 2 4 6\n6 1 5";
    let setup = setup(Rules::Classic, corridor).with_fair(true).unwrap();
    for seed in 0..200 {
        let (_, hazards) = deal(&setup, seed);
        assert_eq!(Played::seeded(&setup, seed).hunt.view().senses, []);
        assert!(hazards.caves(Hazard::Wumpus).max() < hazards.caves(Hazard::Pit).next());
    }
    assert!(Hunt::stage(&setup, "pit=1").is_err());
}

#[test]
fn a_map_with_no_fair_game_is_refused() {
    let hub = "0 4 1 2 3 4\n1 1 0\n2 1 0\n3 1 0\n4 1 5\n5 1 0";
    assert!(setup(Rules::Classic, hub).with_fair(true).is_err());
}

#[test]
fn a_set_up_is_stored_whole_and_checked_when_read() {
    let setup = Setup::standard(Rules::Yob).with_fair(true).unwrap();
    let json = serde_json::to_string(&setup).unwrap();
    assert_eq!(serde_json::from_str::<Setup>(&json).unwrap(), setup);
    assert!(serde_json::from_str::<Setup>(&json.replace("[1,4,7]", "[1,4,20]")).is_err());
}
