use std::collections::HashSet;

use oddsroom_core::Dice;
use oddsroom_wumpus::{CaveMap, Rules, Setup};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{maze, reference, tangle};

#[test]
fn every_way_of_saving_a_map_gives_the_same_map() {
    let plain = maze("3\n0 2 1 2 Zoë's Den\n1 1 0 2 Steps, Down\n2 0 Pit");
    for file in [
        &b"0 2 1 2\tZo\xEB's Den\r\n1 1 0 \t2 Steps, Down\r\n\r\n2 0 Pit\r\n"[..],
        "My caves\n# rough\n3 caves\n2 0 Pit\n1 1 0 2 Steps, Down\n 0 2 1 2  Zoë's Den ".as_bytes(),
        "3,,,,\n0,2,1,2,Zoë's Den\n1,1,0,\"2 Steps, Down\",\n2,0,Pit,,\n,,,,".as_bytes(),
        "\"0\",\"2\",1.0,2.0,Zoë's Den\n1,1,0,\"\",\"2 Steps, Down\"\n2,0,,,Pit".as_bytes(),
        "0\t2\t1\t2\tZoë's Den\n1\t1\t0\t\t\"2 Steps, Down\"\n2\t0\t\t\tPit".as_bytes(),
        "\u{feff}0;2;1;2;Zoë's Den\r1;1;0;;2 Steps, Down\r2;0;;;Pit".as_bytes(),
    ] {
        assert_eq!(CaveMap::read(file).as_ref(), Ok(&plain));
    }
}

#[test]
fn a_file_has_the_one_layout_that_its_lines_fit() {
    let three = maze("0 1 2 3 Porch\n1 0 2 3 7 Steps\n2 3 0 1 Hall\n3 0 1 2 Well");
    assert_eq!((three.tunnels(0), three.name(1)), (&[1, 2, 3][..], "7 Steps"));
    let both = maze("0 2 1 2 Porch\n1 2 0 2 Stair\n2 2 0 1 Hall");
    assert_eq!(both.tunnels(0), [1, 2]);
}

#[test]
fn caves_numbered_from_one_are_the_same_map() {
    assert_eq!(maze("3\n2 1 1 B\n1 2 2 3 A\n3 0 C"), maze("0 2 1 2 A\n1 1 0 B\n2 0 C"));
}

#[test]
fn a_bad_file_names_its_line_and_cause() {
    for (file, error) in [
        ("", "line 1: there are no caves"),
        ("2\n0 1 1 A\n1 1 2 B", "line 3: a tunnel from cave 1 leads to cave 2"),
        ("0 1 1 A\n1 1 -1 B", "line 2: a tunnel from cave 1 leads to cave -1"),
        ("0 2 1 1 A\n1 2 0 9 B\n2 2 0 1 C", "line 2: a tunnel from cave 1 leads to cave 9"),
        ("0 1 1 A\n\n0 1 1 B", "line 3: cave 0 is repeated from line 1"),
        ("0 1 2 A\n2 1 0 B", "line 2: a map of 2 caves has no cave 2"),
        (
            "1 1 2 A\n2 1 0 B",
            "line 2: a tunnel from cave 2 leads to cave 0, which does not exist; use 1 to 2",
        ),
        ("3\n0 1 2 A\n1 1 0 B", "line 1: the count says 3 caves, but 2 follow"),
        ("4000000000\n0 1 0 A", "line 1: the count says 4000000000 caves"),
        ("0 3 1 1 2 A\n1 3 0 2 B\n2 3 0 1 1 C", "line 2: 3 tunnels are expected"),
        ("0 1 1 A\nB 1 0\n1 1 0 C", "line 2: the line does not start with a cave's number"),
        ("0 9 0 0 0 0 0 0 0 0 0 A", "line 1: cave 0 has 9 tunnels"),
    ] {
        let found = CaveMap::read(file.as_bytes()).unwrap_err().to_string();
        assert!(found.starts_with(error), "{file:?}: {found}");
    }
}

#[test]
fn a_small_map_can_be_checked_but_not_played() {
    let small = maze("0 3 1 1 2 A\n1 2 0 1 B\n2 1 2 C \"x\"\n3 1 0 D");
    let report = small.check();
    assert_eq!((report.caves, report.playable), (4, false));
    assert_eq!((report.one_way, report.loops), (vec![[0, 2], [3, 0]], vec![1, 2]));
    assert_eq!([report.unreachable, report.dead_ends, report.no_return], [[3], [2], [2]]);
    assert_eq!((small.tunnels(0), small.neighbours(0)), (&[1, 1, 2][..], &[1, 2][..]));
    assert!(small.to_dot().contains(r#"2 [label="2: C \"x\""];"#));
    assert!(Setup::new(Rules::Classic, small).is_err());
}

#[test]
fn the_built_in_maps_have_twenty_caves_that_all_reach_each_other() {
    for name in CaveMap::built_in_names() {
        let report = CaveMap::built_in(name).unwrap().check();
        assert_eq!((report.caves, report.unreachable, report.no_return), (20, vec![], vec![]));
        assert_eq!(report.one_way.is_empty(), name != "warren");
    }
    assert_eq!(CaveMap::built_in("String of Beads"), CaveMap::built_in("beads"));
}

#[test]
fn a_hundred_thousand_generated_caves_all_have_different_names() {
    let maze = CaveMap::generate(100_000, &mut Dice::new(1)).unwrap();
    assert_eq!((0..100_000).map(|cave| maze.name(cave)).collect::<HashSet<_>>().len(), 100_000);
}

#[test]
#[ignore = "needs ODDSROOM_REFERENCE"]
fn the_reference_files_are_read_in_their_three_layouts() {
    let report = reference("caves.txt").check();
    assert_eq!((report.caves, report.loops), (20, vec![17, 18, 19]));
    assert_eq!(reference("no_count_crlf_tabs.txt").tunnels(3), [5, 2, 1, 7]);
    assert_eq!(reference("three_tunnels.txt").tunnels(0), [1, 4, 9]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_generated_cave_reaches_every_other(size in 6..300usize, seed: u64) {
        let maze = CaveMap::generate(size, &mut Dice::new(seed)).unwrap();
        let report = maze.check();
        prop_assert_eq!((report.caves, report.unreachable, report.no_return), (size, vec![], vec![]));
        prop_assert!((0..size).all(|cave| (1..=4).contains(&maze.tunnels(cave).len())));
    }

    #[test]
    fn a_map_reads_back_as_it_prints(size in 1..30usize, seed: u64) {
        let tangle = tangle(size, 8, &mut Dice::new(seed));
        prop_assert_eq!(maze(&tangle.to_string()), tangle);
    }

    #[test]
    fn no_file_makes_the_reader_panic(text in "[0-9 ,\"a\n-]{0,60}") {
        if let Ok(maze) = CaveMap::read(text.as_bytes()) {
            prop_assert_eq!(maze.check().caves, maze.size());
        }
    }
}
