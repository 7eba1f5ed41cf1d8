use crate::common::Desk;

const SIMS: [&str; 3] = [
    "slots sim --spins 9000001 --seed 4",
    "blackjack sim --rounds 9000001 --strategy hi-lo --seed 4",
    "wumpus sim --games 1001 --strategy random --seed 4",
];

fn shards(desk: &Desk, sim: &str) {
    for part in 1..=3 {
        desk.write(&format!("{part}.json"), desk.run(&format!("{sim} --shard {part}/3")).text());
    }
}

#[test]
fn threads_and_shards_change_no_byte_of_a_result() {
    let desk = Desk::new();
    for sim in SIMS {
        let single = desk.run(&format!("{sim} --threads 1 --json")).text();
        assert_eq!(desk.run(&format!("{sim} --threads 3 --json")).text(), single);
        shards(&desk, sim);
        assert_eq!(desk.run("merge 3.json 1.json 2.json --json").text(), single);
    }
}

#[test]
fn missing_repeated_and_mismatched_shards_are_refused() {
    let desk = Desk::new();
    shards(&desk, SIMS[2]);
    let refusal = |files: &str| desk.run(&format!("merge {files}")).refusal();
    assert!(refusal("1.json 3.json").contains("shard 2/3 is missing"));
    assert!(refusal("1.json 2.json 2.json 3.json").contains("shard 2/3 repeats"));
    for (from, to, what) in [
        ("--seed 4", "--seed 5", "seed"),
        ("random", "cautious", "set-up"),
        ("1001", "1002", "number of trials"),
    ] {
        desk.write(
            "odd.json",
            desk.run(&format!("{} --shard 3/3", SIMS[2].replace(from, to))).text(),
        );
        assert!(
            refusal("1.json 2.json odd.json").contains(&format!("odd.json: its {what} differs"))
        );
    }
}

#[test]
fn a_shard_needs_a_seed_and_a_part_that_exists() {
    let desk = Desk::new();
    assert!(desk.run("wumpus sim --shard 1/2").refusal().contains("--seed"));
    assert!(desk.run("wumpus sim --seed 1 --shard 0/2").refusal().contains("from 1 to N"));
}
