//! The mind reader, from its objects: type h or t, a line at a time.
//!
//! `cargo run --example mind`

use std::io::stdin;
use std::time::UNIX_EPOCH;

use oddsroom_mindreader::predictors::TimeSeries;
use oddsroom_mindreader::{Dice, MindReader, Move};

const TARGET: u32 = 25;

fn main() {
    let mut reader = MindReader::new(4, TimeSeries);
    let mut dice = Dice::new(UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs()));
    let (mut yours, mut mine) = (0, 0);
    println!("I guess your choice, and the first to {TARGET} wins. Type h or t.");
    for line in stdin().lines().map_while(Result::ok) {
        let guess = reader.guess(&mut dice);
        let Ok(Move::Pick(choice)) = line.parse() else {
            println!("Type h or t.");
            continue;
        };
        *(if guess == choice { &mut mine } else { &mut yours }) += 1;
        let context = reader.past().context();
        let seen = reader.past().after(context);
        println!("After {context} I had seen {seen}, and guessed {guess}. You {yours}, me {mine}.");
        reader.store_guess(choice);
        if yours.max(mine) == TARGET {
            println!("{}", if mine == TARGET { "I win." } else { "You win." });
            break;
        }
    }
}
