//! What the server refuses, and what it must never get wrong.

mod client;

use std::{fs, thread};

use client::Site;

#[test]
fn a_foreign_host_or_origin_is_refused_and_starts_nothing() {
    let site = Site::new();
    let ours = format!("Host: {}\r\n", site.host);
    let foreign = [
        "Host: example.com\r\n".to_owned(),
        format!("{ours}Origin: http://127.0.0.1:1\r\n"),
        format!("{ours}Origin: http://example.com\r\n"),
        format!("{ours}Origin: null\r\n"),
        format!("{ours}Sec-Fetch-Site: cross-site\r\nSec-Fetch-Dest: image\r\n"),
    ];
    for headers in foreign {
        assert_eq!(site.send("POST /mind", &headers, b"").status, 403, "{headers}");
    }
    assert_eq!(fs::read_dir(site.home.path()).unwrap().count(), 0);
    let own = format!("{ours}Origin: http://{}\r\n", site.host);
    assert_eq!(site.send("POST /mind", &own, b"").status, 303);
}

#[test]
fn a_forwarded_port_is_served() {
    let site = Site::new();
    for host in ["localhost:8080", "127.0.0.1", "[::1]:9"] {
        let headers = format!("Host: {host}\r\nOrigin: http://{host}\r\n");
        assert_eq!(site.send("POST /mind", &headers, b"").status, 303, "{host}");
    }
}

#[test]
fn a_record_that_is_removed_during_play_is_noticed() {
    let site = Site::new();
    let game = site.start("mind", "predictor=coin");
    fs::remove_file(site.home.path().join("records/mind-1.jsonl")).unwrap();
    let page = site.post(&game, "turn=1&move=h").text;
    assert!(page.contains("removed or replaced") && page.contains("I guessed"));
}

#[test]
fn every_answer_has_a_policy_that_allows_no_other_site() {
    let site = Site::new();
    for path in ["/", "/oddsroom.js", "/no/such/page/here"] {
        let answer = site.get(path);
        let policy = answer.between("content-security-policy: ", "\r").unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("http"), "{policy}");
    }
}

#[test]
fn no_request_names_a_file() {
    let site = Site::new();
    let caves = site.home.path().join("caves.txt");
    fs::write(&caves, "6\n0 1 1 a\n1 1 2 b\n2 1 3 c\n3 1 4 d\n4 1 5 e\n5 1 0 Secret\n").unwrap();
    for field in ["map", "caves", "machine", "file"] {
        for game in ["/wumpus", "/slots"] {
            site.post(game, &format!("{field}={}", caves.display()));
        }
    }
    for record in fs::read_dir(site.home.path().join("records")).unwrap() {
        assert!(!fs::read_to_string(record.unwrap().path()).unwrap().contains("Secret"));
    }
    assert_eq!(site.get("/mind/games/..%2Fcaves.txt").status / 100, 4);
}

#[test]
fn a_move_sent_eight_times_at_once_is_made_once() {
    let site = Site::new();
    let game = site.start("mind", "predictor=coin");
    let statuses: Vec<_> = thread::scope(|scope| {
        let sends = [(); 8].map(|()| scope.spawn(|| site.post(&game, "turn=1&move=h").status));
        sends.map(|send| send.join().unwrap()).into()
    });
    assert_eq!(statuses.iter().filter(|&&status| status == 200).count(), 1, "{statuses:?}");
    assert_eq!(site.get(&game).between("name=\"turn\" value=\"", "\""), Some("3"));
}

#[test]
fn an_upload_past_the_limit_is_refused_by_name() {
    let answer = Site::new().post("/mind/report", &"h".repeat((8 << 20) + 1));
    assert_eq!(answer.status, 413);
    assert!(answer.text.contains("uploads are limited to 8 MB"));
}

#[test]
fn open_games_are_limited_until_one_is_finished() {
    let site = Site::new();
    let games = [(); 100].map(|()| site.start("mind", "predictor=coin&target=1"));
    let refused = site.post("/mind", "");
    assert_eq!((refused.status, refused.text.contains("100 games are open")), (429, true));
    site.post(&games[0], "turn=1&move=h");
    assert_eq!(site.post("/mind", "").status, 303);
}

#[test]
fn a_data_folder_that_cannot_be_written_warns_and_lets_play_go_on() {
    let site = Site::new();
    fs::write(site.home.path().join("records"), "not a folder").unwrap();
    let game = site.start("mind", "predictor=coin");
    assert!(site.get(&game).text.contains("is not recorded"));
    assert!(site.post(&game, "turn=1&move=h").text.contains("I guessed"));
}
