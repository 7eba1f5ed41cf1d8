//! What a flag accepts prints as text that means the same.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use oddsroom_blackjack::counting::{Ramp, System};
use oddsroom_blackjack::odds::parse_cards;
use oddsroom_blackjack::{Card, Penetration, Rules};
use oddsroom_input::{parse_count, parse_share};

fn round_trip<T: FromStr<Err: Debug> + Display + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse::<T>().unwrap(), value);
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<Rules>(text);
    round_trip::<Ramp>(text);
    round_trip::<System>(text);
    round_trip::<Card>(text);
    round_trip::<oddsroom_host::Part>(text);
    let _ = (text.parse::<Penetration>(), parse_cards(text), parse_count(text), parse_share(text));
});
