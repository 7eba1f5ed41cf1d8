//! Lets your hunter play in oddsroom.

#[path = "../given/mod.rs"]
mod given;

use std::collections::HashMap;

use wumpus::{CaveContents, Step, next_step};

const HAZARDS: [(&str, CaveContents); 3] =
    [("wumpus", CaveContents::Wumpus), ("pit", CaveContents::Pit), ("bats", CaveContents::Bats)];

fn main() {
    let mut visits: HashMap<usize, usize> = HashMap::new();
    for message in given::messages() {
        if message["legal"].items.is_empty() {
            visits.clear();
            continue;
        }
        let view = &message["view"];
        *visits.entry(view["cave"].number()).or_default() += 1;
        let sensed = HAZARDS.iter().filter(|(name, _)| view["senses"].has(name));
        let senses: Vec<CaveContents> = sensed.map(|&(_, hazard)| hazard).collect();
        let caves: Vec<usize> = view["leads_to"].items.iter().map(|cave| cave.number()).collect();
        let known: Vec<usize> =
            caves.iter().map(|cave| visits.get(cave).copied().unwrap_or(0)).collect();
        match next_step(&senses, &known) {
            Step::Walk(tunnel) => println!("move {}", tunnel + 1),
            Step::Toss(tunnel) => {
                *visits.entry(caves[tunnel]).or_default() += 1;
                println!("toss {}", tunnel + 1);
            }
        }
    }
}
