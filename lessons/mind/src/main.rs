//! The driver: first to 25.

mod given;

use mind::{MindReader, Side, TimeSeries};

fn main() {
    let mut reader = MindReader::new(4, TimeSeries);
    let (mut yours, mut mine) = (0, 0);
    while yours.max(mine) < 25 {
        let guess = reader.guess(&mut given::roll);
        let choice = match given::ask(&format!("You {yours}, me {mine}. h or t")).as_deref() {
            Some("h") => Side::Heads,
            Some("t") => Side::Tails,
            Some(_) => continue,
            None => break,
        };
        println!("I guessed {guess:?}.");
        *(if guess == choice { &mut mine } else { &mut yours }) += 1;
        reader.store(choice);
    }
    println!("It ends with you {yours}, me {mine}.");
}
