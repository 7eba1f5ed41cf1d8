//! The simulator, the ramp and the risk, each against something outside itself.

use oddsroom_blackjack::counting::System;
use oddsroom_blackjack::odds::house_edge;
use oddsroom_blackjack::sim::{Conditions, Funds, Limits, RampSearch, Sim, SimReport};
use oddsroom_blackjack::strategy::{Named, Plan};
use oddsroom_blackjack::{Card, Rules};
use oddsroom_core::{Dice, Experiment, Tally};
use oddsroom_input::Sheet;

const RAMP: &str = "1:2 2:4 3:8 4:12";

fn conditions(rules: &str, penetration: &str, strategy: &str, ramp: &str) -> Conditions {
    let mut conditions = Conditions::default();
    (conditions.rules, conditions.penetration) =
        (rules.parse().unwrap(), penetration.parse().unwrap());
    conditions.plan = strategy.parse::<Named>().unwrap().into();
    conditions.plan.ramp = Some(ramp.parse().unwrap());
    conditions
}

fn simulate(conditions: &Conditions, millions: u64) -> SimReport {
    let sim = Sim::new(conditions.clone()).unwrap();
    let (play, mut tally) = (sim.prepare(), Default::default());
    for chunk in 0..millions {
        Tally::add(&mut tally, play(1_000_000, Dice::stream(1, &[chunk])).unwrap()).unwrap();
    }
    sim.report(&tally)
}

#[track_caller]
fn assert_agrees(report: &SimReport, win: f64, its_error: f64) {
    let error = report.worth.std_error.hypot(its_error);
    assert!(
        (report.worth.win_per_round - win).abs() < 4.0 * error,
        "{} against {win}: {:?}",
        report.worth.per_round(),
        report.game
    );
}

fn reference(name: &str) -> Sheet {
    let folder = std::env::var("ODDSROOM_REFERENCE").expect("ODDSROOM_REFERENCE names the folder");
    Sheet::read(&std::fs::read(format!("{folder}/blackjack/{name}")).unwrap()).unwrap()
}

fn agrees_with_the_analyzer(rule_sets: usize, millions: u64) {
    let mut dice = Dice::new(1);
    for _ in 0..rule_sets {
        let words = Rules::default().words().map(|(_, words)| *dice.pick(words).unwrap());
        let conditions = conditions(&words.collect::<Vec<_>>().join(" "), "0", "basic", "flat");
        let playbook = conditions.plan.playbook(conditions.rules);
        let exact = house_edge(conditions.rules, &[], Some(playbook.chart())).unwrap();
        assert_agrees(&simulate(&conditions, millions), -exact, 0.0);
    }
}

#[test]
fn a_shoe_shuffled_every_round_has_the_exact_edge() {
    agrees_with_the_analyzer(6, 2);
}

#[test]
#[ignore = "takes a minute"]
fn a_shoe_shuffled_every_round_has_the_exact_edge_closely() {
    agrees_with_the_analyzer(20, 50);
}

#[test]
#[ignore = "reads the reference data"]
fn a_cut_card_costs_what_hoppe_measured() {
    for row in &reference("cut_card.csv").rows()[1..] {
        let cards = 52 * u16::from(row.cell(0).parse::<Rules>().unwrap().decks());
        let conditions =
            conditions(row.cell(0), &format!("{}/{cards}", row.cell(1)), "basic", "flat");
        assert_agrees(&simulate(&conditions, 100), -row.cell(2).parse::<f64>().unwrap(), 1e-5);
    }
}

#[test]
#[ignore = "reads the reference data"]
fn counting_wins_what_a_separate_simulator_measured() {
    for row in &reference("counting_runs.csv").rows()[1..] {
        let report = simulate(&conditions(row.cell(0), row.cell(1), row.cell(2), row.cell(3)), 200);
        let [win, error, sd, bet] =
            [4, 5, 6, 7].map(|column| row.cell(column).parse::<f64>().unwrap());
        assert_agrees(&report, win, error);
        assert!((report.worth.sd_per_round / sd - 1.0).abs() < 0.002, "{:?}", report.worth);
        assert!((report.worth.average_bet / bet - 1.0).abs() < 0.002, "{:?}", report.worth);
    }
}

