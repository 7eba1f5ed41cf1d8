//! The further mechanics, each on a window that is spelled out.

use oddsroom_core::{Chance, Credits, Dice, Game};
use oddsroom_slots::{Event, Machine, Motion, Setup, Slot, Spin};

use crate::{machine, sheet};

/// A machine whose reels, given from the top, go on below with every symbol that rules may name.
fn showing(window: &[&str], rules: &str) -> Machine {
    let strip =
        |shown: &&str| format!("{shown} a b W X S C z").split(' ').map(String::from).collect();
    let reels: Vec<Vec<String>> = window.iter().map(strip).collect();
    machine(&format!("rows = {}\nreels = {reels:?}\n{rules}", window[0].split(' ').count()))
}

/// The spins of one staged round.
fn round(machine: Machine, stage: &str) -> Vec<Spin> {
    let setup = Setup::new(machine);
    let mut chance = Chance::staged(Dice::new(1), Slot::stage(&setup, stage).unwrap());
    let events = Slot::new(&setup).spin(&mut chance).unwrap();
    chance.take().unwrap();
    let spins = events.into_iter().filter_map(|event| match event {
        Event::Spun(spin) | Event::FreeSpin { spin, .. } => Some(spin),
        _ => None,
    });
    spins.collect()
}

fn spin(window: &[&str], rules: &str) -> Spin {
    round(showing(window, rules), &vec!["0"; window.len()].join(",")).remove(0)
}

fn pay(window: &[&str], rules: &str) -> f64 {
    spin(window, rules).pay.to_f64()
}

const FOUR: &str = "runs = { a = [0, 1, 10, 100], b = [0, 2, 20, 200] }";

#[test]
fn both_ends_pay_and_a_run_through_every_reel_pays_once() {
    for ways in [true, false] {
        let rules = format!("reading = 'both'\nways = {ways}\n{FOUR}");
        assert_eq!([["a", "a", "b", "b"], ["a"; 4]].map(|it| pay(&it, &rules)), [3.0, 100.0]);
    }
}

#[test]
fn an_adjacent_line_pays_its_one_best_run() {
    let rules = format!("reading = 'adjacent'\n{FOUR}");
    assert_eq!([["z", "a", "a", "z"], ["a", "a", "b", "b"]].map(|it| pay(&it, &rules)), [1.0, 2.0]);
}

#[test]
fn clusters_pay_apart_where_anywhere_pays_once() {
    let (window, runs) = (["a a z", "z z W", "a z a"], "runs.a = [0, 3, 7]\nwild.symbol = 'W'");
    assert_eq!(pay(&window, &format!("reading = 'clusters'\n{runs}")), 6.0);
    assert_eq!(pay(&window, &format!("reading = 'anywhere'\n{runs}")), 7.0);
}

#[test]
fn wilds_multipliers_combine_as_the_machine_says_and_spare_other_wilds() {
    let wilds = "runs = { a = [0, 0, 0, 10], W = [0, 0, 0, 1] }\n\
                 wild = [{ symbol = 'W', multiplier = 2 }, { symbol = 'X', multiplier = 3 }]";
    let pay = |window: [&str; 4], how: &str| {
        pay(&window, &format!("wild_multipliers = '{how}'\n{wilds}"))
    };
    assert_eq!(
        ["highest", "product", "sum"].map(|it| pay(["a", "W", "X", "a"], it)),
        [30.0, 60.0, 50.0]
    );
    assert_eq!(pay(["W", "X", "X", "W"], "product"), 1.0);
}

#[test]
fn a_wild_expands_after_scatters_are_counted() {
    let rules = "runs.a = [0, 4]\nwild = { symbol = 'W', expand = true }\nscatter = { symbol = 'S', pays = [0.5] }";
    let spin = spin(&["a z", "S W"], rules);
    assert_eq!((spin.pay.to_f64(), &spin.window[1][0][..]), (4.5, "W"));
    assert_eq!(
        spin.pictures().iter().map(|it| it.motion).collect::<Vec<_>>(),
        [Motion::Spin, Motion::Expand]
    );
}

