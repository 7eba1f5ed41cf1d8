use serde_json::Value;

use crate::common::Desk;

const COUNTER: &str = "--strategy hi-lo --ramp '1:2 2:4 3:8 4:12' --seed 1";

fn figure(report: &Value, name: &str) -> f64 {
    report[name].as_f64().unwrap_or_else(|| panic!("no {name} in {report}"))
}

#[test]
fn a_simulation_is_reported_with_its_risk() {
    let sim = format!("blackjack sim {COUNTER} --rounds 3M --bankroll 10000 --unit 10");
    insta::assert_snapshot!(Desk::new().run(&sim).text());
}

#[test]
fn threads_and_shards_give_the_same_bytes() {
    let (desk, sim) =
        (Desk::new(), format!("blackjack sim {COUNTER} --rounds 4.1M --risk 5% --json"));
    for part in 1..=2 {
        desk.write(&format!("{part}.json"), desk.run(&format!("{sim} --shard {part}/2")).text());
    }
    let whole = desk.run(&format!("{sim} --threads 1")).text();
    assert_eq!(desk.run(&format!("{sim} --threads 3")).text(), whole);
    assert_eq!(desk.run("merge 2.json 1.json --json").text(), whole);
}

#[test]
fn without_a_ramp_even_hi_lo_bets_flat() {
    let report = Desk::new()
        .run("blackjack sim --strategy hi-lo --rules 6:5 --seats 3 --rounds 200k --seed 1 --json")
        .json();
    assert_eq!((figure(&report, "average_bet"), &report["seats"]), (1.0, &3.into()));
    assert!(report["n0"].is_null() && report["score"].is_null());
}

#[test]
fn rounds_that_are_sat_out_are_dealt_but_win_nothing() {
    let report =
        Desk::new().run("blackjack sim --sit-out-below 1 --rounds 100k --seed 1 --json").json();
    let played =
        report["by_count"].as_array().unwrap().iter().filter(|at| figure(at, "count") >= 1.0);
    let win: f64 = played.map(|at| figure(at, "frequency") * figure(at, "edge")).sum();
    assert_eq!(report["rounds"], 100_000);
    assert!((win - figure(&report, "win_per_round")).abs() < 1e-12);
}

#[test]
fn the_bankroll_that_a_ramp_needs_has_the_risk_that_was_asked() {
    let (desk, ramp) = (
        Desk::new(),
        "blackjack ramp --min-bet 25 --chip 25 --max-bet 210 --rounds 2M --seed 1 --json",
    );
    let needed = desk.run(&format!("{ramp} --risk 5% --html ramp.html")).json();
    assert_eq!(needed["steps"].as_array().unwrap().last().unwrap()["bet"], 200);
    assert!(desk.read("ramp.html").contains("The best ramp from 25 to 200"));
    let risked = desk.run(&format!("{ramp} --bankroll {}", needed["bankroll"])).json();
    assert!((figure(&risked, "risk_of_ruin") - 0.05).abs() < 1e-9);
}

#[test]
fn derived_indices_are_played_in_a_simulation_and_at_the_table() {
    let desk = Desk::new();
    assert!(
        desk.run("blackjack sim --strategy hi-lo --count KO")
            .refusal()
            .contains("blackjack indices")
    );
    desk.write("ko.csv", desk.run("blackjack indices --rules 1D --count KO --top 20 --csv").text());

    let own = "--rules 1D --count KO --indices ko.csv";
    let win = |flags: &str| {
        figure(
            &desk.run(&format!("blackjack sim {flags} --rounds 6M --seed 1 --json")).json(),
            "win_per_round",
        )
    };
    assert!(win(own) > win("--rules 1D --count KO") + 0.002);

    let table = format!("blackjack {own} --seats you --stage '2 6 3 4 5 7 2 A 3 5'");
    assert!(desk.pipe("5\nh\ns\n5\nhint\n", &table).text().contains("Hint (basic): insure"));
    assert!(
        desk.run("blackjack sim --indices ko.csv")
            .refusal()
            .contains("ko.csv, line 2: the indices are for KO")
    );
}

