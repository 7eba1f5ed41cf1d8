//! Rounds a second on one thread, beside FreeBJ 1.2.2 if `FREEBJ` names its program.
//!
//! Both play six decks with 234 cards dealt. Our time includes working out the chart. Each time
//! is the least of three, since other work can only add to it.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use oddsroom_blackjack::sim::{Conditions, Sim};
use oddsroom_blackjack::strategy::{Named, Plan};
use oddsroom_core::{Dice, Experiment, Tally};

const ROUNDS: u64 = 100_000_000;
const PEER_ROUNDS: u64 = 10_000_000;
const PEER_GAME: &str = "-j1 -d 6 --s17 --das --ahc --no-surr --db-any2 --no-playAA -p 234";

type Change = fn(&mut Conditions);

fn main() {
    let peer = std::env::var_os("FREEBJ");
    if peer.is_none() {
        println!("FREEBJ is not set, so the peer is skipped (cargo install freebj)");
    }
    for (name, strategy, peer_flags) in
        [("basic", "basic", ""), ("Hi-Lo, ramp and indices", "hi-lo", "--hilo --deviations")]
    {
        let ours = rate(&sim(strategy, 1), ROUNDS);
        print!("{name}: {:.1} million rounds a second", ours / 1e6);
        if let Some(program) = &peer {
            let theirs =
                PEER_ROUNDS as f64 / least(|| time_peer(program, peer_flags)).as_secs_f64();
            print!(", {:.1} times FreeBJ's {:.2} million", ours / theirs, theirs / 1e6);
        }
        println!();
    }
    // Taken afresh beside each, since a shared machine's speed drifts.
    let alone = || rate(&sim("hi-lo", 1), ROUNDS);
    for seats in [2, 4, 7] {
        let sim = sim("hi-lo", seats);
        let (alone, rounds) = (alone(), rate(&sim, ROUNDS / 2 / seats as u64));
        // Every shoe is dealt about as far, so cards go as shoes do.
        let cards =
            rounds / rounds_per_shoe(&sim) / (alone / rounds_per_shoe(&self::sim("hi-lo", 1)));
        println!(
            "{seats} seats: {:.1} million rounds a second, {:.2} of one seat's and {cards:.2} of its cards",
            rounds / 1e6,
            rounds / alone
        );
    }
    let ways: [(&str, usize, Change); 4] = [
        ("two spots from +2", 1, |it| it.plan.ramp = "1:2 2:2x3".parse().ok()),
        ("back-counting, 4 seats", 4, |it| it.sit_in_at = Some(2)),
        ("OBO ES10", 1, |it| it.rules = "OBO ES10".parse().expect("rules")),
        ("ES", 1, |it| it.rules = "ES".parse().expect("rules")),
    ];
    for (name, seats, change) in ways {
        let mut conditions = sim("hi-lo", seats).conditions().clone();
        change(&mut conditions);
        let rounds = rate(&Sim::new(conditions).expect("valid conditions"), ROUNDS / 2);
        println!(
            "{name}: {:.1} million rounds a second, {:.2} of one seat's",
            rounds / 1e6,
            rounds / alone()
        );
    }

    let sim = sim("hi-lo", 1);
    let [one, two] = [1, 2].map(|threads| {
        let start = Instant::now();
        std::thread::scope(|scope| {
            (0..threads).for_each(|_| drop(scope.spawn(|| play(&sim, ROUNDS))))
        });
        f64::from(threads) / start.elapsed().as_secs_f64()
    });
    println!("two threads: {:.2} times one, by the clock", two / one);
}

fn sim(strategy: &str, seats: usize) -> Sim {
    let mut conditions = Conditions::default();
    conditions.plan = strategy.parse::<Named>().expect("a built-in strategy").into();
    conditions.plan.ramp = Some("1:2 2:4 3:8 4:12".parse().expect("a ramp"));
    conditions.after = vec![Plan::default(); seats - 1];
    Sim::new(conditions).expect("valid conditions")
}

fn rounds_per_shoe(sim: &Sim) -> f64 {
    let tally = sim.prepare()(100_000, Dice::new(1)).expect("no overflow");
    sim.report(&tally).game.rounds_per_shoe.expect("some shoe ended")
}

fn rate(sim: &Sim, rounds: u64) -> f64 {
    let rounds = rounds.next_multiple_of(sim.chunk_size());
    let time = least(|| {
        let start = ProcessTime::now();
        play(sim, rounds);
        start.elapsed()
    });
    rounds as f64 / time.as_secs_f64()
}

fn least(time: impl FnMut() -> Duration) -> Duration {
    std::iter::repeat_with(time).take(3).fold(Duration::MAX, Duration::min)
}

fn play(sim: &Sim, rounds: u64) {
    let play = sim.prepare();
    let mut tally = Default::default();
    for chunk in 0..rounds / sim.chunk_size() {
        let more = play(sim.chunk_size(), Dice::stream(1, &[chunk]));
        more.and_then(|more| Tally::add(&mut tally, more)).expect("no overflow");
    }
    assert_eq!(sim.report(&tally).rounds, rounds);
}

/// The peer's time by the clock, so run this on a quiet machine.
fn time_peer(program: &std::ffi::OsStr, flags: &str) -> Duration {
    let arguments = format!("{PEER_GAME} -n {PEER_ROUNDS} {flags}");
    let mut peer = Command::new(program);
    peer.args(arguments.split_whitespace()).stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    assert!(peer.status().expect("FREEBJ names a program").success(), "FreeBJ failed");
    start.elapsed()
}