#[test]
fn a_sticky_wild_hides_what_lands_under_it_until_the_round_ends() {
    let rules = "runs.a = [0, 4]\nwild = { symbol = 'W', sticky = true }\nscatter.symbol = 'S'\nfree_spins.awarded = [2]";
    let spins = round(showing(&["z", "S"], rules), "0,0 0,3 1,0");
    assert_eq!(spins.iter().map(|it| it.pay.to_f64()).collect::<Vec<_>>(), [0.0, 0.0, 4.0]);
}

#[test]
fn a_cascade_refills_from_above_and_climbs_its_ladder() {
    let text = "rows = 2\nreels = [['z', 'b', 'a', 'z'], ['z', 'b', 'a', 'z']]\n\
                runs = { a = [0, 1], b = [0, 10] }\ncascade.multipliers = [1, 3]";
    let spin = round(machine(text), "2,2").remove(0);
    assert_eq!((spin.pay, spin.falls.len()), (Credits::whole(31), 2));
    assert_eq!(spin.falls[0].window, [["b", "z"], ["b", "z"]]);
}

#[test]
fn an_endless_cascade_stops_at_its_hundredth_window() {
    let endless = machine("reels = [['a']]\nruns.a = [1]\n[cascade]");
    assert_eq!(endless.known_rtp().unwrap().to_string(), "100");
    assert_eq!(round(endless, "0")[0].pictures().len(), 100);
}

#[test]
fn numbers_after_the_stops_stage_a_spins_draws() {
    let picks =
        || showing(&["S"], "scatter = { symbol = 'S', pays = [{ draw = [1, 2, 4], picks = 2 }] }");
    let win = round(picks(), "0,2,0").remove(0).wins.remove(0);
    assert_eq!(
        (win.pay, &win.drawing.as_ref().unwrap().taken[..]),
        (Credits::whole(5), &[2, 0][..])
    );
    assert!(win.drawing.unwrap().to_string().contains("The outcome is chance"));
    assert!(Slot::stage(&Setup::new(picks()), "0,3").unwrap_err().to_string().contains("draw 1"));
}

#[test]
fn a_new_coin_restores_the_respins_and_a_full_window_pays_more() {
    let rules =
        "hold = { symbol = 'C', trigger = 1, respins = 2, chance = 0.5, values = 1, full = 10 }";
    let spin = |stage| round(showing(&["C", "z", "z"], rules), stage).remove(0);
    let ended = spin("0,0,0, 0,0, 1,0, 0, 0");
    assert_eq!((ended.pay, ended.pictures().len()), (Credits::whole(2), 6));
    assert_eq!(spin("0,0,0, 0,0, 1,0, 0, 1").pay, Credits::whole(13));
}

#[test]
fn a_round_ends_at_its_cap() {
    let rules = "max_win = 7\nruns.a = [5]\nscatter.symbol = 'S'\nfree_spins.awarded = [3]";
    let spins = round(showing(&["S"], rules), "0 1 1");
    assert_eq!(
        spins.iter().map(|it| (it.pay.to_f64(), it.capped)).collect::<Vec<_>>(),
        [(0.0, false), (5.0, false), (2.0, true)]
    );
}

#[test]
fn a_cap_that_no_round_can_pass_leaves_the_sheet_exact() {
    let sheet = sheet(&showing(&["a"], "max_win = 4\nruns.a = [4]"));
    assert_eq!(
        (sheet.exact.known_rtp.unwrap().to_string(), sheet.simulated),
        ("1".to_owned(), None)
    );
    assert_eq!(
        sheet.distribution.last().map(|it| (&it.label[..], it.chance)),
        Some(("the cap", 0.25))
    );
}

#[test]
fn a_combination_that_is_refused_says_why() {
    for (rules, cause) in [
        ("wild = { symbol = 'a', expand = true }\n[cascade]", "cannot have wilds that expand"),
        ("rows = { draw = [1, 2] }", "drawn heights cannot have lines"),
        ("rows = [1, 2]\nreading = 'clusters'", "reels of one height"),
        ("reading = 'adjacent'\nways = true", "cannot have ways"),
        ("runs.b = [0.25, 0.02]", "multiply cost and the pays in credits by 10"),
        ("multiplier = { draw = [1, 2], once = true }", "only the free spins' multiplier"),
    ] {
        let text = format!("reels = [['a', 'b'], ['a']]\nruns.a = [0, 1]\n{rules}");
        let error = text.parse::<Machine>().unwrap_err();
        assert!(error.to_string().contains(cause) && error.line() >= Some(3), "{error}");
    }
}
