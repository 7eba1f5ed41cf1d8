//! The report's verdicts and words.

use oddsroom_core::{Dice, UNWATCHED};
use oddsroom_mindreader::{Findings, Model, Randomness, RandomnessReport, Sequence};

fn report(text: &str) -> RandomnessReport {
    let people = Sequence::read(text.as_bytes(), "f").unwrap();
    RandomnessReport::of(&people, Model::shipped(), UNWATCHED).unwrap()
}

fn tells(found: &Findings) -> Vec<&str> {
    found.remarks.iter().filter_map(|remark| remark.tell).collect()
}

/// A line of 200 choices that switch sides with the given chance.
fn switching(chance: f64, dice: &mut Dice) -> String {
    let mut heads = false;
    let mark = |_| {
        heads ^= dice.fraction() < chance;
        if heads { 'h' } else { 't' }
    };
    (0..200).map(mark).chain(['\n']).collect()
}

#[test]
fn both_tails_are_tested() {
    let dice = &mut Dice::new(1);
    let found = report(&(switching(0.75, dice) + &switching(0.25, dice))).sequences;
    assert!(tells(&found[0]).contains(&"alternates too much"));
    assert!(tells(&found[1]).contains(&"repeats too much"));
    assert!(found.iter().all(|found| found.verdict == Some(Randomness::Human)));
}

#[test]
fn a_fair_coin_is_seldom_accused() {
    let dice = &mut Dice::new(2);
    let coins = report(&(0..500).map(|_| switching(0.5, dice)).collect::<String>()).sequences;
    let count = |verdict| coins.iter().filter(|coin| coin.verdict == Some(verdict)).count();
    assert!(count(Randomness::Human) <= 5 && count(Randomness::Random) >= 470);
}

#[test]
fn the_faked_flips_come_first_and_the_short_last() {
    let dice = &mut Dice::new(3);
    let class = report(&format!("hth\n{}{}", switching(0.5, dice), switching(0.7, dice)));
    let names: Vec<&str> = class.most_human_first().iter().map(|found| &*found.name).collect();
    assert_eq!(names, ["f line 3", "f line 2", "f line 1"]);
}

#[test]
fn a_lopsided_sequence_fails_the_runs_test_and_the_words_say_why() {
    let found = &report(&"hhhhhhhhht".repeat(5)).sequences[0];
    assert_eq!((found.runs_p, found.runs_test_applies), (0.0, false));
    assert!(found.remarks.iter().any(|remark| remark.text.contains("balance is too far off")));
}

#[test]
fn under_twenty_choices_get_figures_and_a_note_but_no_verdict() {
    for length in [1, 2, 19] {
        let found = &report(&"h".repeat(length)).sequences[0];
        assert_eq!((found.longest_run, found.verdict, tells(found)), (length, None, vec![]));
        assert!(found.note.is_some() && found.crowd.standing.is_none());
    }
    assert_eq!(report(&"h".repeat(20)).sequences[0].verdict, Some(Randomness::Human));
}

#[test]
fn patterns_and_runs_are_counted_beside_a_coins() {
    let found = &report("hthththhhhhhht").sequences[0];
    let commonest = &found.patterns[0];
    assert_eq!((&*commonest.label, commonest.seen, commonest.expected), ("hhh", 5, 1.5));
    assert_eq!(
        found.run_lengths.iter().map(|runs| runs.seen).collect::<Vec<_>>(),
        [7, 0, 0, 0, 0, 1]
    );
    assert_eq!(found.run_lengths.iter().map(|runs| runs.expected).sum::<f64>(), 7.5);
}

#[test]
fn a_steady_pattern_is_easier_to_read_than_nearly_everyone() {
    let standing = report(&"ht".repeat(30)).sequences.remove(0).crowd.standing.unwrap();
    assert_eq!((standing.choices, standing.band), (60, 19));
    assert!(standing.harder_than < 0.05 && standing.people > 600);
}
