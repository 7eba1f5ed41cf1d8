//! Sequences that are accepted can be reported on.

#![no_main]

use oddsroom_core::UNWATCHED;
use oddsroom_mindreader::{Model, Report, Sequence};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(people) = Sequence::read(bytes, "flips") {
        Report::of(&people[..1], Model::shipped(), UNWATCHED).unwrap();
    }
});
