//! A chart that is accepted is stored and read back as the same chart.

#![no_main]

use oddsroom_blackjack::chart::Chart;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(chart) = Chart::read(bytes) {
        let stored = serde_json::to_string(&chart).unwrap();
        assert!(serde_json::from_str::<Chart>(&stored).unwrap() == chart);
    }
});
