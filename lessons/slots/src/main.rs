//! The driver, which knows a `Slot` only by its methods.

mod given;

use slots::Slot;

fn main() {
    let mut slot = Slot::new(100);
    while slot.credits() > 0 {
        let Some(line) = given::ask(&format!("Bet [{}], or q", slot.bet())) else { break };
        let bet = if line.is_empty() { slot.bet() } else { line.parse().unwrap_or(0) };
        match slot.set_bet(bet).and_then(|()| slot.spin(&mut given::roll)) {
            Ok(()) => println!("{}", slot.results()),
            Err(why) => println!("No: {why}."),
        }
    }
    println!("You leave with {} credits.", slot.credits());
}
