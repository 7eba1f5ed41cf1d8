//! No file of indices causes a panic.

#![no_main]

use oddsroom_blackjack::counting::Indices;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Indices::read(bytes, Default::default(), Default::default());
});
