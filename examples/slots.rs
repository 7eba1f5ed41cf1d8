//! A slot machine on standard input: type a bet to spin, or nothing to repeat it.

use std::error::Error;
use std::io;

use oddsroom_slots::{Chance, Dice, Slot};

fn main() -> Result<(), Box<dyn Error>> {
    let mut slot = Slot::with_credits(100);
    let mut chance = Chance::new(Dice::new(std::process::id().into()));
    println!("You have {} credits. Bet 1 to {}.", slot.credits(), slot.machine().max_bet());

    for line in io::stdin().lines() {
        let bet = match line?.trim() {
            "" => slot.bet(),
            typed => typed.parse().unwrap_or(0),
        };
        match slot.set_bet(bet).and_then(|_| slot.pull(&mut chance)) {
            Ok(played) => println!("{played}"),
            Err(refusal) => println!("No spin: {refusal}."),
        }
        println!("Credits {}, bet {}.", slot.credits(), slot.bet());
        if slot.is_broke() {
            break;
        }
    }
    Ok(())
}
