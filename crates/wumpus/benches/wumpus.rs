//! How fast the coach thinks, against the plain way: listing every deal before the first move.
//!
//! `ODDSROOM_REFERENCE` adds the reference map. With the argument `bound` it takes minutes to work
//! out instead the most that any strategy can win.

#[path = "common/arrows.rs"]
mod arrows;
#[path = "common/openings.rs"]
mod openings;

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ProcessTime;
use oddsroom_core::{Chance, Dice, Experiment, Game, Strategy};
use oddsroom_wumpus::{CaveMap, Coach, Hazard, Hunt, Rules, Setup, Simulation};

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
                (coach.odds(), coach.hint())
            });
            slowest = slowest.max(time);
            let Some(advice) = advice else { break };
            events = hunt.apply(&advice.chosen, &mut chance).expect("advice is legal");
        }
    }
    slowest
}

/// The time of a game.
fn play(label: &str, setup: &Setup, strategy: &str, games: u32) -> Duration {
    let simulation = Simulation::new(setup.clone(), strategy.parse().expect("it is built in"));
    let (tally, time) = timed(|| simulation.prepare()(games.into(), Dice::new(1)));
    let won = simulation.report(&tally.expect("the counts are small")).outcomes[0].1.percent();
    let rate = f64::from(games) / time.as_secs_f64();
    println!("{label}: {strategy} wins {won}, {rate:.0} games a second");
    time / games
}

/// Both strategies on the same deals, and the time of a game by `bayes`.
fn compare(label: &str, setup: &Setup, games: u32) -> Duration {
    let game = play(label, setup, "bayes", games);
    play(label, setup, "search", games);
    println!("{label}: slowest hint {:.0?}", slowest_hint(setup, 60, 200));
    game
}

/// What no play can beat: the best play for some gambles, after which the game counts as won.
fn bound(label: &str, setup: &Setup) {
    let part = |(chance, senses, coach): (f64, Vec<Hazard>, Coach)| {
        let is_blind = !senses.is_empty() && !senses.contains(&Hazard::Wumpus);
        let deepest = |most| (1..=most).map_while(|it| coach.win_bound(it, 150_000_000)).last();
        chance
            * match setup.rules() {
                Rules::Yob if is_blind => arrows::bound(setup.maze(), &senses),
                Rules::Yob => deepest(2).unwrap_or(1.0),
                Rules::Classic => deepest(6).unwrap_or(1.0),
            }
    };
    let bound: f64 = openings::openings(setup).into_iter().map(part).sum();
    println!("{label}: no strategy wins over {:.2}%", 100.0 * bound);
}

/// Twenty caves with eight tunnels each, drawn at random.
fn dense_map() {
    let file = include_bytes!("../../../tests/wumpus/files/dense_caves.txt");
    let setup = Setup::new(Rules::Classic, CaveMap::read(file).expect("it is valid"));
    play("classic, dense", &setup.expect("20 caves"), "bayes", 50);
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

fn reference_map() -> Option<Setup> {
    let folder = std::env::var("ODDSROOM_REFERENCE").ok()?;
    let file = std::fs::read(format!("{folder}/wumpus/caves.txt")).expect("the map is there");
    Some(Setup::new(Rules::Classic, CaveMap::read(&file).expect("it is valid")).expect("20 caves"))
}

fn main() {
    if std::env::args().any(|argument| argument == "bound") {
        bound("yob, dodecahedron", &Setup::standard(Rules::Yob));
        return reference_map().iter().for_each(|setup| bound("classic, caves.txt", setup));
    }
    let classic = Setup::standard(Rules::Classic);
    let game = compare("classic, warren", &classic, 4000);
    compare("yob, dodecahedron", &Setup::standard(Rules::Yob), 1000);
    match reference_map() {
        Some(setup) => _ = compare("classic, caves.txt", &setup, 4000),
        None => println!("caves.txt: skipped, since ODDSROOM_REFERENCE is not set"),
    }
    dense_map();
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
