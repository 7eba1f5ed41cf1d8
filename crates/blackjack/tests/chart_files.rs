//! One chart, saved in every layout that people use, and the files that must be refused.

use std::sync::LazyLock;

use oddsroom_blackjack::chart::{Chart, Kind, Line, Reading, Row, UPCARDS};
use oddsroom_blackjack::odds::house_edge;
use oddsroom_blackjack::{Play, Value};
use proptest::prelude::*;

static CHART: LazyLock<Chart> = LazyLock::new(|| Chart::best(&"6D H17 DAS LS".parse().unwrap()));
const HEADER: &str = "hand,2,3,4,5,6,7,8,9,10,A\n";

/// The chart's rows, each under the name that `name` gives its kind and label.
fn rows(name: impl Fn(Kind, &str) -> String) -> String {
    let row = |line: &Line| {
        format!("{},{}\n", name(line.kind, &line.hand), line.cells.map(String::from).join(","))
    };
    CHART.lines().iter().map(row).collect()
}

fn prefixed(letters: [&str; 3]) -> String {
    rows(|kind, hand| format!("{}{hand}", letters[kind as usize]))
}

fn by_cards(between: &str) -> String {
    rows(|kind, hand| match kind {
        Kind::Hard => hand.to_owned(),
        Kind::Soft => format!("A{between}{}", hand.parse::<u8>().unwrap() - 11),
        Kind::Pair => format!("{hand}{between}{hand}"),
    })
}

fn sections(headings: [&str; 3]) -> String {
    rows(|kind, hand| match (kind, hand) {
        (Kind::Hard, "5") | (Kind::Soft, "13") | (Kind::Pair, "2") => {
            format!("{}{hand}", headings[kind as usize])
        }
        _ => hand.to_owned(),
    })
}

/// Rearranges the ten plays of each row.
fn with_columns(header: &str, order: &[usize]) -> String {
    let row = |row: &str| {
        let cells: Vec<&str> = row.split(',').collect();
        let plays: Vec<&str> = order.iter().map(|&column| cells[column + 1]).collect();
        format!("{},{}\n", cells[0], plays.join(","))
    };
    header.to_owned() + &prefixed(["H", "S", "P"]).lines().map(row).collect::<String>()
}

fn without(text: &str, starts: &[&str]) -> String {
    let kept = text.lines().filter(|line| !starts.iter().any(|start| line.starts_with(start)));
    kept.map(|line| format!("{line}\n")).collect()
}

