//! Files shaped like real ones that were once misread.

use crate::common::Desk;

fn desk() -> Desk {
    let desk = Desk::new();
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/slots/faults"));
    for file in folder.unwrap().map(Result::unwrap) {
        desk.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    desk
}

#[test]
fn a_table_of_counts_is_refused_as_strips_and_read_as_counts() {
    let desk = desk();
    assert!(desk.run("slots new --strips counts_table.csv").refusal().contains("--counts"));
    assert!(desk.run("slots new --counts counts_table.csv").err.contains("reels of 8, 8, 9 stops"));
}

#[test]
fn a_table_beside_the_strips_is_left_out_and_named() {
    let told = desk().run("slots new --strips side_table.xlsx").err;
    assert!(told.contains("read 3 reels of 7, 6, 8 stops, leaving out F3:I7"), "{told}");
}

#[test]
fn of_two_sets_of_strips_the_user_chooses_one() {
    let (desk, new) = (desk(), "slots new --strips stacked_sets.xlsx");
    assert!(desk.run(new).refusal().contains("--range A3:D9 or A14:D18"));
    assert!(desk.run(&format!("{new} --range A3:D9")).err.contains("3 reels of 5, 4, 6 stops"));
}

#[test]
fn a_machine_takes_both_its_sets_of_strips_from_one_sheet() {
    let desk = desk();
    let reels = |range| format!("reels = {{ file = 'stacked_sets.xlsx', range = '{range}' }}");
    let rules = "runs.plum = [0, 0, 5]\nscatter.symbol = 'star'\n[free_spins]\nawarded = [0, 0, 1]";
    desk.write("mine.toml", format!("{}\n{rules}\n{}", reels("A3:D9"), reels("A14:D18")));
    let sheet = desk.run("slots odds --machine mine.toml --json").json();
    assert_eq!(
        [&sheet["stops"], &sheet["free_spins"]["stops"]].map(|it| it.to_string()),
        ["[5,4,6]", "[4,4,4]"]
    );
}

#[test]
fn a_section_in_capitals_leaves_a_symbol_of_its_name_alone() {
    let sheet = desk().run("slots odds --machine capital_section.toml --json").json();
    assert_eq!(sheet["exact"]["rtp"], "8/9");
}

#[test]
#[ignore = "takes some seconds"]
fn a_dear_spin_is_priced_in_little_memory() {
    let sheet = desk()
        .shell("ulimit -v 700000; oddsroom slots odds --machine dear_spin.toml --json")
        .json();
    let chances =
        sheet["distribution"].as_array().unwrap().iter().map(|it| it["chance"].as_f64().unwrap());
    assert!(sheet["simulated"].is_null() && (chances.sum::<f64>() - 1.0).abs() < 1e-9);
}
