//! What a window pays, with the window spelled out.

use crate::machine;

/// The pay of a window, given reel by reel from the top, under the rest of a machine file.
fn pay(window: &[&str], rules: &str) -> u64 {
    let rows = window[0].split(' ').count();
    // Each strip goes on below the window with every symbol that the rules name.
    let strip = |shown: &&str| format!("{shown} a b W S D").split(' ').map(String::from).collect();
    let reels: Vec<Vec<String>> = window.iter().map(strip).collect();
    let machine = machine(&format!("rows = {rows}\nreels = {reels:?}\n{rules}"));
    machine.evaluate(&vec![0; window.len()]).unwrap().0
}

const RUNS: &str = r#"
    runs = { W = [0, 7, 30, 40], a = [0, 0, 10, 100], b = [0, 1, 2, 3] }
    wild = { symbol = "W", multiplier = 2 }
    scatter = { symbol = "S", pays = [0, 5] }
"#;

#[test]
fn the_highest_pattern_pays_and_each_doubler_doubles_it() {
    let rules = r#"
        doubler = "D"
        patterns = [
          { match = ["a", "*", "*"], pay = 2 },
          { match = ["a|D", "a|D", "a|b|D"], pay = 10 },
        ]"#;
    let pays =
        [["a", "b", "b"], ["a", "a", "b"], ["a", "b", "D"], ["D", "D", "a"], ["b", "D", "D"]];
    assert_eq!(pays.map(|window| pay(&window, rules)), [2, 10, 4, 40, 0]);
}

#[test]
fn a_stop_with_two_symbols_is_either() {
    let rules = r#"patterns = [{ match = ["a", "a"], pay = 3 }, { match = ["b", "b"], pay = 5 }]"#;
    assert_eq!([["a+b", "a"], ["a+b", "b"], ["a+b", "a+b"]].map(|it| pay(&it, rules)), [3, 5, 5]);
}

#[test]
fn a_wild_multiplies_once_and_only_when_it_stands_in() {
    assert_eq!(pay(&["a", "a", "a", "b"], RUNS), 10);
    assert_eq!(pay(&["a", "W", "W", "b"], RUNS), 20);
    assert_eq!(pay(&["W", "W", "S", "a"], RUNS), 7);
}

#[test]
fn a_line_pays_only_its_best_reading() {
    assert_eq!(pay(&["W", "W", "W", "b"], RUNS), 30);
    assert_eq!(pay(&["W", "W", "W", "a"], RUNS), 200);
}

#[test]
fn wilds_alone_stand_in_for_nothing() {
    assert_eq!(pay(&["W", "W", "W", "W"], RUNS), 40);
}

#[test]
fn scatters_pay_times_the_stake_and_past_the_list_its_last_entry() {
    let rules = format!("cost = 3\n{RUNS}");
    assert_eq!(pay(&["S", "W", "a", "a"], &rules), 0);
    assert_eq!(pay(&["a S", "S S", "a a", "S a"], &rules), 15);
}

#[test]
fn lines_take_their_rows_from_the_top_and_the_default_is_the_top_row() {
    let window = ["b a", "a b", "b a", "D D"];
    assert_eq!(pay(&window, RUNS), 0);
    assert_eq!(pay(&window, &format!("lines = [[1, 0, 1, 0], [0, 1, 0, 0]]\n{RUNS}")), 12);
}

#[test]
fn ways_are_multiplied_one_by_one_and_wilds_alone_pay_only_as_wilds() {
    // Of the eight ways of a: one is plain, one is wilds alone, and six have a stand-in.
    let window = ["a W", "a W", "a W", "D D"];
    assert_eq!(pay(&window, &format!("ways = true\n{RUNS}")), 10 + 30 + 6 * 20);
}

#[test]
fn with_ways_each_symbol_pays_only_its_longest_run() {
    let window = ["a b", "b a", "a a", "a b"];
    assert_eq!(pay(&window, &format!("ways = true\n{RUNS}")), 2 * 100 + 1);
}