#[track_caller]
fn assert_reads(text: &str) {
    assert_eq!(Chart::read(text.as_bytes()).map(|chart| chart.to_csv()), Ok(CHART.to_csv()));
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = Chart::read(text.as_bytes()).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn a_chart_reads_back_from_its_own_csv_and_json() {
    assert_reads(&CHART.to_csv());
    assert_reads(&CHART.to_csv().to_uppercase().replace(',', " ; "));
    let json = serde_json::to_string(&*CHART).unwrap();
    assert_eq!(serde_json::from_str::<Chart>(&json).unwrap(), *CHART);
    assert!(serde_json::from_str::<Chart>("[]").is_err());
}

#[test]
fn prefixes_are_told_apart_by_their_ranges() {
    let prefixes = [
        ["H", "S", "P"],
        ["T", "A", "D"],
        ["A", "B", "C"],
        ["", "A", "S"],
        ["d", "w", "x"],
        ["Hard ", "Soft ", "Pair of "],
        ["h,", "s,", "p,"],
    ];
    for letters in prefixes {
        assert_reads(&(HEADER.to_owned() + &prefixed(letters)));
    }
}

#[test]
fn rows_may_be_named_by_their_cards() {
    for between in ["", "-", " ", "/", ","] {
        assert_reads(&(HEADER.to_owned() + &by_cards(between)));
    }
    assert_reads(&by_cards("").replace("1010", "TT").replace("A10", "AT"));
}

#[test]
fn sections_are_known_by_their_headings_or_their_ranges() {
    let headers = ["Hard", "Soft", "Splits"].map(|kind| HEADER.replace("hand", kind));
    assert_reads(&sections(headers.each_ref().map(String::as_str)));
    assert_reads(&sections(["Hard totals\n", "Soft totals\n", "Pair splitting\n"]));
    assert_reads(&sections([HEADER; 3]));
    assert_reads(&sections(["", "\n", "\n"]).replace("\n\n2,", "\nPairs\n2,"));
}

#[test]
fn titles_and_legends_are_passed_over() {
    let title = "6 decks, dealer hits soft 17, double after split\n,Dealer's upcard\n";
    let text = format!("{title}{HEADER}{}\nH,Hit\nS,Stand\n", by_cards(""));
    assert_reads(&text);
    assert_eq!(
        Reading::new(text.as_bytes()).unwrap().notes[1],
        "lines without plays left out: 1 2 41 42"
    );
}

#[test]
fn a_chart_may_be_typed_with_spaces() {
    assert_reads(&(HEADER.to_owned() + &by_cards("")).replace(',', "  "));
}

#[test]
fn columns_go_by_their_names_in_any_order() {
    let faces = [0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 9];
    assert_reads(&with_columns(",2,3,4,5,6,7,8,9,10,J,Q,K,A\n", &faces));
    assert_reads(&with_columns("", &faces));
    let ace_first = [9, 0, 1, 2, 3, 4, 5, 6, 7, 8];
    assert_reads(&with_columns(",Ace,Two,Three,Four,Five,Six,Seven,Eight,Nine,Ten\n", &ace_first));
    assert_reads(&with_columns("1,2,3,4,5,6,7,8,9,10\n", &ace_first));
    assert_refused(&with_columns("", &ace_first), "the ace may be the first column");
}

#[test]
fn surrender_may_be_written_u_or_sr() {
    assert_reads(&CHART.to_csv().replace('R', "U"));
    assert_reads(&CHART.to_csv().replace('R', "Sr"));
}

#[test]
fn a_row_may_stand_for_a_range() {
    let text = without(&by_cards(""), &["5,", "6,", "7,", "14,", "19,", "20,", "21,"]);
    let text = format!("\n{text}").replace("\n13,", "\n13-14,").replace("\n18,", "\n18+,");
    for low in ["8 or less", "5-8", "<9", "<=8"] {
        assert_reads(&text.replace("\n8,", &format!("\n{low},")));
    }
}

#[test]
fn rows_left_out_at_the_ends_take_the_obvious_play_and_the_reading_says_so() {
    let text = without(&prefixed(["H", "S", "P"]), &["H5", "H6", "H20", "H21", "S21", "P10"]);
    assert_reads(&text);
    let notes = [
        "no header, so upcards taken as 2 3 4 5 6 7 8 9 10 A",
        "rows \"H7\" to \"H19\" as hard totals",
        "rows \"S13\" to \"S20\" as soft totals",
        "rows \"P2\" to \"PA\" as pairs",
        "left out, and given the obvious play: hard 4 5 6 20 21, soft 12 21, pair 10",
    ];
    assert_eq!(Reading::new(text.as_bytes()).unwrap().notes, notes);
}

#[test]
fn a_bare_double_or_surrender_falls_back_as_players_expect() {
    let bare = CHART.to_csv().replace("Dh", "D").replace("Ds", "D").replace("Rh", "R");
    let chart = Chart::read(bare.replace("Rs", "R").as_bytes()).unwrap();
    let cell = |kind, total, up: &str| {
        chart.cell(Row::new(kind, total).unwrap(), up.parse().unwrap()).to_string()
    };
    assert_eq!([cell(Kind::Soft, 17, "4"), cell(Kind::Soft, 18, "4")], ["Dh", "Ds"]);
    assert_eq!([cell(Kind::Hard, 16, "A"), cell(Kind::Hard, 17, "A")], ["Rh", "Rs"]);
}

#[test]
fn a_pair_that_may_not_be_split_plays_its_totals_row() {
    let chart = Chart::read(CHART.to_csv().replace("Ps", "Ph").as_bytes()).unwrap();
    let [six, eight] = [6, 8].map(|pips| Value::new(pips).unwrap());
    let open = [Play::Stand, Play::Hit].into_iter().collect();
    assert_eq!(chart.play(&[eight; 2], six, open), Play::Stand);
}

#[test]
fn what_is_ambiguous_or_broken_is_refused_with_its_cause() {
    let good = HEADER.to_owned() + &prefixed(["H", "S", "P"]);
    let change = |from: &str, to: &str| good.replacen(from, to, 1);
    assert_refused("", "no rows of plays");
    assert_refused(&without(&good, &["H14", "P8"]), "no row for hard 14, pair 8");
    assert_refused(&without(&good, &["H19"]), "no row for hard 19");
    assert_refused(&change("H6,H", "H6,X"), "line 3, column 2: \"X\" is not a play");
    assert_refused(&change("H6,H", "H6,"), "line 3, column 2");
    assert_refused(&change("H6,H", "H6"), "line 3: the row has 9 plays for 10 upcards");
    assert_refused(&change("H6,H", "H6,P"), "hard 6 says whether to split");
    assert_refused(&change("H12,", "H13,"), "line 10: hard 13 is given twice");
    assert_refused(&change("H16,", "10-6,"), "\"10-6\" does not name a hand");
    assert_refused(&change("P8,", "pair 16,"), "\"pair 16\" is no pair hand");
    assert_refused(&change("P2,Ph", "P2,Y/N"), "Y/N leaves the split");
    assert_refused(&change(",7,", ",6,"), "the header has 6 twice");
    let faces = with_columns("x,2,3,4,5,6,7,8,9,10,K,A\n", &[0, 1, 2, 3, 4, 5, 6, 7, 8, 7, 9]);
    assert_refused(&faces, "10, J, Q and K differ");
    let high = without(&prefixed(["X", "Y", "Z"]), &["X5", "X6", "X7", "X8", "X9", "X10", "X11"]);
    assert_refused(&high, "could each be hard or soft");
    assert_refused(&"title\n".repeat(1001), "at most 1000 rows");
}

fn saved(name: &str) -> Reading {
    let path = format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR"));
    Reading::new(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn charts_as_people_saved_them_have_their_house_edges() {
    let files = [
        ("three_sheets.xlsx", "2D H17", 0.003_915_933_9, "sheet \"Pairs\""),
        ("later_sheet.xlsx", "2D S17", 0.001_924_996_5, "left out: sheet \"Workings\""),
        ("double_down.csv", "4D H17", 0.005_617_327_8, "as pairs"),
        ("long_chart.csv", "2D S17", 0.001_924_996_5, "a row for each cell"),
    ];
    for (name, rules, edge, note) in files {
        let reading = saved(name);
        let found = house_edge(rules.parse().unwrap(), &[], Some(&reading.chart)).unwrap();
        assert!((found - edge).abs() < 1e-9, "{name}: {found}");
        assert!(reading.notes.join("; ").contains(note), "{:?}", reading.notes);
    }
}

#[test]
fn ph_beside_p_is_pointed_out_where_it_may_mean_no_split() {
    let warnings = |reading: &Reading, rules: &str| reading.warnings(rules.parse().unwrap());
    let (mixed, own) =
        (saved("split_if_das.csv"), Reading::new(CHART.to_csv().as_bytes()).unwrap());
    assert!(warnings(&mixed, "NDAS")[0].starts_with("Ph was read as"));
    assert!(warnings(&mixed, "DAS").is_empty() && warnings(&own, "NDAS").is_empty());
}

#[test]
fn plays_may_be_spelled_out() {
    let csv = CHART.to_csv().replace(",H", ",Hs").replace(",S", ",Stay");
    assert_reads(&csv.replace("Dh", "Double down if allowed otherwise hit").replace("Ds", "DD/S"));
}

/// A row for each cell, under a header, from its number, kind, hand, upcard and play.
fn listed(header: &str, row: impl Fn(usize, Kind, &str, Value, String) -> String) -> String {
    let lines = CHART.lines();
    let cells =
        lines.iter().flat_map(|line| UPCARDS.into_iter().zip(line.cells).map(move |it| (line, it)));
    let rows = cells
        .enumerate()
        .map(|(at, (line, (up, cell)))| row(at, line.kind, &line.hand, up, cell.to_string()));
    [header.to_owned()].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_chart_may_have_a_row_for_each_cell() {
    let plain = listed("", |_, kind, hand, up, play| format!("{kind} {hand},{up},{play}"));
    assert_reads(&plain);
    assert_reads(&plain.replacen("hard", "HARD", 1).replace("6,", "6.0,"));
    assert_reads(&listed(",dealer,action,type,hand,ev", |at, kind, hand, up, play| {
        format!("{at},{},{play},{kind},{hand},0.{at}", up.pips())
    }));
    assert_reads(&listed("total,is_soft,is_pair,up,move", |_, kind, hand, up, play| {
        format!("{hand},{},{},{up},{play}", kind == Kind::Soft, u8::from(kind == Kind::Pair))
    }));
    assert_refused(&without(&plain, &["hard 16,7"]), "\"hard 16\" has no play against 7");
    assert_refused(&(plain + "\nhard 16,7,S"), "against 7 is given twice");
}

#[test]
fn rows_for_a_number_of_cards_are_read_back() {
    let chart = Chart::best(&"CHARLIE5".parse().unwrap());
    assert!(chart.to_csv().contains("hard,16 (4 cards)"));
    assert_eq!(Chart::read(chart.to_csv().as_bytes()).as_ref(), Ok(&chart));
    assert_eq!(serde_json::from_value::<Chart>(serde_json::json!(chart)).unwrap(), chart);
}

proptest! {
    #[test]
    fn no_name_for_a_row_causes_a_panic(name in "[-+<>= AaTHSPé0-9]{0,6}|\\PC{0,5}") {
        let text = format!("{}{name},H,H,H,H,H,H,H,H,H,H\n", by_cards(""));
        if let Ok(chart) = Chart::read(text.as_bytes()) {
            prop_assert_eq!(chart, CHART.clone());
        }
    }
}
