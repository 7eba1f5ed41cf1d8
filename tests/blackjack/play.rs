use oddsroom_input::Sheet;

use crate::common::{Desk, reference};

#[test]
fn a_round_is_told_in_plain_text() {
    let game = "blackjack --seed 1 --stage '8 T 5 A 8 6 6 7 T 9 2 T 9'";
    insta::assert_snapshot!(Desk::new().pipe("4\n10\ny\nhint\ncount\nr\np\ns\nS\n", game).text());
}

#[test]
fn the_hole_card_is_in_no_line_until_it_is_turned() {
    let lines = Desk::new()
        .pipe("10\nsplit\ns\n", "blackjack --seats you --stage 'T 9 8 Qh' --json")
        .lines();
    assert_eq!(lines[0]["legal"], serde_json::json!(["bet"]));
    assert_eq!(lines[1]["view"]["seats"][0]["bank"], 990);
    assert_eq!(lines[2]["error"], "you cannot split: the cards are not a pair");
    assert_eq!(
        lines.iter().map(|line| line.to_string().contains("Qh")).collect::<Vec<_>>(),
        [false, false, false, true]
    );
}

#[test]
fn computers_alone_play_one_round_for_each_line() {
    let lines = Desk::new().pipe("\n\ndeal\n", "blackjack --seats basic,dealer --json").lines();
    assert_eq!((lines.len(), &lines[3]["view"]["round"]), (4, &3.into()));
}

#[test]
fn the_chart_of_hi_lo_changes_with_the_count() {
    let game = "blackjack --rules 1D --seats you --strategy hi-lo --stage '2 6 3 4 5' --json";
    let lines = Desk::new().pipe("chart\n5\nh\nchart\n", game).lines();
    let twelve = |line: usize| {
        let row =
            lines[line]["text"].as_str().unwrap().lines().find(|row| row.contains("12 ")).unwrap();
        row.split_once("12 ").unwrap().1.split_whitespace().nth(1).unwrap().to_owned()
    };
    assert_eq!([twelve(1), twelve(4)], ["H", "S"]);
}

#[test]
fn a_chart_fits_a_screen_of_80_by_24_with_its_headings() {
    let text = Desk::new().run("blackjack chart --rules 'H17 LS'").text();
    assert!(
        text.lines().count() < 24 && text.lines().all(|line| line.chars().count() <= 80),
        "{text}"
    );
}

#[test]
fn seats_come_from_the_settings() {
    let settings = "[blackjack]\nrules = '2D H17'\npenetration = '52/104'\n\
                    [[blackjack.seats]]\nname = 'Zoë'\nbank = 250\nbet = 25\ncount = 'KO'\n\
                    [[blackjack.seats]]\nstrategy = 'never-bust'\n";
    let lines = Desk::new().write("oddsroom.toml", settings).pipe("", "blackjack --json").lines();
    let view = &lines[0]["view"];
    let [person, computer] = [0, 1].map(|seat| &view["seats"][seat]);
    assert_eq!(
        (&person["name"], &person["bank"], &person["bet"]),
        (&"Zoë".into(), &250.into(), &25.into())
    );
    assert_eq!((&person["count"]["value"], &view["shoe"]["cut"]), (&(-4).into(), &52.into()));
    assert_eq!((&computer["name"], &computer["computer"]), (&"never-bust".into(), &true.into()));
}

#[test]
fn a_bad_setting_is_refused_at_its_line() {
    let cases = [
        ("rules = '6D S17 H17'", "line 2: S17 and H17 contradict"),
        ("penetration = 75", "line 2: penetration is the share"),
        ("seats = 'you,basik'", "line 2: \"basik\" is not a strategy; did you mean \"basic\"?"),
        ("[[blackjack.seats]]\nbet = 501", "line 2: the seat \"you\" has a bet of 501"),
        (
            "[[blackjack.seats]]\nstrategy = 'hi-lo'\ncount = 'Zen'",
            "line 4: the indices are for Hi-Lo",
        ),
        ("[[blackjack.seats]]\nbanc = 5", "line 3: unknown key \"banc\"; did you mean \"bank\"?"),
    ];
    for (setting, said) in cases {
        let error = Desk::new()
            .write("oddsroom.toml", format!("[blackjack]\n{setting}"))
            .run("blackjack")
            .refusal();
        assert!(error.contains("oddsroom.toml") && error.contains(said), "{error}");
    }
}

#[test]
fn a_table_that_cannot_be_is_refused() {
    let flags = [
        "--seats 8",
        "--seats ''",
        "--rules 9D",
        "--penetration 1.1",
        "--bet 4",
        "--rules 1D --stage 'A A A A A'",
    ];
    for flags in flags {
        assert!(
            Desk::new().run(&format!("blackjack {flags}")).refusal().starts_with("error"),
            "{flags}"
        );
    }
}

#[test]
#[ignore = "reads the reference data"]
fn every_reference_deal_holds() {
    let read = |name| Sheet::read(&std::fs::read(reference(name)).unwrap()).unwrap();
    let sheets = ["blackjack/deals.csv", "blackjack/casino_deals.csv"].map(read);
    for deal in sheets.iter().flat_map(|deals| &deals.rows()[1..]) {
        let game = format!(
            "blackjack --seats you --rules '{}' --stage '{}' --json",
            deal.cell(1),
            deal.cell(2)
        );
        let lines = Desk::new().pipe(&deal.cell(3).replace(' ', "\n"), &game).lines();
        let bank = lines.last().unwrap()["view"]["seats"][0]["bank"].as_f64().unwrap();
        assert_eq!((bank - 1000.0).to_string(), deal.cell(4), "{}", deal.cell(0));
    }
}
