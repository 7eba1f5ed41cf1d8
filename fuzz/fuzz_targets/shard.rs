//! No damage to a shard causes a panic when it is merged.

#![no_main]

use oddsroom_host::{Shard, Shards};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let gather = |shard| Shards::gather(vec![("shard".to_owned(), shard)]);
    if let Ok(shards) = Shard::read(bytes).and_then(gather) {
        let _ = shards.merge::<oddsroom_slots::Simulation>();
        let _ = shards.merge::<oddsroom_blackjack::sim::Sim>();
        let _ = shards.merge::<oddsroom_wumpus::Simulation>();
    }
});