#[test]
#[ignore = "reads the reference data"]
fn the_systems_have_their_published_tags() {
    for row in &reference("counting_systems.csv").rows()[1..] {
        let system: System = row.cell(0).parse().unwrap();
        for value in oddsroom_blackjack::Value::ALL {
            let tags =
                Card::all().filter(|card| card.value() == value).map(|card| system.tag(card));
            let mean = tags.sum::<f64>() / f64::from(value.per_deck());
            assert_eq!(mean.to_string(), row.cell(value.index() + 1), "{system} {value}");
        }
    }
}

#[test]
fn exactly_the_rounds_that_are_asked_for_are_dealt() {
    let sim = Sim::new(Conditions::default()).unwrap();
    let play = sim.prepare();
    for rounds in [0, 1, 63, 3_777, 10_001] {
        assert_eq!(sim.report(&play(rounds, Dice::new(rounds)).unwrap()).rounds, rounds);
    }
}

#[test]
fn a_losing_game_has_no_n0_score_or_safe_bankroll() {
    let mut conditions = conditions("6:5", "0.75", "basic", "flat");
    conditions.funds = Some(Funds::Risk(0.05));
    let SimReport { worth, risk, .. } = simulate(&conditions, 1);
    assert_eq!((worth.n0, worth.score, risk.unwrap().bankroll), (None, None, None));
    assert!(risk.unwrap().trip_bankroll > -worth.win_per_hour * conditions.hours);
}

#[test]
fn the_best_ramp_is_in_whole_chips_and_no_nearby_one_beats_it() {
    let mut conditions = conditions("", "0.75", "hi-lo", RAMP);
    let report = simulate(&conditions, 4);
    let limits = Limits::new(10, 12.0, None, Some(5)).unwrap();
    let best = Sim::new(conditions.clone()).unwrap().best_ramp(&report, limits);
    assert!(best.by_count.iter().all(|at| at.bet % 5.0 == 0.0 && (10.0..=120.0).contains(&at.bet)));
    assert!(best.by_count.is_sorted_by_key(|at| at.bet) && best.worth.score > report.worth.score);

    let score = |raised: i32, by: f64| {
        let bets =
            best.by_count.iter().map(|at| (at, at.bet + if at.count == raised { by } else { 0.0 }));
        let win: f64 = bets.clone().map(|(at, bet)| at.frequency * bet * at.edge).sum();
        let squares = bets
            .filter(|(at, _)| at.rounds > 1)
            .map(|(at, bet)| at.frequency * bet * bet * at.variance);
        win * win / squares.sum::<f64>()
    };
    for (count, by) in [(1, 5.0), (2, -5.0), (1, -5.0), (2, 5.0), (0, 5.0)] {
        assert!(score(count, by) < score(0, 0.0) * 1.0001, "{count} {by}");
    }

    conditions.plan.ramp = Some(best.ramp);
    assert!(
        (simulate(&conditions, 4).worth.win_per_round * 10.0 - best.worth.win_per_round).abs()
            < 1e-12
    );
}

