use oddsroom_core::{Dice, Experiment, Strategy};
use oddsroom_wumpus::{Hunt, Rules, STRATEGIES, Setup, Simulation, SimulationReport, StrategyKind};

use crate::{reference, setup, tangle};

fn simulate(setup: &Setup, strategy: &str, games: u64) -> SimulationReport {
    let simulation = Simulation::new(setup.clone(), strategy.parse().unwrap());
    simulation.report(&simulation.prepare()(games, Dice::new(1)).unwrap())
}

#[test]
fn each_strategy_beats_the_one_before() {
    for rules in Rules::ALL {
        let rates =
            STRATEGIES.map(|kind| simulate(&Setup::standard(rules), kind.name(), 600).win_rate);
        assert!(rates[0] + 0.3 < rates[1] && rates[1] + 0.05 < rates[2], "{rules}: {rates:?}");
    }
}

#[test]
fn bayes_wins_at_yob_but_not_more_than_is_possible() {
    let rate = simulate(&Setup::standard(Rules::Yob), "bayes", 6000).win_rate;
    assert!((0.96..0.987).contains(&rate), "{rate}");
}

#[test]
fn the_search_finishes_its_games_on_any_map_and_its_book_changes_nothing() {
    let (mut dice, search) = (Dice::new(5), "search".parse::<StrategyKind>().unwrap());
    for (round, size) in [6, 7, 9, 12, 20, 30, 64, 65].into_iter().enumerate() {
        let setup = Setup::new(Rules::ALL[round % 2], tangle(size, 4, &mut dice)).unwrap();
        let sharing = search.players(&setup);
        for seed in 0..4 {
            let play = |mut player: Box<dyn Strategy<Hunt>>| {
                Simulation::play(&setup, &mut *player, &mut Dice::new(seed))
            };
            assert_eq!(play(sharing()), play(search.build(&setup)));
        }
    }
}

#[test]
fn a_player_with_no_move_gives_up() {
    let setup = setup(Rules::Classic, "0 0\n1 1 0\n2 1 0\n3 1 0\n4 1 0\n5 1 0");
    for kind in STRATEGIES {
        let (name, share) = simulate(&setup, kind.name(), 5).outcomes.pop().unwrap();
        assert_eq!((name, share.value), ("gave_up", 1.0));
    }
}

#[test]
fn every_strategy_finishes_its_games_on_tangled_maps() {
    let mut dice = Dice::new(3);
    for round in 0..40 {
        let setup = Setup::new(Rules::ALL[round % 2], tangle(6 + round, 5, &mut dice)).unwrap();
        assert!(STRATEGIES.iter().all(|kind| simulate(&setup, kind.name(), 4).games == 4));
    }
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn random_play_on_the_reference_map_ends_as_published() {
    let setup = Setup::new(Rules::Classic, reference("caves.txt")).unwrap();
    let report = simulate(&setup, "random", 500_000);
    let published = [0.0262, 0.1478, 0.1728, 0.1499, 0.5033, 0.0];
    for ((name, share), expected) in report.outcomes.into_iter().zip(published) {
        assert!((share.value - expected).abs() < 3.0 * share.std_error + 1e-4, "{name}: {share}");
    }
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn bayes_wins_on_the_reference_map_but_not_more_than_is_possible() {
    let setup = Setup::new(Rules::Classic, reference("caves.txt")).unwrap();
    let rate = simulate(&setup, "bayes", 30_000).win_rate;
    assert!((0.85..0.862).contains(&rate), "{rate}");
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn the_search_beats_bayes_on_the_same_deals_of_the_reference_map() {
    let setup = Setup::new(Rules::Classic, reference("caves.txt")).unwrap();
    let [bayes, search] = ["bayes", "search"].map(|name| simulate(&setup, name, 8000).win_rate);
    assert!(search > bayes + 0.003, "{search} against {bayes}");
}
