//! On one thread: the exact sheet against visiting every stop, the simulator against FreeBJ 1.2.2
//! if `FREEBJ` names its program, and the time that ruin, tuning and long strips take.
//!
//! The machine is Atkins Diet if `ODDSROOM_REFERENCE` names the reference data, else Starlight.
//! Cascades are timed on Gonzo's Quest likewise, else on Orchard Falls.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use cpu_time::ProcessTime;
use oddsroom_core::{Credits, Dice, Experiment, Tally, UNWATCHED};
use oddsroom_slots::{Bankroll, Machine, ParSheet, Ruin, Simulation, Target, Tuned};

const CHUNKS: u64 = 64;
const LONG_STOPS: usize = 220;
const PEER_ROUNDS: u64 = 10_000_000;
const PEER_GAME: &str = "-j1 -d 6 --s17 --das --ahc --no-surr --db-any2 --no-playAA -p 234";

fn main() {
    let machine = load("atkins.toml", "starlight");
    let (sheet, sheet_time) = timed(|| ParSheet::new(&machine, UNWATCHED).expect("no stop"));
    println!("{}\nexact sheet: {:.1} ms", machine.name(), sheet_time * 1e3);

    let rate = simulate(&machine);
    println!("simulation: {:.1} million rounds a second", rate / 1e6);
    let peer = peer_rate();
    match peer {
        Some(peer) => println!("  {:.1} times FreeBJ's {:.2} million", rate / peer, peer / 1e6),
        None => println!("  FREEBJ is not set, so the peer is skipped (cargo install freebj)"),
    }

    let credits = Credits::whole(100 * machine.cost() as i64);
    let bankroll = Bankroll { credits, ..Bankroll::default() };
    let (ruin, time) = timed(|| Ruin::new(&sheet, bankroll, UNWATCHED).expect("a fair question"));
    println!("ruin from 100 stakes in 1,000 spins: {:.6} in {time:.2} s", ruin.ruin);

    for hit_frequency in [None, Some(0.3)] {
        let target = Target { rtp: 0.95, hit_frequency, ..Target::default() };
        let (tuned, time) = timed(|| Tuned::new(&machine, target, UNWATCHED).expect("reachable"));
        let hits = if hit_frequency.is_some() { " and 30% hits" } else { "" };
        println!("tuning to 95%{hits}: {} stops changed in {time:.2} s", tuned.changes.len());
    }

    let long = lengthened(&machine);
    println!("{LONG_STOPS} stops a reel: the return in {:.1} ms", timed(|| long.rtp()).1 * 1e3);
    let (long_sheet, time) = timed(|| ParSheet::new(&long, UNWATCHED).expect("no stop"));
    let kind = if long_sheet.simulated.is_some() { "simulated" } else { "exact" };
    println!("  the {kind} sheet in {time:.2} s");
    let long_rate = simulate(&long);
    println!(
        "  simulation: {:.1} million rounds a second, {:.2} of the short",
        long_rate / 1e6,
        long_rate / rate
    );
    cascades(peer);

    let (hits, time) = timed(|| visit_every_stop(&machine));
    assert_eq!(hits as f64 / sheet.reels.cycle as f64, sheet.hit_frequency);
    println!("visiting every stop: {time:.1} s, {:.0} times the exact sheet", time / sheet_time);
}

/// slotopol/server takes as long for the return of the reference machine as FreeBJ does for so many rounds.
const PEER_SCAN: f64 = 80e6;

fn cascades(peer: Option<f64>) {
    let machine = load("mechanics/ladder_gonzo.toml", "orchard-falls");
    let (_, time) = timed(|| ParSheet::new(&machine, UNWATCHED).expect("no stop"));
    let rate = simulate(&machine);
    println!(
        "{}\n  exact sheet: {time:.2} s\n  simulation: {:.1} million rounds a second",
        machine.name(),
        rate / 1e6
    );
    if let Some(peer) = peer.filter(|_| env::var_os("ODDSROOM_REFERENCE").is_some()) {
        let scan = PEER_SCAN / peer / time;
        println!(
            "  {:.1} times FreeBJ's rate; the sheet is {scan:.0} times slotopol's scan",
            rate / peer
        );
    }
}

/// A machine from the reference data, or else a shipped one.
fn load(file: &str, shipped: &str) -> Machine {
    let Some(folder) = env::var_os("ODDSROOM_REFERENCE") else {
        return Machine::shipped(shipped).expect("a shipped machine");
    };
    let text = fs::read_to_string(PathBuf::from(folder).join("slots").join(file));
    text.expect("the reference data").parse().expect("a machine file")
}

/// The same lines and pays, on long strips drawn at random from the machine's own.
fn lengthened(machine: &Machine) -> Machine {
    let mut dice = Dice::new(1);
    let mut longer =
        |strip: Vec<_>| (0..LONG_STOPS).map(|_| strip[dice.below(strip.len())]).collect();
    let strips: Vec<Vec<&str>> = machine.strips().into_iter().map(&mut longer).collect();
    let mut file = serde_json::json!(machine);
    file["reels"] = serde_json::json!(strips);
    serde_json::from_value(file).expect("a machine")
}

/// Rounds a second, with the time to fill the tables.
fn simulate(machine: &Machine) -> f64 {
    let simulation = Simulation::new(machine.clone());
    let (tally, time) = timed(|| {
        let (play, size) = (simulation.prepare(), simulation.chunk_size());
        let mut tally = Default::default();
        for chunk in 0..CHUNKS {
            let more = play(size, Dice::stream(1, &[chunk]));
            more.and_then(|more| Tally::add(&mut tally, more)).expect("no overflow");
        }
        tally
    });
    let report = simulation.report(&tally);
    assert!(report.errors_off().abs() < 4.0, "{report:?}");
    report.spins as f64 / time
}

/// The spins that hit, found with the evaluator that plays the game.
fn visit_every_stop(machine: &Machine) -> u64 {
    let lengths: Vec<_> = machine.strips().iter().map(Vec::len).collect();
    let (mut stops, mut hits) = (vec![0; lengths.len()], 0);
    loop {
        hits += u64::from(machine.evaluate(&stops) != Some((0, 0)));
        let Some(reel) = (0..stops.len()).find(|&reel| stops[reel] + 1 < lengths[reel]) else {
            return hits;
        };
        stops[..reel].fill(0);
        stops[reel] += 1;
    }
}

/// The peer's rate by the clock, so run this on a quiet machine.
fn peer_rate() -> Option<f64> {
    let mut peer = Command::new(env::var_os("FREEBJ")?);
    peer.args(format!("{PEER_GAME} -n {PEER_ROUNDS}").split_whitespace());
    let start = Instant::now();
    let status = peer.stdout(Stdio::null()).stderr(Stdio::null()).status();
    assert!(status.expect("FREEBJ names a program").success(), "FreeBJ failed");
    Some(PEER_ROUNDS as f64 / start.elapsed().as_secs_f64())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    (work(), start.elapsed().as_secs_f64())
}
