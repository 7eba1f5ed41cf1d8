//! The simulator, the ramp, the risk and the indices, each against something outside itself.

use oddsroom_blackjack::counting::{Indices, System};
use oddsroom_blackjack::indexing::Derivation;
use oddsroom_blackjack::odds::house_edge;
use oddsroom_blackjack::sim::{Conditions, Funds, Limits, Sim, SimReport};
use oddsroom_blackjack::strategy::{Named, Plan};
use oddsroom_blackjack::{Card, Penetration, Rules};
use oddsroom_core::{Dice, Experiment, Tally, UNWATCHED};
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
        let words = Rules::default().words().take(8).map(|(_, words)| *dice.pick(words).unwrap());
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
fn derived_indices_are_within_one_of_the_published() {
    for (rules, published) in [("6D S17 DAS", 0..18), ("6D S17 DAS LS", 18..22)] {
        let rules = rules.parse().unwrap();
        let derived = Derivation::new(rules, Penetration::default(), &Plan::default());
        let derived = derived.unwrap().run(UNWATCHED).unwrap().to_indices();
        for known in Indices::hi_lo(rules).iter().take(published.end).skip(published.start) {
            let mut found = derived
                .iter()
                .filter(|own| (own.hand, own.up, own.play) == (known.hand, known.up, known.play));
            let found = found.next().unwrap_or_else(|| panic!("no index like {known:?}"));
            assert!((found.index - known.index).abs() <= 1, "{found:?} against {known:?}");
        }
    }
}

#[test]
fn a_counters_chart_has_no_surrender_where_the_table_has_none() {
    let surrenders = |rules: &str| {
        let playbook =
            Plan::from("hi-lo".parse::<Named>().unwrap()).playbook(rules.parse().unwrap());
        playbook.chart_at(5).to_csv().contains('R')
    };
    assert_eq!([surrenders("NS"), surrenders("LS")], [false, true]);
}
