//! How fast the coach thinks, against the plain way: listing every deal before the first move.
//!
//! `ODDSROOM_REFERENCE` adds the reference map.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ProcessTime;
use oddsroom_core::{Chance, Dice, Experiment, Game, Strategy};
use oddsroom_wumpus::{CaveMap, Coach, Hunt, Rules, Setup, Simulation};

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ProcessTime::now();
    (black_box(work()), start.elapsed())
}

/// What an eager belief does before anything else: it lists the deals that fit a quiet start.
fn list_deals(maze: &CaveMap, wumpi: usize) -> usize {
    let far = || (1..maze.size()).filter(|&cave| !maze.leads(0, cave)).map(|cave| 1u32 << cave);
    let mut packs = vec![0];
    for _ in 0..wumpi {
        let grown =
            |&pack: &u32| far().filter(move |&cave| cave > pack).map(move |cave| pack | cave);
        packs = packs.iter().flat_map(grown).collect();
    }
    let mut deals = Vec::new();
    for pack in packs {
        for pit in far().filter(|pit| pack & pit == 0) {
            deals.extend(
                far().filter(|bats| (pack | pit) & bats == 0).map(|bats| (pack, pit, bats)),
            );
        }
    }
    black_box(deals).len()
}

/// The longest that hearing a move, and giving the odds and a hint, takes in some games.
fn slowest_hint(setup: &Setup, games: u64, moves: usize) -> Duration {
    let mut slowest = Duration::ZERO;
    for seed in 0..games {
        let (mut chance, mut coach) = (Chance::new(Dice::new(seed)), Coach::new(setup));
        let (mut hunt, mut events) = Hunt::start(setup, &mut chance);
        for _ in 0..moves {
            let ((_, advice), time) = timed(|| {
                events.iter().for_each(|event| coach.hear(event));
                (coach.odds(), coach.advice())
            });
            slowest = slowest.max(time);
            let Some(advice) = advice else { break };
            events = hunt.apply(&advice.chosen, &mut chance).expect("advice is legal");
        }
    }
    slowest
}

fn bayes(label: &str, setup: &Setup) -> Duration {
    const GAMES: u32 = 20_000;
    let simulation = Simulation::new(setup.clone(), "bayes".parse().expect("it is built in"));
    let (tally, time) = timed(|| simulation.prepare()(GAMES.into(), Dice::new(1)));
    let report = simulation.report(&tally.expect("the counts are small"));
    println!(
        "{label}: bayes wins {}, {:.0} games a second, slowest hint {:.1?}",
        report.outcomes[0].1.percent(),
        f64::from(GAMES) / time.as_secs_f64(),
        slowest_hint(setup, 2000, 200),
    );
    time / GAMES
}

fn huge_map() {
    let file = CaveMap::generate(100_000, &mut Dice::new(1)).expect("a valid size").to_string();
    let (maze, time) = timed(|| CaveMap::read(file.as_bytes()).expect("it was generated"));
    let setup = Setup::new(Rules::Classic, maze).expect("it is large enough");
    println!(
        "100,000 caves: read in {time:.0?}, slowest hint {:.1?}",
        slowest_hint(&setup, 1, 1000)
    );
}

fn main() {
    let classic = Setup::standard(Rules::Classic);
    let game = bayes("classic, warren", &classic);
    bayes("yob, dodecahedron", &Setup::standard(Rules::Yob));
    match std::env::var("ODDSROOM_REFERENCE") {
        Ok(folder) => {
            let file =
                std::fs::read(format!("{folder}/wumpus/caves.txt")).expect("the map is there");
            let maze = CaveMap::read(&file).expect("the map is valid");
            bayes("classic, caves.txt", &Setup::new(Rules::Classic, maze).expect("20 caves"));
        }
        Err(_) => println!("caves.txt: skipped, since ODDSROOM_REFERENCE is not set"),
    }
    huge_map();

    let list = |game: usize| list_deals(classic.maze(), 1 + game % 3);
    let listing = timed(|| (0..300).map(list).sum::<usize>()).1 / 300;
    let ratio = game.as_secs_f64() / listing.as_secs_f64();
    println!(
        "a whole game takes {game:.0?}: {ratio:.1} times one listing of the deals ({listing:.0?})"
    );
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
}