#[test]
fn what_would_mislead_is_pointed_out() {
    let doubts = [
        ("sim --ramp '-1:0 0:1'", "bets one unit again below -1"),
        ("sim --seats you,you", "only seat 1 is measured"),
        ("sim --ace-side-count", "a side count changes nothing"),
    ];
    for (command, warning) in doubts {
        let run = Desk::new().run(&format!("blackjack {command} --rounds 1k"));
        assert!(run.err.contains(warning), "{command}");
    }
    let ramp = |flags: &str| {
        Desk::new().run(&format!("blackjack ramp --rules 1D --rounds 1M --seed 1 {flags}")).text()
    };
    assert!(ramp("--sit-out-below 2").contains("bet 0 below +2, "));
    assert!(ramp("--bankroll 50").contains("does not suit a bankroll of 50"));
    assert!(ramp("--bankroll 50 --risk 5%").contains("A lowest bet of 10 is too risky"));
}

#[test]
fn a_ramp_takes_the_tables_limits_from_the_settings() {
    let desk = Desk::new();
    desk.write("own.toml", "[blackjack]\nmin_bet = 25\nmax_bet = 200");
    let ramp = desk.run("--config own.toml blackjack ramp --rounds 100k --json").json();
    assert_eq!((&ramp["min_bet"], &ramp["max_bet"]), (&25.into(), &200.into()));
}

#[test]
fn the_best_ramp_on_two_spots_is_worth_the_same_when_it_is_simulated() {
    let (desk, game) = (Desk::new(), "--rules 2D --seats basic,you --rounds 1M --seed 1 --json");
    let best = desk.run(&format!("blackjack ramp --spots 2 {game}")).json();
    assert!(best["ramp"].as_str().unwrap().contains(":2x"), "{}", best["ramp"]);
    let own = desk.run(&format!("blackjack sim --ramp {} {game}", best["ramp"])).json();
    assert!((10.0 * figure(&own, "win_per_round") - figure(&best, "win_per_round")).abs() < 1e-9);
}

#[test]
fn a_table_of_games_is_ranked_and_the_same_shoes_narrow_the_gap() {
    let desk = Desk::new();
    desk.write(
        "games.csv",
        "Casino;Decks;Rules;Pen;Notes\nShallow;1;H17;50%;dim\nDeep;1;H17;75%;loud",
    );
    let run = desk.run("blackjack compare games.csv --rounds 5M --seed 1 --json");
    assert!(run.err.contains("D penetration, E left out"), "{}", run.err);
    let ranking = run.json();
    let [deep, shallow] = [0, 1].map(|rank| &ranking["games"][rank]);
    assert_eq!(
        (&deep["name"], &deep["rules"], &deep["indices"]),
        (&"Deep".into(), &"1D H17 DAS".into(), &18.into())
    );
    let apart = figure(deep, "score_std_error").hypot(figure(shallow, "score_std_error"));
    assert!(
        figure(&ranking["gaps"][0]["score"], "std_error") < apart && ranking["settled"] == true
    );
}

#[test]
fn conditions_that_make_no_sense_are_refused() {
    let commands = [
        "sim --rounds 0",
        "sim --ramp 1:x",
        "sim --count '1 2 3'",
        "sim --hours nan --bankroll 1",
        "sim --bankroll 0",
        "sim --html a.html --shard 1/2 --seed 1",
        "sim --bankroll 1000 --risk 5%",
        "sim --sit-in-at 2",
        "sim --seats 2 --sit-in-at 1 --stand-up-below 2",
        "sim --leave-at 0",
        "sim --seats 7 --ramp 2x1",
        "ramp --spots 4",
        "ramp --bankroll 1000 --risk 100%",
        "compare --seconds 0",
        "ramp --risk 100%",
        "ramp --min-bet 10 --chip 25",
        "ramp --spread 0.5",
        "indices --count '1 1 1 1 1 1 1 1 1 1'",
    ];
    for command in commands {
        assert!(
            Desk::new().run(&format!("blackjack {command}")).refusal().starts_with("error"),
            "{command}"
        );
    }
}

#[test]
fn stored_shards_keep_their_watched_rounds_and_their_shoes() {
    let desk = Desk::new();
    desk.write("1.json", include_str!("../fixtures/2/blackjack-watching-1.json"));
    desk.write("2.json", include_str!("../fixtures/2/blackjack-watching-2.json"));
    let merged = desk.run("merge 1.json 2.json --json").json();
    assert_eq!((&merged["rounds"], &merged["sit_in_at"]), (&300_000.into(), &1.into()));
    assert!(figure(&merged, "share_played") < 0.7 && figure(&merged, "rounds_per_shoe") < 30.0);
}
