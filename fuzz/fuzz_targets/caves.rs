//! A cave file that is accepted is written and read back as the same map.

#![no_main]

use oddsroom_wumpus::CaveMaze;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(maze) = CaveMaze::read(bytes) {
        let stored = serde_json::to_string(&maze).unwrap();
        assert_eq!(serde_json::from_str::<CaveMaze>(&stored).unwrap(), maze);
    }
});