#[test]
#[ignore = "reads the reference data"]
fn every_way_to_play_wins_what_a_separate_simulator_measured() {
    let ways: [fn(&mut Conditions); 5] = [
        |_| {},
        |it| it.plan.ramp = "2x1 1:2x2 2:2x4 3:2x8 4:2x12".parse().ok(),
        |it| (it.leave_at, it.rounds_to_move) = (Some(-2), 0.0),
        |it| {
            (it.before, it.sit_in_at, it.stand_up_below) =
                (vec![Plan::default(); 3], Some(2), Some(0))
        },
        |it| it.before = vec![Plan::default(); 6],
    ];
    for (row, way) in reference("table_runs.csv").rows()[1..].iter().zip(ways) {
        let mut conditions = conditions("", "0.75", "hi-lo", RAMP);
        way(&mut conditions);
        let report = simulate(&conditions, 60);
        let [shoe, played, win, error, sd] =
            [2, 3, 4, 5, 6].map(|at| row.cell(at).parse::<f64>().unwrap());
        assert_agrees(&report, win, error);
        assert!((report.game.rounds_per_shoe.unwrap() - shoe).abs() < 0.04, "{:?}", report.game);
        assert!((report.worth.share_played - played).abs() < 0.001, "{:?}", report.worth);
        assert!((report.worth.sd_per_round / sd - 1.0).abs() < 0.005, "{:?}", report.worth);
    }
}

#[test]
fn moving_between_tables_costs_hours_and_not_rounds() {
    let mut conditions = conditions("", "0.75", "hi-lo", RAMP);
    (conditions.leave_at, conditions.rounds_to_move) = (Some(-2), 0.0);
    let at_once = simulate(&conditions, 1);
    conditions.rounds_to_move = 5.0;
    let SimReport { worth, game, .. } = simulate(&conditions, 1);
    assert_eq!(worth.win_per_round, at_once.worth.win_per_round);
    // Some two shoes in three are left, after 22.7 rounds on average.
    assert!((0.11..0.16).contains(&game.share_moving.unwrap()), "{game:?}");
    let kept = worth.win_per_hour / at_once.worth.win_per_hour;
    assert!((kept + game.share_moving.unwrap() - 1.0).abs() < 1e-12);
}

#[test]
fn a_side_count_of_aces_helps_only_a_count_that_leaves_them_out() {
    let reports = |system: &str| {
        let mut conditions = conditions("2D", "0.75", "basic", "2:2 4:4 6:8");
        conditions.plan.counting.system = system.parse().unwrap();
        [false, true].map(|aces| {
            conditions.ace_side_count = aces;
            simulate(&conditions, 8).worth
        })
    };
    let ([without, with], [hi_lo, same]) = (reports("Hi-Opt II"), reports("Hi-Lo"));
    assert!(with.score.unwrap() > 1.08 * without.score.unwrap(), "{with:?} {without:?}");
    assert_eq!(hi_lo, same);
}

#[test]
fn a_ramp_for_a_bankroll_wins_most_within_its_risk_or_says_what_it_needs() {
    let mut conditions = conditions("2D", "0.75", "hi-lo", RAMP);
    let report = simulate(&conditions, 8);
    let mut best = |bankroll: f64, max_bet| {
        conditions.funds = Some(Funds::Bankroll(bankroll));
        let limits = Limits::new(10, 8.0, max_bet, None).unwrap();
        let search = RampSearch::new(Sim::new(conditions.clone()).unwrap(), limits);
        search.within_risk(0.05).unwrap().answer(&report)
    };
    let ramps = [8e3, 2e4, 1e6].map(|bankroll| best(bankroll, None));
    for ramp in &ramps {
        assert!((0.04..=0.05).contains(&ramp.risk.unwrap().risk_of_ruin), "{:?}", ramp.risk);
        let allowed = f64::from(ramp.limits.min_bet())..=8.0 * f64::from(ramp.limits.min_bet());
        assert!(ramp.by_count.iter().all(|at| at.bet % 5.0 == 0.0 && allowed.contains(&at.bet)));
        assert!(ramp.by_count.is_sorted_by_key(|at| at.bet));
    }
    assert!(ramps[2].worth.win_per_hour > 49.0 * ramps[1].worth.win_per_hour);
    assert_eq!(best(1e6, Some(500)).steps.last().unwrap().bet, 500);

    let needed = best(50.0, None).bankroll_needed.unwrap().value;
    let is_short = [0.99, 1.01].map(|share| best(needed * share, None).bankroll_needed.is_some());
    assert_eq!(is_short, [true, false]);
}
