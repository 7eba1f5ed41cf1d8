//! No file of reel strips, as text or workbook, causes a panic.

#![no_main]

use oddsroom_slots::Strips;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Strips::read(bytes, None);
});
