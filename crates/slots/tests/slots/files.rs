use oddsroom_input::InputError;
use oddsroom_slots::{Machine, SHIPPED, Setup};

use crate::machine;

const REELS: &str = "reels = [[\"a\", \"S\"],\n         [\"a\", \"S\"]]\n";

#[track_caller]
fn assert_refused(rest: &str, line: usize, cause: &str) {
    let error = format!("{REELS}{rest}").parse::<Machine>().unwrap_err();
    assert!(error.to_string().contains(cause), "{error}");
    assert_eq!(error.line(), Some(line), "{error}");
}

#[test]
fn a_fault_is_told_with_its_line_and_cause() {
    let patterns =
        "patterns = [\n{ match = ['a', 'a'], pay = 1 },\n{ match = ['a', 'q'], pay = 1 }]";
    assert_refused(patterns, 5, "unknown symbol \"q\"");
    assert_refused("patterns = [{ match = ['a'], pay = 1 }]", 3, "1 entries for 2 reels");
    assert_refused("[runs]\na = [0, 2.25]", 4, "finer than a tenth");
    assert_refused("[runs]\na = [5]", 4, "1, 2, 3... alike");
    assert_refused("[RUNS]\nb = [0, 1]", 4, "unknown symbol");
    assert_refused("rows = 2\nlines = [\n[0, 1],\n[2, 0]]\nruns.a = [0, 1]", 6, "use 0 to 1");
    assert_refused("weights = [[1, 1],\n[0, 0]]\nruns.a = [0, 1]", 4, "weights cannot be 0");
    assert_refused("weights = [[1, 1], [1]]\nruns.a = [0, 1]", 3, "1 weights for a reel of 2");
    assert_refused("cots = 2", 3, "did you mean \"cost\"");
    assert_refused("cost = 0\nruns.a = [0, 1]", 3, "cost cannot be 0");
    assert_refused("ways = true\nlines = [[0, 0]]\nruns.a = [0, 1]", 3, "neither lines nor");
    assert_refused("runs.a = [0, 1]\n[free_spins]\nawarded = [1]", 4, "add a [scatter]");
    assert_refused("", 1, "no pays");
}

#[test]
fn pays_that_could_overflow_are_refused() {
    assert_refused("runs.a = [0, 9223372036854775807]", 3, "a pay cannot be");
    let rest = "max_bet = 1000000\nrows = 9\nways = true\nruns.a = [0, 1000000000]";
    assert_refused(rest, 6, "could pay over");
}

#[test]
fn free_spins_that_never_end_on_average_are_refused() {
    // One spin in four shows two scatters.
    let rest = "scatter = { symbol = 'S', pays = [1] }\n[free_spins]\nawarded = [0, 4]\n";
    assert_refused(rest, 5, "never end");
    machine(&format!("{REELS}{rest}retrigger = false"));
    machine(&format!("{REELS}{}", rest.replace('4', "3")));
}

#[test]
fn strips_in_another_file_are_asked_for_and_their_faults_name_it() {
    let read = |strips: &'static str| {
        Machine::read(b"reels = 'strips.csv'\nruns.a = [0, 3]", |name| {
            assert_eq!(name, "strips.csv");
            Ok::<_, InputError>(strips.into())
        })
    };
    let loaded = read("a,a\nb,b\na,\n").unwrap();
    assert_eq!(loaded.machine.known_rtp().unwrap().to_string(), "1");
    assert_eq!(loaded.notes, ["strips.csv: read 2 reels of 3, 2 stops"]);
    let error = read("a,a\nb,\na,b\n").unwrap_err().to_string();
    assert!(error.starts_with("strips.csv, line 2, column 2: the reel has a gap"), "{error}");
}

#[test]
fn a_symbol_that_can_never_pay_is_warned_of() {
    let text = "reels = [['a', 'b', 'c', 'blank'], ['a', 'c']]\nruns = { a = [0, 1], b = [0, 1] }";
    let warnings = ["symbol \"b\" can never pay", "symbol \"c\" can never pay"];
    assert_eq!(machine(text).idle_symbols(), warnings);
}

#[test]
fn names_cannot_steer_a_terminal() {
    let machine =
        machine("name = \"a\\u001b[2J\"\nreels = [[\"\\u0007\"]]\nruns.\"\\u0007\" = [1]");
    assert!(!machine.to_string().contains(['\u{1b}', '\u{7}']));
}

#[test]
fn a_set_up_is_checked_again_when_it_is_deserialized() {
    let json = serde_json::to_string(&Setup::default()).unwrap();
    assert_eq!(serde_json::from_str::<Setup>(&json).unwrap(), Setup::default());
    for (good, bad) in [("\"cost\":1", "\"cost\":0"), ("\"credits\":100", "\"credits\":-1")] {
        assert!(serde_json::from_str::<Setup>(&json.replace(good, bad)).is_err());
    }
}

#[test]
fn only_the_default_of_the_shipped_machines_favours_the_player() {
    for (index, shipped) in SHIPPED.iter().enumerate() {
        let machine = shipped.machine();
        assert_eq!(machine.generosity().is_some(), index == 0);
        assert!(machine.rtp() > 0.9 && machine.idle_symbols().is_empty(), "{}", shipped.key);
    }
    assert_eq!(Machine::shipped("Lucky 7 95").unwrap().known_rtp().unwrap().to_string(), "19/20");
}
