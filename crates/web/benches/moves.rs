//! How long the server takes over a move with 50 games open, beside serving a fixed file.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/client/mod.rs"]
mod client;

use std::fs;
use std::time::{Duration, Instant};

use client::{Answer, Site};
use oddsroom_core::Dice;

const GAMES: usize = 50;
const MOVES: usize = 5000;
const NAMES: [&str; 4] = ["slots", "blackjack", "mind", "wumpus"];

struct Tab {
    game: &'static str,
    path: String,
    page: Answer,
}

impl Tab {
    fn open(site: &Site, game: &'static str, dice: &mut Dice) -> Self {
        let path = site.start(game, &format!("seed={}", dice.below(1 << 30)));
        Self { game, page: site.get(&path), path }
    }

    /// The form for one of the moves that the page offers, unless the game is over.
    fn any_move(&self, dice: &mut Dice) -> Option<String> {
        let turn = self.page.between("name=\"turn\" value=\"", "\"")?;
        let buttons = self.page.text.split("<button").skip(1).filter_map(|tag| tag.split_once('>'));
        let open = buttons.filter(|(tag, _)| !tag.contains("disabled") && !tag.contains("switch"));
        let moves =
            open.filter_map(|(tag, _)| tag.split_once("name=\"move\" value=\"")?.1.split_once('"'));
        let moves: Vec<_> = moves.map(|(text, _)| text.replace(' ', "+")).collect();
        Some(format!("turn={turn}&move={}", dice.pick(&moves)?))
    }
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    times.push(start.elapsed());
    result
}

fn measure(label: &str, site: &Site, tabs: &mut [Tab], dice: &mut Dice) {
    let (mut moves, mut files) = (Vec::new(), Vec::new());
    while moves.len() < MOVES {
        let tab = &mut tabs[dice.below(GAMES)];
        match tab.any_move(dice) {
            Some(form) => tab.page = timed(&mut moves, || site.post(&tab.path, &form)),
            None => *tab = Tab::open(site, tab.game, dice),
        }
        assert_eq!(tab.page.status, 200);
        timed(&mut files, || site.get("/oddsroom.svg"));
    }
    let [moves, files] = [moves, files].map(|mut times| {
        times.sort();
        [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1e3)
    });
    println!(
        "{label}: a move takes {:.2} ms at the median and {:.2} ms at the 99th percentile, \
         {:.1} and {:.1} times a fixed file",
        moves[0],
        moves[1],
        moves[0] / files[0],
        moves[1] / files[1],
    );
}

fn main() {
    let (site, dice) = (Site::new(), &mut Dice::new(1));
    let mut tabs: Vec<_> =
        NAMES.iter().cycle().take(GAMES).map(|game| Tab::open(&site, game, dice)).collect();
    measure("alone", &site, &mut tabs, dice);

    let started = site.post("/blackjack/counting", "rounds=1e10");
    let job = started.between("data-poll=\"", "\"").expect("a simulation is running");
    measure("beside a simulation", &site, &mut tabs, dice);
    assert!(site.get(job).text.contains("<progress"), "the simulation ended too soon");

    // Only Linux tells a process its peak memory this way.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory of server and client: {}", peak.trim());
    }
}
