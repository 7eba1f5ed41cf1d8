//! No settings, trained model or drill progress cause a panic.

#![no_main]

use oddsroom_blackjack::drill::Progress;
use oddsroom_input::Document;
use oddsroom_mindreader::Model;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Document::read(bytes).and_then(|settings| {
        settings.check_sections(&["slots", "blackjack"])?;
        settings.section::<serde_json::Value>("blackjack")
    });
    let _ = Model::read(bytes);
    let _ = Progress::read(bytes);
});
