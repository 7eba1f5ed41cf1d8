//! The analyzer against the reference figures, in the folder that `ODDSROOM_REFERENCE` names.

use oddsroom_blackjack::chart::{Chart, Row, UPCARDS};
use oddsroom_blackjack::odds::{HandOdds, Question, house_edge, parse_cards};
use oddsroom_blackjack::side::{PayTable, SideOdds};
use oddsroom_blackjack::{Play, Rules};
use oddsroom_input::Sheet;

fn file(name: &str) -> Vec<u8> {
    let folder = std::env::var("ODDSROOM_REFERENCE").expect("ODDSROOM_REFERENCE is not set");
    std::fs::read(format!("{folder}/blackjack/{name}")).unwrap()
}

fn rows(name: &str) -> Vec<oddsroom_input::Row> {
    let rows = Sheet::read(&file(name)).unwrap().rows()[1..].to_vec();
    assert!(!rows.is_empty());
    rows
}

fn chart(name: &str) -> Chart {
    Chart::read(&file(&format!("charts/{name}"))).unwrap()
}

#[track_caller]
fn assert_near(found: f64, expected: &str, within: f64, row: &oddsroom_input::Row) {
    let expected: f64 = expected.parse().unwrap();
    assert!((found - expected).abs() < within, "{found} is not {expected}: {:?}", row.cells());
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn every_house_edge_matches() {
    for row in rows("house_edge.csv") {
        let rules = row.cell(0).parse().unwrap();
        let best = house_edge(rules, &[], None).unwrap();
        match row.cell(1) {
            "" => assert_near(best, row.cell(2), 3e-5, &row),
            exact => assert_near(best, exact, 1e-11, &row),
        }
        if !row.cell(3).is_empty() {
            let by_chart = house_edge(rules, &[], Some(&chart(row.cell(3)))).unwrap();
            assert_near(by_chart, row.cell(4), 1e-11, &row);
        }
    }
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn every_hand_matches() {
    for row in rows("hand_ev.csv") {
        let (rules, up) = (row.cell(0).parse().unwrap(), row.cell(2).parse().unwrap());
        let odds = HandOdds::new(rules, &parse_cards(row.cell(1)).unwrap(), up, &[]).unwrap();
        assert_eq!(odds.ev.len(), row.cells().len() - 3);
        for (play, expected) in Play::ALL.iter().zip(&row.cells()[3..]) {
            assert_near(odds.ev[play], expected, 1e-11, &row);
        }
    }
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn every_effect_of_removal_matches() {
    for rows in rows("effects_of_removal.csv").chunks(10) {
        let rules = rows[0].cell(0).parse().unwrap();
        let odds = Question { rules, removal: true, ..Question::default() }.answer().unwrap();
        for (found, row) in odds.removal.unwrap().iter().zip(rows) {
            assert_eq!(found.removed, row.cell(1).parse().unwrap());
            assert_near(found.change_in_player_ev, row.cell(2), 1e-11, row);
        }
    }
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn first_choices_match_the_standard_charts() {
    for (decks, name) in [(1, "1d"), (4, "shoe"), (6, "shoe"), (8, "shoe")] {
        for soft_17 in ["s17", "h17"] {
            let rules: Rules = format!("{decks}D {soft_17} DAS LS").parse().unwrap();
            let (best, standard) = (Chart::best(&rules), chart(&format!("{name}_{soft_17}.csv")));
            for (row, up) in Row::all().flat_map(|row| UPCARDS.map(|up| (row, up))) {
                let [found, expected] = [&best, &standard].map(|chart| chart.cell(row, up).first());
                assert_eq!(found, expected, "{rules}: {row} against {up}");
            }
        }
    }
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn charts_as_their_authors_saved_them_are_priced() {
    for row in rows("users_charts.csv") {
        let edge = house_edge(row.cell(1).parse().unwrap(), &[], Some(&chart(row.cell(0))));
        assert_near(edge.unwrap(), row.cell(2), 1e-11, &row);
    }
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn every_edge_under_further_rules_matches() {
    for row in rows("rule_edges.csv") {
        let edge = house_edge(row.cell(0).parse().unwrap(), &[], None).unwrap();
        assert_near(edge, row.cell(1), row.cell(2).parse().unwrap(), &row);
    }
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn every_side_bet_matches() {
    for row in rows("side_bets.csv") {
        let pays = PayTable::new(row.cell(0).parse().unwrap(), row.cell(1)).unwrap();
        let seen: Vec<_> = row.cell(4).split_whitespace().map(|it| it.parse().unwrap()).collect();
        let odds = SideOdds::new(&pays, row.cell(2).parse().unwrap(), &seen, false).unwrap();
        assert_near(odds.house_edge, row.cell(3), 1e-10, &row);
    }
}
