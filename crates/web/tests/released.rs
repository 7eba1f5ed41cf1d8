//! The routes of each release, which every later one answers.

#[allow(dead_code, reason = "each test crate uses a part of this")]
mod client;

use client::Site;

const PAGES: [&str; 10] = [
    "/",
    "/oddsroom.css",
    "/oddsroom.js",
    "/oddsroom.svg",
    "/slots/odds",
    "/blackjack/odds",
    "/blackjack/chart",
    "/blackjack/counting",
    "/blackjack/drills",
    "/mind/report",
];

/// Each game with a move, the turn that it is made on, and its panels.
const GAMES: [(&str, &str, &str, &[&str]); 4] = [
    ("slots", "", "turn=0&move=spin", &["sheet", "fortune"]),
    ("blackjack", "", "turn=0&move=bet 5", &["values", "chart", "coach"]),
    ("mind", "predictor=coin", "turn=1&move=h", &["why", "report"]),
    ("wumpus", "", "turn=0&move=move 1", &["hint"]),
];

#[test]
fn every_released_page_is_there() {
    let site = Site::new();
    for path in PAGES {
        assert_eq!(site.get(path).status, 200, "{path}");
    }
    for (path, form) in
        [("/mind/report", "flips=hthh"), ("/blackjack/drills", ""), ("/blackjack/odds", "")]
    {
        assert_eq!(site.post(path, form).status, 200, "{path}");
    }
}

#[test]
fn every_released_route_of_a_game_is_there() {
    let site = Site::new();
    for (game, setup, chosen, panels) in GAMES {
        assert_eq!(site.get(&format!("/{game}")).status, 303);
        let path = site.start(game, &format!("{setup}&seed=1"));
        assert_eq!(path, format!("/{game}/games/1"));
        for panel in panels {
            assert_eq!(site.get(&format!("{path}/panels/{panel}")).status, 200, "{game} {panel}");
        }
        assert_eq!(site.post(&path, chosen).status, 200, "{game}");
        assert_eq!(site.post(&format!("{path}/next"), "again=new").status, 303, "{game}");
    }
}

#[test]
fn a_job_can_be_polled_and_stopped() {
    let site = Site::new();
    for (path, form) in [("/slots/odds", "spins=10"), ("/blackjack/counting", "rounds=1000")] {
        let job = site.post(path, form).between("data-poll=\"", "\"").unwrap().to_owned();
        assert!(job.starts_with("/jobs/"));
        assert_eq!([site.get(&job).status, site.post(&job, "").status], [200; 2]);
    }
}
