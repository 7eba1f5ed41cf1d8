//! Other people's machines and strips, from the folder that `ODDSROOM_REFERENCE` names.

use std::path::PathBuf;
use std::{env, fs};

use num_traits::ToPrimitive;
use oddsroom_core::{Credits, UNWATCHED};
use oddsroom_slots::{Bankroll, BigRational, Ruin, Strips, Target, Tuned};

use crate::{assert_near, machine, sheet};

fn bytes(name: &str) -> Vec<u8> {
    let folder = env::var_os("ODDSROOM_REFERENCE").expect("ODDSROOM_REFERENCE names the folder");
    fs::read(PathBuf::from(folder).join("slots").join(name)).unwrap()
}

fn text(name: &str) -> String {
    String::from_utf8(bytes(name)).unwrap()
}

#[test]
#[ignore = "needs the reference data"]
fn every_machine_has_exactly_the_expected_figures() {
    let expected = text("expected.csv");
    let rows: Vec<Vec<_>> = expected.lines().map(|line| line.split(',').collect()).collect();
    assert!(rows.len() > 1);
    for row in &rows[1..] {
        let exact = serde_json::to_value(sheet(&machine(&text(row[0]))).exact).unwrap();
        for (name, due) in rows[0].iter().zip(row).skip(2) {
            assert_eq!(exact[name], *due, "{name} of {}", row[0]);
        }
    }
}

#[test]
#[ignore = "needs the reference data"]
fn every_mechanic_has_its_expected_figures() {
    let expected = text("mechanics/expected.csv");
    assert!(expected.lines().count() > 30);
    for row in expected.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>()) {
        let sheet = sheet(&machine(&text(&format!("mechanics/{}", row[0]))));
        let [rtp, hits, variance] =
            [2, 3, 4].map(|column| row[column].parse::<BigRational>().unwrap());
        assert_eq!(sheet.exact.hit_frequency, Some(hits), "{}", row[0]);
        if let Some(sample) =
            sheet.simulated.filter(|_| ["sticky wild", "win cap"].contains(&row[1]))
        {
            assert_near(sheet.rtp, rtp.to_f64().unwrap(), 4.0 * sample.rtp_std_error);
            assert_near(
                sheet.variance,
                variance.to_f64().unwrap(),
                4.0 * sample.variance_std_error,
            );
        } else {
            assert_eq!(
                [sheet.exact.known_rtp, sheet.exact.variance],
                [rtp, variance].map(Some),
                "{}",
                row[0]
            );
        }
    }
}

#[test]
#[ignore = "needs the reference data"]
fn designers_strips_are_read_at_their_lengths() {
    let lengths = |name| Strips::read(&bytes(name), None).unwrap().lengths();
    assert_eq!(lengths("strips/ragged.xlsx"), [36, 196, 200, 260, 180]);
    assert_eq!(lengths("strips/no_header.csv"), [text("strips/no_header.csv").lines().count(); 5]);
}

#[test]
#[ignore = "needs the reference data"]
fn atkins_is_followed_to_ruin_and_tuned() {
    let atkins = machine(&text("atkins.toml"));
    let bankroll = Bankroll { credits: Credits::whole(2_000), ..Bankroll::default() };
    assert!(Ruin::new(&sheet(&atkins), bankroll, UNWATCHED).unwrap().error_bound.unwrap() < 1e-6);
    let tuned = Tuned::new(&atkins, Target { rtp: 0.95, ..Target::default() }, UNWATCHED).unwrap();
    assert_near(tuned.machine.rtp(), 0.95, 1e-4);
    assert!(tuned.changes.len() <= 2);
}
