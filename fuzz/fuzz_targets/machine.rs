//! A machine file that is accepted fits in a record, and spins.

#![no_main]

use oddsroom_host::Start;
use oddsroom_slots::{Machine, Setup, Slot};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(loaded) = Machine::read(bytes, |_| Ok(b"A,B,A\nB,A,B\n".to_vec())) {
        let stored = serde_json::to_string(&Setup::new(loaded.machine)).unwrap();
        let start = Start::<Slot>::new(serde_json::from_str(&stored).unwrap(), 1);
        let _ = start.begin().unwrap().0.play("spin").unwrap();
    }
});
