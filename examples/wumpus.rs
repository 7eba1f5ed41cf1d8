//! Hunt the Wumpus, from its objects: type `move 1` or `toss 1`, a line at a time.
//!
//! `cargo run --example wumpus`

use std::io::stdin;
use std::time::UNIX_EPOCH;

use oddsroom_wumpus::{Chance, Dice, Game, Hunt, Move, Refusal, Rules, Setup};

fn main() {
    let mut chance = Chance::new(Dice::new(UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())));
    let (mut hunt, mut events) = Hunt::start(&Setup::standard(Rules::Classic), &mut chance);
    let mut lines = stdin().lines().map_while(Result::ok);
    loop {
        for sentence in events.iter().filter_map(|event| hunt.words().event(event)) {
            println!("{sentence}");
        }
        if !(hunt.is_able() && hunt.has_wumpi()) {
            break;
        }
        println!("{}\nMove or toss?", hunt.describe());
        let Some(line) = lines.next() else { break };
        let played = line.parse().and_then(|chosen| match chosen {
            Move::Walk(tunnel) => hunt.walk(tunnel, &mut chance),
            Move::Toss(tunnel) => hunt.toss(tunnel, &mut chance),
            Move::Shoot(_) => Err(Refusal::NoArrows),
        });
        events = played.inspect_err(|refusal| println!("Sorry: {refusal}.")).unwrap_or_default();
    }
}
